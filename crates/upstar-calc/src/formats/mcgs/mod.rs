//! The `.test` files of the MCGS solver: sums of games, and questions about them.

mod boards;
mod numbers;
mod question;
mod read;

use std::sync::Arc;

use serde::Serialize;
use upstar::{Budget, Limit};

use boards::Term;
use question::{Answer, Question};
pub use read::TestFile;

/// One question about one sum.
pub struct Command {
    /// The line that it is written on, from 1.
    pub line: usize,
    sum: Arc<[Term]>,
    question: Question,
    expected: Option<Answer>,
}

/// How a command came out.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Status {
    /// The answer is the expected one.
    Passed,
    /// It is another.
    Failed,
    /// A limit was reached first.
    Undecided,
    /// There is an answer, and nothing to check it against.
    Answered,
}

/// A command and its result, in MCGS's notation.
#[derive(Debug, Serialize)]
pub struct Report {
    /// The command without its expectation.
    pub command: String,
    /// How it came out.
    pub status: Status,
    /// What the file expects.
    pub expected: Option<String>,
    /// What was found.
    pub answer: Option<String>,
    /// Why nothing was.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub limit: Option<String>,
}

impl Command {
    /// Answers the question within `budget`, and checks the answer.
    pub fn run(&self, budget: &Budget) -> Report {
        let answer = budget.run(|| self.question.ask(&self.sum)).map_err(|stopped| stopped.limit);
        let status = match (&answer, &self.expected) {
            (Err(_), _) => Status::Undecided,
            (Ok(_), None) => Status::Answered,
            (Ok(answer), Some(expected)) if answer == expected => Status::Passed,
            _ => Status::Failed,
        };
        Report {
            command: self.question.to_string(),
            status,
            expected: self.expected.as_ref().map(Answer::to_string),
            answer: answer.as_ref().ok().map(Answer::to_string),
            limit: answer.as_ref().err().map(Limit::to_string),
        }
    }
}
