//! The language of expressions: its values, their evaluation, and the one table of functions and rulesets.

pub(crate) mod arithmetic;
pub(crate) mod builtin;
pub(crate) mod call;
pub(crate) mod eval;
pub(crate) mod function;
mod games;
pub(crate) mod list;
mod loopy;
pub(crate) mod misere;
mod notes;
mod print;
pub(crate) mod sequence;
mod set;
mod transfinite;
mod uses;
pub(crate) mod value;

pub use builtin::{Builtin, CONSTANTS, Gives, Topic, Variant, builtins, find, unknown_name};
