//! The moves of a form, in the user's own terms.

use std::fmt;

use super::{Form, Shape};
use crate::game::critical_nimbers;
use crate::rules::{MANY_MOVES, below};
use crate::{Game, Player, budget};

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

    fn to(after: Form) -> Move {
        const SHOWN: usize = 60;
        Move { name: format!("move to {}", after.brief(SHOWN)), after, term: 0, spots: Vec::new() }
    }

    fn map(self, f: impl FnOnce(Form) -> Form) -> Move {
        Move { after: f(self.after), ..self }
    }

    /// The same move, made in one term of a sum.
    fn within(self, terms: &[Form], term: usize) -> Move {
        budget::spend(terms.len() / 8);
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
            let mover = mover(sign, player);
            let wanted = match wanted {
                // The other terms are evaluated only when it cannot be helped.
                Wanted::Notable(_) if terms.len() > 1 && !form.term_has_many_moves(mover) => Wanted::All,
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
                form.list_term(mover, wanted, cut_short)
                    .map(move |step| step.signed(sign).within(&terms, index)),
            );
        }
        Box::new(lists.into_iter().flatten())
    }

    /// Whether `player` has too many moves in some term to list them all.
    pub(crate) fn has_many_moves(&self, player: Player) -> bool {
        self.signed_terms().into_iter().any(|(sign, form)| form.term_has_many_moves(mover(sign, player)))
    }

    fn term_has_many_moves(&self, player: Player) -> bool {
        let mut cut_short = false;
        drop(self.list_term(player, Wanted::Notable(Game::ZERO), &mut cut_short));
        cut_short
    }

    /// The moves of something that is neither a sum nor a negative.
    fn list_term<'a>(&'a self, player: Player, wanted: Wanted<'a>, cut_short: &mut bool) -> Moves<'a> {
        let few = match (self.shape(), wanted) {
            (Shape::Position(position), Wanted::Notable(rest)) => position.notable_moves(player, rest),
            (Shape::Position(position), Wanted::Named(words)) => position
                .named_move(player, words)
                .map(|step| vec![step])
                .or_else(|| position.notable_moves(player, Game::ZERO)),
            (Shape::Value(value), _) => few_options(*value, wanted),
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
                    below(leaf.nimber.clone()).map(move |nimber| Move::to(leaf.with_nimber(nimber).into())),
                ),
                None => Box::new(value.options(player).into_iter().map(|option| Move::to(option.into()))),
            },
            Shape::Position(position) => position.moves(player),
            Shape::Options(options) => Box::new(options[player].iter().cloned().map(Move::to)),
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
            Shape::Impartial(form) => {
                let movers = if form.is_impartial() { &Player::BOTH[..1] } else { &Player::BOTH };
                let moves: Vec<_> = movers.iter().map(|&mover| (mover, inner(form, mover))).collect();
                Box::new(moves.into_iter().flat_map(move |(mover, moves)| {
                    moves.map(move |step| {
                        let name =
                            if movers.len() > 1 { format!("{} as {mover}", step.name) } else { step.name };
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

impl Move {
    /// The same move in the negative of the game, if `sign` is Right.
    fn signed(self, sign: Player) -> Move {
        match sign {
            Player::Right if self.name.starts_with("move to ") => Move::to(-self.after),
            _ => self.map(|after| sign.view(after)),
        }
    }
}

/// Whose moves `player` makes in a term that has this sign.
fn mover(sign: Player, player: Player) -> Player {
    if sign == Player::Left { player } else { player.opponent() }
}

/// Some moves of x + \*m, when m is too large to list them all.
fn few_options(value: Game, wanted: Wanted) -> Option<Vec<Move>> {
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
            .map(|nimber| Move::to(leaf.with_nimber(nimber.clone()).into()))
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
