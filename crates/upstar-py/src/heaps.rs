//! The values and quotients of heap games.

use std::sync::Arc;

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use upstar::Game;
use upstar::internal::{poll, reserve};
use upstar_calc::ask::heaps::{self, HeapFunction, HeapList, HeapRule, HeapValues, ObservedValues};
use upstar_calc::ask::quotient::Quotient;
use upstar_calc::{Error, ErrorKind, Result};

use crate::asking::{Asker, json};
use crate::engine::exceptions::LimitError;
use crate::engine::{Unwinding, callback, engine, look_at_the_clock};
use crate::handle::Handle;
use crate::pictures::Picture;

/// About what a value takes on its way into a Python list.
const BYTES: usize = 128;

#[pyclass(frozen, module = "upstar._native")]
pub(crate) struct Heaps(HeapList);

/// The game that a Python function gives for a heap.
fn game_of(py: Python, function: &Py<PyAny>, heap: usize) -> PyResult<Handle> {
    Ok(function.call1(py, (heap,))?.extract(py)?)
}

/// Python's code may take any time, so the clock is looked at before each heap.
fn timed(game: impl Fn(usize) -> Result<Handle> + Send + Sync + 'static) -> HeapFunction {
    Arc::new(move |heap| {
        look_at_the_clock();
        Ok(game(heap)?.0)
    })
}

#[pymethods]
impl Heaps {
    /// The heaps of a rule as the command takes it, or of a function from a heap to a handle, which has that name.
    #[new]
    fn new(
        py: Python,
        rule: String,
        function: Option<Py<PyAny>>,
        to: Option<usize>,
        play: &str,
    ) -> PyResult<Heaps> {
        let rule = match function {
            None => rule.into(),
            Some(function) => {
                HeapRule::Function(rule, timed(move |heap| Ok(callback(|py| game_of(py, &function, heap)))))
            }
        };
        Asker::new().playing(play)?.ask(py, &heaps::Heaps { rule, to, values: false }).map(Heaps)
    }

    fn json(&self) -> String {
        json(&self.0)
    }

    fn summary(&self, py: Python) -> PyResult<String> {
        engine(py, || Ok(self.0.in_words().unwrap_or_default()))
    }

    fn picture(&self, py: Python) -> PyResult<Picture> {
        engine(py, || self.0.picture().map(Picture))
    }

    /// Nim values, genera or handles.
    fn values(&self, py: Python) -> PyResult<Py<PyAny>> {
        fn list<T>(count: usize, values: impl Iterator<Item = T>) -> Result<Vec<T>> {
            reserve(count, BYTES);
            Ok(values.inspect(|_| poll()).collect())
        }
        let handles = |games: Vec<Game>| Vec::from_iter(games.into_iter().map(Handle::of)).into_py_any(py);
        match self.0.values() {
            HeapValues::Impartial(found) => engine(py, || list(found.heaps, found.values()))?.into_py_any(py),
            HeapValues::Partizan(found) => handles(engine(py, || list(found.heaps, found.values()))?),
            HeapValues::Observed(ObservedValues { nim_values: Some(values), .. }) => values.into_py_any(py),
            HeapValues::Observed(found) => handles(found.values.clone()),
            HeapValues::Genera(found) => (&found.genera).into_py_any(py),
        }
    }
}

/// The last quotient that was finished, as JSON and in words; and the exception that stopped the search, if any.
#[pyfunction]
pub(crate) fn quotient(
    py: Python,
    rule: String,
    to: Option<usize>,
) -> PyResult<(String, String, Option<Py<PyAny>>)> {
    let (found, stopped) = Asker::new().pursue(py, &Quotient { rule, to })?;
    Ok((json(&found), found.summary(), stopped))
}

/// For the command: the ruleset that has this name in a Python file.
pub(crate) fn of_script(path: &str, name: &str) -> Result<HeapFunction> {
    let function =
        reported(|py| Ok(py.import("upstar._heaps")?.call_method1("load", (path, name))?.unbind()))?;
    Ok(timed(move |heap| reported(|py| game_of(py, &function, heap))))
}

/// Calls Python, and makes its exception an error for the command to show.
fn reported<T>(job: impl FnOnce(Python) -> PyResult<T>) -> Result<T> {
    callback(|py| match job(py) {
        Err(error) if !error.is_instance_of::<Unwinding>(py) => {
            let kind =
                if error.is_instance_of::<LimitError>(py) { ErrorKind::Limit } else { ErrorKind::Invalid };
            let message = py.import("upstar._heaps")?.call_method1("describe", (error.into_value(py),))?;
            Ok(Err(Error::new(kind, message.to_string())))
        }
        result => result.map(Ok),
    })
}
