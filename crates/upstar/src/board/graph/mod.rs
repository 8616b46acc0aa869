//! Graphs as people write them: walks, edge lists, CSV, Graphviz DOT, node-link JSON, graph6 and sparse6.

mod columns;
mod comments;
mod dot;
mod edge_list;
mod family;
mod fields;
mod graph6;
mod headings;
mod json;
pub(crate) mod links;
pub(crate) mod lone;
mod sparse6;
mod table;
#[cfg(test)]
mod tests;
mod walk;

use std::ops::Range;

pub use family::GraphFamily;
use foldhash::{HashMap, HashSet};

use super::Colour;
use crate::error::excerpt;
use crate::{Error, Result};

/// What has the colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Coloured {
    /// Every edge.
    Edges,
    /// Some of the vertices.
    Vertices,
}

/// Which way an edge leads, in a game that cares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Way {
    /// From its first end to its second.
    Forward,
    /// It has an arrowhead at each end.
    Both,
    /// It has no arrowhead.
    Undirected,
    /// Its file does not say whether it is an arrow.
    Unsaid,
}

impl Way {
    /// The way of an edge that has an arrowhead at these ends. The ends are turned so that an arrow leads forward.
    fn of([at_first, at_second]: [bool; 2], ends: &mut [usize; 2]) -> Way {
        match (at_first, at_second) {
            (true, true) => Way::Both,
            (false, false) => Way::Undirected,
            (false, true) => Way::Forward,
            (true, false) => {
                ends.reverse();
                Way::Forward
            }
        }
    }
}

/// Which ends of an edge have an arrowhead, if this is a word for that in Graphviz or Gephi.
fn heads_named(word: &str) -> Option<[bool; 2]> {
    match word.to_ascii_lowercase().as_str() {
        "forward" | "directed" => Some([false, true]),
        "back" => Some([true, false]),
        "both" | "mutual" => Some([true, true]),
        "none" | "undirected" => Some([false, false]),
        _ => None,
    }
}

pub(crate) struct Edge {
    pub ends: [usize; 2],
    pub colour: Option<Colour>,
    pub way: Way,
    /// Where it is written.
    pub span: Range<usize>,
}

/// A graph as it was read.
pub(crate) struct Graph {
    coloured: Coloured,
    /// Whether vertex 0 is the ground.
    grounded: bool,
    /// The colour of an edge that is given none, if it needs none.
    unpainted: Option<Colour>,
    /// Whether a drawing gave an edge a player's colour, where only vertices keep theirs.
    has_painted_edge: bool,
    /// Names that an edge list can hold as they stand, all different.
    pub names: Vec<String>,
    pub tints: Vec<Option<Colour>>,
    pub edges: Vec<Edge>,
    by_name: HashMap<String, usize>,
    taken: HashSet<String>,
}

impl Graph {
    fn new(coloured: Coloured, grounded: bool) -> Graph {
        let (names, tints, edges, by_name, taken) = Default::default();
        let mut graph = Graph {
            coloured,
            grounded,
            unpainted: None,
            has_painted_edge: false,
            names,
            tints,
            edges,
            by_name,
            taken,
        };
        if grounded {
            graph.add_vertex("0");
        }
        graph
    }

    /// Reads a graph that has a ground if its edges have colours.
    pub(crate) fn read(text: &str, coloured: Coloured) -> Result<Graph> {
        Graph::new(coloured, coloured == Coloured::Edges).filled(text)
    }

    /// Reads one whose edges have colours.
    pub(crate) fn read_coloured(text: &str, grounded: bool) -> Result<Graph> {
        Graph::new(Coloured::Edges, grounded).filled(text)
    }

    /// Reads one whose edges are green unless they say otherwise.
    pub(crate) fn read_green(text: &str) -> Result<Graph> {
        Graph { unpainted: Some(Colour::Green), ..Graph::new(Coloured::Edges, false) }.filled(text)
    }

    fn filled(self, text: &str) -> Result<Graph> {
        let (coloured, mut graph) = (self.coloured, self);
        lone::check_not_a_file_name(text)?;
        // Where edges have colours, a code such as Bg is a walk.
        if graph6::has_header(text) || coloured == Coloured::Vertices && graph6::is_file(text) {
            graph6::read_into(text, &mut graph)?;
        } else if json::is_json(text) {
            json::read(text, &mut graph)?;
        } else if dot::is_dot(text) {
            dot::read(text, &mut graph)?;
        } else if graph.unpainted.is_none() && walk::is_walk(text, coloured) {
            let uncoloured = "graph6 has no colours; give one for all the edges as a second argument";
            walk::read(text, &mut graph)
                .map_err(|error| if graph6::is_file(text) { Error::new(uncoloured) } else { error })?;
        } else {
            edge_list::read(text, &mut graph)?;
            lone::check_vertices(text, &graph)?;
        }
        Ok(graph)
    }

    /// Reads a graph with no colours at all.
    pub(crate) fn read_plain(text: &str) -> Result<Graph> {
        let graph = Graph::read(text, Coloured::Vertices)?;
        let Some(vertex) = graph.tints.iter().position(Option::is_some) else { return Ok(graph) };
        let name = excerpt(&graph.names[vertex]);
        Err(Error::new(format!("the vertex {name} has a colour, but vertices have none in this game")))
    }

