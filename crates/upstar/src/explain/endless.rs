//! Sums with infinite stacks of checkers in them. Every term is a number, and every play still ends.

use std::fmt;

use super::naming::{find, words};
use super::{Step, rank};
use crate::number::{SignExpansion, Surreal};
use crate::rules::{CheckerStacks, StackMove, join, numbers_in};
use crate::{Form, Limit, Player, Result, budget};

/// The tallest stack that a move may leave.
const TALLEST: usize = 1 << 22;

/// A term of such a sum.
#[derive(Clone, Debug)]
pub enum Term {
    /// Stacks, of which some may be infinite.
    Stacks(Vec<SignExpansion>),
    /// A short game that equals a number.
    Short(Form),
}

impl Term {
    fn value(&self) -> Surreal {
        match self {
            Term::Stacks(stacks) => stacks.iter().fold(Surreal::default(), |sum, stack| sum + stack.value()),
            Term::Short(form) => form.value().stop(Player::Left).into(),
        }
    }

    /// The short game that it is, unless a stack is infinite.
    pub fn to_form(&self) -> Option<Form> {
        match self {
            Term::Stacks(stacks) => CheckerStacks::new(stacks.clone()).ok().map(Form::position),
            Term::Short(form) => Some(form.clone()),
        }
    }
}

impl fmt::Display for Term {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Term::Stacks(stacks) => CheckerStacks::write(stacks, f),
            Term::Short(form) => form.fmt(f),
        }
    }
}

/// The sum of these terms.
#[derive(Clone, Debug)]
pub struct Endless(pub Vec<Term>);

/// A move in such a sum.
#[derive(Clone, Debug)]
pub struct EndlessMove {
    name: String,
    /// Which term it is made in.
    pub term: usize,
    /// The whole game after it.
    pub after: Endless,
    /// The value of that.
    pub value: Surreal,
}

impl fmt::Display for EndlessMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

impl EndlessMove {
    /// Whether `player` wins by making it.
    pub fn wins(&self, player: Player) -> bool {
        !self.value.outcome().wins_first(player.opponent())
    }
}

impl Endless {
    /// What it equals.
    pub fn value(&self) -> Surreal {
        self.0.iter().fold(Surreal::default(), |sum, term| sum + term.value())
    }

    /// Why it has that value.
    pub fn steps(&self) -> Vec<Step> {
        let values = |term: &Term| match term {
            Term::Stacks(stacks) => stacks.iter().map(SignExpansion::value).collect(),
            short => vec![short.value()],
        };
        let total = Step::total(self.0.iter().flat_map(values).collect());
        self.stacks().map(|(_, stack)| Step::sign_rule(stack)).chain(total).collect()
    }

    /// Each stack, with its term and its place in that.
    fn stacks(&self) -> impl Iterator<Item = ([usize; 2], &SignExpansion)> {
        self.0.iter().enumerate().flat_map(|(term, written)| {
            let stacks = if let Term::Stacks(stacks) = written { &stacks[..] } else { &[] };
            stacks.iter().enumerate().map(move |(index, stack)| ([term, index], stack))
        })
    }

    fn replace(&self, term: usize, name: &dyn fmt::Display, by: Term) -> EndlessMove {
        let mut after = self.clone();
        after.0[term] = by;
        let name = if self.0.len() > 1 { format!("game {}: {name}", term + 1) } else { name.to_string() };
        EndlessMove { name, term, value: after.value(), after }
    }

    fn take(&self, [term, stack]: [usize; 2], height: usize) -> EndlessMove {
        let Term::Stacks(mut stacks) = self.0[term].clone() else {
            unreachable!("only stacks have checkers")
        };
        budget::spend(stacks.len() + height / 16);
        stacks[stack] = stacks[stack].truncated(height);
        self.replace(term, &StackMove { stack, height }, Term::Stacks(stacks))
    }

    /// Whether `player` has any move.
    pub fn can_move(&self, player: Player) -> bool {
        self.stacks().any(|(_, stack)| own(stack, player).next().is_some())
            || self
                .0
                .iter()
                .any(|term| matches!(term, Term::Short(form) if form.moves(player).next().is_some()))
    }

