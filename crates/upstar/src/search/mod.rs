//! Positions, and the searches that work on all of them.

mod component;
mod gift_horse;
mod impartial;
mod mixed;
mod nimber;
mod outlook;
mod position;
mod registry;
mod solve;
mod solved;
mod table;
mod teamwork;
mod value;

pub(crate) use impartial::impartial_value;
pub(crate) use mixed::{Mix, Mixed};
pub use outlook::Outlook;
pub(crate) use outlook::{Floor, Guess};
pub use position::{Part, Position, Task, Values};
pub(crate) use solve::Solve;
