//! Snort and Col. A move colours a vertex of a graph. In Snort, neighbours may not have opposite colours;
//! in Col, they may not have the same colour.
//!
//! A coloured vertex is removed, and leaves its tint on its neighbours. One with both tints is removed too.

mod map;

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use map::Map;

use super::placement::Origin;
use crate::board::graph::{self, Coloured, Graph};
use crate::board::{Colour, Diagram, Letter, Played, Vertex};
use crate::game::{Arguments, Erased, Listing, Look, Marks, Parameter, Rules, Ruleset, Written};
use crate::normal::Theory;
use crate::normal::position::position;
use crate::text::debug_as_display;
use crate::{Error, Part, Player, Result};

const GRAPH: &[&[Parameter]] = &[&[Parameter::GRAPH]];
const TINTED: Look = Look {
    letters: &[Letter::piece("L", 1, Colour::Blue), Letter::piece("R", 1, Colour::Red)],
    ..Look::PLAIN
};

pub(crate) static SNORT: Ruleset = Ruleset {
    name: "Snort",
    about: "Colour a vertex that is not next to one of the other colour. A graph is a walk, with - for an edge \
        and ., L or R for a vertex, and branches and names as in Hackenbush; or an edge list, as in \"0-1, \
        1-2, 0 L\". L is next to a Left stone, so only Left may play there.",
    example: r#"Snort("L-.-.")"#,
    signatures: GRAPH,
    build: Arguments::position::<Snort>,
    look: TINTED,
    listing: Some(|_| Ok(Listing::Graphs(Marks::Tints))),
    ..Ruleset::PLAIN
};

pub(crate) static COL: Ruleset = Ruleset {
    name: "Col",
    about: "Colour a vertex that is not next to one of your own colour. Graphs are written as for Snort. L is \
        next to a Left stone, so only Right may play there.",
    example: r#"Col("R-L-.-.")"#,
    signatures: GRAPH,
    build: Arguments::position::<Col>,
    look: TINTED,
    listing: Some(|_| Ok(Listing::Graphs(Marks::Tints))),
    ..Ruleset::PLAIN
};

/// Colouring a vertex: `colour 3 blue`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct VertexMove {
    vertex: usize,
    name: String,
    colour: Colour,
}

impl fmt::Display for VertexMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "colour {} {}", self.name, self.colour)
    }
}

/// A map with the user's names for its vertices.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Named<const IS_SNORT: bool> {
    map: Map<IS_SNORT>,
    names: Vec<Arc<str>>,
    origin: Origin,
}

impl<const IS_SNORT: bool> Named<IS_SNORT> {
    fn read(text: &str) -> Result<Self> {
        let graph = Graph::read(text, Coloured::Vertices)?;
        let map = Map::new(&graph.tints, graph.edges.iter().map(|edge| edge.ends));
        Ok(Named { origin: map.origin(), map, names: graph.names.into_iter().map(Into::into).collect() })
    }

    /// These vertices of `map`, which is numbered as this one is.
    fn keeping(&self, map: &Map<IS_SNORT>, vertices: &[u32]) -> Self {
        let names = vertices.iter().map(|&vertex| self.names[vertex as usize].clone()).collect();
        let origin = self.origin.keeping(vertices.iter().map(|&vertex| vertex as usize));
        Named { map: map.keeping(vertices), names, origin }
    }

    fn moves(&self, player: Player) -> impl Iterator<Item = (VertexMove, Self)> {
        self.map.moves(player).map(move |(vertex, after)| {
            let step = VertexMove { vertex, name: self.names[vertex].to_string(), colour: player.into() };
            (step, self.keeping(&after, &after.free_vertices().collect::<Vec<_>>()))
        })
    }

    fn diagram(&self) -> Diagram {
        let vertex = |(index, name): (usize, &Arc<str>)| Vertex {
            name: name.to_string(),
            colour: self.map.tint(index).map(Colour::from),
        };
        Diagram::Graph {
            vertices: self.names.iter().enumerate().map(vertex).collect(),
            edges: self.map.edges().map(|ends| (ends, None)).collect(),
            grounded: false,
            played: Played::OnVertices,
        }
    }
}

/// An edge list, and then the vertices that are tinted or on no edge.
impl<const IS_SNORT: bool> fmt::Display for Named<IS_SNORT> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let edges = self.map.edges().map(|[from, to]| format!("{}-{}", self.names[from], self.names[to]));
        let vertices =
            self.names.iter().enumerate().filter_map(|(vertex, name)| match self.map.tint(vertex) {
                Some(player) => Some(format!("{name} {}", ["L", "R"][player as usize])),
                None => self.map.neighbours(vertex).is_empty().then(|| name.to_string()),
            });
        f.write_str(&graph::write(edges.chain(vertices).collect()))
    }
}

macro_rules! colouring_game {
    ($(#[$doc:meta])* $name:ident, $snort:literal, $ruleset:ident) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name(Named<$snort>);

        impl Rules for $name {
            type Move = VertexMove;

            fn moves(&self, player: Player) -> impl Iterator<Item = (VertexMove, Self)> {
                self.0.moves(player).map(|(step, after)| (step, $name(after)))
            }

            fn split(self, mut part: impl FnMut(Part<Self>)) {
                self.0.map.components(|vertices| {
                    vertices.sort();
                    part(Part::Plus($name(self.0.keeping(&self.0.map, vertices))));
                });
            }

            fn size(&self) -> usize {
                self.0.map.size()
            }
        }

        impl Theory for $name {
            fn keys(&self, key: &mut dyn FnMut(Part<Erased>)) {
                key(Part::Plus(Erased::new(self.0.map.clone())));
            }

            fn packed(&self) -> Option<Erased> {
                let players = |vertex| self.0.map.players(vertex);
                self.0.origin.key(players).or_else(|| self.0.map.origin().key(players))
            }
        }

        impl Written for $name {
            fn ruleset(&self) -> Option<&'static Ruleset> {
                Some(&$ruleset)
            }

            fn diagram(&self) -> Option<Diagram> {
                Some(self.0.diagram())
            }

            fn spots(&self, step: &VertexMove) -> Vec<usize> {
                vec![step.vertex]
            }
        }

        /// Reads a walk such as `L-.-.`, an edge list such as `0-1, 1-2, 0 L`, CSV or Graphviz DOT.
        impl FromStr for $name {
            type Err = Error;

            fn from_str(text: &str) -> Result<Self> {
                Named::read(text).map($name)
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}(\"{}\")", stringify!($name), self.0)
            }
        }

        position!($name, VertexMove);
        debug_as_display!($name);
    };
}

colouring_game! {
    /// A graph whose neighbours may not get opposite colours. Only Left may play on a vertex tinted `L`.
    Snort, true, SNORT
}

colouring_game! {
    /// A graph whose neighbours may not get the same colour. Only Right may play on a vertex tinted `L`.
    Col, false, COL
}
