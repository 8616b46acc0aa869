//! A grid as the user wrote it, with moves in the user's coordinates.

use std::fmt;
use std::ops::ControlFlow;

use super::{Ends, Rules};
use crate::board::{
    Bits, Cell, Diagram, GridMove, GridRules, Letter, MAX_CELLS, Region, Step, Wide, cell_name, read_letters,
    rows_of, too_many_cells,
};
use crate::ledger::Spelling;
use crate::search::Patterns;
use crate::{ByPlayer, Error, Part, Player, Result};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Grid<R, const N: usize> {
    /// Its stride is the length of a row.
    pub region: Region<R, Wide, N>,
    pub cells: usize,
}

impl<R: GridRules<N>, const N: usize> Grid<R, N> {
    /// A rectangle of empty cells.
    pub(crate) fn empty(rows: usize, columns: usize) -> Result<Self> {
        let cells =
            rows.checked_mul(columns).filter(|&cells| cells <= MAX_CELLS).ok_or_else(too_many_cells)?;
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
            // Where no cell can be blocked, a part leaves out only empty ones.
            R::LETTERS.iter().find(|letter| letter.planes == planes).unwrap_or(&Letter::EMPTY)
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

    pub(crate) fn diagram(&self) -> Diagram {
        crate::budget::reserve(self.cells, size_of::<Cell>());
        let cells = self.letters().map(Letter::cell).collect();
        Diagram::Grid {
            columns: self.region.stride(),
            cells,
            strip: R::SYMMETRY.is_strip(),
            hexagonal: false,
        }
    }
}

/// What stands before the colon and the board after it, if the text starts with parameters.
pub(super) fn split_parameters(text: &str) -> Option<(&str, &str)> {
    text.split_once(':')
        .filter(|(head, _)| head.trim_start().starts_with(|c: char| c.is_ascii_digit() || c == '-'))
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
    let Some((head, board)) = split_parameters(text) else {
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

impl<R: GridRules<N>, const N: usize> fmt::Display for Grid<R, N> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}(\"", R::NAME)?;
        for (cell, letter) in self.letters().enumerate() {
            let new_row = cell > 0 && cell % self.region.stride() == 0;
            write!(f, "{}{}", if new_row { "|" } else { "" }, letter.symbol())?;
        }
        f.write_str("\"")?;
        self.region.rules.parameters().iter().try_for_each(|parameter| write!(f, ", {parameter}"))?;
        f.write_str(")")
    }
}

/// A board with no coordinates, whose parts are turned so that symmetric ones are equal.
impl<R: GridRules<N>, B: Bits, const N: usize> Rules for Region<R, B, N> {
    type Move = Step;
    const HAS_QUICK_MOVES: bool = B::CAPACITY <= 128;

    #[inline]
    fn moves(&self, player: Player) -> impl Iterator<Item = (Step, Self)> {
        R::moves(self, player)
    }

    #[inline]
    fn split(self, mut part: impl FnMut(Part<Self>)) {
        R::parts(self, |region| part(R::canonical(R::contracted(region))));
    }

    #[inline]
    fn each_move(&self, player: Player, each: impl FnMut(Self) -> ControlFlow<()>) -> ControlFlow<()> {
        R::each_move(self, player, each)
    }

    #[inline]
    fn split_in_place(self, mut part: impl FnMut(Part<Self>, Option<Self>)) {
        let stays = R::STAYS && B::CAPACITY <= 128;
        R::parts(self, |region| {
            let lying = stays.then(|| region.clone());
            part(R::canonical(R::contracted(region)), lying);
        });
    }

    #[inline]
    fn mobility(&self) -> Option<ByPlayer<u32>> {
        Some(R::mobility(self))
    }

    #[inline]
    fn patterns(&self, player: Player, after: &Self) -> Patterns {
        Region::patterns(self, player, after)
    }

    #[inline]
    fn is_impartial(&self) -> bool {
        self.rules.is_impartial()
    }

    fn ends(&self) -> Ends {
        match (R::DICOT || self.is_impartial(), R::DEAD_ENDING) {
            (true, _) => Ends::Together,
            (_, true) => Ends::Dead,
            _ => Ends::Any,
        }
    }

    #[inline]
    fn size(&self) -> usize {
        self.planes[0].count()
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        let parameters = self.rules.parameters();
        out.word(self.rules.name()).number(parameters.len());
        parameters.iter().fold(&mut *out, |out, parameter| out.word(parameter)).number(self.stride());
        self.planes.iter().fold(out, |out, plane| out.bytes(&plane.to_bytes()));
        true
    }
}
