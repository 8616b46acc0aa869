//! Checker Stacks. A move takes a checker of the mover's own colour, and all above it.

use std::fmt;

use super::{MANY_MOVES, join, numbers_in};
use crate::board::Diagram;
use crate::explain::{Step, Working};
use crate::number::{SignExpansion, sign_rule};
use crate::{Error, Game, Player, Position, Result};

/// Finite stacks of checkers. The value of an infinite one is [`SignExpansion::value`].
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct CheckerStacks {
    stacks: Vec<SignExpansion>,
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

    pub(crate) fn write(stacks: &[SignExpansion], f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "CheckerStacks({})", join(stacks.iter().map(|stack| format!("\"{stack}\"")), ", "))
    }

    fn take(&self, stack: usize, height: usize) -> (StackMove, CheckerStacks) {
        crate::budget::spend(self.stacks.len() + height / 256);
        let mut after = self.clone();
        after.stacks[stack] = self.stacks[stack].truncated(height);
        (StackMove { stack, height }, after)
    }

    fn own(&self, stack: usize, player: Player) -> impl DoubleEndedIterator<Item = usize> {
        let checkers = self.stacks[stack].head();
        (0..checkers.len()).filter(move |&height| checkers[height] == player)
    }
}

impl Position for CheckerStacks {
    type Move = StackMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = (StackMove, Self)> {
        (0..self.stacks.len())
            .flat_map(move |stack| self.own(stack, player).map(move |height| self.take(stack, height)))
    }

    fn shortcut(&self) -> Option<Game> {
        Some(self.stacks.iter().map(|stack| sign_rule(stack.head())).sum::<crate::number::Dyadic>().into())
    }

    fn working(&self) -> Option<Working> {
        let total = Step::total(self.stacks.iter().map(SignExpansion::value).collect());
        Some(Working(self.stacks.iter().map(Step::sign_rule).chain(total).collect()))
    }

    /// In each stack, the highest checker dominates the rest.
    fn notable_moves(&self, player: Player, _: Game) -> Option<Vec<(StackMove, Self)>> {
        let highest = |stack| self.own(stack, player).next_back().map(|height| self.take(stack, height));
        let checkers: usize = self.stacks.iter().map(|stack| stack.head().len()).sum();
        (checkers > MANY_MOVES).then(|| (0..self.stacks.len()).filter_map(highest).collect())
    }

    fn named_move(&self, player: Player, words: &[&str]) -> Option<(StackMove, Self)> {
        let [stack, height] = numbers_in(words)
            .try_into()
            .ok()
            .map(|numbers: [_; 2]| numbers.map(|n| usize::try_from(n).ok()?.checked_sub(1)))?;
        let (stack, height) = (stack?, height?);
        (self.stacks.get(stack)?.head().get(height) == Some(&player)).then(|| self.take(stack, height))
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Stacks(self.stacks.clone()))
    }

    fn spots(&self, step: &StackMove) -> Vec<usize> {
        vec![self.stacks[..step.stack].iter().map(|stack| stack.head().len()).sum::<usize>() + step.height]
    }
}

impl fmt::Display for CheckerStacks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        CheckerStacks::write(&self.stacks, f)
    }
}

super::debug_as_display!(CheckerStacks);
