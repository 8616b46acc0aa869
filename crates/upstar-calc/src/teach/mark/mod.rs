//! Marking a student's answer, with the reason.

mod simplest;
mod slips;

use serde::Serialize;
use upstar::explain::{Applied, Step, Stroke};
use upstar::internal::explain::cheap;
use upstar::internal::syntax::{Relation, Statements};
use upstar::internal::{StrokeExt, excerpt};
use upstar::{Form, Outcome, Player};

use super::applied::{self, Application};
use super::coach::refutation;
use super::expression::first_movers;
use super::{ProblemKind, wording};
use crate::document::Writing;
use crate::document::figure::Figure;
use crate::document::page::{Page, Table};
use crate::document::phrase::{Markup, Phrase, code, position, say};
use crate::language::arithmetic::{difference_outcome, relate};
use crate::play::Play;
use crate::{Calculator, Error, ErrorKind, Result, Value};

/// The verdict on an answer.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Marked {
    /// Whether it is right.
    pub correct: bool,
    /// Whether it is right, and cannot be simplified.
    pub simplest: bool,
    /// What the expression comes to.
    pub value: String,
    /// Why.
    pub reason: String,
    /// The verdict and the reason, a paragraph at a time.
    pub parts: Vec<Part>,
    /// The verdict and the reason, with pictures.
    #[serde(skip)]
    pub page: Page,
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

fn playable(game: &Value) -> Result<Form> {
    crate::play::playable(&game.as_written()?)
}

/// What an answer is marked against.
pub(crate) struct Exercise {
    kind: ProblemKind,
    player: Player,
    value: Value,
    /// The game that is played to show who is right: for a comparison, the difference.
    game: Option<Value>,
    applied: Option<Applied>,
}

