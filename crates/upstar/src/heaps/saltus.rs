//! Proofs of arithmetic periodicity: G(n + p) = G(n) + s for every n >= e.
//!
//! The values so far suggest e, p and s, and with them a value C(n) for every heap. By induction G = C if no
//! heap has an option that C gives its own value, and each has one of every smaller value. Both claims are cut
//! down to finitely many cases, in the manner of Austin's theorem and Howse and Nowakowski's, and checked.

use dashu_base::{BitTest, Gcd};
use foldhash::HashSet;

use super::period::recurrence;
use super::{Nimber, Period, Rule};
use crate::budget;
use crate::number::Natural;

/// A proof with more cases than this is given up.
const MOST_CASES: usize = 1 << 22;

/// The least arithmetic period with a saltus above 0, if these values prove one.
pub(super) fn prove(rule: &Rule, values: &[Nimber]) -> Option<Period> {
    let steps: Vec<Nimber> = values.windows(2).map(|pair| pair[1].wrapping_sub(pair[0])).collect();
    let length = recurrence(&steps, steps.len() / 2)?;
    let gain = |heap: usize| values[heap + length].checked_sub(values[heap]);
    let saltus = gain(steps.len() - length).filter(|&saltus| saltus > 0)?;
    let last_exception = (0..values.len() - length).rfind(|&heap| gain(heap) != Some(saltus));
    let period =
        Period { length, preperiod: last_exception.map_or(0, |heap| heap + 1), saltus: saltus.into() };
    let first = &values[..period.preperiod.max(1) + length];
    let guess = Guess { rule, first, period, floor: usize::from(*first.iter().max()?) + 1 };
    // A larger block could prove more, but its cost grows as the square.
    let mut blocks = (0..=guess.floor.ilog2() + 4).map(|bits| 1 << bits);
    (blocks.any(|block| guess.reaches_every_smaller(values.len(), block)) && guess.never_reaches_its_own())
        .then_some(period)
}

/// The function C.
struct Guess<'a> {
    rule: &'a Rule,
    /// The values to the end of the first period that leaves out heap 0.
    first: &'a [Nimber],
    period: Period,
    /// It is above all of those. From here on, a value's heaps are those of the value s below it, moved up by p.
    floor: usize,
}

/// Heaps with one small nim sum. Bit m says that a move can spend m counters on them and on what it takes.
struct Others {
    /// What can be spent by any move that leaves one more heap.
    any: Natural,
    /// What can be spent by a long move that leaves one more heap.
    long: Natural,
    /// What can be spent by a long move that leaves no other heap.
    alone: Natural,
}

