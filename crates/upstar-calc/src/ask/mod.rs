//! The questions that front ends ask. Each is a file here, with a typed request and a typed answer.
//!
//! A front end turns its arguments into a request, asks it in a [`Context`], and renders the answer. Asking can take
//! any time, so do it within a budget. The server and WebAssembly read any request from JSON, as a [`Request`].

pub mod choices;
#[cfg(not(target_family = "wasm"))]
pub mod class;
pub mod coach;
mod diagram;
pub mod eval;
pub mod explain;
pub mod find;
pub mod guess;
pub mod heaps;
pub mod legal;
pub mod mark;
pub mod moves;
pub mod named;
pub mod picture;
pub mod prove;
pub mod quiz;
pub mod quotient;
pub mod read;
pub mod reply;
mod request;
pub mod rules;
pub mod rulesets;
pub mod set;
pub mod statements;
mod stats;
pub mod table;
pub mod turn;
pub mod value;
pub mod verify;
pub mod winner;
pub mod worksheet;

use std::borrow::Borrow;
use std::fmt;
use std::time::Duration;

pub use request::{Failure, Fault, Noted, Request};
use serde::{Deserialize, Serialize};
pub use stats::Stats;
use upstar::internal::MoveExt;
use upstar::loopy::Verdict;
use upstar::{Form, Format, Player};

use crate::document::Writing;
use crate::document::phrase::Markup;
use crate::play::{Convention, Play};
use crate::teach::{Tense, wording};
use crate::{Calculator, Error, Result, Value};

/// A request, and how it is answered.
pub trait Question {
    /// What it gives: something to render, or the [`Job`] that finds that.
    type Answer;

    /// Whether it takes any convention. If not, it is refused in all but normal play.
    const FOLLOWS_PLAY: bool = false;

    /// Works out the answer. Front ends call [`Context::ask`], which checks the convention first.
    fn answer(&self, context: &mut Context) -> Result<Self::Answer>;
}

/// The work on a question whose answer is worth having even if a limit cuts it short. It outlives the limit.
pub trait Job {
    /// What it gives.
    type Answer;

    /// Does the work.
    fn run(&mut self, context: &mut Context) -> Result<()>;

    /// What another thread can call to learn how far the work has come, in words.
    fn progress(&self) -> Option<Progress> {
        None
    }

    /// What has been found, given what `stopped` the work if it did not end by itself.
    fn finish(&mut self, stopped: Option<Error>, context: &mut Context) -> Result<Self::Answer>;
}

/// It says how far a [`Job`] has come.
pub type Progress = Box<dyn Fn() -> String + Send + Sync>;

/// What holds for any question: the names in use, the convention, and how answers are written.
pub struct Context<'a> {
    /// It evaluates the expressions of a request, and keeps the notes on them.
    pub calculator: &'a mut Calculator,
    /// The rule for who wins.
    pub play: Play,
    /// How values and lists are written.
    pub writing: Writing,
    /// How long the engine may think about a move before it guesses.
    pub thought: Option<Duration>,
}

impl Context<'_> {
    /// Normal play, with everything written in full as plain text.
    pub fn new(calculator: &mut Calculator) -> Context<'_> {
        Context { calculator, play: Play::Normal, writing: Writing::default(), thought: None }
    }

    /// The answer to a question.
    pub fn ask<Q: Question>(&mut self, question: &Q) -> Result<Q::Answer> {
        if !Q::FOLLOWS_PLAY && self.play != Play::Normal {
            let play = self.play.convention(None).name();
            return Err(Error::invalid(format!("this question cannot be asked of {play}")));
        }
        question.answer(self)
    }

    fn evaluate(&mut self, subject: &Subject) -> Result<Value> {
        match subject {
            Subject::Source(source) => self.calculator.evaluate(source),
            Subject::Value(value) => Ok(value.clone()),
        }
    }

    /// The game that a request is about, and the convention that it is played by.
    fn game(&mut self, subject: &Subject) -> Result<(&'static dyn Convention, Form)> {
        self.play.game(&self.evaluate(subject)?)
    }

    /// A move of a game, as an answer shows it.
    fn played(&self, step: &upstar::Move) -> Move {
        self.placed(step.to_string(), step.term(), step.spots(), step.after().clone())
    }

    /// As many of these moves as a list has room for. No more are taken from `steps`.
    fn listed(&self, mut steps: impl Iterator<Item: Borrow<upstar::Move>>) -> Vec<Move> {
        let (mut moves, mut bytes) = (Vec::new(), 0);
        while !self.writing.is_full(moves.len(), bytes)
            && let Some(step) = steps.next()
        {
            let step = self.played(step.borrow());
            bytes += step.position.len();
            moves.push(step);
        }
        moves
    }

    fn placed(&self, name: String, term: usize, spots: &[usize], after: Form) -> Move {
        let position = self.play.convention(Some(&after)).expression(&after, self.writing.longest);
        Move { name, position, term, spots: spots.to_vec(), after }
    }
}

/// What a question is about. In JSON it is the text of an expression.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "String")]
pub enum Subject {
    /// The result of the last of these statements.
    Source(String),
    /// A value that a program already holds.
    Value(Value),
}

impl From<String> for Subject {
    fn from(source: String) -> Subject {
        Subject::Source(source)
    }
}

impl From<&str> for Subject {
    fn from(source: &str) -> Subject {
        Subject::Source(source.to_owned())
    }
}

impl From<Form> for Subject {
    fn from(game: Form) -> Subject {
        Subject::Value(game.into())
    }
}

/// A player, as requests and answers name one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Player"))]
#[serde(rename_all = "lowercase")]
pub enum Side {
    /// Left.
    #[default]
    Left,
    /// Right.
    Right,
}

impl From<Side> for Player {
    fn from(side: Side) -> Player {
        Player::BOTH[side as usize]
    }
}

impl From<Player> for Side {
    fn from(player: Player) -> Side {
        [Side::Left, Side::Right][player as usize]
    }
}

impl fmt::Display for Side {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(["left", "right"][*self as usize])
    }
}

/// A move.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Move {
    /// Its name.
    #[serde(rename = "move")]
    pub name: String,
    /// An expression for the whole game after it.
    pub position: String,
    /// Which term of the sum it is made in, from 0.
    pub term: usize,
    /// The items of that term's diagram that it touches.
    pub spots: Vec<usize>,
    /// The whole game after it.
    #[serde(skip)]
    pub after: Form,
}

impl Move {
    /// What it does, as part of a sentence.
    pub fn in_words(&self, tense: Tense) -> String {
        wording::moves::phrase(&self.name, self.term, &self.after, tense).write(Markup::Plain(Format::Text))
    }
}

/// How answers write what a player gets.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(remote = "Verdict", rename_all = "lowercase")]
enum Fate {
    Loss,
    Draw,
    Win,
}
