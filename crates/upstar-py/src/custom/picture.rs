//! The picture of a position, from what its ruleset's `draw` gives.

use pyo3::prelude::*;
use upstar::Form;
use upstar::internal::{Cell, Diagram, FormExt};
use upstar::rules::Colour;

use crate::handle::Handle;

#[derive(FromPyObject)]
pub(super) enum Drawn {
    /// It looks like this position.
    Like(Handle),
    /// Rows of cells, all of one length.
    Grid(Vec<Vec<String>>),
}

impl Drawn {
    pub fn diagram(self) -> Option<Diagram> {
        match self {
            Drawn::Like(other) => other.0.as_written().ok().as_ref().and_then(Form::diagram),
            Drawn::Grid(rows) => Some(Diagram::Grid {
                columns: rows.first().map_or(0, Vec::len),
                strip: rows.len() == 1,
                hexagonal: false,
                cells: rows.into_iter().flatten().map(cell).collect(),
            }),
        }
    }
}

fn cell(symbol: String) -> Cell {
    match symbol.to_ascii_lowercase().as_str() {
        "." => Cell::Empty,
        "#" => Cell::Blocked,
        "x" | "l" => Cell::Piece(Colour::Blue, symbol),
        "o" | "r" => Cell::Piece(Colour::Red, symbol),
        _ => Cell::Piece(Colour::Green, symbol),
    }
}
