//! The answers that front ends show: ranked moves, worked solutions, and the engine's play.
//!
//! Making an answer can take any time, so do it within a budget. Showing one is immediate.

mod explain;
mod moves;
mod page;
mod phrase;
mod play;
mod wording;

pub use explain::{Explanation, Opening, Step, explain, explain_game};
pub use moves::{Component, Moves, RankedMove, moves};
pub use page::{Page, latex_document};
pub use play::{Played, can_move, choose, expression, find_move, guess};
use upstar::explain::{Endless, Term};
use upstar::{Form, Format};

use crate::{Result, Value};

/// How the fields of an answer are written.
#[derive(Clone, Copy, Debug)]
pub struct Writing {
    /// The alphabet of values.
    pub format: Format,
    /// A value longer than this many bytes is cut off with `...`.
    pub longest: usize,
}

impl Default for Writing {
    fn default() -> Writing {
        Writing { format: Format::Text, longest: usize::MAX }
    }
}

impl Writing {
    fn value(self, value: &Value) -> String {
        value.abbreviated(self.format, self.longest).unwrap_or_else(|start| start + "...")
    }
}

/// Anything that has moves.
enum Playable {
    Short(Form),
    Endless(Endless),
}

impl Playable {
    fn of(value: &Value) -> Result<Playable> {
        Ok(match value {
            Value::Number(number) => number.to_endless()?.into(),
            _ => Playable::Short(value.to_form()?),
        })
    }

    fn expression(&self, longest: usize) -> String {
        match self {
            Playable::Short(form) => form.brief(longest),
            Playable::Endless(game) => game.to_string(),
        }
    }
}

impl From<Endless> for Playable {
    fn from(game: Endless) -> Playable {
        game.0
            .iter()
            .map(Term::to_form)
            .sum::<Option<Form>>()
            .map_or(Playable::Endless(game), Playable::Short)
    }
}

impl From<Playable> for Value {
    fn from(game: Playable) -> Value {
        match game {
            Playable::Short(form) => form.into(),
            Playable::Endless(game) => Value::Number(Box::new(game.into())),
        }
    }
}
