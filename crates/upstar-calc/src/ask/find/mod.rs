//! The smallest connected positions with a value, or for which a condition holds.

mod search;

use std::sync::Arc;

use search::{Search, Wanted};
use serde::{Deserialize, Serialize};
use upstar::{Budget, Form, Game};

use super::{Context, Fault, Job, Progress, Question, Subject};
use crate::positions::Positions;
use crate::{Error, Result, within};

/// Which are the smallest positions of a ruleset that have a `value`, or for which a `condition` holds?
#[derive(Clone, Deserialize)]
pub struct Find {
    /// A ruleset, such as `Domineering` or `Subtraction([1, 3])`.
    pub ruleset: String,
    /// The value that a position must have.
    pub value: Option<Subject>,
    /// What must hold of a position.
    #[serde(rename = "where")]
    pub condition: Option<Condition>,
    /// How many positions to find, if not one.
    pub count: Option<usize>,
    /// The largest size to search. Passing it is reaching a limit.
    pub max_size: Option<usize>,
}

/// What must hold of a position. In JSON it is the text of statements.
#[derive(Clone, Deserialize)]
#[serde(from = "String")]
pub enum Condition {
    /// Statements that end in `true`, with `g` for the position.
    Source(String),
    /// A function of the program that asks. It is called in order, on the thread that asks.
    Function(Arc<dyn Fn(&Form) -> bool + Send + Sync>),
}

impl From<String> for Condition {
    fn from(source: String) -> Condition {
        Condition::Source(source)
    }
}

/// The job of [`Find`].
pub struct Finding {
    positions: Positions,
    sought: Sought,
    count: usize,
    largest: Option<usize>,
    search: Arc<Search>,
}

enum Sought {
    Value(Game),
    Where(Condition),
}

/// The answer to [`Find`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Findings {
    /// The ruleset, as the calculator writes it.
    pub ruleset: String,
    /// The smallest positions that are wanted, no two of them symmetric.
    pub found: Vec<Found>,
    /// The largest size that was searched to its end.
    pub cleared: usize,
    /// Whether the ruleset ran out of positions before enough were found.
    pub exhausted: bool,
    /// What stopped the search, if anything did.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub stopped: Option<Fault>,
}

/// A position that is wanted.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Found {
    /// An expression for it.
    pub position: String,
    /// What it is worth.
    pub value: String,
    /// Its cells in play, edges, vertices, checkers or counters.
    pub size: usize,
    /// The position itself.
    #[serde(skip)]
    pub game: Form,
}

impl Question for Find {
    type Answer = Finding;

    fn answer(&self, context: &mut Context) -> Result<Finding> {
        let positions = Positions::new(context.calculator.variant(&self.ruleset)?)?;
        let sought = match (&self.value, &self.condition) {
            (Some(value), None) => Sought::Value(context.evaluate(value)?.to_game()?),
            (None, Some(condition)) => Sought::Where(condition.clone()),
            _ => return Err(Error::invalid("give either a value or a condition")),
        };
        let (count, largest) = (self.count.unwrap_or(1), self.max_size);
        Ok(Finding { positions, sought, count, largest, search: Arc::default() })
    }
}

impl Job for Finding {
    type Answer = Findings;

    fn run(&mut self, context: &mut Context) -> Result<()> {
        let run = |wanted| self.search.run(&self.positions, &wanted, self.count, self.largest);
        match &self.sought {
            Sought::Value(value) => run(Wanted::Value(*value)),
            Sought::Where(Condition::Source(source)) => run(Wanted::satisfying(context.calculator, source)?),
            Sought::Where(Condition::Function(holds)) => within(&Budget::new().threads(1), || {
                run(Wanted::Where(Box::new(|position| Ok(holds(position)))))
            }),
        }
    }

    fn progress(&self) -> Option<Progress> {
        let search = self.search.clone();
        Some(Box::new(move || search.progress()))
    }

    fn finish(&mut self, stopped: Option<Error>, context: &mut Context) -> Result<Findings> {
        let written = |search::Found { position, value, size }| Found {
            position: position.brief(context.writing.longest),
            value: context.writing.value(&value.into()),
            size,
            game: position,
        };
        let found = Vec::from_iter(self.search.found().into_iter().map(written));
        let exhausted = stopped.is_none() && found.len() < self.count;
        Ok(Findings {
            ruleset: self.positions.name.clone(),
            found,
            cleared: self.search.cleared(),
            exhausted,
            stopped: stopped.map(Fault::from),
        })
    }
}
