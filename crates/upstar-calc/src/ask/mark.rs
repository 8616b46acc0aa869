//! The verdict on a student's answer.

use serde::Deserialize;

use super::{Context, Question, Side, Subject};
use crate::Result;
use crate::teach::mark::Exercise;
use crate::teach::{Marked, ProblemKind};

/// Is this answer right, and why? One that cannot be read has that for its verdict, and the error with it.
#[derive(Clone, Deserialize)]
pub struct Mark {
    /// A game, or a function such as `NimSum(1, 2, 6)`, `OutcomeClass(G)` or `Compare(G, H)`.
    pub expression: Subject,
    /// What the student says that it comes to.
    pub answer: String,
    /// What was asked.
    #[serde(default)]
    pub kind: ProblemKind,
    /// Who is to move, if a move was asked for. It is Left unless it is given.
    pub player: Option<Side>,
}

impl Question for Mark {
    type Answer = Marked;

    fn answer(&self, context: &mut Context) -> Result<Marked> {
        let player = self.player.unwrap_or_default().into();
        let exercise = match &self.expression {
            Subject::Source(source) => Exercise::read(context.calculator, source, self.kind, player),
            Subject::Value(game) => Exercise::on(game.clone(), self.kind, player),
        };
        let exercise = exercise.map_err(|error| error.reworded(format!("in the problem: {error}")))?;
        let (marked, notes) = exercise.mark(&self.answer, context.writing)?;
        context.calculator.add_notes(notes);
        Ok(marked)
    }
}
