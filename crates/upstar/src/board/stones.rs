//! Boards whose three planes are the cells in play, Left's pieces and Right's pieces.

use super::{Bits, Direction, GridRules, Region, Step};
use crate::Player;

impl<R: GridRules<3>, B: Bits> Region<R, B, 3> {
    #[inline]
    pub(crate) fn pieces(&self, player: Player) -> &B {
        &self.planes[1 + player as usize]
    }

    #[inline]
    pub(crate) fn occupied(&self) -> B {
        self.planes[1].or(&self.planes[2])
    }

    #[inline]
    pub(crate) fn vacant(&self) -> B {
        self.planes[0].minus(&self.occupied())
    }

    /// The player who has all the pieces, if one does.
    #[inline]
    pub(crate) fn sole_owner(&self) -> Option<Player> {
        Player::BOTH.into_iter().find(|player| self.pieces(player.opponent()).is_empty())
    }

    /// The board with that player's pieces put on, or taken off, these cells.
    #[inline]
    pub(crate) fn toggled(&self, player: Player, cells: &B) -> Self {
        let mut after = self.clone();
        after.planes[1 + player as usize] = self.pieces(player).xor(cells);
        after
    }

    #[inline]
    pub(crate) fn moved(&self, player: Player, from: usize, to: usize) -> Self {
        self.toggled(player, &B::one(from).or(&B::one(to)))
    }

    /// The board with an empty cell taken out of play.
    #[inline]
    pub(crate) fn blocked(mut self, cell: usize) -> Self {
        self.planes[0] = self.planes[0].xor(&B::one(cell));
        self
    }

    /// The move that puts a new piece on an empty cell.
    #[inline]
    pub(crate) fn placed(&self, player: Player, cell: usize) -> (Step, Self) {
        let how = ["as x", "as o"][player as usize];
        (Step { how, ..Step::new([cell]) }, self.toggled(player, &B::one(cell)))
    }

    #[inline]
    pub(crate) fn colours_exchanged(&self) -> Self {
        self.with([0, 2, 1].map(|plane| self.planes[plane].clone()))
    }

    /// On a strip, the unbroken run of `cells` that starts at `cell` and goes that way.
    #[inline]
    pub(crate) fn run_from(&self, cell: usize, cells: &B, direction: Direction) -> B {
        let (start, end) = if direction == Direction::LEFT {
            (B::first(cell).minus(cells).end(), cell + 1)
        } else {
            let gaps = B::first(self.stride()).minus(cells).minus(&B::first(cell));
            (cell, gaps.lowest().unwrap_or(self.stride()))
        };
        B::first(end).minus(&B::first(start))
    }
}
