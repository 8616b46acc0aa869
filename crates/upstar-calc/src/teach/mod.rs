//! Teaching: the words of worked solutions, problem sets, marking and coaching.

pub(crate) mod answer;
mod applied;
#[cfg(not(target_family = "wasm"))]
pub mod class;
pub(crate) mod coach;
pub(crate) mod expression;
mod kind;
pub(crate) mod mark;
pub(crate) mod quiz;
pub(crate) mod wording;
pub(crate) mod working;

pub use kind::ProblemKind;
pub use mark::{Marked, Part, Verdict};
pub use quiz::{Problem, ProblemSet, Theory};
pub use wording::moves::Tense;
pub use working::{Explanation, Opening, Step};
