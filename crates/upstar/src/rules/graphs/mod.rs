//! Games in which a move removes vertices of a graph: Node Kayles, Arc Kayles and Geography.

mod net;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use foldhash::HashSet;
use net::Net;

use super::hackenbush::EDGES;
use super::placement::Origin;
use crate::board::graph::{self, Graph, Way};
use crate::board::{Colour, Diagram, Letter, Played, Vertex};
use crate::error::excerpt;
use crate::game::{Arguments, Erased, Kind, Listing, Look, Marks, Parameter, Rules, Ruleset, Written};
use crate::normal::Theory;
use crate::normal::position::position;
use crate::text::debug_as_display;
use crate::{Error, Part, Player, Result, budget};

const ON_A_GRAPH: Ruleset = Ruleset {
    signatures: &[&[Parameter::GRAPH]],
    listing: Some(|_| Ok(Listing::Graphs(Marks::Plain))),
    ..Ruleset::PLAIN
};

pub(crate) static NODE_KAYLES: Ruleset = Ruleset {
    name: "NodeKayles",
    about: "Remove a vertex of a graph, and all its neighbours. Graphs are written as for Snort, with no colours.",
    example: "NodeKayles(CycleGraph(7))",
    build: Arguments::position::<NodeKayles>,
    ..ON_A_GRAPH
};

pub(crate) static ARC_KAYLES: Ruleset = Ruleset {
    name: "ArcKayles",
    about: "Remove an edge of a graph, and both its ends with all their edges. Graphs are written as for Snort, \
        with no colours.",
    example: "ArcKayles(GridGraph(2, 3))",
    build: Arguments::position::<ArcKayles>,
    ..ON_A_GRAPH
};

pub(crate) static PARTIZAN_ARC_KAYLES: Ruleset = Ruleset {
    name: "PartizanArcKayles",
    about: "Remove an edge of your colour, and both its ends with all their edges. Blue is Left's, red is Right's \
        and green is for both. Graphs are written as for Hackenbush, but have no ground: a ; outside parentheses \
        starts a separate part.",
    example: r#"PartizanArcKayles("lrl(r;le)")"#,
    signatures: &[&[Parameter::GRAPH], &[Parameter::GRAPH, Parameter::COLOUR]],
    build: |arguments| {
        Ok(arguments.coloured_graph(false, |graph| Ok(PartizanArcKayles(Named::on_edges(graph))))?.form())
    },
    look: Look { letters: EDGES, ..Look::PLAIN },
    listing: Some(|_| Ok(Listing::Graphs(Marks::Colours))),
    ..Ruleset::PLAIN
};

pub(crate) static GEOGRAPHY: Ruleset = Ruleset {
    name: "Geography",
    about: "Move the token along an arrow to a vertex that it has not visited. An arrow is 0->1, and an edge 0-1 \
        leads both ways. The token starts where the first arrow does, or at the vertex that follows the graph.",
    example: r#"Geography("0->1, 1->2, 2->0, 1->3, 3->2")"#,
    signatures: &[
        &[Parameter::GRAPH],
        &[Parameter::GRAPH, Parameter::new("start", Kind::Natural)],
        &[Parameter::GRAPH, Parameter::new("start", Kind::Text)],
    ],
    build: |arguments| {
        let graph = arguments.read(0, Graph::read_plain)?;
        let start = (arguments.len() > 1).then(|| arguments.name(1));
        Named::along_arrows(graph, start.as_deref()).map(|named| Geography(named).form())
    },
    look: Look { letters: &[Letter::piece("T", 1, Colour::Green)], ..Look::PLAIN },
    listing: Some(|_| Ok(Listing::Graphs(Marks::Arrows))),
    ..Ruleset::PLAIN
};

type Edge = ([usize; 2], Option<Colour>);

/// A move on a graph: `remove vertex 3`, `remove the edge 2-5` or `go to 4`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GraphMove {
    /// The vertex, or the edge.
    item: usize,
    name: String,
}

impl fmt::Display for GraphMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.name)
    }
}

/// What is left of a graph, with the user's names and in the user's order.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Named {
    played: Played,
    names: Vec<Arc<str>>,
    edges: Vec<Edge>,
    token: Option<usize>,
    origin: Origin,
}

impl Named {
    /// An edge that comes again is left out.
    fn new(played: Played, names: Vec<String>, mut edges: Vec<Edge>, token: Option<usize>) -> Named {
        let mut seen = HashSet::default();
        edges.retain(|&([from, to], colour)| {
            budget::poll();
            let ends = if played == Played::AlongArrows { [from, to] } else { [from.min(to), from.max(to)] };
            seen.insert((ends, colour))
        });
        let names = names.into_iter().map(Into::into).collect();
        let named = Named { played, names, edges, token, origin: Origin::default() };
        Named { origin: named.net().origin(), ..named }
    }

