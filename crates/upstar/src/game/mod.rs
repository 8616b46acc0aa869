//! Games apart from any theory of them: moves, exact splitting, written forms, and each ruleset's
//! description of itself.

mod components;
mod compound;
mod descriptor;
mod erased;
mod form;
mod grid;
mod listing;
mod loops;
mod moves;
mod rules;
mod shorthand;
mod terms;
mod write;

pub(crate) use components::Components;
pub use compound::Compound;
pub use descriptor::{Argument, Arguments, Brush, Kind, Look, Parameter, Ruleset, Style};
pub use erased::{Erased, WithTheory};
pub(crate) use form::Shape;
pub use form::{Form, Worth};
pub(crate) use grid::{Grid, read_parameters};
pub use listing::{Boards, Listing, Marks, Turn};
pub use loops::{BraceOption, LoopyBraces};
pub(crate) use loops::{Loop, Reach};
pub use moves::Move;
pub(crate) use moves::{Moves, Site};
pub use rules::{Ends, Rules, Written};
pub(crate) use shorthand::MOVE_TO;
pub use shorthand::Shorthand;
pub(crate) use terms::Terms;
