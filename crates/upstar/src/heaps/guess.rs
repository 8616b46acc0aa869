//! Guesses that the next heaps are all common. Each then has the least common value that no move reaches,
//! which only a move to one heap, or a split with a rare heap, can do.

use super::sparse::Space;
use super::{Nimber, Rule};
use crate::budget;

/// Heaps whose options are looked up together.
const LANES: usize = 16;
/// A flag for every value, so that no index needs a check; and a little more, so that rows share no cache set.
type Flags = [u8; Nimber::MAX as usize + 1 + 576];

pub(super) struct Guesser {
    /// Heap n has an option worth G(n - distance) + value, for each of these, nearest first.
    options: Vec<(usize, Nimber)>,
    /// For an even heap and an odd one, a flag on each rare value.
    rare: [Vec<u8>; 2],
}

impl Guesser {
    /// For values below `width`, and heaps that [`Space::calm`] allows.
    pub fn new(rule: &Rule, space: &Space, width: usize) -> Guesser {
        let rare = space.rare_heaps().unwrap_or_default();
        budget::reserve(rare.len().saturating_mul(rule.takes(2).len()), 2 * size_of::<(usize, Nimber)>());
        let splits =
            rule.takes(2).iter().flat_map(|take| rare.iter().map(move |&(size, value)| (take + size, value)));
        let mut options: Vec<_> = rule.takes(1).iter().map(|&take| (take, 0)).chain(splits).collect();
        options.sort();
        options.dedup();
        let is_out = |parity, value| value >= width || space.is_rare(parity, value as Nimber);
        let flags = |parity| (0..width.max(8)).map(|value| is_out(parity, value).into()).collect();
        Guesser { options, rare: [0, 1].map(flags) }
    }

    /// Appends guesses until there are `end` values, or a heap reaches every common value.
    pub fn extend(&self, values: &mut Vec<Nimber>, end: usize) {
        let (near, far) = self.options.split_at(self.options.partition_point(|option| option.0 < LANES));
        let mut rows = vec![0; LANES * size_of::<Flags>()];
        let rows: &mut [Flags; LANES] =
            rows.as_chunks_mut().0.try_into().expect("there is one for each lane");
        let width = self.rare[0].len();
        while values.len() < end {
            let start = values.len();
            for (heap, row) in (start..).zip(&mut *rows) {
                row[..width].copy_from_slice(&self.rare[heap % 2]);
            }
            for &(distance, value) in far {
                for (row, other) in rows.iter_mut().zip(&values[start - distance..][..LANES]) {
                    row[usize::from(other ^ value)] = 1;
                }
            }
            for (heap, row) in (start..end).zip(&mut *rows) {
                for &(distance, value) in near {
                    row[usize::from(values[heap - distance] ^ value)] = 1;
                }
                let Some(mex) = first_clear(&row[..width]) else { return };
                values.push(mex as Nimber);
            }
            budget::spend(1 + self.options.len() / 16);
        }
    }
}

/// The first flag that is 0, looking at eight at a time.
#[inline]
fn first_clear(flags: &[u8]) -> Option<usize> {
    flags.as_chunks().0.iter().enumerate().find_map(|(index, &eight)| {
        let clear = u64::from_le_bytes(eight) ^ u64::from_le_bytes([1; 8]);
        (clear != 0).then(|| 8 * index + clear.trailing_zeros() as usize / 8)
    })
}