    fn undirected(played: Played, graph: Graph) -> Named {
        Named::new(
            played,
            graph.names,
            graph.edges.iter().map(|edge| (edge.ends, edge.colour)).collect(),
            None,
        )
    }

    fn on_edges(graph: Graph) -> Named {
        Named::undirected(Played::OnEdges, graph)
    }

    fn along_arrows(graph: Graph, start: Option<&str>) -> Result<Named> {
        if graph.edges.iter().any(|edge| edge.way == Way::Unsaid) {
            return Err(Error::new(
                r#"these links could lead one way or both; add "directed": true or false"#,
            ));
        }
        let arrows = graph.edges.iter().flat_map(|&graph::Edge { ends: [from, to], way, .. }| {
            [([from, to], None), ([to, from], None)].into_iter().take(if way == Way::Forward { 1 } else { 2 })
        });
        let arrows: Vec<Edge> = arrows.collect();
        let missing = |name| {
            Error::new(format!("the token cannot start at {}: no vertex has that name", excerpt(name)))
        };
        let token = match start {
            Some(name) => Some(graph.find(name).ok_or_else(|| missing(name))?),
            None => first_vertex(&arrows, graph.names.len()),
        };
        Ok(Named::new(Played::AlongArrows, graph.names, arrows, token))
    }

    fn net(&self) -> Net {
        Net::new(self.played, self.names.len(), &self.edges, self.token)
    }

    /// For each part, the graph on the vertices that `part_of` puts in it.
    fn parted(&self, parts: usize, part_of: &[Option<usize>]) -> Vec<Named> {
        budget::spend(1 + (self.names.len() + self.edges.len()) / 16);
        let empty = |part| {
            let origin =
                self.origin.keeping((0..part_of.len()).filter(|&vertex| part_of[vertex] == Some(part)));
            Named { played: self.played, names: Vec::new(), edges: Vec::new(), token: None, origin }
        };
        let mut parted = Vec::from_iter((0..parts).map(empty));
        let mut numbers = vec![0; self.names.len()];
        for (vertex, part) in part_of.iter().enumerate().filter_map(|(vertex, part)| Some((vertex, (*part)?)))
        {
            numbers[vertex] = parted[part].names.len();
            parted[part].names.push(self.names[vertex].clone());
            parted[part].token =
                parted[part].token.or((self.token == Some(vertex)).then_some(numbers[vertex]));
        }
        for &(ends, colour) in &self.edges {
            if let [Some(part), Some(_)] = ends.map(|end| part_of[end]) {
                parted[part].edges.push((ends.map(|end| numbers[end]), colour));
            }
        }
        parted
    }

