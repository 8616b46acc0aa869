//! The size and the degree of a graph, whether it is a string or the board of a position.

use upstar::Form;
use upstar::internal::{Diagram, FormExt};

use crate::{Calculator, Error, Result, Value};

/// The degree of each vertex, if it is one position on a graph. A loop counts twice.
fn degrees_in(position: &Form) -> Option<Vec<usize>> {
    let Diagram::Graph { vertices, edges, .. } = position.diagram()? else { return None };
    let mut degrees = vec![0; vertices.len()];
    edges.iter().flat_map(|edge| edge.0).for_each(|end| degrees[end] += 1);
    Some(degrees)
}

/// The degree of each vertex, if it is a position on a graph, or a string that lists edges or several vertices.
fn degrees(graph: &Value) -> Result<Option<Vec<usize>>> {
    let text = match graph {
        Value::Text(text) => text,
        Value::Game(position) => return Ok(degrees_in(position)),
        _ => return Ok(None),
    };
    // A file in graph6 is one word, which only its header or its line break tells from any other string.
    if !(text.contains(['-', ',', '\n']) || text.starts_with(">>"))
        || graph.spelled().is_some_and(|game| !game.as_short().is_some_and(Form::is_arithmetic))
    {
        return Ok(None);
    }
    match Calculator::new().call("ArcKayles", vec![graph.clone()]) {
        Ok(position) => degrees(&position),
        // What the graph functions give is a graph, even if this ruleset cannot be played on it.
        Err(error) if text.chars().all(|it| it.is_ascii_digit() || "-, ".contains(it)) => Err(error),
        Err(_) => Ok(None),
    }
}

pub(super) fn vertex_count(graph: &Value) -> Result<Option<usize>> {
    Ok(degrees(graph)?.map(|degrees| degrees.len()))
}

/// The largest degree, if it is a graph. A game for which the degree of loopy games could be meant as well is refused.
pub(super) fn largest_degree(graph: &Value) -> Result<Option<usize>> {
    let degrees = degrees(graph)?;
    if let Value::Game(game) = graph
        && (game.is_loopy() || degrees.is_none())
        && game.terms().iter().any(|term| degrees_in(term).is_some())
    {
        return Err(Error::invalid(
            "this is ambiguous: write Degree(CanonicalForm(G)) for how loopy the game is, or give Degree the graph itself",
        ));
    }
    Ok(degrees.map(|degrees| degrees.into_iter().max().unwrap_or(0)))
}
