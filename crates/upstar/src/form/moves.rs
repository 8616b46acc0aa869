//! The moves of a form, in the user's own terms.

use std::fmt;

use super::{Form, Shape};
use crate::game::critical_nimbers;
use crate::rules::{MANY_MOVES, below};
use crate::{Game, Player, budget};

/// An option that is longer than this is cut off in the name of the move to it.
const LONGEST_NAME: usize = 60;

/// A legal move. It prints as its name, such as `place a1-a2` or, in a sum, `game 2: heap 1: 3 -> 0`.
#[derive(Clone, Debug)]
pub struct Move {
    pub(crate) name: String,
    pub(crate) after: Form,
    pub(crate) term: usize,
    pub(crate) spots: Vec<usize>,
}

impl Move {
    /// The whole game after the move.
    pub fn after(&self) -> &Form {
        &self.after
    }

    /// Which of the game's [`terms`](Form::terms) it is made in.
    pub fn term(&self) -> usize {
        self.term
    }

    /// The items of that term's diagram that it touches.
    #[doc(hidden)]
    pub fn spots(&self) -> &[usize] {
        &self.spots
    }

    /// The move to an option, named as that looks in a term with this sign.
    fn to(after: Form, sign: Player) -> Move {
        let name = format!("move to {}", sign.view(after.clone()).brief(LONGEST_NAME));
        Move { name, after, term: 0, spots: Vec::new() }
    }

    fn to_each(options: Vec<Form>, sign: Player) -> Moves<'static> {
        Box::new(options.into_iter().enumerate().map(move |(index, option)| {
            let mut step = Move::to(option, sign);
            // Two long options may start alike.
            if step.name.ends_with("...") {
                step.name = format!("option {}: {}", index + 1, step.name);
            }
            step
        }))
    }

    fn map(self, f: impl FnOnce(Form) -> Form) -> Move {
        Move { after: f(self.after), ..self }
    }

    /// The same move, made in one term of a sum.
    fn within(self, terms: &[Form], term: usize) -> Move {
        budget::spend(1 + terms.len() / 8);
        let (before, after) = (&terms[..term], &terms[term + 1..]);
        let name = if terms.len() > 1 { format!("game {}: {}", term + 1, self.name) } else { self.name };
        Move {
            name,
            after: before.iter().chain([&self.after]).chain(after).cloned().sum(),
            term,
            spots: self.spots,
        }
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.name)
    }
}

/// Which moves are wanted.
#[derive(Clone, Copy)]
enum Wanted<'a> {
    All,
    /// All, or where they are too many the notable ones, beside a game of this value.
    Notable(Game),
    /// All, or where they are too many the one that these words name.
    Named(&'a [&'a str]),
}

type Moves<'a> = Box<dyn Iterator<Item = Move> + 'a>;

