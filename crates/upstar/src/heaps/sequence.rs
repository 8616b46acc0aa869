//! The nim values of single heaps, worked out in order until a period is proved.

use std::sync::Arc;

use super::sparse::Space;
use super::{Nimber, Period, Rule, mex};
use crate::Limit;
use crate::budget::{self, cache::cache};
use crate::number::Natural;

/// Where [`Sequence::search`] gives up: when no move splits a heap, when few heaps are rare, and otherwise.
const UNSPLIT_BOUND: usize = 100_000_000;
const SPARSE_BOUND: usize = 5_000_000;
const DENSE_BOUND: usize = 250_000;
const FEW_RARE: usize = 5000;

/// Heaps above this are answered only by a period.
const FARTHEST: usize = u32::MAX as usize;

/// The nim values of heaps 0, 1, 2 and so on.
#[derive(Clone, Debug)]
pub struct Sequence {
    rule: Rule,
    values: Vec<Nimber>,
    space: Space,
    period: Option<Period>,
}

impl Sequence {
    /// The values up to heap `last`. It stops sooner if it proves a period, which gives them all.
    pub fn up_to(rule: &Rule, last: usize) -> Sequence {
        let mut sequence =
            Sequence { rule: rule.clone(), values: vec![0], space: Space::default(), period: None };
        sequence.extend(last);
        sequence
    }

    /// The values until a period is proved, or else up to a bound that takes seconds to reach: heap
    /// 250,000; or 5,000,000 if at most 5,000 of those are rare; or 100,000,000 if no move splits a heap.
    pub fn search(rule: &Rule) -> Sequence {
        let mut sequence = Sequence::up_to(rule, 0);
        sequence.extend_to_bound();
        sequence
    }

    /// The nim value of a heap, if it was worked out or follows from the period.
    pub fn get(&self, heap: impl Into<Natural>) -> Option<u32> {
        let heap = heap.into();
        let index = match self.period {
            Some(Period { length, preperiod }) if heap >= preperiod.into() => {
                preperiod + (heap - preperiod) % length
            }
            _ => heap.try_into().ok()?,
        };
        self.values.get(index).map(|&value| value.into())
    }

    /// The values in order, from heap 0. With a period they never end.
    pub fn iter(&self) -> impl Iterator<Item = u32> + Clone + '_ {
        let (start, cycle) = match self.period {
            Some(Period { length, preperiod }) => self.values[..preperiod + length].split_at(preperiod),
            None => (&self.values[..], &[][..]),
        };
        start.iter().chain(cycle.iter().cycle()).map(|&value| value.into())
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
            let end = (known + known / 8 + 16).min(last.saturating_add(1));
            budget::reserve(end, size_of::<Nimber>());
            self.values.reserve_exact(end - known);
            budget::reporting(
                || mex::extend(&self.rule, &mut self.values, &mut self.space, end),
                || Some(format!("the heaps up to {} prove no period", known - 1)),
            );
            self.period = Period::prove(&self.rule, &self.values);
            if let Some(period) = self.period {
                self.values.truncate(period.evidence(&self.rule));
            }
        }
    }

    fn extend_to_bound(&mut self) {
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
            Some(known) if known.get(heap.clone()).is_some() => return known,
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
        if sequence.get(heap.clone()).is_none() {
            budget::exceed(Limit::Size(format!(
                "a heap above {FARTHEST} needs a period, and none is proved for {}",
                crate::error::excerpt(&rule.to_string())
            )));
        }
        sequence
    }
}
