//! Problem sets. Games are drawn at random, and kept if their basic solutions are as long as the level asks.

mod chance;
mod forms;
mod positions;
mod sheet;
mod topic;

use std::collections::{HashMap, HashSet};
use std::str::FromStr;

use chance::Chance;
use serde::{Deserialize, Serialize};
pub use sheet::{Problem, ProblemSet};
use topic::{Topic, identity};
use upstar::explain::{Step, rank};
use upstar::internal::explain::{Entry, Likeness, Solution};
use upstar::internal::{Fuel, excerpt, poll};
use upstar::number::Dyadic;
use upstar::{Form, Game, Move, Outcome, Player};

use super::expression::first_movers;
use crate::ask::quiz::Quiz;
use crate::document::Writing;
use crate::{Error, Result};

/// The longest solution of each level, in lines of writing.
const LONGEST: [usize; 5] = [3, 6, 10, 16, 26];
/// Fuel for far more positions than a page of working can visit.
const BY_HAND: u64 = 20_000;
/// The most problems in a set.
const MOST: usize = 200;
/// The games that are drawn for one problem; and how many of the right level, in the hope of a fresh answer.
const DRAWS: [usize; 2] = [250, 8];
/// The topics of a first course.
const COURSE: [&str; 8] =
    ["numbers", "Nim", "Hackenbush", "forms", "Domineering", "CheckerStacks", "sums", "Cutcake"];

/// What a problem asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ProblemKind {
    /// What a game is worth.
    #[default]
    Value,
    /// Who wins it.
    Winner,
    /// A winning move.
    Move,
    /// How it stands to another.
    Compare,
}

impl FromStr for ProblemKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<ProblemKind> {
        let unknown = |_| {
            Error::invalid(format!(
                "unknown kind {}; the kinds are value, winner, move, compare",
                excerpt(name)
            ))
        };
        serde_json::from_value(name.to_lowercase().into()).map_err(unknown)
    }
}

/// What a problem comes to.
#[derive(Clone)]
enum Answer {
    Value(Game),
    Winner(Outcome),
    Move(Player, Move),
    /// Who wins the difference.
    Compare(Outcome),
}

/// The lines of a solution, each with its depth.
type Entries = Vec<(usize, Entry)>;

/// A problem before it is put into words.
struct Draft {
    games: Vec<Form>,
    answer: Answer,
    solution: Entries,
    level: usize,
}

impl Answer {
    /// What should not come up too often.
    fn gist(&self) -> (ProblemKind, Option<Game>, Option<Outcome>) {
        match self {
            Answer::Value(value) => (ProblemKind::Value, Some(*value), None),
            Answer::Winner(outcome) => (ProblemKind::Winner, None, Some(*outcome)),
            Answer::Move(_, step) => (ProblemKind::Move, Some(step.after().value()), None),
            Answer::Compare(outcome) => (ProblemKind::Compare, None, Some(*outcome)),
        }
    }
}

struct Setter {
    chance: Chance,
    level: usize,
    likeness: Likeness,
    used: HashSet<Vec<String>>,
    answers: HashMap<(ProblemKind, Option<Game>, Option<Outcome>), usize>,
}

impl Setter {
    /// A game that is quick to value, has a move, and is like none in the set.
    fn fresh(&mut self, topic: &mut Topic) -> Result<Option<Form>> {
        poll();
        let can_move = |term: &Form| Player::BOTH.iter().any(|&player| term.moves(player).next().is_some());
        let Some(game) = topic.game(&mut self.chance)?.filter(|game| game.terms().iter().all(can_move))
        else {
            topic.size = (topic.size + usize::from(self.chance.one_in(4))).min(250);
            return Ok(None);
        };
        let identity = Fuel::new(BY_HAND).value(&game).and_then(|_| identity(&game, &mut self.likeness));
        match identity.map(|identity| self.used.contains(&identity)) {
            Some(false) => return Ok(Some(game)),
            Some(true) => topic.size = (topic.size + 1).min(250),
            None => topic.size = (topic.size * 3 / 4).max(1),
        }
        Ok(None)
    }

    /// The answer and the solution, unless the games make a poor problem. It is too long if it has no length.
    fn solve(&mut self, kind: ProblemKind, games: &[Form]) -> Option<(Answer, Entries, Option<usize>)> {
        let (game, value) = (&games[0], games[0].value());
        let (answer, steps) = match (kind, games) {
            (ProblemKind::Compare, [g, h]) => {
                let gap = (value.mean() - h.value().mean()).max(h.value().mean() - value.mean());
                if gap > Dyadic::ONE {
                    return None;
                }
                let named = [("G", g), ("H", h)].map(|(name, game)| Step::Worth { name, game: game.clone() });
                let (play, outcome) = first_movers(&(Form::from(value) - h.value().into()), LONGEST[4]);
                let is_arithmetic = sheet::compare_at_sight(value, h.value());
                (
                    Answer::Compare(outcome),
                    named.into_iter().chain(play.into_iter().filter(|_| !is_arithmetic)).collect(),
                )
            }
            (ProblemKind::Move, _) => {
                let player = self.chance.pick(&Player::BOTH);
                let moves = rank(game, player).moves;
                let best = moves.first().filter(|best| best.wins && moves.iter().any(|other| !other.wins))?;
                (
                    Answer::Move(player, best.step.clone()),
                    vec![Step::Wins { player, moves: vec![best.step.clone()] }],
                )
            }
            (ProblemKind::Winner, _) => (Answer::Winner(value.outcome()), Vec::new()),
            _ => (Answer::Value(value), Vec::new()),
        };
        let mut solution = Solution::new(
            &mut self.likeness,
            upstar::internal::explain::Tools::Basic,
            LONGEST[4],
            Fuel::new(BY_HAND),
        );
        let is_whole = (games.len() > 1 || solution.work_out(game).is_some())
            && steps.into_iter().all(|step| solution.add(step).is_some());
        Some((answer, solution.entries, is_whole.then_some(solution.length)))
    }

