//! Checker Stacks and Nim where a pile is infinite. Every play still ends, since ordinals cannot fall for ever.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use super::checker_stacks::CHECKER_STACKS;
use super::nim::NIM;
use super::{CheckerStacks, Nim};
use crate::board::{Diagram, Pile, Row, pile_rows};
use crate::game::{Rules, Ruleset, Shorthand, Worth, Written};
use crate::normal::{Method, Theory};
use crate::number::{Ordinal, Piece, Runs, Surreal};
use crate::text::join;
use crate::{Error, Form, Game, Move, Part, Player, Result, budget};

/// The most checkers or groups in a row that a move may leave written out.
pub(crate) const TALLEST: usize = 1 << 22;

/// A stack that can be written, and its value.
#[derive(PartialEq, Eq, Hash)]
pub(crate) struct Stack {
    pub signs: Runs,
    pub value: Surreal,
}

impl Stack {
    pub(crate) fn new(signs: Runs) -> Result<Stack> {
        signs.checked_value().map(|value| Stack { signs, value })
    }
}

impl FromStr for Stack {
    type Err = Error;

    fn from_str(text: &str) -> Result<Stack> {
        Stack::new(text.parse()?)
    }
}

/// Piles, of which at least one is infinite. A move leaves what is under some piece of one pile.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) enum Piles {
    Stacks(Vec<Arc<Stack>>),
    Heaps(Vec<Ordinal>),
}

impl Piles {
    pub(crate) fn len(&self) -> usize {
        match self {
            Piles::Stacks(stacks) => stacks.len(),
            Piles::Heaps(heaps) => heaps.len(),
        }
    }

    /// A heap is a run of counters.
    fn with_signs<T>(&self, pile: usize, look: impl FnOnce(&Runs) -> T) -> T {
        match self {
            Piles::Stacks(stacks) => look(&stacks[pile].signs),
            Piles::Heaps(heaps) => look(&Runs::run(Player::Left, heaps[pile].clone())),
        }
    }

    fn picture(&self, pile: usize) -> Pile {
        self.with_signs(pile, |signs| Pile::new(signs, self.is_impartial()))
    }

    /// The heights of some of a player's pieces in a pile, from the bottom; and whether they have more. These
    /// are the ones in its picture, and the highest of those that the picture has no room for.
    pub(crate) fn landmarks(&self, pile: usize, player: Player) -> (Vec<Ordinal>, bool) {
        const HIGHEST: usize = 100;
        let (mut heights, mut drawn, mut has_more, mut is_own) = (Vec::new(), 0, false, false);
        self.with_signs(pile, |signs| {
            has_more = signs.pieces().any(|piece| matches!(piece, Piece::Cycle(_)));
            for (index, row) in pile_rows(signs, self.is_impartial()).enumerate() {
                match row {
                    Row::Piece { colour, height, .. } => {
                        is_own = colour.is_for(player);
                        heights.extend(is_own.then_some(height));
                    }
                    Row::Gap(_) => has_more |= is_own,
                }
                drawn = if index < Pile::MOST_ROWS { heights.len() } else { drawn };
            }
        });
        has_more |= heights.drain(drawn..drawn.max(heights.len().saturating_sub(HIGHEST))).count() > 0;
        (heights, has_more)
    }

