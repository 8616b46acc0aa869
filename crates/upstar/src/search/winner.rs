//! The search for the winner, on any tree in which the players move in turn.
//!
//! A node is won if some move leads to a lost one. The likeliest moves are looked up together before any is searched,
//! threads leave one another's nodes until last, and each win teaches the [order of moves](super::order) something.

use std::ops::{ControlFlow, Range};

use super::order::{Features, MoveOrder, Weights};
use super::team::Member;
use crate::budget;

/// It goes on if the moves must be searched. Otherwise it breaks with whether the mover wins, or with nothing if the
/// search was cut short.
pub(crate) type Expansion = ControlFlow<Option<bool>>;

/// The nodes after some moves, each with the number of its move.
pub(crate) type Batch<Node, const SIZE: usize> = [Option<(Node, usize)>; SIZE];

/// A game as one thread searches it. A method that is given the solver may ask it about other nodes.
pub(crate) trait Tree: Sized {
    /// A position, with a player to move.
    type Node;
    /// Enough to make the node that a move leads to.
    type Move;
    /// A [`Batch`] of as many nodes as are to be looked up together.
    type Batch: Default + AsMut<[Option<(Self::Node, usize)>]>;

    /// The weights that the order of moves starts from. A tree that ranks its own moves needs none.
    const WEIGHTS: Weights = Weights { measures: [0.0; 4], rate: 0.0 };
    /// Whether each win is to change that order.
    const LEARNS: bool = Self::WEIGHTS.rate > 0.0;
    /// Whether a verdict that needed no search still cost more than its place in the table does.
    const KEEPS_VERDICTS: bool;

    fn hash(node: &Self::Node) -> u64;

    /// Whether the mover wins, if that is known.
    fn recall(&mut self, node: &Self::Node) -> Option<bool>;

    /// Keeps a verdict, which took so many nodes.
    fn record(&mut self, node: &Self::Node, wins: bool, work: u64);

    /// Offers the solver every move that may win.
    fn expand(solver: &mut Solver<Self>, node: &Self::Node) -> Expansion;

    /// The node after the move with this number, unless the search was cut short. Its entry should start to load.
    fn after(solver: &mut Solver<Self>, node: &Self::Node, step: usize) -> Option<Self::Node>;

    /// Notes which of some moves has won, for a tree that ranks them by itself.
    #[inline]
    fn has_won(_solver: &mut Solver<Self>, _winner: usize, _among: Range<usize>) {}

    /// Runs the search of a node's moves, unless a checkpoint has its verdict.
    #[inline]
    fn visit<'s>(
        solver: &mut Solver<'s, Self>,
        _node: &Self::Node,
        search: impl FnOnce(&mut Solver<'s, Self>) -> Option<bool>,
    ) -> Option<bool> {
        search(solver)
    }
}

/// One thread's search of a tree.
pub(crate) struct Solver<'a, T: Tree> {
    pub tree: T,
    member: Member<'a>,
    order: MoveOrder,
    /// The moves of every node that this thread is in.
    moves: Vec<T::Move>,
    features: Vec<Features>,
    /// Each move's score above its number, so that one comparison orders both.
    ranks: Vec<i64>,
}

impl<'a, T: Tree> Solver<'a, T> {
    pub(crate) fn new(tree: T, member: Member<'a>) -> Self {
        let (moves, features, ranks) = Default::default();
        Solver { tree, member, order: MoveOrder::new(T::WEIGHTS), moves, features, ranks }
    }

    /// Adds a move to the node that is being expanded.
    #[inline(always)]
    pub(crate) fn offer(&mut self, step: T::Move, features: Features) {
        if T::LEARNS {
            self.features.push(features);
        }
        self.offer_ranked(step, (self.order.score(&features) * 1024.0) as i32);
    }

    /// Adds a move of a tree that ranks its own. Of two with the same rank, the earlier is tried first.
    #[inline(always)]
    pub(crate) fn offer_ranked(&mut self, step: T::Move, rank: i32) {
        self.ranks.push(i64::from(rank) << u32::BITS | i64::from(!(self.moves.len() as u32)));
        self.moves.push(step);
    }

    /// The move with this number.
    #[inline(always)]
    pub(crate) fn offered(&self, number: usize) -> &T::Move {
        &self.moves[number]
    }

    /// The tree, and the moves by their numbers.
    #[inline]
    pub(crate) fn tree_and_moves(&mut self) -> (&mut T, &[T::Move]) {
        (&mut self.tree, &self.moves)
    }

    /// Whether the mover wins, unless another thread has finished a node further up or the tree has given up.
    #[inline]
    pub(crate) fn wins(&mut self, node: &T::Node) -> Option<bool> {
        self.tree.recall(node).or_else(|| self.search(node))
    }

