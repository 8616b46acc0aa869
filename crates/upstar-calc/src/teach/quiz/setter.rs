//! Choosing problems. Games are drawn at random, and kept if their solutions are as long as the level asks.

use std::cmp::Ordering;
use std::collections::{HashMap, HashSet};

use upstar::explain::Step;
use upstar::internal::explain::{Entry, Likeness};
use upstar::internal::{Fuel, poll};
use upstar::{Form, Game, Outcome, Player};

use super::chance::Chance;
use super::task::{LONGEST, Task};
use super::topic::{Topic, identity};
use super::within::Within;
use crate::Result;
use crate::teach::ProblemKind;

/// Fuel for far more positions than a page of working can visit.
const BY_HAND: u64 = 20_000;
/// The games that are drawn for one problem; and how many of the right level, in the hope of a fresh answer.
const DRAWS: [usize; 2] = [300, 8];
/// No topic's games grow larger than this.
const LARGEST: usize = 40;

/// What a game has in common with its mirror images.
pub(super) type Identity = Vec<String>;

/// A task that could be set.
pub(super) struct Draft {
    pub task: Task,
    pub level: usize,
    pub identities: Vec<Identity>,
}

/// What should not come up too often in a set: the kind, with the value or the outcome that is its answer.
type Gist = (ProblemKind, Option<Game>, Option<Outcome>);

impl Draft {
    fn gist(&self) -> Gist {
        let Task { kind, games, .. } = &self.task;
        match (kind, &games[..]) {
            (ProblemKind::Compare, [g, h]) => (*kind, None, Some((g.value() - h.value()).outcome())),
            (ProblemKind::Winner, _) => (*kind, None, Some(games[0].value().outcome())),
            _ => (*kind, Some(games[0].value()), None),
        }
    }

    /// Whether a guess of 0 would score.
    pub fn is_zero(&self) -> bool {
        self.gist() == (ProblemKind::Value, Some(Game::ZERO), None)
    }
}

pub(super) struct Setter {
    pub chance: Chance,
    pub likeness: Likeness,
    within: Within,
    /// The games of the set so far.
    pub used: HashSet<Identity>,
    answers: HashMap<Gist, usize>,
}

impl Setter {
    pub fn new(seed: u64, within: Within) -> Setter {
        let (likeness, used, answers) = Default::default();
        Setter { chance: Chance(seed), within, likeness, used, answers }
    }

    /// A game that is quick to value, has a move, and is like none in the set.
    fn fresh(&mut self, topic: &mut Topic, kind: ProblemKind) -> Result<Option<(Form, Identity)>> {
        poll();
        let can_move = |term: &Form| Player::BOTH.iter().any(|&player| term.moves(player).next().is_some());
        let game = topic.game(&mut self.chance, kind, self.within)?;
        let Some(game) = game.filter(|game| game.terms().iter().all(can_move)) else {
            topic.size = (topic.size + usize::from(self.chance.one_in(4))).min(LARGEST);
            return Ok(None);
        };
        let is_known = Fuel::new(BY_HAND).value(&game).is_some();
        if is_known && !self.within.has_game(&game) {
            self.wander(topic);
            return Ok(None);
        }
        match is_known.then(|| identity(&game, &mut self.likeness)).flatten() {
            Some(identity) if !self.used.contains(&identity) => return Ok(Some((game, identity))),
            Some(_) => topic.size = (topic.size + 1).min(LARGEST),
            None => topic.size = (topic.size * 3 / 4).max(1),
        }
        Ok(None)
    }

    /// A game that is of no use says nothing of the level, but games of its size may all be useless.
    fn wander(&mut self, topic: &mut Topic) {
        if self.chance.one_in(4) {
            topic.size = self.chance.between(1, (topic.size + 2).clamp(12, LARGEST));
        }
    }

    /// Draws one problem, and leans the topic's size towards the `level` that is wanted.
    pub fn draw(
        &mut self,
        topic: &mut Topic,
        kind: ProblemKind,
        player: Option<Player>,
        level: usize,
    ) -> Result<Option<Draft>> {
        let count = if kind == ProblemKind::Compare { 2 } else { 1 };
        let Some(drawn) = (0..count).map(|_| self.fresh(topic, kind)).collect::<Result<Option<Vec<_>>>>()?
        else {
            return Ok(None);
        };
        let (games, identities): (Vec<Form>, Vec<Identity>) = drawn.into_iter().unzip();
        let player = player.unwrap_or_else(|| {
            if games[0].is_impartial() { Player::Left } else { self.chance.pick(&Player::BOTH) }
        });
        let task = Task { kind, player, games };
        if identities.first() == identities.get(1) || !task.is_worth_setting() {
            self.wander(topic);
            return Ok(None);
        }
        let worked = task.work(&mut self.likeness, LONGEST[4], Fuel::new(BY_HAND));
        topic.size = match worked.as_ref().map_or(usize::MAX, |it| it.level).cmp(&level) {
            Ordering::Less => (topic.size + 1 + topic.size / 8).min(LARGEST),
            Ordering::Equal => topic.size,
            Ordering::Greater => (topic.size * 3 / 4).max(1),
        };
        let simplifies = |(_, entry): &(usize, Entry)| matches!(entry, Entry::Step(step) if matches!(**step, Step::Domination { .. } | Step::Reversal { .. }));
        let worked = worked.filter(|it| self.within.has_solution(&task.games, &it.entries));
        let worked = worked
            .filter(|it| !topic.is_about_forms() || kind.has_player() || it.entries.iter().any(simplifies));
        Ok(worked.map(|worked| Draft { task, level: worked.level, identities }))
    }

    /// What is wrong with a problem as the next of the set, worst first.
    fn faults(&self, draft: &Draft, level: usize) -> [usize; 3] {
        let repeats = self.answers.get(&draft.gist()).copied().unwrap_or(0);
        let values: usize =
            self.answers.iter().filter(|it| it.0.0 == ProblemKind::Value).map(|it| it.1).sum();
        let is_zero_too_many = draft.is_zero() && 5 * (repeats + 1) > values + 1;
        [usize::from(is_zero_too_many), draft.level.abs_diff(level), repeats]
    }

    /// The best problem of one of these `kinds`. A later kind is tried only if an earlier has none of the level.
    pub fn problem(
        &mut self,
        topic: &mut Topic,
        kinds: &[ProblemKind],
        player: Option<Player>,
        level: usize,
    ) -> Result<Option<Draft>> {
        let (mut best, mut fitting) = (None::<([usize; 3], Draft)>, 0);
        for &kind in kinds {
            for _ in 0..DRAWS[0] {
                let Some(draft) = self.draw(topic, kind, player, level)? else { continue };
                let faults = self.faults(&draft, level);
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
        self.used.extend(draft.identities.iter().cloned());
        *self.answers.entry(draft.gist()).or_default() += 1;
        Ok(Some(draft))
    }
}
