//! Problem sets. A request is turned into a [`SavedSet`], which holds the problems themselves; opening that gives
//! their words and solutions. So a set that was saved is the very set that was handed out.

mod chance;
mod forms;
#[cfg(not(target_family = "wasm"))]
mod papers;
mod positions;
mod problem;
mod rules;
mod setter;
mod sheet;
mod solution;
mod task;
mod topic;
mod within;

#[cfg(not(target_family = "wasm"))]
pub(crate) use papers::deal;
pub use problem::Problem;
use setter::{Draft, Setter};
pub use sheet::ProblemSet;
use task::{LONGEST, Task};
use topic::{Topic, identity};
use upstar::Player;
use upstar::internal::excerpt;
use upstar::internal::explain::cheap;
pub use within::Theory;
use within::Within;

use super::ProblemKind;
use crate::ask::quiz::Quiz;
use crate::formats::set::{Paper, SavedProblem, SavedSet};
use crate::{Calculator, Error, Result};

/// The most problems in a set, and how many it has unless it is told.
pub(crate) const MOST: usize = 200;
const USUAL: usize = 10;
/// The topics of a first course, in its order.
const COURSE: [&str; 8] =
    ["Nim", "mex", "numbers", "CheckerStacks", "Hackenbush", "Cutcake", "Domineering", "sums"];
/// The kinds that problems take in turn. Their number is prime, so that each topic meets them all.
const MIXTURE: [ProblemKind; 11] = {
    use ProblemKind::{Best, Build, Compare, Move, Options, Value, Winner, Winning};
    [Value, Value, Value, Best, Move, Options, Winner, Compare, Winning, Build, Value]
};

/// One of the topics of a request, with what it says is to be asked.
struct Entry {
    subject: Subject,
    kind: Option<ProblemKind>,
    player: Option<Player>,
}

enum Subject {
    Topic(Topic),
    /// A position of the teacher's own, which is set once.
    Own(Task),
}

/// The problems of one paper, with all that is needed to make others like it.
pub(crate) struct Plan {
    setter: Setter,
    entries: Vec<Entry>,
    /// Each problem, with the place of its entry.
    problems: Vec<(usize, Draft)>,
}

/// The kind and the player in `move for Right: Nim(1, 2)`, and what follows them.
fn asked(text: &str) -> (Option<ProblemKind>, Option<Player>, &str) {
    let read = |(label, rest)| {
        let label = str::to_lowercase(label);
        let (kind, player) = match Vec::from_iter(label.split_whitespace())[..] {
            [kind] => (kind.parse().ok()?, None),
            [kind, "for", "left"] => (kind.parse().ok()?, Some(Player::Left)),
            [kind, "for", "right"] => (kind.parse().ok()?, Some(Player::Right)),
            _ => return None,
        };
        Some((Some(kind), player, str::trim(rest)))
    };
    text.split_once(':').filter(|it| !it.1.starts_with('=')).and_then(read).unwrap_or((None, None, text))
}

impl Entry {
    /// A topic or a position; nothing if the text only names something for later ones.
    fn read(calculator: &mut Calculator, text: &str, usual: Option<ProblemKind>) -> Result<Option<Entry>> {
        let (kind, player, source) = asked(text);
        let kind = kind.or(usual);
        if player.is_some() && !kind.is_some_and(ProblemKind::has_player) {
            return Err(Error::invalid(format!(
                "in {}: only a problem about moves is for one player",
                excerpt(text)
            )));
        }
        let (topic, value) = match Topic::named(source) {
            Ok(topic) => return Ok(Some(Entry { subject: Subject::Topic(topic), kind, player })),
            Err(error) => (error, calculator.evaluate(source)),
        };
        let is_words = source.chars().all(|it| it.is_alphabetic() || " -'".contains(it));
        match value {
            Ok(_)
                if source.contains(":=")
                    && upstar::internal::syntax::Statements::new(source).count() == 1 =>
            {
                Ok(None)
            }
            Ok(crate::Value::Ruleset(..)) => Err(topic),
            Err(_) if is_words => Err(topic),
            value => {
                let task = value.and_then(|_| Task::read(calculator, source, kind, player));
                let task =
                    task.map_err(|error| error.inside(|| format!("in the problem {}", excerpt(source))))?;
                Ok(Some(Entry { subject: Subject::Own(task), kind, player }))
            }
        }
    }

    fn is_own(&self) -> bool {
        matches!(self.subject, Subject::Own(_))
    }

    fn saved(&self, draft: &Draft) -> SavedProblem {
        match &self.subject {
            Subject::Topic(topic) => draft.task.saved(&topic.name, draft.level),
            Subject::Own(_) => draft.task.saved(topic::OWN, draft.level),
        }
    }
}

