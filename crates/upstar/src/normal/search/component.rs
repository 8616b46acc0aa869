//! A part of a sum, ready to be looked up.

use std::ops::Neg;

use crate::normal::Theory;
use crate::normal::tables::transposition::hash;
use crate::{Part, Player};

#[derive(Clone, PartialEq, Eq)]
pub(in crate::normal) struct Component<P> {
    pub hash: u64,
    /// Right if it is the position's negative.
    pub sign: Player,
    pub position: P,
}

impl<P: Theory> Component<P> {
    #[inline]
    pub(in crate::normal) fn new(part: Part<P>) -> Self {
        let (sign, position) = part.into_signed();
        Component { hash: hash(&position), position, sign }
    }

    /// Calls `found` with each component of a term.
    #[inline]
    pub(in crate::normal) fn each(term: Part<P>, mut found: impl FnMut(Self)) {
        let (sign, position) = term.into_signed();
        position.summands(|part| found(Component::new(sign.view(part))));
    }

    /// The player of the position whom Left plays in the sum.
    #[inline]
    pub(in crate::normal) fn left(&self) -> Player {
        self.sign
    }
}

impl<P> Neg for Component<P> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        Component { sign: self.sign.opponent(), ..self }
    }
}
