//! Fission. Replace a stone by two on the empty cells either side of it: above and below for Left, left and
//! right for Right.

use super::domineering::along;
use super::grid::grid_ruleset;
use crate::board::{Bits, Colour, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Arguments, Look, Ruleset, Style};
use crate::normal::{Theory, grid::by_mobility};
use crate::{ByPlayer, Outlook, Player};

pub(crate) static FISSION: Ruleset = Ruleset {
    about: "Split a stone onto the empty cells either side of it, Left vertically and Right horizontally. Rows \
        are parted by | or line breaks; x is a stone, . is empty and # is blocked.",
    example: r#"Fission("....|.x..|....")"#,
    look: Look { style: Style::Lettered, ..Look::of::<Rules, 2>() },
    build: Arguments::position::<Fission>,
    ..Ruleset::on_grid::<Rules, 2>()
};

grid_ruleset! {
    /// A board of stones `x`, which belong to nobody, empty cells `.` and blocked ones `#`.
    Fission, Rules, 2, FISSION
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

/// The planes are the cells in play, and the stones.
type Board<B> = Region<Rules, B, 2>;

/// The `stones` that have `empty` cells on both of that player's sides.
#[inline]
fn splittable<B: Bits>(board: &Board<B>, stones: &B, empty: &B, player: Player) -> B {
    stones.and(&board.shift(empty, along(player))).and(&board.shift(empty, along(player).opposite()))
}

impl GridRules<2> for Rules {
    const NAME: &str = "Fission";
    const LETTERS: &[Letter] = &[Letter::EMPTY, Letter::BLOCKED, Letter::piece("x", 0b11, Colour::Green)];
    const SYMMETRY: Symmetry = Symmetry::Crosswise;
    const VERB: &str = "split";

    fn moves<B: Bits>(board: &Board<B>, player: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        let [cells, stones] = &board.planes;
        splittable(board, stones, &cells.minus(stones), player).cells().map(move |cell| {
            let changed = B::one(cell).or(&board.beside(&B::one(cell), along(player)));
            let how = ["vertically", "horizontally"][player as usize];
            (Step { how, ..Step::new([cell]) }, board.with([cells.clone(), stones.xor(&changed)]))
        })
    }

    #[inline]
    fn mobility<B: Bits>(board: &Board<B>) -> ByPlayer<u32> {
        let [cells, stones] = &board.planes;
        ByPlayer::from_fn(|player| splittable(board, stones, &cells.minus(stones), player).count() as u32)
    }

    /// Finds the cells that could ever be empty and those that could ever hold a stone. A cell that can
    /// never change is as good as blocked.
    fn parts<B: Bits>(board: Board<B>, mut part: impl FnMut(Board<B>)) {
        let (mut empty, mut stones) = (board.planes[0].minus(&board.planes[1]), board.planes[1].clone());
        let mut changing = B::default();
        loop {
            for player in Player::BOTH {
                let split = splittable(&board, &stones, &empty, player);
                (empty, stones) = (empty.or(&split), stones.or(&board.beside(&split, along(player))));
            }
            if std::mem::replace(&mut changing, empty.and(&stones)) == changing {
                return board.components(changing, false, |cells| part(board.restricted(&cells)));
            }
        }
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
