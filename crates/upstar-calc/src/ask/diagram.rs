//! What a position looks like, as a page draws it.

use serde::Serialize;
use upstar::draw::Point;
use upstar::internal::draw::layout;
use upstar::internal::{self, Diagram as Source};
use upstar::number::Ordinal;
use upstar::{Format, rules};

use crate::Value;

/// The most cells of a picture that is drawn.
const MOST_CELLS: usize = 900;
/// The most edges, vertices or checkers.
const MOST_ITEMS: usize = 300;
/// The most heaps or stacks.
const MOST_PILES: usize = 40;

/// The picture of a position. The items that a move's `spots` count are its cells, edges or vertices, checkers or heaps.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase", rename_all_fields = "camelCase")]
pub(super) enum Diagram {
    Grid { columns: usize, cells: Vec<Cell>, strip: bool, hexagonal: bool },
    Graph { grounded: bool, vertices: Vec<Vertex>, edges: Vec<Edge>, played: Played },
    Stacks { stacks: Vec<String> },
    Heaps { heaps: Vec<String> },
    Infinite { are_heaps: bool, piles: Vec<Pile> },
    Cake { sides: Vec<String> },
}

/// Left's, Right's or either's.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Colour {
    Blue,
    Red,
    Green,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Cell {
    pub text: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional = nullable))]
    pub colour: Option<Colour>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Vertex {
    name: String,
    x: f64,
    y: f64,
    #[cfg_attr(test, ts(optional = nullable))]
    colour: Option<Colour>,
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct Edge {
    ends: [usize; 2],
    #[cfg_attr(test, ts(optional = nullable))]
    colour: Option<Colour>,
}

/// What the moves of a game on a graph touch.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum Played {
    Vertices,
    Edges,
    Arrows,
}

/// An infinite stack or heap, from the bottom.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "camelCase")]
pub(super) struct Pile {
    size: String,
    is_cut_off: bool,
    rows: Vec<Row>,
}

/// A piece of an infinite pile, or the rest of a run.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
enum Row {
    Piece { colour: Colour, spot: usize, repeats: bool, under: String, number: String },
    Gap { length: String },
}

impl From<rules::Colour> for Colour {
    fn from(colour: rules::Colour) -> Colour {
        match colour {
            rules::Colour::Blue => Colour::Blue,
            rules::Colour::Red => Colour::Red,
            rules::Colour::Green => Colour::Green,
        }
    }
}

impl Diagram {
    /// The picture, unless it is too large to draw.
    pub fn of(source: Source, longest: usize) -> Option<Diagram> {
        Some(match source {
            Source::Grid { columns, cells, strip, hexagonal } if cells.len() <= MOST_CELLS => {
                Diagram::Grid { columns, cells: cells.into_iter().map(cell).collect(), strip, hexagonal }
            }
            Source::Stacks(stacks) if stacks.len() <= MOST_PILES => {
                let stacks: Vec<String> = stacks.iter().map(ToString::to_string).collect();
                (stacks.iter().map(String::len).sum::<usize>() <= MOST_ITEMS)
                    .then_some(Diagram::Stacks { stacks })?
            }
            Source::Heaps(heaps) if heaps.len() <= MOST_PILES => {
                Diagram::Heaps { heaps: heaps.iter().map(ToString::to_string).collect() }
            }
            Source::Infinite { piles, are_heaps } if piles.len() <= MOST_PILES => {
                let piles = piles.iter().enumerate().map(|(index, it)| pile(index, it, longest)).collect();
                Diagram::Infinite { are_heaps, piles }
            }
            Source::Cakes(ref cakes)
                if let [(copies, sides)] = &cakes[..]
                    && copies.is_one() =>
            {
                Diagram::Cake { sides: sides.iter().map(ToString::to_string).collect() }
            }
            Source::Graph { vertices, edges, grounded, played }
                if vertices.len().max(edges.len()) <= MOST_ITEMS =>
            {
                let played = match played {
                    internal::Played::OnVertices => Played::Vertices,
                    internal::Played::OnEdges => Played::Edges,
                    internal::Played::AlongArrows => Played::Arrows,
                };
                graph(&vertices, &edges, grounded, played)
            }
            _ => return None,
        })
    }
}

fn pile(index: usize, pile: &internal::Pile, longest: usize) -> Pile {
    let written = |size: &Ordinal| Value::from(size.clone()).cut_off(Format::Unicode, longest);
    let row = |(level, row): (usize, &internal::Row)| match row {
        internal::Row::Piece { colour, height, repeats } => Row::Piece {
            colour: (*colour).into(),
            spot: index * internal::Pile::MOST_ROWS + level,
            repeats: *repeats,
            under: written(height),
            number: written(&height.counted()),
        },
        internal::Row::Gap(length) => Row::Gap { length: written(length) },
    };
    Pile {
        size: written(&pile.size),
        is_cut_off: pile.is_cut_off,
        rows: pile.rows.iter().enumerate().map(row).collect(),
    }
}

fn cell(cell: internal::Cell) -> Cell {
    match cell {
        internal::Cell::Empty => Cell { text: ".".into(), colour: None },
        internal::Cell::Blocked => Cell { text: "#".into(), colour: None },
        internal::Cell::Piece(colour, text) => Cell { text, colour: Some(colour.into()) },
    }
}

/// A graph laid out around x = 0. In place of the ground's one vertex, each edge on it gets a foot.
fn graph(
    vertices: &[internal::Vertex],
    edges: &[([usize; 2], Option<rules::Colour>)],
    grounded: bool,
    played: Played,
) -> Diagram {
    let places = layout(vertices.len(), &edges.iter().map(|edge| edge.0).collect::<Vec<_>>(), grounded);
    let first = usize::from(grounded);
    let mut placed: Vec<(&internal::Vertex, Point)> =
        vertices.iter().zip(places.vertices).skip(first).collect();
    let edge = |(&([from, to], colour), curve): (&([usize; 2], Option<rules::Colour>), [Point; 4])| {
        let ends = [(from, curve[0]), (to, curve[3])].map(|(end, foot)| {
            end.checked_sub(first).unwrap_or_else(|| {
                placed.push((&vertices[0], foot));
                placed.len() - 1
            })
        });
        Edge { ends, colour: colour.map(Into::into) }
    };
    let edges = edges.iter().zip(places.edges).map(edge).collect();
    let middle = |along: fn(&Point) -> f64| {
        let all = || placed.iter().map(|(_, place)| along(place));
        (all().fold(f64::MAX, f64::min) + all().fold(f64::MIN, f64::max)) / 2.0
    };
    let (x, y) = (middle(|place| place.x), if grounded { 0.0 } else { middle(|place| place.y) });
    // Vertices that are played on are drawn larger, and need more room.
    let scale = if grounded { 1.0 } else { 1.25 };
    let vertex = |(vertex, place): &(&internal::Vertex, Point)| Vertex {
        name: vertex.name.clone(),
        x: (place.x - x) * scale,
        y: (place.y - y) * scale,
        colour: vertex.colour.map(Into::into),
    };
    Diagram::Graph { grounded, vertices: placed.iter().map(vertex).collect(), edges, played }
}
