//! Who wins a sum, which is far cheaper to find than its value.
//!
//! Small components are replaced by their values and added up, a component cancels its negative, and
//! bounds end a line early. The sum is negated at every move, so it is always Left who is to play.

use std::ops::ControlFlow::{Break, Continue};

use smallvec::SmallVec;

use super::endgame;
use super::nimber::NimSearch;
use super::value::{Search, each_component};
use crate::game::Ends;
use crate::normal::bounds::outlook::{Estimate, Estimator};
use crate::normal::bounds::pool::PooledTileSearch;
use crate::normal::bounds::weight::AtomicWeights;
use crate::normal::ruleset::theory::Prospect;
use crate::normal::{Theory, saved};
use crate::search::tuning::{ENDGAME_MOVES, ENDGAME_POSITIONS, NORMAL_BATCH};
use crate::search::{
    self, Batch, Component, Expansion, Features, Member, Patterns, Solver, SumTable, Team, Term, Tree,
    Weights,
};
use crate::{ByPlayer, Game, Outlook, Part, Player, budget};

type Sum<P> = search::Sum<P, Game>;

/// Whether Left, moving first, wins the positions beside a game of value `rest`.
pub(in crate::normal) fn left_wins<P: Theory>(sum: Vec<Part<P>>, rest: Game) -> bool {
    let mut components = Vec::new();
    sum.into_iter().for_each(|term| each_component(term, |component| components.push(component)));
    components.retain(|component| component.position.is_zero() != Some(true));
    components.sort_unstable_by_key(|component| (component.position.work(), component.hash));
    let all_impartial = components.iter().all(|component| component.position.is_impartial());
    let all_weighable = components.iter().all(|component| component.position.is_weighable());
    if components
        .iter()
        .all(|component| component.position.is_weighable() || component.position.ends() == Ends::Together)
        && let stop = rest.stop(Player::Left).sign()
        && stop.is_ne()
    {
        return stop.is_gt();
    }
    if all_impartial {
        // Two that are alike cancel.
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
                let estimator = if weighs {
                    Bounds::Weights(AtomicWeights::new())
                } else {
                    Bounds::Means(Default::default())
                };
                let tree = SumTree { bounds: Some(Box::new(estimator)), ..SumTree::new() };
                Solver::new(tree, member).left_wins_beside(components.iter().cloned(), rest)
            })
        }
    }
}

/// One of Left's moves.
pub(in crate::normal) enum Step<P> {
    /// In the term with this index, to this position.
    Board(u32, P),
    /// In the value, to this one.
    Rest(Game),
}

/// In a sum of all-small games, where means say nothing, atomic weights take their place.
enum Bounds<P> {
    Means(PooledTileSearch),
    Weights(AtomicWeights<P>),
}

pub(in crate::normal) struct SumTree<P: Theory> {
    solved: SumTable<P, Game>,
    pub values: Search<'static, P>,
    /// They are taken out while a node is expanded.
    bounds: Option<Box<Bounds<P>>>,
    /// Whether a sum of one component may go to its ruleset's own search.
    delegates: bool,
}

impl<P: Theory> SumTree<P> {
    fn new() -> Self {
        let solved = SumTable::of::<Self>().within(budget::memory_limit() / 2);
        SumTree { solved, values: Search::new(None), bounds: None, delegates: true }
    }

    /// A solver for the questions that one value raises. They overlap so much that forgetting answers
    /// would only thrash, and a search that kept its own would repeat itself.
    pub(in crate::normal) fn for_values(member: Member) -> Solver<Self> {
        let (solved, bounds) = (SumTable::of::<Self>(), Some(Box::new(Bounds::Means(Default::default()))));
        Solver::new(SumTree { solved, values: Search::new(None), bounds, delegates: false }, member)
    }

    /// Adds a term to a sum: to its value if the term is small, and otherwise to its terms, unless it cancels one.
    #[inline]
    fn add(&mut self, term: Term<P>, terms: &mut SmallVec<[Term<P>; 2]>, rest: &mut Game) {
        if term.key.position.is_small() {
            return *rest += self.values.value(&term.key);
        }
        let is_negative = |other: &Term<P>| {
            other.key.hash == term.key.hash
                && other.key.sign != term.key.sign
                && other.key.position == term.key.position
        };
        match terms.iter().position(is_negative) {
            Some(negative) => drop(terms.swap_remove(negative)),
            None => terms.push(term),
        }
    }
}

