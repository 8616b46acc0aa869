//! How threads share a search that can stop early.
//!
//! All run the same search. Each marks the nodes that it is in, leaves a marked sibling until last
//! (the scheme known as ABDADA), and backs out of a node that another has finished. The marks are
//! hashes, and only ever change the order of the work. Most nodes are left too soon to be worth a write that other
//! processors must see, so only the children of those that have lasted are marked.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::value::SOLO;
use crate::budget::{self, Recruit};

const MARKS: usize = 1 << 12;
/// Nodes between looks at what the others have finished.
const LOOK: u64 = 16;
/// A node has lasted once this many have been searched below it.
const LASTING: u64 = 8;

/// For each of some nodes its hash, with the lowest bit set once it is finished.
#[derive(Default)]
pub(in crate::normal) struct Team(OnceLock<Box<[AtomicU64]>>);

impl Team {
    /// Runs `search` on this thread, and on the others too once it has proved long enough.
    pub(in crate::normal) fn run<T: Send>(search: impl Fn(Member) -> T + Sync) -> T {
        let team = Team::default();
        budget::with_helpers(|_, recruit| {
            search(Member { team: &team, recruit, path: Vec::new(), nodes: 0, overtaken: None })
        })
    }

    #[inline]
    fn mark(&self, hash: u64) -> Option<&AtomicU64> {
        self.0.get().map(|marks| &marks[((hash ^ hash >> 32) as usize) % MARKS])
    }

    #[inline]
    fn set(&self, hash: u64, state: u64) {
        self.mark(hash).inspect(|mark| mark.store(state, Relaxed));
    }
}

pub(in crate::normal) struct Member<'a> {
    team: &'a Team,
    recruit: Recruit<'a>,
    /// The hashes of the nodes that this thread is in, each with the count of nodes when it was entered.
    path: Vec<(u64, u64)>,
    nodes: u64,
    /// The depth of the node to back out to.
    overtaken: Option<usize>,
}

/// A node that has been entered.
pub(in crate::normal) struct Visit {
    nodes_before: u64,
    is_marked: bool,
}

impl Member<'_> {
    #[inline]
    pub(in crate::normal) fn enter(&mut self, hash: u64) -> Visit {
        let is_marked = self.path.last().is_some_and(|parent| self.nodes - parent.1 >= LASTING);
        self.nodes += 1;
        self.path.push((hash << 1, self.nodes));
        if is_marked {
            self.team.set(hash << 1, hash << 1);
        }
        if self.nodes == SOLO as u64
            && let Some(recruit) = self.recruit
        {
            self.team.0.get_or_init(|| (0..MARKS).map(|_| AtomicU64::new(0)).collect());
            self.path.iter().for_each(|&(hash, _)| self.team.set(hash, hash));
            recruit();
        }
        Visit { nodes_before: self.nodes, is_marked }
    }

    /// The nodes searched below one.
    pub(in crate::normal) fn work_since(&self, visit: &Visit) -> u64 {
        self.nodes - visit.nodes_before
    }

    /// Leaves a node, and says whether it is the one that this thread was backing out to.
    #[inline]
    pub(in crate::normal) fn leave(&mut self, visit: Visit, finished: bool) -> bool {
        let (hash, _) = self.path.pop().expect("a node was entered");
        // Clearing a stale "finished" keeps a thread from backing out of the same node for ever.
        if visit.is_marked || !finished || self.work_since(&visit) >= LASTING {
            self.team.set(hash, if finished { hash | 1 } else { 0 });
        }
        self.overtaken.take_if(|depth| *depth == self.path.len()).is_some()
    }

    #[inline]
    pub(in crate::normal) fn is_busy(&self, hash: u64) -> bool {
        self.team.mark(hash << 1).is_some_and(|mark| mark.load(Relaxed) == hash << 1)
    }

    /// Whether another thread has finished a node that this one is in.
    #[inline]
    pub(in crate::normal) fn is_overtaken(&mut self) -> bool {
        if self.nodes.is_multiple_of(LOOK) && self.team.0.get().is_some() {
            let finished = |&(hash, _): &(u64, u64)| {
                self.team.mark(hash).is_some_and(|mark| mark.load(Relaxed) == hash | 1)
            };
            self.overtaken = self.path.iter().take(256).position(finished);
        }
        self.overtaken.is_some()
    }
}
