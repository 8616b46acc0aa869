//! Bridges: dominoes whose two cells are all that joins one side of a board to the other.
//!
//! Forbidding a bridge can only hurt the player whose domino it is. If one of its cells is of no use to
//! the opponent, giving both sides their own copy of that cell can only help the player. When the copy
//! changes nothing the two bounds meet, and the board splits (Winning Ways).

use smallvec::SmallVec;

use super::{Board, along, places};
use crate::board::Bits;
use crate::normal::{Theory, Values};
use crate::value::{Options, canonical_form, insert_undominated};
use crate::{ByPlayer, Game, Player};

/// Below this many cells, a ceiling costs more than it saves.
pub(super) const WORTH_A_CEILING: usize = 30;

/// The cells on one side of a bridge, and the cell across it, which only the bridge's owner can use.
struct Side<B> {
    owner: Player,
    cells: B,
    across: B,
}

/// The sides of the bridges that leave at least two cells on each.
fn sides<B: Bits>(board: &Board<B>) -> SmallVec<[Side<B>; 16]> {
    let (empty, mut sides) = (&board.planes[0], SmallVec::<[Side<B>; 16]>::new());
    for owner in Player::BOTH {
        let private = empty.minus(&board.beside(empty, along(owner.opponent())));
        let inner = places(board, empty, owner).and(&board.shift(empty, along(owner)));
        // The dominoes that start or end at a private cell with a neighbour on both sides.
        for cell in inner.and(&private).cells() {
            let across = B::one(cell);
            let [before, after] =
                [along(owner).opposite(), along(owner)].map(|way| B::one(board.next(cell, way)));
            let near = if board.is_ribbon() {
                board.in_columns(empty, (1 << (cell % board.stride())) - 1)
            } else {
                board.flood(before, &empty.minus(&across), false)
            };
            if near.and(&after).is_empty() {
                let far = empty.minus(&near).minus(&across);
                sides.extend([near, far].map(|cells| Side { owner, cells, across: across.clone() }));
            }
        }
    }
    sides
}

/// The value of a board that splits at a bridge.
pub(super) fn split_value<B: Bits>(board: &Board<B>, values: &mut dyn Values<Board<B>>) -> Option<Game> {
    let (empty, mut sides) = (&board.planes[0], sides(board));
    sides.retain(|side| 2 * side.cells.count() <= empty.count());
    sides.sort_by_key(|side| side.cells.count());
    sides.into_iter().find_map(|Side { cells, across, .. }| {
        let alone = values.of(board.with([cells.clone()]));
        (alone == values.of(board.with([cells.or(&across)])))
            .then(|| alone + values.of(board.with([empty.minus(&cells)])))
    })
}

/// An option, and games that it is no better than, as its player sees them.
struct Untried<B> {
    player: Player,
    board: Board<B>,
    ceilings: Options,
    /// The bridges that have not given their ceiling yet, the most central last.
    sides: Vec<Side<B>>,
}

impl<B: Bits> Untried<B> {
    fn new(player: Player, board: Board<B>) -> Self {
        let mut largest = B::default();
        board.components(board.planes[0].clone(), false, |cells| {
            if cells.count() > largest.count() {
                largest = cells;
            }
        });
        let mut sides = if largest.count() < WORTH_A_CEILING {
            Vec::new()
        } else {
            sides(&board.with([largest.clone()])).into_vec()
        };
        sides.sort_by_cached_key(|side| (2 * side.cells.count() + 1).abs_diff(largest.count()));
        sides.reverse();
        Untried { player, board, ceilings: Options::new(), sides }
    }

    fn next_ceiling(&mut self, values: &mut dyn Values<Board<B>>) -> Option<Game> {
        let Side { owner, cells, across } = self.sides.pop()?;
        let far = self.board.planes[0].minus(&cells);
        let near = if owner == self.player { cells.or(&across) } else { cells };
        let ceiling =
            self.player.view(values.of(self.board.with([near])) + values.of(self.board.with([far])));
        self.ceilings.push(ceiling);
        Some(ceiling)
    }

    /// Whether its ceilings leave open that it is at least `game` for its player.
    fn may_reach(&mut self, game: Game, values: &mut dyn Values<Board<B>>) -> bool {
        let game = self.player.view(game);
        self.ceilings.iter().all(|&ceiling| ceiling >= game)
            && std::iter::from_fn(|| self.next_ceiling(values)).all(|ceiling| ceiling >= game)
    }
}

/// The value of a thin board, on which nearly every move leaves a bridge. An option is evaluated only
/// while it may reach the game made of the options evaluated so far; the rest are gift horses.
pub(super) fn thin_value<B: Bits>(board: &Board<B>, values: &mut dyn Values<Board<B>>) -> Game {
    let (mut chosen, mut untried) = (ByPlayer::<Options>::default(), Vec::new());
    for player in Player::BOTH {
        for option in board.options(player) {
            let mut option = Untried::new(player, option);
            option.next_ceiling(values);
            untried.push(option);
        }
    }
    untried.sort_by_cached_key(|option| {
        option.ceilings.first().map_or((i32::MAX, 0), |ceiling| ceiling.rough_stops())
    });
    let mut candidate = None;
    loop {
        let (mut next, mut claimed) = (None, None);
        for (index, option) in untried.iter_mut().enumerate().rev() {
            let mut game = || {
                *candidate.get_or_insert_with(|| canonical_form([chosen.left.clone(), chosen.right.clone()]))
            };
            if option.ceilings.is_empty() || option.may_reach(game(), values) {
                if !values.is_claimed(option.board.clone()) {
                    next = Some(index);
                    break;
                }
                claimed.get_or_insert(index);
            }
        }
        let Some(index) = next.or(claimed) else {
            return candidate.unwrap_or_else(|| canonical_form([chosen.left, chosen.right]));
        };
        let Untried { player, board, .. } = untried.remove(index);
        let value = player.view(values.of(board));
        if !chosen[player].iter().any(|&other| value <= other) {
            insert_undominated(&mut chosen[player], value);
            candidate = None;
        }
    }
}