    fn search(&mut self, node: &T::Node) -> Option<bool> {
        budget::descend(|| self.search_here(node))
    }

    #[inline(always)]
    fn search_here(&mut self, node: &T::Node) -> Option<bool> {
        let first = self.moves.len();
        let (found, should_retry) = match T::expand(self, node) {
            ControlFlow::Break(verdict) => {
                if let Some(wins) = verdict.filter(|_| T::KEEPS_VERDICTS) {
                    self.tree.record(node, wins, 0);
                }
                (verdict, false)
            }
            ControlFlow::Continue(()) => {
                budget::spend((self.moves.len() - first) / 4);
                let visit = self.member.enter(T::hash(node));
                let search = |solver: &mut Self| solver.has_winning_move(node, first);
                let found = T::visit(self, node, search);
                if let Some(wins) = found {
                    self.tree.record(node, wins, self.member.work_since(&visit));
                }
                (found, self.member.leave(visit, found.is_some()))
            }
        };
        self.moves.truncate(first);
        self.ranks.truncate(first);
        self.features.truncate(first);
        if found.is_none() && should_retry { self.wins(node) } else { found }
    }

    /// Searches the moves from `first` on.
    #[inline(always)]
    fn has_winning_move(&mut self, node: &T::Node, first: usize) -> Option<bool> {
        if self.member.is_overtaken() {
            return None;
        }
        let (end, mut failures, mut deferred) = (self.moves.len(), Failures::default(), Vec::new());
        for start in (first..end).step_by(T::Batch::default().as_mut().len()) {
            // The first few usually win, or else none does. So the others are sorted only when they are needed.
            let mut batch = T::Batch::default();
            for (place, reply) in (start..end).zip(batch.as_mut()) {
                let step = number(raise_best(&mut self.ranks[place..end]));
                *reply = Some((T::after(self, node, step)?, step));
            }
            for reply in batch.as_mut() {
                match reply.as_ref().and_then(|(reply, step)| Some((self.tree.recall(reply)?, *step))) {
                    Some((false, step)) => return Some(self.has_won(step, &failures, first..end)),
                    Some((true, _)) => *reply = None,
                    None => {}
                }
            }
            let mut is_fresh = true;
            for (place, reply) in (start..).zip(batch.as_mut()) {
                let Some((reply, step)) = reply else { continue };
                if place > first && self.member.is_busy(T::hash(reply)) {
                    deferred.push(*step);
                    continue;
                }
                // Once one has been searched, the others may be in the table.
                let is_lost =
                    if std::mem::take(&mut is_fresh) { self.search(reply) } else { self.wins(reply) }?;
                if !is_lost {
                    return Some(self.has_won(*step, &failures, first..end));
                } else if T::LEARNS {
                    failures.add(*step);
                }
            }
        }
        for step in deferred {
            let reply = T::after(self, node, step)?;
            if !self.wins(&reply)? {
                return Some(self.has_won(step, &failures, first..end));
            }
        }
        Some(false)
    }

    /// Learns from the move that has won among these, and says that the node is won.
    #[inline]
    fn has_won(&mut self, winner: usize, failed: &Failures, among: Range<usize>) -> bool {
        if T::LEARNS {
            // The moves that were tried have risen to the front.
            let untried = self.ranks[among.clone()].iter().skip(failed.count).map(|&rank| number(rank));
            for other in failed.steps().chain(untried.filter(|&step| step != winner).take(1)) {
                self.order.learn(&self.features[winner], &self.features[other]);
            }
        }
        T::has_won(self, winner, among);
        true
    }
}

/// The first few moves of a node that were searched in vain.
#[derive(Default)]
struct Failures {
    steps: [u32; 8],
    count: usize,
}

impl Failures {
    #[inline]
    fn add(&mut self, step: usize) {
        if let Some(place) = self.steps.get_mut(self.count) {
            (*place, self.count) = (step as u32, self.count + 1);
        }
    }

    #[inline]
    fn steps(&self) -> impl Iterator<Item = usize> {
        self.steps[..self.count].iter().map(|&step| step as usize)
    }
}

#[inline(always)]
fn number(rank: i64) -> usize {
    !(rank as u32) as usize
}

/// Brings the greatest to the front with no branch, and gives it.
#[inline(always)]
fn raise_best(ranks: &mut [i64]) -> i64 {
    let (front, others) = ranks.split_first_mut().expect("a move is left");
    *front =
        others.iter_mut().fold(*front, |best, other| best.max(std::mem::replace(other, best.min(*other))));
    *front
}
