//! Exact, fast combinatorial game theory.
//!
//! ```
//! use upstar::rules::{Domineering, Nim};
//! use upstar::{Game, Outcome, Position};
//!
//! let board = Domineering::new(2, 3)?.value();
//! assert_eq!(board.to_string(), "{2|-1/2}");
//! assert_eq!(board.temperature().to_string(), "5/4");
//!
//! let sum = board + Nim::new([1u8, 2]).value() + Game::from(1);
//! assert_eq!(sum.outcome(), Outcome::Left);
//! assert!(sum > Game::UP);
//! # Ok::<(), upstar::Error>(())
//! ```
//!
//! There are three kinds of thing:
//!
//! - A [`Position`] is a board with moves. The ones in [`rules`] are built in, and you can add your own.
//! - A [`Form`] is a game as written: sums, negatives and braces of positions and values.
//! - A [`Game`] is a value, held as its canonical form. Arithmetic and order belong to values.
//!
//! Beyond short games there are infinite numbers in [`number`], and games that may go on for ever in [`loopy`].
//! [`explain`] gives the reasons for a value, [`draw`] makes pictures, and [`prove`] writes proofs that can be checked.
//!
//! Play is normal, so whoever cannot move loses, except in [`misere`]. A [`Budget`] limits the time and memory of any computation.

mod board;
mod budget;
pub mod draw;
mod error;
pub mod explain;
mod game;
pub mod heaps;
#[doc(hidden)]
pub mod internal;
mod ledger;
pub mod loopy;
mod loopy_value;
pub mod misere;
mod normal;
mod notation;
pub mod number;
mod part;
mod platform;
mod player;
pub mod prove;
mod relation;
pub mod rules;
mod search;
mod text;
mod theory;
mod value;
mod verify;

pub use budget::{Budget, Limit, Progress, Stopped};
pub use error::{Error, Result};
pub use game::{Compound, Form, Move, Worth};
pub use normal::{Outlook, Position};
pub use notation::Format;
pub use part::Part;
pub use player::{ByPlayer, Outcome, Player};
pub use theory::{Corner, Parity, Thermograph, Wall};
pub use value::Game;
