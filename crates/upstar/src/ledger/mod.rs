//! What a checkpoint holds: the results that took most work, under names that mean the same in every run.
//!
//! While the ledger is open, a search asks it before starting on a position, and tells it the result. It has a
//! fixed share of the memory. When that is full it keeps the costlier half, and from then on takes nothing cheaper.

mod format;
mod results;
mod spelling;

use std::cell::Cell;
use std::io::{self, BufRead, Write};
use std::sync::OnceLock;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};

use parking_lot::Mutex;
use results::{Entry, Filter, SavedResults};
pub(crate) use spelling::Claim;
pub use spelling::Spelling;

use crate::{Game, budget};

/// The ledger takes at most this part of the memory limit, and at most what is saved in about a second.
const SHARE: usize = 8;
const MOST_BYTES: usize = 256 << 20;

static SAVED: Mutex<Option<SavedResults>> = Mutex::new(None);
// These spare nearly every position the lock.
static IS_OPEN: AtomicBool = AtomicBool::new(false);
static LEAST_COST: AtomicU8 = AtomicU8::new(0);
/// The results of earlier runs. Those of this one are in the searches' own tables.
static LOADED: OnceLock<Filter> = OnceLock::new();

static CHANGES: AtomicU64 = AtomicU64::new(0);

thread_local! {
    /// The steps that recalled results once took, so that what rests on them counts as costly too.
    static SPARED: Cell<u64> = const { Cell::new(0) };
}

/// The process's one ledger, which is open until this is dropped.
pub struct Ledger {
    steps_before: u64,
}

/// How much a ledger holds.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Holdings {
    /// Values and winners, and one for each heap.
    pub results: usize,
    /// A count that grows whenever there is more to save.
    pub changes: u64,
    /// The steps that all threads have taken since it was opened.
    pub steps: u64,
}

impl Ledger {
    /// Opens it with what [`write`](Self::write) wrote, or empty. That is trusted to be true, but its shape is checked.
    ///
    /// # Panics
    /// If it is open already.
    pub fn open(saved: Option<&mut dyn BufRead>) -> io::Result<Ledger> {
        let mut held = empty();
        if let Some(saved) = saved {
            format::read(saved, &mut held)?;
            held.results.keys().for_each(|key| LOADED.get_or_init(Filter::new).insert(key));
        }
        assert!(!IS_OPEN.swap(true, Relaxed), "only one ledger is open at a time");
        LEAST_COST.store(held.least_cost, Relaxed);
        *SAVED.lock() = Some(held);
        Ok(Ledger { steps_before: budget::steps_of_process() })
    }

    /// Writes all that it holds. Searches may be running, but not on this thread.
    pub fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        format::write(SAVED.lock().as_ref().expect("it is open"), out)
    }

    /// Reads what [`open`](Self::open) would and writes it out again, without letting any search see it. It gives the
    /// number of results.
    pub fn copy(saved: &mut dyn BufRead, out: &mut dyn Write) -> io::Result<usize> {
        let mut held = empty();
        format::read(saved, &mut held)?;
        format::write(&held, out).map(|()| held.count())
    }

    /// How much it holds.
    pub fn holdings(&self) -> Holdings {
        Holdings {
            results: with_saved(|held| held.count()).unwrap_or(0),
            changes: CHANGES.load(Relaxed),
            steps: budget::steps_of_process().wrapping_sub(self.steps_before),
        }
    }
}

impl Drop for Ledger {
    fn drop(&mut self) {
        *SAVED.lock() = None;
        IS_OPEN.store(false, Relaxed);
    }
}

fn empty() -> SavedResults {
    SavedResults::new((budget::memory_limit() / SHARE).min(MOST_BYTES))
}

/// `job` must not poll the budget.
fn with_saved<T>(job: impl FnOnce(&mut SavedResults) -> T) -> Option<T> {
    SAVED.lock().as_mut().map(job)
}

/// Whether results are being kept.
#[inline]
pub(crate) fn is_open() -> bool {
    IS_OPEN.load(Relaxed)
}

