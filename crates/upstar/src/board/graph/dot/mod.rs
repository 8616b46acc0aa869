//! Graphviz DOT, read into the vertices, edges and colours that Graphviz finds. Layout is ignored.
//!
//! The permissively licensed parsers for Rust each lack part of the language (lists of nodes, `"a" + "b"`, a
//! subgraph before an edge) and give no places for errors. So this one is tested against Graphviz itself.

mod attributes;
#[cfg(test)]
mod tests;
mod tokens;

use std::ops::Range;

use attributes::Attributes;
use foldhash::HashMap;
use tokens::{Token, tokens};

use super::{Coloured, Graph, Way};
use crate::{Error, Result, budget};

pub(super) fn is_dot(text: &str) -> bool {
    let mut tokens = tokens(text).skip_while(|token| token.is("strict"));
    tokens.next().is_some_and(|token| token.is("graph") || token.is("digraph"))
        && tokens.take(2).any(|token| token.is("{"))
}

/// What edges and vertices get when they are made.
#[derive(Clone, Copy, Default)]
struct Defaults<'a> {
    edge: Attributes<'a>,
    node: Attributes<'a>,
}

/// A subgraph. If it has a name it may be opened again, and then goes on where it left off.
#[derive(Default)]
struct Subgraph<'a> {
    own: Defaults<'a>,
    /// The runs of [`Reader::mentions`] that were made inside it.
    mentions: Vec<Range<usize>>,
}

/// The subgraph that is being read, and the defaults in force there.
#[derive(Clone, Copy)]
struct Scope<'a> {
    subgraph: usize,
    defaults: Defaults<'a>,
}

/// What stands on one side of `--`.
enum End {
    Vertices(Vec<usize>),
    Subgraph(usize),
}

struct Edge<'a> {
    ends: [usize; 2],
    attributes: Attributes<'a>,
    link: &'a Token,
}

