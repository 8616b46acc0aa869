//! Domineering. Left places a domino on two empty cells vertically, and Right horizontally.

mod bounds;
mod bridges;

use crate::board::{Bits, Direction, Grid, GridRules, Letter, Region, Step, Symmetry, grid_ruleset};
use crate::search::Values;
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
    const SMALL: usize = 14;

    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        places(board, &board.planes[0], player).cells().map(move |first| place(board, first, player))
    }

    fn parts<B: Bits>(board: Board<B>, part: impl FnMut(Board<B>)) {
        open_parts(board, part);
    }

    #[inline]
    fn outlook<B: Bits>(board: &Board<B>) -> Outlook {
        bounds::outlook(board)
    }

    /// Of two overlapping dominoes, one is dominated if it alone uses up a cell that the opponent cannot
    /// have, while it alone leaves a cell that the mover cannot use.
    #[inline]
    fn options<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = Board<B>> {
        let (empty, onward, back) = (&board.planes[0], along(player), along(player).opposite());
        let (all, private) =
            (places(board, empty, player), empty.minus(&board.beside(empty, along(player.opponent()))));
        let (lowest, highest) = (all.minus(&board.shift(&all, back)), all.minus(&board.shift(&all, onward)));
        let kept = all.minus(&private.and(&board.shift(&lowest, back)));
        let kept = kept.minus(&board.shift(&private, back).and(&board.shift(&highest.and(&kept), onward)));
        kept.cells().map(move |first| place(board, first, player).1)
    }

    /// A single row is Right's alone.
    fn shortcut<B: Bits>(board: &Board<B>) -> Option<Game> {
        let empty = &board.planes[0];
        (empty.end() <= board.stride()).then(|| -Game::from((empty.count() / 2) as i32))
    }

    fn reduce<B: Bits>(board: &Board<B>, values: &mut dyn Values<Board<B>>) -> Option<Game> {
        let cells = board.planes[0].count();
        let split = (cells > Self::SMALL).then(|| bridges::split_value(board, values)).flatten();
        split.or_else(|| {
            (cells > bridges::WORTH_A_CEILING && board.is_thin()).then(|| bridges::thin_value(board, values))
        })
    }

    /// On a thin board the solver's bounds are poor, and those of `thin_value` are good.
    fn is_large<B: Bits>(board: &Board<B>) -> bool {
        board.planes[0].count() > Self::SMALL && !board.is_thin()
    }
}
