//! Games as the calculator's lists of nodes. Python pickles its own positions, in a list beside them.

use pyo3::prelude::*;
use upstar::internal::FormExt;
use upstar_calc::formats::pickle::{self, Foreign, Node};

use crate::custom::{Custom, with_variables};
use crate::engine::engine;
use crate::handle::Handle;

/// The nodes, and the ruleset and position of each of Python's own.
type Dumped<'py> = (Vec<Node>, Vec<(Bound<'py, PyAny>, Bound<'py, PyAny>)>);

#[pyfunction]
pub(crate) fn dump<'py>(py: Python<'py>, game: &Handle, is_value: bool) -> PyResult<Dumped<'py>> {
    let foreign =
        Foreign { is_one: |form| form.downcast::<Custom>().is_some(), as_variables: with_variables };
    let (nodes, customs) = engine(py, || Ok(pickle::dump(&game.0, is_value, foreign)))?;
    let customs = customs.iter().filter_map(|form| Some(form.downcast::<Custom>()?.unpack(py)));
    Ok((nodes, customs.collect::<PyResult<_>>()?))
}

#[pyfunction]
pub(crate) fn load(py: Python, nodes: Vec<Node>, customs: Vec<Handle>) -> PyResult<Handle> {
    let customs: Vec<_> = customs.into_iter().map(|handle| handle.0).collect();
    engine(py, || pickle::load(&nodes, &customs).map(Handle))
}
