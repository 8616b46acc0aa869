//! Checks guessed values: each heap must reach every rare value below its own.
//!
//! It works on thousands of heaps at once. Let a set of bits say which heaps are worth c. Moved up by
//! a + k places, it says which heaps reach G(a) + c by taking k counters and splitting off a. With c a
//! frequent value, a hundred such shifts cover nearly every heap, and the few that are left are searched.

use super::mex::splits_to;
use super::sparse::Space;
use super::{Nimber, Rule};
use crate::budget;
use crate::platform::processor;

/// The largest heap that a shift splits off.
const REACH: usize = 16_384;
/// Words of heaps that are covered together.
const WORDS: usize = 64;

type Block = [u64; WORDS];

pub(super) struct Auditor<'a> {
    rule: &'a Rule,
    space: &'a Space,
    values: &'a [Nimber],
    /// The first guessed heap.
    start: usize,
    /// For each value, the small heaps that have it.
    small: Vec<Vec<usize>>,
    /// For each value, the heaps that have it, as bits; none if there are none. Bit `margin` is `start`.
    recent: Vec<Vec<u64>>,
    margin: usize,
    /// The values of recent heaps, the most frequent first, each with how many heaps there are to one of it.
    frequent: Vec<(u32, usize)>,
}

impl<'a> Auditor<'a> {
    /// For the values from heap `start` on. All are below `width`, and [`Space::calm`] allowed them.
    pub fn new(rule: &'a Rule, space: &'a Space, width: usize, values: &'a [Nimber], start: usize) -> Self {
        // Both heaps of a split then have counters, and they differ.
        let reach = REACH.min(values.len() - start).min((start - rule.most_taken() - 1) / 2);
        let mut small = vec![Vec::new(); width];
        (1..=reach).for_each(|heap| small[usize::from(values[heap])].push(heap));

        let first = start - rule.most_taken() - reach;
        let margin = (start - first).next_multiple_of(64);
        let words = (margin + values.len() - start) / 64 + WORDS + 2;
        budget::reserve(width, 8 * words);
        let (mut recent, mut counts) = (vec![Vec::new(); width], vec![0u32; width]);
        for (bit, &value) in (margin + first - start..).zip(&values[first..]) {
            let heaps = &mut recent[usize::from(value)];
            if heaps.is_empty() {
                *heaps = vec![0; words];
            }
            heaps[bit / 64] |= 1 << (bit % 64);
            counts[usize::from(value)] += 1;
        }
        let spacing =
            |value: usize| Some((((values.len() - first) as u32).checked_div(counts[value])?, value));
        let mut frequent: Vec<_> = (0..width).filter_map(spacing).collect();
        frequent.sort_unstable();
        Auditor { rule, space, values, start, small, recent, margin, frequent }
    }

    /// The first heap of each block.
    pub fn blocks(&self) -> impl Iterator<Item = usize> {
        (self.start..self.values.len()).step_by(64 * WORDS)
    }

    /// The first heap of a block whose guess is too large, if all the guesses before the block are right.
    pub fn first_mistake(&self, first: usize) -> Option<usize> {
        let bit = self.margin + first - self.start;
        let (mut above, mut mistake) = ([0; WORDS], None);
        for (value, heaps) in self.recent.iter().enumerate().rev() {
            let rare_at = |offset| u64::from(self.space.is_rare(first + offset, value as Nimber)) << offset;
            let rare = (rare_at(0) | rare_at(1)) * 0x5555_5555_5555_5555;
            let mut unproved = above.map(|word| word & rare);
            processor::widest(
                #[inline(always)]
                || cover(self, &mut unproved, bit, value),
            );
            let left = ones(&unproved).map(|offset| first + offset);
            let mut left = left.take_while(|&heap| mistake.is_none_or(|mistake| heap < mistake));
            mistake = left.find(|&heap| !self.reaches(heap, value as Nimber)).or(mistake);
            above.iter_mut().zip(heaps.iter().skip(bit / 64)).for_each(|(above, word)| *above |= word);
        }
        mistake
    }

    fn reaches(&self, heap: usize, value: Nimber) -> bool {
        self.rule.rests(heap, 1).any(|rest| self.values[rest] == value)
            || splits_to(self.rule, self.values, heap, value, 1)
    }
}

/// Clears heaps that reach `value`, from a block that starts at `bit`, until few are left.
#[inline(always)]
fn cover(auditor: &Auditor<'_>, unproved: &mut Block, bit: usize, value: usize) {
    /// A vector that lay across two cache lines would be slow to store.
    #[repr(align(64))]
    struct Aligned(Block);

    let Aligned(block) = &mut Aligned(*unproved);
    'search: for &(spacing, frequent) in &auditor.frequent {
        let heaps = &auditor.recent[frequent];
        for sizes in auditor.small[frequent ^ value].chunks(32) {
            let mut count = 0;
            for word in &*block {
                count += word.count_ones();
            }
            // Once a shift is unlikely to clear a heap, searching is quicker.
            if count < spacing {
                break 'search;
            }
            for take in auditor.rule.takes(2) {
                for size in sizes {
                    let (from, shift) = ((bit - take - size) / 64, (bit - take - size) % 64);
                    let words = &heaps[from..][..WORDS + 1];
                    for index in 0..WORDS {
                        block[index] &= !(words[index] >> shift | words[index + 1] << 1 << (63 - shift));
                    }
                }
                budget::poll();
            }
        }
    }
    *unproved = *block;
}

/// The places of the bits that are set, in order.
fn ones(block: &Block) -> impl Iterator<Item = usize> {
    block.iter().enumerate().flat_map(|(index, &word)| {
        let rests = std::iter::successors(Some(word), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(move |rest| 64 * index + rest.trailing_zeros() as usize)
    })
}
