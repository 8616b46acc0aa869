//! Konane. Jump one of your stones over an enemy stone beside it into the empty cell beyond, and remove the
//! enemy. A move may go on jumping in the same straight line.

use super::grid::grid_ruleset;
use crate::board::{Bits, Direction, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Arguments, Ruleset};
use crate::normal::{Theory, grid::by_mobility};
use crate::{ByPlayer, Outlook, Player};

pub(crate) static KONANE: Ruleset = Ruleset {
    about: "Jump a stone over an enemy stone beside it, which is removed. A move may make several jumps in one \
        straight line. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is \
        blocked.",
    example: r#"Konane("x.xo|oxox|x.xo")"#,
    build: Arguments::position::<Konane>,
    ..Ruleset::on_grid::<Rules, 3>()
};

grid_ruleset! {
    /// A board of Left's stones `x`, Right's stones `o`, empty cells `.` and blocked ones `#`.
    Konane, Rules, 3, KONANE
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

type Board<B> = Region<Rules, B, 3>;

impl GridRules<3> for Rules {
    const NAME: &str = "Konane";
    const LETTERS: &[Letter] = Letter::STONES;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const VERB: &str = "jump";

    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        Direction::ROOK.into_iter().flat_map(move |direction| {
            let before = |cells: &B| board.shift(cells, direction.opposite());
            let takeoffs = before(&before(&board.vacant()).and(board.pieces(player.opponent())));
            takeoffs.and(board.pieces(player)).cells().flat_map(move |from| {
                let (takeoffs, mut at, mut after) = (takeoffs.clone(), from, board.clone());
                std::iter::from_fn(move || {
                    takeoffs.has(at).then(|| {
                        let over = board.next(at, direction);
                        let to = board.next(over, direction);
                        after = after.moved(player, at, to).toggled(player.opponent(), &B::one(over));
                        at = to;
                        (Step::new([from, to]), after.clone())
                    })
                })
            })
        })
    }

    /// It counts first jumps.
    #[inline]
    fn mobility<B: Bits>(board: &Board<B>) -> ByPlayer<u32> {
        ByPlayer::from_fn(|player| {
            let jumps = |way| {
                let jumped = board.shift(board.pieces(player), way).and(board.pieces(player.opponent()));
                board.shift(&jumped, way).and(&board.vacant()).count() as u32
            };
            Direction::ROOK.into_iter().map(jumps).sum()
        })
    }

    /// Finds every cell where each player could ever have a stone, supposing that no landing is ever
    /// taken. Only the cells of those jumps matter.
    fn parts<B: Bits>(board: Board<B>, mut part: impl FnMut(Board<B>)) {
        // Across and down: the step to the next cell, and the cells that can be jumped that way.
        let axes = [(1, Direction::RIGHT), (board.stride(), Direction::DOWN)].map(|(step, way)| {
            let cells = &board.planes[0];
            (step, board.shift(cells, way).and(&board.shift(cells, way.opposite())))
        });
        let mut possible = ByPlayer::from_fn(|player| board.pieces(player).clone());
        loop {
            let (known, mut used) = (possible.clone(), B::default());
            for (step, middles) in &axes {
                let mut jumped = B::default();
                for player in Player::BOTH {
                    let (own, victims) = (&possible[player], possible[player.opponent()].and(middles));
                    let (onward, back) = (own.shl(*step).and(&victims), own.shr(*step).and(&victims));
                    possible[player] = own.or(&onward.shl(*step)).or(&back.shr(*step));
                    jumped = jumped.or(&onward).or(&back);
                }
                used = used.or(&jumped).or(&jumped.shl(*step)).or(&jumped.shr(*step));
            }
            if possible == known {
                return board.components(used, false, |cells| part(board.restricted(&cells)));
            }
        }
    }

    fn recoloured<B: Bits>(board: &Board<B>) -> Option<Board<B>> {
        Some(board.colours_exchanged())
    }
}

impl<B: Bits> Theory for Board<B> {
    #[inline]
    fn outlook(&self) -> Outlook {
        self.appraisal().0
    }

    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        by_mobility(self)
    }
}
