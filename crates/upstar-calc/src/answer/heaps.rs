//! The nim values of a heap game.

use upstar::heaps::{Rule, Sequence};

use crate::picture::Picture;
use crate::{Error, Result};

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
    pub largest: (u32, usize),
}

impl NimValues {
    /// Those of the rule that `source` spells, up to the `last` heap or else until a period is proved.
    pub fn of(source: &str, last: Option<usize>) -> Result<NimValues> {
        let placed = |error: upstar::Error| error.span().iter().fold(error.into(), Error::or_at);
        let rule: Rule = source.parse().map_err(placed)?;
        let sequence = last.map_or_else(|| Sequence::search(&rule), |last| Sequence::up_to(&rule, last));
        let heaps = last.map_or(sequence.computed(), |last| last + 1);
        let values = sequence.iter().zip(0..sequence.computed());
        let largest = values.fold((0, 0), |most, next| if next.0 > most.0 { next } else { most });
        Ok(NimValues { rule, sequence, heaps, largest })
    }

    /// How many heaps a plot shows.
    pub fn plotted(&self) -> usize {
        self.heaps.min(self.sequence.computed().max(PLOTTED))
    }

    /// The largest value and the period, in words.
    pub fn summary(&self) -> String {
        let (NimValues { rule, heaps, largest: (largest, first), .. }, last) =
            (self, self.sequence.computed() - 1);
        let period = self.sequence.period().map_or("No period is proved".into(), |period| {
            format!(
                "Period {} from heap {}, proved by the heaps up to {last}",
                period.length, period.preperiod
            )
        });
        format!(
            "{rule}, heaps 0 to {}: the largest value is {largest}, first at heap {first}.\n{period}.",
            heaps - 1
        )
    }

    /// A scatter plot.
    pub fn picture(&self) -> Picture {
        let points = (0..self.plotted() as u64).zip(self.sequence.iter().map(u64::from));
        upstar::draw::scatter(points, ["heap", &format!("nim value in {}", self.rule)]).into()
    }
}
