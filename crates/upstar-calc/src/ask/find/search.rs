//! The search of a listing for the smallest positions that are wanted.
//!
//! Sizes are searched in turn, and the branches of one size on all threads. A result is accepted only when every
//! branch before its own is finished, so the answer is the first positions in the order of the listing.

use std::collections::BTreeMap;
use std::ops::ControlFlow::{Break, Continue};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use upstar::internal::syntax::{self, Statements};
use upstar::internal::{exceed, parallel_map, poll, reporting};
use upstar::{Form, Game, Limit};

use crate::positions::{Branch, Listed, Positions};
use crate::{Calculator, Error, Result};

type Condition<'a> = dyn Fn(&Form) -> Result<bool> + Sync + 'a;

/// Which positions are sought.
pub(super) enum Wanted<'a> {
    /// Those with this value.
    Value(Game),
    /// Those for which this holds. It is called on any thread, and in no fixed order.
    Where(Box<Condition<'a>>),
}

impl<'a> Wanted<'a> {
    /// Those for which the statements of `source` end in `true`, with `g` for the position.
    pub fn satisfying(calculator: &'a Calculator, source: &'a str) -> Result<Wanted<'a>> {
        let placed = move |error: Error, start: usize| error.shifted(start).in_source(source);
        let parse = |span: syntax::Span| {
            let parsed = syntax::parse(&source[span.clone()]);
            parsed.map(|expr| (span.start, expr)).map_err(|error| placed(Error::syntax(error), span.start))
        };
        let mut statements = Statements::new(source).map(parse).collect::<Result<Vec<_>>>()?;
        let (start, last) = statements
            .pop()
            .ok_or_else(|| Error::invalid("a condition is needed, such as Temperature(g) > 1"))?;
        Ok(Wanted::Where(Box::new(move |position| {
            let mut calculator = calculator.clone();
            calculator.set("g", position.clone().into());
            for (start, expr) in &statements {
                calculator.eval(expr).map_err(|error| placed(error, *start))?;
            }
            let holds = calculator.eval(&last).and_then(|value| value.to_bool());
            holds.map_err(|error| placed(error.or_at(&last.span), start))
        })))
    }

    /// The position of this class that is wanted, if one is.
    fn among(&self, class: &Listed) -> Result<Option<Form>> {
        let Some(position) = class.position()? else { return Ok(None) };
        let holds = |position: &Form| match self {
            Wanted::Value(value) => Ok(position.value() == *value),
            Wanted::Where(holds) => {
                holds(position).map_err(|error| error.reworded(format!("when g is {position}: {error}")))
            }
        };
        if holds(&position)? {
            return Ok(Some(position));
        }
        if matches!(self, Wanted::Value(value) if position.value() != -*value) {
            return Ok(None);
        }
        let Some(negative) = class.negative()? else { return Ok(None) };
        Ok(holds(&negative)?.then_some(negative))
    }
}

/// A position that is wanted.
#[derive(Clone, Debug)]
pub(super) struct Found {
    /// The position, which prints as its expression.
    pub position: Form,
    /// What it is worth.
    pub value: Game,
    /// Its cells in play, edges, vertices, checkers or counters.
    pub size: usize,
}

/// One search. It keeps what it has found when a limit stops it, and another thread may watch it.
#[derive(Default)]
pub(super) struct Search {
    state: Mutex<State>,
    is_over: AtomicBool,
}

#[derive(Default)]
struct State {
    found: Vec<Found>,
    failure: Option<Error>,
    /// The largest size that has been searched to its end.
    cleared: usize,
    /// How many branches the next size has, and how many of them have been accepted.
    branches: usize,
    accepted: usize,
    /// The finished branches after those, by number: what each has found, and any error that ended it.
    waiting: BTreeMap<usize, (Vec<Found>, Option<Error>)>,
}

impl Search {
    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The `count` smallest positions that are wanted, no two of them symmetric, or all if the ruleset has fewer.
    /// Passing `largest` is reaching a limit, and the error of any limit says which sizes are cleared.
    pub fn run(
        &self,
        positions: &Positions,
        wanted: &Wanted,
        count: usize,
        largest: Option<usize>,
    ) -> Result<()> {
        let search = || {
            for size in 1..=positions.largest().unwrap_or(usize::MAX) {
                poll();
                if count == 0 || self.is_over.load(Relaxed) {
                    break;
                } else if let Some(largest) = largest.filter(|&largest| size > largest) {
                    exceed(Limit::Size(format!("positions may have size {largest} at most")));
                }
                let branches = Vec::from_iter(positions.branches(size)?.into_iter().enumerate());
                self.state().branches = branches.len();
                parallel_map(&branches, |(number, branch)| {
                    let result = self.search(positions, branch, wanted, count);
                    self.accept(*number, result, count);
                });
                if !self.is_over.load(Relaxed) {
                    let mut state = self.state();
                    (state.cleared, state.accepted) = (size, 0);
                }
            }
            let failure = self.state().failure.take();
            failure.map_or(Ok(()), Err)
        };
        reporting(search, || {
            Some(match self.state().cleared {
                0 => "no size is cleared".to_owned(),
                1 => "size 1 is cleared".to_owned(),
                size => format!("sizes 1 to {size} are cleared"),
            })
        })
    }

    fn search(
        &self,
        positions: &Positions,
        branch: &Branch,
        wanted: &Wanted,
        count: usize,
    ) -> (Vec<Found>, Option<Error>) {
        let mut found = Vec::new();
        if self.is_over.load(Relaxed) {
            return (found, None);
        }
        let needed = count - self.state().found.len();
        let failure = positions.each(branch, |class| {
            match wanted.among(&class) {
                Ok(position) => found.extend(position.map(|position| Found {
                    value: position.value(),
                    position,
                    size: branch.size,
                })),
                Err(error) => return Break(Some(error)),
            }
            if found.len() >= needed || self.is_over.load(Relaxed) { Break(None) } else { Continue(()) }
        });
        (found, failure.flatten())
    }

    fn accept(&self, number: usize, result: (Vec<Found>, Option<Error>), count: usize) {
        let state = &mut *self.state();
        state.waiting.insert(number, result);
        while !self.is_over.load(Relaxed)
            && let Some((found, failure)) = state.waiting.remove(&state.accepted)
        {
            state.accepted += 1;
            let needed = count - state.found.len();
            state.failure = failure.filter(|_| found.len() < needed);
            state.found.extend(found.into_iter().take(needed));
            self.is_over.store(state.found.len() == count || state.failure.is_some(), Relaxed);
        }
    }

    /// What it has found so far. They are the start of its answer.
    pub fn found(&self) -> Vec<Found> {
        self.state().found.clone()
    }

    /// The largest size that it has searched to its end.
    pub fn cleared(&self) -> usize {
        self.state().cleared
    }

    /// The size that it is at, and how far it has come, in words.
    pub fn progress(&self) -> String {
        let state = self.state();
        let percent = 100 * state.accepted / state.branches.max(1);
        format!("size {}, about {percent}% done, {} found", state.cleared + 1, state.found.len())
    }
}
