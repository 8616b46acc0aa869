//! Who wins a sum, which is far cheaper to find than its value.
//!
//! Small components are replaced by their values and added up, a component cancels its negative, and
//! bounds end a line early. The sum is negated at every move, so it is always Left who is to play.

use std::ops::ControlFlow;

use smallvec::SmallVec;

use super::component::Component;
use super::nimber::NimSearch;
use super::teamwork::{Member, Team};
use super::value::Search;
use crate::normal::Theory;
use crate::normal::bounds::outlook::{Estimate, Estimator};
use crate::normal::bounds::pool::PooledTileSearch;
use crate::normal::bounds::weight::AtomicWeights;
use crate::normal::tables::saved;
use crate::normal::tables::solved::{Solved, Sum};
use crate::{Game, Part, Player, budget};

/// Of the likeliest moves, this many are looked up before any is searched.
const LOOKED_UP: usize = 4;
/// The bytes that a list of moves starts with. Allocators keep blocks up to this size at hand.
const FIRST_ROOM: usize = 1024;

/// Whether Left, moving first, wins the positions beside a game of value `rest`.
pub(in crate::normal) fn left_wins<P: Theory>(sum: Vec<Part<P>>, rest: Game) -> bool {
    let mut components = Vec::new();
    sum.into_iter().for_each(|term| Component::each(term, |component| components.push(component)));
    components.sort_by_key(|component| component.position.work());
    let all_impartial = components.iter().all(|component| component.position.is_impartial());
    let all_weighable = components.iter().all(|component| component.position.is_weighable());
    // Both kinds are infinitesimal.
    if (all_impartial || all_weighable)
        && let stop = rest.stop(Player::Left).sign()
        && stop.is_ne()
    {
        return stop.is_gt();
    }
    if all_impartial {
        // Two that are alike cancel.
        components.sort_by_key(|component| (component.position.work(), component.hash));
        components = components.into_iter().fold(Vec::new(), |mut odd: Vec<Component<P>>, component| {
            if odd.pop_if(|last| last.position == component.position).is_none() {
                odd.push(component);
            }
            odd
        });
        if let ([only], Game::ZERO) = (&components[..], rest)
            && let Some(is_zero) = only.position.is_zero()
        {
            return !is_zero;
        }
    }
    let hardest = components.pop_if(|component| all_impartial && NimSearch::suits(&component.position));
    let impartial = components.extract_if(.., |component| component.position.is_impartial());
    let rest = impartial.map(|component| component.position.value()).sum::<Game>() + rest;
    match (hardest, rest.to_nimber()) {
        (Some(hardest), Some(nimber)) => !NimSearch::equals(&hardest, nimber),
        (Some(hardest), None) => !rest.le(&hardest.position.value()),
        (None, _) => {
            let weighs = all_weighable && rest.is_all_small();
            Team::run(|member| {
                let mut solver = Solver { weights: weighs.then(AtomicWeights::new), ..Solver::new(member) };
                solver.left_wins_beside(components.iter().cloned(), rest)
            })
        }
    }
}

/// One of Left's moves.
enum Step<P> {
    /// In the component with this index, to this position.
    Board(usize, P),
    /// In the value, to this one.
    Rest(Game),
}

/// The moves that bounds do not show to lose, each with a guess at its worth; or the verdict, if they give it.
type Steps<P> = ControlFlow<bool, Vec<(i64, Step<P>)>>;

pub(in crate::normal) struct Solver<'a, P> {
    solved: Solved<P>,
    pub values: Search<'a, P>,
    tile_search: PooledTileSearch,
    /// Whether a sum of one component may go to its ruleset's own search.
    delegates: bool,
    /// In a sum of all-small games, where means say nothing, atomic weights take the place of outlooks.
    weights: Option<AtomicWeights<P>>,
    member: Member<'a>,
}

impl<'a, P: Theory> Solver<'a, P> {
    fn new(member: Member<'a>) -> Self {
        let (tile_search, values) = (PooledTileSearch::default(), Search::new(None));
        Solver { solved: Solved::open(), values, tile_search, delegates: true, weights: None, member }
    }

