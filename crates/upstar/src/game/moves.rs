//! The moves of a form, in the user's own terms.

use std::fmt;

use super::{Form, MOVE_TO, Shape, Shorthand, Terms};
use crate::number::{Integer, Natural, below};
use crate::{Player, budget};

/// An option that is longer than this is cut off in the name of the move to it.
const LONGEST_NAME: usize = 60;

/// A legal move. It prints as its name, such as `place a1-a2` or, in a sum, `game 2: heap 1: 3 -> 0`.
#[derive(Clone, Debug)]
pub struct Move {
    pub(crate) name: String,
    /// The length of the `game 2: ` that its name starts with in a sum.
    pub(crate) prefix: usize,
    pub(crate) shorthand: Shorthand,
    pub(crate) after: Form,
    pub(crate) term: usize,
    pub(crate) spots: Vec<usize>,
}

pub(crate) type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

impl Move {
    /// The whole game after the move.
    pub fn after(&self) -> &Form {
        &self.after
    }

    /// Which of the game's [`terms`](Form::terms) it is made in.
    pub fn term(&self) -> usize {
        self.term
    }

    /// The items of its term's diagram that it touches.
    pub(crate) fn spots(&self) -> &[usize] {
        &self.spots
    }

    pub(crate) fn new(name: String, shorthand: Shorthand, after: Form, spots: Vec<usize>) -> Move {
        Move { name, prefix: 0, shorthand, after, term: 0, spots }
    }

    /// What its term has become.
    pub(crate) fn changed_term(&self, terms: usize) -> &Form {
        match self.after.shape() {
            Shape::Sum(Terms::Changed { term, .. }) if terms > 1 => term,
            _ => &self.after,
        }
    }

    /// The move to an option, named as that looks in a term with this sign.
    pub(crate) fn to(after: Form, sign: Player) -> Move {
        let name = format!("{MOVE_TO}{}", sign.view(after.clone()).brief(LONGEST_NAME));
        Move::new(name, Shorthand::Value, after, Vec::new())
    }

    fn to_each(options: Vec<Form>, sign: Player) -> Moves<'static> {
        Box::new(options.into_iter().enumerate().map(move |(index, option)| {
            let mut step = Move::to(option, sign);
            // Two long options may start alike.
            if step.name.ends_with("...") {
                step.shorthand = Shorthand::numbered(&step.name);
                step.name = format!("option {}: {}", index + 1, step.name);
            }
            step
        }))
    }

    pub(crate) fn map(self, f: impl FnOnce(Form) -> Form) -> Move {
        Move { after: f(self.after), ..self }
    }

    /// This move as it is made in a part of the game that has no picture.
    fn inside(self, part: &str) -> Move {
        Move::new(format!("{part}: {}", self.name), self.shorthand, self.after, Vec::new())
    }

    /// This move as it is made in one of `count` copies of `unit`.
    pub(crate) fn in_one_of(self, count: &Natural, unit: &Form) -> Move {
        self.inside("one copy").map(|after| unit.clone().times(Integer::from(count - 1u8)) + after)
    }

    /// This move as it is made in one term of an opened sum.
    fn within(self, sum: &Form, index: usize) -> Move {
        budget::poll();
        if sum.width() == 1 {
            return Move { term: index, ..self };
        }
        let after = Form::of(Shape::Sum(Terms::Changed { before: sum.clone(), index, term: self.after }));
        let name = format!("game {}: {}", index + 1, self.name);
        Move { prefix: name.len() - self.name.len(), name, after, term: index, ..self }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// A term whose moves are wanted.
#[derive(Clone, Copy)]
pub(crate) struct Site<'a> {
    /// It is neither a sum nor a negative.
    pub term: &'a Form,
    pub index: usize,
    /// Right if it is subtracted.
    pub sign: Player,
    /// Whose moves in it those are.
    pub mover: Player,
}