/// The answer that an earlier run found, or else that of `search`. `question` is spelled only if need be, and
/// `to_answer` gives nothing for a search that was cut short.
#[inline(always)]
pub(crate) fn recall<T>(
    question: impl Fn() -> Option<Spelling>,
    from_answer: impl FnOnce(Game) -> T,
    to_answer: impl FnOnce(&T) -> Option<Game>,
    search: impl FnOnce() -> T,
) -> T {
    let mut started = None;
    if is_open() {
        if let Some(answer) = look_up(&question) {
            return from_answer(answer);
        }
        started = Some(work());
    }
    let found = search();
    if let Some(started) = started
        && let Some(answer) = to_answer(&found)
    {
        enter(&question, answer, started);
    }
    found
}

#[inline(never)]
fn work() -> u64 {
    budget::steps_of_thread().wrapping_add(SPARED.get())
}

#[cold]
fn look_up(question: &dyn Fn() -> Option<Spelling>) -> Option<Game> {
    let loaded = LOADED.get()?;
    let key = question().filter(|key| loaded.may_have(key))?;
    let Entry { answer, cost } = with_saved(|held| held.results.get(&key).copied())??;
    SPARED.set(SPARED.get().wrapping_add(1 << cost));
    Some(answer)
}

#[cold]
fn enter(question: &dyn Fn() -> Option<Spelling>, answer: Game, started: u64) {
    let cost = Entry::cost_of(work().wrapping_sub(started));
    if cost >= LEAST_COST.load(Relaxed)
        && let Some(key) = question()
    {
        with_saved(|held| {
            held.insert(key, Entry { answer, cost });
            LEAST_COST.store(held.least_cost, Relaxed);
            CHANGES.fetch_add(1, Relaxed);
        });
    }
}

/// The nim values of one game's heaps, as far as the ledger has them. With the ledger closed it does nothing.
pub(crate) struct HeapLog {
    rule: Option<String>,
    /// How many heaps the ledger has.
    entered: usize,
    /// The work done when it last got more.
    when: u64,
    /// Some of its values, and the heap of the first.
    window: (usize, Vec<u16>),
}

impl HeapLog {
    /// Values pass in batches of this many heaps or steps, which keeps the lock out of the search's way.
    const BATCH: usize = 1 << 12;

    pub(crate) fn of(rule: &impl ToString) -> HeapLog {
        let rule = IS_OPEN.load(Relaxed).then(|| rule.to_string());
        let entered = rule.as_ref().and_then(|rule| with_saved(|held| Some(held.heaps.get(rule)?.len()))?);
        HeapLog { rule, entered: entered.unwrap_or(0), when: 0, window: (0, Vec::new()) }
    }

    #[inline]
    pub(crate) fn get(&mut self, heap: usize) -> Option<u16> {
        if heap >= self.entered {
            return None;
        }
        if heap.wrapping_sub(self.window.0) >= self.window.1.len() {
            budget::spend(Self::BATCH / 256);
            let (rule, end) = (self.rule.as_ref()?, self.entered.min(heap + Self::BATCH));
            self.window = (heap, with_saved(|held| Some(held.heaps.get(rule)?.get(heap..end)?.to_vec()))??);
        }
        Some(self.window.1[heap - self.window.0])
    }

    /// Takes the values from heap 0, all of them proved, if enough has been done since the last time.
    #[inline]
    pub(crate) fn offer(&mut self, values: &[u16]) {
        if self.rule.is_some() && work().wrapping_sub(self.when) >= Self::BATCH as u64 {
            self.enter(values);
        }
    }

    /// Takes the values from heap 0, all of them proved, however little has been done since the last time.
    pub(crate) fn enter(&mut self, values: &[u16]) {
        let Some(rule) = self.rule.as_ref().filter(|_| values.len() > self.entered) else { return };
        budget::reserve(values.len() - self.entered, size_of::<u16>());
        with_saved(|held| {
            let known = held.heaps.entry(rule.clone()).or_default();
            known.extend_from_slice(values.get(known.len()..).unwrap_or_default());
            CHANGES.fetch_add(1, Relaxed);
        });
        (self.entered, self.when) = (values.len(), work());
    }
}
