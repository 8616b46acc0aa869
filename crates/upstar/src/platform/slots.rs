//! The slots of the tables that threads share without a lock.
//!
//! They take their atomics from the module around them, so that a test can compile this file against
//! loom's and try the orders of the threads.

use std::mem::MaybeUninit;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use super::sync::{AtomicU32, AtomicU64, UnsafeCell, fence};

const EMPTY: u32 = 0;
const WRITING: u32 = 1;
/// The key is there. The other bits are its entry.
const FILLED: u32 = 1 << 31;

/// A key that is written once, with 31 bits of entry beside it. All zeros is an empty slot.
pub(crate) struct KeyedSlot<K> {
    state: AtomicU32,
    key: UnsafeCell<MaybeUninit<K>>,
}

// SAFETY: only the thread that turned a slot from EMPTY to WRITING writes its key, and others read it
// only after acquiring a later state.
unsafe impl<K: Send + Sync> Sync for KeyedSlot<K> {}

/// What a slot holds.
pub(crate) enum Contents<'a, K> {
    Empty,
    /// Some key that cannot be read yet.
    Writing,
    Filled(&'a K, u32),
}

impl<K> KeyedSlot<K> {
    pub(crate) fn new(entry: Option<(K, u32)>) -> Self {
        let (key, state) = entry
            .map_or((MaybeUninit::uninit(), EMPTY), |(key, entry)| (MaybeUninit::new(key), FILLED | entry));
        KeyedSlot { state: AtomicU32::new(state), key: UnsafeCell::new(key) }
    }

    #[inline]
    pub(crate) fn read(&self) -> Contents<'_, K> {
        match self.state.load(Acquire) {
            EMPTY => Contents::Empty,
            WRITING => Contents::Writing,
            state => {
                // SAFETY: these states are released after the key is written, and the key never changes.
                let key = self.key.with(|key| unsafe { (*key).assume_init_ref() });
                Contents::Filled(key, state ^ FILLED)
            }
        }
    }

    /// Puts a key in, unless another thread was first.
    #[inline]
    pub(crate) fn fill(&self, key: K, entry: u32) -> bool {
        let is_won = self.state.compare_exchange(EMPTY, WRITING, Acquire, Relaxed).is_ok();
        if is_won {
            // SAFETY: this thread won the slot.
            self.key.with_mut(|place| unsafe { _ = (*place).write(key) });
            self.state.store(FILLED | entry, Release);
        }
        is_won
    }

    /// Changes the entry of a filled slot.
    #[inline]
    pub(crate) fn update(&self, change: impl Fn(u32) -> u32) {
        _ = self.state.fetch_update(Release, Relaxed, |state| {
            Some(FILLED | change(state.checked_sub(FILLED)?)).filter(|&changed| changed != state)
        });
    }

    /// Gives a filled slot its entry, unless it has one: two are never mixed.
    #[inline]
    pub(crate) fn settle(&self, entry: u32) {
        _ = self.state.compare_exchange(FILLED, FILLED | entry, Release, Relaxed);
    }
}

impl<K> Drop for KeyedSlot<K> {
    fn drop(&mut self) {
        if std::mem::needs_drop::<K>() && self.state.load(Acquire) >= FILLED {
            // SAFETY: as in `read`, and nobody else has the slot any more.
            self.key.with_mut(|key| unsafe { (*key).assume_init_drop() });
        }
    }
}

/// A key and a result, which a later pair may replace. It is a sequence lock: `version` is odd while a
/// write is under way.
#[derive(Default)]
#[repr(align(16))]
pub(crate) struct PairSlot {
    key: AtomicU64,
    result: AtomicU32,
    version: AtomicU32,
}

impl PairSlot {
    /// A key with the result that was stored with it, unless a write got in the way.
    #[inline]
    pub(crate) fn read(&self) -> Option<(u64, u32)> {
        let version = self.version.load(Acquire);
        let pair = (self.key.load(Relaxed), self.result.load(Relaxed));
        fence(Acquire);
        (version & 1 == 0 && self.version.load(Relaxed) == version).then_some(pair)
    }

    /// It is skipped if another write is under way.
    #[inline]
    pub(crate) fn write(&self, key: u64, result: u32) {
        let even = self.version.load(Relaxed) & !1;
        if self.version.compare_exchange(even, even | 1, Acquire, Relaxed).is_ok() {
            fence(Release);
            self.key.store(key, Relaxed);
            self.result.store(result, Relaxed);
            self.version.store(even.wrapping_add(2), Release);
        }
    }
}
