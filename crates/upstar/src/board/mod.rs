//! Grids, strips and graphs: reading them, splitting them and turning them.

mod bits;
mod diagram;
pub(crate) mod graph;
mod grid_move;
mod grid_text;
mod pile;
mod region;
mod stones;
mod symmetry;
mod wide;

pub(crate) use bits::{Bits, Bits64, Bits128};
pub use diagram::{Cell, Colour, Diagram, Played, Vertex};
pub use grid_move::GridMove;
pub(crate) use grid_move::cell_name;
pub(crate) use grid_text::{
    Letter, MAX_CELLS, is_in_groups, plain_cells, read_letters, rows_of, too_many_cells,
};
pub(crate) use pile::rows as pile_rows;
pub use pile::{Pile, Row};
pub(crate) use region::{Direction, GridRules, Region, Step};
pub(crate) use symmetry::{Isometry, Symmetry, transpose_bytes};
pub(crate) use wide::Wide;
