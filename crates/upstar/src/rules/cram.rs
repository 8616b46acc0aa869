//! Cram. Either player places a domino on two empty cells, either way round.

use super::domineering::{along, open_parts, place, places};
use crate::board::{Bits, Grid, GridRules, Letter, Region, Step, Symmetry, grid_ruleset};
use crate::{Game, Player, Result};

grid_ruleset! {
    /// A board of empty cells `.` and blocked ones `#`.
    Cram, Rules, 1
}

impl Cram {
    /// An empty board, unless it has more than 2^24 cells.
    pub fn new(rows: usize, columns: usize) -> Result<Cram> {
        Grid::empty(rows, columns).map(Cram)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

type Board<B> = Region<Rules, B, 1>;

/// Whether a half turn leaves the board as it is, with no domino that overlaps its own image. Then the
/// second player answers each move with its image.
#[inline]
fn is_copied<B: Bits>(board: &Board<B>) -> bool {
    let empty = &board.planes[0];
    // A half turn takes cell i to cell `twice_centre` - i, so long as it keeps the dominoes whole.
    let twice_centre = (empty.lowest().unwrap_or(0) + empty.end()).saturating_sub(1);
    let turned = |cells: &B, by: usize| cells.reversed(cells.end()).shl(by + 1 - cells.end());
    turned(empty, twice_centre) == *empty
        && !(twice_centre.is_multiple_of(2) && empty.has(twice_centre / 2))
        && Player::BOTH.into_iter().all(|way| {
            let (dominoes, length) = (places(board, empty, way), board.next(0, along(way)));
            dominoes.is_empty() || {
                let by = twice_centre - length;
                turned(&dominoes, by) == dominoes && !(by.is_multiple_of(2) && dominoes.has(by / 2))
            }
        })
}

impl GridRules<1> for Rules {
    const NAME: &str = "Cram";
    const LETTERS: &[Letter] = &[Letter::EMPTY, Letter::BLOCKED];
    const SYMMETRY: Symmetry = Symmetry::Square;
    const VERB: &str = "place";
    const IMPARTIAL: bool = true;

    fn moves<B: Bits>(board: &Board<B>, _: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        let lying = move |way| {
            places(board, &board.planes[0], way).cells().map(move |first| place(board, first, way))
        };
        Player::BOTH.into_iter().flat_map(lying)
    }

    fn parts<B: Bits>(board: Board<B>, part: impl FnMut(Board<B>)) {
        open_parts(board, part);
    }

    /// The number of moves, or next to nothing where the second player can copy the first.
    #[inline]
    fn size<B: Bits>(board: &Board<B>) -> usize {
        let moves = Player::BOTH.map(|way| places(board, &board.planes[0], way).count());
        if is_copied(board) { 1 } else { moves[0] + moves[1] }
    }

    fn shortcut<B: Bits>(board: &Board<B>) -> Option<Game> {
        is_copied(board).then_some(Game::ZERO)
    }
}
