//! Certificates, and what a computation took.

use std::collections::HashMap;
use std::path::PathBuf;

use pyo3::prelude::*;
use upstar::internal::Stats;
use upstar_calc::ask::prove::Prove;
use upstar_calc::ask::verify::{Certificate, Verify};

use crate::asking::{Asker, json};
use crate::engine::engine;
use crate::handle::Argument;

/// Writes a certificate, and gives its claim and how many steps it has.
#[pyfunction]
pub(crate) fn prove(
    py: Python,
    claim: String,
    variables: HashMap<String, Argument>,
    path: PathBuf,
) -> PyResult<(String, usize)> {
    let proved = Asker::new().with(variables).ask(py, &Prove { claim, output: Some(path) })?;
    Ok((proved.claim, proved.steps))
}

/// The claim, the steps that are sound, and any fault.
#[pyfunction]
pub(crate) fn verify(py: Python, path: PathBuf) -> PyResult<(String, usize, Option<String>)> {
    let checked = Asker::new().ask(py, &Verify { certificate: Certificate::File(path) })?;
    Ok((checked.claim, checked.steps, checked.reason))
}

/// The engine's counters, as they once stood.
#[pyclass(frozen, module = "upstar._native")]
pub(crate) struct Counters(Stats);

#[pymethods]
impl Counters {
    #[new]
    fn new() -> Counters {
        Counters(Stats::now())
    }

    /// What they have counted since, as JSON.
    fn since(&self, py: Python) -> PyResult<String> {
        engine(py, || Ok(json(&upstar_calc::ask::Stats::since(self.0))))
    }
}
