//! Graphs by name. Each is given as the edge list that any game on a graph reads, with vertices from 0.

use std::fmt::Write;

use super::graph6;
use crate::{Error, Result, budget};

/// The most vertices, and the most edges. Their list then fits the limit on an input.
pub(super) const MOST: usize = 1 << 21;

/// A graph that is named by its sizes, or by its code.
#[derive(Clone, Copy, Debug)]
pub enum GraphFamily<'a> {
    /// So many vertices in a line.
    Path(usize),
    /// So many in a ring. One has a loop, and two have a double edge.
    Cycle(usize),
    /// So many, each joined to every other.
    Complete(usize),
    /// So many leaves around vertex 0.
    Star(usize),
    /// Rows and columns, numbered row by row.
    Grid(usize, usize),
    /// One graph in McKay's graph6 or sparse6, with or without its header.
    Graph6(&'a str),
}

impl GraphFamily<'_> {
    /// Its edges, and then the vertices that are on none: `0-1, 1-2, 3`.
    pub fn edge_list(self) -> Result<String> {
        match self {
            Self::Path(n) => list(n, (1..n).map(|to| [to - 1, to])),
            Self::Cycle(n) => list(n, (0..n).map(|from| [from, (from + 1) % n])),
            Self::Complete(n) => list(n, (0..n).flat_map(|from| (from + 1..n).map(move |to| [from, to]))),
            Self::Star(leaves) => list(leaves.saturating_add(1), (1..=leaves).map(|leaf| [0, leaf])),
            Self::Grid(rows, columns) => {
                let cells = rows.saturating_mul(columns);
                let onward = |from: usize| {
                    let right = (!(from + 1).is_multiple_of(columns)).then_some([from, from + 1]);
                    right.into_iter().chain((from + columns < cells).then_some([from, from + columns]))
                };
                list(cells, (0..cells).flat_map(onward))
            }
            Self::Graph6(text) => graph6::read(text).and_then(|(vertices, edges)| list(vertices, edges)),
        }
    }
}

fn list(vertices: usize, edges: impl Iterator<Item = [usize; 2]>) -> Result<String> {
    let too_many = |what| Err(Error::too_large(format!("this graph passes the limit of {MOST} {what}")));
    if vertices > MOST {
        return too_many("vertices");
    }
    let (mut text, mut is_joined) = (String::new(), vec![false; vertices]);
    for (index, [from, to]) in edges.enumerate() {
        budget::poll();
        if index == MOST {
            return too_many("edges");
        }
        (is_joined[from], is_joined[to]) = (true, true);
        _ = write!(text, "{from}-{to}, ");
    }
    (0..vertices).filter(|&vertex| !is_joined[vertex]).for_each(|vertex| _ = write!(text, "{vertex}, "));
    text.truncate(text.len().saturating_sub(2));
    Ok(text)
}
