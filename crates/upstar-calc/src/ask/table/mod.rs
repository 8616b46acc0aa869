//! A table of results, over one range or two.

mod cells;
mod plot;
mod range;
mod results;
mod rows;

use std::sync::atomic::Ordering::Relaxed;
use std::time::Duration;

pub use cells::Table;
use range::Range;
use serde::{Deserialize, Serialize, Serializer};
use upstar::Budget;

use super::{Context, Fault, Job, Progress, Question};
use crate::language::eval::Program;
use crate::{Error, Result};

/// What do expressions come to as one variable or two run through their ranges?
#[derive(Clone, Deserialize)]
pub struct Tabulate {
    /// What to work out. Over one range, each is a column.
    pub expressions: Vec<String>,
    /// The rows, and perhaps the columns: `n=1..8`, `t=0..2 by 1/4` or `g=0,*,^`.
    #[serde(rename = "for")]
    pub ranges: Vec<String>,
    /// The time that each cell may take. In JSON they share the request's.
    #[serde(skip)]
    pub timeout: Option<Duration>,
}

/// The job of [`Tabulate`].
pub struct Filling {
    /// It is handed over when the job is finished.
    table: Option<Table>,
    /// One for each expression.
    programs: Vec<Program>,
    each: Budget,
}

/// The answer to [`Tabulate`].
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Tabulated {
    /// The results. In JSON they are the cells that were reached, row by row.
    #[serde(rename = "cells", serialize_with = "reached_cells")]
    #[cfg_attr(test, ts(as = "Vec<Cell<'static>>"))]
    pub table: Table,
    /// What stopped the work, if anything did.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub stopped: Option<Fault>,
}

/// One cell of a table. If it was never reached, it has neither a text nor an error.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "TableCell"))]
pub struct Cell<'a> {
    /// What was evaluated.
    pub input: &'a str,
    /// Each variable, and the text of its value.
    #[serde(rename = "for", serialize_with = "as_object")]
    #[cfg_attr(test, ts(type = "Record<string, string>"))]
    pub variables: Vec<(&'a str, &'a str)>,
    /// The text of its result.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub text: Option<&'a str>,
    /// Why it has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(as = "Option<Fault>", optional))]
    pub error: Option<&'a Error>,
}

impl Cell<'_> {
    /// Whether it has a text or an error.
    pub fn is_reached(&self) -> bool {
        self.text.is_some() || self.error.is_some()
    }
}

fn reached_cells<S: Serializer>(table: &Table, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_seq(table.cells().filter(Cell::is_reached))
}

fn as_object<S: Serializer>(pairs: &[(&str, &str)], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(pairs.iter().copied())
}

impl Question for Tabulate {
    type Answer = Filling;

    fn answer(&self, context: &mut Context) -> Result<Filling> {
        if !(1..=2).contains(&self.ranges.len()) || self.expressions.is_empty() {
            return Err(Error::invalid("a table has one range or two, and at least one expression"));
        }
        let programs =
            self.expressions.iter().map(|it| context.calculator.read(it)).collect::<Result<_>>()?;
        let read = |range: &String| {
            Range::read(range, context.calculator, context.writing.format)
                .map_err(|error| error.in_source(range))
        };
        let mut ranges = self.ranges.iter().map(read).collect::<Result<Vec<_>>>()?;
        let table = Table::new(self.expressions.clone(), ranges.remove(0), ranges.pop())?;
        Ok(Filling {
            table: Some(table),
            programs,
            each: self.timeout.into_iter().fold(Budget::new(), Budget::timeout),
        })
    }
}

impl Job for Filling {
    type Answer = Tabulated;

    fn run(&mut self, Context { calculator, writing, .. }: &mut Context) -> Result<()> {
        self.table.iter_mut().for_each(|table| table.fill(&self.programs, calculator, &self.each, *writing));
        Ok(())
    }

    fn progress(&self) -> Option<Progress> {
        let (finished, cells) = self.table.as_ref().map(|table| (table.finished(), table.cells().len()))?;
        Some(Box::new(move || format!("{} of {cells} cells", finished.load(Relaxed))))
    }

    fn finish(&mut self, stopped: Option<Error>, _: &mut Context) -> Result<Tabulated> {
        let table = self.table.take().expect("a job is finished once");
        Ok(Tabulated { table, stopped: stopped.map(Fault::from) })
    }
}
