//! A worksheet as statements that can be asked one by one.

use std::collections::{BTreeSet, HashMap};

use serde::{Deserialize, Serialize};
use upstar::internal::{poll, syntax};

use super::worksheet::MOST;
use super::{Context, Question};
use crate::Result;
use crate::error::line_of;

/// Which statements has a text, and which does each need?
#[derive(Clone, Deserialize)]
pub struct Statements {
    /// The worksheet.
    pub text: String,
}

/// The answer to [`Statements`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StatementList {
    /// The statements, in order.
    pub statements: Vec<Statement>,
    /// Whether there are no others.
    pub complete: bool,
}

/// One statement of a worksheet.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Statement {
    /// Its text.
    pub input: String,
    /// Its last line, from 1.
    pub line: usize,
    /// The places of the earlier statements that its result may depend on.
    pub needs: BTreeSet<usize>,
}

impl Question for Statements {
    type Answer = StatementList;

    fn answer(&self, _: &mut Context) -> Result<StatementList> {
        let text = &self.text;
        let mut spans = syntax::Statements::new(text);
        let (mut listed, mut inputs) = (Vec::new(), Vec::new());
        let mut definers: HashMap<&str, Vec<usize>> = HashMap::new();
        for (index, span) in spans.by_ref().take(MOST).enumerate() {
            let input = &text[span.clone()];
            // A formula looks its names up when it is called, so every definition so far may matter.
            let (mut needs, mut seen) = (BTreeSet::new(), BTreeSet::new());
            let mut pending: Vec<&str> = words(input).collect();
            while let Some(name) = pending.pop() {
                poll();
                let earlier = definers.get(name).filter(|_| seen.insert(name));
                for &definer in earlier.into_iter().flatten().filter(|&&definer| needs.insert(definer)) {
                    pending.extend(words(inputs[definer]));
                }
            }
            // Whatever it names stands before a `:=` or an `=`. A word too many costs only time.
            for name in input
                .rfind(":=")
                .or_else(|| input.find('=').filter(|&at| !input[at + 1..].starts_with(['=', '>'])))
                .into_iter()
                .flat_map(|end| words(&input[..end]))
            {
                definers.entry(name).or_default().push(index);
            }
            inputs.push(input);
            listed.push(Statement { input: input.to_owned(), line: line_of(text, span.end), needs });
        }
        Ok(StatementList { statements: listed, complete: spans.next().is_none() })
    }
}

/// Every name in a statement, and whatever else looks like one.
pub(super) fn words(statement: &str) -> impl Iterator<Item = &str> {
    let is_letter = |letter: char| letter == '_' || (letter.is_alphabetic() && letter != 'ω');
    let runs = statement.split(move |letter: char| !is_letter(letter) && !letter.is_ascii_digit());
    runs.map(|run| run.trim_start_matches(|letter: char| letter.is_ascii_digit()))
        .filter(|word| !word.is_empty())
}
