//! Bounded tables of results for pairs of games, shared by all threads without a lock.
//!
//! A table starts small and is replaced by a larger one as it fills. Each thread keeps its own
//! reference to the table, and picks up the new one the next time that it reports its insertions.

use std::cell::{Cell, RefCell};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::thread::LocalKey;

use parking_lot::Mutex;

use super::Game;
use crate::budget::{self, cache::Shedder};
use crate::platform::{memory, processor, slots::PairSlot};

/// Two handles, or two other numbers of 31 bits, not both zero.
pub(super) type Pair = (u32, u32);

/// One entry. A newer pair simply takes the place of an older one.
pub(super) trait Slot: Default + Send + Sync + 'static {
    type Value: Copy;
    fn load(&self) -> Option<(Pair, Self::Value)>;
    fn store(&self, pair: Pair, value: Self::Value);
}

#[derive(Default)]
pub(super) struct BoolSlot(AtomicU64);

impl Slot for BoolSlot {
    type Value = bool;

    #[inline]
    fn load(&self) -> Option<(Pair, bool)> {
        let word = self.0.load(Relaxed);
        Some((((word >> 32) as u32, word as u32 >> 1), word & 1 == 1))
    }

    #[inline]
    fn store(&self, (a, b): Pair, value: bool) {
        self.0.store(u64::from(a) << 32 | u64::from(b) << 1 | u64::from(value), Relaxed);
    }
}

impl Slot for PairSlot {
    type Value = Game;

    #[inline]
    fn load(&self) -> Option<(Pair, Game)> {
        self.read().map(|(pair, game)| (((pair >> 32) as u32, pair as u32), Game(game)))
    }

    #[inline]
    fn store(&self, (a, b): Pair, game: Game) {
        self.write(u64::from(a) << 32 | u64::from(b), game.0);
    }
}

const FIRST_SIZE: usize = 1 << 10;
/// Insertions between a thread's reports.
const BATCH: usize = 512;

struct Shared<S> {
    table: Option<Arc<[S]>>,
    inserted: usize,
}

/// One thread's hold on a cache.
struct View<S> {
    table: RefCell<Option<Arc<[S]>>>,
    until_report: Cell<usize>,
}

pub(super) struct Cache<S: 'static> {
    shared: Mutex<Shared<S>>,
    /// The most entries; a larger table would only trade recomputing for cache misses.
    most: usize,
}

#[inline]
fn slot<S>(table: &[S], (a, b): Pair) -> &S {
    let hash = (u64::from(a) << 32 | u64::from(b)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    &table[((u128::from(hash) * table.len() as u128) >> 64) as usize]
}

impl<S: Slot> Cache<S> {
    #[inline]
    fn get(view: &'static LocalKey<View<S>>, pair: Pair) -> Option<S::Value> {
        let entry = view.with(|view| slot(view.table.borrow().as_ref()?, pair).load());
        entry.filter(|entry| entry.0 == pair).map(|entry| entry.1)
    }

    #[inline]
    fn insert(&self, view: &'static LocalKey<View<S>>, pair: Pair, value: S::Value) {
        view.with(|view| {
            match view.until_report.get().checked_sub(1) {
                Some(left) => view.until_report.set(left),
                None => self.report(view),
            }
            view.table.borrow().as_ref().inspect(|table| slot(table, pair).store(pair, value));
        });
    }

    #[cold]
    fn report(&self, view: &View<S>) {
        static SHEDDER: Shedder = Shedder::new(shed);
        SHEDDER.enlist();
        view.until_report.set(BATCH);
        let Some(mut shared) = self.shared.try_lock() else { return };
        shared.inserted += BATCH;
        let size = shared.table.as_ref().map_or(0, |table| table.len());
        let larger = (size * 4).max(FIRST_SIZE);
        let affordable = || larger <= 1 << 14 || larger * size_of::<S>() <= budget::memory_limit() / 12;
        if shared.inserted > size / 2 && larger <= self.most && affordable() {
            let mut table = Arc::<[S]>::new_uninit_slice(larger);
            memory::prefer_huge_pages(table.as_ptr(), larger);
            Arc::get_mut(&mut table).into_iter().flatten().for_each(|slot| _ = slot.write(S::default()));
            // SAFETY: the table is new and so not shared, and every slot was just written.
            let table = unsafe { table.assume_init() };
            for (pair, value) in shared.table.iter().flat_map(|old| old.iter()).filter_map(S::load) {
                slot(&table, pair).store(pair, value);
            }
            shared.table = Some(table);
        }
        view.table.replace(shared.table.clone());
    }
}

macro_rules! caches {
    ($($(#[$doc:meta])* $name:ident: $slot:ty, at most $most:expr;)*) => {
        $($(#[$doc])* pub(super) mod $name {
            use super::*;

            static CACHE: Cache<$slot> = Cache { shared: Mutex::new(Shared { table: None, inserted: 0 }), most: $most };
            thread_local! {
                static VIEW: View<$slot> = const { View { table: RefCell::new(None), until_report: Cell::new(0) } };
            }

            /// The cached result for `pair`, or else `compute`'s, one level deeper.
            #[inline]
            pub fn recall(pair: Pair, compute: impl FnOnce() -> <$slot as Slot>::Value) -> <$slot as Slot>::Value {
                Cache::get(&VIEW, pair).unwrap_or_else(|| {
                    let value = budget::descend(compute);
                    CACHE.insert(&VIEW, pair, value);
                    value
                })
            }

            /// Starts fetching the memory that a later `recall` will read.
            #[inline]
            #[allow(dead_code, reason = "only some caches are asked about several pairs at once")]
            pub fn prefetch(pair: Pair) {
                VIEW.with(|view| view.table.borrow().as_ref().map(|table| processor::prefetch(slot(table, pair))));
            }

            pub(super) fn shed() {
                *CACHE.shared.lock() = Shared { table: None, inserted: 0 };
                VIEW.with(|view| (view.table.take(), view.until_report.take()));
            }
        })*

        fn shed() {
            $($name::shed();)*
        }
    };
}

caches! {
    /// Whether one game is at most another.
    comparisons: BoolSlot, at most 1 << 26;
    /// The sum of two games.
    sums: PairSlot, at most 1 << 26;
    /// The simplest number between two sections, by their keys.
    numbers: PairSlot, at most 1 << 14;
}
