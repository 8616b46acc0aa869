//! A child of `fork` has only the thread that forked. If another was in the engine, the locks that it held are
//! never released there, so the child is refused rather than left to hang.

use std::cell::Cell;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};

use pyo3::prelude::*;
use pyo3::types::IntoPyDict;

use super::exceptions;

/// The calls that have let go of the GIL. It changes only under the GIL, which `fork` holds too.
static CALLS: AtomicUsize = AtomicUsize::new(0);
static IS_BROKEN: AtomicBool = AtomicBool::new(false);

thread_local! {
    static OWN_CALLS: Cell<usize> = const { Cell::new(0) };
}

#[pyfunction]
fn after_fork() {
    IS_BROKEN.fetch_or(CALLS.load(Relaxed) > OWN_CALLS.get(), Relaxed);
}

/// Asks Python to tell of each fork, on a system that has them.
pub(super) fn watch(py: Python) -> PyResult<()> {
    let Some(register) = py.import("os")?.getattr_opt("register_at_fork")? else { return Ok(()) };
    let hooks = [("after_in_child", wrap_pyfunction!(after_fork, py)?)].into_py_dict(py)?;
    register.call((), Some(&hooks)).map(drop)
}

pub(super) fn check() -> PyResult<()> {
    if IS_BROKEN.load(Relaxed) {
        return Err(exceptions::Error::new_err(
            "this process was forked while another thread was computing with upstar; \
             fork when it has ended, or use the start method 'spawn' or 'forkserver'",
        ));
    }
    Ok(())
}

/// Runs a job without the GIL. It must not unwind.
pub(super) fn detach<T: Send>(py: Python, job: impl FnOnce() -> T + Send) -> T {
    CALLS.fetch_add(1, Relaxed);
    OWN_CALLS.set(OWN_CALLS.get() + 1);
    let result = py.detach(job);
    OWN_CALLS.set(OWN_CALLS.get() - 1);
    CALLS.fetch_sub(1, Relaxed);
    result
}
