//! Waiting for SQLite, and for other programs that use the file, without losing sight of the budget.

use std::any::Any;
use std::cell::Cell;
use std::panic::{catch_unwind, resume_unwind};
use std::time::{Duration, Instant};

use rusqlite::{Connection, ErrorCode, Result};
use upstar::internal::spend;

/// How long SQLite itself waits for a lock. No limit is noticed meanwhile.
pub(super) const MOMENT: Duration = Duration::from_millis(50);
/// How long another program may keep the file locked.
pub(super) const PATIENCE: Duration = Duration::from_secs(60);

pub(super) fn is_busy(error: &rusqlite::Error) -> bool {
    error.sqlite_error_code() == Some(ErrorCode::DatabaseBusy)
}

/// Stops the computation if its budget is spent.
pub(super) fn look_up() {
    // More steps than the engine takes between two looks at the clock.
    spend(1024);
}

/// Runs `job` again for as long as the file is locked.
pub(super) fn patiently<T>(mut job: impl FnMut() -> Result<T>) -> Result<T> {
    let started = Instant::now();
    loop {
        match job() {
            Err(error) if is_busy(&error) && started.elapsed() < PATIENCE => look_up(),
            result => return result,
        }
    }
}

/// Runs `job` so that the budget can stop it in the middle of a statement.
pub(super) fn watched<T>(db: &mut Connection, job: impl Fn(&Connection) -> Result<T>) -> Result<T> {
    const INSTRUCTIONS: i32 = 100_000;
    thread_local! {
        /// Nothing may unwind through SQLite, so a stop waits here until that has returned.
        static STOP: Cell<Option<Box<dyn Any + Send>>> = const { Cell::new(None) };
    }
    let must_stop = || catch_unwind(look_up).map_err(|stop| STOP.set(Some(stop))).is_err();
    db.progress_handler(INSTRUCTIONS, Some(must_stop))?;
    let result = job(db);
    db.progress_handler(0, None::<fn() -> bool>)?;
    STOP.take().map_or(result, |stop| resume_unwind(stop))
}