impl Form {
    /// Every legal move of `player`. There may be astronomically many, so they are made one at a time.
    pub fn moves(&self, player: Player) -> impl Iterator<Item = Move> + '_ {
        self.list(player, Wanted::All, &mut false)
    }

    /// The moves, with only the notable ones from a term that has too many; and whether any term had.
    pub(crate) fn notable_moves(&self, player: Player) -> (Vec<Move>, bool) {
        let mut cut_short = false;
        (self.list(player, Wanted::Notable(Game::ZERO), &mut cut_short).collect(), cut_short)
    }

    /// Few enough moves to look through, among them any that `words` name.
    pub(crate) fn moves_named<'a>(&'a self, player: Player, words: &'a [&'a str]) -> Moves<'a> {
        self.list(player, Wanted::Named(words), &mut false)
    }

    fn list<'a>(&'a self, player: Player, wanted: Wanted<'a>, cut_short: &mut bool) -> Moves<'a> {
        let leaves = self.signed_terms();
        let terms: std::rc::Rc<[Form]> = leaves.iter().map(|&(sign, form)| sign.view(form.clone())).collect();
        let mut lists = Vec::new();
        for (index, (sign, form)) in leaves.into_iter().enumerate() {
            let mover = if sign == Player::Left { player } else { player.opponent() };
            let wanted = match wanted {
                // The other terms are evaluated only when it cannot be helped.
                Wanted::Notable(_) if terms.len() > 1 && !form.has_many_moves(mover) => Wanted::All,
                Wanted::Notable(rest) => {
                    let others =
                        terms.iter().enumerate().filter(|term| term.0 != index).map(|term| term.1.value());
                    Wanted::Notable(sign.view(others.sum::<Game>() + rest))
                }
                Wanted::Named(["game", _, words @ ..]) => Wanted::Named(words),
                other => other,
            };
            let terms = terms.clone();
            lists.push(
                form.list_term(mover, sign, wanted, cut_short)
                    .map(move |step| step.map(|after| sign.view(after)).within(&terms, index)),
            );
        }
        Box::new(lists.into_iter().flatten())
    }

    fn has_many_moves(&self, player: Player) -> bool {
        let mut cut_short = false;
        drop(self.list_term(player, Player::Left, Wanted::Notable(Game::ZERO), &mut cut_short));
        cut_short
    }

    /// The moves of something that is neither a sum nor a negative, named for a term with this sign.
    fn list_term<'a>(
        &'a self,
        player: Player,
        sign: Player,
        wanted: Wanted<'a>,
        cut_short: &mut bool,
    ) -> Moves<'a> {
        let few = match (self.shape(), wanted) {
            (Shape::Position(position), Wanted::Notable(rest)) => position.notable_moves(player, rest),
            (Shape::Position(position), Wanted::Named(words)) => position
                .named_move(player, words)
                .map(|step| vec![step])
                .or_else(|| position.notable_moves(player, Game::ZERO)),
            (Shape::Value(value), _) => few_options(*value, sign, wanted),
            _ => None,
        };
        if let Some(few) = few {
            *cut_short = true;
            return Box::new(few.into_iter());
        }
        // Forms nest as deeply as they are written, and so do these iterators.
        let inner = |form: &'a Form, player| {
            Nested(Some(budget::descend(|| form.list(player, Wanted::All, &mut false))))
        };
        match self.shape() {
            Shape::Value(value) => match value.leaf().filter(|_| value.is_remote()) {
                Some(leaf) => Box::new(
                    below(leaf.nimber.clone())
                        .map(move |nimber| Move::to(leaf.with_nimber(nimber).into(), sign)),
                ),
                None => Move::to_each(value.options(player).into_iter().map(Form::from).collect(), sign),
            },
            Shape::Position(position) => position.moves(player),
            Shape::Options(options) => Move::to_each(options[player].clone(), sign),
            Shape::Ordinal([base, branch]) => {
                let named = |part: &'static str| {
                    move |step: Move| Move {
                        name: format!("{part}: {}", step.name),
                        spots: Vec::new(),
                        ..step
                    }
                };
                let above =
                    inner(branch, player).map(|step| step.map(|after| base.clone().ordinal_sum(after)));
                Box::new(inner(base, player).map(named("base")).chain(above.map(named("branch"))))
            }
            Shape::Impartial(form) if form.is_impartial() => {
                let moves = Nested(Some(budget::descend(|| form.list(player, wanted, cut_short))));
                Box::new(moves.map(|step| step.map(Form::impartial)))
            }
            Shape::Impartial(form) => {
                let moves = Player::BOTH.map(|mover| (mover, inner(form, mover)));
                Box::new(moves.into_iter().flat_map(move |(mover, moves)| {
                    moves.map(move |step| {
                        let name = format!("{} as {mover}", step.name);
                        Move { name, after: step.after.impartial(), ..step }
                    })
                }))
            }
            Shape::Sum(_) | Shape::Negative(_) => unreachable!("these were opened into their terms"),
        }
    }

    /// Whether it is plain from the way it is written that both players always have the same moves.
    pub fn is_impartial(&self) -> bool {
        budget::descend(|| match self.shape() {
            Shape::Value(value) => value.to_nimber().is_some(),
            Shape::Position(position) => position.is_impartial(),
            Shape::Sum(forms) => forms.iter().all(Form::is_impartial),
            Shape::Ordinal(forms) => forms.iter().all(Form::is_impartial),
            Shape::Negative(form) => form.is_impartial(),
            Shape::Options(options) => {
                options.left == options.right && options.left.iter().all(Form::is_impartial)
            }
            Shape::Impartial(_) => true,
        })
    }
}

/// Some moves of x + \*m, when m is too large to list them all.
fn few_options(value: Game, sign: Player, wanted: Wanted) -> Option<Vec<Move>> {
    let leaf = value.leaf().filter(|leaf| value.is_remote() && leaf.nimber > MANY_MOVES.into())?;
    let nimbers = match wanted {
        Wanted::All => return None,
        Wanted::Notable(rest) => critical_nimbers(&[rest]),
        Wanted::Named(words) => {
            crate::rules::numbers_in(words).into_iter().chain([0u8, 1].map(Into::into)).collect()
        }
    };
    Some(
        nimbers
            .range(..&leaf.nimber)
            .map(|nimber| Move::to(leaf.with_nimber(nimber.clone()).into(), sign))
            .collect(),
    )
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
