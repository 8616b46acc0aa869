//! Any question as JSON, for the server and for WebAssembly. docs/workbench.md describes each.

use std::ops::Range;
use std::str::FromStr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use upstar::internal::excerpt;
use upstar::{Budget, Format};

use super::*;
use crate::document::Writing;
use crate::{ErrorKind, within};

const WRITING: Writing = Writing {
    format: Format::Unicode,
    longest: 20_000,
    most_moves: 1000,
    most_bytes: 1 << 20,
    ranks_every_move: false,
    inlines_tables: false,
};

/// Lists the questions by their names in JSON, with how each is answered: `at_once`, or `by_job`.
macro_rules! questions {
    ($($name:ident: $request:ty, $how:ident -> $answer:ty;)*) => {
        #[expect(non_camel_case_types, reason = "a variant is spelled as in JSON")]
        enum AnyQuestion {
            $($name($request),)*
        }

        impl AnyQuestion {
            fn of(ask: &str, fields: Json) -> Result<AnyQuestion> {
                match ask {
                    $(stringify!($name) => read(ask, fields).map(AnyQuestion::$name),)*
                    _ => {
                        let known = [$(stringify!($name)),*].join(", ");
                        Err(Error::invalid(format!("unknown question {}; the questions are {known}", excerpt(ask))))
                    }
                }
            }

            fn answer(&self, context: &mut Context, budget: &Budget) -> Result<String> {
                match self {
                    $(AnyQuestion::$name(question) => $how::<_, $answer>(question, context, budget),)*
                }
            }
        }

        #[cfg(test)]
        fn visit_answers(types: &mut typescript::Types) {
            $(types.answer::<$answer>(stringify!($name));)*
        }
    };
}

questions! {
    choices: choices::Choices, at_once -> legal::LegalMoves;
    coach: coach::Coach, at_once -> coach::Advice;
    eval: eval::Eval, at_once -> eval::Evaluated;
    explain: explain::Explain, at_once -> crate::teach::Explanation;
    find: find::Find, by_job -> find::Findings;
    guess: guess::Guess, at_once -> reply::Chosen;
    heaps: heaps::Heaps, at_once -> heaps::HeapList;
    legal: legal::Legal, at_once -> legal::LegalMoves;
    mark: mark::Mark, at_once -> crate::teach::Marked;
    moves: moves::Moves, at_once -> moves::MoveList;
    named: named::Named, at_once -> named::NamedMove;
    picture: picture::Draw, at_once -> picture::Drawn;
    prove: prove::Prove, at_once -> prove::Proved;
    quiz: quiz::Quiz, at_once -> crate::teach::ProblemSet;
    quotient: quotient::Quotient, by_job -> quotient::Presentation;
    read: read::Read, at_once -> read::Terms;
    reply: reply::Reply, at_once -> reply::Chosen;
    rules: rules::Rules, at_once -> rules::Entry;
    rulesets: rulesets::Rulesets, at_once -> rulesets::Catalogue;
    set: set::OpenSet, at_once -> crate::teach::ProblemSet;
    statements: statements::Statements, at_once -> statements::StatementList;
    table: table::Tabulate, by_job -> table::Tabulated;
    turn: turn::Turn, at_once -> turn::Standing;
    value: value::ValueOf, at_once -> value::Summary;
    verify: verify::Verify, at_once -> verify::Checked;
    winner: winner::Winner, at_once -> winner::Solved;
    worksheet: worksheet::Worksheet, by_job -> worksheet::Worked;
}

/// A question in a convention, as JSON gives it: `{"ask": "winner", ...}`, or that within
/// `{"ask": "misere", "question": ...}`.
pub struct Request {
    play: Play,
    question: AnyQuestion,
}

/// A program may send these with every question, since an answer that has no use for them cannot depend on them.
const SPARE: [&str; 2] = ["player", "name"];

