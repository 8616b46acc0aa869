//! The terms of a sum of positions.

use std::ops::Neg;

use crate::Player;

/// A term of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part<P> {
    /// The position itself.
    Plus(P),
    /// Its negative: the same position with the players exchanged.
    Minus(P),
}

impl<P> Part<P> {
    /// `position` for Left, and its negative for Right.
    #[inline]
    pub(crate) fn new(sign: Player, position: P) -> Part<P> {
        sign.view(Part::Plus(position))
    }

    #[inline]
    pub(crate) fn into_signed(self) -> (Player, P) {
        match self {
            Part::Plus(position) => (Player::Left, position),
            Part::Minus(position) => (Player::Right, position),
        }
    }

    #[inline]
    pub(crate) fn map<Q>(self, f: impl FnOnce(P) -> Q) -> Part<Q> {
        let (sign, position) = self.into_signed();
        Part::new(sign, f(position))
    }
}

impl<P> Neg for Part<P> {
    type Output = Part<P>;

    #[inline]
    fn neg(self) -> Part<P> {
        match self {
            Part::Plus(position) => Part::Minus(position),
            Part::Minus(position) => Part::Plus(position),
        }
    }
}
