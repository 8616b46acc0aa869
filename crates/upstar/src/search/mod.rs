//! Positions, and the searches that work on all of them.

mod impartial;
mod position;
mod table;
mod value;

pub(crate) use impartial::Impartial;
pub use position::{Part, Position, Task};