    /// A solver for the questions that one value raises. They overlap so much that forgetting answers
    /// would only thrash, and a search that kept its own would repeat itself.
    pub(in crate::normal) fn for_values(member: Member<'a>) -> Self {
        let solver = Solver::new(member);
        Solver { solved: solver.solved.unbounded(), delegates: false, ..solver }
    }

    /// Whether Left, moving first, wins these components beside a value.
    pub(in crate::normal) fn left_wins_beside(
        &mut self,
        components: impl Iterator<Item = Component<P>>,
        rest: Game,
    ) -> bool {
        let sum = self.simplified(components, [], rest);
        self.left_wins(&sum).expect("nothing lies above the root")
    }

    /// The sum of some components, the parts of some positions, and a value.
    #[inline]
    fn simplified(
        &mut self,
        whole: impl Iterator<Item = Component<P>>,
        unsplit: impl IntoIterator<Item = Part<P>>,
        mut rest: Game,
    ) -> Sum<P> {
        let mut components = SmallVec::<[Component<P>; 3]>::new();
        let mut add = |component: Component<P>| {
            let is_negative = |other: &Component<P>| {
                other.hash == component.hash
                    && other.sign != component.sign
                    && other.position == component.position
            };
            if component.position.is_small() {
                rest += self.values.value(&component);
            } else if let Some(negative) = components.iter().position(is_negative) {
                components.swap_remove(negative);
            } else {
                components.push(component);
            }
        };
        whole.for_each(&mut add);
        unsplit.into_iter().for_each(|term| Component::each(term, &mut add));
        components.sort_by_key(|component| (component.hash, component.sign));
        let mix = |hash: u64, word: u64| (hash.rotate_left(23) ^ word).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let hash = components
            .iter()
            .fold(mix(0, rest.to_bits().into()), |hash, c| mix(hash, c.hash ^ c.sign as u64));
        Sum { components, rest, hash: hash ^ hash >> 32 }
    }

    /// What Right faces after a move, negated.
    fn after(&mut self, sum: &Sum<P>, step: Step<P>) -> Sum<P> {
        let (moved, unsplit, rest) = match step {
            Step::Board(index, position) => {
                (Some(index), Some(-Part::new(sum.components[index].sign, position)), sum.rest)
            }
            Step::Rest(rest) => (None, None, rest),
        };
        let others = sum.components.iter().enumerate().filter(|other| Some(other.0) != moved);
        self.simplified(others.map(|(_, component)| -component.clone()), unsplit, -rest)
    }

    #[inline]
    fn known(&mut self, sum: &Sum<P>) -> Option<bool> {
        if sum.components.is_empty() { Some(sum.rest.left_wins_first()) } else { self.solved.get(sum) }
    }

    /// Whether Left wins, unless another thread has finished a sum further up.
    fn left_wins(&mut self, sum: &Sum<P>) -> Option<bool> {
        loop {
            if let Some(known) = self.known(sum) {
                return Some(known);
            }
            let visit = self.member.enter(sum.hash);
            let found = budget::descend(|| saved::left_wins(sum.terms(None), sum.rest, || self.search(sum)));
            if let Some(wins) = found {
                self.solved.insert(sum, wins, self.member.work_since(&visit));
            }
            let retry = self.member.leave(visit, found.is_some());
            if found.is_some() || !retry {
                return found;
            }
        }
    }

