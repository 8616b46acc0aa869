//! A set of problems with their solutions.

use serde::Deserialize;

use super::{Context, Question};
use crate::Result;
use crate::teach::quiz::Plan;
use crate::teach::{ProblemKind, ProblemSet, Theory};

/// Which set is wanted.
#[derive(Clone, Default, Deserialize)]
pub struct Quiz {
    /// The problems take these in turn, and a position is set once. With none, they are those of a first course.
    #[serde(default)]
    pub topics: Vec<String>,
    /// How many problems: by default ten, or one for each position if there is no other topic.
    pub count: Option<usize>,
    /// How long their solutions are, from 1 to 5.
    pub level: usize,
    /// A request with this seed always gives the same set.
    pub seed: u64,
    /// The only kind that is wanted, if not a mixture.
    pub kind: Option<ProblemKind>,
    /// The theory that the problems may need: by default any, or with no topics that of a first course.
    #[serde(default)]
    pub within: Vec<Theory>,
    /// What the hand-out is called.
    pub title: Option<String>,
}

impl Question for Quiz {
    type Answer = ProblemSet;

    fn answer(&self, context: &mut Context) -> Result<ProblemSet> {
        ProblemSet::open(Plan::new(self, context.calculator)?.into_set(self), context.writing)
    }
}
