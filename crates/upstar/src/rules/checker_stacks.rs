//! Checker Stacks. A move takes a checker of the mover's own colour, and all above it.

use std::fmt;
use std::sync::Arc;

use super::infinite::Piles;
use crate::board::{Colour, Diagram, Letter, Symmetry};
use crate::game::{Boards, Kind, Listing, Look, Parameter, Rules, Ruleset, Written};
use crate::normal::position::position;
use crate::normal::{Method, Theory};
use crate::number::{Dyadic, SignExpansion, numbers_in, sign_rule};
use crate::text::{debug_as_display, join};
use crate::{Error, Game, Move, Part, Player, Result};

const CHECKERS: &[Letter] = &[Letter::piece("L", 1, Colour::Blue), Letter::piece("R", 1, Colour::Red)];

pub(crate) static CHECKER_STACKS: Ruleset = Ruleset {
    name: "CheckerStacks",
    about: "Take a checker of your own, and all above it. A stack is written from the bottom: L or B is Left's \
        and R is Right's. A group repeats omega times, as in \"L(RL)\" and \"(L)((R))\".",
    example: r#"CheckerStacks("LRR", "RL")"#,
    signatures: &[&[Parameter::many("stack", Kind::Text)]],
    build: |arguments| {
        if (0..arguments.len()).any(|index| crate::board::is_in_groups(arguments.text(index))) {
            let message =
                r#"these groups could be one stack or several; write one as "LRRL", and two as "LR", "RL""#;
            return Err(crate::Error::new(message));
        }
        if (0..arguments.len()).any(|index| arguments.text(index).contains('(')) {
            let stacks = (0..arguments.len()).map(|index| arguments.parse(index).map(Arc::new));
            return Ok(Piles::Stacks(stacks.collect::<Result<_>>()?).form());
        }
        let stacks = (0..arguments.len()).map(|index| arguments.parse(index));
        Ok(CheckerStacks { stacks: stacks.collect::<Result<_>>()? }.form())
    },
    look: Look { letters: CHECKERS, ..Look::PLAIN },
    listing: Some(|_| Ok(Listing::Boards(Boards::new(CHECKERS, Symmetry::Directed, false)))),
    ..Ruleset::PLAIN
};

/// Finite stacks of checkers. The value of an infinite one is [`SignExpansion::value`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CheckerStacks {
    pub(crate) stacks: Vec<SignExpansion>,
}

/// Taking a checker, counted from the bottom: `stack 2: take checker 3`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StackMove {
    pub(crate) stack: usize,
    pub(crate) height: usize,
}

impl fmt::Display for StackMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "stack {}: take checker {}", self.stack + 1, self.height + 1)
    }
}

impl CheckerStacks {
    /// These stacks, unless one is infinite.
    pub fn new(stacks: impl IntoIterator<Item = SignExpansion>) -> Result<CheckerStacks> {
        let stacks: Vec<SignExpansion> = stacks.into_iter().collect();
        if !stacks.iter().all(SignExpansion::is_finite) {
            return Err(Error::new("an infinite stack is not a short game"));
        }
        Ok(CheckerStacks { stacks })
    }

    fn take(&self, stack: usize, height: usize) -> (StackMove, CheckerStacks) {
        crate::budget::spend(self.stacks.len() + height / 256);
        let mut after = self.clone();
        after.stacks[stack] = self.stacks[stack].truncated(height);
        (StackMove { stack, height }, after)
    }

    /// The heights of that player's checkers in a stack, from the bottom.
    fn own(&self, stack: usize, player: Player) -> impl Iterator<Item = usize> {
        let checkers = self.stacks[stack].signs().enumerate();
        checkers.filter(move |checker| checker.1 == player).map(|checker| checker.0)
    }
}

impl Rules for CheckerStacks {
    type Move = StackMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = (StackMove, Self)> {
        (0..self.stacks.len())
            .flat_map(move |stack| self.own(stack, player).map(move |height| self.take(stack, height)))
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        let stacks = self.stacks.into_iter().filter(|stack| stack.signs().next().is_some());
        stacks.for_each(|stack| part(Part::Plus(CheckerStacks { stacks: vec![stack] })));
    }

    fn size(&self) -> usize {
        // A checker is a byte, and copied far faster than a cell.
        self.stacks.iter().map(|stack| 1 + stack.head().len() / 16).sum()
    }
}

impl Written for CheckerStacks {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&CHECKER_STACKS)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Stacks(self.stacks.clone()))
    }

    fn spots(&self, step: &StackMove) -> Vec<usize> {
        vec![self.stacks[..step.stack].iter().map(|stack| stack.head().len()).sum::<usize>() + step.height]
    }

    fn named_move(&self, player: Player, words: &[&str]) -> Option<(StackMove, Self)> {
        let [stack, height] = numbers_in(words)
            .try_into()
            .ok()
            .map(|numbers: [_; 2]| numbers.map(|n| usize::try_from(n).ok()?.checked_sub(1)))?;
        let (stack, height) = (stack?, height?);
        (self.stacks.get(stack)?.head().get(height) == Some(&player)).then(|| self.take(stack, height))
    }
}

impl Theory for CheckerStacks {
    const METHOD: Method = Method::Formula;

    fn shortcut(&self) -> Option<Game> {
        Some(self.stacks.iter().map(|stack| sign_rule(stack.head())).sum::<Dyadic>().into())
    }

    /// In each stack, the highest checker dominates the rest.
    fn notable_moves(&self, player: Player, _: Game, most: usize) -> Option<Vec<Move>> {
        let highest = |stack: usize| {
            let height = self.stacks[stack].head().iter().rposition(|&checker| checker == player)?;
            Some(self.shown(self.take(stack, height)))
        };
        let checkers: usize = self.stacks.iter().map(|stack| stack.head().len()).sum();
        (checkers > most).then(|| (0..self.stacks.len()).filter_map(highest).collect())
    }
}

impl fmt::Display for CheckerStacks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CheckerStacks({})", join(self.stacks.iter().map(|stack| format!("\"{stack}\"")), ", "))
    }
}

position!(CheckerStacks, StackMove);
debug_as_display!(CheckerStacks);
