//! Statements that are read once and evaluated many times, as in the cells of a table.

use upstar::internal::syntax::{Expr, Kind};

use super::{Calculator, first_statement};
use crate::{Error, Result, Value};

pub(crate) struct Program {
    source: String,
    /// Each with the place where it starts. There is at least one.
    statements: Vec<(usize, Expr)>,
}

impl Calculator {
    /// Reads the statements of `source`, and makes the notes on them.
    pub(crate) fn read(&mut self, source: &str) -> Result<Program> {
        let (first, rest) = first_statement(source)?;
        let statements = [first].into_iter().chain(rest).map(|span| {
            let start = span.start;
            Ok((start, self.parse(&source[span]).map_err(|error| error.shifted(start).in_source(source))?))
        });
        Ok(Program { statements: statements.collect::<Result<_>>()?, source: source.to_owned() })
    }

    /// Evaluates the statements in turn, and gives the result of the last.
    pub(crate) fn run(&mut self, Program { source, statements }: &Program) -> Result<Value> {
        let placed = |error: Error, start: usize| error.shifted(start).in_source(source);
        let ((start, last), earlier) = statements.split_last().expect("a program has a statement");
        for (start, statement) in earlier {
            self.eval(statement).map_err(|error| placed(error, *start))?;
        }
        self.statement(last).map_err(|error| placed(error, *start))
    }

    /// A copy with the definitions that `program` starts with. Copies of that share what those functions find.
    pub(crate) fn with_definitions(&self, program: &Program) -> Calculator {
        let mut calculator = self.clone();
        // A fault is left for the evaluation of the whole to report.
        _ = (program.statements.iter())
            .take_while(|(_, statement)| matches!(statement.kind, Kind::Define(_)))
            .try_for_each(|(_, statement)| calculator.eval(statement).map(drop));
        calculator
    }
}
