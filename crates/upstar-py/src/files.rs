//! Files that Python writes.

use std::path::PathBuf;

use pyo3::prelude::*;
use upstar_calc::formats::Files;

use crate::engine::engine;

/// Replaces each file whole with its text. Nothing is written if two of them are one file.
#[pyfunction]
pub(crate) fn write(py: Python, texts: Vec<(PathBuf, String)>) -> PyResult<()> {
    engine(py, || {
        let files = Files::default();
        texts.iter().try_for_each(|(path, _)| files.add_output(path))?;
        texts.iter().try_for_each(|(path, text)| files.write(path, |out| out.write_all(text.as_bytes())))
    })
}

/// Refuses the file of a sweep if it is that of its graphs, or one that its ruleset loads.
#[pyfunction]
pub(crate) fn check_sweep_file(
    py: Python,
    out: PathBuf,
    ruleset: &str,
    graphs: Option<PathBuf>,
) -> PyResult<()> {
    engine(py, || {
        let mut calculator = upstar_calc::Calculator::new().with_files();
        calculator.files().add_output(&out)?;
        graphs.iter().try_for_each(|path| calculator.files().add_input(path))?;
        calculator.variant(ruleset).map(drop)
    })
}
