//! Problems and their key, in words and pictures.

use serde::Serialize;
use upstar::explain::Step;
use upstar::internal::FormExt;
use upstar::internal::explain::Entry;
use upstar::{Form, Format, Game, Outcome, Player};

use super::topic::Topic;
use super::{Answer, Draft, ProblemKind};
use crate::ask::Side;
use crate::document::Writing;
use crate::document::figure::Figure;
use crate::document::page::{Page, Role, Table};
use crate::document::phrase::{Markup, Phrase, code, math, position, say};
use crate::teach::wording::{self, Said};
use crate::teach::working::Writer;
use crate::{Result, Value};

/// A problem, its answer and its solution.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Problem {
    /// What it is about.
    pub topic: String,
    /// What it asks.
    pub kind: ProblemKind,
    /// How long its solution is, from 1 to 5.
    pub level: usize,
    /// The question in words, with expressions in the place of pictures.
    pub question: String,
    /// Its game, or `Compare(G, H)`.
    pub expression: String,
    /// A value, an outcome's letter, a winning move, or `<`, `=`, `>` or `<>`.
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
    /// An expression for its game, or for each of the two to compare.
    pub games: Vec<String>,
    /// Each game as a formula, unless it has a position in it.
    pub written: Vec<Option<String>>,
    #[serde(skip)]
    forms: Vec<Form>,
    /// The question with its pictures.
    #[serde(skip)]
    pub statement: Page,
    /// The working.
    #[serde(skip)]
    pub solution: Page,
    #[serde(skip)]
    verdict: Phrase,
}

/// A set of problems.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ProblemSet {
    #[serde(skip)]
    pub(super) level: usize,
    #[serde(skip)]
    pub(super) seed: u64,
    /// The problems, in order.
    pub problems: Vec<Problem>,
}

/// Whether two values are compared with no need to play their difference.
pub(super) fn compare_at_sight(g: Game, h: Game) -> bool {
    g == h || (g.is_number() && h.is_number())
}

/// What to look at first, from the outermost steps of a solution.
fn hint(draft: &Draft) -> Phrase {
    let outermost = draft.solution.iter().filter_map(|entry| match entry {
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
                    " parts. Value each alone: the first is worth ",
                    parts[0].value(),
                    "."
                ]
            }
            Step::Xor { .. } => say!["Write the heaps in binary, and add them without carrying."],
            Step::Mex { .. } => {
                say!["Every option is worth a Nim heap. Which is the least size that is missing?"]
            }
            Step::Reversal { player, option, .. } => {
                say![
                    "Look at ",
                    player.opponent(),
                    "'s answers to ",
                    *player,
                    "'s option ",
                    option,
                    ". Is it reversible?"
                ]
            }
            Step::Simplicity { best, .. } => {
                let side = |player: Player| best[player].as_ref().map_or(say!["none"], Phrase::from);
                let ends = say![
                    "Left's best option is ",
                    side(Player::Left),
                    ", and Right's is ",
                    side(Player::Right)
                ];
                say![ends, ". Which number that fits is the simplest?"]
            }
            _ => return None,
        })
    };
    let general = "Value each player's options, and keep the best. Is there a number between them?";
    outermost.filter_map(hinted).next().unwrap_or_else(|| general.into())
}

/// The question, the answer as it is typed and as it is read, and the last steps of the solution.
fn conclusion(Draft { games, answer, .. }: &Draft, writing: Writing) -> (Phrase, String, Phrase, Vec<Said>) {
    match answer {
        Answer::Value(value) => (
            say!["Find its value, in simplest form."],
            writing.value(&(*value).into()),
            value.into(),
            Vec::new(),
        ),
        Answer::Winner(outcome) => {
            let task = say!["Who wins: Left (L), Right (R), whoever starts (N), or whoever goes second (P)?"];
            let verdict = say![outcome.in_words(), " (", outcome.to_string(), ")"];
            (task, outcome.to_string(), verdict, vec![wording::outcome(games[0].value().into(), *outcome)])
        }
        Answer::Move(player, step) => {
            let after = step.after().value();
            let sign = say![after, wording::sign(after.outcome()), math("0")];
            let worth = if after == Game::ZERO { after.into() } else { sign };
            let left =
                say!["That leaves the value ", worth, ", so ", player.opponent(), ", who moves next, loses."];
            (
                say!["Find a winning move for ", *player, "."],
                step.to_string(),
                step.into(),
                vec![Said::new("outcome", left)],
            )
        }
        Answer::Compare(outcome) => {
            let between = |outcome| say![math("G"), wording::sign(outcome), math("H")];
            let [less, equal, greater, confused] =
                [Outcome::Right, Outcome::Previous, Outcome::Left, Outcome::Next].map(between);
            let task =
                say!["Is ", less, ", ", equal, " or ", greater, ", or are they confused (", confused, ")?"];
            let [g, h] = [0, 1].map(|index| games[index].value());
            let last = match compare_at_sight(g, h) {
                true => Said::new(
                    "comparison",
                    say!["Since ", g, wording::sign(*outcome), h, ", ", between(*outcome), "."],
                ),
                false => wording::comparison(*outcome, None),
            };
            let typed = wording::sign(*outcome).write(Markup::Plain(Format::Text));
            (task, typed.trim().to_owned(), between(*outcome), vec![last])
        }
    }
}

