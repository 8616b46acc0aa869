//! A grid as the user wrote it, with moves in the user's coordinates.

use std::fmt;

use super::grid_text::read_letters;
use super::{Bits, Diagram, GridRules, Letter, Region, Wide, rows_of};
use crate::search::{Part, Position, Task};
use crate::{Error, Player, Result};

/// The most cells that a board may have.
const MAX_CELLS: usize = 1 << 24;

/// A move on a grid or a strip. On a grid, `a1` is the top left cell and `b1` is to its right; the
/// cells of a strip are numbered from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GridMove {
    pub(crate) verb: &'static str,
    pub(crate) cells: Vec<usize>,
    /// The length of a row, unless the board is a strip.
    pub(crate) columns: Option<usize>,
    pub(crate) how: String,
}

impl GridMove {
    /// The cells that it names, counted row by row from 0.
    pub fn cells(&self) -> &[usize] {
        &self.cells
    }

    /// a, b, ..., z, aa, ab and so on.
    #[doc(hidden)]
    pub fn column_name(column: usize) -> String {
        let last = char::from(b'a' + (column % 26) as u8);
        if column < 26 {
            last.to_string()
        } else {
            format!("{}{last}", GridMove::column_name(column / 26 - 1))
        }
    }
}

fn cell_name(cell: usize, columns: Option<usize>) -> String {
    match columns {
        Some(columns) => format!("{}{}", GridMove::column_name(cell % columns), cell / columns + 1),
        None => (cell + 1).to_string(),
    }
}

impl fmt::Display for GridMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = |&cell: &usize| cell_name(cell, self.columns);
        write!(f, "{} {}", self.verb, self.cells.iter().map(name).collect::<Vec<_>>().join("-"))?;
        if self.how.is_empty() { Ok(()) } else { write!(f, " {}", self.how) }
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid<R, const N: usize> {
    /// Its stride is the length of a row.
    pub region: Region<R, Wide, N>,
    cells: usize,
}

impl<R: GridRules<N>, const N: usize> Grid<R, N> {
    /// A rectangle of empty cells.
    pub(crate) fn empty(rows: usize, columns: usize) -> Result<Self> {
        let cells = rows.checked_mul(columns).filter(|&cells| cells <= MAX_CELLS).ok_or_else(too_large)?;
        let planes = std::array::from_fn(|plane| Wide::first(if plane == 0 { cells } else { 0 }));
        let stride = if cells == 0 { 1 } else { columns as u32 };
        Ok(Grid { region: Region { planes, stride, rules: R::default() }, cells })
    }

    pub(crate) fn read(text: &str) -> Result<Self> {
        let rows = rows_of(text, |row, start| read_letters(row, start, R::LETTERS))?;
        if R::SYMMETRY.is_strip() && rows.len() > 1 {
            return Err(Error::new(format!(
                "{} is played on one row, and this has {} rows",
                R::NAME,
                rows.len()
            )));
        }
        let mut grid = Self::empty(rows.len(), rows.first().map_or(0, Vec::len))?;
        grid.region.planes[0] = Wide::default();
        for (cell, letter) in rows.into_iter().flatten().enumerate() {
            (0..N)
                .filter(|plane| letter.planes >> plane & 1 == 1)
                .for_each(|plane| grid.region.planes[plane].insert(cell));
        }
        Ok(grid)
    }

    pub(crate) fn cell_name(&self, cell: usize) -> String {
        cell_name(cell, Some(self.region.stride()))
    }

    fn letters(&self) -> impl Iterator<Item = &'static Letter> {
        (0..self.cells).map(|cell| {
            let planes =
                (0..N).map(|plane| u8::from(self.region.planes[plane].has(cell)) << plane).sum::<u8>();
            R::LETTERS.iter().find(|letter| letter.planes == planes).expect("every cell has a letter")
        })
    }

    pub(crate) fn moves(&self, player: Player) -> impl Iterator<Item = (GridMove, Self)> {
        let columns = (!R::SYMMETRY.is_strip()).then(|| self.region.stride());
        R::moves(&self.region, player).map(move |(step, region)| {
            let step = GridMove {
                verb: R::VERB,
                cells: step.cells[..step.len].to_vec(),
                columns,
                how: step.how.to_owned(),
            };
            (step, Grid { region, cells: self.cells })
        })
    }

    /// The independent parts, each where it stands on the board.
    pub(crate) fn parts(self, mut part: impl FnMut(Self)) {
        R::parts(self.region, |region| part(Grid { region, cells: self.cells }));
    }

    pub(crate) fn compact<T: Task>(sum: impl Iterator<Item = Part<Self>>, task: T) -> T::Output {
        Region::compact(sum.map(|part| part.map(|grid| grid.region)).collect(), task)
    }

    pub(crate) fn diagram(&self) -> Diagram {
        crate::budget::reserve(self.cells, size_of::<super::Cell>());
        let cells = self.letters().map(Letter::cell).collect();
        Diagram::Grid {
            columns: self.region.stride(),
            cells,
            strip: R::SYMMETRY.is_strip(),
            hexagonal: false,
        }
    }
}