    /// Reads one with no colours, and gives this one to every edge.
    pub(crate) fn read_painted(text: &str, colour: Colour, grounded: bool) -> Result<Graph> {
        let is_painted = || Graph::read_coloured(text, false).is_ok_and(|graph| !graph.edges.is_empty());
        let twice = || Error::new("the edges of this graph have colours already, so give no colour after it");
        let plain = Graph::read_plain(text).map_err(|error| if is_painted() { twice() } else { error })?;
        if plain.has_painted_edge {
            return Err(twice());
        }
        let mut graph = Graph::new(Coloured::Edges, grounded);
        for Edge { ends, span, .. } in plain.edges {
            let ends = ends.map(|end| graph.vertex(&plain.names[end]));
            graph.join(Edge { ends, colour: Some(colour), way: Way::Undirected, span })?;
        }
        Ok(graph)
    }

    /// This graph with these vertices as its ground. Any other that has a name of the ground's is renamed.
    pub(crate) fn standing_on(self, ground: &[String]) -> Result<Graph> {
        let mut graph = Graph::new(Coloured::Edges, true);
        graph.names[0] = "ground".to_owned();
        let printed: HashMap<&str, usize> = self.names.iter().map(String::as_str).zip(0..).collect();
        let mut numbers = vec![None; self.names.len()];
        for name in ground {
            let vertex = self.by_name.get(name).or_else(|| printed.get(printable(name).as_str()));
            let missing =
                || Error::new(format!("the ground cannot be {}: no vertex has that name", excerpt(name)));
            numbers[*vertex.ok_or_else(missing)?] = Some(0);
        }
        for Edge { ends, colour, way, span } in self.edges {
            let ends = ends.map(|end| {
                let name = &self.names[end];
                let mark = if is_ground(name) { "_" } else { "" };
                *numbers[end].get_or_insert_with(|| graph.add_vertex(&format!("{name}{mark}")))
            });
            graph.join(Edge { ends, colour, way, span })?;
        }
        Ok(graph)
    }

    /// The vertex that was written with this name, or is printed with it.
    pub(crate) fn find(&self, name: &str) -> Option<usize> {
        self.by_name.get(name).copied().or_else(|| self.names.iter().position(|other| other == name))
    }

    fn add_vertex(&mut self, name: &str) -> usize {
        crate::budget::poll();
        let mut name = printable(name);
        while name.is_empty() || !self.taken.insert(name.clone()) {
            name = format!("{name}_{}", self.names.len());
        }
        self.names.push(name);
        self.tints.push(None);
        self.names.len() - 1
    }

    /// The vertex with this name, which is added if it is new.
    fn vertex(&mut self, name: &str) -> usize {
        if self.grounded && is_ground(name) {
            if name != "0" && self.edges.is_empty() {
                self.names[0] = "ground".to_owned();
            }
            return 0;
        }
        if let Some(&vertex) = self.by_name.get(name) {
            return vertex;
        }
        let vertex = self.add_vertex(name);
        self.by_name.insert(name.to_owned(), vertex);
        vertex
    }

    fn join(&mut self, mut edge: Edge) -> Result<()> {
        crate::budget::poll();
        edge.colour = edge.colour.or(self.unpainted);
        if edge.colour.is_none() && self.coloured == Coloured::Edges {
            let [from, to] = edge.ends.map(|end| excerpt(&self.names[end]));
            let message = format!("the edge {from}-{to} needs a colour: blue, red or green");
            return Err(Error::new(message).at(edge.span));
        }
        self.edges.push(edge);
        Ok(())
    }

    fn tint(&mut self, vertex: usize, colour: Colour, span: Range<usize>) -> Result<()> {
        match self.tints[vertex].replace(colour) {
            _ if colour == Colour::Green => Err(Error::new("a vertex is L, R or has no colour").at(span)),
            Some(other) if other != colour => {
                Err(Error::new("this vertex already has the other colour").at(span))
            }
            _ => Ok(()),
        }
    }
}

fn is_ground(name: &str) -> bool {
    name == "0" || name.eq_ignore_ascii_case("ground")
}

/// A vertex's name as an edge list can hold it.
pub(crate) fn printable(name: &str) -> String {
    name.chars().map(|c| if c.is_alphanumeric() || c == '.' { c } else { '_' }).collect()
}

/// Edges and vertices as one list, which reads back as such.
pub(crate) fn write(mut items: Vec<String>) -> String {
    // Vertices named like `from, to` would be the header of a table.
    if fields::lines(&items.join(", ")).any(|line| table::Header::read(line).is_some()) {
        items.iter_mut().filter(|item| !item.contains(' ')).for_each(|name| name.push('.'));
    }
    // With no comma, names such as L and R could be read as a walk, and others as a graph's or a file's.
    let needs_comma =
        matches!(&items[..], [item] if walk::is_walk(item, Coloured::Vertices) || lone::needs_comma(item));
    items.join(", ") + if needs_comma { "," } else { "" }
}

pub(crate) fn colour_named(name: &str) -> Option<Colour> {
    match name.to_ascii_lowercase().as_str() {
        "blue" | "b" | "l" | "left" | "#0000ff" => Some(Colour::Blue),
        "red" | "r" | "right" | "#ff0000" => Some(Colour::Red),
        "green" | "g" | "e" | "either" | "#00ff00" | "#008000" => Some(Colour::Green),
        _ => None,
    }
}

pub(crate) fn read_colour(name: &str, span: Range<usize>) -> Result<Colour> {
    let unknown =
        || Error::new(format!("'{}' is not a colour here; use blue (L), red (R) or green", excerpt(name)));
    colour_named(name).ok_or_else(|| unknown().at(span))
}
