//! The engine for normal play, in which whoever cannot move loses: values, winners and nim values.
//!
//! A question starts in `forms`, which turns each position into the keys that its `ruleset` gives. A `search` then
//! works on those, guided by `bounds`. What is `saved` in a checkpoint need not be searched again.

mod bounds;
mod forms;
mod ruleset;
pub(crate) mod saved;
mod search;

pub(crate) use bounds::outlook::Floor;
pub use bounds::outlook::Outlook;
pub(crate) use bounds::pool::PooledTileSearch;
pub use bounds::tiles::Tiles;
pub use forms::fuel::{Effort, Fuel};
pub(crate) use forms::notable::MANY_MOVES;
pub use ruleset::position::{Key, Position, left_wins};
pub use ruleset::theory::{Method, Theory, Values};
pub(crate) use ruleset::word::Packed;
pub(crate) use ruleset::{grid, position};
pub use search::lazy::LazySearch;
