//! Grids, strips and graphs: reading them, splitting them and turning them.

mod bits;
mod diagram;
pub(crate) mod graph;
mod grid;
mod grid_text;
mod region;
mod stones;
mod symmetry;

pub(crate) use bits::{Bits, Bits64, Wide};
pub use diagram::{Cell, Colour, Diagram, Vertex};
pub use grid::GridMove;
pub(crate) use grid::{Grid, grid_ruleset, read_parameters};
pub(crate) use grid_text::{Letter, rows_of};
pub(crate) use region::{Direction, GridRules, Region, Step};
pub(crate) use symmetry::{Symmetry, transpose_bytes};