impl Guess<'_> {
    fn value(&self, heap: usize) -> usize {
        let laps = (heap + 1).saturating_sub(self.first.len()).div_ceil(self.period.length);
        usize::from(self.first[heap - laps * self.period.length]) + laps * self.period.saltus
    }

    /// For each value below `end`, the heaps that have it, but for heap 0.
    fn heaps_by_value(&self, end: usize) -> Vec<Vec<usize>> {
        let mut heaps = vec![Vec::new(); end];
        for heap in 1..self.first.len() + end.div_ceil(self.period.saltus) * self.period.length {
            budget::poll();
            heaps.get_mut(self.value(heap)).into_iter().for_each(|alike| alike.push(heap));
        }
        heaps
    }

    /// Whether each heap n reaches each x < C(n), given that those below `known` do.
    ///
    /// Only moves that leave one heap b, beside others whose nim sum is below `block`, are counted. Let L be the
    /// least common multiple of that and s, and P the heaps in which C gains L. Adding P to b carries a move
    /// from (n, x) to (n + P, x + L). If the move is *long*, adding P to both other heaps, or 2P to the amount
    /// taken, carries it to (n + 2P, x). So one stretch of L values needs moves, and long ones from 2P heaps.
    fn reaches_every_smaller(&self, known: usize, block: usize) -> bool {
        let Period { length, saltus, .. } = self.period;
        let laps = block / block.gcd(saltus);
        let (start, gain, stride) = (self.floor.next_multiple_of(block), laps * saltus, laps * length);
        if 2 * stride > known || start + gain > self.value(known) {
            return false;
        }
        let (heaps, others) = (self.heaps_by_value(start + gain), self.others(block, known + 2 * stride));
        let window = Natural::ones(2 * stride) << known;
        let values: Vec<usize> = (0..known).map(|heap| self.value(heap)).collect();
        (0..start + gain).rev().all(|value| {
            let (mut any, mut long) =
                (Natural::ZERO, others.get(value).map_or(Natural::ZERO, |it| it.alone.clone()));
            for (sum, others) in others.iter().enumerate() {
                for &heap in &heaps[value ^ sum] {
                    budget::spend(1 + known / 1024);
                    any |= &others.any << heap;
                    long |= &others.long << heap;
                }
            }
            let is_emptied = value == 0 && self.rule.any_from(0).is_some_and(|from| from <= known);
            (is_emptied || long & &window == window)
                && (value < start || (0..known).all(|heap| values[heap] <= value || any.bit(heap)))
        })
    }

    /// For each nim sum below `block`, the ways to make it with counters below `end`.
    fn others(&self, block: usize, end: usize) -> Vec<Others> {
        let heaps = self.heaps_by_value((self.value(end) + self.floor).next_multiple_of(block));
        let with_takes = |totals: &Natural, left: usize| {
            let takes = self.rule.takes(left).iter().take_while(|&&take| take < end);
            takes
                .inspect(|_| budget::spend(1 + end / 1024))
                .fold(Natural::ZERO, |all, &take| all | totals << take)
        };
        let making = |sum: usize| {
            // The counters in no heap, in one and in two.
            let mut totals = [u8::from(sum == 0).into(), Natural::ZERO, Natural::ZERO];
            let mut periodic = Natural::ZERO;
            heaps[sum].iter().for_each(|&heap| totals[1].set_bit(heap));
            for &a in heaps.iter().flatten() {
                budget::poll();
                for &b in &heaps[self.value(a) ^ sum] {
                    totals[2].set_bit(a + b);
                    if a.min(b) >= self.period.preperiod {
                        periodic.set_bit(a + b);
                    }
                }
            }
            let (mut any, mut long) = (Natural::ZERO, with_takes(&periodic, 3));
            for (left, totals) in (1..).zip(&totals) {
                any |= with_takes(totals, left);
                if let (Some(from), Some(least)) = (self.rule.any_from(left), totals.trailing_zeros()) {
                    long |= Natural::ones(end) << (from + least);
                }
            }
            Others { any: any | &long, long, alone: with_takes(&periodic, 2) }
        };
        (0..block).map(making).collect()
    }

    /// Whether no move leads from a heap to heaps whose nim sum under C is its own value.
    ///
    /// The *lead* p C(n) - s n of a heap takes finitely many values, which depend only on the *class* of C(n):
    /// itself below the floor, and above it its remainder by s. What such a move would take follows from the
    /// leads and from the *excess* of the plain sum of the values over their nim sum. Writing the values one bit
    /// at a time, from the top, passes through every choice of classes and excess that there can be.
    fn never_reaches_its_own(&self) -> bool {
        let (floor, Period { length, saltus, .. }) = (self.floor, self.period);
        let lead = |value: usize, heap: usize| (length * value) as i64 - (saltus * heap) as i64;
        let leads =
            |(value, heaps): (usize, Vec<usize>)| heaps.into_iter().map(|heap| lead(value, heap)).collect();
        let leads: Vec<Vec<i64>> =
            self.heaps_by_value(floor + saltus).into_iter().enumerate().map(leads).collect();
        let (least, most) =
            leads.iter().flatten().fold((i64::MAX, i64::MIN), |(a, b), &it| (a.min(it), b.max(it)));
        let append = |class: usize, bit: usize| {
            let value = 2 * class + bit % 2;
            if value < floor { value } else { floor + (value - floor) % saltus }
        };
        (1..=self.rule.most_heaps()).filter(|&left| self.rule.leaves(left)).all(|left| {
            let mut pending = vec![([0; 3], 0, 0)];
            let mut seen: HashSet<([usize; 3], usize, i64)> = pending.iter().copied().collect();
            while let Some((parts, whole, excess)) = pending.pop() {
                // Each becomes s times an amount taken.
                let mut takes: Vec<i64> =
                    leads[whole].iter().map(|lead| -lead - length as i64 * excess).collect();
                for &part in &parts[..left] {
                    takes = takes
                        .iter()
                        .flat_map(|take| leads[part].iter().map(move |lead| take + lead))
                        .collect();
                    budget::spend(1 + takes.len() / 64);
                }
                let is_legal =
                    |take: i64| usize::try_from(take).is_ok_and(|it| self.rule.allows(it / saltus, left));
                if takes.into_iter().any(is_legal) || seen.len() > MOST_CASES {
                    return false;
                }
                for bits in 0..1usize << left {
                    let (mut parts, ones) =
                        ([0, 1, 2].map(|at| append(parts[at], bits >> at)), bits.count_ones());
                    parts[..left].sort();
                    let next = (parts, append(whole, ones as usize), 2 * excess + i64::from(ones & 2));
                    // The excess only grows, and nothing below 0 can be taken.
                    if length as i64 * next.2 <= left as i64 * most - least && seen.insert(next) {
                        pending.push(next);
                    }
                }
            }
            true
        })
    }
}
