//! Guesses that the next heaps are all common. Each then has the least common value that no move reaches,
//! which only a move to one heap, or a split with a rare heap, can do.

use super::sparse::Space;
use super::{Nimber, Rule};
use crate::budget;
use crate::platform::byte_sets::{self, ByteSets};

/// Heaps whose options are looked up together.
const LANES: usize = 16;
/// A flag for every value, so that no index needs a check; and a little more, so that rows share no cache set.
type Flags = [u8; Nimber::MAX as usize + 1 + 576];

/// Heap n has an option worth G(n - distance) + value.
type Move = (usize, Nimber);

pub(super) struct Guesser<'a> {
    rule: &'a Rule,
    space: &'a Space,
    /// The splits with a rare heap, nearest first.
    splits: Vec<Move>,
    /// No value so far is larger.
    largest: Nimber,
}

/// The last values, from heap `first` on.
struct Window {
    first: usize,
    values: Vec<Nimber>,
}

impl<'a> Guesser<'a> {
    /// For heaps that [`Space::calm`] allows.
    pub fn new(rule: &'a Rule, space: &'a Space, largest: Nimber) -> Self {
        let rare = space.rare_heaps().unwrap_or_default();
        budget::reserve(rare.len().saturating_mul(rule.takes(2).len()), 2 * size_of::<Move>());
        let after = |take| rare.iter().map(move |&(size, value)| (take + size, value));
        let mut splits: Vec<_> = rule.takes(2).iter().flat_map(after).collect();
        splits.sort();
        splits.dedup();
        Guesser { rule, space, splits, largest }
    }

    /// Guesses for the `count` heaps after `values`, or up to the first that would have a new largest value.
    pub fn after(&self, values: &[Nimber], count: usize) -> Vec<Nimber> {
        let farthest = self.splits.last().map_or(0, |split| split.0).max(self.rule.most_taken());
        let first = values.len() - farthest;
        let mut window = Window { first, values: values[first..].to_vec() };
        // Sets of bytes repay reading them out once there are more splits than values.
        let suits_bytes = self.splits.len() > self.largest.into()
            && self.largest < 512
            && self.space.rare_heaps().and_then(<[_]>::last).is_some_and(|last| last.0 < first);
        match (self.space.pivot(), ByteSets::new()) {
            (Some(pivot), Some(sets)) if suits_bytes => {
                self.by_bytes(&mut window, farthest + count, pivot, sets)
            }
            _ => self.by_flags(&mut window, farthest + count),
        };
        window.values.split_off(farthest)
    }

    fn by_flags(&self, window: &mut Window, end: usize) -> Option<()> {
        let (near, far) = self.splits.split_at(self.splits.partition_point(|split| split.0 < LANES));
        let near: Vec<Move> =
            self.rule.takes(1).iter().map(|&take| (take, 0)).chain(near.iter().copied()).collect();
        let width = (usize::from(self.largest) + 1).next_multiple_of(8);
        let rare = [0, 1].map(|at| {
            let is_out =
                |value| value > self.largest.into() || self.space.is_rare(window.first + at, value as Nimber);
            (0..width).map(|value| is_out(value).into()).collect::<Vec<u8>>()
        });
        let mut rows = vec![0; LANES * size_of::<Flags>()];
        let rows: &mut [Flags; LANES] =
            rows.as_chunks_mut().0.try_into().expect("there is one for each lane");
        let values = &mut window.values;
        while values.len() < end {
            let start = values.len();
            for (at, row) in (start..).zip(&mut *rows) {
                row[..width].copy_from_slice(&rare[at % 2]);
            }
            for &(distance, value) in far {
                for (row, other) in rows.iter_mut().zip(&values[start - distance..][..LANES]) {
                    row[usize::from(other ^ value)] = 1;
                }
            }
            for (at, row) in (start..end).zip(&mut *rows) {
                for &(distance, value) in &near {
                    row[usize::from(values[at - distance] ^ value)] = 1;
                }
                values.push(first_clear(&row[..width])? as Nimber);
            }
            budget::spend(1 + (near.len() + far.len()) / 16);
        }
        Some(())
    }

