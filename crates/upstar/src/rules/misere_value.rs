//! A misère value as a position, so that it can be played and added to other games.

use std::fmt;

use crate::game::{MOVE_TO, Rules, Shorthand, Written};
use crate::misere::MisereValue;
use crate::normal::Theory;
use crate::{Form, Format, Game, Player};

/// An option that is longer than this is cut off in the name of the move to it.
const LONGEST_NAME: usize = 60;

/// The move to an option, which has this place among them.
struct Choice(usize, MisereValue);

impl Choice {
    /// The words that name the option, and whether they had to be cut off.
    fn description(&self) -> (String, bool) {
        match (self.1.to_heap(), self.1.written(Format::Text, LONGEST_NAME)) {
            (Some(size), _) => (format!("{MOVE_TO}{}", Game::nimber(size)), false),
            (_, text) if text.len() <= LONGEST_NAME => (format!("{MOVE_TO}{text}"), false),
            (_, text) => (format!("{MOVE_TO}{}...", &text[..LONGEST_NAME]), true),
        }
    }
}

impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.description() {
            (description, false) => f.write_str(&description),
            (description, true) => write!(f, "option {}: {description}", self.0 + 1),
        }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
struct Played(MisereValue);

impl Rules for Played {
    type Move = Choice;

    fn moves(&self, _: Player) -> impl Iterator<Item = (Choice, Played)> {
        self.0.options().enumerate().map(|(place, option)| (Choice(place, option), Played(option)))
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl Written for Played {
    fn shorthand(&self, step: &Choice) -> Shorthand {
        match step.description() {
            (_, false) => Shorthand::Value,
            (description, true) => Shorthand::numbered(&description),
        }
    }

    fn form(self) -> Form {
        self.0.to_heap().map_or_else(|| Form::of_position(self), |size| Game::nimber(size).into())
    }
}

impl Theory for Played {
    fn shortcut(&self) -> Option<Game> {
        Some(Game::nimber(self.0.nim_value()))
    }
}

impl fmt::Display for Played {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Its canonical form. In misère play that stands for the game only in impartial sums.
impl From<MisereValue> for Form {
    fn from(value: MisereValue) -> Form {
        Played(value).form()
    }
}
