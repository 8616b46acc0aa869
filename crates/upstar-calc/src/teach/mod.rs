//! Teaching: the words of worked solutions, problem sets, marking and coaching.

mod applied;
pub(crate) mod coach;
pub(crate) mod expression;
pub(crate) mod mark;
pub(crate) mod quiz;
pub(crate) mod wording;
pub(crate) mod working;

pub use mark::{Marked, Part};
pub use quiz::{Problem, ProblemKind, ProblemSet};
pub use wording::moves::Tense;
pub use working::{Explanation, Opening, Step};
