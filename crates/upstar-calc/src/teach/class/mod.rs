//! A whole class: its list of students, its spreadsheet of answers, and its marks.
//!
//! Every row that is read is accounted for. What cannot be marked is listed for the teacher, and is never called wrong.

mod damage;
mod headings;
mod marks;
mod report;
mod roster;

pub(crate) use marks::mark;
pub use marks::{ClassMarks, MarkedAnswer, ProblemSummary, StudentMarks, Summary, Unread};
pub use roster::Students;
