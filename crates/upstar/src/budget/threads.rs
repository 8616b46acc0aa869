//! Every thread that the engine starts. They all spend the caller's budget.

use std::any::Any;
use std::cell::Cell;
use std::panic;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use parking_lot::Mutex;

use super::{Budget, Halt, Meter, raise, spend, threads};
use crate::platform::{self, Scope, ScopedJoinHandle};

thread_local! {
    /// Whether this thread is at work in a group, so that what it calls starts no second one.
    static IN_GROUP: Cell<bool> = const { Cell::new(false) };
}

/// Whether other threads are at work beside this one.
pub(crate) fn in_thread_group() -> bool {
    IN_GROUP.get()
}

/// Starts the helpers of a search, once it has proved long enough to want them.
pub(crate) type Recruit<'a> = Option<&'a dyn Fn()>;

/// Threads under one meter: when one fails, all stop.
struct ThreadGroup {
    meter: Arc<Meter>,
    failure: Mutex<Option<Box<dyn Any + Send>>>,
}

impl ThreadGroup {
    fn new() -> ThreadGroup {
        ThreadGroup { meter: Meter::start(&Budget::new()), failure: Mutex::new(None) }
    }

    fn dismiss(&self) {
        self.meter.cancelled.store(true, Relaxed);
    }

    fn work(&self, in_thread_group: bool, job: impl FnOnce()) {
        let was_in_thread_group = IN_GROUP.replace(in_thread_group);
        let result = self.meter.enter(job);
        IN_GROUP.set(was_in_thread_group);
        if let Err(payload) = result {
            if payload.downcast_ref::<Halt>().is_none_or(|halt| halt.depth != Some(self.meter.depth)) {
                self.failure.lock().get_or_insert(payload);
            }
            self.dismiss();
        }
    }

    fn spawn<'s>(
        &'s self,
        scope: &'s Scope<'s, '_>,
        job: impl FnOnce() + Send + 's,
    ) -> Option<ScopedJoinHandle<'s, ()>> {
        // If the system refuses a thread, the others do its share.
        platform::spawn(scope, move || self.work(true, job))
    }

    fn pass_on_failure(self) {
        match self.failure.into_inner().map(|payload| payload.downcast::<Halt>()) {
            Some(Ok(halt)) => raise(*halt),
            Some(Err(other)) => panic::resume_unwind(other),
            None => {}
        }
    }
}

/// Runs `search(0, recruit)`. Calling `recruit` starts `search(1, None)`, `search(2, None)` and so on
/// beside it; they share their tables, and the first to finish gives the answer.
pub(crate) fn with_helpers<T: Send>(search: impl Fn(usize, Recruit) -> T + Sync) -> T {
    let threads = if IN_GROUP.get() { 1 } else { threads() };
    if threads == 1 {
        return search(0, None);
    }
    let (group, answer) = (ThreadGroup::new(), Mutex::new(None));
    let finish = |found| {
        answer.lock().get_or_insert(found);
        group.dismiss();
    };
    platform::scope(|scope| {
        let (search, finish) = (&search, &finish);
        let recruit = || {
            IN_GROUP.set(true);
            (1..threads).for_each(|index| drop(group.spawn(scope, move || finish(search(index, None)))));
        };
        group.work(false, || finish(search(0, Some(&recruit))));
    });
    answer.into_inner().unwrap_or_else(|| {
        group.pass_on_failure();
        unreachable!("a group stops only for an answer or a failure")
    })
}

/// `f` of every item, in order, computed on all the threads that the budget allows.
pub fn parallel_map<T: Sync, U: Send>(items: &[T], f: impl Fn(&T) -> U + Sync) -> Vec<U> {
    let threads = if IN_GROUP.get() { 1 } else { threads().min(items.len()) };
    if threads <= 1 {
        return items.iter().map(f).collect();
    }
    let (group, next) = (ThreadGroup::new(), AtomicUsize::new(0));
    let results: Vec<Mutex<Option<U>>> = items.iter().map(|_| Mutex::new(None)).collect();
    let share = || {
        while let index = next.fetch_add(1, Relaxed)
            && let Some(item) = items.get(index)
        {
            *results[index].lock() = Some(f(item));
            spend(1);
        }
    };
    platform::scope(|scope| {
        let helpers: Vec<_> = (1..threads).filter_map(|_| group.spawn(scope, share)).collect();
        group.work(true, || {
            share();
            // Only this thread calls the watcher, so it keeps polling while it waits.
            while !helpers.iter().all(|helper| helper.is_finished()) {
                platform::nap();
                group.meter.check(0);
            }
        });
    });
    group.pass_on_failure();
    results.into_iter().filter_map(Mutex::into_inner).collect()
}