impl Form {
    /// Every legal move of `player`. There may be astronomically many, so they are made one at a time.
    ///
    /// # Panics
    ///
    /// If a term has infinitely many moves, as 1/3 has, or is a loopy value whose sides are not stoppers. Inside a
    /// [`Budget`](crate::Budget) the run stops with [`Limit::Size`](crate::Limit::Size) instead. This never happens
    /// to a [short](Self::is_short) form, or to one that passes [`check_playable`](Self::check_playable).
    pub fn moves(&self, player: Player) -> impl Iterator<Item = Move> + '_ {
        self.signed_moves(player, Player::Left)
    }

    /// Every legal move of `player`, named for a place with this sign.
    fn signed_moves(&self, player: Player, outer: Player) -> Moves<'_> {
        self.moves_by(player, |site| site.term.term_moves(site.mover, outer.signed(site.sign)))
    }

    /// The moves of `player` that `listed` gives for each term.
    pub(crate) fn moves_by<'a>(
        &'a self,
        player: Player,
        mut listed: impl FnMut(Site<'a>) -> Moves<'a>,
    ) -> Moves<'a> {
        let (sum, mut lists) = (self.opened(), Vec::new());
        for (index, (sign, term)) in self.signed_terms().into_iter().enumerate() {
            let (moves, sum) = (listed(Site { term, index, sign, mover: sign.signed(player) }), sum.clone());
            lists.push(moves.map(move |step| step.map(|after| sign.view(after)).within(&sum, index)));
        }
        // Forms nest as deeply as they are written, and so do these iterators.
        Box::new(Nested(Some(Box::new(lists.into_iter().flatten()))))
    }

    /// All the moves of something that is neither a sum nor a negative, named for a term with this sign.
    pub(crate) fn term_moves<'a>(&'a self, player: Player, sign: Player) -> Moves<'a> {
        let inner = |form: &'a Form, player, sign| budget::descend(|| form.signed_moves(player, sign));
        match self.shape() {
            Shape::Value(value) => match value.leaf().filter(|_| value.is_remote()) {
                Some(leaf) => Box::new(
                    below(leaf.nimber.clone())
                        .map(move |nimber| Move::to(leaf.with_nimber(nimber).into(), sign)),
                ),
                None => Move::to_each(value.options(player).into_iter().map(Form::from).collect(), sign),
            },
            Shape::Number(number) => {
                budget::unanswerable(format!("the moves of {number} are infinitely many"))
            }
            Shape::Position(position) => position.named_moves(player),
            Shape::Multiple(count, unit) => {
                Box::new(inner(unit, player, sign).map(|step| step.in_one_of(count, unit)))
            }
            Shape::Options(options) => Move::to_each(options[player].clone(), sign),
            Shape::Ordinal([base, branch]) => {
                let above = inner(branch, player, Player::Left)
                    .map(|step| step.inside("branch").map(|after| base.clone().ordinal_sum(after)));
                Box::new(inner(base, player, Player::Left).map(|step| step.inside("base")).chain(above))
            }
            Shape::Impartial(form) if form.is_impartial() => {
                Box::new(inner(form, player, Player::Left).map(|step| step.map(Form::impartial)))
            }
            Shape::Impartial(form) => {
                let moves = Player::BOTH.map(|mover| (mover, inner(form, mover, Player::Left)));
                Box::new(moves.into_iter().flat_map(move |(mover, moves)| {
                    moves.map(move |step| {
                        let name = format!("{} as {mover}", step.name);
                        let shorthand = step.shorthand.extended(name.len() - step.name.len());
                        Move { name, shorthand, after: step.after.impartial(), ..step }
                    })
                }))
            }
            Shape::Loop(inner) => Move::to_each(inner.options(player), sign),
            Shape::Compound(how, forms) => how.moves(forms, player),
            Shape::Sum(_) | Shape::Negative(_) => unreachable!("these were opened into their terms"),
        }
    }
}

/// An iterator that grows the stack as it goes, and as it is dropped.
struct Nested<'a>(Option<Moves<'a>>);

impl Iterator for Nested<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        budget::descend(|| self.0.as_mut()?.next())
    }
}

impl Drop for Nested<'_> {
    fn drop(&mut self) {
        budget::with_stack(|| drop(self.0.take()));
    }
}
