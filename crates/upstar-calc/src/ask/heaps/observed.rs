//! The values of a heap game whose rules are a user's code. No theorem applies, so a period is only observed.

use upstar::Game;
use upstar::internal::poll;
use upstar::number::Integer;

use super::impartial::{larger, scatter};
use super::{Observed, Saltus, Summary};
use crate::document::picture::Picture;
use crate::language::sequence;
use crate::{Result, Value};

/// A tail of the values that repeats at least three times, and is at least half of them.
pub struct Pattern {
    /// The heap that it starts at.
    pub preperiod: usize,
    /// Its least period.
    pub period: usize,
    /// What a value, or a nim value, gains from one period to the next.
    pub saltus: Game,
}

impl Pattern {
    fn of(items: impl Iterator<Item = Value>) -> Option<Pattern> {
        let items = Vec::from_iter(items.inspect(|_| poll()));
        let found = sequence::period(&items).and_then(|found| found.to_list()).ok()?;
        let [preperiod, period] = [0, 1].map(|index| usize::try_from(found[index].to_natural().ok()?).ok());
        Some(Pattern { preperiod: preperiod?, period: period?, saltus: found[2].to_game().ok()? })
    }

    fn summary(&self, are_nim_values: bool) -> Observed {
        let text = self.saltus.to_string();
        let saltus = text.parse().ok().filter(|_| are_nim_values).map_or(Saltus::Game(text), Saltus::Whole);
        Observed { preperiod: self.preperiod, period: self.period, saltus }
    }

    fn in_words(pattern: Option<&Pattern>, what: &str) -> String {
        let Some(Pattern { preperiod, period, saltus }) = pattern else {
            return format!("No period of the {what} is observed.");
        };
        let saltus = if *saltus == Game::ZERO { String::new() } else { format!(" and saltus {saltus}") };
        format!(
            "The {what} seem to have period {period}{saltus} from heap {preperiod}; this is observed, not proved."
        )
    }
}

/// The values of the heaps from 0.
pub struct ObservedValues {
    /// What the game is called.
    pub rule: String,
    /// The values, of which there is at least one.
    pub values: Vec<Game>,
    /// The values as nim values, if all are nimbers.
    pub nim_values: Option<Vec<u64>>,
    /// The pattern of the nim values, or else of the values.
    pub pattern: Option<Pattern>,
    outcomes: Option<Pattern>,
}

impl ObservedValues {
    /// Works out `value` of each heap up to the `last`, or else as far as is quick in most games.
    pub(super) fn new(
        rule: String,
        last: Option<usize>,
        mut value: impl FnMut(usize) -> Result<Game>,
    ) -> Result<ObservedValues> {
        /// Values that are not nimbers tend to grow more tangled with every heap.
        const BOUNDS: [usize; 2] = [100, 1000];
        let (mut values, mut nim_values) = (Vec::new(), Some(Vec::new()));
        while values.len() <= last.unwrap_or(BOUNDS[usize::from(nim_values.is_some())]) {
            poll();
            let next = value(values.len())?;
            match (&mut nim_values, next.to_nimber().and_then(|nimber| u64::try_from(nimber).ok())) {
                (Some(nim_values), Some(nimber)) => nim_values.push(nimber),
                _ => nim_values = None,
            }
            values.push(next);
        }
        let (pattern, outcomes) = match &nim_values {
            Some(nim_values) => {
                (Pattern::of(nim_values.iter().map(|&it| Game::from(Integer::from(it)).into())), None)
            }
            None => (
                Pattern::of(values.iter().map(|&value| value.into())),
                Pattern::of(values.iter().map(|value| value.outcome().into())),
            ),
        };
        Ok(ObservedValues { rule, values, nim_values, pattern, outcomes })
    }

    /// The largest nim value, and the first heap that has it.
    pub fn largest(&self) -> Option<(u64, usize)> {
        Some(self.nim_values.as_ref()?.iter().copied().zip(0..).fold((0, 0), larger))
    }

    pub(super) fn summary(&self) -> Summary {
        let is_impartial = self.nim_values.is_some();
        Summary {
            largest: self.largest().map(|largest| largest.0),
            observed: Some(self.pattern.as_ref().map(|it| it.summary(is_impartial))),
            observed_outcomes: (!is_impartial).then(|| self.outcomes.as_ref().map(|it| it.summary(true))),
            ..Summary::new(self.rule.clone(), self.values.len(), None)
        }
    }

    pub(super) fn in_words(&self) -> String {
        let heaps = format!("{}, heaps 0 to {}", self.rule, self.values.len() - 1);
        let values = Pattern::in_words(self.pattern.as_ref(), "values");
        match self.largest() {
            Some((largest, first)) => {
                format!("{heaps}: the largest value is {largest}, first at heap {first}.\n{values}")
            }
            None => format!("{heaps}.\n{values}\n{}", Pattern::in_words(self.outcomes.as_ref(), "outcomes")),
        }
    }

    pub(super) fn picture(&self) -> Option<Picture> {
        Some(scatter(self.nim_values.as_ref()?.iter().copied(), &self.rule))
    }
}
