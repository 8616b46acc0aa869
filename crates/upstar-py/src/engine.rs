//! The only ways into the engine: within the limits in force, watching for Ctrl-C, and never unwinding
//! into Python.

mod fork;

use std::any::Any;
use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use pyo3::exceptions::PyBaseException;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::IntoPyDict;
use upstar::internal::spend;
use upstar::{Budget, Limit, Stopped};
use upstar_calc::{Error, ErrorKind, Result};

pub(crate) mod exceptions {
    pyo3::import_exception!(upstar._errors, Error);
    pyo3::import_exception!(upstar._errors, InvalidError);
    pyo3::import_exception!(upstar._errors, LimitError);
    pyo3::import_exception!(upstar._errors, ParseError);
}

pyo3::create_exception!(upstar._native, Unwinding, PyBaseException, "An enclosing computation was stopped.");

/// Taking the GIL can wait on another thread, so signals are looked for only this often.
const SIGNAL_INTERVAL_MS: u128 = 50;
/// Arithmetic that ends within this time keeps the GIL.
const BRIEF: Duration = Duration::from_millis(2);

thread_local! {
    /// What was unwinding the engine when it met Python's frames. [`callback`] sends it on its way.
    static SUSPENDED: Cell<Option<Box<dyn Any + Send>>> = const { Cell::new(None) };
}

/// The limits of a `with upstar.limits(...)` block, and of those around it.
#[pyclass(frozen, module = "upstar._native")]
#[derive(Clone, Copy, Default)]
pub(crate) struct Limits {
    /// When the time runs out, and how much was allowed.
    deadline: Option<(Instant, Duration)>,
    memory: Option<usize>,
    threads: Option<usize>,
    is_plain: bool,
}

fn least<T: Ord>(a: Option<T>, b: Option<T>) -> Option<T> {
    a.into_iter().chain(b).min()
}

#[pymethods]
impl Limits {
    #[new]
    fn new(
        py: Python,
        timeout: Option<f64>,
        memory: Option<usize>,
        threads: Option<usize>,
        is_plain: bool,
    ) -> PyResult<Limits> {
        let timeout = timeout.and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
        let deadline = timeout.and_then(|timeout| Some((Instant::now().checked_add(timeout)?, timeout)));
        let outer = Limits::current(py)?;
        Ok(Limits {
            deadline: least(deadline, outer.deadline),
            memory: least(memory, outer.memory),
            threads: least(threads.map(|threads| threads.min(1024)), outer.threads),
            is_plain: is_plain || outer.is_plain,
        })
    }

    /// The seconds that the limits in force still allow.
    #[staticmethod]
    fn time_left(py: Python) -> PyResult<Option<f64>> {
        Ok(Limits::current(py)?.left().map(|left| left.as_secs_f64()))
    }
}

impl Limits {
    fn current(py: Python) -> PyResult<Limits> {
        fork::check()?;
        let limits = limits(py)?.call_method0(pyo3::intern!(py, "get"))?;
        Ok(limits.cast::<Limits>().map(|limits| *limits.get()).unwrap_or_default())
    }

    fn left(self) -> Option<Duration> {
        self.deadline.map(|(deadline, _)| deadline.saturating_duration_since(Instant::now()))
    }

    fn budget(self) -> Budget {
        let budget = self.memory.into_iter().fold(Budget::new().plain(self.is_plain), Budget::memory);
        let budget = self.threads.into_iter().fold(budget, Budget::threads);
        self.left().into_iter().fold(budget, Budget::timeout)
    }

    fn settle<T>(self, outcome: std::thread::Result<Result<Result<T>, Stopped>>) -> PyResult<T> {
        match outcome {
            Ok(Ok(result)) => result.map_err(exception),
            Ok(Err(mut stopped)) => {
                if let (Limit::Time(reported), Some((_, allowed))) = (&mut stopped.limit, self.deadline) {
                    *reported = allowed;
                }
                let is_memory = matches!(stopped.limit, Limit::Memory(_));
                let error = exception(stopped.into());
                Python::attach(|py| error.value(py).setattr("_is_memory", is_memory))?;
                Err(error)
            }
            Err(payload) => Err(match payload.downcast::<PyErr>() {
                Ok(error) => *error,
                Err(payload) if payload.is::<String>() || payload.is::<&str>() => exceptions::Error::new_err(
                    "upstar met a bug of its own; the message is on standard error",
                ),
                Err(payload) => {
                    SUSPENDED.set(Some(payload));
                    Unwinding::new_err(())
                }
            }),
        }
    }
}

