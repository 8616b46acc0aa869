//! CGSuite's walks: `l(l;rl)` for Hackenbush and `L-.-.` for games on vertices.

use std::ops::Range;

use foldhash::{HashMap, HashSet};

use super::fields::lines;
use super::table::Header;
use super::{Coloured, Edge, Graph, Way, colour_named};
use crate::board::{Colour, is_in_groups};
use crate::{Error, Result};

/// Whether the text is a walk. An edge list has digits, commas or words outside any vertex's name.
pub(super) fn is_walk(text: &str, coloured: Coloured) -> bool {
    let mut letters = text.chars();
    let mut outside = String::new();
    while let Some(letter) = letters.next() {
        if letter != ':' {
            outside.push(letter);
        } else if letters.next() == Some('{') {
            letters.find(|&letter| letter == '}');
        }
    }
    let is_listed = |letter: char| letter.is_ascii_digit() || letter == ',';
    !outside.contains(is_listed)
        && match coloured {
            Coloured::Edges => {
                !outside.contains('-') && !outside.to_lowercase().contains("ground") && !is_table(&outside)
            }
            Coloured::Vertices => !outside
                .contains(|c: char| "_<>→←↔".contains(c) || (c.is_alphabetic() && !"LRlr".contains(c))),
        }
}

/// Whether it has a header or a coloured edge, in cells that semicolons, tabs or spaces part.
fn is_table(text: &str) -> bool {
    let has_lines = text.trim().contains('\n');
    let is_foreign =
        |letter: char| letter.is_alphabetic() && colour_named(letter.encode_utf8(&mut [0; 4])).is_none();
    lines(text).any(|line| match &line.columns(line.delimiter())[..] {
        _ if !line.text.contains(is_foreign) || line.text.contains('(') => false,
        [_, _, colour, ..] if colour_named(&colour.text).is_some() => has_lines || colour.text.len() > 1,
        _ => Header::read(line).is_some(),
    })
}

struct Walker<'a> {
    graph: &'a mut Graph,
    /// The vertex that the walk is at; none before a new walk's first vertex.
    at: Option<usize>,
    /// For each vertex, the one that a name has joined it to, or itself.
    joined: Vec<usize>,
    /// The colours of vertices, which are given out once it is known which vertices are one.
    tints: Vec<(usize, Colour, Range<usize>)>,
}

impl Walker<'_> {
    fn fresh(&mut self) -> usize {
        self.joined.push(self.joined.len());
        self.graph.add_vertex(&self.graph.names.len().to_string())
    }

    fn here(&mut self) -> usize {
        let vertex = self.at.unwrap_or_else(|| self.fresh());
        *self.at.insert(vertex)
    }

    fn root(&mut self, mut vertex: usize) -> usize {
        while self.joined[vertex] != vertex {
            self.joined[vertex] = self.joined[self.joined[vertex]];
            vertex = self.joined[vertex];
        }
        vertex
    }

    /// Merges the vertices that were joined, and numbers the rest in order.
    fn finish(mut self) -> Result<()> {
        let roots: Vec<usize> = (0..self.joined.len()).map(|vertex| self.root(vertex)).collect();
        let (mut numbers, mut count) = (Vec::new(), 0);
        for (vertex, &root) in roots.iter().enumerate() {
            numbers.push(if root == vertex { count } else { numbers[root] });
            count += usize::from(root == vertex);
        }
        self.graph.names.truncate(count);
        self.graph.tints.truncate(count);
        for (vertex, tint, span) in self.tints {
            self.graph.tint(numbers[vertex], tint, span)?;
        }
        self.graph.edges.iter_mut().for_each(|edge| edge.ends = edge.ends.map(|end| numbers[end]));
        Ok(())
    }
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    let on_edges = graph.coloured == Coloured::Edges;
    if on_edges
        && text.chars().all(|it| it.is_whitespace() || "lbregLBREG".contains(it))
        && is_in_groups(text)
    {
        let message =
            "this could be one walk or several; write one with no spaces, and put ; between several";
        return Err(Error::new(message).at(0..text.len()));
    }
    if !on_edges && super::graph6::is_code(text.trim()) && text.trim().starts_with(':') {
        let message = "this could be a graph in sparse6 or one vertex; write Graph6(..) around the code, or . for a vertex";
        return Err(Error::new(message).at(0..text.len()));
    }
    let start = graph.grounded.then_some(0);
    let mut walker = Walker { joined: start.into_iter().collect(), graph, at: start, tints: Vec::new() };
    let (mut forks, mut named, mut written) = (Vec::new(), HashMap::default(), HashSet::default());
    let mut letters = text.char_indices().filter(|(_, letter)| !letter.is_whitespace());
    while let Some((at, letter)) = letters.next() {
        crate::budget::poll();
        let span = at..at + letter.len_utf8();
        let error = |message: &str| Error::new(message).at(span.clone());
        match (letter, colour_named(letter.encode_utf8(&mut [0; 4]))) {
            ('(', _) => forks.push((walker.here(), at)),
            (')', _) => walker.at = Some(forks.pop().ok_or_else(|| error("this ')' closes no branch"))?.0),
            (';', _) => walker.at = forks.last().map(|fork| fork.0).or(start),
            (':', _) => {
                let name = match letters.next() {
                    Some((open, '{')) => {
                        letters.find(|close| close.1 == '}').map(|(close, _)| &text[open + 1..close])
                    }
                    Some((at, letter)) if letter.is_alphanumeric() => Some(&text[at..at + letter.len_utf8()]),
                    _ => None,
                };
                let name = name.ok_or_else(|| error("':' needs a name after it, as in :A or :{top}"))?;
                let here = walker.here();
                let ends = [here, *named.entry(name).or_insert(here)].map(|vertex| walker.root(vertex));
                walker.joined[ends[0].max(ends[1])] = ends[0].min(ends[1]);
            }
            ('-', colour) | (_, colour @ Some(_)) if on_edges == colour.is_some() => {
                let ends = [walker.here(), walker.fresh()];
                walker.graph.join(Edge { ends, colour, way: Way::Undirected, span })?;
                walker.at = Some(ends[1]);
            }
            ('.', colour) | (_, colour @ Some(_)) if !on_edges => {
                let here = walker.here();
                if !written.insert(here) {
                    return Err(error(
                        "two vertices need - between them if they are joined, and ; if they are not",
                    ));
                }
                walker.tints.extend(colour.map(|colour| (here, colour, span)));
            }
            _ if on_edges => {
                return Err(error(&format!(
                    "{letter:?} is not an edge: use l or b for blue, r for red, e or g for green"
                )));
            }
            _ => {
                return Err(error(&format!(
                    "{letter:?} is not part of a walk: use - for an edge, and ., L or R for a vertex"
                )));
            }
        }
    }
    match forks.pop() {
        Some((_, at)) => Err(Error::new("this branch needs its closing ')'").at(at..at + 1)),
        None => walker.finish(),
    }
}
