//! Chomp. Eat a square of chocolate with all that lies beyond it, as seen from the poisoned square in the corner.
//! That one may not be eaten.

use std::fmt;
use std::str::FromStr;

use crate::board::{Bits, Colour, Diagram, GridMove, GridRules, Letter, Region, Step, Symmetry, Wide};
use crate::game::{self, Erased, Grid, Kind, Listing, Look, Parameter, Ruleset, Style, Written};
use crate::normal::Theory;
use crate::normal::position::position;
use crate::text::debug_as_display;
use crate::{Error, Game, Part, Player, Result, budget};

pub(crate) static CHOMP: Ruleset = Ruleset {
    about: "Eat a square of chocolate with all that is above it and to its right, but never the poisoned one at \
        the bottom left. Rows are parted by | or line breaks; . is chocolate, # is eaten and p is the poison, which \
        may be put in any corner. A list gives the lengths of the rows, starting with the poison's. With \
        holes => true, the bar may have a shape that no play leaves.",
    example: "Chomp(3, 4)",
    signatures: &[
        Parameter::SIZES,
        &[Parameter::GRID],
        &[Parameter::new("lengths", Kind::Lengths)],
        &[Parameter::GRID, Parameter::new("holes", Kind::Switch)],
    ],
    build: |arguments| {
        let bar = if arguments.is_list(0) {
            Chomp::with_rows(&arguments.amounts(0))
        } else if arguments.len() == 2 && arguments.is_switch(1) {
            arguments.read(0, if arguments.switch(1) { Chomp::with_holes } else { Chomp::from_str })
        } else {
            arguments.board(Chomp::new)
        };
        bar.map(Written::form)
    },
    look: Look { style: Style::Lettered, grows_up: true, ..Look::of::<Rules, 2>() },
    listing: Some(|_| Ok(Listing::Staircases)),
    ..Ruleset::on_grid::<Rules, 2>()
};

/// A bar of squares `.` and eaten ones `#`, with the poison `p` in a corner. If no square is marked as the poison, the
/// bottom left one is.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Chomp {
    /// Reflected so that the poison is at the bottom left.
    bar: Grid<Rules, 2>,
    /// Whether the user has the poison at the top, and whether on the right.
    flips: [bool; 2],
}

impl Chomp {
    /// A whole bar, unless it has more than 2^24 squares.
    pub fn new(rows: usize, columns: usize) -> Result<Chomp> {
        Ok(Chomp::poisoned(Grid::empty(rows, columns)?, [false; 2]))
    }

    /// The bar whose rows have these lengths. The first row is the poison's, and counts it.
    pub fn with_rows(lengths: &[usize]) -> Result<Chomp> {
        if !lengths.is_sorted_by(|nearer, further| nearer >= further) {
            return Err(Error::new(
                "the lengths start with the poison's row and never rise, as in Chomp([4, 3]); a whole bar is Chomp(rows, columns)",
            ));
        }
        let columns = lengths.first().copied().unwrap_or(0);
        let mut bar = Grid::empty(lengths.len(), columns)?;
        bar.region.planes[0] = Wide::default();
        for (row, &length) in lengths.iter().rev().enumerate() {
            budget::spend(1 + length / 64);
            (0..length).for_each(|column| bar.region.planes[0].insert(row * columns + column));
        }
        Ok(Chomp::poisoned(bar, [false; 2]))
    }

    /// Reads a board of any shape, even one that no play leaves.
    pub fn with_holes(text: &str) -> Result<Chomp> {
        let bar = Grid::<Rules, 2>::read(text)?;
        let ([squares, poison], columns) = (&bar.region.planes, bar.region.stride());
        let Some(corner) = bar.cells.checked_sub(columns) else {
            return Ok(Chomp { bar, flips: [false; 2] });
        };
        let flips = match poison.lowest() {
            None if squares.has(corner) => [false; 2],
            None => {
                return Err(Error::new(
                    "the bottom left square is eaten, so mark the corner that has the poison with p",
                ));
            }
            Some(_) if poison.count() > 1 => return Err(Error::new("a bar has only one poison p")),
            Some(cell) if [0, columns - 1, corner, bar.cells - 1].contains(&cell) => {
                [cell < corner, !cell.is_multiple_of(columns)]
            }
            Some(cell) => {
                return Err(Error::new(format!("the poison is in a corner, not at {}", bar.cell_name(cell))));
            }
        };
        Ok(Chomp::poisoned(Chomp { bar, flips }.reflection(), flips))
    }

    /// Makes the bottom left square the poison.
    fn poisoned(mut bar: Grid<Rules, 2>, flips: [bool; 2]) -> Chomp {
        let corner = bar.cells.checked_sub(bar.region.stride()).map_or_else(Wide::default, Wide::one);
        bar.region.planes = [bar.region.planes[0].minus(&corner), corner];
        Chomp { bar, flips }
    }

    /// Where the user has a cell of ours, and also where we have one of the user's.
    fn reflected(&self, cell: usize) -> usize {
        let columns = self.bar.region.stride();
        let along = |at: usize, count: usize, flips: bool| if flips { count - 1 - at } else { at };
        along(cell / columns, self.bar.cells / columns, self.flips[0]) * columns
            + along(cell % columns, columns, self.flips[1])
    }