#[derive(Default)]
struct Reader<'a> {
    tokens: &'a [Token],
    end: usize,
    strict: bool,
    directed: bool,
    /// Every vertex, each time that it is named.
    mentions: Vec<usize>,
    subgraphs: Vec<Subgraph<'a>>,
    /// A subgraph's name holds only within its parent.
    subgraph_named: HashMap<(usize, &'a str), usize>,
    vertices: HashMap<usize, Attributes<'a>>,
    edges: Vec<Edge<'a>>,
    /// The edges that a later statement can name again: by their key, or in a strict graph by their ends.
    edge_named: HashMap<([usize; 2], Option<&'a str>), usize>,
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    let tokens: Vec<Token> = tokens(text).collect();
    let mut reader = Reader { tokens: &tokens, end: text.trim_end().len(), ..Reader::default() };
    reader.strict = reader.eat("strict");
    reader.directed = reader.id()?.is("digraph");
    reader.subgraph(Scope { subgraph: usize::MAX, defaults: Defaults::default() }, graph)?;
    if !reader.tokens.is_empty() {
        return reader.expected("the end of the graph");
    }
    // A later statement may change a colour, so none is read before the end.
    if graph.coloured == Coloured::Vertices {
        reader.vertices.iter().for_each(|(&vertex, attributes)| graph.tints[vertex] = attributes.of_vertex());
    }
    reader.edges.into_iter().try_for_each(|Edge { mut ends, attributes, link }| {
        attributes.check_visible()?;
        graph.has_painted_edge |= matches!(attributes.of_edge(), Ok(Some(_)));
        let way = Way::of(attributes.heads(link)?, &mut ends);
        let colour = if graph.coloured == Coloured::Edges { attributes.of_edge()? } else { None };
        graph.join(super::Edge { ends, colour, way, span: link.span.clone() })
    })
}

impl<'a> Reader<'a> {
    fn next_if(&mut self, wanted: impl Fn(&Token) -> bool) -> Option<&'a Token> {
        budget::poll();
        let (token, rest) = self.tokens.split_first().filter(|(token, _)| wanted(token))?;
        self.tokens = rest;
        Some(token)
    }

    fn eat(&mut self, word: &str) -> bool {
        self.next_if(|token| token.is(word)).is_some()
    }

    fn expected<T>(&self, wanted: &str) -> Result<T> {
        let span = self.tokens.first().map_or(self.end..self.end, |token| token.span.clone());
        Err(Error::new(format!("this DOT graph needs {wanted} here")).at(span))
    }

    fn id(&mut self) -> Result<&'a Token> {
        self.next_if(|token| token.is_id).map_or_else(|| self.expected("a name"), Ok)
    }

    /// Whether `name = value` comes after so many tokens.
    fn at_setting(&self, ahead: usize) -> bool {
        self.tokens.get(ahead + 1).is_some_and(|token| token.is("="))
    }

    /// Reads any name and the statements in braces.
    fn subgraph(&mut self, outer: Scope<'a>, graph: &mut Graph) -> Result<usize> {
        let (name, new) = (self.next_if(|token| token.is_id), self.subgraphs.len());
        let subgraph =
            name.map_or(new, |name| *self.subgraph_named.entry((outer.subgraph, &name.text)).or_insert(new));
        if subgraph == new {
            self.subgraphs.push(Subgraph::default());
        }
        if !self.eat("{") {
            return self.expected("'{'");
        }
        let (first_mention, mut own) = (self.mentions.len(), self.subgraphs[subgraph].own);
        while !self.eat("}") {
            if self.tokens.is_empty() {
                return self.expected("its closing '}'");
            } else if self.eat("edge") {
                own.edge = self.attributes()?.over(own.edge);
            } else if self.eat("node") {
                own.node = self.attributes()?.over(own.node);
            } else if self.eat("graph") {
                self.attributes()?;
            } else if self.at_setting(0) {
                self.setting()?;
            } else if !self.eat(";") && !self.eat(",") {
                let (edge, node) = (own.edge.over(outer.defaults.edge), own.node.over(outer.defaults.node));
                budget::descend(|| {
                    self.statement(Scope { subgraph, defaults: Defaults { edge, node } }, graph)
                })?;
            }
        }
        self.subgraphs[subgraph].own = own;
        self.subgraphs[subgraph].mentions.push(first_mention..self.mentions.len());
        Ok(subgraph)
    }

    fn setting(&mut self) -> Result<[&'a Token; 2]> {
        let name = self.id()?;
        if self.eat("=") { Ok([name, self.id()?]) } else { self.expected("'='") }
    }

    /// Any lists of attributes that come next.
    fn attributes(&mut self) -> Result<Attributes<'a>> {
        let mut attributes = Attributes::default();
        while self.eat("[") {
            while !self.eat("]") {
                let [name, value] = self.setting()?;
                attributes.set(&name.text, value);
                self.next_if(|token| token.is(",") || token.is(";"));
            }
        }
        Ok(attributes)
    }

    fn end(&mut self, scope: Scope<'a>, graph: &mut Graph) -> Result<End> {
        if self.eat("subgraph") || self.tokens.first().is_some_and(|token| token.is("{")) {
            return self.subgraph(scope, graph).map(End::Subgraph);
        }
        let mut vertices = Vec::new();
        loop {
            let vertex = graph.vertex(&self.id()?.text);
            self.vertices.entry(vertex).or_insert(scope.defaults.node);
            self.mentions.push(vertex);
            vertices.push(vertex);
            while self.eat(":") {
                self.id()?;
            }
            // Before anything but a vertex, a comma is taken to end the statement.
            let names_more = self.tokens.get(1).is_some_and(|next| next.is_id && !next.is_keyword());
            if !names_more || self.at_setting(1) || !self.eat(",") {
                return Ok(End::Vertices(vertices));
            }
        }
    }

    fn members(&self, end: End) -> Vec<usize> {
        match end {
            End::Vertices(vertices) => vertices,
            End::Subgraph(subgraph) => {
                let runs =
                    self.subgraphs[subgraph].mentions.iter().inspect(|run| budget::spend(1 + run.len()));
                let mut vertices: Vec<usize> =
                    runs.flat_map(|run| &self.mentions[run.clone()]).copied().collect();
                vertices.sort();
                vertices.dedup();
                vertices
            }
        }
    }

    fn statement(&mut self, scope: Scope<'a>, graph: &mut Graph) -> Result<()> {
        let (mut ends, mut links) = (vec![self.end(scope, graph)?], Vec::new());
        while let Some(link) = self.next_if(|token| token.is("--") || token.is("->")) {
            links.push(link);
            ends.push(self.end(scope, graph)?);
        }
        let own = self.attributes()?;
        match &ends[..] {
            [End::Vertices(vertices)] => vertices.iter().for_each(|&vertex| {
                self.vertices.entry(vertex).and_modify(|older| *older = own.over(*older));
            }),
            // Graphviz gives attributes after a subgraph to nothing.
            [End::Subgraph(_)] => {}
            _ => {
                let ends: Vec<Vec<usize>> = ends.into_iter().map(|end| self.members(end)).collect();
                for (pair, link) in ends.windows(2).zip(links) {
                    for ends in pair[0].iter().flat_map(|&from| pair[1].iter().map(move |&to| [from, to])) {
                        self.join(Edge { ends, attributes: scope.defaults.edge, link }, own)?;
                    }
                }
            }
        }
        Ok(())
    }

    /// Gives `own` to the edge, which is added unless it is already there.
    fn join(&mut self, edge: Edge<'a>, own: Attributes<'a>) -> Result<()> {
        budget::poll();
        let ([from, to], new) = (edge.ends, self.edges.len());
        let ends = if self.directed { edge.ends } else { [from.min(to), from.max(to)] };
        let mut named = |key| *self.edge_named.entry((ends, key)).or_insert(new);
        let index = match (self.strict.then(|| named(None)), own.key.map(|key| named(Some(&key.text)))) {
            // Graphviz drops such an edge or doubles it, depending on how it is written.
            (Some(by_ends), Some(by_key)) if by_ends != by_key => {
                let message =
                    "a strict graph already has this edge, without this key; remove 'strict' or the key";
                return Err(Error::new(message).at(edge.link.span.clone()));
            }
            (by_ends, by_key) => by_ends.or(by_key).unwrap_or(new),
        };
        if index == new {
            self.edges.push(edge);
        }
        self.edges[index].attributes = own.over(self.edges[index].attributes);
        Ok(())
    }
}