/// Some numbers and a switch.
type Parameters<const K: usize> = ([u32; K], bool);

/// The parameters that MCGS writes before a board, as in `2,2,0:...`, if there are any; and the text with
/// them blanked out, so that an error in the board keeps its place.
pub(crate) fn read_parameters<const K: usize>(
    text: &str,
    numbers: [&str; K],
    switch: &str,
) -> Result<(Option<Parameters<K>>, String)> {
    let starts_with_number =
        |head: &str| head.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-');
    let Some((head, board)) = text.split_once(':').filter(|(head, _)| starts_with_number(head)) else {
        return Ok((None, text.to_owned()));
    };
    let read = || {
        let fields = head.split([',', ' ', '\t', '\n']).filter(|field| !field.is_empty());
        let mut fields: Vec<u32> = fields.map(|field| field.parse().ok()).collect::<Option<_>>()?;
        let last = fields.pop().filter(|&last| last <= 1)?;
        Some((fields.try_into().ok()?, last == 1))
    };
    let parameters = read().ok_or_else(|| {
        let message = format!("the numbers before ':' must be: {}, {switch} (0 or 1)", numbers.join(", "));
        Error::new(message).at(0..head.len())
    })?;
    Ok((Some(parameters), " ".repeat(head.len() + 1) + board))
}

fn too_large() -> Error {
    Error::too_large(format!("this board passes the limit of {MAX_CELLS} cells"))
}

impl<R: GridRules<N>, const N: usize> fmt::Display for Grid<R, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(\"", R::NAME)?;
        for (cell, letter) in self.letters().enumerate() {
            let new_row = cell > 0 && cell % self.region.stride() == 0;
            write!(f, "{}{}", if new_row { "|" } else { "" }, letter.symbol())?;
        }
        write!(f, "\"{})", self.region.rules.parameters())
    }
}

/// Declares the public position of a game from its [`GridRules`], their number of planes, and the
/// function that reads a board if that is not [`Grid::read`].
macro_rules! grid_ruleset {
    ($(#[$doc:meta])* $name:ident, $rules:ty, $planes:literal) => {
        grid_ruleset!($(#[$doc])* $name, $rules, $planes, $crate::board::Grid::read);
    };
    ($(#[$doc:meta])* $name:ident, $rules:ty, $planes:literal, $read:expr) => {
        $(#[$doc])*
        #[derive(Clone, PartialEq, Eq, Hash)]
        pub struct $name($crate::board::Grid<$rules, $planes>);

        impl $crate::Position for $name {
            type Move = $crate::board::GridMove;

            fn moves(&self, player: $crate::Player) -> impl Iterator<Item = (Self::Move, Self)> {
                self.0.moves(player).map(|(step, after)| (step, $name(after)))
            }

            fn split(self, mut part: impl FnMut($crate::Part<Self>)) {
                self.0.parts(|grid| part($crate::Part::Plus($name(grid))));
            }

            fn is_impartial(&self) -> bool {
                <$rules as $crate::board::GridRules<$planes>>::IMPARTIAL
            }

            fn compact<T: $crate::search::Task>(sum: Vec<$crate::Part<Self>>, task: T) -> T::Output {
                $crate::board::Grid::compact(sum.into_iter().map(|part| part.map(|position| position.0)), task)
            }

            fn diagram(&self) -> Option<$crate::board::Diagram> {
                Some(self.0.diagram())
            }

            fn spots(&self, step: &Self::Move) -> Vec<usize> {
                step.cells().to_vec()
            }
        }

        /// Reads a board: its rows from the top, parted by `|` or line breaks.
        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(text: &str) -> $crate::Result<Self> {
                $read(text).map($name)
            }
        }

        /// Writes the position as an expression.
        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                self.0.fmt(f)
            }
        }

        $crate::rules::debug_as_display!($name);
    };
}
pub(crate) use grid_ruleset;
