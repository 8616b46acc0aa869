//! The nim values of a take-and-break game, and their period.

use upstar::heaps::{Rule, Sequence};

use super::{Saltus, Summary};
use crate::document::picture::Picture;
use crate::{Error, ErrorKind, Result};

/// A plot goes on past the proof of a period for at most this many heaps.
const PLOTTED: usize = 1_000_000;

/// The nim values of the heaps that were asked for.
pub struct NimValues {
    /// The game.
    pub rule: Rule,
    /// Its values, and any period.
    pub sequence: Sequence,
    /// How many, heap 0 included.
    pub heaps: usize,
    /// The largest value, and the first heap that has it.
    pub largest: (u64, usize),
}

impl NimValues {
    pub(super) fn of(rule: Rule, last: Option<usize>) -> Result<NimValues> {
        let sequence = last.map_or_else(|| Sequence::search(&rule), |last| Sequence::up_to(&rule, last));
        let heaps = last.map_or(sequence.computed(), |last| last + 1);
        // With a saltus, the largest value is among the first or in the last period.
        let growing = sequence.period().filter(|period| period.saltus > 0).map_or(0, |period| period.length);
        let mut largest = sequence.wide().zip(0..sequence.computed()).fold((0, 0), larger);
        for heap in heaps - growing..heaps {
            let value = sequence.value(&heap.into()).and_then(|value| value.try_into().ok());
            let too_large = || Error::new(ErrorKind::Limit, format!("a nim value passes {}", u64::MAX));
            largest = larger(largest, (value.ok_or_else(too_large)?, heap));
        }
        Ok(NimValues { rule, sequence, heaps, largest })
    }

    /// The values, from heap 0.
    pub fn values(&self) -> impl Iterator<Item = u64> + Clone + '_ {
        self.sequence.wide().take(self.heaps)
    }

    pub(super) fn summary(&self) -> Summary {
        let period = self.sequence.period();
        Summary {
            largest: Some(self.largest.0),
            saltus: period
                .map(|period| period.saltus as i128)
                .filter(|&saltus| saltus > 0)
                .map(Saltus::Whole),
            ..Summary::new(self.rule.to_string(), self.heaps, period)
        }
    }

    pub(super) fn picture(&self) -> Picture {
        scatter(self.values().take(self.plotted()), &self.rule)
    }

    /// How many heaps a plot shows.
    pub fn plotted(&self) -> usize {
        self.heaps.min(self.sequence.computed().max(PLOTTED))
    }

    pub(super) fn in_words(&self) -> String {
        let (NimValues { rule, heaps, largest: (largest, first), .. }, last) =
            (self, self.sequence.computed() - 1);
        let period = self.sequence.period().map_or("No period is proved".into(), |period| {
            let saltus =
                if period.saltus > 0 { format!(" and saltus {}", period.saltus) } else { String::new() };
            format!(
                "Period {}{saltus} from heap {}, proved by the heaps up to {last}",
                period.length, period.preperiod
            )
        });
        format!(
            "{rule}, heaps 0 to {}: the largest value is {largest}, first at heap {first}.\n{period}.",
            heaps - 1
        )
    }
}

pub(super) fn scatter(values: impl Iterator<Item = u64> + Clone, rule: &dyn std::fmt::Display) -> Picture {
    upstar::internal::draw::scatter((0..).zip(values), ["heap", &format!("nim value in {rule}")]).into()
}

/// Of two values with their heaps, the later only if it is larger.
pub(super) fn larger(most: (u64, usize), next: (u64, usize)) -> (u64, usize) {
    if next.0 > most.0 { next } else { most }
}
