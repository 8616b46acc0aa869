//! Domineering. Left places a domino on two empty cells vertically, and Right horizontally.

mod bounds;

use crate::board::{Bits, Direction, Grid, GridRules, Letter, Region, Step, Symmetry, grid_ruleset};
use crate::{Game, Outlook, Player, Result};

grid_ruleset! {
    /// A board of empty cells `.` and blocked ones `#`.
    Domineering, Rules, 1
}

impl Domineering {
    /// An empty board, unless it has more than 2^24 cells.
    pub fn new(rows: usize, columns: usize) -> Result<Domineering> {
        Grid::empty(rows, columns).map(Domineering)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

type Board<B> = Region<Rules, B, 1>;

/// From the first cell of that player's domino to the second.
pub(super) fn along(player: Player) -> Direction {
    if player == Player::Left { Direction::DOWN } else { Direction::RIGHT }
}

/// The first cell of each domino that fits in `cells`.
#[inline]
pub(super) fn places<R: GridRules<1>, B: Bits>(board: &Region<R, B, 1>, cells: &B, player: Player) -> B {
    board.shift(cells, along(player).opposite()).and(cells)
}

#[inline]
pub(super) fn place<R: GridRules<1>, B: Bits>(
    board: &Region<R, B, 1>,
    first: usize,
    player: Player,
) -> (Step, Region<R, B, 1>) {
    let second = board.next(first, along(player));
    (Step::new([first, second]), board.with([board.planes[0].xor(&B::one(first).or(&B::one(second)))]))
}

/// The groups of empty cells that have room for a domino.
#[inline]
pub(super) fn open_parts<R: GridRules<1>, B: Bits>(
    board: Region<R, B, 1>,
    mut part: impl FnMut(Region<R, B, 1>),
) {
    let empty = &board.planes[0];
    board.components(empty.and(&board.neighbours(empty)), false, |cells| part(board.with([cells])));
}

impl GridRules<1> for Rules {
    const NAME: &str = "Domineering";
    const LETTERS: &[Letter] = &[Letter::EMPTY, Letter::BLOCKED];
    const SYMMETRY: Symmetry = Symmetry::Crosswise;
    const VERB: &str = "place";

    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        places(board, &board.planes[0], player).cells().map(move |first| place(board, first, player))
    }

    fn parts<B: Bits>(board: Board<B>, part: impl FnMut(Board<B>)) {
        open_parts(board, part);
    }

    const SMALL: usize = 14;

    #[inline]
    fn outlook<B: Bits>(board: &Board<B>) -> Outlook {
        bounds::outlook(board)
    }

    /// A single row is Right's alone.
    fn shortcut<B: Bits>(board: &Board<B>) -> Option<Game> {
        let empty = &board.planes[0];
        (empty.end() <= board.stride()).then(|| -Game::from((empty.count() / 2) as i32))
    }
}
