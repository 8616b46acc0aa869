//! Toppling Dominoes. Topple one of your dominoes, or a green one, to the left or to the right. It is
//! removed, with every domino on that side as far as the next gap.

use super::grid::grid_ruleset;
use crate::board::{Bits, Colour, Direction, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Arguments, Kind, Look, Parameter, Ruleset, Style};
use crate::normal::{Theory, grid::by_mobility};
use crate::{ByPlayer, Outlook, Player};

pub(crate) static TOPPLING_DOMINOES: Ruleset = Ruleset {
    about: "Topple a domino left or right, and remove it with all on that side. l is Left's, r is Right's and \
        e is for both; toppling stops at a gap, written as a full stop.",
    example: r#"TopplingDominoes("lrle")"#,
    signatures: &[&[Parameter::new("row", Kind::Text)]],
    look: Look { style: Style::Tiles, ..Look::of::<Rules, 3>() },
    build: Arguments::position::<TopplingDominoes>,
    ..Ruleset::on_grid::<Rules, 3>()
};

grid_ruleset! {
    /// A row of Left's dominoes `l`, Right's `r`, shared ones `e`, and gaps `.`.
    TopplingDominoes, Rules, 3, TOPPLING_DOMINOES
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

/// A green domino is in both players' planes.
type Row<B> = Region<Rules, B, 3>;

impl GridRules<3> for Rules {
    const NAME: &str = "TopplingDominoes";
    const LETTERS: &[Letter] = &[
        Letter::piece("lbx", 0b011, Colour::Blue),
        Letter::piece("ro", 0b101, Colour::Red),
        Letter::piece("eg#", 0b111, Colour::Green),
        Letter { written: ".", planes: 0, colour: None },
    ];
    const SYMMETRY: Symmetry = Symmetry::Strip;
    const VERB: &str = "topple";

    fn moves<B: Bits>(row: &Row<B>, player: Player) -> impl Iterator<Item = (Step, Row<B>)> {
        row.pieces(player).clone().cells().flat_map(move |cell| {
            [(Direction::LEFT, "left"), (Direction::RIGHT, "right")].map(|(direction, how)| {
                let standing = row.planes[0].minus(&row.run_from(cell, &row.planes[0], direction));
                (Step { how, ..Step::new([cell]) }, row.restricted(&standing))
            })
        })
    }

    fn parts<B: Bits>(row: Row<B>, mut part: impl FnMut(Row<B>)) {
        let mut rest = row.planes[0].clone();
        while let Some(first) = rest.lowest() {
            let run = row.run_from(first, &rest, Direction::RIGHT);
            rest = rest.minus(&run);
            part(row.restricted(&run));
        }
    }

    fn recoloured<B: Bits>(row: &Row<B>) -> Option<Row<B>> {
        Some(row.colours_exchanged())
    }
}

impl<B: Bits> Theory for Row<B> {
    /// A row has only as many positions as it has stretches.
    const SMALL: usize = usize::MAX;

    #[inline]
    fn outlook(&self) -> Outlook {
        self.appraisal().0
    }

    #[inline]
    fn appraisal(&self) -> (Outlook, Option<ByPlayer<u32>>) {
        by_mobility(self)
    }
}
