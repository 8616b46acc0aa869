//! The sums whose winner is known. The table is bounded, and holds whole keys, so that two sums with
//! the same hash are never confused.

use std::sync::Arc;

use hashbrown::HashTable;
use parking_lot::Mutex;
use smallvec::SmallVec;

use super::component::Component;
use super::{Theory, registry};
use crate::{Game, Part, budget};

const SHARDS: usize = 256;

/// Components in the order of their hashes, beside a value. Left is to move.
#[derive(Clone)]
pub(super) struct Sum<P> {
    pub components: SmallVec<[Component<P>; 3]>,
    pub rest: Game,
    pub hash: u64,
}

struct Entry<P> {
    parts: SmallVec<[Part<P>; 1]>,
    rest: Game,
    left_wins: bool,
    /// The logarithm of the work that it took.
    work: u8,
    hash: u32,
}

impl<P: Theory> Entry<P> {
    fn is(&self, sum: &Sum<P>) -> bool {
        let same = |(part, component): (&Part<P>, &Component<P>)| {
            let (Part::Plus(position) | Part::Minus(position)) = part;
            *position == component.position
                && matches!(part, Part::Plus(_)) == (component.sign == crate::Player::Left)
        };
        self.rest == sum.rest
            && self.parts.len() == sum.components.len()
            && self.parts.iter().zip(&sum.components).all(same)
    }
}

#[repr(align(64))]
struct Shard<P>(Mutex<HashTable<Entry<P>>>);

pub(super) struct Solved<P> {
    shards: Arc<Vec<Shard<P>>>,
    /// The most entries in a shard.
    most: usize,
}

fn spread(hash: u32) -> u64 {
    u64::from(hash) << 32 | u64::from(hash)
}

impl<P: Theory> Solved<P> {
    pub(super) fn open() -> Self {
        let shards =
            registry::shared(|| (0..SHARDS).map(|_| Shard(Mutex::new(HashTable::new()))).collect::<Vec<_>>());
        // Keys may own memory besides their entry, and the values need room too.
        Solved { shards, most: (budget::memory_limit() / 8 / SHARDS / size_of::<Entry<P>>()).max(64) }
    }

    /// The same table, left to grow until the memory limit stops the search.
    pub(super) fn unbounded(self) -> Self {
        Solved { most: usize::MAX, ..self }
    }

    fn shard(&self, sum: &Sum<P>) -> &Mutex<HashTable<Entry<P>>> {
        &self.shards[(sum.hash >> 40) as usize % SHARDS].0
    }

    #[inline]
    pub(super) fn get(&self, sum: &Sum<P>) -> Option<bool> {
        self.shard(sum)
            .lock()
            .find(spread(sum.hash as u32), |entry| entry.is(sum))
            .map(|entry| entry.left_wins)
    }

    pub(super) fn insert(&self, sum: &Sum<P>, left_wins: bool, work: u64) {
        let parts = sum
            .components
            .iter()
            .map(|component| Part::new(component.sign, component.position.clone()))
            .collect();
        let (work, hash) = ((work + 1).ilog2() as u8, sum.hash as u32);
        let mut shard = self.shard(sum).lock();
        if shard.len() >= self.most {
            // Keep the half that would cost most to find again.
            let mut works: Vec<u8> = shard.iter().map(|entry| entry.work).collect();
            let median = *works.select_nth_unstable(shard.len() / 2).1;
            shard.retain(|entry| entry.work > median);
        }
        shard.entry(spread(hash), |entry| entry.is(sum), |entry| spread(entry.hash)).or_insert(Entry {
            parts,
            rest: sum.rest,
            left_wins,
            work,
            hash,
        });
    }
}
