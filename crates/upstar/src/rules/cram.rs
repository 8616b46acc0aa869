//! Cram. Either player places a domino on two empty cells, either way round.

use super::domineering::{open_parts, place, places};
use crate::board::{Bits, Grid, GridRules, Letter, Region, Step, Symmetry, grid_ruleset};
use crate::{Player, Result};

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
}
