//! Moves in misère play. Where heaps have too many, a few stand for all: if any move wins, one of these does.

use std::sync::Arc;

use foldhash::HashSet;

use super::solver::{Solver, largest, take_heap};
use super::terms::{Term, Terms, heaps, terms};
use super::{Quotient, quotient};
use crate::game::{Moves, Shape, Site};
use crate::number::Natural;
use crate::{Form, Game, Move, Player, Result, budget};

/// An impartial sum whose heaps have more moves than this lists only a few.
const MANY: usize = 2000;
/// No more moves than this are looked at when it is only a matter of taste.
const GLANCE: usize = 100;

/// How the few moves in a heap are chosen.
struct Aim {
    terms: Terms,
    /// The quotient of the heaps' game, if it decides the sum.
    quotient: Option<Arc<Quotient>>,
}

impl Solver {
    /// A move with which `player` wins. A player with no move wins without one.
    pub fn winning_move(&mut self, game: &Form, player: Player) -> Result<Option<Move>> {
        if !self.wins_first(game, player)? {
            return Ok(None);
        }
        Ok(self.moves(game, player).0.find(|step| !self.wins(&step.after, player.opponent())))
    }

    /// The moves of `player` in a short game, and whether some are left out.
    pub(crate) fn moves<'a>(&mut self, game: &'a Form, player: Player) -> (Moves<'a>, bool) {
        let terms = terms(game);
        let count = |term: &Term| match term {
            Term::Nim(size) => usize::try_from(size).map_or(MANY + 1, |size| size.min(MANY + 1)),
            Term::Heap(rule, size) => rule.successors(size, usize::MAX).take(MANY + 1).count(),
            Term::Other(..) => 0,
        };
        let few = terms.iter().try_fold(0, |all, term| Some(all + count(&term.1)).filter(|&all| all <= MANY));
        if few.is_some() || !game.is_impartial() || budget::is_plain() {
            return (Box::new(game.moves(player)), false);
        }
        // The quotient is at hand if it, and not a search, has decided the sum.
        let quotient = self.heaps_of_one_game(&terms).and_then(|(rule, heaps)| {
            self.wins(game, player);
            self.quotient(&rule, &largest(&heaps), 0)
        });
        let mut cut_short = false;
        (self.few_moves(game, &Aim { terms, quotient }, &mut cut_short), cut_short)
    }

    fn few_moves<'a>(&mut self, game: &'a Form, aim: &Aim, cut_short: &mut bool) -> Moves<'a> {
        game.moves_by(Player::Left, |Site { term, sign, mover, .. }| {
            let mut inside = |form| budget::descend(|| self.few_moves(form, aim, cut_short));
            match term.shape() {
                Shape::Multiple(count, unit) => {
                    Box::new(inside(unit).map(|step| step.in_one_of(count, unit)))
                }
                Shape::Impartial(form) if form.is_impartial() => {
                    Box::new(inside(form).map(|step| step.map(Form::impartial)))
                }
                _ => match self.few_heap_moves(term, aim) {
                    Some(moves) => {
                        *cut_short = true;
                        Box::new(moves.into_iter())
                    }
                    None => term.term_moves(mover, sign),
                },
            }
        })
    }

    fn few_heap_moves(&mut self, term: &Form, aim: &Aim) -> Option<Vec<Move>> {
        let ((rule, sizes), mut moves) = (heaps(term)?, Vec::new());
        for (place, size) in sizes.iter().enumerate() {
            let leaves: Vec<Vec<Natural>> = match (&rule, &aim.quotient) {
                // The first move to each element. Passing a period from one heap to a larger changes none.
                (Some(rule), Some(quotient)) => {
                    let reach =
                        quotient.period().map_or(usize::MAX, |period| period.preperiod + period.length);
                    let element = |leaves: &[Natural]| -> quotient::Element {
                        quotient.of_sum(
                            &leaves.iter().map(|left| (Natural::ONE, left.clone())).collect::<Vec<_>>(),
                        )
                    };
                    let mut reached = HashSet::default();
                    rule.successors(size, reach).filter(|leaves| reached.insert(element(leaves))).collect()
                }
                (Some(_), None) => return None,
                (None, _) => self.few_sizes(size, aim).into_iter().map(|size| vec![size]).collect(),
            };
            moves.extend(leaves.into_iter().map(|leaves| heap_move(term, place, size, leaves)));
        }
        Some(moves)
    }

    /// What a Nim heap may become. Only the misère nim value of the rest can win.
    fn few_sizes(&mut self, size: &Natural, aim: &Aim) -> Vec<Natural> {
        if let Ok(small @ ..=16) = u8::try_from(size) {
            return (0..small).map(Natural::from).collect();
        }
        let mut rest = aim.terms.clone();
        budget::spend(rest.len());
        take_heap(&mut rest, size);
        let mut sizes = vec![Natural::ZERO, size - 1u8, self.genus_of(&rest).misere_nim_value().clone()];
        sizes.retain(|left| left < size);
        sizes.sort();
        sizes.dedup();
        sizes
    }

    /// A move chosen without any search: the one that leaves the opponent most moves more than the mover, and
    /// then the longest game.
    pub(crate) fn guess(game: &Form, player: Player) -> Option<Move> {
        let room =
            |step: &Move, player| step.after.moves(player).take(GLANCE).inspect(|_| budget::poll()).count();
        game.moves(player).take(GLANCE).min_by_key(|step| {
            let [own, other] = [player, player.opponent()].map(|player| room(step, player) as isize);
            (own - other, -other)
        })
    }
}

/// The move in a term of heaps that leaves these in the place of one.
fn heap_move(term: &Form, place: usize, size: &Natural, mut leaves: Vec<Natural>) -> Move {
    let Shape::Position(position) = term.shape() else {
        return Move::to(Game::nimber(leaves.remove(0)).into(), Player::Left);
    };
    leaves.resize(leaves.len().max(1), Natural::ZERO);
    let name: Vec<String> =
        [&(place + 1).into(), size].into_iter().chain(&leaves).map(Natural::to_string).collect();
    let words: Vec<&str> = name.iter().map(String::as_str).collect();
    position.move_named(Player::Left, &words).expect("a heap's moves are named by their numbers")
}
