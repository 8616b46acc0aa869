//! A board that stays in one rectangle, so that a move changes all its images at once.

use super::bounds::transposed;
use super::{Board, Rules};
use crate::board::{Bits, Bits128, Region};
use crate::{ByPlayer, Player};

/// Some cells as each player sees them, and the reflections of Left's view.
#[derive(Clone, Copy)]
pub(super) struct Images<B> {
    pub views: ByPlayer<B>,
    reflections: [B; 3],
}

impl<B: Bits + Copy> Images<B> {
    fn of(cells: B, viewer: Player, strides: ByPlayer<usize>) -> Images<B> {
        let turned = transposed(&cells, strides[viewer.opponent()], strides[viewer]);
        let views = ByPlayer::from_fn(|player| if player == viewer { cells } else { turned });
        let ByPlayer { left: columns, right: rows } = strides;
        let flipped: B = views.left.remap(|cell| (rows - 1 - cell / columns) * columns + cell % columns);
        Images {
            views,
            reflections: [flipped, flipped.reversed(rows * columns), views.left.reversed(rows * columns)],
        }
    }

    #[inline(always)]
    pub(super) fn without(self, taken: &Images<B>) -> Images<B> {
        Images {
            views: ByPlayer::from_fn(|player| self.views[player].xor(&taken.views[player])),
            reflections: std::array::from_fn(|at| self.reflections[at].xor(&taken.reflections[at])),
        }
    }

    /// The least of Left's view and its reflections.
    #[inline(always)]
    pub(super) fn least(self) -> B {
        self.reflections.into_iter().fold(self.views.left, B::min)
    }
}

/// The rectangle. A player sees it turned so that their dominoes stand upright, as Left's do.
pub(super) struct Frame<B> {
    pub empty: Images<B>,
    strides: ByPlayer<usize>,
    /// For each player, the domino that starts at each cell of their view.
    dominoes: ByPlayer<Vec<Images<B>>>,
}

impl<B: Bits + Copy> Frame<B> {
    /// That of a component of three rows or more, if it fits.
    pub(super) fn around(board: &Board<Bits128>) -> Option<Self> {
        let (empty, stride) = (board.planes[0], board.stride());
        let (rows, columns) =
            (empty.end().div_ceil(stride), empty.cells().map(|cell| cell % stride).max()? + 1);
        let strides = ByPlayer { left: columns, right: rows };
        (rows * columns <= B::CAPACITY).then(|| {
            let dominoes = ByPlayer::from_fn(|player| {
                let domino =
                    |first| Images::of(B::one(first).or(&B::one(first + strides[player])), player, strides);
                (0..rows * columns - strides[player]).map(domino).collect()
            });
            let packed = empty.remap(|cell| cell / stride * columns + cell % stride);
            Frame { empty: Images::of(packed, Player::Left, strides), strides, dominoes }
        })
    }

    #[inline(always)]
    pub(super) fn stride(&self, viewer: Player) -> u32 {
        // It is less than that anyway, and shifts are quicker when the compiler knows.
        self.strides[viewer] as u32 % 64
    }

    #[inline(always)]
    pub(super) fn rows(&self, viewer: Player) -> usize {
        self.strides[viewer.opponent()]
    }

    #[inline(always)]
    pub(super) fn board(&self, empty: B, viewer: Player) -> Board<B> {
        Region { planes: [empty], stride: self.stride(viewer), rules: Rules }
    }

    #[inline(always)]
    pub(super) fn domino(&self, owner: Player, first: usize) -> &Images<B> {
        &self.dominoes[owner][first]
    }
}