impl<P: Theory> Solver<'_, SumTree<P>> {
    /// Whether Left, moving first, wins these components beside a value.
    pub(in crate::normal) fn left_wins_beside(
        &mut self,
        components: impl Iterator<Item = Component<P>>,
        mut rest: Game,
    ) -> bool {
        let mut terms = SmallVec::new();
        components.for_each(|component| self.tree.add(component.into(), &mut terms, &mut rest));
        self.wins(&Sum::new(terms, rest)).expect("nothing lies above the root")
    }

    /// Offers the moves that bounds do not show to lose, or gives the verdict if they show that.
    #[inline]
    fn offer_moves<G: Estimator<P>>(&mut self, sum: &Sum<P>, estimator: &mut G) -> Expansion {
        let appraise = |term: &Term<P>| {
            let (sign, position) = term.played();
            Appraisal::seen_by(sign, estimator.appraise(position))
        };
        let terms: SmallVec<[Appraisal<G::Estimate>; 3]> = sum.terms.iter().map(appraise).collect();
        let of_value = |estimator: &mut G, value: Game| {
            let moves = ByPlayer::from_fn(|player| player.view(value).lefts().len() as u32);
            Appraisal { estimate: estimator.of_value(value), moves: Some(moves) }
        };
        let rest = of_value(estimator, sum.rest);
        let boards_but = |skipped: usize| {
            let others = terms.iter().enumerate().filter(|other| other.0 != skipped);
            others.fold(Appraisal::zero(), |sum, other| sum + *other.1)
        };
        let boards = boards_but(usize::MAX);
        let whole = (boards + rest).estimate;
        whole.verdict().map_or(Continue(()), |verdict| Break(Some(verdict)))?;
        let has_tiles = sum.terms.iter().all(|term| term.key.position.has_tiles());
        for player in Player::BOTH {
            let is_first = player == Player::Left;
            if has_tiles && estimator.shows_win(&whole, player, is_first, sum.rest, positions(sum, None)) {
                return Break(Some(is_first));
            }
        }
        for (index, term) in sum.terms.iter().enumerate() {
            if index > 0 && sum.terms[index - 1].key == term.key {
                continue;
            }
            let ((sign, position), others) = (term.played(), boards_but(index) + rest);
            let counts = terms[index].moves.is_some();
            // In other games a few moves often open up more.
            let is_dead_ending = counts && position.ends() == Ends::Dead;
            let each = |estimator: &mut G, Prospect { option, estimate, moves, patterns }| {
                let after = others + Appraisal::seen_by(sign, (estimate, moves));
                if has_tiles
                    && estimator.shows_win(
                        &after.estimate,
                        Player::Left,
                        false,
                        sum.rest,
                        positions(sum, Some((index, &option))),
                    )
                {
                    return Break(());
                }
                if let Some(features) = after.features(patterns)? {
                    let is_near_end =
                        |moves: ByPlayer<u32>| moves.left.saturating_add(moves.right) <= ENDGAME_MOVES;
                    if is_dead_ending
                        && after.moves.is_some_and(is_near_end)
                        && let Some(wins) = wins_endgame(sum, index, &option)
                    {
                        return if wins { Break(()) } else { Continue(()) };
                    }
                    self.offer(Step::Board(index as u32, option), features);
                }
                Continue(())
            };
            estimator.each_prospect(position, sign, counts, each).map_break(|()| Some(true))?;
        }
        // Nobody need move in a number beside a term that is not one. But most components might be.
        let is_avoided =
            sum.rest.is_number() && sum.terms.iter().any(|term| term.key.position.is_no_number());
        for &to in if is_avoided { &[] } else { sum.rest.lefts() } {
            let hashes =
                [1 + u16::from(sum.rest.is_number()), (search::hash(&(sum.rest, to)) >> 48) as u16, 0];
            let patterns = Patterns { hashes, cut_off: 0 };
            if let Some(features) =
                (boards + of_value(estimator, to)).features(patterns).map_break(|()| Some(true))?
            {
                self.offer(Step::Rest(to), features);
            }
        }
        Continue(())
    }
}

/// The signed positions of a sum, perhaps with one replaced by its option.
#[inline]
fn positions<'a, P: Theory>(
    sum: &'a Sum<P>,
    moved: Option<(usize, &'a P)>,
) -> impl Iterator<Item = (Player, &'a P)> + Clone {
    sum.terms.iter().enumerate().map(move |(index, term)| {
        let (sign, position) = term.played();
        (sign, moved.filter(|moved| moved.0 == index).map_or(position, |moved| moved.1))
    })
}

/// Whether Left's move to this option of a term wins, if playing out what is left soon shows it.
#[inline(never)]
fn wins_endgame<P: Theory>(sum: &Sum<P>, index: usize, option: &P) -> Option<bool> {
    let mut terms = SmallVec::<[(Player, P); 4]>::new();
    positions(sum, Some((index, option))).for_each(|(sign, position)| terms.push((sign, position.clone())));
    endgame::wins(&mut terms, sum.rest, Player::Right, &mut { ENDGAME_POSITIONS }).map(|wins| !wins)
}

