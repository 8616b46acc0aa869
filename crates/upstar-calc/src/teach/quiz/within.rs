//! How much theory a problem and its solution may need.

use std::str::FromStr;

use serde::Deserialize;
use upstar::explain::Step;
use upstar::internal::explain::{Claim, Entry};
use upstar::internal::{Diagram, FormExt, excerpt};
use upstar::rules::Colour;
use upstar::{Form, Game, Player};

use crate::teach::coach::is_plain;
use crate::{Error, Result};

/// A part of the theory that a class has met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Theory {
    /// The simplicity rule, halving, and sums of numbers.
    Numbers,
    /// XOR and the mex rule.
    Nimbers,
    /// Games whose options are numbers, though they are not numbers themselves. This takes in the numbers.
    Switches,
    /// Anything, with reversal, ups and green edges.
    All,
}

impl FromStr for Theory {
    type Err = Error;

    fn from_str(name: &str) -> Result<Theory> {
        serde_json::from_value(name.trim().to_lowercase().into()).map_err(|_| {
            let name = excerpt(name);
            Error::invalid(format!(
                "a set can be within numbers, nimbers, switches or all, but not within {name}"
            ))
        })
    }
}

/// The theory that a set may use.
#[derive(Clone, Copy)]
pub(super) struct Within {
    pub numbers: bool,
    pub nimbers: bool,
    pub switches: bool,
    pub all: bool,
}

impl Within {
    pub fn of(theories: &[Theory]) -> Within {
        let has = |theory| theories.contains(&theory) || theories.contains(&Theory::All);
        Within {
            numbers: has(Theory::Numbers) || has(Theory::Switches),
            nimbers: has(Theory::Nimbers),
            switches: has(Theory::Switches),
            all: has(Theory::All),
        }
    }

    fn has_value(self, value: Game) -> bool {
        let is_switch =
            || Player::BOTH.iter().all(|&player| value.options(player).iter().all(|it| it.is_number()));
        match () {
            () if value == Game::ZERO => true,
            () if value.is_number() => self.numbers,
            () if value.to_nimber().is_some() => self.nimbers,
            () if is_plain(value) => self.numbers && self.nimbers,
            () => self.switches && is_switch(),
        }
    }

    /// Whether a game is fit to be shown. Green edges need more theory as soon as they meet blue or red ones.
    pub fn has_game(self, game: &Form) -> bool {
        let is_green = |term: &Form| match term.diagram() {
            Some(Diagram::Graph { edges, .. }) => edges.iter().any(|edge| edge.1 == Some(Colour::Green)),
            _ => false,
        };
        let has_term = |term: &Form| self.has_value(term.value()) && !(self.numbers && is_green(term));
        self.all || (self.has_value(game.value()) && game.terms().iter().all(has_term))
    }

    fn has_options(self, game: &Form) -> bool {
        let has_all = |term: &Form| {
            Player::BOTH
                .iter()
                .all(|&player| term.moves(player).take(100).all(|it| self.has_value(it.after().value())))
        };
        // Only braces have options that no step lists.
        game.holds_position() || game.terms().iter().all(has_all)
    }

    /// Whether the solution of a problem on these games stays within it.
    pub fn has_solution(self, games: &[Form], solution: &[(usize, Entry)]) -> bool {
        let has_step = |step: &Step| match step {
            Step::Options { choices, .. } => choices.iter().all(|choice| self.has_value(choice.value)),
            Step::Sum { parts, total, .. } => {
                self.has_value(*total) && parts.iter().all(|it| self.has_value(it.value()))
            }
            Step::Xor { .. } | Step::Mex { .. } => self.nimbers,
            Step::Simplicity { .. } | Step::SignRule { .. } | Step::Branch { .. } => self.numbers,
            Step::NotANumber { .. } | Step::Starts { .. } | Step::Loses(_) => self.switches,
            Step::Canonical { value, .. } => self.switches && self.has_value(*value),
            Step::Reversal { .. } | Step::Known { .. } => false,
            _ => true,
        };
        let has_entry = |(_, entry): &(usize, Entry)| match entry {
            Entry::Step(step) => has_step(step),
            Entry::Opening(Claim::Value(game)) => self.has_options(game),
            Entry::Opening(_) => false,
        };
        self.all
            || (games.iter().all(|game| self.has_game(game) && self.has_options(game))
                && solution.iter().all(has_entry))
    }
}
