//! Sets of cells as the bits of a word.

pub(crate) const MAX_CELLS: usize = 64;

/// The cells that are marked.
pub(crate) fn mask(marks: impl Iterator<Item = bool>) -> u64 {
    marks.enumerate().map(|(cell, marked)| u64::from(marked) << cell).sum()
}

/// Cells in lines of one length.
pub(crate) struct Lattice {
    pub width: usize,
    /// Whether cells that touch at a corner are joined.
    diagonal: bool,
    /// The first cell of each line, and the last.
    pub edges: [u64; 2],
}

impl Lattice {
    pub fn new(width: usize, diagonal: bool) -> Lattice {
        let edges = [0, width - 1].map(|place| mask((0..MAX_CELLS).map(|cell| cell % width == place)));
        Lattice { width, diagonal, edges }
    }

    /// The cells of `within` that are joined to `seed`.
    pub fn flood(&self, mut seed: u64, within: u64) -> u64 {
        loop {
            let along = seed | (seed & !self.edges[0]) >> 1 | (seed & !self.edges[1]) << 1;
            let from = if self.diagonal { along } else { seed };
            let grown = (along | from << self.width | from >> self.width) & within;
            if grown == seed || grown == within {
                return grown;
            }
            seed = grown;
        }
    }

    /// The cells of `within` that are joined to the first of `cells`.
    pub fn component(&self, cells: u64, within: u64) -> u64 {
        self.flood(cells & cells.wrapping_neg(), within)
    }
}