impl Exercise {
    /// The last statement of `source`. `OutcomeClass` and `Compare` have kinds of their own; `player` is to find a move.
    pub fn read(
        calculator: &mut Calculator,
        source: &str,
        kind: ProblemKind,
        player: Player,
    ) -> Result<Exercise> {
        calculator.with_last(source, |calculator, expr| {
            let (value, application) = (calculator.eval(expr)?, Application::of(calculator, expr)?);
            Exercise::applying(application, value, kind, player).map_err(|error| error.or_at(&expr.span))
        })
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
                (ProblemKind::Compare, Some(Value::written(playable(g)? - playable(h)?)?))
            }
            ("OutcomeClass", [of], ProblemKind::Value | ProblemKind::Winner) => {
                (ProblemKind::Winner, Some(of.clone()))
            }
            ("CanonicalForm" | "NimValue", [of], ProblemKind::Value) => (kind, Some(of.clone())),
            (.., ProblemKind::Compare) => return Err(value.is_not("Compare(G, H)")),
            (.., ProblemKind::Value) => (kind, Some(value.clone()).filter(Value::is_game)),
            _ => (kind, Some(playable(&value).map(|_| value.clone())?)),
        };
        Ok(Exercise { kind, player, value, game, applied })
    }

    /// The verdict, and notes on spellings in a wrong answer. An answer that cannot be read is an error, whose span is within `answer`.
    pub fn mark(&self, answer: &str, writing: Writing) -> Result<(Marked, Vec<String>)> {
        let (mut student, mut statements) = (Calculator::new(), Statements::new(answer));
        let start = statements.next().map_or(0, |span| span.start);
        if let Some(second) = statements.next() {
            return Err(Error::new(ErrorKind::Syntax, "an answer is one statement")
                .or_at(&second)
                .in_source(answer));
        }
        let (correct, simplest, reason) = match (self.kind, &self.game) {
            (ProblemKind::Move | ProblemKind::Winner | ProblemKind::Compare, Some(game))
                if game.as_loopy().is_some() =>
            {
                return Err(Error::invalid("of a loopy game, only the value can be marked"));
            }
            (ProblemKind::Move, Some(game)) => {
                let (convention, game) = Play::Normal.game(game)?;
                let step = convention.find_move(&game, self.player, answer)?;
                let refutation = refutation(Play::Normal, &step, self.player)?.map(|(_, why)| why);
                let wins =
                    say![code(&step), " leaves the value ", &Value::written(step.after().clone())?, ", and "];
                let wins = say![wins, self.player.opponent(), ", who moves next, loses."];
                (refutation.is_none(), refutation.is_none(), vec![refutation.unwrap_or(wins)])
            }
            (ProblemKind::Winner | ProblemKind::Compare, Some(game)) => {
                let (correct, reason) = self.mark_outcome(game, self.read_outcome(answer)?)?;
                (correct, correct, reason)
            }
            _ => student.with_last(answer, |student, expr| {
                let given = student
                    .eval(expr)
                    .and_then(|given| self.read_value(given))
                    .map_err(|it| it.or_at(&expr.span))?;
                // A loopy game is not told from another by who wins their difference.
                if !self.value.is_game() || [&given, &self.value].iter().any(|it| it.as_loopy().is_some()) {
                    let correct = relate(Relation::Equal, &given, &self.value)?;
                    return Ok((correct, correct, vec![say!["The result is ", &self.value, "."]]));
                } else if difference_outcome(&self.value, &given)? != Outcome::Previous {
                    return Ok((false, false, self.refute(&given)?));
                }
                Ok(match simplest::undone(student, expr, &answer[start..])? {
                    None => (true, true, vec![say!["The value is ", &self.value, "."]]),
                    Some(step) => (true, false, vec![say![step, " The simplest form is ", &self.value, "."]]),
                })
            })?,
        };
        let verdict = if simplest {
            "Correct. "
        } else if correct {
            "Correct, but not in simplest form. "
        } else {
            "Wrong. "
        };
        let mut page = Page::default();
        for (lead, sentence) in [verdict].into_iter().chain(std::iter::repeat("")).zip(&reason) {
            page.push(0, say![lead, sentence.clone()], Table::default());
        }
        if self.kind != ProblemKind::Value && !correct && page.0.iter().all(|it| it.figure.is_none()) {
            page.show(self.game.as_ref().and_then(|game| Figure::of(&playable(game).ok()?)));
        }
        let reason =
            Vec::from_iter(reason.iter().map(|it| it.write(Markup::Plain(writing.format)))).join(" ");
        let notes = if correct { Vec::new() } else { student.take_notes() };
        let part = |(text, game): (String, Option<&Form>)| Part {
            text,
            figure: game.map(|it| it.brief(writing.longest)),
        };
        let parts = page.paragraphs(writing.format).map(part).collect();
        Ok((Marked { correct, simplest, value: writing.value(&self.value), reason, parts, page }, notes))
    }

    /// An answer of the same sort as the result.
    fn read_value(&self, given: Value) -> Result<Value> {
        match self.value.is_game() {
            true if given.is_game() => Ok(given),
            true => given.spelled().ok_or_else(|| given.is_not("a value, such as 3/4, ^* or {1|0}")),
            false if relate(Relation::Equal, &given, &self.value).is_ok() => Ok(given),
            false => Err(given.is_not("an answer of the same sort as the result")),
        }
    }

    fn read_outcome(&self, answer: &str) -> Result<Outcome> {
        let word = answer.trim().trim_matches('"').to_lowercase();
        let word = word.strip_prefix('g').and_then(|it| it.strip_suffix('h')).unwrap_or(&word).trim();
        let (spellings, wanted): ([&[&str]; 4], _) = match self.kind {
            ProblemKind::Compare => (
                [&[">"], &["<"], &["<>", "||", "‖", "confused"], &["=", "==", "equal"]],
                "<, =, > or <> (confused)",
            ),
            _ => (
                [&["l", "left"], &["r", "right"], &["n", "next", "first"], &["p", "previous", "second"]],
                "L, R, N (the first player) or P (the second)",
            ),
        };
        let outcomes = [Outcome::Left, Outcome::Right, Outcome::Next, Outcome::Previous];
        let found = outcomes.into_iter().zip(spellings).find(|(_, spellings)| spellings.contains(&word));
        let unread =
            || Error::new(ErrorKind::Syntax, format!("answer {wanted}, not \"{}\"", excerpt(answer)));
        found.map(|(outcome, _)| outcome).ok_or_else(unread)
    }

    /// Whether `game` has the outcome that is `claimed`; and if not, the play that shows it.
    fn mark_outcome(&self, game: &Value, claimed: Outcome) -> Result<(bool, Vec<Phrase>)> {
        let may_draw = || Error::invalid("of a loopy game, only the value can be marked");
        let outcome = Play::Normal.outcome(game)?.decided().ok_or_else(may_draw)?;
        let (form, mut reason) = (playable(game)?, Vec::new());
        let is_misjudged = |player: &Player| outcome.wins_first(*player) != claimed.wins_first(*player);
        if outcome != claimed && form.is_short() {
            reason.extend((self.kind == ProblemKind::Compare).then(|| wording::difference(&form).text));
            let shown = first_movers(&form, 1).0.into_iter().zip(Player::BOTH);
            for (step, _) in shown.filter(|(_, player)| form.is_impartial() || is_misjudged(player)) {
                reason.push(match &step {
                    Step::Loses(strategy) if let [(step, answer), ..] = &strategy.answers[..] => {
                        let reply =
                            say!["every move has a winning reply, as ", step, " has ", &answer.step, "."];
                        say!["Moving first, ", strategy.loser, " loses: ", reply]
                    }
                    _ => wording::word(&step).text,
                });
            }
        }
        reason.push(match self.kind {
            ProblemKind::Compare => wording::comparison(outcome, None).text,
            _ => say![outcome.in_words(), "."],
        });
        Ok((outcome == claimed, reason))
    }

    /// The move that wins the difference of the value and what was `given` for it, and any usual slip that fits.
    fn refute(&self, given: &Value) -> Result<Vec<Phrase>> {
        let (written, answer) = (self.value.as_written()?, given.as_written()?);
        let game =
            self.game.as_ref().and_then(|game| game.as_written().ok()).unwrap_or_else(|| written.clone());
        let outcome = difference_outcome(&self.value, given)?;
        let winner = if outcome.wins_first(Player::Left) { Player::Left } else { Player::Right };
        let size = match outcome {
            Outcome::Left => "too small",
            Outcome::Right => "too large",
            _ => "confused with the value",
        };
        let verdict = say!["So ", position(&answer), " is ", size, "."];
        let is_short = written.is_short() && answer.is_short();
        // The game itself is played, unless the result only says something of it.
        let played =
            if is_short && game.is_short() && game.value() == written.value() { &game } else { &written };
        let difference = played.clone() - answer.clone();
        let step = match is_short {
            true => Stroke::find(&difference, winner, &mut cheap(), true).map(|it| it.step.to_string()),
            false => {
                let found = Play::Normal.convention(Some(&difference)).first_move(&difference, winner);
                found.ok().and_then(|(_, step)| Some(step?.to_string()))
            }
        };
        let Some(step) = step else { return Ok(vec![say![position(&answer), " is ", size, "."]]) };
        let test = say![
            "If that were the value, whoever starts would lose the difference, ",
            position(&difference),
            "."
        ];
        let win = say!["But ", winner, ", moving first, wins it with ", code(step), ". ", verdict];
        let slip =
            is_short.then(|| slips::slip(&game, written.value(), self.applied.as_ref(), &answer)).flatten();
        Ok([test, win].into_iter().chain(slip).collect())
    }
}
