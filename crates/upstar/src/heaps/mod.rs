//! Impartial heap games: their nim values and proved periods.
//!
//! ```
//! use upstar::heaps::{Rule, Sequence};
//!
//! let kayles: Rule = "0.77".parse()?;
//! let values = Sequence::search(&kayles);
//! let period = values.period().expect("Guy and Smith proved it");
//! assert_eq!((period.length, period.preperiod), (12, 71));
//! assert_eq!(values.get(10u64.pow(18)), Some(1));
//! # Ok::<(), upstar::Error>(())
//! ```

mod aim;
mod audit;
mod code;
mod guess;
mod mex;
pub(crate) mod partizan;
mod period;
pub(crate) mod rule;
mod saltus;
mod sequence;
mod sparse;
mod splits;

pub use period::Period;
pub use rule::Rule;
pub(crate) use rule::amounts;
pub use sequence::Sequence;

/// A nim value as it is stored. Narrow ones fill a vector register with more heaps.
type Nimber = u16;
