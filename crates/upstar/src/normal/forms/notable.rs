//! A few moves in the place of too many to list. If any move wins, one of these does.

use crate::game::{Moves, Shape, Site};
use crate::normal::Theory;
use crate::number::{Integer, numbers_in};
use crate::value::critical_nimbers;
use crate::{Form, Game, Move, Player, budget};

/// A position with more moves than this lists only its notable ones.
pub(crate) const MANY_MOVES: usize = 2000;

/// The terms of a long sum share this many between them.
const MOST_IN_A_SUM: usize = 100 * MANY_MOVES;

/// Which moves are wanted where they are too many.
#[derive(Clone, Copy)]
enum Wanted<'a> {
    /// The notable ones, beside a game of this value.
    Notable(Game),
    /// The one that these words name.
    Named(&'a [&'a str]),
}

impl Form {
    /// The moves, with only the notable ones from a term that has too many; and whether any term had.
    pub(crate) fn notable_moves(&self, player: Player) -> (Moves<'_>, bool) {
        self.notable_moves_beside(player, Game::ZERO)
    }

    /// The notable moves of a form that is a term of a sum whose other terms come to `rest`.
    pub(crate) fn notable_moves_beside(&self, player: Player, rest: Game) -> (Moves<'_>, bool) {
        let mut cut_short = false;
        (self.few_moves(player, Player::Left, Wanted::Notable(rest), &mut cut_short), cut_short)
    }

    /// Few enough moves to look through, among them any that `words` name.
    pub(crate) fn moves_named<'a>(&'a self, player: Player, words: &[&str]) -> Moves<'a> {
        self.few_moves(player, Player::Left, Wanted::Named(words), &mut false)
    }

    /// `outer` is the sign of the place where the form stands.
    fn few_moves(&self, player: Player, outer: Player, wanted: Wanted, cut_short: &mut bool) -> Moves<'_> {
        let sum = self.opened();
        let most = match wanted {
            // A move that is named may be any.
            Wanted::Named([_, ..]) => MANY_MOVES,
            _ => MANY_MOVES.min(MOST_IN_A_SUM / sum.width()).max(8),
        };
        self.moves_by(player, |Site { term, index, sign, mover }| {
            let named_for = outer.signed(sign);
            let wanted = match wanted {
                Wanted::Notable(rest) if sum.width() > 1 => {
                    // The other terms are evaluated only when it cannot be helped.
                    let mut has_many = false;
                    let moves = term.few_term_moves(
                        mover,
                        named_for,
                        Wanted::Notable(Game::ZERO),
                        most,
                        &mut has_many,
                    );
                    if !has_many {
                        return moves;
                    }
                    Wanted::Notable(sign.view(sum.without(index).value() + rest))
                }
                Wanted::Notable(rest) => Wanted::Notable(sign.view(rest)),
                Wanted::Named(["game", _, words @ ..]) => Wanted::Named(words),
                named => named,
            };
            term.few_term_moves(mover, named_for, wanted, most, cut_short)
        })
    }

    fn few_term_moves(
        &self,
        player: Player,
        sign: Player,
        wanted: Wanted,
        most: usize,
        cut_short: &mut bool,
    ) -> Moves<'_> {
        let notable = |rest| self.erased()?.notable_moves(player, rest, most);
        let few = match (self.shape(), wanted) {
            (Shape::Position(_), Wanted::Notable(rest)) => notable(rest),
            (Shape::Position(position), Wanted::Named(words)) => {
                position.move_named(player, words).map(|step| vec![step]).or_else(|| notable(Game::ZERO))
            }
            (Shape::Value(value), _) => few_options(*value, sign, wanted, most),
            (Shape::Impartial(form), _) if form.is_impartial() => {
                let moves = budget::descend(|| form.few_moves(player, Player::Left, wanted, cut_short));
                return Box::new(moves.map(|step| step.map(Form::impartial)));
            }
            (Shape::Multiple(count, unit), _) => {
                let others = || unit.value().times(Integer::from(count - 1u8));
                let wanted = if let Wanted::Notable(rest) = wanted {
                    Wanted::Notable(rest + others())
                } else {
                    wanted
                };
                let moves = budget::descend(|| unit.few_moves(player, sign, wanted, cut_short));
                return Box::new(moves.map(|step| step.in_one_of(count, unit)));
            }
            _ => None,
        };
        *cut_short |= few.is_some();
        few.map_or_else(|| self.term_moves(player, sign), |few| Box::new(few.into_iter()))
    }
}

/// Some moves of x + \*m, when m is too large to list them all.
fn few_options(value: Game, sign: Player, wanted: Wanted, most: usize) -> Option<Vec<Move>> {
    let leaf = value.leaf().filter(|leaf| value.is_remote() && leaf.nimber > most.into())?;
    let nimbers = match wanted {
        Wanted::Notable(rest) => critical_nimbers(&[rest]),
        Wanted::Named(words) => numbers_in(words).into_iter().chain([0u8, 1].map(Into::into)).collect(),
    };
    let to = |nimber: &crate::number::Natural| Move::to(leaf.with_nimber(nimber.clone()).into(), sign);
    Some(nimbers.range(..&leaf.nimber).map(to).collect())
}
