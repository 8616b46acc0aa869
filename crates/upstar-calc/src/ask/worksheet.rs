//! The results of a worksheet, all at once.

use serde::{Deserialize, Serialize};
use upstar::internal::syntax::Statements;

use super::request::{Fault, Noted};
use super::value::{Summary, ValueOf};
use super::{Context, Job, Question};
use crate::{Error, ErrorKind, Result};

/// The most statements of a worksheet.
pub(super) const MOST: usize = 500;

/// What does each statement come to? They share one budget.
#[derive(Clone, Deserialize)]
pub struct Worksheet {
    /// The statements.
    pub text: String,
}

/// The answer to [`Worksheet`], and the job that fills it.
#[derive(Clone, Debug, Default, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Worked {
    /// A line for each statement that was reached.
    pub results: Vec<Line>,
    /// Whether all were.
    pub complete: bool,
    #[serde(skip)]
    text: String,
}

/// A statement with its result, or with why it has none.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Line {
    input: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    value: Option<Noted<Summary>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    error: Option<Fault>,
}

impl Question for Worksheet {
    type Answer = Worked;

    fn answer(&self, _: &mut Context) -> Result<Worked> {
        Ok(Worked { results: Vec::new(), complete: false, text: self.text.clone() })
    }
}

impl Job for Worked {
    type Answer = Worked;

    fn run(&mut self, context: &mut Context) -> Result<()> {
        for span in Statements::new(&self.text) {
            let (input, place) = (self.text[span].to_owned(), self.results.len());
            self.results.push(Line { input: input.clone(), value: None, error: None });
            if place == MOST {
                return Err(Error::new(ErrorKind::Limit, format!("a worksheet holds {MOST} statements")));
            }
            let result = context.ask(&ValueOf { expression: input, given: Vec::new() });
            let notes = context.calculator.take_notes();
            match result {
                Ok(answer) => self.results[place].value = Some(Noted { answer, notes }),
                Err(error) => self.results[place].error = Some(error.into()),
            }
        }
        Ok(())
    }

    fn finish(&mut self, stopped: Option<Error>, _: &mut Context) -> Result<Worked> {
        match (stopped, self.results.last_mut()) {
            (Some(error), Some(last)) => last.error = Some(error.into()),
            (Some(error), None) => return Err(error),
            (None, _) => self.complete = true,
        }
        Ok(std::mem::take(self))
    }
}
