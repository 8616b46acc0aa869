//! One budget for time, memory and interruption.
//!
//! The engine calls [`poll`] on its cache misses. A spent budget unwinds the stack to the
//! [`Budget::run`] that set it, so arithmetic needs no `Result`. Tables record a result only once it
//! is complete, and nothing polls while it holds a lock, so unwinding leaves them sound.

pub(crate) mod cache;
mod memory;
mod stats;
mod threads;

use std::any::Any;
use std::cell::{Cell, RefCell};
use std::fmt;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use memory::{Allowance, Size};
pub use stats::Stats;
pub use threads::parallel_map;
pub(crate) use threads::{Recruit, in_thread_group, with_helpers};

use crate::platform::{self, ThreadId};

/// The most bits that a numerator or a denominator may have. A product or a quotient cannot be
/// interrupted, so more would let one step overrun a time limit.
pub const MAX_BITS: usize = 1 << 21;

/// Steps between looks at the clock.
const STRIDE: usize = 512;
/// Time between looks at the memory and calls of the watcher.
const INSPECTION: Duration = Duration::from_millis(8);

/// Why a computation was stopped.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Limit {
    /// The time allowed ran out.
    #[error("the time limit of {} s was reached", .0.as_secs_f64())]
    Time(Duration),
    /// The process would have needed more than this many bytes.
    #[error("the memory limit of {} was reached", Size(*.0))]
    Memory(usize),
    /// Something grew past what the engine can represent; the text says what. A method such as
    /// [`Form::value`](crate::Form::value) also stops with this when its game has no answer, as its documentation says.
    #[error("a size limit was reached: {0}")]
    Size(String),
    /// The watcher asked to stop.
    #[error("interrupted")]
    Interrupted,
}

/// A computation that was stopped, and what it had proved by then.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{limit}{}", .proved.as_ref().map(|proved| format!("; {proved}")).unwrap_or_default())]
#[non_exhaustive]
pub struct Stopped {
    /// The limit that it reached.
    pub limit: Limit,
    /// Bounds on the answer, in words, if the search had any.
    pub proved: Option<String>,
}

/// How far a computation has come.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub struct Progress {
    /// Time since it started.
    pub elapsed: Duration,
    /// Positions, sums and comparisons worked out.
    pub steps: u64,
    /// Bytes that the process holds.
    pub memory: usize,
}

type Watcher = Arc<dyn Fn(Progress) -> bool + Send + Sync>;

/// Limits on a computation.
///
/// ```
/// use std::time::Duration;
/// use upstar::{Budget, Limit, Position, rules::Domineering};
///
/// let board = Domineering::new(9, 9)?;
/// let budget = Budget::new().timeout(Duration::from_millis(50));
/// let stopped = budget.run(|| board.value()).unwrap_err();
/// assert!(matches!(stopped.limit, Limit::Time(_)));
/// # Ok::<(), upstar::Error>(())
/// ```
///
/// Stopping unwinds the stack, so it needs `panic = "unwind"`, Rust's default. Outside any budget
/// there is nobody to hand the error to, so a computation that is too large for the machine panics.
#[derive(Clone, Default)]
#[must_use]
pub struct Budget {
    timeout: Option<Duration>,
    memory: Option<usize>,
    threads: Option<usize>,
    watcher: Option<Watcher>,
    is_plain: bool,
    /// The steps after which a method gives way to another.
    steps: Option<u64>,
}

impl Budget {
    /// No time limit, all cores, and two thirds of the machine's memory.
    pub fn new() -> Budget {
        Budget::default()
    }

    /// Stops each run after this long.
    pub fn timeout(self, timeout: Duration) -> Budget {
        Budget { timeout: Some(timeout), ..self }
    }

    /// Stops a run when the whole process holds more than this many bytes.
    pub fn memory(self, bytes: usize) -> Budget {
        Budget { memory: Some(bytes), ..self }
    }

    /// Searches on at most this many threads. Results never depend on it.
    pub fn threads(self, threads: usize) -> Budget {
        Budget { threads: Some(threads.max(1)), ..self }
    }

    /// Calls `keep_going` about a hundred times a second, on the thread that called [`run`](Self::run).
    /// Returning `false` stops the run with [`Limit::Interrupted`].
    pub fn watch(self, keep_going: impl Fn(Progress) -> bool + Send + Sync + 'static) -> Budget {
        Budget { watcher: Some(Arc::new(keep_going)), ..self }
    }

    /// Finds values and winners by moves and exact splitting alone, with none of a ruleset's theory. That is far slower,
    /// and serves as a cross-check.
    pub fn plain(self, is_plain: bool) -> Budget {
        WAS_EVER_PLAIN.fetch_or(is_plain, Relaxed);
        Budget { is_plain, ..self }
    }

    /// Runs `job` within these limits, and within those of any budget that is already running.
    pub fn run<T>(&self, job: impl FnOnce() -> T) -> Result<T, Stopped> {
        Meter::start(self).run(job)
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Budget { timeout, memory, threads, .. } = self;
        f.debug_struct("Budget")
            .field("timeout", timeout)
            .field("memory", memory)
            .field("threads", threads)
            .finish()
    }
}