    /// The move that takes the piece at a height, if that is the player's.
    pub(crate) fn take(&self, pile: usize, height: &Ordinal, player: Player) -> Result<Option<Move>> {
        budget::spend(self.len());
        let mut after = self.clone();
        let name = match &mut after {
            Piles::Heaps(heaps) if *height >= heaps[pile] => return Ok(None),
            Piles::Heaps(heaps) => {
                let before = std::mem::replace(&mut heaps[pile], height.clone());
                format!("heap {}: {before} -> {height}", pile + 1)
            }
            Piles::Stacks(_) if height.terms().any(|(_, count)| count > TALLEST.into()) => {
                return Err(Error::too_large(format!(
                    "a move may leave at most {TALLEST} checkers in a stack"
                )));
            }
            Piles::Stacks(stacks) => {
                let Some((below, _)) = stacks[pile].signs.cut(height).filter(|cut| cut.1 == player) else {
                    return Ok(None);
                };
                stacks[pile] = Arc::new(Stack::new(below)?);
                format!("stack {}: take checker {}", pile + 1, height.counted())
            }
        };
        let is_taken = |row: &Row| matches!(row, Row::Piece { height: own, .. } if own == height);
        let spot = self.picture(pile).rows.iter().position(is_taken).map(|row| pile * Pile::MOST_ROWS + row);
        let largest_named = if let Piles::Heaps(heaps) = self { &heaps[pile] } else { height };
        let shorthand =
            if largest_named.to_natural().is_some() { Shorthand::Words } else { Shorthand::Ordinal };
        Ok(Some(Move::new(name, shorthand, after.form(), Vec::from_iter(spot))))
    }
}

impl Rules for Piles {
    type Move = String;

    fn moves(&self, _: Player) -> impl Iterator<Item = (String, Piles)> {
        std::iter::from_fn(|| budget::unanswerable("an infinite pile has too many moves to list"))
    }

    fn is_impartial(&self) -> bool {
        matches!(self, Piles::Heaps(_))
    }

    fn split(self, mut part: impl FnMut(Part<Piles>)) {
        for pile in (0..self.len()).filter(|&pile| !self.with_signs(pile, Runs::is_empty)) {
            part(Part::Plus(match &self {
                Piles::Stacks(stacks) => Piles::Stacks(vec![stacks[pile].clone()]),
                Piles::Heaps(heaps) => Piles::Heaps(vec![heaps[pile].clone()]),
            }));
        }
    }
}

impl Written for Piles {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(if self.is_impartial() { &NIM } else { &CHECKER_STACKS })
    }

    fn diagram(&self) -> Option<Diagram> {
        let piles = (0..self.len()).map(|pile| self.picture(pile)).collect();
        Some(Diagram::Infinite { piles, are_heaps: self.is_impartial() })
    }

    /// The short position if no pile is infinite after all.
    fn form(self) -> Form {
        let short = match &self {
            Piles::Stacks(stacks) if stacks.iter().all(|stack| stack.signs.is_finite()) => {
                let stacks = stacks.iter().filter_map(|stack| stack.signs.to_expansion());
                Some(CheckerStacks { stacks: stacks.collect() }.form())
            }
            Piles::Stacks(_) => None,
            Piles::Heaps(heaps) => {
                heaps.iter().map(Ordinal::to_natural).collect::<Option<_>>().map(|heaps| Nim { heaps }.form())
            }
        };
        short.unwrap_or_else(|| Form::of_position(self))
    }

    fn is_short(&self) -> bool {
        false
    }
}

impl Theory for Piles {
    const METHOD: Method = Method::Formula;

    fn shortcut(&self) -> Option<Game> {
        Some(self.clone().form().value())
    }

    /// Stacks are numbers, and Bouton's theorem holds for ordinals.
    fn worth(&self) -> Option<Worth> {
        Some(match self {
            Piles::Stacks(stacks) => Worth::Number(stacks.iter().map(|stack| stack.value.clone()).sum()),
            Piles::Heaps(heaps) => Worth::nimber(Ordinal::nim_sum(heaps)),
        })
    }
}

impl fmt::Display for Piles {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Piles::Stacks(stacks) => {
                write!(
                    f,
                    "CheckerStacks({})",
                    join(stacks.iter().map(|it| format!("\"{}\"", it.signs)), ", ")
                )
            }
            Piles::Heaps(heaps) => write!(f, "Nim({})", join(heaps, ", ")),
        }
    }
}

impl From<Worth> for Form {
    /// The plainest form that is worth that.
    fn from(worth: Worth) -> Form {
        match worth {
            Worth::Number(number) => Form::number(number),
            Worth::Nimber(heap) => Piles::Heaps(vec![heap]).form(),
            Worth::Game(value) => value.into(),
        }
    }
}
