//! Components that are isomorphic, though their ruleset cannot afford to make them equal.
//!
//! The first of each kind to be searched stands for the others. Finding it costs as much as several moves do, so that
//! is tried only for a component that would otherwise be searched.

use std::cell::Cell;
use std::hash::{Hash, Hasher};

use crate::Part;
use crate::normal::Theory;
use crate::search::{Component, TranspositionTable, hash};

#[derive(Clone, PartialEq, Eq)]
struct Representative<P> {
    invariant: u32,
    position: P,
}

impl<P> Hash for Representative<P> {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.invariant.hash(state);
    }
}

/// Its table is opened for the first component that has an invariant.
pub(super) struct Twins<P>(Option<TranspositionTable<Representative<P>, u32>>);

impl<P: Theory> Twins<P> {
    pub(super) fn new() -> Self {
        Twins(None)
    }

    /// An earlier component that is equal to this one. If there is none, this one becomes the first of its kind.
    #[inline]
    pub(super) fn find(&mut self, component: &Component<P>) -> Option<Component<P>> {
        let invariant = component.position.invariant()?;
        self.find_by(component, invariant)
    }

    #[inline(never)]
    fn find_by(
        &mut self,
        Component { position, sign, .. }: &Component<P>,
        invariant: u32,
    ) -> Option<Component<P>> {
        let (table, turn) = (self.0.get_or_insert_with(TranspositionTable::of::<Self>), Cell::new(None));
        let is_twin = |first: &P| {
            turn.set(position.matches(first));
            turn.get().is_some()
        };
        let is_first = |first: &Representative<P>| {
            first.invariant == invariant && (first.position == *position || is_twin(&first.position))
        };
        if let Some((first, _)) = table.find(hash(&invariant), is_first) {
            return Some(Component::new(Part::new(sign.signed(turn.get()?), first.position.clone())));
        }
        table.record(hash(&invariant), &Representative { invariant, position: position.clone() }, 0);
        None
    }
}
