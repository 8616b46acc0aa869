//! The smallest positions with a value, or for which a condition holds.

use std::sync::Arc;

use pyo3::prelude::*;
use upstar::Form;
use upstar_calc::ask::find::{Condition, Find};

use crate::asking::Asker;
use crate::engine::{callback, look_at_the_clock};
use crate::handle::Handle;

#[derive(FromPyObject)]
pub(crate) enum Sought {
    Value(Handle),
    Expression(String),
    /// It takes the handle of a position.
    Function(Py<PyAny>),
}

/// Each position with its value and its size, the largest size that is cleared, and the exception that stopped the search, if any.
type Findings = (Vec<(Handle, Handle, usize)>, usize, Option<Py<PyAny>>);

#[pyfunction]
pub(crate) fn find(
    py: Python,
    ruleset: String,
    sought: Sought,
    count: Option<usize>,
    max_size: Option<usize>,
) -> PyResult<Findings> {
    let (value, condition) = match sought {
        Sought::Value(value) => (Some(value.into()), None),
        Sought::Expression(source) => (None, Some(source.into())),
        Sought::Function(function) => {
            let holds = move |position: &Form| {
                look_at_the_clock();
                callback(|py| function.call1(py, (Handle::of(position.clone()),))?.is_truthy(py))
            };
            (None, Some(Condition::Function(Arc::new(holds))))
        }
    };
    let request = Find { ruleset, value, condition, count: count.or(Some(usize::MAX)), max_size };
    let (findings, stopped) = Asker::new().writing(0).pursue(py, &request)?;
    Ok((
        findings
            .found
            .into_iter()
            .map(|it| (Handle::of(it.game.clone()), Handle::of(it.game.value()), it.size))
            .collect(),
        findings.cleared,
        stopped,
    ))
}
