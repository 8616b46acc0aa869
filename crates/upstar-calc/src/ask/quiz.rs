//! A set of problems with their solutions.

use serde::Deserialize;

use super::{Context, Question};
use crate::Result;
use crate::teach::quiz::problem_set;
use crate::teach::{ProblemKind, ProblemSet};

/// Which set is wanted.
#[derive(Clone, Deserialize)]
pub struct Quiz {
    /// The problems take these in turn. With none, they are those of a first course.
    #[serde(default)]
    pub topics: Vec<String>,
    /// How many problems.
    pub count: usize,
    /// How long their solutions are, from 1 to 5.
    pub level: usize,
    /// A request with this seed always gives the same set.
    pub seed: u64,
    /// The only kind that is wanted, if not a mixture.
    pub kind: Option<ProblemKind>,
}

impl Question for Quiz {
    type Answer = ProblemSet;

    fn answer(&self, context: &mut Context) -> Result<ProblemSet> {
        problem_set(self, context.writing)
    }
}
