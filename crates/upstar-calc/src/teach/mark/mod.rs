//! Marking a student's answer, with the reason.

mod build;
mod moves;
mod options;
mod outcome;
pub(super) mod simplest;
mod slips;
mod value;

pub(super) use build::{Built, solution as built};
use serde::Serialize;
use slips::Slip;
use upstar::explain::Applied;
use upstar::internal::FormExt;
use upstar::{Form, Player};

use super::applied::{self, Application};
use super::{ProblemKind, answer, kind};
use crate::ask::Fault;
use crate::document::Writing;
use crate::document::page::{Page, Table};
use crate::document::phrase::{Markup, Phrase, say};
use crate::{Calculator, Error, ErrorKind, Result, Value};

/// What an answer comes to. Only a correct one scores.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is right, and finished.
    Correct,
    /// It is right as far as it goes, but a step is left undone.
    Unsimplified,
    /// It was read, and is not right.
    Wrong,
    /// It could not be read, so nobody can say that it is wrong.
    Unreadable,
    /// There is none.
    Blank,
}

impl Verdict {
    /// Its name in JSON and in tables.
    pub fn name(self) -> &'static str {
        ["correct", "unsimplified", "wrong", "unreadable", "blank"][self as usize]
    }
}

/// The verdict on an answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marked {
    /// What the answer comes to.
    pub verdict: Verdict,
    /// Whether it is right, even if it is unsimplified. Nothing is said of one that was not read.
    pub correct: Option<bool>,
    /// Whether it is right, and cannot be simplified.
    pub simplest: bool,
    /// What the expression comes to.
    pub value: String,
    /// Why.
    pub reason: String,
    /// The name of the slip that gives this very answer, if one does.
    pub slip: Option<&'static str>,
    /// The verdict and the reason, a paragraph at a time.
    pub parts: Vec<Part>,
    /// Why the answer was not read.
    #[serde(skip_serializing_if = "Option::is_none", serialize_with = "as_fault")]
    #[cfg_attr(test, ts(as = "Option<Fault>", optional))]
    pub error: Option<Error>,
    /// The verdict and the reason, with pictures.
    #[serde(skip)]
    pub page: Page,
}

fn as_fault<S: serde::Serializer>(error: &Option<Error>, serializer: S) -> Result<S::Ok, S::Error> {
    error.clone().map(Fault::from).serialize(serializer)
}

/// A paragraph of a verdict.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Part {
    /// Its words.
    pub text: String,
    /// An expression for the position that is drawn under them.
    pub figure: Option<String>,
}

/// A verdict before it is written out. The slip comes first, and then the reasons.
struct Judgement {
    verdict: Verdict,
    slip: Option<Slip>,
    reasons: Vec<Phrase>,
    /// On spellings in the answer.
    notes: Vec<String>,
}

impl Judgement {
    fn new(verdict: Verdict, reasons: impl IntoIterator<Item = Phrase>) -> Judgement {
        Judgement { verdict, slip: None, reasons: reasons.into_iter().collect(), notes: Vec::new() }
    }

    fn correct(reason: Phrase) -> Judgement {
        Judgement::new(Verdict::Correct, [reason])
    }

    fn wrong(slip: Option<Slip>, reasons: impl IntoIterator<Item = Phrase>) -> Judgement {
        Judgement { slip, ..Judgement::new(Verdict::Wrong, reasons) }
    }
}

/// No student writes an answer of more bytes than this.
const LONGEST_ANSWER: usize = 10_000;

fn playable(game: &Value) -> Result<Form> {
    crate::play::playable(&game.as_written()?)
}

/// What an answer is marked against.
pub(crate) struct Exercise {
    kind: ProblemKind,
    player: Player,
    value: Value,
    /// The game that the student was shown, which is played to show who is right. For a comparison it is the difference.
    game: Option<Form>,
    applied: Option<Applied>,
    /// The question as it was typed.
    source: Option<String>,
}

impl Exercise {
    /// The last statement of `source`. `OutcomeClass` and `Compare` have kinds of their own; `player` is to find a move.
    pub fn read(
        calculator: &mut Calculator,
        source: &str,
        kind: ProblemKind,
        player: Player,
    ) -> Result<Exercise> {
        let exercise = calculator.with_last(source, |calculator, expr| {
            let (value, application) = (calculator.eval(expr)?, Application::of(calculator, expr)?);
            Exercise::applying(application, value, kind, player).map_err(|error| error.or_at(&expr.span))
        })?;
        Ok(Exercise { source: Some(source.to_owned()), ..exercise })
    }

    /// An exercise on a game that is given as it is.
    pub fn on(game: Value, kind: ProblemKind, player: Player) -> Result<Exercise> {
        Exercise::applying(None, game, kind, player)
    }

