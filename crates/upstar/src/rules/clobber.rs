//! Clobber. Move one of your stones onto an enemy stone that shares an edge with it, and remove that stone.
//! In Cannibal Clobber the victim may be of either colour.

use std::ops::ControlFlow;

use super::grid::grid_ruleset;
use crate::board::{Bits, Colour, Direction, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Arguments, Ruleset};
use crate::normal::Theory;
use crate::{ByPlayer, Outlook, Player};

pub(crate) static CLOBBER: Ruleset = Ruleset {
    about: "Move a stone of yours onto an enemy stone beside it, which is removed. Rows are parted by | or \
        line breaks; x is Left's, o is Right's and . is empty.",
    example: r#"Clobber("xox|oxo")"#,
    build: Arguments::position::<Clobber>,
    ..Ruleset::on_grid::<Rules<false>, 2>()
};

pub(crate) static CANNIBAL_CLOBBER: Ruleset = Ruleset {
    about: "Move a stone of yours onto any stone beside it, which is removed. Rows are parted by | or line \
        breaks; x is Left's, o is Right's and . is empty.",
    example: r#"CannibalClobber("xox|oxx")"#,
    build: Arguments::position::<CannibalClobber>,
    ..Ruleset::on_grid::<Rules<true>, 2>()
};

grid_ruleset! {
    /// A board of Left's stones `x`, Right's stones `o` and empty cells `.`.
    Clobber, Rules<false>, 2, CLOBBER
}

grid_ruleset! {
    /// A board as in [`Clobber`], where a stone may also take one of its own colour.
    CannibalClobber, Rules<true>, 2, CANNIBAL_CLOBBER
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules<const CANNIBAL: bool>;

/// The planes are all the stones, and Left's. An empty cell is never used again, so it is out of play.
type Board<const CANNIBAL: bool, B> = Region<Rules<CANNIBAL>, B, 2>;

impl<const CANNIBAL: bool, B: Bits> Board<CANNIBAL, B> {
    #[inline]
    fn stones(&self, player: Player) -> B {
        let [all, left] = &self.planes;
        if player == Player::Left { left.clone() } else { all.xor(left) }
    }

    #[inline]
    fn victims(&self, player: Player) -> B {
        if CANNIBAL { self.planes[0].clone() } else { self.stones(player.opponent()) }
    }

    /// The stones of a player that can move that way.
    #[inline(always)]
    fn attackers(&self, player: Player, direction: Direction) -> B {
        self.shift(&self.victims(player), direction.opposite()).and(&self.stones(player))
    }

    #[inline]
    fn clobbered(&self, player: Player, from: usize, to: usize) -> Self {
        let [all, left] = &self.planes;
        let (from, to) = (B::one(from), B::one(to));
        let left = if player == Player::Left { left.xor(&from).or(&to) } else { left.minus(&to) };
        self.with([all.xor(&from), left])
    }
}

impl<const CANNIBAL: bool> GridRules<2> for Rules<CANNIBAL> {
    const NAME: &str = if CANNIBAL { "CannibalClobber" } else { "Clobber" };
    const LETTERS: &[Letter] = &[
        Letter { written: ".#", planes: 0, colour: None },
        Letter::piece("x", 0b11, Colour::Blue),
        Letter::piece("o", 0b01, Colour::Red),
    ];
    const SYMMETRY: Symmetry = Symmetry::Square;
    const DICOT: bool = !CANNIBAL;

    #[inline]
    fn moves<B: Bits>(
        board: &Board<CANNIBAL, B>,
        player: Player,
    ) -> impl Iterator<Item = (Step, Board<CANNIBAL, B>)> {
        Direction::ROOK.into_iter().flat_map(move |direction| {
            board.attackers(player, direction).cells().map(move |from| {
                let to = board.next(from, direction);
                (Step::new([from, to]), board.clobbered(player, from, to))
            })
        })
    }

    #[inline]
    fn each_move<B: Bits>(
        board: &Board<CANNIBAL, B>,
        player: Player,
        mut each: impl FnMut(Board<CANNIBAL, B>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        for direction in Direction::ROOK {
            for from in board.attackers(player, direction).cells() {
                each(board.clobbered(player, from, board.next(from, direction)))?;
            }
        }
        ControlFlow::Continue(())
    }

    #[inline]
    fn mobility<B: Bits>(board: &Board<CANNIBAL, B>) -> ByPlayer<u32> {
        let count = |player| {
            let moves = |way| board.attackers(player, way).count() as u32;
            moves(Direction::UP) + moves(Direction::DOWN) + moves(Direction::LEFT) + moves(Direction::RIGHT)
        };
        let left = count(Player::Left);
        ByPlayer { left, right: if CANNIBAL { count(Player::Right) } else { left } }
    }

    /// The groups of touching stones in which somebody can move.
    #[inline]
    fn parts<B: Bits>(board: Board<CANNIBAL, B>, mut part: impl FnMut(Board<CANNIBAL, B>)) {
        let all = &board.planes[0];
        let attackers = if CANNIBAL { all } else { &board.planes[1] };
        let mut threatened = board.neighbours(attackers).and(&board.victims(Player::Left));
        while let Some(first) = threatened.lowest() {
            let group = board.flood(B::one(first), all, false);
            threatened = threatened.minus(&group);
            part(board.restricted(&group));
        }
    }

    #[inline]
    fn recoloured<B: Bits>(board: &Board<CANNIBAL, B>) -> Option<Board<CANNIBAL, B>> {
        Some(board.with([board.planes[0].clone(), board.stones(Player::Right)]))
    }
}

impl<const CANNIBAL: bool, B: Bits> Theory for Board<CANNIBAL, B> {
    /// Sums of all-small values are dear, so few are worth having.
    const SMALL: usize = 6;

    #[inline]
    fn each_option(&self, player: Player, each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        Rules::each_move(self, player, each)
    }

    /// A thin board has few parts, and its search meets them again and again.
    fn is_small(&self) -> bool {
        self.work() <= if self.is_thin() { 8 } else { Self::SMALL }
    }

    /// A move cuts a line of stones, straight or not, and changes only a stone at the cut. So its parts are few.
    fn is_weighable(&self) -> bool {
        !CANNIBAL && (self.work() <= Self::SMALL || self.forks().is_empty())
    }

    /// The player who has more stones that can move seems to be ahead.
    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        let able =
            |player: Player| self.stones(player).and(&self.neighbours(&self.victims(player))).count() as i64;
        let mut outlook = self.outlook();
        outlook.guess += (able(Player::Left) - able(Player::Right)) * i64::from(Outlook::MOVE / 3);
        (outlook, Some(Rules::mobility(self)))
    }

    /// In Clobber both players always have equally many moves. A cannibal's are as many as the stones.
    #[inline]
    fn outlook(&self) -> Outlook {
        if !CANNIBAL {
            return Outlook::ALL_SMALL;
        }
        let touching = self.neighbours(&self.planes[0]);
        let [left, right] = Player::BOTH.map(|player| self.stones(player).and(&touching).count() as i32);
        Outlook::guess((left - right).saturating_mul(Outlook::MOVE / 2))
    }
}
