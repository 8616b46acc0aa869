//! Moves in the user's coordinates.

use std::fmt;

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

    /// The name of a column: a, b, ..., z, aa, ab and so on.
    pub(crate) fn column_name(column: usize) -> String {
        let last = char::from(b'a' + (column % 26) as u8);
        if column < 26 {
            last.to_string()
        } else {
            format!("{}{last}", GridMove::column_name(column / 26 - 1))
        }
    }
}

pub(crate) fn cell_name(cell: usize, columns: Option<usize>) -> String {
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
