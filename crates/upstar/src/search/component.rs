//! A part of a sum, ready to be looked up.

use std::ops::Neg;

use super::table::hash;
use super::{Part, Position};
use crate::Player;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Component<P> {
    pub hash: u64,
    /// Right if it is the position's negative.
    pub sign: Player,
    pub position: P,
}

impl<P: Position> Component<P> {
    #[inline]
    pub(super) fn new(part: Part<P>) -> Self {
        let (sign, position) = part.into_signed();
        Component { hash: hash(&position), position, sign }
    }

    /// The player of the position whom Left plays in the sum.
    #[inline]
    pub(super) fn left(&self) -> Player {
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
