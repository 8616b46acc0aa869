//! The sums whose winner is known. The table holds whole keys, so that two sums with the same hash are never
//! confused. When it is full it keeps the half that would cost most to find again.

use std::hash::{Hash, Hasher};

use smallvec::SmallVec;

use super::transposition::{TranspositionTable, hash};
use crate::normal::Theory;
use crate::normal::search::component::Component;
use crate::{Game, Part, Player, budget};

/// Components in the order of their hashes, beside a value. Left is to move.
#[derive(Clone)]
pub(in crate::normal) struct Sum<P> {
    pub components: SmallVec<[Component<P>; 3]>,
    pub rest: Game,
    pub hash: u64,
}

#[derive(Clone, PartialEq, Eq)]
struct Key<P> {
    parts: Parts<P>,
    rest: Game,
    hash: u32,
}

/// Nearly every sum has one component, and a slot has room for no more.
#[derive(Clone, PartialEq, Eq)]
#[expect(clippy::box_collection, reason = "a thin pointer keeps the slot small")]
enum Parts<P> {
    One(Part<P>),
    Several(Box<Vec<Part<P>>>),
}

impl<P> Hash for Key<P> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.hash.hash(state);
    }
}

impl<P: Theory> Key<P> {
    fn of(sum: &Sum<P>) -> Self {
        let part = |component: &Component<P>| Part::new(component.sign, component.position.clone());
        let parts = match &sum.components[..] {
            [only] => Parts::One(part(only)),
            several => Parts::Several(Box::new(several.iter().map(part).collect())),
        };
        Key { parts, rest: sum.rest, hash: sum.hash as u32 }
    }

    #[inline]
    fn is(&self, sum: &Sum<P>) -> bool {
        let same = |(part, component): (&Part<P>, &Component<P>)| {
            let (Part::Plus(position) | Part::Minus(position)) = part;
            *position == component.position
                && matches!(part, Part::Plus(_)) == (component.sign == Player::Left)
        };
        let parts = match &self.parts {
            Parts::One(only) => std::slice::from_ref(only),
            Parts::Several(several) => several,
        };
        (self.hash, self.rest) == (sum.hash as u32, sum.rest)
            && parts.len() == sum.components.len()
            && parts.iter().zip(&sum.components).all(same)
    }
}

/// The lowest bit of a sum's entry says whether Left wins, and the others the logarithm of the work that it took.
pub(in crate::normal) struct Solved<P>(TranspositionTable<Key<P>, u32>);

impl<P: Theory> Solved<P> {
    pub(in crate::normal) fn open() -> Self {
        // The values need room too, and a key may own several times the memory of its slot.
        let share = if std::mem::needs_drop::<P>() { 12 } else { 3 };
        Solved(TranspositionTable::open().within(budget::memory_limit() / share))
    }

    /// Lets the table grow until the memory limit stops the search.
    pub(in crate::normal) fn unbounded(self) -> Self {
        Solved(self.0.within(usize::MAX))
    }

    /// Starts fetching the memory that a later `get` will read.
    #[inline]
    pub(in crate::normal) fn prefetch(&mut self, sum: &Sum<P>) {
        self.0.prefetch(hash(&(sum.hash as u32)));
    }

    #[inline]
    pub(in crate::normal) fn get(&mut self, sum: &Sum<P>) -> Option<bool> {
        self.0.find(hash(&(sum.hash as u32)), |key| key.is(sum)).map(|entry| entry & 1 == 1)
    }

    pub(in crate::normal) fn insert(&mut self, sum: &Sum<P>, left_wins: bool, work: u64) {
        let key = Key::of(sum);
        self.0.record(hash(&key), &key, (work + 1).ilog2() << 1 | u32::from(left_wins));
    }
}
