//! A problem in words and pictures, with its answer and its solution.

use serde::Serialize;
use upstar::explain::Step;
use upstar::internal::FormExt;
use upstar::internal::explain::{Entry, Likeness, cheap};
use upstar::{Form, Format, Outcome, Player};

use super::rules::{self, Rule};
use super::task::{Task, is_bare};
use super::{solution, topic};
use crate::ask::Side;
use crate::document::Writing;
use crate::document::figure::Figure;
use crate::document::page::{Page, Table};
use crate::document::phrase::{Markup, Phrase, code, math, position, say, series};
use crate::formats::set::SavedProblem;
use crate::teach::answer::piles::letters;
use crate::teach::kind::{every_move, from_options, set_of};
use crate::teach::mark::{self, Built};
use crate::teach::{ProblemKind, wording};
use crate::{Calculator, Error, Result, Value};

/// The most lines of a solution that is written out in full. A longer one gives only its last step.
pub(super) const LONGEST_KEY: usize = 80;

/// A problem, its answer and its solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    /// What it is about, or `position` if it is a position of the teacher's own.
    pub topic: String,
    /// What it asks.
    pub kind: ProblemKind,
    /// How long its solution is, from 1 to 5.
    pub level: usize,
    /// The question in words, with expressions in the place of pictures.
    pub question: String,
    /// Its game, or `Compare(G, H)`.
    pub expression: String,
    /// An answer that is correct, as it is typed.
    pub answer: String,
    /// Who is to move, if a move is asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub player: Option<Side>,
    /// Where to start.
    pub hint: String,
    /// The seed of its set.
    #[cfg_attr(test, ts(type = "number"))]
    pub seed: u64,
    /// The steps of its solution.
    pub steps: Vec<crate::teach::Step>,
    /// Its topic in words.
    pub title: String,
    /// How its game is played.
    pub rules: Option<String>,
    /// What it asks, without its games.
    pub task: String,
    /// How its answer is written.
    pub instructions: String,
    /// An expression for its game, or for each of the two to compare.
    pub games: Vec<String>,
    /// Each game as a formula, unless it has a position in it.
    pub written: Vec<Option<String>>,
    /// The question with its pictures.
    #[serde(skip)]
    pub statement: Page,
    /// The working.
    #[serde(skip)]
    pub solution: Page,
    /// Its answer as the key prints it.
    #[serde(skip)]
    pub(super) printed: Phrase,
    #[serde(skip)]
    pub(super) how_to_play: Vec<Rule>,
    #[serde(skip)]
    pub(super) how_to_answer: Vec<Phrase>,
}

/// A game as it is written. Options that both players have are written once.
pub(super) fn shown(game: &Form) -> Phrase {
    let terms = game.terms();
    match rules::as_set(game) {
        Some(options) => set_of(options.iter().map(shown)),
        None if !game.holds_position()
            && terms.iter().any(|term| rules::as_set(term).is_some())
            && terms.len() > 1 =>
        {
            series(terms.iter().map(shown), math(" + "), usize::MAX)
        }
        None => position(game),
    }
}

/// What a task asks of the game that is called `it`.
fn asking(task: &Task, it: Phrase) -> Phrase {
    let game = &task.games[0];
    let (whose, player) = match game.is_impartial() {
        true => (say!["the first player"], say!["The first player"]),
        false => (task.player.into(), task.player.into()),
    };
    match task.kind {
        ProblemKind::Value => say!["Find the value of ", it, "."],
        ProblemKind::Winner => say!["Who wins ", it, "?"],
        ProblemKind::Move => say!["Find a winning move for ", whose, " in ", it, "."],
        ProblemKind::Winning => say!["Find all the winning moves for ", whose, " in ", it, "."],
        ProblemKind::Best if game.value().is_number() && !game.is_impartial() => {
            say![player, " is to move in ", it, ". Which move loses least?"]
        }
        ProblemKind::Best => say![player, " is to move in ", it, ". Which move is best?"],
        ProblemKind::Options => {
            let rule = match () {
                () if game.is_impartial() => ", and then use the mex rule to find its value.",
                () if game.value().is_number() => ", and then use the simplicity rule to find its value.",
                () => ", and then find its value.",
            };
            say!["List the values of the options of ", it, rule]
        }
        ProblemKind::Build => match mark::built(game) {
            Ok(Built::Heap(_)) => {
                say!["Which Nim heap must be added to ", it, " so that whoever starts loses?"]
            }
            _ if is_bare(game) => say!["Build one stack of checkers that is worth ", game.value(), "."],
            _ => say!["Build one stack of checkers that has the same value as ", it, "."],
        },
        ProblemKind::Compare => {
            let [less, equal, greater] = [Outcome::Right, Outcome::Previous, Outcome::Left].map(between);
            say!["Is ", less, ", ", equal, " or ", greater, ", or are they confused?"]
        }
    }
}

