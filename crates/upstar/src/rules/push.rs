//! Push and Shove. Move one of your pieces one cell to the left; pieces fall off the left end. In Push the
//! pieces that touch it ahead move too, and in Shove everything to its left does.

use crate::board::{Bits, Colour, Direction, GridRules, Letter, Region, Step, Symmetry, grid_ruleset};
use crate::number::{Dyadic, Integer};
use crate::{Game, Player, budget};

grid_ruleset! {
    /// A strip of Left's pieces `l`, Right's pieces `r` and empty cells `.`.
    Push, Rules<false>, 3
}

grid_ruleset! {
    /// A strip as in [`Push`], where a move shifts everything to the left of the piece.
    Shove, Rules<true>, 3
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

    /// In Shove a piece on cell n is worth n, halved for each piece to its right as far as the last change of
    /// colour (Albert, Nowakowski and Wolfe). With one colour, Push is the same.
    fn shortcut<B: Bits>(strip: &Strip<SHOVE, B>) -> Option<Game> {
        (SHOVE || strip.sole_owner().is_some()).then(|| {
            let last_change = strip.planes[1].end().min(strip.planes[2].end());
            let (mut total, mut halvings) = (Integer::ZERO, 0);
            for cell in strip.occupied().cells() {
                budget::check_bits(halvings);
                let owner = if strip.planes[1].has(cell) { Player::Left } else { Player::Right };
                total += owner.view(Integer::from(cell + 1)) << halvings;
                halvings += usize::from(cell < last_change);
            }
            Dyadic::new(total, halvings).into()
        })
    }
}
