//! Loopy games, in which a position may come round again. Endless play is a draw.
//!
//! A ruleset of your own takes part by saying [`is_loopy`](crate::Position::is_loopy).
//!
//! ```
//! use upstar::loopy::Verdict;
//! use upstar::rules::Digraph;
//! use upstar::{Form, Player};
//!
//! let game = Form::from("0->1 blue, 1->0 red, 0->2 red".parse::<Digraph>()?);
//! assert_eq!(game.loopy_outcome().first(Player::Left), Verdict::Draw);
//! assert_eq!(game.loopy_value().to_string(), "* & -1");
//! # Ok::<(), upstar::Error>(())
//! ```

mod evaluate;
mod plain;
mod play;
mod retrograde;
mod smith;

pub use play::{Choice, Choices};
pub use smith::Smith;

pub use crate::loopy_value::{LoopyGame, LoopyOutcome, Verdict};
