//! Sets of sites, in a fixed number of words.

use std::ops::{BitAnd, BitOr, Sub};

use crate::platform::processor::count_ones;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Set<const W: usize>(pub [u64; W]);

impl<const W: usize> Set<W> {
    pub(crate) const EMPTY: Self = Set([0; W]);

    #[inline(always)]
    pub(crate) fn one(site: usize) -> Self {
        Set(std::array::from_fn(|word| u64::from(W == 1 || site / 64 == word) << (site % 64)))
    }

    #[inline(always)]
    pub(crate) fn has(self, site: usize) -> bool {
        !(self & Set::one(site)).is_empty()
    }

    #[inline(always)]
    pub(crate) fn is_empty(self) -> bool {
        self.0.into_iter().fold(0, u64::bitor) == 0
    }

    #[inline(always)]
    pub(crate) fn count(self) -> u32 {
        self.0.into_iter().map(count_ones).sum()
    }

    #[inline(always)]
    pub(crate) fn lowest(self) -> Option<usize> {
        (0..W).find(|&word| self.0[word] != 0).map(|word| 64 * word + self.0[word].trailing_zeros() as usize)
    }

    /// Calls `each` with every site in order. It is quicker than the iterator.
    #[inline(always)]
    pub(crate) fn for_each(self, mut each: impl FnMut(usize)) {
        for (word, mut bits) in self.0.into_iter().enumerate() {
            while bits != 0 {
                each(64 * word + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }

    #[inline(always)]
    pub(crate) fn sites(mut self) -> impl Iterator<Item = usize> {
        std::iter::from_fn(move || self.lowest().inspect(|&site| self = self - Set::one(site)))
    }
}

impl<const W: usize> FromIterator<usize> for Set<W> {
    fn from_iter<I: IntoIterator<Item = usize>>(sites: I) -> Self {
        sites.into_iter().fold(Set::EMPTY, |set, site| set | Set::one(site))
    }
}

macro_rules! operators {
    ($($operator:ident, $method:ident: |$a:ident, $b:ident| $word:expr;)*) => {$(
        impl<const W: usize> $operator for Set<W> {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                Set(std::array::from_fn(|word| {
                    let ($a, $b) = (self.0[word], other.0[word]);
                    $word
                }))
            }
        }
    )*};
}

operators! {
    BitAnd, bitand: |a, b| a & b;
    BitOr, bitor: |a, b| a | b;
    Sub, sub: |a, b| a & !b;
}
