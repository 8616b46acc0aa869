//! What is known of the positions met so far, in 31 bits each, shared by all threads.
//!
//! A key is written once and never moves, so reading takes no lock. A segment that fills up is
//! retired and copied into a larger one; a reader that still holds the old one only misses.

use std::cell::UnsafeCell;
use std::hash::{BuildHasher, Hash};
use std::marker::PhantomData;
use std::mem::MaybeUninit;
use std::sync::Arc;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use std::sync::atomic::{AtomicU32, AtomicUsize};

use parking_lot::Mutex;

use super::registry;
use crate::budget::{self, memory};

const SEGMENTS: usize = 8;
const FIRST_SLOTS: usize = 64;

const EMPTY: u32 = 0;
const WRITING: u32 = 1;
/// The key is there. The other bits are its facts, which are only ever added to.
const FILLED: u32 = 1 << 31;

struct Slot<K> {
    state: AtomicU32,
    key: UnsafeCell<MaybeUninit<K>>,
}

// SAFETY: only the thread that turned a slot from EMPTY to WRITING writes its key, and others read it
// only after acquiring a later state.
unsafe impl<K: Send + Sync> Sync for Slot<K> {}

impl<K> Slot<K> {
    #[inline]
    fn read(&self) -> (u32, Option<&K>) {
        let state = self.state.load(Acquire);
        // SAFETY: these states are released after the key is written, and the key never changes.
        (state, (state >= FILLED).then(|| unsafe { (*self.key.get()).assume_init_ref() }))
    }
}

impl<K> Drop for Slot<K> {
    fn drop(&mut self) {
        if *self.state.get_mut() >= FILLED {
            // SAFETY: as in `read`.
            unsafe { self.key.get_mut().assume_init_drop() }
        }
    }
}

/// Open addressing with linear probing.
struct Segment<K> {
    slots: Box<[Slot<K>]>,
    /// On a cache line of its own, since every insertion writes it.
    used: Padded,
}

#[repr(align(64))]
struct Padded(AtomicUsize);

impl<K: Eq + Hash + Clone> Segment<K> {
    fn new(len: usize) -> Self {
        let slots = Box::<[Slot<K>]>::new_zeroed_slice(len);
        memory::prefer_huge_pages(slots.as_ptr(), len);
        // SAFETY: a zeroed slot is an empty one.
        Segment { slots: unsafe { slots.assume_init() }, used: Padded(AtomicUsize::new(0)) }
    }

    #[inline]
    fn home(&self, hash: u64) -> usize {
        ((u128::from(hash) * self.slots.len() as u128) >> 64) as usize
    }

    /// The slot that holds `key`, or else the empty one where it belongs; and that slot's state.
    #[inline]
    fn probe(&self, hash: u64, key: &K) -> (&Slot<K>, u32) {
        let mut index = self.home(hash);
        loop {
            let slot = &self.slots[index];
            let (state, found) = slot.read();
            if state == EMPTY || found == Some(key) {
                return (slot, state);
            }
            index = if index + 1 == self.slots.len() { 0 } else { index + 1 };
        }
    }

    /// Adds the bits of `state` to those of `key`. It fails if the segment is too full to take a new key.
    fn write(&self, hash: u64, key: &K, state: u32) -> bool {
        loop {
            let (slot, found) = self.probe(hash, key);
            if found != EMPTY {
                if found | state != found {
                    slot.state.fetch_or(state, Release);
                }
                return true;
            }
            if self.used.0.fetch_add(1, Relaxed) >= self.slots.len() / 4 * 3 {
                return false;
            }
            let key = key.clone();
            if slot.state.compare_exchange(EMPTY, WRITING, Acquire, Relaxed).is_ok() {
                // SAFETY: this thread won the slot.
                unsafe { (*slot.key.get()).write(key) };
                slot.state.store(state, Release);
                return true;
            }
        }
    }

    fn grown(&self, len: usize) -> Self {
        let mut larger = Segment::<K>::new(len);
        let mut used = 0;
        for (state, key) in self.slots.iter().map(Slot::read) {
            let Some(key) = key else { continue };
            let mut index = larger.home(hash(key));
            while *larger.slots[index].state.get_mut() != EMPTY {
                index = if index + 1 == len { 0 } else { index + 1 };
            }
            larger.slots[index] = Slot { state: state.into(), key: MaybeUninit::new(key.clone()).into() };
            used += 1;
        }
        larger.used = Padded(used.into());
        larger
    }
}

#[inline]
pub(super) fn hash(key: &impl Hash) -> u64 {
    // One more multiplication spreads keys that differ in few bits, as boards do.
    let hash = foldhash::fast::FixedState::default().hash_one(key);
    (hash ^ hash >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(8)
}

struct Segments<K, Use>([Mutex<Arc<Segment<K>>>; SEGMENTS], PhantomData<fn() -> Use>);

/// One thread's hold on the table for positions of type `K`. Each `Use` has a table of its own.
pub(super) struct Table<K, Use> {
    shared: Arc<Segments<K, Use>>,
    views: [Option<Arc<Segment<K>>>; SEGMENTS],
}

impl<K: Eq + Hash + Clone + Send + Sync + 'static, Use: 'static> Table<K, Use> {
    pub(super) fn open() -> Self {
        let segment = |_| Mutex::new(Arc::new(Segment::new(FIRST_SLOTS)));
        let shared = registry::shared(|| Segments(std::array::from_fn(segment), PhantomData));
        Table { shared, views: [const { None }; SEGMENTS] }
    }

    #[inline]
    fn segment(&mut self, hash: u64) -> &Segment<K> {
        let index = hash as usize % SEGMENTS;
        self.views[index].get_or_insert_with(|| self.shared.0[index].lock().clone())
    }

    /// Starts fetching the memory that a later `get` will read.
    #[inline]
    pub(super) fn prefetch(&mut self, hash: u64) {
        let segment = self.segment(hash);
        memory::prefetch(segment.slots.as_ptr().wrapping_add(segment.home(hash)));
    }

    /// The facts of `key`, if it has ever been recorded.
    #[inline]
    pub(super) fn get(&mut self, hash: u64, key: &K) -> Option<u32> {
        self.segment(hash).probe(hash, key).1.checked_sub(FILLED)
    }

    /// Adds these bits, if any, to the facts of `key`.
    pub(super) fn record(&mut self, hash: u64, key: &K, facts: u32) {
        while !self.segment(hash).write(hash, key, FILLED | facts) {
            self.grow(hash as usize % SEGMENTS);
        }
    }

    #[cold]
    fn grow(&mut self, index: usize) {
        let Some(full) = self.views[index].take() else { return };
        let is_current = |current: &Arc<Segment<K>>| Arc::ptr_eq(current, &full);
        if is_current(&self.shared.0[index].lock()) {
            // A large table grows in smaller steps, to fit more under a memory limit.
            let len = full.slots.len();
            let len = if len < 1 << 16 {
                len * 4
            } else if len < 1 << 21 {
                len * 2
            } else {
                len / 2 * 3
            };
            budget::reserve(len, size_of::<Slot<K>>());
            let mut current = self.shared.0[index].lock();
            if is_current(&current) {
                *current = Arc::new(full.grown(len));
            }
        }
    }
}