/// A request from its fields. One that it does not have would be silently ignored, so that is refused.
fn read<R: DeserializeOwned>(ask: &str, fields: Json) -> Result<R> {
    let mut unknown = Vec::new();
    let request = serde_ignored::deserialize(fields, |field| unknown.push(field.to_string()));
    match unknown.iter().find(|field| !SPARE.contains(&field.as_str())) {
        Some(field) => Err(Error::invalid(format!("unknown field {} in the question {ask}", excerpt(field)))),
        None => request.map_err(|error| Error::invalid(format!("in the question {ask}: {error}"))),
    }
}

/// The name of a question, and its other fields.
fn opened(mut request: Json) -> Result<(String, Json)> {
    match request.as_object_mut().and_then(|fields| fields.remove("ask")) {
        Some(Json::String(ask)) => Ok((ask, request)),
        _ => Err(Error::invalid("a request is an object whose field ask names the question")),
    }
}

impl FromStr for Request {
    type Err = Error;

    fn from_str(text: &str) -> Result<Request> {
        #[derive(Deserialize)]
        struct Within {
            question: Json,
        }
        let outer = opened(
            serde_json::from_str(text)
                .map_err(|error| Error::invalid(format!("this is not JSON: {error}")))?,
        )?;
        let (play, (ask, fields)) = match Play::named(&outer.0) {
            Some(play) => (play, opened(read::<Within>(&outer.0, outer.1)?.question)?),
            None => (Play::Normal, outer),
        };
        Ok(Request { play, question: AnyQuestion::of(&ask, fields)? })
    }
}

impl Request {
    /// Its answer or its [`Failure`], as one line of JSON. The engine thinks about a move for at most `thought`.
    pub fn answer(&self, budget: &Budget, thought: Option<Duration>) -> String {
        let mut context =
            Context { calculator: &mut Calculator::new(), play: self.play, writing: WRITING, thought };
        self.question.answer(&mut context, budget).unwrap_or_else(|error| Failure::from(error).to_json())
    }
}

fn at_once<Q: Question<Answer = A>, A: Serialize>(
    question: &Q,
    context: &mut Context,
    budget: &Budget,
) -> Result<String> {
    within(budget, || Ok(noted(context.ask(question)?, context)))
}

fn by_job<Q: Question<Answer: Job<Answer = A>>, A: Serialize>(
    question: &Q,
    context: &mut Context,
    budget: &Budget,
) -> Result<String> {
    let mut job = within(budget, || context.ask(question))?;
    let stopped = within(budget, || job.run(context)).err();
    within(budget, || Ok(noted(job.finish(stopped, context)?, context)))
}

fn noted(answer: impl Serialize, context: &mut Context) -> String {
    serde_json::to_string(&Noted { answer, notes: context.calculator.take_notes() })
        .expect("an answer is an object")
}

/// An answer, with any notes on spellings in its request that are easily misread.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Noted<A> {
    /// The answer.
    #[serde(flatten)]
    pub answer: A,
    /// The notes.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<String>>", optional))]
    pub notes: Vec<String>,
}

/// An error, as a page is told of it.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Fault {
    kind: ErrorKind,
    message: String,
    /// The place at fault in `input`. It counts UTF-16 units, as JavaScript does.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    span: Option<Range<usize>>,
    /// The text of the request that the span is in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    input: Option<String>,
}

impl From<Error> for Fault {
    fn from(error: Error) -> Fault {
        let place = error.span().zip(error.input());
        let span = place.map(|(span, input)| {
            let units = |bytes| input[..input.floor_char_boundary(bytes)].encode_utf16().count();
            units(span.start)..units(span.end)
        });
        Fault {
            kind: error.kind(),
            message: error.to_string(),
            span,
            input: error.input().map(str::to_owned),
        }
    }
}

/// What stands in the place of an answer when there is none.
#[derive(Serialize)]
pub struct Failure {
    error: Fault,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure { error: error.into() }
    }
}

impl Failure {
    /// It as one line of JSON.
    pub fn to_json(&self) -> String {
        serde_json::to_string(self).expect("it is made of texts and numbers")
    }
}

#[cfg(test)]
mod typescript;