impl Plan {
    /// Where a topic has too few problems of the level, they come from the nearest, and a note says so.
    pub fn new(request: &Quiz, calculator: &mut Calculator) -> Result<Plan> {
        let (level, is_course) = (request.level, request.topics.is_empty());
        if !(1..=LONGEST.len()).contains(&level) {
            return Err(Error::invalid(format!("a level is from 1 to {}, not {level}", LONGEST.len())));
        }
        let usual: &[Theory] = if is_course { &[Theory::Numbers, Theory::Nimbers] } else { &[Theory::All] };
        let within = Within::of(if request.within.is_empty() { usual } else { &request.within });
        let course = COURSE.into_iter().chain(within.all.then_some("forms")).filter(|_| is_course);
        let mut entries = Vec::new();
        for text in course.chain(request.topics.iter().map(String::as_str)) {
            entries.extend(Entry::read(calculator, text, request.kind)?);
        }
        let count = count(request.count, &entries)?;
        let mut plan = Plan { setter: Setter::new(request.seed, within), entries, problems: Vec::new() };
        let mut notes = plan.reserve_own(within);
        plan.fill(count, level, is_course)?;
        let is_off =
            |(entry, draft): &&(usize, Draft)| !plan.entries[*entry].is_own() && draft.level != level;
        notes.extend(match plan.problems.iter().filter(is_off).count() {
            0 => None,
            1 => {
                Some(format!("there are too few problems of level {level}, so one comes from another level"))
            }
            others => Some(format!(
                "there are too few problems of level {level}, so {others} come from other levels"
            )),
        });
        calculator.add_notes(notes);
        Ok(plan)
    }

    /// Keeps the teacher's own games from being drawn again, and says which of them go beyond the theory.
    fn reserve_own(&mut self, within: Within) -> Vec<String> {
        let mut notes = Vec::new();
        for Entry { subject, .. } in &self.entries {
            let Subject::Own(task) = subject else { continue };
            self.setter
                .used
                .extend(task.games.iter().filter_map(|game| identity(game, &mut self.setter.likeness)));
            let is_within = |worked: task::Worked| within.has_solution(&task.games, &worked.entries);
            if !within.all
                && !task.work(&mut self.setter.likeness, problem::LONGEST_KEY, cheap()).is_some_and(is_within)
            {
                let game = task.games[0].brief(60);
                notes.push(format!(
                    "{game} may need more theory than the set is within, but it is set as you asked"
                ));
            }
        }
        notes
    }

    /// Takes the entries in turn. If they `may_fail`, a topic that has no such problems is passed over.
    fn fill(&mut self, count: usize, level: usize, may_fail: bool) -> Result<()> {
        let mut turns = std::collections::VecDeque::from_iter(0..self.entries.len());
        let mut drawn = count - self.entries.iter().filter(|it| it.is_own()).count();
        while self.problems.len() < count {
            let none =
                || Error::invalid("the course has too few such problems; ask for fewer, or for other kinds");
            let turn = turns.pop_front().ok_or_else(none)?;
            let Entry { subject, kind, player } = &mut self.entries[turn];
            let topic = match subject {
                Subject::Topic(_) if drawn == 0 => continue,
                Subject::Topic(topic) => topic,
                Subject::Own(task) => {
                    let worked = task.work(&mut self.setter.likeness, LONGEST[4], cheap());
                    let level = worked.map_or(LONGEST.len(), |worked| worked.level);
                    self.problems.push((turn, Draft { task: task.clone(), level, identities: Vec::new() }));
                    continue;
                }
            };
            let mixed = Some(MIXTURE[self.problems.len() % MIXTURE.len()]).filter(|&kind| topic.mixes(kind));
            let mut kinds = kind.map_or_else(
                || Vec::from_iter(mixed.into_iter().chain([ProblemKind::Value, ProblemKind::Winner])),
                |kind| vec![kind],
            );
            kinds.dedup();
            match self.setter.problem(topic, &kinds, *player, level)? {
                Some(draft) => {
                    self.problems.push((turn, draft));
                    turns.push_back(turn);
                    drawn -= 1;
                }
                None if may_fail => {}
                None => {
                    return Err(too_few(
                        &topic.name,
                        *kind,
                        self.problems.iter().filter(|it| it.0 == turn).count(),
                    ));
                }
            }
        }
        Ok(())
    }

    /// The set in which everyone has this paper.
    pub fn into_set(self, request: &Quiz) -> SavedSet {
        let problems = self.problems.iter().map(|(entry, draft)| self.entries[*entry].saved(draft)).collect();
        SavedSet::new(request, vec![Paper { student: None, aliases: Vec::new(), problems }])
    }
}

/// How many problems a set of these entries has, if so many are `asked` for.
fn count(asked: Option<usize>, entries: &[Entry]) -> Result<usize> {
    let own = entries.iter().filter(|entry| entry.is_own()).count();
    let count = asked.unwrap_or(if own == entries.len() { own } else { USUAL.max(entries.len()) });
    Err(Error::invalid(match () {
        () if entries.is_empty() => "no topic or position is given, only definitions".to_owned(),
        () if !(1..=MOST).contains(&count) => format!("a set has from 1 to {MOST} problems, not {count}"),
        () if count < own => {
            format!("there are {own} positions of your own, so the set cannot have only {count} problems")
        }
        () if count > own && own == entries.len() => {
            format!(
                "each position of your own is one problem; to have {count} problems, add a topic such as Nim"
            )
        }
        () => return Ok(count),
    }))
}

fn too_few(topic: &str, kind: Option<ProblemKind>, made: usize) -> Error {
    let kind = kind.map_or(String::new(), |kind| format!(" of the kind {}", kind.name()));
    let limits = "short enough and within the theory";
    Error::invalid(match made {
        0 => format!("{topic} has no problems{kind} that are {limits}"),
        _ => format!("{topic} has too few problems{kind} that are {limits}; ask for at most {made}"),
    })
}
