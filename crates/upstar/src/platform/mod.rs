//! All that the engine asks of the machine. WebAssembly has no threads and no clock, so there it runs
//! on one thread, and no time passes.

pub(crate) mod byte_sets;
pub(crate) mod memory;
pub(crate) mod processor;
pub(crate) mod quota;
pub(crate) mod slots;
mod sync;

use std::sync::LazyLock;
use std::thread;
pub(crate) use std::thread::{Scope, ScopedJoinHandle, ThreadId, scope};
use std::time::{Duration, Instant};

/// Whether it is the engine of the static site, all of which is downloaded.
pub(crate) const IS_BARE: bool = cfg!(all(target_family = "wasm", target_os = "unknown"));

/// The time since some fixed moment.
pub(crate) fn now() -> Duration {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    if IS_BARE { Duration::ZERO } else { START.elapsed() }
}

/// The threads to run on: as many as were asked for, or else one for each core. Each maps a stack and an arena
/// of the allocator, so a limited address space allows fewer.
pub(crate) fn threads(asked: Option<usize>) -> usize {
    static CORES: LazyLock<usize> = LazyLock::new(|| thread::available_parallelism().map_or(1, usize::from));
    const SPACE_FOR_EACH: usize = 512 << 20;
    let most = quota::address_space().map_or(usize::MAX, |space| (space.free / SPACE_FOR_EACH).max(1));
    if IS_BARE { 1 } else { asked.unwrap_or_else(|| *CORES).min(most) }
}

pub(crate) fn this_thread() -> ThreadId {
    thread::current().id()
}

/// Starts a thread, unless the system refuses one.
pub(crate) fn spawn<'s>(
    scope: &'s Scope<'s, '_>,
    job: impl FnOnce() + Send + 's,
) -> Option<ScopedJoinHandle<'s, ()>> {
    thread::Builder::new().stack_size(8 << 20).spawn_scoped(scope, job).ok()
}

/// Takes a lock, unless another thread holds it for longer than a moment.
pub(crate) fn lock_soon<T>(lock: &parking_lot::Mutex<T>) -> Option<parking_lot::MutexGuard<'_, T>> {
    lock.try_lock().or_else(|| lock.try_lock_for(Duration::from_millis(2)))
}

/// Waits a moment for other threads.
pub(crate) fn nap() {
    thread::sleep(Duration::from_micros(100));
}