/// A budget being spent.
struct Meter {
    budget: Budget,
    outer: Option<Arc<Meter>>,
    /// How many meters enclose this one.
    depth: usize,
    allowance: Arc<Allowance>,
    started: Duration,
    owner: ThreadId,
    steps: AtomicU64,
    /// Tells every thread under this meter to give up.
    cancelled: AtomicBool,
}

/// What unwinds the stack.
struct Halt {
    stopped: Stopped,
    /// The depth of the meter that is spent; none for whichever caller's budget is nearest.
    depth: Option<usize>,
}

static ALL_SETTLED: AtomicU64 = AtomicU64::new(0);
/// It spares most programs a look at their budget for every value.
static WAS_EVER_PLAIN: AtomicBool = AtomicBool::new(false);

thread_local! {
    static COUNTDOWN: Cell<usize> = const { Cell::new(STRIDE) };
    static SETTLED: Cell<u64> = const { Cell::new(0) };
    static INSPECTED: Cell<Option<Duration>> = const { Cell::new(None) };
    static METER: RefCell<Option<Arc<Meter>>> = const { RefCell::new(None) };
}

impl Meter {
    fn current() -> Option<Arc<Meter>> {
        METER.with_borrow(Clone::clone)
    }

    fn start(budget: &Budget) -> Arc<Meter> {
        let outer = Meter::current();
        let inherited = outer.as_ref().map(|outer| &outer.allowance);
        Arc::new(Meter {
            budget: budget.clone(),
            depth: outer.as_ref().map_or(0, |outer| outer.depth + 1),
            allowance: Allowance::within(inherited, budget.memory),
            outer,
            started: platform::now(),
            owner: platform::this_thread(),
            steps: AtomicU64::new(0),
            cancelled: AtomicBool::new(false),
        })
    }

    /// This meter and those around it, innermost first.
    fn chain(&self) -> impl Iterator<Item = &Meter> {
        std::iter::successors(Some(self), |meter| meter.outer.as_deref())
    }

    /// Runs `job` under this meter, handing back whatever unwinds from it.
    fn enter<T>(self: &Arc<Self>, job: impl FnOnce() -> T) -> Result<T, Box<dyn Any + Send>> {
        let previous = METER.replace(Some(self.clone()));
        let result = panic::catch_unwind(AssertUnwindSafe(job));
        METER.set(previous);
        result
    }

    fn run<T>(self: &Arc<Self>, job: impl FnOnce() -> T) -> Result<T, Stopped> {
        self.enter(job).map_err(|payload| match payload.downcast::<Halt>() {
            Ok(halt) if halt.depth.is_none_or(|depth| depth == self.depth) => {
                if matches!(halt.stopped.limit, Limit::Memory(_)) {
                    self.allowance.recover();
                }
                halt.stopped
            }
            Ok(halt) => raise(*halt),
            Err(other) => panic::resume_unwind(other),
        })
    }

    fn halt(&self, limit: Limit) -> ! {
        raise(Halt { stopped: Stopped { limit, proved: None }, depth: Some(self.depth) })
    }

    fn check(&self, steps: usize) {
        let now = platform::now();
        for meter in self.chain() {
            let taken = meter.steps.fetch_add(steps as u64, Relaxed);
            if meter.cancelled.load(Relaxed) || meter.budget.steps.is_some_and(|most| taken >= most) {
                meter.halt(Limit::Interrupted);
            }
            if let Some(timeout) = meter.budget.timeout.filter(|&timeout| now - meter.started >= timeout) {
                meter.halt(Limit::Time(timeout));
            }
        }
        match INSPECTED.get() {
            Some(then) if now - then < INSPECTION => {}
            Some(_) => {
                INSPECTED.set(Some(now));
                self.inspect(now);
            }
            None => INSPECTED.set(Some(now)),
        }
    }

    fn inspect(&self, now: Duration) {
        let memory = self.allowance.admit(0).unwrap_or_else(|limit| exceed(limit));
        stats::notice(memory);
        for meter in self.chain().filter(|meter| meter.owner == platform::this_thread()) {
            let progress =
                Progress { elapsed: now - meter.started, steps: meter.steps.load(Relaxed), memory };
            if meter.budget.watcher.as_ref().is_some_and(|keep_going| !keep_going(progress)) {
                meter.halt(Limit::Interrupted);
            }
        }
    }
}

fn raise(halt: Halt) -> ! {
    if halt.depth.is_none() && Meter::current().is_none() {
        panic!("{}", halt.stopped);
    }
    if cfg!(all(target_family = "wasm", panic = "abort")) {
        // Nothing can catch it, so the panic hook is told why the instance ends.
        panic::panic_any(halt.stopped);
    }
    // Unlike `panic!`, this prints nothing.
    panic::resume_unwind(Box::new(halt))
}

