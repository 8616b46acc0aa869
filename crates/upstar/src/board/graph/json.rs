//! Node-link JSON, as networkx and D3 write it.

use foldhash::{HashMap, HashSet};
use serde_json::Value;

use super::columns::{self, Column};
use super::{Coloured, Edge, Graph, Way, colour_named, read_colour};
use crate::board::Colour;
use crate::error::excerpt;
use crate::text::join;
use crate::{Error, Result, budget};

pub(super) fn is_json(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    budget::reserve(text.len(), 16);
    let file: Value = serde_json::from_str(text)
        .map_err(|error| Error::new(format!("this is not one graph in JSON: {error}")))?;
    let (nodes, links) = match [&file["nodes"], &file["links"], &file["edges"]] {
        [nodes @ (Value::Array(_) | Value::Null), Value::Array(links), Value::Null]
        | [nodes @ (Value::Array(_) | Value::Null), Value::Null, Value::Array(links)] => {
            (nodes.as_array(), links)
        }
        _ => {
            return Err(Error::new(r#"a graph in JSON has a list "nodes", and one list "links" or "edges""#));
        }
    };
    let way = match file["directed"] {
        Value::Bool(true) => Way::Forward,
        Value::Bool(false) => Way::Undirected,
        Value::Null => Way::Unsaid,
        _ => return Err(Error::new(r#"in a graph in JSON, "directed" is true or false"#)),
    };
    let (is_listed, nodes) = (nodes.is_some(), nodes.map_or(&[][..], Vec::as_slice));
    let ids = Vec::from_iter(
        nodes
            .iter()
            .map(|node| if node.is_object() { node.get("id").or(node.get("name")) } else { Some(node) }),
    );
    let vertices = add_nodes(&ids, graph)?;
    if graph.coloured == Coloured::Vertices {
        // As in DOT, any other colour is decoration.
        for (&vertex, name) in vertices.iter().zip(colour_names(nodes, &["id", "name"])?) {
            graph.tints[vertex] = name.as_deref().and_then(colour_named).filter(|&it| it != Colour::Green);
        }
    }
    // D3 may refer to nodes by their places in the list.
    let are_placed =
        is_listed && !ids.iter().flatten().any(|id| name(id).is_some_and(|it| it.parse::<usize>().is_ok()));
    let known: HashSet<String> = ids.iter().flatten().filter_map(|id| name(id)).collect();
    for (number, (link, colour)) in (1..).zip(links.iter().zip(colour_names(links, &["source", "target"])?)) {
        let mut end = |key: &str| {
            // After a simulation, D3 has put the nodes themselves in the links.
            let id = link[key].get("id").or(link[key].get("name")).unwrap_or(&link[key]);
            let place =
                id.as_u64().filter(|_| are_placed).and_then(|at| vertices.get(usize::try_from(at).ok()?));
            match (place, name(id)) {
                (Some(&vertex), _) => Ok(vertex),
                (_, Some(name)) if !is_listed || known.contains(&name) => Ok(graph.vertex(&name)),
                (_, Some(name)) => Err(Error::new(format!(
                    "the {key} of link {number} is {}, which is not among the nodes",
                    excerpt(&name)
                ))),
                (_, None) => Err(Error::new(format!("link {number} needs a \"{key}\""))),
            }
        };
        let ends = [end("source")?, end("target")?];
        let colour = if graph.coloured == Coloured::Edges {
            let placed = |error| Error::new(format!("link {number}: {error}"));
            colour.map(|name| read_colour(&name, 0..0)).transpose().map_err(placed)?
        } else {
            graph.has_painted_edge |= colour.as_deref().and_then(colour_named).is_some();
            None
        };
        graph.join(Edge { ends, colour, way, span: 0..text.len() })?;
    }
    Ok(())
}

/// Adds a vertex for each node. One that has no id is named by its place.
fn add_nodes(ids: &[Option<&Value>], graph: &mut Graph) -> Result<Vec<usize>> {
    let mut seen = HashSet::default();
    let mut add = |(place, id): (usize, &Option<&Value>)| {
        let name = id.map_or(Some(place.to_string()), name);
        let name = name.ok_or_else(|| {
            Error::new(format!("the id of node {} must be a number or a string", place + 1))
        })?;
        let vertex = graph.vertex(&name);
        match seen.replace(name) {
            Some(name) => Err(Error::new(format!("two nodes have the id {}", excerpt(&name)))),
            None => Ok(vertex),
        }
    };
    ids.iter().enumerate().map(&mut add).collect()
}

/// The name that an id gives a vertex. networkx writes the (0, 1) of a grid as a list, which is 0_1.
fn name(id: &Value) -> Option<String> {
    match id {
        Value::String(name) => Some(name.clone()),
        Value::Number(number) => Some(number.to_string().trim_end_matches(".0").to_owned()),
        Value::Array(parts) => Some(join(parts.iter().map(name).collect::<Option<Vec<_>>>()?, "_")),
        _ => None,
    }
}

/// What each item has under the key that holds the colours, which is none of `others`.
fn colour_names(items: &[Value], others: &[&str]) -> Result<Vec<Option<String>>> {
    let text = |value: &Value| match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    };
    let (mut places, mut keys, mut columns) = (HashMap::default(), Vec::new(), Vec::new());
    for (row, item) in items.iter().enumerate() {
        for (key, value) in
            item.as_object().into_iter().flatten().filter(|it| !others.contains(&it.0.as_str()))
        {
            let place = *places.entry(key).or_insert_with(|| {
                keys.push(key);
                columns.push(Column::new(key));
                keys.len() - 1
            });
            columns[place].see(row, &text(value));
        }
    }
    let key = columns::of_colours(&columns)?.map(|place| keys[place]);
    Ok(items.iter().map(|item| Some(text(&item[key?])).filter(|it| !it.is_empty())).collect())
}
