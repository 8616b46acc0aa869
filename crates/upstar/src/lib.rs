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
//! Play is normal, so who cannot move loses, except in [`misere`]. A [`Budget`] limits the time and memory of any computation.

mod board;
mod budget;
#[doc(hidden)]
pub mod draw;
mod error;
pub mod explain;
mod game;
pub mod heaps;
mod ledger;
pub mod loopy;
pub mod misere;
mod normal;
mod notation;
pub mod number;
mod part;
mod platform;
mod player;
mod prove;
mod relation;
pub mod rules;
mod sided;
mod text;
mod theory;
mod value;
mod verify;

pub use budget::{Budget, Limit, Progress, Stopped};
pub use error::{Error, Result};
pub use game::{Form, Move};
pub use normal::{Outlook, Position};
pub use notation::Format;
pub use part::Part;
pub use player::{ByPlayer, Outcome, Player};
pub use theory::{Corner, Thermograph, Wall};
pub use value::Game;

/// What the other upstar crates share. It is not part of the API, and may change in any release.
#[doc(hidden)]
pub mod internal {
    pub use crate::board::graph::GraphFamily;
    pub use crate::board::{Cell, Diagram, Pile, Played, Row, Vertex};
    pub use crate::budget::Stats;
    pub use crate::budget::cache::Shedder;
    pub use crate::budget::{
        MAX_BITS, check_bits, descend, exceed, parallel_map, poll, reporting, reserve, spend, with_stack,
    };
    pub use crate::error::excerpt;
    pub use crate::game::{
        Argument, Arguments, Brush, Kind, Look, Parameter, Rules, Ruleset, Style, Worth, Written,
    };
    pub use crate::game::{Boards, Listing, Marks, Turn};
    pub use crate::game::{Compound, Knot, Strand};
    pub use crate::ledger::{Holdings, Ledger};
    pub use crate::normal::{Effort, Fuel, Key, LazySearch, Theory, left_wins};
    pub use crate::notation::{abbreviate, latex_text, syntax, write_string};
    pub use crate::number::nim::nim_inverse;
    pub use crate::prove::{Proof, prove};
    pub use crate::sided::Graph;
    pub use crate::theory::Parity;
    pub use crate::verify::Checker;
}