    fn without(&self, removed: impl IntoIterator<Item = usize>) -> Named {
        let mut part_of = vec![Some(0); self.names.len()];
        removed.into_iter().for_each(|vertex| part_of[vertex] = None);
        self.parted(1, &part_of).remove(0)
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = (GraphMove, Named)> {
        let items = if self.played == Played::OnVertices { self.names.len() } else { self.edges.len() };
        (0..items).filter_map(move |item| {
            if self.played == Played::OnVertices {
                let around = self.edges.iter().filter(|edge| edge.0.contains(&item)).flat_map(|edge| edge.0);
                let name = format!("remove vertex {}", self.names[item]);
                return Some((GraphMove { item, name }, self.without(around.chain([item]))));
            }
            let ([from, to], colour) = self.edges[item];
            if self.played == Played::AlongArrows {
                (self.token == Some(from) && to != from).then_some(())?;
                let after = Named { token: Some(to - usize::from(from < to)), ..self.without([from]) };
                return Some((GraphMove { item: to, name: format!("go to {}", self.names[to]) }, after));
            }
            colour.is_none_or(|colour| colour.is_for(player)).then(|| {
                let colour = colour.map_or(String::new(), |colour| format!("{colour} "));
                let name = format!("remove the {colour}edge {}-{}", self.names[from], self.names[to]);
                (GraphMove { item, name }, self.without([from, to]))
            })
        })
    }

    fn components(&self) -> Vec<Named> {
        let (mut part_of, mut parts) = (vec![None; self.names.len()], 0);
        self.net().components(|vertices| {
            vertices.iter().for_each(|&vertex| part_of[vertex as usize] = Some(parts));
            parts += 1;
        });
        self.parted(parts, &part_of)
    }

    fn diagram(&self) -> Diagram {
        let vertex = |(index, name): (usize, &Arc<str>)| Vertex {
            name: name.to_string(),
            colour: (self.token == Some(index)).then_some(Colour::Green),
        };
        let vertices = self.names.iter().enumerate().map(vertex).collect();
        Diagram::Graph { vertices, edges: self.edges.clone(), grounded: false, played: self.played }
    }

    /// Its arguments: an edge list, and then any start that the list does not give.
    fn arguments(&self, has_colours: bool) -> String {
        let joint = if self.played == Played::AlongArrows { "->" } else { "-" };
        let mut is_alone = vec![!has_colours; self.names.len()];
        self.edges.iter().flat_map(|edge| edge.0).for_each(|end| is_alone[end] = false);
        let edges = self.edges.iter().map(|&([from, to], colour)| {
            let colour = colour.map_or(String::new(), |colour| format!(" {colour}"));
            format!("{}{joint}{}{colour}", self.names[from], self.names[to])
        });
        let mut alone: Vec<usize> = (0..self.names.len()).filter(|&vertex| is_alone[vertex]).collect();
        alone.sort_by_key(|&vertex| self.token != Some(vertex));
        let list =
            graph::write(edges.chain(alone.iter().map(|&vertex| self.names[vertex].to_string())).collect());
        let start = self.token.filter(|&token| self.edges.first().is_some_and(|edge| edge.0[0] != token));
        match start.map(|token| &*self.names[token]) {
            Some(name) if name.parse::<u32>().is_ok_and(|it| it.to_string() == name) => {
                format!("\"{list}\", {name}")
            }
            Some(name) => format!("\"{list}\", \"{name}\""),
            None => format!("\"{list}\""),
        }
    }
}

/// Where the first arrow starts, or with no arrows the first vertex.
fn first_vertex(arrows: &[Edge], vertices: usize) -> Option<usize> {
    arrows.first().map(|arrow| arrow.0[0]).or((vertices > 0).then_some(0))
}

macro_rules! graph_game {
    ($(#[$doc:meta])* $name:ident, $ruleset:ident, $read:expr) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name(Named);

        impl Rules for $name {
            type Move = GraphMove;

            fn moves(&self, player: Player) -> impl Iterator<Item = (GraphMove, Self)> {
                self.0.moves(player).map(|(step, after)| (step, $name(after)))
            }

            fn split(self, mut part: impl FnMut(Part<Self>)) {
                self.0.components().into_iter().for_each(|named| part(Part::Plus($name(named))));
            }

            fn is_impartial(&self) -> bool {
                self.0.edges.iter().all(|edge| edge.1.is_none_or(|colour| colour == Colour::Green))
            }

            fn size(&self) -> usize {
                self.0.names.len()
            }
        }

        impl Theory for $name {
            fn keys(&self, key: &mut dyn FnMut(Part<Erased>)) {
                key(Part::Plus(Erased::new(self.0.net())));
            }

            fn packed(&self) -> Option<Erased> {
                self.0.origin.key(|_| 0b11).or_else(|| self.0.net().origin().key(|_| 0b11))
            }
        }

        impl Written for $name {
            fn shorthand(&self, _: &GraphMove) -> crate::game::Shorthand {
                use crate::game::Shorthand::{EitherEnd, Words};
                if self.0.played == Played::OnEdges { EitherEnd } else { Words }
            }

            fn ruleset(&self) -> Option<&'static Ruleset> {
                Some(&$ruleset)
            }

            fn diagram(&self) -> Option<Diagram> {
                Some(self.0.diagram())
            }

            fn spots(&self, step: &GraphMove) -> Vec<usize> {
                vec![step.item]
            }
        }

        /// Reads a walk, an edge list, CSV or Graphviz DOT.
        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                $read(text).map($name)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let has_colours = std::ptr::eq(&$ruleset, &PARTIZAN_ARC_KAYLES);
                write!(f, "{}({})", stringify!($name), self.0.arguments(has_colours))
            }
        }

        position!($name, GraphMove);
        debug_as_display!($name);
    };
}

graph_game! {
    /// A graph from which a move removes a vertex and its neighbours.
    NodeKayles, NODE_KAYLES, |text| Graph::read_plain(text).map(|graph| Named::undirected(Played::OnVertices, graph))
}

graph_game! {
    /// A graph from which a move removes an edge and both its ends.
    ArcKayles, ARC_KAYLES, |text| Graph::read_plain(text).map(Named::on_edges)
}

graph_game! {
    /// A graph for Arc Kayles, with blue edges for Left, red ones for Right and green ones for either.
    PartizanArcKayles, PARTIZAN_ARC_KAYLES, |text| Graph::read_coloured(text, false).map(Named::on_edges)
}

graph_game! {
    /// A token that moves along arrows, and never returns to a vertex. It starts where the first arrow does.
    Geography, GEOGRAPHY, |text| Named::along_arrows(Graph::read_plain(text)?, None)
}

impl Geography {
    /// The graph with its token on the vertex of this name.
    pub fn starting_at(graph: &str, start: &str) -> Result<Geography> {
        Named::along_arrows(Graph::read_plain(graph)?, Some(start)).map(Geography)
    }
}
