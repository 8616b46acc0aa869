//! Who wins a board of three rows or more. It parts only near the end, when little is left to search, so it is
//! never split.

use super::{Board, lead, legal};
use crate::board::{Bits, Bits64};
use crate::normal::whole_board::{self, Moves, WholeBoard};
use crate::{Game, Player};

/// A board of fewer empty cells is solved at once either way.
const LEAST: usize = 10;
/// With so few moves between the players, playing them out is quicker than the table.
const ENDGAME: i32 = 6;

/// Whether `player`, moving first, wins a component alone, if it is open and fits a word.
pub(super) fn wins<B: Bits>(board: &Board<B>, player: Player) -> Option<bool> {
    (B::CAPACITY == 64 && !board.is_thin() && board.vacant().count() >= LEAST).then(|| {
        let board = board.narrowed();
        whole_board::mover_wins(
            &if player == Player::Left { board } else { board.colours_exchanged() },
            || Open,
        )
    })
}

/// Whether `mover`, who may play on these cells, wins a board that is nearly full.
fn wins_at_once(board: &Board<Bits64>, mover: Player, cells: Bits64) -> bool {
    cells.cells().any(|cell| {
        let after = board.placed(mover, cell).1;
        let (open, other) = (legal(&after), mover.opponent());
        open[other].is_empty() || !open[mover].is_empty() && !wins_at_once(&after, other, open[other])
    })
}

/// The colours are exchanged at every move, so Left always plays.
struct Open;

impl WholeBoard for Open {
    type State = Board<Bits64>;
    type Board = Board<Bits64>;
    type Key = ([Bits64; 3], u32);

    #[inline]
    fn key(&self, board: &Self::State) -> Self::Key {
        let (sign, board) = board.clone().canonical().into_signed();
        (board.planes, board.stride << 1 | sign as u32)
    }

    #[inline]
    fn after(&self, board: &Self::State, cell: u32) -> Self::State {
        board.placed(Player::Left, cell as usize).1.colours_exchanged()
    }

    fn judge(&mut self, board: &Self::State, moves: &mut Moves) -> Option<bool> {
        let mut is_lost = true;
        for cell in legal(board).left.cells() {
            let after = board.placed(Player::Left, cell).1;
            let open = legal(&after);
            let most = open.map(|cells| cells.count() as i32);
            if most.right == 0 {
                return Some(true);
            } else if most.left == 0 {
                continue;
            } else if most.left + most.right <= ENDGAME {
                if !wins_at_once(&after, Player::Right, open.right) {
                    return Some(true);
                }
            } else {
                is_lost = false;
                // A stone beside the opponent's takes one of their liberties.
                let touching = board.neighbours(&Bits64::one(cell)).and(board.pieces(Player::Right)).count();
                moves.push(cell as u32, (i64::from(lead(&after, most)) + touching as i64) * 64 - cell as i64);
            }
        }
        is_lost.then_some(false)
    }

    #[inline]
    fn as_sum(board: &Self::State) -> (Board<Bits64>, Game) {
        (board.clone(), Game::ZERO)
    }
}
