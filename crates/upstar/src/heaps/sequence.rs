//! The nim values of single heaps, worked out in order until a period is proved.

use std::sync::Arc;

use super::sparse::Space;
use super::splits::Splits;
use super::{Nimber, Period, Rule, mex, saltus};
use crate::Limit;
use crate::budget::{self, cache::cache};
use crate::number::Natural;

/// Where [`Sequence::search`] gives up: when no move splits a heap, when few heaps are rare, and otherwise.
const UNSPLIT_BOUND: usize = 100_000_000;
const SPARSE_BOUND: usize = 5_000_000;
const DENSE_BOUND: usize = 250_000;
const FEW_RARE: usize = 5000;
/// Where the search gives up in a game that is not octal, where a value may be as large as its heap; and if it leaves three heaps,
/// which makes the time grow as the cube.
const GROWING_BOUND: usize = (1 << 15) - 1;
pub(super) const CUBIC_BOUND: usize = (1 << 13) - 1;

/// Heaps above this are answered only by a period.
const FARTHEST: usize = u32::MAX as usize;

/// The nim values of heaps 0, 1, 2 and so on.
#[derive(Clone, Debug)]
pub struct Sequence {
    pub(super) rule: Rule,
    pub(super) values: Vec<Nimber>,
    space: Space,
    splits: Splits,
    pub(super) period: Option<Period>,
}

impl Sequence {
    /// The values up to heap `last`. It stops sooner if it proves a period, which gives them all.
    pub fn up_to(rule: &Rule, last: usize) -> Sequence {
        let (space, splits) = Default::default();
        let mut sequence = Sequence { rule: rule.clone(), values: vec![0], space, splits, period: None };
        sequence.extend(last);
        sequence
    }

    /// The values until a period is proved, or else up to a bound that takes seconds to reach: heap
    /// 250,000; or 5,000,000 if at most 5,000 of those are rare; or 100,000,000 if no move splits a heap.
    /// In a game that is not octal it is 32,767, or 8,191 if a move may leave three heaps.
    pub fn search(rule: &Rule) -> Sequence {
        let mut sequence = Sequence::up_to(rule, 0);
        sequence.extend_to_bound();
        sequence
    }

    /// The nim value of a heap, if it was worked out or follows from the period, and fits.
    pub fn get(&self, heap: impl Into<Natural>) -> Option<u32> {
        self.value(&heap.into())?.try_into().ok()
    }

    /// The nim value of a heap, if it was worked out or follows from the period. With a saltus it may be of any size.
    pub fn value(&self, heap: &Natural) -> Option<Natural> {
        match self.period {
            Some(Period { length, preperiod, saltus }) if *heap >= preperiod.into() => {
                let beyond = heap - preperiod;
                Some(&beyond / length * saltus + self.values[preperiod + &beyond % length])
            }
            _ => self.values.get(usize::try_from(heap).ok()?).map(|&value| value.into()),
        }
    }

    /// The values in order, from heap 0. With a period they go on for as long as they fit.
    pub fn iter(&self) -> impl Iterator<Item = u32> + Clone + '_ {
        self.wide().map_while(|value| value.try_into().ok())
    }

    /// The values in order from heap 0, as 64-bit numbers. With a saltus they may outgrow those of [`iter`](Self::iter).
    pub fn wide(&self) -> impl Iterator<Item = u64> + Clone + '_ {
        let (start, cycle, saltus) = match self.period {
            Some(Period { length, preperiod, saltus }) => {
                (&self.values[..preperiod], &self.values[preperiod..][..length], saltus as u64)
            }
            None => (&self.values[..], &[][..], 0),
        };
        let laps = (0..).take_while(|_| !cycle.is_empty());
        let lap = move |lap: u64| cycle.iter().map(move |&value| u64::from(value) + lap * saltus);
        start.iter().map(|&value| value.into()).chain(laps.flat_map(lap))
    }

    /// How many heaps were worked out, heap 0 included. With a period, it is as many as the proof needs.
    pub fn computed(&self) -> usize {
        self.values.len()
    }

    /// The least period, if it is proved.
    pub fn period(&self) -> Option<Period> {
        self.period
    }

    fn extend(&mut self, last: usize) {
        let stop = |sequence: &Sequence| sequence.period.is_some() || sequence.values.len() > last;
        while !stop(self) {
            // A proof is sought after each stretch, so they grow with the cost of seeking it.
            let known = self.values.len();
            let mut end = (known + known / 8 + 16).min(last.saturating_add(1));
            let is_octal = self.rule.is_octal();
            if !is_octal {
                // A saltus is sought at powers of two, so that its proof is the same whatever was asked before.
                end = end.min((known + 1).next_power_of_two());
            }
            budget::reserve(end, size_of::<Nimber>());
            self.values.reserve_exact(end - known);
            budget::reporting(
                || match is_octal {
                    true => mex::extend(&self.rule, &mut self.values, &mut self.space, end),
                    false => self.splits.extend(&self.rule, &mut self.values, end),
                },
                || Some(format!("the heaps up to {} prove no period", known - 1)),
            );
            self.period = Period::prove(&self.rule, &self.values);
            if let Some(period) = self.period {
                self.values.truncate(period.evidence(&self.rule));
            } else if !is_octal && end.is_power_of_two() {
                self.period = saltus::prove(&self.rule, &self.values);
            }
            if self.period.is_some() {
                self.splits = Splits::default();
            }
        }
    }

    fn extend_to_bound(&mut self) {
        if !self.rule.is_octal() {
            return self.extend(if self.rule.leaves(3) { CUBIC_BOUND } else { GROWING_BOUND });
        }
        self.extend(if self.rule.splits() { DENSE_BOUND } else { UNSPLIT_BOUND });
        if self.period.is_none() && self.space.rare_heaps().is_some_and(|rare| rare.len() <= FEW_RARE) {
            self.extend(SPARSE_BOUND);
        }
    }

    /// A sequence that has the value of `heap`. The last few are kept, for the options of a position.
    pub(crate) fn reaching(rule: &Rule, heap: &Natural) -> Arc<Sequence> {
        const KEPT: usize = 8;
        cache! { static RECENT: Vec<Arc<Sequence>>; }

        let known = RECENT.with(|recent| recent.iter().find(|sequence| sequence.rule == *rule).cloned());
        let mut sequence = match known {
            Some(known) if known.value(heap).is_some() => return known,
            Some(known) => Sequence::clone(&known),
            None => Sequence::up_to(rule, 0),
        };
        match usize::try_from(heap) {
            Ok(last) if last <= FARTHEST => sequence.extend(last.max(sequence.computed() / 8 * 9)),
            _ if rule.splits_unequally() => {}
            _ => sequence.extend_to_bound(),
        }
        let sequence = Arc::new(sequence);
        RECENT.with(|recent| {
            recent.retain(|other| other.rule != *rule);
            recent.insert(0, sequence.clone());
            recent.truncate(KEPT);
        });
        if sequence.value(heap).is_none() {
            budget::exceed(Limit::Size(format!(
                "a heap above {FARTHEST} needs a period, and none is proved for {}",
                crate::error::excerpt(&rule.to_string())
            )));
        }
        sequence
    }
}