    fn reflection(&self) -> Grid<Rules, 2> {
        let mut bar = self.bar.clone();
        if self.flips != [false; 2] {
            bar.region.planes = bar.region.planes.map(|plane| plane.remap(|cell| self.reflected(cell)));
        }
        bar
    }

    /// Refuses a square that would have been eaten with one that is nearer to the poison.
    fn check_shape(&self) -> Result<()> {
        let ([squares, poison], columns) = (&self.bar.region.planes, self.bar.region.stride());
        for cell in squares.clone().cells() {
            budget::poll();
            let left = (!cell.is_multiple_of(columns)).then(|| cell - 1);
            let below = Some(cell + columns).filter(|&below| below < self.bar.cells);
            if let Some(eaten) = left.into_iter().chain(below).find(|&it| !squares.has(it) && !poison.has(it))
            {
                let [poison, eaten, cell] = [self.bar.cells - columns, eaten, cell]
                    .map(|cell| self.bar.cell_name(self.reflected(cell)));
                return Err(Error::new(format!(
                    "no play leaves this shape: with the poison at {poison}, eating {eaten} takes {cell} too; \
                     if the poison is in another corner, mark it with p, and for a bar with holes add holes => true"
                )));
            }
        }
        Ok(())
    }
}

/// Reads a board: its rows from the top, parted by `|` or line breaks.
impl FromStr for Chomp {
    type Err = Error;

    fn from_str(text: &str) -> Result<Chomp> {
        let chomp = Chomp::with_holes(text)?;
        chomp.check_shape().map(|()| chomp)
    }
}

impl game::Rules for Chomp {
    type Move = GridMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = (GridMove, Chomp)> {
        self.bar.moves(player).map(|(mut step, bar)| {
            step.cells[0] = self.reflected(step.cells[0]);
            (step, Chomp { bar, flips: self.flips })
        })
    }

    fn split(self, mut part: impl FnMut(Part<Chomp>)) {
        self.bar.parts(|bar| part(Part::Plus(Chomp::poisoned(bar, self.flips))));
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn size(&self) -> usize {
        self.bar.cells
    }
}

impl Written for Chomp {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&CHOMP)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(self.reflection().diagram())
    }

    fn spots(&self, step: &GridMove) -> Vec<usize> {
        step.cells().to_vec()
    }
}

impl Theory for Chomp {
    fn keys(&self, key: &mut dyn FnMut(Part<Erased>)) {
        crate::normal::grid::keys(&self.bar.region, key);
    }
}

/// Writes the position as an expression.
impl fmt::Display for Chomp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let bar = self.reflection();
        match self.check_shape() {
            Ok(()) => bar.fmt(f),
            Err(_) => write!(f, "{}, holes => true)", bar.to_string().trim_end_matches(')')),
        }
    }
}

position!(Chomp, GridMove);
debug_as_display!(Chomp);

#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Rules;

/// The planes are the squares that may be eaten, and the poison.
type Bar<B> = Region<Rules, B, 2>;

impl GridRules<2> for Rules {
    const NAME: &str = "Chomp";
    const LETTERS: &[Letter] = &[Letter::EMPTY, Letter::BLOCKED, Letter::piece("p", 0b10, Colour::Green)];
    const SYMMETRY: Symmetry = Symmetry::Fixed;
    const VERB: &str = "eat";
    const IMPARTIAL: bool = true;

    fn moves<B: Bits>(bar: &Bar<B>, _: Player) -> impl Iterator<Item = (Step, Bar<B>)> {
        let ([squares, poison], stride) = (&bar.planes, bar.stride());
        let (first_column, mut to_the_right) = (B::column(stride, squares.end()), squares.clone());
        (0..stride).flat_map(move |column| {
            let (reach, own) = (to_the_right.clone(), first_column.shl(column).and(squares));
            to_the_right = reach.minus(&own);
            own.cells().map(move |cell| {
                let eaten = reach.and(&B::first(cell - column + stride));
                (Step::new([cell]), bar.with([squares.minus(&eaten), poison.clone()]))
            })
        })
    }

    /// It falls apart under a row when all that is above lies to the left of all that is below.
    fn parts<B: Bits>(bar: Bar<B>, mut part: impl FnMut(Bar<B>)) {
        let (mut rest, stride) = (bar.planes[0].clone(), bar.stride());
        // Each with its last column.
        let mut parts: Vec<(B, usize)> = Vec::new();
        while let Some(first) = rest.lowest() {
            let mut squares = rest.and(&B::first(first - first % stride + stride));
            let mut last = (squares.end() - 1) % stride;
            rest = rest.minus(&squares);
            while let Some((above, its_last)) = parts.pop_if(|above| above.1 >= first % stride) {
                (squares, last) = (squares.or(&above), last.max(its_last));
            }
            parts.push((squares, last));
        }
        parts.into_iter().for_each(|(squares, _)| part(bar.restricted(&squares)));
    }
}

impl<B: Bits> Theory for Bar<B> {
    /// One row or one column is a Nim heap.
    fn shortcut(&self) -> Option<Game> {
        let (squares, stride) = (&self.planes[0], self.stride());
        let is_line = squares.end() <= stride || squares.minus(&B::column(stride, squares.end())).is_empty();
        is_line.then(|| Game::nimber(squares.count()))
    }
}
