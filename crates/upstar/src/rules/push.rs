//! Push and Shove. Move one of your pieces one cell to the left; pieces fall off the left end. In Push the
//! pieces that touch it ahead move too, and in Shove everything to its left does.

use super::grid::grid_ruleset;
use crate::board::{Bits, Colour, Direction, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Arguments, Ruleset};
use crate::normal::{Theory, grid::by_mobility};
use crate::number::{Dyadic, Integer};
use crate::{ByPlayer, Game, Outlook, Player, budget};

pub(crate) static PUSH: Ruleset = Ruleset {
    about: "Move a piece one cell left, with the pieces that touch it ahead. Pieces fall off the left end. l \
        is Left's, r is Right's and . is empty.",
    example: r#"Push(".lr.l")"#,
    build: Arguments::position::<Push>,
    ..Ruleset::on_grid::<Rules<false>, 3>()
};

pub(crate) static SHOVE: Ruleset = Ruleset {
    about: "Move a piece one cell left, with everything to its left. Pieces fall off the left end. l is \
        Left's, r is Right's and . is empty.",
    example: r#"Shove(".lr.l")"#,
    build: Arguments::position::<Shove>,
    ..Ruleset::on_grid::<Rules<true>, 3>()
};

grid_ruleset! {
    /// A strip of Left's pieces `l`, Right's pieces `r` and empty cells `.`.
    Push, Rules<false>, 3, PUSH
}

grid_ruleset! {
    /// A strip as in [`Push`], where a move shifts everything to the left of the piece.
    Shove, Rules<true>, 3, SHOVE
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules<const SHOVE: bool>;

type Strip<const SHOVE: bool, B> = Region<Rules<SHOVE>, B, 3>;

impl<const SHOVE: bool> GridRules<3> for Rules<SHOVE> {
    const NAME: &str = if SHOVE { "Shove" } else { "Push" };
    const LETTERS: &[Letter] =
        &[Letter::EMPTY, Letter::piece("lbx", 0b011, Colour::Blue), Letter::piece("ro", 0b101, Colour::Red)];
    const SYMMETRY: Symmetry = Symmetry::Directed;
    const VERB: &str = if SHOVE { "shove" } else { "push" };

    fn moves<B: Bits>(
        strip: &Strip<SHOVE, B>,
        player: Player,
    ) -> impl Iterator<Item = (Step, Strip<SHOVE, B>)> {
        strip.pieces(player).clone().cells().map(move |cell| {
            let moving = if SHOVE {
                B::first(cell + 1)
            } else {
                strip.run_from(cell, &strip.occupied(), Direction::LEFT)
            };
            let [left, right] = Player::BOTH
                .map(|owner| strip.pieces(owner))
                .map(|pieces| pieces.minus(&moving).or(&pieces.and(&moving).shr(1)));
            (Step::new([cell]), strip.with([strip.planes[0].clone(), left, right]))
        })
    }

    fn parts<B: Bits>(strip: Strip<SHOVE, B>, mut part: impl FnMut(Strip<SHOVE, B>)) {
        if let end @ 1.. = strip.occupied().end() {
            part(strip.restricted(&B::first(end)));
        }
    }

    fn recoloured<B: Bits>(strip: &Strip<SHOVE, B>) -> Option<Strip<SHOVE, B>> {
        Some(strip.colours_exchanged())
    }
}

impl<const SHOVE: bool, B: Bits> Theory for Strip<SHOVE, B> {
    /// In Shove a piece on cell n is worth n, halved for each piece to its right as far as the last change of
    /// colour (Albert, Nowakowski and Wolfe). With one colour, Push is the same.
    fn shortcut(&self) -> Option<Game> {
        (SHOVE || self.sole_owner().is_some()).then(|| {
            let last_change = self.planes[1].end().min(self.planes[2].end());
            let (mut total, mut halvings) = (Integer::ZERO, 0);
            for cell in self.occupied().cells() {
                budget::check_bits(halvings);
                let owner = if self.planes[1].has(cell) { Player::Left } else { Player::Right };
                total += owner.view(Integer::from(cell + 1)) << halvings;
                halvings += usize::from(cell < last_change);
            }
            Dyadic::new(total, halvings).into()
        })
    }

    #[inline]
    fn outlook(&self) -> Outlook {
        self.appraisal().0
    }

    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        by_mobility(self)
    }
}