pub(super) fn between(outcome: Outcome) -> Phrase {
    say![math("G"), wording::sign(outcome), math("H")]
}

/// Adds a picture of a game, and its expression too if the picture does not tell all.
fn draw(page: &mut Page, game: &Form) {
    let (terms, figure) = (game.terms(), Figure::of_any(game));
    let look = |term: &Form| term.diagram().as_ref().map(std::mem::discriminant);
    let is_mixed =
        terms.iter().any(|a| terms.iter().any(|b| look(a) == look(b) && rules::title(a) != rules::title(b)));
    let is_told = |term: &Form| term.parameters()[1].is_empty() && !term.is_made_impartial();
    if figure.is_none() || is_mixed || !terms.iter().all(is_told) {
        page.push(0, say!["It is ", code(game), "."], Table::default());
    }
    page.show(figure);
}

fn statement(task: &Task) -> Page {
    let mut page = Page::default();
    match &task.games[..] {
        [game] if game.holds_position() => {
            page.push(0, asking(task, "this position".into()), Table::default());
            draw(&mut page, game);
        }
        [game] => page.push(0, asking(task, shown(game)), Table::default()),
        games => {
            for (name, game) in ["G", "H"].into_iter().zip(games) {
                let it = if game.holds_position() { say!["this position"] } else { shown(game) };
                page.push(0, say!["Let ", math(name), " be ", it, "."], Table::default());
                games
                    .iter()
                    .filter(|it| *it == game && it.holds_position())
                    .take(1)
                    .for_each(|game| draw(&mut page, game));
            }
            page.push(0, asking(task, say![]), Table::default());
        }
    }
    page
}

/// The answer as it is typed, and as the key prints it.
fn answer(task: &Task, writing: Writing) -> Result<(String, Phrase)> {
    let (game, plain) = (&task.games[0], Markup::Plain(writing.format));
    let printed = match task.kind {
        ProblemKind::Value => return Ok((writing.value(&game.value().into()), game.value().into())),
        ProblemKind::Winner => {
            let outcome = game.value().outcome();
            return Ok((outcome.to_string(), say![outcome.in_words(), " (", outcome.to_string(), ")"]));
        }
        ProblemKind::Compare => {
            let outcome = (game.value() - task.games[1].value()).outcome();
            let typed = wording::sign(outcome).write(Markup::Plain(Format::Text)).trim().to_owned();
            let gloss = if outcome == Outcome::Next { " (confused)" } else { "" };
            return Ok((typed, say![between(outcome), gloss]));
        }
        ProblemKind::Move | ProblemKind::Best | ProblemKind::Winning => {
            let mut moves = upstar::explain::rank(game, task.player).moves;
            match task.kind {
                ProblemKind::Winning => {
                    moves = every_move(game, task.player)?.into_iter().filter(|it| it.wins).collect()
                }
                _ => moves.truncate(1),
            }
            let names = Vec::from_iter(moves.iter().map(|it| it.step.to_string()));
            let typed = if names.is_empty() { "none".to_owned() } else { names.join("; ") };
            return Ok((typed.clone(), code(typed)));
        }
        ProblemKind::Options => from_options(game)?,
        ProblemKind::Build => match mark::built(game)? {
            Built::Heap(size) => return Ok((size.to_string(), say!["a heap of size ", &size])),
            Built::Stack(checkers) if checkers.is_empty() => {
                return Ok(("empty".into(), "the empty stack".into()));
            }
            Built::Stack(checkers) => return Ok((letters(&checkers), code(letters(&checkers)))),
        },
    };
    Ok((printed.write(plain), printed))
}

