//! The search for a small proof.
//!
//! A goal is a *subject* beside a *rest*, which is the canonical form of one value. All of the subject but its
//! hardest position is replaced by values, each by a lemma that every later goal can cite. What is left is proved
//! by its moves, or from what is known of the same position beside a value that is no better.

use std::cmp::Reverse;

use foldhash::HashMap;

use super::guide::{Guide, Unit};
use crate::verify::{Fact, Games, Sum};
use crate::{Form, Game, Outlook, Player, budget};

pub(super) struct Step {
    pub fact: Fact,
    pub is_sum: bool,
    /// The places of earlier steps.
    pub cited: Vec<usize>,
}

#[derive(Clone)]
struct Goal {
    subject: Sum,
    rest: Sum,
    first: Player,
}

impl Goal {
    fn fact(&self) -> Fact {
        Fact { sum: &self.subject + &self.rest, first: self.first }
    }
}

/// A step about one position beside a rest.
struct Bound {
    rest: Sum,
    value: Game,
    first: Player,
    step: usize,
}

pub(super) struct Prover {
    guide: Guide,
    steps: Vec<Step>,
    proved: HashMap<Fact, usize>,
    bounds: HashMap<Unit, Vec<Bound>>,
}

impl Prover {
    pub fn new(games: Games) -> Prover {
        Prover {
            guide: Guide::new(games),
            steps: Vec::new(),
            proved: HashMap::default(),
            bounds: HashMap::default(),
        }
    }

    pub fn into_steps(self) -> (Games, Vec<Step>) {
        (self.guide.games, self.steps)
    }

    /// The place of a step for a fact, which must be true.
    pub fn prove(&mut self, Fact { sum, first }: Fact) -> usize {
        self.by_values(&Goal { subject: sum, rest: Sum::default(), first })
    }

    fn add(&mut self, fact: Fact, is_sum: bool, cited: Vec<usize>) -> usize {
        *self.proved.entry(fact).or_insert_with_key(|fact| {
            self.steps.push(Step { fact: fact.clone(), is_sum, cited });
            self.steps.len() - 1
        })
    }

    fn by_values(&mut self, goal: &Goal) -> usize {
        let fact = goal.fact();
        if let Some(&known) = self.proved.get(&fact) {
            return known;
        }
        if goal.rest.is_zero() && self.lone_position(&goal.subject).is_some() {
            return self.by_moves(goal);
        }
        let hardest = Sum::of(self.guide.hardest(&goal.subject));
        let (mut cited, mut folded) = (Vec::new(), Sum::default());
        for (term, copies) in (&goal.subject - &hardest).terms() {
            let all = Sum::of([(term, copies)]);
            // An integer is one value, however many copies of 1 it has.
            let is_integer = self.guide.games.position(term).is_none() && self.canonical(&all) == all;
            let (unit, copies) =
                if is_integer { (all, 1) } else { (Sum::of([(term, copies.signum())]), copies.abs()) };
            for _ in 0..copies {
                let value = self.replaced(unit.clone(), &mut cited);
                folded = self.replaced(&folded + &value, &mut cited);
            }
        }
        // Adding the last value to the rest would take a lemma as hard as the goal.
        let (subject, rest) = match hardest.is_zero() {
            true => (folded, goal.rest.clone()),
            false => (hardest, self.replaced(&folded + &goal.rest, &mut cited)),
        };
        cited.push(self.by_moves(&Goal { subject, rest, first: goal.first }));
        self.add(fact, true, cited)
    }

    fn canonical(&mut self, sum: &Sum) -> Sum {
        let value = self.guide.value(sum);
        self.guide.form(value)
    }

    /// The canonical form of a sum. It cites the lemma that the sum is at least that.
    fn replaced(&mut self, sum: Sum, cited: &mut Vec<usize>) -> Sum {
        budget::poll();
        let form = self.canonical(&sum);
        if form != sum {
            cited.push(self.by_moves(&Goal { subject: sum, rest: -form.clone(), first: Player::Right }));
        }
        form
    }

