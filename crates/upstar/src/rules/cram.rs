//! Cram. Either player places a domino on two empty cells, either way round.

use std::ops::ControlFlow;

use super::Heaps;
use super::domineering::{along, effort, open_parts, place, places};
use super::grid::grid_ruleset;
use crate::board::{Bits, GridRules, Letter, Region, Step, Symmetry};
use crate::game::{Grid, Look, Parameter, Ruleset, Style, Written};
use crate::heaps::Rule;
use crate::normal::{Effort, Fuel, Method, Theory};
use crate::{ByPlayer, Game, Player, Result};

pub(crate) static CRAM: Ruleset = Ruleset {
    about: "Place a domino on two empty cells, either way round. Grids are written as for Domineering.",
    example: "Cram(3, 4)",
    signatures: Parameter::SIZES_OR_GRID,
    build: |arguments| arguments.board(Cram::new).map(Written::form),
    look: Look { style: Style::Dominoes, start: Some("Cram(3, 3)"), ..Look::of::<Rules, 1>() },
    ..Ruleset::on_grid::<Rules, 1>()
};

grid_ruleset! {
    /// A board of empty cells `.` and blocked ones `#`.
    Cram, Rules, 1, CRAM
}

impl Cram {
    /// An empty board, unless it has more than 2^24 cells.
    pub fn new(rows: usize, columns: usize) -> Result<Cram> {
        Grid::empty(rows, columns).map(Cram)
    }
}

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

type Board<B> = Region<Rules, B, 1>;

/// Whether a half turn leaves the board as it is, with no domino that overlaps its own image. Then the
/// second player answers each move with its image.
#[inline]
fn is_copied<B: Bits>(board: &Board<B>) -> bool {
    let empty = &board.planes[0];
    // A half turn takes cell i to cell `twice_centre` - i, so long as it keeps the dominoes whole.
    let twice_centre = (empty.lowest().unwrap_or(0) + empty.end()).saturating_sub(1);
    let turned = |cells: &B, by: usize| cells.reversed(cells.end()).shl(by + 1 - cells.end());
    turned(empty, twice_centre) == *empty
        && !(twice_centre.is_multiple_of(2) && empty.has(twice_centre / 2))
        && Player::BOTH.into_iter().all(|way| {
            let (dominoes, length) = (places(board, empty, way), board.next(0, along(way)));
            dominoes.is_empty() || {
                let by = twice_centre - length;
                turned(&dominoes, by) == dominoes && !(by.is_multiple_of(2) && dominoes.has(by / 2))
            }
        })
}

/// Whether a component is one line of cells, however it winds. That is a row of Dawson's Kayles.
fn is_path<B: Bits>(board: &Board<B>) -> bool {
    let empty = &board.planes[0];
    dominoes(board) + 1 == empty.count() && board.forks().is_empty()
}

#[inline]
fn dominoes<B: Bits>(board: &Board<B>) -> usize {
    let count = |way| places(board, &board.planes[0], way).count();
    count(Player::Left) + count(Player::Right)
}

impl GridRules<1> for Rules {
    const NAME: &str = "Cram";
    const LETTERS: &[Letter] = Letter::FILLED;
    const SYMMETRY: Symmetry = Symmetry::Square;
    const VERB: &str = "place";
    const PLACES_DOMINO: bool = true;
    const IMPARTIAL: bool = true;

    fn moves<B: Bits>(board: &Board<B>, _: Player) -> impl Iterator<Item = (Step, Board<B>)> {
        let lying = move |way| {
            places(board, &board.planes[0], way).cells().map(move |first| place(board, first, way))
        };
        Player::BOTH.into_iter().flat_map(lying)
    }

    #[inline]
    fn mobility<B: Bits>(board: &Board<B>) -> ByPlayer<u32> {
        let count = dominoes(board) as u32;
        ByPlayer::from_fn(|_| count)
    }

    fn parts<B: Bits>(board: Board<B>, part: impl FnMut(Board<B>)) {
        open_parts(board, part);
    }
}

impl<B: Bits> Theory for Board<B> {
    const METHOD: Method = if crate::platform::IS_BARE { Method::Shared } else { Method::Own };

    /// A move that takes many others away leaves a small position, which is the likeliest to be known. So the
    /// dominoes whose cells both have three neighbours or more come first.
    #[inline]
    fn each_option(&self, _: Player, mut each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        let (empty, forks) = (&self.planes[0], self.forks());
        let [early, all] = [&forks, empty].map(|cells| Player::BOTH.map(|way| places(self, cells, way)));
        let late = [0, 1].map(|way| all[way].minus(&early[way]));
        for [upright, lying] in [early, late] {
            for (firsts, way) in [(upright, Player::Left), (lying, Player::Right)] {
                let length = self.next(0, along(way));
                for first in firsts.cells() {
                    each(self.with([empty.xor(&B::one(first).or(&B::one(first + length)))]))?;
                }
            }
        }
        ControlFlow::Continue(())
    }

    fn shortcut(&self) -> Option<Game> {
        let along_a_path = || Heaps::new(Rule::dawsons_kayles(), [self.planes[0].count()]).value();
        is_copied(self).then_some(Game::ZERO).or_else(|| is_path(self).then(along_a_path))
    }

    /// The number of moves, or next to nothing where the second player can copy the first.
    #[inline]
    fn work(&self) -> usize {
        if is_copied(self) { 1 } else { dominoes(self) }
    }

    fn effort(&self, _: &mut Fuel) -> Effort {
        if self.shortcut().is_some() { Effort::Once(0) } else { effort(self) }
    }
}