/// The context variable that holds the limits in force.
pub(crate) fn limits(py: Python<'_>) -> PyResult<&Bound<'_, PyAny>> {
    static LIMITS: PyOnceLock<Py<PyAny>> = PyOnceLock::new();
    let create = || {
        // This runs once, when the module is imported.
        fork::watch(py)?;
        let default = [("default", py.None())].into_py_dict(py)?;
        py.import("contextvars")?
            .call_method("ContextVar", ("upstar.limits",), Some(&default))
            .map(Bound::unbind)
    };
    Ok(LIMITS.get_or_try_init(py, create)?.bind(py))
}

/// The exception for an error. Its message shows the place at fault.
pub(crate) fn exception(error: Error) -> PyErr {
    let message = match error.input().and_then(|input| error.underline(input)) {
        Some([line, carets]) => format!("{error}\n  | {line}\n  | {carets}"),
        None => error.to_string(),
    };
    match error.kind() {
        ErrorKind::Syntax => exceptions::ParseError::new_err(message),
        ErrorKind::Invalid => exceptions::InvalidError::new_err(message),
        _ => exceptions::LimitError::new_err(message),
    }
}

/// Gives each note on easily misread input as a warning.
pub(crate) fn warn(py: Python, notes: impl IntoIterator<Item = String>) -> PyResult<()> {
    notes
        .into_iter()
        .try_for_each(|note| py.import("upstar._errors")?.call_method1("warn", (note,)).map(drop))
}

/// Runs a job that may be long, without the GIL.
pub(crate) fn engine<T: Send>(py: Python, job: impl FnOnce() -> Result<T> + Send) -> PyResult<T> {
    let (limits, looked) = (Limits::current(py)?, AtomicU64::new(0));
    let budget = limits.budget().watch(move |progress| {
        let period = (progress.elapsed.as_millis() / SIGNAL_INTERVAL_MS) as u64;
        if looked.swap(period, Relaxed) != period {
            callback(|py| {
                // The search of a Python ruleset holds the GIL, and may run no code of Python's that would share it.
                py.detach(|| ());
                py.check_signals()
            });
        }
        true
    });
    limits.settle(fork::detach(py, || panic::catch_unwind(AssertUnwindSafe(|| budget.run(job)))))
}

/// Runs arithmetic on values. It is nearly always over sooner than the GIL could be got back, so it
/// keeps the GIL at first, and starts again without it if it turns out long.
pub(crate) fn arithmetic<T: Send>(py: Python, job: impl Fn() -> Result<T> + Sync) -> PyResult<T> {
    let limits = Limits::current(py)?;
    if limits.deadline.is_some_and(|(deadline, _)| deadline <= Instant::now() + BRIEF) {
        return engine(py, &job);
    }
    match panic::catch_unwind(AssertUnwindSafe(|| limits.budget().timeout(BRIEF).run(&job))) {
        Ok(Err(Stopped { limit: Limit::Time(_), .. })) => engine(py, &job),
        outcome => limits.settle(outcome),
    }
}

/// Calls Python from inside the engine. An exception unwinds the engine, and is raised where it was entered.
pub(crate) fn callback<T>(job: impl FnOnce(Python) -> PyResult<T>) -> T {
    let result = Python::attach(job);
    let suspended = SUSPENDED.take();
    result.unwrap_or_else(|error| panic::resume_unwind(suspended.unwrap_or_else(|| Box::new(error))))
}

/// Stops the computation if its budget is spent. Python's code may take any time, so it cannot be counted in steps.
pub(crate) fn look_at_the_clock() {
    // More steps than the engine takes between two looks.
    spend(1024);
}

/// Raises an exception if a limit has been reached. Loops in Python call it.
#[pyfunction]
pub(crate) fn checkpoint(py: Python) -> PyResult<()> {
    let limits = Limits::current(py)?;
    limits.settle(panic::catch_unwind(AssertUnwindSafe(|| limits.budget().run(look_at_the_clock).map(Ok))))
}