impl Problem {
    pub(super) fn new(topic: &Topic, draft: Draft, seed: u64, writing: Writing) -> Result<Problem> {
        let (markup, games) = (Markup::Plain(writing.format), &draft.games);
        let (task, answer, verdict, ending) = conclusion(&draft, writing);
        let (mut statement, mut question) = (Page::default(), Phrase::default());
        for (name, game) in ["G", "H"].into_iter().zip(games) {
            let named = say!["Let ", math(name), " be ", position(game), "."];
            question = say![question, named.clone(), " "];
            statement.push(0, named, Table::default());
            statement.show(Figure::of_any(game).filter(|_| Figure::of(game).is_none()));
        }
        statement.push(0, task.clone(), Table::default());

        let is_play = |entry: &(usize, Entry)| matches!(entry, (0, Entry::Step(it)) if matches!(**it, Step::Starts { .. } | Step::Loses(_)));
        let (values, play) =
            draft.solution.split_at(draft.solution.iter().position(is_play).unwrap_or(draft.solution.len()));
        let mut writer = Writer::of_solution(values)?;
        if let ([g, h], [_, ..]) = (&games[..], play) {
            writer.say(0, wording::difference(&(Form::from(g.value()) - h.value().into())));
        }
        writer = writer.then(Writer::of_solution(play)?);
        ending.into_iter().for_each(|said| writer.say(0, said));
        writer.figure = Figure::of(&games[0]).filter(|_| games.len() == 1);
        let solution = writer.finish(&Value::from(games[0].clone()), Some(0), writing)?;
        Ok(Problem {
            topic: topic.name.clone(),
            kind: draft.answer.gist().0,
            level: draft.level,
            question: say![question, task.clone()].write(markup),
            expression: if let [g, h] = &games[..] {
                format!("Compare({g}, {h})")
            } else {
                games[0].to_string()
            },
            answer,
            player: if let Answer::Move(player, _) = draft.answer { Some(player.into()) } else { None },
            hint: hint(&draft).write(markup),
            title: topic.title.clone(),
            rules: topic.rules(),
            task: task.write(markup),
            statement,
            seed,
            steps: solution.steps,
            solution: solution.page,
            verdict,
            games: games.iter().map(|game| game.brief(writing.longest)).collect(),
            written: games.iter().map(|game| game.formula(Format::Unicode, writing.longest)).collect(),
            forms: draft.games,
        })
    }
}

impl ProblemSet {
    /// Adds each problem's heading, and then what `body` gives for it.
    fn numbered(&self, start: Page, body: impl Fn(&Problem) -> Page) -> Page {
        self.problems.iter().enumerate().fold(start, |mut page, (index, problem)| {
            page.head(Role::Heading, say![index + 1, ". ", problem.title.as_str()]);
            page.followed_by(body(problem))
        })
    }

    /// What the students get.
    pub fn questions(&self) -> Page {
        let (mut page, mut told) = (Page::default(), Vec::new());
        page.head(Role::Title, "Problems".into());
        let play = "Left and Right move in turn, and whoever cannot move loses. A positive value is a win for Left. \
            In a sum, a move is made in any one part.";
        page.push(0, play.into(), Table::default());
        for Problem { title, rules, .. } in &self.problems {
            if let Some(rules) = rules.as_ref().filter(|_| !told.contains(&title)) {
                told.push(title);
                page.push(0, say![title.as_str(), ": ", rules.as_str()], Table::default());
            }
        }
        self.numbered(page, |problem| problem.statement.clone().unbroken())
    }

    /// The answers with their working, and how to make the set again.
    pub fn key(&self) -> Page {
        let ProblemSet { level, seed, .. } = *self;
        let mut page = Page::default();
        page.head(Role::Title, "Solutions".into());
        page.push(0, say!["This set has level ", level, " and seed ", code(seed), "."], Table::default());
        self.numbered(page, |problem| {
            let (mut lead, game) = (Page::default(), &problem.forms[0]);
            let is_shown = problem.forms.len() > 1 || Figure::of(game).is_some();
            let named = if is_shown { say![] } else { say!["The game is ", position(game), ". "] };
            lead.push(0, say![named, "Answer: ", problem.verdict.clone(), "."], Table::default());
            lead.followed_by(problem.solution.clone())
        })
    }
}
