//! Sums of components as the nodes of a search, and the table of those whose winner is known.
//!
//! The table holds whole keys, so that two sums with the same hash are never confused. When it is full it keeps the half
//! that would cost most to find again.

use std::hash::{Hash, Hasher};
use std::ops::Neg;

use smallvec::SmallVec;

use super::table::{TranspositionTable, Verdict, hash, mix};
use crate::{Part, Player, budget};

/// What a table can hold.
pub(crate) trait Keyed: Clone + Eq + Hash + Send + Sync + 'static {}

impl<T: Clone + Eq + Hash + Send + Sync + 'static> Keyed for T {}

/// A part of a sum, ready to be looked up.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Component<P> {
    pub hash: u64,
    /// Right if it is the position's negative.
    pub sign: Player,
    pub position: P,
}

impl<P: Hash> Component<P> {
    #[inline]
    pub(crate) fn new(part: Part<P>) -> Self {
        let (sign, position) = part.into_signed();
        Component { hash: hash(&position), position, sign }
    }
}

impl<P> Neg for Component<P> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Component { sign: self.sign.opponent(), ..self }
    }
}

/// A component in play. Its key is turned so that symmetric ones are equal, but its moves are made where it lies, so
/// that a move which was good once is recognised again.
#[derive(Clone)]
pub(crate) struct Term<P> {
    pub key: Component<P>,
    /// The same game as it lies on the board, with its sign, unless that is the key.
    lying: Option<(Player, P)>,
}

impl<P: Hash> Term<P> {
    /// A part of a position that has this sign.
    #[inline]
    pub(crate) fn new(sign: Player, key: Part<P>, lying: Option<P>) -> Self {
        Term { key: Component::new(sign.view(key)), lying: lying.map(|position| (sign, position)) }
    }

    /// The position whose moves are made, and the player of it whom Left plays in the sum.
    #[inline]
    pub(crate) fn played(&self) -> (Player, &P) {
        self.lying.as_ref().map_or((self.key.sign, &self.key.position), |(sign, position)| (*sign, position))
    }
}

impl<P> From<Component<P>> for Term<P> {
    #[inline]
    fn from(key: Component<P>) -> Self {
        Term { key, lying: None }
    }
}

impl<P> Neg for Term<P> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Term { key: -self.key, lying: self.lying.map(|(sign, position)| (sign.opponent(), position)) }
    }
}

/// Terms in the order of their hashes, beside all that is small, which each engine sums up in its own way.
pub(crate) struct Sum<P, R> {
    pub terms: SmallVec<[Term<P>; 2]>,
    pub rest: R,
    pub hash: u64,
    /// Thirty bits of hash, and the signs of the first two terms.
    tag: u32,
}

impl<P, R: Hash> Sum<P, R> {
    #[inline]
    pub(crate) fn new(mut terms: SmallVec<[Term<P>; 2]>, rest: R) -> Self {
        // A move leaves all but one or two in order.
        let rank = |term: &Term<P>| (term.key.hash, term.key.sign);
        for next in 1..terms.len() {
            let mut place = next;
            while place > 0 && rank(&terms[place - 1]) > rank(&terms[place]) {
                terms.swap(place - 1, place);
                place -= 1;
            }
            budget::spend((next - place) / 16);
        }
        let mixed =
            terms.iter().fold(hash(&rest), |hash, term| mix(hash, term.key.hash ^ term.key.sign as u64));
        let tag =
            terms.iter().take(2).fold((mixed >> 32) as u32, |tag, term| tag << 1 | term.key.sign as u32);
        Sum { terms, rest, hash: hash(&tag), tag }
    }
}

#[derive(Clone, PartialEq, Eq)]
struct Key<S, R> {
    positions: S,
    rest: R,
    tag: u32,
}

impl<S, R> Hash for Key<S, R> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.tag.hash(state);
    }
}

/// The terms of a sum as a key holds them.
trait Positions<P>: Keyed {
    fn of(terms: &[Term<P>]) -> Self;
    fn are(&self, terms: &[Term<P>]) -> bool;
}

/// Their signs are in the tag.
impl<P: Keyed, const N: usize> Positions<P> for [P; N] {
    #[inline]
    fn of(terms: &[Term<P>]) -> Self {
        std::array::from_fn(|index| terms[index].key.position.clone())
    }

    #[inline]
    fn are(&self, terms: &[Term<P>]) -> bool {
        self.iter().zip(terms).all(|(position, term)| *position == term.key.position)
    }
}

impl<P: Keyed> Positions<P> for Box<[(Player, P)]> {
    fn of(terms: &[Term<P>]) -> Self {
        terms.iter().map(|term| (term.key.sign, term.key.position.clone())).collect()
    }

    fn are(&self, terms: &[Term<P>]) -> bool {
        let keys = terms.iter().map(|term| (term.key.sign, &term.key.position));
        self.iter().map(|(sign, position)| (*sign, position)).eq(keys)
    }
}

type Table<S, R> = TranspositionTable<Key<S, R>, Verdict>;

/// Nearly every sum has one term or two, so those have slots of their own size, and need no memory beside them.
#[derive(Clone)]
pub(crate) struct SumTable<P: Keyed, R: Keyed> {
    one: Table<[P; 1], R>,
    two: Table<[P; 2], R>,
    others: Table<Box<[(Player, P)]>, R>,
}

/// Does the same with whichever table holds this sum.
macro_rules! in_its_table {
    ($tables:ident, $sum:ident, |$table:ident| $job:expr) => {
        match ($sum.terms.len(), $tables) {
            (1, SumTable { one: $table, .. }) => $job,
            (2, SumTable { two: $table, .. }) => $job,
            (_, SumTable { others: $table, .. }) => $job,
        }
    };
}

impl<P: Keyed, R: Keyed> SumTable<P, R> {
    /// The table that all searches of the type `Owner` share.
    pub(crate) fn of<Owner: 'static>() -> Self {
        SumTable { one: Table::of::<Owner>(), two: Table::of::<Owner>(), others: Table::of::<Owner>() }
    }

    pub(crate) fn new() -> Self {
        SumTable { one: Table::new(), two: Table::new(), others: Table::new() }
    }

    /// Bounds it to about this many bytes.
    pub(crate) fn within(self, bytes: usize) -> Self {
        // A key may own several times the memory of its slot.
        let bytes = if std::mem::needs_drop::<P>() { bytes / 4 } else { bytes };
        SumTable {
            one: self.one.within(bytes / 8 * 5),
            two: self.two.within(bytes / 4),
            others: self.others.within(bytes / 32),
        }
    }

    /// Starts fetching the memory that a later `get` will read.
    #[inline]
    pub(crate) fn prefetch(&mut self, sum: &Sum<P, R>) {
        in_its_table!(self, sum, |table| table.prefetch(sum.hash));
    }

    #[inline]
    pub(crate) fn get(&mut self, sum: &Sum<P, R>) -> Option<bool> {
        in_its_table!(self, sum, |table| {
            let found = table.find(sum.hash, |key| {
                key.tag == sum.tag && key.rest == sum.rest && Positions::<P>::are(&key.positions, &sum.terms)
            });
            found.map(|(_, verdict)| verdict.wins())
        })
    }

    pub(crate) fn insert(&mut self, sum: &Sum<P, R>, wins: bool, work: u64) {
        in_its_table!(self, sum, |table| {
            let key = Key { positions: Positions::of(&sum.terms), rest: sum.rest.clone(), tag: sum.tag };
            table.record(sum.hash, &key, Verdict::new(wins, work));
        });
    }
}
