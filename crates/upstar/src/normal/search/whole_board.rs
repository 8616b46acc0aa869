//! Who wins one large board that seldom splits.
//!
//! Its cells stay where they are, so a move costs a few instructions, and its ruleset judges all the moves of a position
//! together. This is the rest of the search: the table, the threads and the checkpoint.

use std::hash::Hash;

use super::teamwork::{Member, Team};
use crate::game::Rules;
use crate::normal::tables::saved;
use crate::normal::tables::transposition::{TranspositionTable, hash};
use crate::{Game, Player, budget};

/// Of the likeliest moves, this many are looked up before any is searched.
const LOOKED_UP: usize = 6;

/// The play on one board, and what one thread has learned of it.
pub(crate) trait WholeBoard {
    /// A position, with a player to move.
    type State: Clone + Sync;
    type Board: Rules;
    /// What the table knows a node by. Nodes that are images of one another may share a key, but never two that have different winners.
    type Key: Copy + Eq + Hash + Send + Sync + 'static;

    fn key(&self, node: &Self::State) -> Self::Key;

    fn after(&self, node: &Self::State, step: u32) -> Self::State;

    /// Whether the mover wins, if bounds say. Otherwise it adds each move that may win, with a guess at its worth.
    fn judge(&mut self, node: &Self::State, moves: &mut Moves) -> Option<bool>;

    /// The node as a board and a value, in whose sum Left is to move.
    fn as_sum(node: &Self::State) -> (Self::Board, Game);
}

/// Moves, each known by a number of its ruleset's choice.
pub(crate) struct Moves(Vec<i64>);

impl Moves {
    #[inline(always)]
    pub(crate) fn push(&mut self, step: u32, worth: i64) {
        self.0.push(worth.clamp(i32::MIN.into(), i32::MAX.into()) << u32::BITS | i64::from(step));
    }
}

/// Whether the mover wins. Each thread calls `game` for one of its own.
pub(crate) fn mover_wins<G: WholeBoard>(root: &G::State, game: impl Fn() -> G + Sync) -> bool {
    Team::run(|member| {
        let table = TranspositionTable::open().within(budget::memory_limit() / 3);
        let mut search =
            Search { game: game(), table, member, moves: Moves(Vec::new()), replies: Vec::new() };
        let root = search.reply(root.clone());
        search.wins(&root).expect("nothing lies above the root")
    })
}

struct Reply<G: WholeBoard> {
    node: G::State,
    key: G::Key,
    hash: u64,
}

struct Search<'a, G: WholeBoard> {
    game: G,
    /// The lowest bit says whether the mover wins, and the others the logarithm of the work that it took.
    table: TranspositionTable<G::Key, u32>,
    member: Member<'a>,
    /// The moves of every node that this thread is in.
    moves: Moves,
    replies: Vec<Reply<G>>,
}

impl<G: WholeBoard> Search<'_, G> {
    #[inline]
    fn reply(&mut self, node: G::State) -> Reply<G> {
        let key = self.game.key(&node);
        let hash = hash(&key);
        self.table.prefetch(hash);
        Reply { node, key, hash }
    }

    #[inline(always)]
    fn known(&mut self, hash: u64, key: G::Key) -> Option<bool> {
        self.table.get(hash, &key).map(|entry| entry & 1 == 1)
    }

    /// Whether the mover wins, unless another thread has finished a node further up.
    fn wins(&mut self, &Reply { ref node, key, hash }: &Reply<G>) -> Option<bool> {
        loop {
            if let Some(known) = self.known(hash, key) {
                return Some(known);
            }
            let (moves, replies) = (self.moves.0.len(), self.replies.len());
            // A verdict that bounds give costs little more than the table would.
            if let Some(verdict) = self.game.judge(node, &mut self.moves) {
                self.moves.0.truncate(moves);
                return Some(verdict);
            }
            budget::spend((self.moves.0.len() - moves) / 4);
            let visit = self.member.enter(hash);
            let (board, rest) = G::as_sum(node);
            let search = || self.has_winning_move(node, moves);
            let found =
                budget::descend(|| saved::left_wins([(Player::Left, &board)].into_iter(), rest, search));
            self.moves.0.truncate(moves);
            self.replies.truncate(replies);
            if let Some(wins) = found {
                self.table.record(
                    hash,
                    &key,
                    (self.member.work_since(&visit) + 1).ilog2() << 1 | u32::from(wins),
                );
            }
            let retry = self.member.leave(visit, found.is_some());
            if found.is_some() || !retry {
                return found;
            }
        }
    }

    /// Searches the moves from `first` on.
    #[inline]
    fn has_winning_move(&mut self, node: &G::State, first: usize) -> Option<bool> {
        if self.member.is_overtaken() {
            return None;
        }
        let (mut moves, start) = (first..self.moves.0.len(), self.replies.len());
        let mut deferred = Vec::new();
        while !moves.is_empty() {
            // The first few usually win, or else none does. So the others are sorted only when they are needed.
            let batch = self.replies.len();
            for next in moves.by_ref().take(LOOKED_UP) {
                // The best rises to the front with no branch.
                let (best, others) = self.moves.0[next..].split_first_mut().expect("it is in range");
                let step = others
                    .iter_mut()
                    .fold(*best, |best, other| best.max(std::mem::replace(other, best.min(*other))));
                let reply = self.reply(self.game.after(node, step as u32));
                self.replies.push(reply);
            }
            let batch = batch..self.replies.len();
            if batch.clone().any(|at| self.known(self.replies[at].hash, self.replies[at].key) == Some(false))
            {
                return Some(true);
            }
            for at in batch {
                let reply = Reply { node: self.replies[at].node.clone(), ..self.replies[at] };
                if at > start && self.member.is_busy(reply.hash) {
                    deferred.push(reply);
                } else if !self.wins(&reply)? {
                    return Some(true);
                }
            }
        }
        for reply in deferred {
            if !self.wins(&reply)? {
                return Some(true);
            }
        }
        Some(false)
    }
}
