//! Sweeps. Descriptions, batches and reports cross as JSON, which Dask can carry as it is.

use std::collections::BTreeSet;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use pyo3::prelude::*;
use serde_json::{from_str, to_string};
use upstar_calc::Calculator;
use upstar_calc::positions::Positions;
use upstar_calc::{Error, Result};
use upstar_sweep::{Batch, Extent, Shard, temperature};

use crate::engine::{callback, engine};
use crate::handle::Handle;

fn json<T>(result: serde_json::Result<T>) -> Result<T> {
    result.map_err(|error| Error::invalid(error.to_string()))
}

/// An [`Extent`], as Python gives it.
#[derive(FromPyObject)]
enum Within {
    Size(usize),
    Graphs(String),
    Box(Option<usize>, usize),
}

/// The connected positions of a built-in ruleset, within some extent.
#[pyclass(frozen, module = "upstar._native")]
pub(crate) struct Family(upstar_sweep::Family);

#[pymethods]
impl Family {
    #[new]
    fn new(py: Python, ruleset: &str, extent: Within, least: Option<&str>) -> PyResult<Family> {
        engine(py, || {
            let extent = match extent {
                Within::Box(rows, columns) => Extent::Box(rows, columns),
                Within::Size(size) => Extent::Size(size),
                Within::Graphs(text) => Extent::Graphs(text),
            };
            let positions = Positions::new(Calculator::new().with_files().variant(ruleset)?)?;
            upstar_sweep::Family::new(positions, extent, least.map(temperature).transpose()?).map(Family)
        })
    }

    fn description(&self, py: Python) -> PyResult<String> {
        engine(py, || json(to_string(&self.0.description())))
    }

    fn evaluate(&self, py: Python, chunk: usize) -> PyResult<String> {
        engine(py, || json(to_string(&self.0.evaluate(chunk)?)))
    }

    /// Evaluates chunks on all cores, calling `finished` after each.
    fn run(
        &self,
        py: Python,
        chunks: Vec<usize>,
        store: &Store,
        finished: Option<Py<PyAny>>,
    ) -> PyResult<()> {
        let finished = || finished.iter().for_each(|finished| callback(|py| finished.call0(py).map(drop)));
        store.with(py, |store| self.0.run(&chunks, store, finished))
    }
}

/// An open sweep file.
#[pyclass(frozen, module = "upstar._native")]
pub(crate) struct Store(Mutex<Option<upstar_sweep::Store>>);

impl Store {
    fn with<T: Send>(
        &self,
        py: Python,
        job: impl FnOnce(&mut upstar_sweep::Store) -> Result<T> + Send,
    ) -> PyResult<T> {
        engine(py, || {
            let mut store = self.0.lock().unwrap_or_else(PoisonError::into_inner);
            job(store.as_mut().ok_or_else(|| Error::invalid("the sweep's file is closed"))?)
        })
    }
}

#[pymethods]
impl Store {
    #[new]
    fn new(py: Python, path: PathBuf, description: &str, aliases: BTreeSet<String>) -> PyResult<Store> {
        engine(py, || {
            let store = upstar_sweep::Store::resume_as(&path, &json(from_str(description))?, aliases)?;
            Ok(Store(Mutex::new(Some(store))))
        })
    }

    fn pending(&self, py: Python, shard: Option<&str>) -> PyResult<Vec<usize>> {
        self.with(py, |store| store.pending(shard.map_or(Ok(Shard::ALL), str::parse)?))
    }

    fn add(&self, py: Python, batch: &str) -> PyResult<()> {
        self.with(py, |store| store.add(json(from_str(batch))?))
    }

    fn commit(&self, py: Python) -> PyResult<()> {
        self.with(py, upstar_sweep::Store::commit)
    }

    /// Keeps what is done, unless that means waiting for another program.
    fn close(&self, py: Python) -> PyResult<()> {
        engine(py, || {
            let store = self.0.lock().unwrap_or_else(PoisonError::into_inner).take();
            store.map_or(Ok(()), |mut store| store.commit_if_free().map(drop))
        })
    }
}

/// The results of a chunk, from its positions' names and values.
#[pyfunction]
pub(crate) fn batch(
    py: Python,
    chunk: usize,
    results: Vec<(String, Handle)>,
    least: Option<&str>,
) -> PyResult<String> {
    engine(py, || {
        let (mut batch, least) = (Batch::new(chunk), least.map(temperature).transpose()?);
        for (name, value) in results {
            batch.push(|| name, value.0.to_game()?, least.as_ref());
        }
        json(to_string(&batch))
    })
}

#[pyfunction]
pub(crate) fn report(py: Python, path: PathBuf, top: usize) -> PyResult<String> {
    engine(py, || json(to_string(&upstar_sweep::report(&path, top)?)))
}

#[pyfunction]
pub(crate) fn merge(py: Python, shards: Vec<PathBuf>, out: PathBuf) -> PyResult<()> {
    engine(py, || upstar_sweep::merge(&shards, &out))
}