/// An estimate of some terms, and how many moves each player has in them.
#[derive(Clone, Copy)]
struct Appraisal<E> {
    estimate: E,
    moves: Option<ByPlayer<u32>>,
}

impl<E: Estimate> Appraisal<E> {
    #[inline]
    fn zero() -> Self {
        Appraisal { estimate: E::zero(), moves: Some(ByPlayer::default()) }
    }

    #[inline]
    fn seen_by(sign: Player, (estimate, moves): (E, Option<ByPlayer<u32>>)) -> Self {
        let moves = moves.map(|moves| ByPlayer::from_fn(|player| moves[sign.signed(player)]));
        Appraisal { estimate: sign.view(estimate), moves }
    }

    /// The features of Left's move to it, unless that is seen to lose. It breaks if the move is seen to win.
    #[inline(always)]
    fn features(self, patterns: Patterns) -> std::ops::ControlFlow<(), Option<Features>> {
        match (-self.estimate).verdict() {
            Some(false) => Break(()),
            Some(true) => Continue(None),
            None if self.moves.is_some_and(|moves| moves.right == 0) => Break(()),
            None => {
                let moves = self.moves.unwrap_or_default();
                let lead = self.estimate.lead() as f32 / Outlook::MOVE as f32;
                let measures = [lead, moves.right as f32, moves.left as f32, patterns.cut_off.into()];
                Continue(Some(Features { measures, patterns: patterns.hashes }))
            }
        }
    }
}

impl<E: Estimate> std::ops::Add for Appraisal<E> {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let add = |(a, b): (ByPlayer<u32>, ByPlayer<u32>)| {
            ByPlayer::from_fn(|player| a[player].saturating_add(b[player]))
        };
        Appraisal { estimate: self.estimate + other.estimate, moves: self.moves.zip(other.moves).map(add) }
    }
}

impl<P: Theory> Tree for SumTree<P> {
    type Node = Sum<P>;
    type Move = Step<P>;
    type Batch = Batch<Sum<P>, NORMAL_BATCH>;

    const WEIGHTS: Weights = P::WEIGHTS;
    const KEEPS_VERDICTS: bool = true;

    #[inline]
    fn hash(sum: &Sum<P>) -> u64 {
        sum.hash
    }

    #[inline]
    fn recall(&mut self, sum: &Sum<P>) -> Option<bool> {
        if sum.terms.is_empty() { Some(sum.rest.left_wins_first()) } else { self.solved.get(sum) }
    }

    #[inline]
    fn record(&mut self, sum: &Sum<P>, wins: bool, work: u64) {
        self.solved.insert(sum, wins, work);
    }

    fn expand(solver: &mut Solver<Self>, sum: &Sum<P>) -> Expansion {
        if let [Term { key, .. }] = &sum.terms[..]
            && solver.tree.delegates
            && let Some(wins) = key.position.wins_beside(key.sign, sum.rest)
        {
            return Break(Some(wins));
        }
        let mut bounds = solver.tree.bounds.take().expect("one node is expanded at a time");
        let expansion = match &mut *bounds {
            Bounds::Means(tile_search) => solver.offer_moves(sum, &mut **tile_search),
            Bounds::Weights(weights) => solver.offer_moves(sum, weights),
        };
        solver.tree.bounds = Some(bounds);
        expansion
    }

    /// What Right faces after a move, negated.
    #[inline]
    fn after(solver: &mut Solver<Self>, sum: &Sum<P>, step: usize) -> Option<Sum<P>> {
        let (moved, mut rest) = match solver.offered(step) {
            Step::Board(index, option) => (Some((*index as usize, option.clone())), -sum.rest),
            Step::Rest(to) => (None, -*to),
        };
        let (tree, mut terms) = (&mut solver.tree, SmallVec::new());
        for (index, term) in sum.terms.iter().enumerate() {
            if moved.as_ref().is_none_or(|moved| moved.0 != index) {
                terms.push(-term.clone());
            }
        }
        if let Some((index, option)) = moved {
            let sign = sum.terms[index].played().0.opponent();
            option
                .summands_in_place(|key, lying| tree.add(Term::new(sign, key, lying), &mut terms, &mut rest));
        }
        let after = Sum::new(terms, rest);
        tree.solved.prefetch(&after);
        Some(after)
    }

    #[inline]
    fn visit<'s>(
        solver: &mut Solver<'s, Self>,
        sum: &Sum<P>,
        search: impl FnOnce(&mut Solver<'s, Self>) -> Option<bool>,
    ) -> Option<bool> {
        let keys = sum.terms.iter().map(|term| (term.key.sign, &term.key.position));
        saved::left_wins(keys, sum.rest, || search(solver))
    }
}
