//! A board that stays in one rectangle, so that a move changes all its images at once.

use super::bounds::transposed;
use super::{Board, Rules};
use crate::board::{Bits, Bits128, Region};
use crate::{ByPlayer, Outlook, Player};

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

    #[inline(always)]
    pub(super) fn is_symmetric(&self) -> bool {
        self.reflections.iter().all(|reflection| *reflection == self.views.left)
    }

    /// The least of Left's view and its reflections.
    #[inline(always)]
    pub(super) fn least(self) -> B {
        self.reflections.into_iter().fold(self.views.left, B::min)
    }
}

/// What a guess at a move gains for where it is. Any fixed preference brings the search to the same positions again and
/// again. This one is for dominoes that lie towards a side, and within a band.
fn preference(first: usize, stride: usize) -> i64 {
    let (row, half_cells_aside) = (first / stride, (2 * (first % stride) + 1).abs_diff(stride));
    (half_cells_aside as i64 - 3 * (row % 2) as i64) * i64::from(Outlook::MOVE / 8)
}

/// The rectangle. A player sees it turned so that their dominoes stand upright, as Left's do.
pub(super) struct Frame<B> {
    pub empty: Images<B>,
    strides: ByPlayer<usize>,
    /// For each player, the domino that starts at each cell of their view, and the preference for it.
    dominoes: ByPlayer<Vec<(Images<B>, i64)>>,
}

impl<B: Bits + Copy> Frame<B> {
    /// The frame around a component of three rows or more, if it fits.
    pub(super) fn around(board: &Board<Bits128>) -> Option<Self> {
        let (empty, stride) = (board.planes[0], board.stride());
        let (rows, columns) =
            (empty.end().div_ceil(stride), empty.cells().map(|cell| cell % stride).max()? + 1);
        let strides = ByPlayer { left: columns, right: rows };
        (rows * columns <= B::CAPACITY).then(|| {
            let dominoes = ByPlayer::from_fn(|player| {
                let across = strides[player];
                let domino = |first| {
                    let cells = B::one(first).or(&B::one(first + across));
                    (Images::of(cells, player, strides), preference(first, across))
                };
                (0..rows * columns - across).map(domino).collect()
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
        &self.dominoes[owner][first].0
    }

    #[inline(always)]
    pub(super) fn preference(&self, owner: Player, first: usize) -> i64 {
        self.dominoes[owner][first].1
    }
}
