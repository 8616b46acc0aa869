//! Sets of cells in as many words as it takes. Those of a few hundred cells need no memory of their own.

use std::cmp::Ordering;

use smallvec::SmallVec;

use super::Bits;
use crate::budget;
use crate::platform::processor::count_ones;

const INLINE: usize = 8;

/// Its last word is not 0.
#[derive(Default, PartialEq, Eq, Hash)]
pub(crate) struct Wide(SmallVec<[u64; INLINE]>);

impl Wide {
    /// The set whose first `len` words these are.
    #[inline(always)]
    fn new(mut len: usize, word: impl Fn(usize) -> u64) -> Wide {
        while len > 0 && word(len - 1) == 0 {
            len -= 1;
        }
        if len > INLINE {
            budget::spend(len / 16);
            return Wide(SmallVec::from_vec((0..len).map(word).collect()));
        }
        let mut words = [0; INLINE];
        (0..len).for_each(|index| words[index] = word(index));
        Wide(SmallVec::from_buf_and_len(words, len))
    }
}

/// The word at this index, which may lie beyond either end.
#[inline(always)]
fn at(words: &[u64], index: usize) -> u64 {
    words.get(index).copied().unwrap_or(0)
}

impl Clone for Wide {
    #[inline]
    fn clone(&self) -> Wide {
        let words = &self.0[..];
        Wide::new(words.len(), |index| words[index])
    }
}

/// Sets are ordered as numbers, as those of one word are.
impl Ord for Wide {
    fn cmp(&self, other: &Wide) -> Ordering {
        self.0.len().cmp(&other.0.len()).then_with(|| self.0.iter().rev().cmp(other.0.iter().rev()))
    }
}

impl PartialOrd for Wide {
    fn partial_cmp(&self, other: &Wide) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

macro_rules! word_by_word {
    ($($method:ident: |$a:ident, $b:ident| $word:expr, in $len:expr;)*) => {$(
        fn $method(&self, other: &Wide) -> Wide {
            let ($a, $b) = (&self.0[..], &other.0[..]);
            Wide::new($len, |index| {
                let ($a, $b) = (at($a, index), at($b, index));
                $word
            })
        }
    )*};
}

impl Bits for Wide {
    const CAPACITY: usize = usize::MAX;

    word_by_word! {
        and: |a, b| a & b, in a.len().min(b.len());
        or: |a, b| a | b, in a.len().max(b.len());
        xor: |a, b| a ^ b, in a.len().max(b.len());
        minus: |a, b| a & !b, in a.len();
    }

    fn one(cell: usize) -> Wide {
        Wide::new(cell / 64 + 1, |index| u64::from(index == cell / 64) << (cell % 64))
    }

    fn first(count: usize) -> Wide {
        Wide::new(count / 64 + 1, |index| if index < count / 64 { !0 } else { (1 << (count % 64)) - 1 })
    }

    fn shl(&self, cells: usize) -> Wide {
        let (words, whole, part) = (&self.0[..], cells / 64, cells as u32 % 64);
        let word = |index: usize| at(words, index.wrapping_sub(whole));
        let len = if words.is_empty() { 0 } else { words.len() + whole + 1 };
        Wide::new(len, |index| word(index) << part | word(index.wrapping_sub(1)).unbounded_shr(64 - part))
    }

    fn shr(&self, cells: usize) -> Wide {
        let (words, part) = (self.0.get(cells / 64..).unwrap_or_default(), cells as u32 % 64);
        Wide::new(words.len(), |index| words[index] >> part | at(words, index + 1).unbounded_shl(64 - part))
    }

    #[inline]
    fn has(&self, cell: usize) -> bool {
        at(&self.0, cell / 64) >> (cell % 64) & 1 == 1
    }

    #[inline]
    fn insert(&mut self, cell: usize) {
        if self.0.len() <= cell / 64 {
            self.0.resize(cell / 64 + 1, 0);
        }
        self.0[cell / 64] |= 1 << (cell % 64);
    }

    fn count(&self) -> usize {
        self.0.iter().map(|&word| count_ones(word) as usize).sum()
    }

    #[inline]
    fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    fn lowest(&self) -> Option<usize> {
        self.0
            .iter()
            .position(|&word| word != 0)
            .map(|index| 64 * index + self.0[index].trailing_zeros() as usize)
    }

    fn end(&self) -> usize {
        self.0.last().map_or(0, |last| 64 * self.0.len() - last.leading_zeros() as usize)
    }

    fn cells(mut self) -> impl Iterator<Item = usize> {
        budget::spend(self.0.len());
        let mut index = 0;
        std::iter::from_fn(move || {
            index += self.0[index..].iter().position(|&word| word != 0)?;
            let word = &mut self.0[index];
            let cell = 64 * index + word.trailing_zeros() as usize;
            *word &= *word - 1;
            Some(cell)
        })
    }

    fn reversed(&self, count: usize) -> Wide {
        let len = count.div_ceil(64);
        Wide::new(len, |index| at(&self.0, len - 1 - index).reverse_bits()).shr(64 * len - count)
    }

    fn column(stride: usize, end: usize) -> Wide {
        let (mut column, mut span) = (Wide::one(0), stride);
        while span <= end {
            (column, span) = (column.or(&column.shl(span)), span * 2);
        }
        column
    }

    fn widened(&self, count: usize) -> Wide {
        let (mut runs, mut borrow) = (self.shl(count), false);
        for (index, word) in runs.0.iter_mut().enumerate() {
            (*word, borrow) = word.borrowing_sub(at(&self.0, index), borrow);
        }
        Wide::new(runs.0.len(), |index| runs.0[index])
    }

    fn low_word(&self) -> u64 {
        at(&self.0, 0)
    }

    fn from_word(word: u64) -> Wide {
        Wide::new(1, |_| word)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn it_is_a_set_of_cells() {
        let mut rng = fastrand::Rng::with_seed(1);
        let wide = |cells: &BTreeSet<usize>| {
            cells.iter().fold(Wide::default(), |set, &cell| set.or(&Wide::one(cell)))
        };
        for _ in 0..300 {
            let (end, by) = (rng.usize(1..800), [0, 64, rng.usize(..900)][rng.usize(..3)]);
            let [a, b] =
                [(); 2].map(|()| BTreeSet::from_iter((0..rng.usize(..40)).map(|_| rng.usize(..end))));
            let (x, y) = (wide(&a), wide(&b));
            let moved = |to: &dyn Fn(usize) -> Option<usize>| a.iter().filter_map(|&cell| to(cell)).collect();
            let spaced = Wide::column(by + 3, end).and(&Wide::first(end));
            let expected = [
                (x.and(&y), &a & &b),
                (x.xor(&y), &a ^ &b),
                (x.minus(&y), &a - &b),
                (x.shl(by), moved(&|cell| Some(cell + by))),
                (x.shr(by), moved(&|cell| cell.checked_sub(by))),
                (x.reversed(end), moved(&|cell| Some(end - 1 - cell))),
                (spaced.widened(3), (0..end).step_by(by + 3).flat_map(|cell| cell..cell + 3).collect()),
            ];
            for (found, cells) in expected {
                assert!(found == wide(&cells) && found.clone().cells().eq(cells.iter().copied()));
                assert_eq!((found.count(), found.lowest()), (cells.len(), cells.first().copied()));
                assert_eq!(found.end(), cells.last().map_or(0, |last| last + 1));
            }
            assert_eq!(x.cmp(&y), a.iter().rev().cmp(b.iter().rev()));
        }
    }
}
