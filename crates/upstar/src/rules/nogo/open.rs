//! Who wins a board of three rows or more. It parts only near the end, when little is left to search, so it is
//! never split.

use super::{Board, lead, legal};
use crate::board::{Bits, Bits64};
use crate::normal::duel::{self, Duel, Moves};
use crate::{Game, Player};

/// A board of fewer empty cells is solved at once either way.
const LEAST: usize = 10;

/// Whether `player`, moving first, wins a component alone, if it is open and fits a word.
pub(super) fn wins<B: Bits>(board: &Board<B>, player: Player) -> Option<bool> {
    (B::CAPACITY == 64 && !board.is_thin() && board.vacant().count() >= LEAST).then(|| {
        let board = board.narrowed();
        duel::mover_wins(&if player == Player::Left { board } else { board.colours_exchanged() }, || Open)
    })
}

/// The colours are exchanged at every move, so Left always plays.
struct Open;

impl Duel for Open {
    type Node = Board<Bits64>;
    type Board = Board<Bits64>;
    type Key = ([Bits64; 3], u32);

    #[inline]
    fn key(&self, board: &Self::Node) -> Self::Key {
        let (sign, board) = board.clone().canonical().into_signed();
        (board.planes, board.stride << 1 | sign as u32)
    }

    #[inline]
    fn after(&self, board: &Self::Node, cell: u32) -> Self::Node {
        board.placed(Player::Left, cell as usize).1.colours_exchanged()
    }

    fn judge(&mut self, board: &Self::Node, moves: &mut Moves) -> Option<bool> {
        let cells = legal(board).left;
        for cell in cells.cells() {
            let after = board.placed(Player::Left, cell).1;
            let most = legal(&after).map(|cells| cells.count() as i32);
            if most.right == 0 {
                return Some(true);
            } else if most.left > 0 {
                moves.push(cell as u32, i64::from(lead(&after, most)) * 64 - cell as i64);
            }
        }
        cells.is_empty().then_some(false)
    }

    #[inline]
    fn as_sum(board: &Self::Node) -> (Board<Bits64>, Game) {
        (board.clone(), Game::ZERO)
    }
}
