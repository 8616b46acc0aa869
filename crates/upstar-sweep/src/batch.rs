//! What a sweep records.

use serde::{Deserialize, Serialize};
use upstar::internal::abbreviate;
use upstar::number::{Dyadic, Rational};
use upstar::{Format, Game};
use upstar_calc::{Calculator, Error, Result};

/// A value's text can be exponentially long. Of one with more bytes than this, only the start is kept.
const LONGEST_VALUE: usize = 100_000;
const KEPT: usize = 60;

/// One position and what is known of it.
#[derive(Serialize, Deserialize)]
pub struct Row {
    /// Its expression.
    pub position: String,
    /// Its canonical form, or the start of that and `...`.
    pub value: String,
    /// Its exact temperature.
    pub temperature: String,
    /// `L`, `R`, `N` or `P`.
    pub outcome: String,
    /// Its cells in play, edges, vertices, checkers or counters, if it comes from a ruleset's listing.
    pub size: Option<usize>,
}

/// The results of one chunk.
#[derive(Serialize, Deserialize)]
pub struct Batch {
    pub(crate) chunk: usize,
    /// How many positions it has, whether or not they were hot enough to keep.
    pub(crate) evaluated: usize,
    /// Each with its temperature as the nearest float, for SQL to compare.
    pub(crate) rows: Vec<(Row, f64)>,
}

impl Batch {
    /// A chunk with no results yet.
    pub fn new(chunk: usize) -> Batch {
        Batch { chunk, evaluated: 0, rows: Vec::new() }
    }

    /// Counts a position, and keeps it unless it is colder than `least`.
    pub fn push(&mut self, position: impl FnOnce() -> String, value: Game, least: Option<&Rational>) {
        self.push_sized(position, None, value, least);
    }

    pub(crate) fn push_sized(
        &mut self,
        position: impl FnOnce() -> String,
        size: Option<usize>,
        value: Game,
        least: Option<&Rational>,
    ) {
        self.evaluated += 1;
        let temperature: Dyadic = value.temperature();
        if least.is_none_or(|least| Rational::from(temperature.clone()) >= *least) {
            let row = Row {
                position: position(),
                value: abbreviate(value, Format::Text, LONGEST_VALUE)
                    .unwrap_or_else(|start| format!("{start:.KEPT$}...")),
                temperature: temperature.to_string(),
                outcome: value.outcome().to_string(),
                size,
            };
            self.rows.push((row, temperature.to_f64().min(f64::MAX)));
        }
    }
}

/// Reads a least temperature, such as `7/4` or `1.9`.
pub fn temperature(text: &str) -> Result<Rational> {
    let number = Calculator::new().evaluate(text).and_then(|value| value.to_number());
    number
        .ok()
        .and_then(|number| number.to_rational())
        .ok_or_else(|| Error::invalid("a temperature is a number, such as 2, 7/4 or 1.5"))
}
