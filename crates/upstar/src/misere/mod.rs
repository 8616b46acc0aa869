//! Misère play, in which whoever cannot move wins.
//!
//! ```
//! use upstar::heaps::Rule;
//! use upstar::misere::{Quotient, Solver};
//! use upstar::rules::Heaps;
//! use upstar::{Form, Outcome};
//!
//! let row = Form::position(Heaps::new(Rule::kayles(), [5u8]));
//! let mut solver = Solver::new();
//! assert_eq!(solver.outcome(&row)?, Outcome::Next);
//! assert_eq!(solver.genus(&row)?.to_string(), "4^146");
//! assert_eq!(solver.value(&row)?.to_string(), "*[[3,2],3,2,1]");
//! assert_eq!(Quotient::of(&Rule::kayles(), None).order(), 40);
//! # Ok::<(), upstar::Error>(())
//! ```
//!
//! This engine sees a game's moves and its exact components, and none of its theory in normal play. An impartial
//! part is simplified only in a sum that is impartial all through.

mod count;
mod genus;
mod moves;
mod parts;
mod pieces;
mod plain;
pub(crate) mod quotient;
pub(crate) mod reason;
mod reversal;
mod solver;
mod spelling;
mod sums;
mod terms;
mod value;
mod winner;

pub use genus::Genus;
pub use quotient::Quotient;
pub use solver::Solver;
pub use value::MisereValue;

use std::hash::Hash;

use crate::budget;

/// Inserts, if the table has room to grow within the memory limit.
fn remember<K: Hash + Eq, V>(table: &mut foldhash::HashMap<K, V>, key: K, value: V) {
    if table.len() == table.capacity() {
        budget::reserve(2 * table.len(), size_of::<(K, V)>());
    }
    table.insert(key, value);
}
