//! Sets of cells, and those that fit one word or two.

use std::hash::Hash;

use smallvec::{SmallVec, smallvec};

use crate::platform::processor::count_ones;

pub(crate) trait Bits: Clone + Default + Ord + Hash + Send + Sync + 'static {
    /// How many cells it can hold.
    const CAPACITY: usize;

    fn one(cell: usize) -> Self;
    /// The first `count` cells.
    fn first(count: usize) -> Self;
    fn and(&self, other: &Self) -> Self;
    fn or(&self, other: &Self) -> Self;
    fn xor(&self, other: &Self) -> Self;
    fn minus(&self, other: &Self) -> Self;
    fn shl(&self, cells: usize) -> Self;
    fn shr(&self, cells: usize) -> Self;
    fn has(&self, cell: usize) -> bool;
    fn insert(&mut self, cell: usize);
    fn count(&self) -> usize;
    fn lowest(&self) -> Option<usize>;
    /// One more than the highest cell.
    fn end(&self) -> usize;
    fn cells(self) -> impl Iterator<Item = usize>;
    /// The first `count` cells, which are all that it has, in the opposite order.
    fn reversed(&self, count: usize) -> Self;
    /// Every `stride`-th cell, at least as far as `end`.
    fn column(stride: usize, end: usize) -> Self;
    /// Each cell with those after it, `count` in all. No two such runs may overlap.
    fn widened(&self, count: usize) -> Self;
    /// The first 64 cells.
    fn low_word(&self) -> u64;
    fn from_word(word: u64) -> Self;

    #[inline]
    fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// With every cell of `open` that a chain of such cells joins to it, in steps of `distance` cells. Doubling
    /// the step keeps a long line from being walked cell by cell.
    #[inline(always)]
    fn run_through(mut self, mut open: Self, mut distance: isize) -> Self {
        while !open.is_empty() {
            let moved = |cells: &Self| {
                if distance > 0 { cells.shl(distance as usize) } else { cells.shr(distance.unsigned_abs()) }
            };
            self = self.or(&moved(&self).and(&open));
            open = open.and(&moved(&open));
            distance *= 2;
        }
        self
    }

    /// Eight cells to a byte, as far as the last cell.
    fn to_bytes(&self) -> SmallVec<[u8; 16]> {
        let mut bytes = smallvec![0; self.end().div_ceil(8)];
        match bytes.len() {
            length @ ..=8 => bytes.copy_from_slice(&self.low_word().to_le_bytes()[..length]),
            _ => self.clone().cells().for_each(|cell| bytes[cell / 8] |= 1 << (cell % 8)),
        }
        bytes
    }

    /// Each cell moved to the place that `to` gives.
    fn remap<B: Bits>(&self, to: impl Fn(usize) -> usize) -> B {
        let mut image = B::default();
        self.clone().cells().for_each(|cell| image.insert(to(cell)));
        image
    }
}

macro_rules! word {
    ($name:ident, $word:ty) => {
        /// Aligned to four bytes, so that a table entry has no padding.
        #[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(Rust, packed(4))]
        pub(crate) struct $name($word);

        #[rustfmt::skip]
        impl Bits for $name {
            const CAPACITY: usize = <$word>::BITS as usize;

            #[inline] fn one(cell: usize) -> Self { Self(1 << cell) }
            #[inline] fn first(count: usize) -> Self { Self(!<$word>::MAX.unbounded_shl(count as u32)) }
            #[inline] fn and(&self, other: &Self) -> Self { Self(self.0 & other.0) }
            #[inline] fn or(&self, other: &Self) -> Self { Self(self.0 | other.0) }
            #[inline] fn xor(&self, other: &Self) -> Self { Self(self.0 ^ other.0) }
            #[inline] fn minus(&self, other: &Self) -> Self { Self(self.0 & !other.0) }
            #[inline] fn shl(&self, cells: usize) -> Self { Self(self.0.unbounded_shl(cells as u32)) }
            #[inline] fn shr(&self, cells: usize) -> Self { Self(self.0.unbounded_shr(cells as u32)) }
            #[inline] fn has(&self, cell: usize) -> bool { self.shr(cell).0 & 1 == 1 }
            #[inline] fn insert(&mut self, cell: usize) { self.0 |= 1 << cell }
            #[inline] fn count(&self) -> usize { (0..Self::CAPACITY).step_by(64).map(|at| count_ones((self.0 >> at) as u64) as usize).sum() }
            #[inline] fn lowest(&self) -> Option<usize> { (self.0 != 0).then(|| self.0.trailing_zeros() as usize) }
            #[inline] fn end(&self) -> usize { Self::CAPACITY - self.0.leading_zeros() as usize }
            #[inline] fn reversed(&self, count: usize) -> Self { Self(self.0.reverse_bits()).shr(Self::CAPACITY - count) }
            #[inline] fn widened(&self, count: usize) -> Self { Self(self.shl(count).0.wrapping_sub(self.0)) }
            #[inline] fn low_word(&self) -> u64 { self.0 as u64 }
            #[inline] fn from_word(word: u64) -> Self { Self(word.into()) }

            #[inline]
            fn cells(mut self) -> impl Iterator<Item = usize> {
                std::iter::from_fn(move || self.lowest().inspect(|_| self.0 &= self.0 - 1))
            }

            #[inline]
            fn column(stride: usize, _: usize) -> Self {
                static COLUMNS: [$word; $name::CAPACITY + 1] = {
                    let (mut columns, mut cell, mut stride) = ([0; $name::CAPACITY + 1], 0, 1);
                    while stride <= $name::CAPACITY {
                        columns[stride] |= 1 << cell;
                        (cell, stride) = if cell + stride < $name::CAPACITY { (cell + stride, stride) } else { (0, stride + 1) };
                    }
                    columns
                };
                Self(COLUMNS[stride])
            }
        }
    };
}
word!(Bits64, u64);
word!(Bits128, u128);