    /// Draws one problem, and leans the topic's size towards the level that is wanted.
    fn draw(&mut self, topic: &mut Topic, kind: ProblemKind) -> Result<Option<Draft>> {
        let count = if kind == ProblemKind::Compare { 2 } else { 1 };
        let Some(games) = (0..count).map(|_| self.fresh(topic)).collect::<Result<Option<Vec<_>>>>()? else {
            return Ok(None);
        };
        let identities = Vec::from_iter(games.iter().map(|game| identity(game, &mut self.likeness)));
        let solved = (count == 1 || identities[0] != identities[1]).then(|| self.solve(kind, &games));
        let Some((answer, solution, length)) = solved.flatten() else { return Ok(None) };
        let level = length.map_or(usize::MAX, |length| 1 + LONGEST.partition_point(|&most| most < length));
        topic.size = match level.cmp(&self.level) {
            std::cmp::Ordering::Less => (topic.size + 1 + topic.size / 8).min(250),
            std::cmp::Ordering::Equal => topic.size,
            std::cmp::Ordering::Greater => (topic.size * 3 / 4).max(1),
        };
        let simplifies = |(_, entry): &(usize, Entry)| matches!(entry, Entry::Step(step) if matches!(**step, Step::Domination { .. } | Step::Reversal { .. }));
        let is_apt = length.is_some() && (!topic.is_about_forms() || solution.iter().any(simplifies));
        Ok(is_apt.then_some(Draft { games, answer, solution, level }))
    }

    /// What is wrong with a problem as the next of the set, worst first.
    fn faults(&self, draft: &Draft) -> [usize; 3] {
        let gist = draft.answer.gist();
        let repeats = self.answers.get(&gist).copied().unwrap_or(0);
        let values: usize =
            self.answers.iter().filter(|it| it.0.0 == ProblemKind::Value).map(|it| it.1).sum();
        let is_zero_too_many =
            matches!(draft.answer, Answer::Value(Game::ZERO)) && 5 * (repeats + 1) > values + 1;
        [usize::from(is_zero_too_many), draft.level.abs_diff(self.level), repeats]
    }

    /// The best problem of one of these `kinds`. A later kind is tried only if an earlier has none of the level.
    fn problem(&mut self, topic: &mut Topic, kinds: &[ProblemKind]) -> Result<Option<Draft>> {
        let (mut best, mut fitting) = (None::<([usize; 3], Draft)>, 0);
        for &kind in kinds {
            for _ in 0..DRAWS[0] {
                let Some(draft) = self.draw(topic, kind)? else { continue };
                let faults = self.faults(&draft);
                fitting += usize::from(faults[..2] == [0, 0]);
                if best.as_ref().is_none_or(|best| faults < best.0) {
                    best = Some((faults, draft));
                }
                if faults == [0; 3] || fitting == DRAWS[1] {
                    break;
                }
            }
            if fitting > 0 {
                break;
            }
        }
        let Some((_, draft)) = best else { return Ok(None) };
        self.used.extend(draft.games.iter().filter_map(|game| identity(game, &mut self.likeness)));
        *self.answers.entry(draft.answer.gist()).or_default() += 1;
        Ok(Some(draft))
    }
}

/// A set of problems with their solutions. Where a topic has too few of the level, they come from the nearest.
pub(crate) fn problem_set(request: &Quiz, writing: Writing) -> Result<ProblemSet> {
    use ProblemKind::{Compare, Move, Value, Winner};
    let Quiz { topics, count, level, seed, kind } = request;
    if !(1..=LONGEST.len()).contains(level) {
        return Err(Error::invalid(format!("a level is from 1 to {}, not {level}", LONGEST.len())));
    } else if !(1..=MOST).contains(count) {
        return Err(Error::invalid(format!("a set has from 1 to {MOST} problems, not {count}")));
    }
    let names =
        if topics.is_empty() { COURSE.into() } else { Vec::from_iter(topics.iter().map(String::as_str)) };
    let mut topics = names.into_iter().map(Topic::named).collect::<Result<Vec<_>>>()?;
    let (likeness, used, answers) = Default::default();
    let (mut setter, mut problems) =
        (Setter { chance: Chance(*seed), level: *level, likeness, used, answers }, Vec::new());
    for index in 0..*count {
        let (turn, made) = (index % topics.len(), index / topics.len());
        let topic = &mut topics[turn];
        let mut kinds = match kind {
            Some(kind) => vec![*kind],
            None => vec![[Value, Value, Winner, Value, Move, Value, Compare][index % 7], Value, Winner],
        };
        kinds.dedup();
        let Some(draft) = setter.problem(topic, &kinds)? else {
            let name = &topic.name;
            return Err(Error::invalid(format!(
                "{name} has only {made} such problems that are short enough; ask for fewer"
            )));
        };
        problems.push(Problem::new(topic, draft, *seed, writing)?);
    }
    Ok(ProblemSet { level: *level, seed: *seed, problems })
}