    /// Some of `player`'s moves, best first, with a winning one if there is any; and whether they have more.
    pub fn moves(&self, player: Player) -> (Vec<EndlessMove>, bool) {
        const FROM_THE_CYCLE: usize = 3;
        const FROM_THE_HEAD: usize = 100;
        let (mut moves, mut cut_short) = (Vec::new(), false);
        for (term, written) in self.0.iter().enumerate() {
            let Term::Short(form) = written else { continue };
            let ranking = rank(form, player);
            cut_short |= ranking.cut_short;
            // A number can have options that are not numbers, and those have no sum with omega here.
            for ranked in ranking.moves {
                if ranked.value.is_number() {
                    moves.push(self.replace(term, &ranked.step, Term::Short(ranked.step.after.clone())));
                } else {
                    budget::exceed(Limit::Size(format!(
                        "beside an infinite stack every move must lead to a number, and \"{}\" does not",
                        ranked.step
                    )));
                }
            }
        }
        for (place, stack) in self.stacks() {
            let goes_on = stack.cycle().contains(&player);
            let in_head = stack.head().iter().filter(|&&sign| sign == player).count();
            let listed =
                own(stack, player).take(in_head + FROM_THE_CYCLE).skip(in_head.saturating_sub(FROM_THE_HEAD));
            moves.extend(listed.map(|height| self.take(place, height)));
            cut_short |= goes_on || in_head > FROM_THE_HEAD;
        }
        if self.value().outcome().wins_first(player) && !moves.iter().any(|step| step.wins(player)) {
            moves.push(self.high_winning_move(player));
        }
        moves.sort_by_cached_key(|step| -player.view(step.value.clone()));
        (moves, cut_short)
    }

    /// The lowest winning checker of some infinite stack. The higher a checker, the less taking it gives up.
    fn high_winning_move(&self, player: Player) -> EndlessMove {
        let mut reach = 16;
        while reach <= TALLEST {
            for (place, stack) in self.stacks().filter(|(_, stack)| stack.cycle().contains(&player)) {
                let heights: Vec<usize> = own(stack, player).take_while(|&height| height <= reach).collect();
                let loses = |&height: &usize| !self.take(place, height).wins(player);
                if heights.last().is_some_and(|highest| !loses(highest)) {
                    return self.take(place, heights[heights.partition_point(loses)]);
                }
            }
            reach *= 4;
        }
        budget::exceed(Limit::Size(format!(
            "{player} wins, but only by leaving a stack of more than {TALLEST} checkers"
        )))
    }

    /// The move of `player` that has this name.
    pub fn find_move(&self, player: Player, name: &str) -> Result<EndlessMove> {
        let height =
            numbers_in(&words(name)).pop().and_then(|checker| usize::try_from(checker).ok()?.checked_sub(1));
        if height.is_some_and(|height| height > TALLEST) && name.contains("checker") {
            return Err(crate::Error::too_large(format!(
                "a move may leave at most {TALLEST} checkers in a stack"
            )));
        }
        let height = height.filter(|&height| height <= TALLEST);
        find(name, player, |player| {
            let named = self.stacks().filter_map(|(place, stack)| {
                let height = height.filter(|&height| stack.signs().nth(height) == Some(player))?;
                Some(self.take(place, height))
            });
            let mut moves = self.moves(player).0;
            let unlisted: Vec<_> =
                named.filter(|step| moves.iter().all(|listed| listed.name != step.name)).collect();
            moves.extend(unlisted);
            moves
        })
    }
}

/// The heights of `player`'s checkers, from the bottom.
fn own(stack: &SignExpansion, player: Player) -> impl Iterator<Item = usize> {
    let end = if stack.cycle().contains(&player) { usize::MAX } else { stack.head().len() };
    stack.signs().take(end).enumerate().filter(move |checker| checker.1 == player).map(|checker| checker.0)
}

impl fmt::Display for Endless {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&join(&self.0, " + "))
    }
}
