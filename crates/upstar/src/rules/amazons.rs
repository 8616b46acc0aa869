//! Amazons. Move one of your amazons like a chess queen, then shoot an arrow from it in the same way.
//! The arrow blocks its cell for good. Neither may cross or land on anything.

use crate::Player;
use crate::board::{Bits, Direction, GridRules, Letter, Region, Step, Symmetry, grid_ruleset};

grid_ruleset! {
    /// A board of Left's amazons `x`, Right's amazons `o`, empty cells `.` and blocked ones `#`.
    Amazons, Rules, 3
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

type Board<B> = Region<Rules, B, 3>;

/// The cells that a queen on one of `from` reaches over `open` cells.
#[inline]
fn reach<B: Bits>(board: &Board<B>, from: &B, open: &B) -> B {
    let mut reached = B::default();
    for direction in Direction::KING {
        let mut front = board.shift(from, direction).and(open);
        while !front.is_empty() {
            reached = reached.or(&front);
            front = board.shift(&front, direction).and(open);
        }
    }
    reached
}

/// The regions that a king could walk through, if they have both a piece and an empty cell.
#[inline]
pub(super) fn rooms<R: GridRules<3>, B: Bits>(board: Region<R, B, 3>, mut part: impl FnMut(Region<R, B, 3>)) {
    let mut mobile = board.occupied().and(&board.grown(&board.vacant(), true));
    while let Some(first) = mobile.lowest() {
        let room = board.flood(B::one(first), &board.planes[0], true);
        mobile = mobile.minus(&room);
        part(board.restricted(&room));
    }
}

impl GridRules<3> for Rules {
    const NAME: &str = "Amazons";
    const LETTERS: &[Letter] = Letter::STONES;
    const SYMMETRY: Symmetry = Symmetry::Square;

    #[inline]
    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        board.pieces(player).clone().cells().flat_map(move |from| {
            reach(board, &B::one(from), &board.vacant()).cells().flat_map(move |to| {
                let moved = board.moved(player, from, to);
                let targets = reach(board, &B::one(to), &moved.vacant());
                targets.cells().map(move |arrow| (Step::new([from, to, arrow]), moved.clone().blocked(arrow)))
            })
        })
    }

    #[inline]
    fn parts<B: Bits>(board: Board<B>, part: impl FnMut(Board<B>)) {
        rooms(board, part);
    }

    #[inline]
    fn recoloured<B: Bits>(board: &Board<B>) -> Option<Board<B>> {
        Some(board.colours_exchanged())
    }
}
