//! Graphs by name. Each is the string that a game on a graph takes.

use upstar::internal::{GraphFamily, Kind, Parameter};

use super::{Builtin, builtin};
use crate::{Error, Result, Value};

const N: &[Parameter] = &[Parameter::new("n", Kind::Size)];

#[rustfmt::skip]
pub(super) const GRAPHS: &[Builtin] = &[
    builtin("PathGraph", N, "The edge list of n vertices in a line, numbered from 0.",
        "PathGraph(4)", |c| listed(GraphFamily::Path(c[0].size()?))),
    builtin("CycleGraph", N, "The edge list of n vertices in a ring. One vertex has a loop, and two have a double edge.",
        "CycleGraph(4)", |c| listed(GraphFamily::Cycle(c[0].size()?))),
    builtin("CompleteGraph", N, "The edge list of n vertices, each joined to every other.",
        "CompleteGraph(3)", |c| listed(GraphFamily::Complete(c[0].size()?))),
    builtin("StarGraph", N, "The edge list of n leaves around vertex 0.",
        "StarGraph(3)", |c| listed(GraphFamily::Star(c[0].size()?))),
    builtin("GridGraph", Parameter::SIZES, "The edge list of a grid of vertices, numbered from 0 row by row.",
        "GridGraph(2, 2)", |c| listed(GraphFamily::Grid(c[0].size()?, c[1].size()?))),
    builtin("Graph6", &[Parameter::new("code", Kind::Text)], "The edge list of a graph in graph6 or sparse6, as nauty writes it.",
        r#"Graph6("Ch")"#, |c| Ok(GraphFamily::Graph6(c[0].text()?).edge_list().map_err(|error| c[0].misread(error))?.into())),
];

fn listed(family: GraphFamily) -> Result<Value> {
    Ok(family.edge_list()?.into())
}

/// The members of CGSuite's class `Graph` that are no family of ours.
#[rustfmt::skip]
const OTHERS: &[Builtin] = &[
    builtin("Graph.Empty", &[], "", "", |_| listed(GraphFamily::Path(0))),
    builtin("Graph.Singleton", &[], "", "", |_| listed(GraphFamily::Path(1))),
    // CGSuite counts the centre too.
    builtin("Graph.Star", N, "", "", |c| listed(c[0].size()?.checked_sub(1).map_or(GraphFamily::Path(0), GraphFamily::Star))),
    builtin("Graph.Parse", &[Parameter::new("graph", Kind::Text)], "", "", |c| c[0].text().map(|_| c[0].value.clone())),
];

/// What CGSuite calls `Graph.Path` and so on.
pub(crate) fn graph_member(name: &str) -> Result<&'static Builtin> {
    let family = if name == "Clique" { "Complete" } else { name };
    let is_named =
        |it: &&Builtin| it.name.strip_suffix("Graph").or(it.name.strip_prefix("Graph.")) == Some(family);
    OTHERS.iter().chain(GRAPHS).find(is_named).ok_or_else(|| {
        Error::invalid("after Graph. comes Path, Cycle, Clique, Star, Grid, Singleton, Empty or Parse")
    })
}