/// Whether a computation can be stopped and the program go on.
pub(crate) const CAN_BE_CUT_SHORT: bool = cfg!(panic = "unwind");

/// What `job` gives, unless it takes more than about so many steps. This needs [`CAN_BE_CUT_SHORT`].
pub(crate) fn within_steps<T>(steps: u64, job: impl FnOnce() -> T) -> Option<T> {
    let meter = Meter::start(&Budget { steps: Some(steps), ..Budget::new() });
    match meter.enter(job).map_err(|payload| payload.downcast::<Halt>()) {
        Ok(result) => Some(result),
        Err(Ok(halt)) if halt.depth == Some(meter.depth) => None,
        Err(Ok(halt)) => raise(*halt),
        Err(Err(other)) => panic::resume_unwind(other),
    }
}

/// Stops the running computation.
pub fn exceed(limit: Limit) -> ! {
    raise(Halt { stopped: Stopped { limit, proved: None }, depth: None })
}

/// Stops a method that returns no `Result`, when it is asked a question that has no answer for its game. That is the
/// caller's mistake: each such method documents a check that returns the refusal as an error.
#[cold]
pub(crate) fn unanswerable(why: impl std::fmt::Display) -> ! {
    exceed(Limit::Size(why.to_string()))
}

/// Counts one step, and stops the computation if its budget is spent.
#[inline]
pub fn poll() {
    spend(1);
}

/// Counts work worth this many steps.
#[inline]
pub fn spend(steps: usize) {
    match COUNTDOWN.get().checked_sub(steps) {
        Some(left) => COUNTDOWN.set(left),
        None => settle(steps),
    }
}

/// Stops the computation if its budget is spent, for a thread that waits and so takes no steps.
pub(crate) fn look() {
    settle(0);
}

#[cold]
fn settle(steps: usize) {
    let steps = steps.saturating_add(STRIDE - COUNTDOWN.replace(STRIDE));
    SETTLED.set(SETTLED.get().wrapping_add(steps as u64));
    ALL_SETTLED.fetch_add(steps as u64, Relaxed);
    if let Some(meter) = Meter::current() {
        meter.check(steps);
    }
}

/// The steps that this thread has ever taken.
pub fn steps_of_thread() -> u64 {
    SETTLED.get().wrapping_add((STRIDE - COUNTDOWN.get()) as u64)
}

/// The steps that all threads have taken, but for the last few of each other thread.
pub(crate) fn steps_of_process() -> u64 {
    ALL_SETTLED.load(Relaxed).wrapping_add((STRIDE - COUNTDOWN.get()) as u64)
}

/// Stops the computation unless `count` more items of `size` bytes fit in its memory.
pub fn reserve(count: usize, size: usize) {
    let bytes = count.saturating_mul(size);
    if bytes >= 1 << 20 {
        let allowance =
            Meter::current().map_or_else(|| Allowance::within(None, None), |m| m.allowance.clone());
        allowance.admit(bytes).unwrap_or_else(|limit| exceed(limit));
    }
}

/// Stops the computation if a number would need this many bits.
#[inline]
pub fn check_bits(bits: usize) {
    if bits > MAX_BITS {
        exceed(Limit::Size(format!("a number needs more than {MAX_BITS} bits")));
    }
    spend(bits / 256);
}

/// One level of a recursion: counts a step, and grows the stack when it is nearly full.
#[inline]
pub fn descend<T>(level: impl FnOnce() -> T) -> T {
    poll();
    with_stack(level)
}

/// One level of a recursion that must not be stopped, such as a destructor.
#[inline]
pub fn with_stack<T>(level: impl FnOnce() -> T) -> T {
    stacker::maybe_grow(96 << 10, 4 << 20, level)
}

/// Runs `job`; if a limit stops it, the error also says what `proved` returns.
pub fn reporting<T>(job: impl FnOnce() -> T, proved: impl FnOnce() -> Option<String>) -> T {
    panic::catch_unwind(AssertUnwindSafe(job)).unwrap_or_else(|mut payload| {
        if let Some(halt) = payload.downcast_mut::<Halt>() {
            let meter = METER.take();
            halt.stopped.proved = proved();
            METER.set(meter);
        }
        panic::resume_unwind(payload)
    })
}

/// The bytes that the running computation may hold.
pub(crate) fn memory_limit() -> usize {
    Meter::current().map_or_else(memory::default_limit, |meter| meter.allowance.limit())
}

/// Whether the running computation may use no shortcut.
#[inline]
pub(crate) fn is_plain() -> bool {
    let is_asked = |meter: Arc<Meter>| meter.chain().any(|meter| meter.budget.is_plain);
    WAS_EVER_PLAIN.load(Relaxed) && Meter::current().is_some_and(is_asked)
}

/// The threads that the running computation may use.
pub(crate) fn threads() -> usize {
    let asked = |meter: Arc<Meter>| meter.chain().filter_map(|meter| meter.budget.threads).min();
    platform::threads(Meter::current().and_then(asked))
}
