//! Pictures, plots and typeset tables.

use std::path::PathBuf;

use pyo3::prelude::*;
use upstar_calc::document::Layout;
use upstar_calc::document::picture::{self, Options, Plot};
use upstar_calc::formats::Files;
use upstar_calc::{Error, Value};

use crate::engine::engine;
use crate::handle::Argument;

#[pyclass(frozen, module = "upstar._native")]
pub(crate) struct Picture(pub picture::Picture);

#[pymethods]
impl Picture {
    fn svg(&self, py: Python) -> PyResult<String> {
        engine(py, || Ok(self.0.to_svg()))
    }

    fn tikz(&self, py: Python) -> PyResult<String> {
        engine(py, || Ok(self.0.to_tikz()))
    }

    fn save(&self, py: Python, path: PathBuf, scale: Option<f64>) -> PyResult<()> {
        engine(py, || self.0.save(&Files::default(), &path, scale))
    }
}

#[pyfunction]
pub(crate) fn draw(py: Python, subject: Argument) -> PyResult<Picture> {
    engine(py, || picture::Picture::of(&subject.into(), Options::default()).map(Picture))
}

/// The plot of a table, from the names and headings of its rows and columns, and its cells row by row.
#[pyfunction]
pub(crate) fn plot(
    py: Python,
    title: String,
    rows: (String, Vec<Argument>),
    columns: (Option<String>, Vec<Argument>),
    cells: Vec<Option<Argument>>,
) -> PyResult<Picture> {
    let values = |items: Vec<Argument>| items.into_iter().map(Value::from).collect();
    let plot = Plot { title, rows: (rows.0, values(rows.1)), columns: (columns.0, values(columns.1)) };
    engine(py, || plot.picture(cells.into_iter().map(|cell| Ok(cell.map(Value::from)))).map(Picture))
}

/// A `tabular`, from a heading and the rows under it. A text stands as it is.
#[pyfunction]
pub(crate) fn tabular(py: Python, rows: Vec<Vec<Argument>>) -> PyResult<String> {
    let cell = |cell: Argument| match cell.into() {
        Value::Text(text) if text.is_empty() => String::new(),
        Value::Text(text) => Layout::Latex.words(&text),
        value => Layout::Latex.value(&value.format(upstar::Format::Latex)),
    };
    engine(py, || {
        let rows: Vec<Vec<String>> =
            rows.into_iter().map(|row| row.into_iter().map(cell).collect()).collect();
        if rows.first().is_none_or(|heading| heading.len() < 2) {
            return Err(Error::invalid("this table has no columns"));
        }
        let mut text = Vec::new();
        Layout::Latex.write(rows.iter().cloned(), &mut text).expect("memory can be written to");
        Ok(String::from_utf8(text).expect("its cells are texts"))
    })
}
