//! How Python asks the calculator's questions.

use std::collections::HashMap;

use pyo3::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use upstar_calc::ask::{Context, Job, Question};
use upstar_calc::document::Writing;
use upstar_calc::play::Play;
use upstar_calc::{Calculator, Error};

use crate::engine::{engine, exception, warn};
use crate::handle::Argument;

/// The names, the convention and the writing of one question.
pub(crate) struct Asker {
    pub calculator: Calculator,
    play: Play,
    writing: Writing,
}

/// The player, or the convention, that has this name in a request.
pub(crate) fn named<T: DeserializeOwned>(name: &str) -> PyResult<T> {
    serde_json::from_value(name.to_lowercase().into())
        .map_err(|error| exception(Error::invalid(error.to_string())))
}

/// An answer as JSON, from which Python makes its own objects.
pub(crate) fn json(answer: &impl Serialize) -> String {
    serde_json::to_string(answer).expect("an answer is an object")
}

impl Asker {
    /// Normal play, with no names and everything written in full.
    pub fn new() -> Asker {
        Asker { calculator: Calculator::new().with_files(), play: Play::Normal, writing: Writing::default() }
    }

    pub fn playing(self, play: &str) -> PyResult<Asker> {
        Ok(Asker { play: named(play)?, ..self })
    }

    /// Where Python gets the games themselves, their texts can be short or empty.
    pub fn writing(self, longest: usize) -> Asker {
        Asker { writing: Writing { longest, ..self.writing }, ..self }
    }

    pub fn with_every_move(self) -> Asker {
        Asker { writing: Writing { ranks_every_move: true, ..self.writing }, ..self }
    }

    pub fn with(mut self, variables: HashMap<String, Argument>) -> Asker {
        variables.into_iter().for_each(|(name, value)| self.calculator.set(&name, value.into()));
        self
    }

    fn context(&mut self) -> Context<'_> {
        Context { play: self.play, writing: self.writing, ..Context::new(&mut self.calculator) }
    }

    /// The answer, within the limits in force. Notes become warnings.
    pub fn ask<Q: Question<Answer: Send> + Sync>(&mut self, py: Python, question: &Q) -> PyResult<Q::Answer> {
        let answer = engine(py, || self.context().ask(question))?;
        warn(py, self.calculator.take_notes()).map(|()| answer)
    }

    /// What the job of a question finds, and the exception that stopped it, if any did.
    pub fn pursue<Q, J>(&mut self, py: Python, question: &Q) -> PyResult<(J::Answer, Option<Py<PyAny>>)>
    where
        Q: Question<Answer = J> + Sync,
        J: Job<Answer: Send> + Send,
    {
        let mut job = self.ask(py, question)?;
        let stopped = engine(py, || job.run(&mut self.context())).err();
        // The limits may be spent by now.
        let found = py.detach(move || job.finish(None, &mut self.context())).map_err(exception)?;
        Ok((found, stopped.map(|error| error.into_value(py).into_any())))
    }
}