    fn by_moves(&mut self, goal: &Goal) -> usize {
        let fact = goal.fact();
        if let Some(&known) = self.proved.get(&fact) {
            return known;
        }
        let position = self.lone_position(&goal.subject).map(|unit| (unit, self.guide.value(&goal.rest)));
        if let Some(bound) = position.and_then(|(unit, value)| self.bound(unit, value, goal.first)) {
            let first = if bound.first == goal.first { Player::Right } else { Player::Left };
            let (step, gap) =
                (bound.step, Goal { subject: goal.rest.clone(), rest: -bound.rest.clone(), first });
            let cited = vec![step, self.by_moves(&gap)];
            return self.add(fact, true, cited);
        }
        let mut options = self.options(goal, &fact.sum);
        if goal.first == Player::Left {
            options = vec![self.winning(options)];
        }
        // After a move in the rest, replacing the subject might need the very lemma that is being proved.
        let follow = |option: &Goal| match option.subject == goal.subject {
            true => self.by_moves(option),
            false => self.by_values(option),
        };
        let cited = budget::descend(|| options.iter().map(follow).collect());
        let step = self.add(fact, false, cited);
        if let Some((unit, value)) = position {
            self.bounds.entry(unit).or_default().push(Bound {
                rest: goal.rest.clone(),
                value,
                first: goal.first,
                step,
            });
        }
        step
    }

    fn lone_position(&self, sum: &Sum) -> Option<Unit> {
        let unit = sum.terms().next().filter(|_| sum.terms().count() == 1)?;
        (unit.1.abs() == 1 && self.guide.games.position(unit.0).is_some()).then_some(unit)
    }

    /// A step from which it follows that Left wins a position beside this value.
    fn bound(&self, unit: Unit, value: Game, first: Player) -> Option<&Bound> {
        self.bounds.get(&unit)?.iter().find(|bound| match bound.first == first {
            true => value >= bound.value,
            false => first == Player::Left && !value.le(&bound.value),
        })
    }

    /// The goals after the first player's moves in `sum`, which is the subject and the rest less what cancels.
    fn options(&mut self, goal: &Goal, sum: &Sum) -> Vec<Goal> {
        let mut goals = Vec::new();
        for (unit, options) in self.guide.games.moves(sum, goal.first) {
            let is_in_subject = goal.subject.terms().any(|(term, copies)| (term, copies.signum()) == unit);
            goals.extend(options.iter().map(|option| {
                let mut after = Goal { first: goal.first.opponent(), ..goal.clone() };
                let moved = if is_in_subject { &mut after.subject } else { &mut after.rest };
                *moved = moved.after(unit, option);
                after
            }));
        }
        budget::spend(goals.len());
        goals
    }

    /// Of the goals after Left's moves, a true one that looks quick to prove.
    fn winning(&mut self, mut options: Vec<Goal>) -> Goal {
        if let Some(known) = options.iter().position(|option| self.proved.contains_key(&option.fact())) {
            return options.swap_remove(known);
        }
        let (mut open, mut easy) = (Vec::new(), None);
        for option in options {
            let Some(hardest) = self.guide.hardest(&option.subject) else {
                if easy.is_none() && self.guide.value(&option.subject) >= -self.guide.value(&option.rest) {
                    easy = Some(option);
                }
                continue;
            };
            let rest = self.guide.value(&(&option.fact().sum - &Sum::of([hardest])));
            if self.bound(hardest, rest, Player::Right).is_some() {
                return option;
            }
            open.push((hardest, rest, option));
        }
        easy.unwrap_or_else(|| {
            // A wide lead ends the lines early, and so does a small position.
            open.sort_by_cached_key(|&(hardest, rest, _)| {
                let lead = self.guide.guess(hardest) + Form::from(rest).guess();
                Reverse(lead - i64::from(Outlook::MOVE / 4) * self.guide.size(hardest.0) as i64)
            });
            let winning = open.into_iter().find(|&(hardest, rest, _)| self.guide.wins_second(hardest, rest));
            winning.expect("a game that Left wins has a winning move").2
        })
    }
}
