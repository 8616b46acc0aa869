//! What every search shares: the transposition table, the threads, the order of moves, and the search for the winner.
//!
//! Nothing here knows who wins when the moves run out. An engine describes its game as a [`Tree`], and gets the rest.

mod order;
mod registry;
mod sums;
mod table;
mod team;
pub(crate) mod tuning;
mod winner;

pub(crate) use order::Features;
pub use order::{Patterns, Weights};
pub(crate) use sums::{Component, Sum, SumTable, Term};
pub(crate) use table::{Interval, TranspositionTable, Verdict, hash, mix};
pub(crate) use team::{Member, Team};
pub(crate) use winner::{Batch, Expansion, Solver, Tree};
