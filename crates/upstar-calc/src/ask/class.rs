//! A paper for each student of a class, and the marks for all their answers. These read files, so they have no JSON.

use std::path::PathBuf;

use super::quiz::Quiz;
use super::{Context, Question};
use crate::Result;
use crate::formats::set::SavedSet;
use crate::teach::ProblemSet;
use crate::teach::class::{self, ClassMarks, Students};
use crate::teach::quiz::{Plan, deal};

/// A set in which each student has problems of their own.
pub struct ClassQuiz {
    /// What every paper is like.
    pub quiz: Quiz,
    /// Who gets one.
    pub students: Students,
}

impl Question for ClassQuiz {
    type Answer = ProblemSet;

    fn answer(&self, context: &mut Context) -> Result<ProblemSet> {
        let papers = self.students.papers(context.calculator)?;
        let plan = Plan::new(&self.quiz, context.calculator)?;
        ProblemSet::open(deal(plan, &self.quiz, papers)?, context.writing)
    }
}

/// What does each student score?
pub struct MarkClass {
    /// What they were asked.
    pub set: SavedSet,
    /// Spreadsheets with a row for each student and a column for each problem.
    pub answers: Vec<PathBuf>,
}

impl Question for MarkClass {
    type Answer = ClassMarks;

    fn answer(&self, context: &mut Context) -> Result<ClassMarks> {
        class::mark(&self.set, &self.answers, context.calculator, context.writing)
    }
}