    fn search(&mut self, sum: &Sum<P>) -> Option<bool> {
        if self.member.is_overtaken() {
            return None;
        }
        if let [only] = &sum.components[..]
            && self.delegates
            && let Some(wins) = only.position.wins_beside(only.left(), sum.rest)
        {
            return Some(wins);
        }
        let steps = match &mut self.weights {
            Some(weights) => sum.steps(weights),
            None => sum.steps(&mut *self.tile_search),
        };
        let mut steps = match steps {
            ControlFlow::Continue(steps) => steps,
            ControlFlow::Break(verdict) => return Some(verdict),
        };
        steps.sort_by_key(|step| std::cmp::Reverse(step.0));
        let mut steps = steps.into_iter().map(|step| step.1);
        let mut likeliest = SmallVec::<[Sum<P>; LOOKED_UP]>::new();
        for step in steps.by_ref().take(LOOKED_UP) {
            let after = self.after(sum, step);
            self.solved.prefetch(&after);
            likeliest.push(after);
        }
        if likeliest.iter().any(|after| self.known(after) == Some(false)) {
            return Some(true);
        }
        let (mut likeliest, mut deferred, mut is_first) = (likeliest.into_iter(), Vec::new(), true);
        while let Some(after) = likeliest.next().or_else(|| steps.next().map(|step| self.after(sum, step))) {
            if !std::mem::take(&mut is_first) && self.member.is_busy(after.hash) {
                deferred.push(after);
            } else if !self.left_wins(&after)? {
                return Some(true);
            }
        }
        for after in deferred {
            if !self.left_wins(&after)? {
                return Some(true);
            }
        }
        Some(false)
    }
}

impl<P: Theory> Sum<P> {
    /// The signed positions, perhaps with one replaced by its option.
    #[inline]
    fn terms<'a>(&'a self, moved: Option<(usize, &'a P)>) -> impl Iterator<Item = (Player, &'a P)> + Clone {
        self.components.iter().enumerate().map(move |(index, component)| {
            (
                component.sign,
                moved.filter(|moved| moved.0 == index).map_or(&component.position, |moved| moved.1),
            )
        })
    }

    #[inline]
    fn steps<G: Estimator<P>>(&self, estimator: &mut G) -> Steps<P> {
        let estimates: SmallVec<[G::Estimate; 3]> =
            self.components.iter().map(|c| c.sign.view(estimator.of_position(&c.position))).collect();
        let rest = estimator.of_value(self.rest);
        let boards_but = |skipped: usize| {
            let others = estimates.iter().enumerate().filter(|other| other.0 != skipped);
            others.fold(G::Estimate::zero(), |sum, other| sum + *other.1)
        };
        let boards = boards_but(usize::MAX);
        (boards + rest).verdict().map_or(ControlFlow::Continue(()), ControlFlow::Break)?;
        for player in Player::BOTH {
            if estimator.shows_win(
                &(boards + rest),
                player,
                player == Player::Left,
                self.rest,
                self.terms(None),
            ) {
                return ControlFlow::Break(player == Player::Left);
            }
        }
        let mut steps = Vec::with_capacity(FIRST_ROOM / size_of::<(i64, Step<P>)>());
        // It breaks off at a move that the bounds show to win.
        let mut consider = |after: G::Estimate, step: Step<P>| {
            match (-after).verdict() {
                Some(false) => return ControlFlow::Break(()),
                Some(true) => {}
                None => steps.push((after.lead(), step)),
            }
            ControlFlow::Continue(())
        };
        for (index, component) in self.components.iter().enumerate() {
            if index == 0 || self.components[index - 1] != *component {
                let others = boards_but(index) + rest;
                let each = |option: P| {
                    let after = others + component.sign.view(estimator.of_position(&option));
                    if estimator.shows_win(
                        &after,
                        Player::Left,
                        false,
                        self.rest,
                        self.terms(Some((index, &option))),
                    ) {
                        return ControlFlow::Break(());
                    }
                    consider(after, Step::Board(index, option))
                };
                component.position.each_option(component.left(), each).map_break(|()| true)?;
            }
        }
        // The components may add up to a number, so not even a move in a number can be left out.
        let each = |&to: &Game| consider(boards + estimator.of_value(to), Step::Rest(to));
        self.rest.lefts().iter().try_for_each(each).map_break(|()| true)?;
        budget::spend(steps.len() / 4);
        ControlFlow::Continue(steps)
    }
}
