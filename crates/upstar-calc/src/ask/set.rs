//! A set of problems that was saved.

use serde::Deserialize;

use super::{Context, Question};
use crate::Result;
use crate::formats::set::SavedSet;
use crate::teach::ProblemSet;

/// What are the problems of a saved set, and their solutions?
#[derive(Clone, Deserialize)]
pub struct OpenSet {
    /// The text of its file.
    pub text: String,
}

impl Question for OpenSet {
    type Answer = ProblemSet;

    fn answer(&self, context: &mut Context) -> Result<ProblemSet> {
        ProblemSet::open(SavedSet::read(&self.text)?, context.writing)
    }
}