    fn applying(
        application: Option<Application>,
        value: Value,
        kind: ProblemKind,
        player: Player,
    ) -> Result<Exercise> {
        let (name, arguments) = application.map_or(("", Vec::new()), |it| (it.name, it.arguments));
        let applied = applied::arithmetic(name, &arguments, &value);
        let (kind, game) = match (name, &arguments[..], kind) {
            ("Compare", [g, h], ProblemKind::Value | ProblemKind::Compare) => {
                (ProblemKind::Compare, Some(Value::written(playable(g)? - playable(h)?)?.as_written()?))
            }
            ("OutcomeClass", [of], ProblemKind::Value | ProblemKind::Winner) => {
                (ProblemKind::Winner, Some(playable(of)?))
            }
            ("CanonicalForm" | "NimValue", [of], ProblemKind::Value) => (kind, of.as_written().ok()),
            (.., ProblemKind::Compare) => return Err(value.is_not("Compare(G, H)")),
            ("", _, ProblemKind::Value) if value.is_game() => (kind, value.as_written().ok()),
            (.., ProblemKind::Value) => (kind, None),
            _ => (kind, Some(playable(&value)?)),
        };
        if let Some(game) = game.as_ref().filter(|_| kind != ProblemKind::Value) {
            check(kind, game, player)?;
        }
        Ok(Exercise { kind, player, value, game, applied, source: None })
    }

    fn judge(&self, answer: &str) -> Result<Judgement> {
        if answer.len() > LONGEST_ANSWER {
            return Err(Error::new(
                ErrorKind::Limit,
                format!("an answer has at most {LONGEST_ANSWER} characters"),
            ));
        }
        match (self.kind, &self.game) {
            (ProblemKind::Value, _) | (_, None) => value::judge(self, answer),
            (ProblemKind::Winner, Some(game)) => outcome::winner(game, answer),
            (ProblemKind::Compare, Some(game)) => outcome::comparison(game, answer),
            (ProblemKind::Move, Some(game)) => moves::winning_move(game, self.player, answer),
            (ProblemKind::Best, Some(game)) => moves::best(game, self.player, answer),
            (ProblemKind::Winning, Some(game)) => moves::all_winning(game, self.player, answer),
            (ProblemKind::Options, Some(game)) => options::judge(game, answer),
            (ProblemKind::Build, Some(game)) => build::judge(game, answer),
        }
    }

    /// The verdict, and notes on spellings in a wrong answer.
    pub fn mark(&self, answer: &str, writing: Writing) -> Result<(Marked, Vec<String>)> {
        let is_blank = ["", "-", "?"].contains(&answer::tidied(answer).as_str());
        match if is_blank {
            Err(Error::new(ErrorKind::Syntax, "no answer was given"))
        } else {
            self.judge(answer)
        } {
            Ok(mut judgement) => {
                let notes = std::mem::take(&mut judgement.notes);
                Ok((self.written(judgement, writing), notes))
            }
            Err(error) if error.kind() == ErrorKind::Interrupted => Err(error),
            Err(error) => {
                let verdict = if is_blank { Verdict::Blank } else { Verdict::Unreadable };
                Ok((self.unread(verdict, error, writing), Vec::new()))
            }
        }
    }

    /// The verdict on an answer that this `error` kept from being read.
    pub fn unread(&self, verdict: Verdict, error: Error, writing: Writing) -> Marked {
        let reason = match verdict {
            Verdict::Blank => say!["No answer was given."],
            _ => say!["This answer was not marked: ", error.to_string(), "."],
        };
        Marked {
            correct: None,
            error: Some(error),
            ..self.written(Judgement::new(verdict, [reason]), writing)
        }
    }

    fn written(&self, Judgement { verdict, slip, reasons, .. }: Judgement, writing: Writing) -> Marked {
        let (name, slip) = slip.map(|slip| (slip.name, slip.words)).unzip();
        let reasons = Vec::from_iter(slip.into_iter().chain(reasons));
        let lead = ["Correct. ", "Correct as far as it goes. ", "Wrong. ", "", ""][verdict as usize];
        let lead = if verdict == Verdict::Unsimplified && self.kind == ProblemKind::Value {
            "Correct, but not in simplest form. "
        } else {
            lead
        };
        let mut page = Page::default();
        for (lead, sentence) in [lead].into_iter().chain(std::iter::repeat("")).zip(&reasons) {
            page.push(0, say![lead, sentence.clone()], Table::default());
        }
        let part = |(text, game): (String, Option<&Form>)| Part {
            text,
            figure: game.map(|it| it.brief(writing.longest)),
        };
        Marked {
            verdict,
            correct: Some(verdict != Verdict::Wrong),
            simplest: verdict == Verdict::Correct,
            value: writing.value(&self.value),
            reason: Vec::from_iter(reasons.iter().map(|it| it.write(Markup::Plain(writing.format))))
                .join(" "),
            slip: name,
            parts: page.paragraphs(writing.format).map(part).collect(),
            error: None,
            page,
        }
    }
}

/// Refuses a question that this game has no answer to.
pub(super) fn check(kind: ProblemKind, game: &Form, player: Player) -> Result<()> {
    use ProblemKind::{Best, Build, Options, Winning};
    if game.is_loopy() {
        return Err(Error::invalid("of a loopy game, only the value can be marked"));
    } else if matches!(kind, Best | Winning | Options | Build) {
        game.check_short(&format!("a problem of the kind {}", kind.name()))?;
    }
    match kind {
        Best if kind::every_move(game, player)?.is_empty() => {
            Err(Error::invalid(format!("{player} has no move")))
        }
        Winning => kind::every_move(game, player).map(drop),
        Options => kind::from_options(game).map(drop),
        Build => build::solution(game).map(drop),
        _ => Ok(()),
    }
}
