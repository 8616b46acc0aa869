//! Positions as data.

use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::prelude::*;
use upstar::internal::{Cell, Diagram, FormExt};
use upstar::rules::Colour;

use crate::engine::engine;
use crate::handle::Handle;

/// The diagram of one position. A negative or an impartial version shows a board that is not its own.
fn diagram(py: Python, game: &Handle) -> PyResult<Option<Diagram>> {
    engine(py, || {
        let form = game.0.as_written()?;
        Ok(form.is_position().then(|| form.diagram()).flatten())
    })
}

/// The rows of a board.
#[pyfunction]
pub(crate) fn grid(py: Python, game: &Handle) -> PyResult<Option<Vec<Vec<String>>>> {
    let Some(Diagram::Grid { columns, cells, .. }) = diagram(py, game)? else { return Ok(None) };
    let symbol = |cell: &Cell| match cell {
        Cell::Empty => ".".to_owned(),
        Cell::Blocked => "#".to_owned(),
        Cell::Piece(_, symbol) => symbol.clone(),
    };
    Ok(Some(cells.chunks(columns.max(1)).map(|row| row.iter().map(symbol).collect()).collect()))
}

/// Each vertex's name and colour, and each edge's ends and colour.
type Graph = (Vec<(String, Option<String>)>, Vec<([usize; 2], Option<String>)>);

#[pyfunction]
pub(crate) fn graph(py: Python, game: &Handle) -> PyResult<Option<Graph>> {
    let Some(Diagram::Graph { vertices, edges, .. }) = diagram(py, game)? else { return Ok(None) };
    let named = |colour: Option<Colour>| colour.map(|colour| colour.to_string());
    Ok(Some((
        vertices.into_iter().map(|vertex| (vertex.name, named(vertex.colour))).collect(),
        edges.into_iter().map(|(ends, colour)| (ends, named(colour))).collect(),
    )))
}

/// A hash of how a game is written, which holds within this process.
#[pyfunction]
pub(crate) fn written_hash(py: Python, game: &Handle) -> PyResult<i64> {
    engine(py, || {
        let mut hasher = DefaultHasher::new();
        game.0.as_written()?.hash(&mut hasher);
        Ok(hasher.finish() as i64)
    })
}

#[pyfunction]
pub(crate) fn written_alike(py: Python, g: &Handle, h: &Handle) -> PyResult<bool> {
    engine(py, || Ok(g.0.as_written()? == h.0.as_written()?))
}
