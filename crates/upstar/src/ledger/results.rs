//! The ledger's contents, within a fixed amount of memory.

use std::collections::BTreeMap;
use std::hash::BuildHasher;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use foldhash::HashMap;

use super::Spelling;
use crate::Game;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    /// A value; or for a yes or a no, \* or 0.
    pub answer: Game,
    /// The logarithm of the steps that it took.
    pub cost: u8,
}

impl Entry {
    pub(super) const MOST_COST: u8 = 47;

    pub(super) fn cost_of(steps: u64) -> u8 {
        (steps.max(1).ilog2() as u8).min(Entry::MOST_COST)
    }
}

pub(super) struct SavedResults {
    pub results: HashMap<Spelling, Entry>,
    /// The nim values of heaps, by their rule.
    pub heaps: BTreeMap<String, Vec<u16>>,
    /// Until it is full it takes everything: a result that was cheap beside a full table is dear to a new run.
    pub least_cost: u8,
    /// The bytes that the results of each cost take, and that all may.
    bytes: [usize; Entry::MOST_COST as usize + 1],
    room: usize,
}

/// A hash table may be less than half full.
fn bytes_for(key: &Spelling) -> usize {
    2 * size_of::<(Spelling, Entry)>() + key.spilled()
}

impl SavedResults {
    pub(super) fn new(room: usize) -> SavedResults {
        let (results, heaps) = Default::default();
        SavedResults { results, heaps, least_cost: 0, bytes: [0; _], room }
    }

    /// Its values and winners, and one for each heap.
    pub(super) fn count(&self) -> usize {
        self.results.len() + self.heaps.values().map(Vec::len).sum::<usize>()
    }

    pub(super) fn insert(&mut self, key: Spelling, entry: Entry) {
        let bytes = bytes_for(&key);
        // One huge position must not push out everything else.
        if entry.cost < self.least_cost || bytes > self.room / 16 || self.results.contains_key(&key) {
            return;
        }
        self.results.insert(key, entry);
        self.bytes[usize::from(entry.cost)] += bytes;
        if self.bytes.iter().sum::<usize>() > self.room {
            while self.bytes.iter().sum::<usize>() > self.room / 2 {
                self.bytes[usize::from(self.least_cost)] = 0;
                self.least_cost += 1;
            }
            self.results.retain(|_, entry| entry.cost >= self.least_cost);
        }
    }
}

/// A Bloom filter, with both of a key's bits in one word.
pub(super) struct Filter(Box<[AtomicU64]>);

impl Filter {
    /// Ten bits for each result of the fullest ledger.
    const WORDS: usize = 1 << 18;

    pub(super) fn new() -> Filter {
        Filter((0..Filter::WORDS).map(|_| AtomicU64::new(0)).collect())
    }

    fn place(&self, key: &Spelling) -> (&AtomicU64, u64) {
        let hash = foldhash::quality::FixedState::default().hash_one(key);
        (&self.0[(hash >> 12) as usize % Filter::WORDS], 1 << (hash % 64) | 1 << (hash / 64 % 64))
    }

    pub(super) fn insert(&self, key: &Spelling) {
        let (word, bits) = self.place(key);
        word.fetch_or(bits, Relaxed);
    }

    pub(super) fn may_have(&self, key: &Spelling) -> bool {
        let (word, bits) = self.place(key);
        word.load(Relaxed) & bits == bits
    }
}