    /// Guesses with vector instructions, when the whole window is common. So is every split with a rare heap then, and a
    /// common value is known without its `pivot`. That leaves a byte, in the same order and with the same sums.
    fn by_bytes(&self, window: &mut Window, end: usize, pivot: Nimber, mut sets: ByteSets) -> Option<()> {
        let below = pivot - 1;
        let byte = |value: Nimber| (value >> 1 & !below | value & below) as u8;
        let splits: Vec<_> = self.splits.iter().map(|&(distance, value)| (distance, byte(value))).collect();
        let (near, far) = splits.split_at(splits.partition_point(|split| split.0 < byte_sets::LANES));
        let Window { first, values } = window;
        let mut bytes: Vec<u8> = values.iter().map(|&value| byte(value)).collect();
        while values.len() < end {
            sets.gather(&bytes, far, byte(self.largest | below));
            for (lane, at) in (values.len()..end).take(byte_sets::LANES).enumerate() {
                let mut reached = sets.flags(lane);
                near.iter()
                    .for_each(|&(distance, byte)| reached[usize::from(bytes[at - distance] ^ byte)] = 1);
                let whole = self.rule.takes(1).iter().map(|take| values[at - take]);
                for value in whole.filter(|&value| !self.space.is_rare(*first + at, value)) {
                    reached[usize::from(byte(value))] = 1;
                }
                let mex = first_clear(&reached)? as Nimber;
                let value = (mex & !below) << 1 | mex & below;
                let value = if self.space.is_rare(*first + at, value) { value | pivot } else { value };
                values.push(Some(value).filter(|&value| value <= self.largest)?);
                bytes.push(mex as u8);
            }
            budget::spend(1 + splits.len() / 8);
        }
        Some(())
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::heaps::Sequence;
    use crate::platform::processor::{Vectors, allow_up_to};

    /// Runs `test` on this thread alone, once with each kind of vector as the widest that is allowed.
    fn with_each_width(test: impl Fn(Vectors)) {
        for widest in [Vectors::Baseline, Vectors::Avx2, Vectors::Avx512] {
            allow_up_to(widest);
            crate::Budget::new().threads(1).run(|| test(widest)).unwrap();
        }
    }

    #[test]
    fn guesses_are_the_least_common_values_that_no_move_reaches() {
        with_each_width(|_| check_guesses());
    }

    #[test]
    fn every_width_of_vector_gives_the_same_values() {
        let rule: Rule = "0.6".parse().unwrap();
        let mut wanted: Vec<Nimber> = Vec::new();
        for heap in 0..30_000usize {
            let mut reached = [false; 512];
            (0..heap.div_ceil(2))
                .filter(|_| heap > 1)
                .for_each(|size| reached[usize::from(wanted[size] ^ wanted[heap - 1 - size])] = true);
            wanted.push(reached.iter().position(|&it| !it).unwrap() as Nimber);
        }
        with_each_width(|widest| {
            assert!(widest == Vectors::Avx512 || ByteSets::new().is_none());
            assert!(Sequence::up_to(&rule, wanted.len()).values[..wanted.len()] == wanted, "{widest:?}");
        });
    }

    fn check_guesses() {
        // With and without parity in the mask, with moves to one heap and with none.
        for code in ["0.6", "0.376", "0.56", "0.16", "0.127", "0.454", "0.644"] {
            let rule: Rule = code.parse().unwrap();
            let mut values = Sequence::up_to(&rule, 44_000).values;
            let (start, largest) = (values.len(), *values.iter().max().unwrap());
            let mut space = Space::default();
            space.review(&rule, &values, (usize::from(largest) + 1).next_power_of_two());
            for guess in Guesser::new(&rule, &space, largest).after(&values, 150) {
                let heap = values.len();
                let mut reached = vec![false; 1 << 16];
                rule.rests(heap, 1).for_each(|rest| reached[usize::from(values[rest])] = true);
                for rest in rule.rests(heap, 2) {
                    (1..=rest / 2)
                        .for_each(|size| reached[usize::from(values[size] ^ values[rest - size])] = true);
                }
                let is_open = |&value: &Nimber| !space.is_rare(heap, value) && !reached[usize::from(value)];
                assert_eq!((0..=largest).find(is_open), Some(guess), "heap {heap} of {code}");
                values.push(guess);
            }
            assert!(values.len() > start, "{code}");
        }
    }
}
