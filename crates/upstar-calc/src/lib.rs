//! The calculator of [upstar]: a language of expressions, and the questions that every front end asks.
//!
//! ```
//! use upstar_calc::Calculator;
//! use upstar_calc::ask::{Context, winner::Winner};
//!
//! let mut calculator = Calculator::new();
//! calculator.evaluate("g := Domineering(2, 2)")?;
//! assert_eq!(calculator.evaluate("g + Nim(1, 2)")?.to_string(), "+-(1*3)");
//!
//! let answer = Context::new(&mut calculator).ask(&Winner { expression: "g".into(), player: None })?;
//! assert_eq!(answer.to_string(), "N: Whoever starts wins.");
//! # Ok::<(), upstar_calc::Error>(())
//! ```
//!
//! This crate serves upstar's own front ends, and may change in any release. The stable API is that of [upstar].

pub mod ask;
pub mod document;
mod error;
pub mod formats;
pub mod language;
pub mod play;
pub mod positions;
pub mod teach;

pub use error::{Error, ErrorKind, Result, within};
pub use language::eval::Calculator;
pub use language::function::Function;
pub use language::list::List;
pub use language::value::Value;