/// What to look at first, from the outermost steps of a solution.
fn hint(task: &Task, entries: &[(usize, Entry)]) -> Phrase {
    let outermost = entries.iter().filter_map(|entry| match entry {
        (0, Entry::Step(step)) => Some(&**step),
        _ => None,
    });
    let hinted = |step: &Step| {
        Some(match step {
            Step::Worth { .. } => {
                say!["Find both values first. If they are not numbers, ask who wins ", math("G - H"), "."]
            }
            Step::Sum { parts, .. } => {
                say![
                    "It is a sum of ",
                    parts.len(),
                    " parts. Find the value of each: the first is worth ",
                    parts[0].value(),
                    "."
                ]
            }
            Step::Xor { .. } => say!["Write the heaps in binary, and add them without carrying."],
            Step::SignRule { .. } | Step::Branch { .. } => {
                say![
                    "Work up from the bottom. Count 1 each time until the colour changes, and from there halve each time."
                ]
            }
            Step::Mex { .. } => {
                say!["Every option is worth a Nim heap. What is the least size that is missing?"]
            }
            Step::Reversal { player, option, .. } => {
                say![
                    "Look at ",
                    player.opponent(),
                    "'s replies to ",
                    *player,
                    "'s option ",
                    option,
                    ". Is that option reversible?"
                ]
            }
            Step::Simplicity { best, .. } => {
                let side = |player: Player| match &best[player] {
                    Some(best) => say![player, "'s best option is ", best],
                    None => say![player, " has no option"],
                };
                say![
                    side(Player::Left),
                    ", and ",
                    side(Player::Right),
                    ". What is the simplest number that fits?"
                ]
            }
            _ => return None,
        })
    };
    let general = match task.kind {
        ProblemKind::Build if is_bare(&task.games[0]) => {
            "Start from 0. Add a blue checker while the stack is worth too little, and a red one while it is worth too much."
        }
        kind if kind.has_player() => {
            "List the moves, and find the value of the position that each one leaves."
        }
        _ => "Find the values of each player's options, and keep the best. Is there a number between them?",
    };
    outermost.filter_map(hinted).next().unwrap_or_else(|| general.into())
}

impl Problem {
    /// Puts a problem that was saved into words, and solves it.
    pub(super) fn open(
        saved: &SavedProblem,
        seed: u64,
        likeness: &mut Likeness,
        writing: Writing,
    ) -> Result<Problem> {
        let SavedProblem { topic, kind, level, expression, player } = saved.clone();
        let task = Task::read(&mut Calculator::new(), &expression, Some(kind), player.map(Into::into))?;
        if task.kind != kind {
            return Err(Error::invalid(format!("its kind is {}, not {}", task.kind.name(), kind.name())));
        }
        let (markup, games) = (Markup::Plain(writing.format), &task.games);
        let entries = task.work(likeness, LONGEST_KEY, cheap()).map(|worked| worked.entries);
        let solution = solution::written(&task, entries.as_deref())?;
        let solution = solution.finish(&Value::from(games[0].clone()), Some(0), writing)?;
        let ((answer, printed), how_to_play, how_to_answer) =
            (answer(&task, writing)?, rules::rules(&task), rules::instructions(&task));
        let question = match &games[..] {
            [g, h] => say![
                "Let ",
                math("G"),
                " be ",
                shown(g),
                ". Let ",
                math("H"),
                " be ",
                shown(h),
                ". ",
                asking(&task, say![])
            ],
            _ => asking(&task, shown(&games[0])),
        };
        let formula = |game: &Form| {
            let formula = game.formula(Format::Unicode, writing.longest)?;
            let has_set = game.terms().iter().any(|term| rules::as_set(term).is_some());
            Some(if has_set { shown(game).write(Markup::Plain(Format::Unicode)) } else { formula })
        };
        let rules = rules::paragraph(how_to_play.iter().map(|rule| rule.1.clone())).write(markup);
        Ok(Problem {
            title: topic::title(&topic, games),
            topic,
            kind,
            level,
            question: question.write(markup),
            expression,
            answer,
            player,
            hint: hint(&task, entries.as_deref().unwrap_or_default()).write(markup),
            seed,
            steps: solution.steps,
            rules: Some(rules).filter(|rules| !rules.is_empty()),
            task: asking(&task, if games[0].holds_position() { "this position".into() } else { math("G") })
                .write(markup),
            instructions: rules::paragraph(how_to_answer.clone()).write(markup),
            games: games.iter().map(|game| game.brief(writing.longest)).collect(),
            written: games.iter().map(formula).collect(),
            statement: statement(&task),
            solution: solution.page,
            printed,
            how_to_play,
            how_to_answer,
        })
    }
}
