//! How threads share a search that can stop early.
//!
//! All run the same search. Each marks the nodes that it is in, leaves a marked sibling until last
//! (the scheme known as ABDADA), and backs out of a node that another has finished. The marks are
//! hashes, and only ever change the order of the work. Most nodes are left too soon to be worth a write that other
//! processors must see, so only the children of those that have lasted are marked.

use std::sync::OnceLock;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

use super::tuning::{LASTING, LOOK, SOLO};
use crate::budget::{self, Recruit};

const MARKS: usize = 1 << 12;

#[derive(Default)]
pub(crate) struct Team {
    /// For each of some nodes its hash, with the lowest bit set once it is finished. A thread that is alone has none.
    marks: OnceLock<Box<[AtomicU64]>>,
}

impl Team {
    /// Runs `search` on this thread, and on the others too once it has proved long enough.
    pub(crate) fn run<T: Send>(search: impl Fn(Member) -> T + Sync) -> T {
        Team::run_if(true, search)
    }

    /// Runs `search` on this thread, and calls in the others only if it `may_share`.
    pub(crate) fn run_if<T: Send>(may_share: bool, search: impl Fn(Member) -> T + Sync) -> T {
        Team::run_behind_pointer(may_share, &search)
    }

    /// It is compiled once for each type of answer, and not for each search.
    fn run_behind_pointer<T: Send>(may_share: bool, search: &(dyn Fn(Member) -> T + Sync)) -> T {
        let team = Team::default();
        budget::with_helpers(|_, recruit| {
            let recruit = recruit.filter(|_| may_share);
            search(Member { team: &team, recruit, path: Vec::new(), nodes: 0, overtaken: None })
        })
    }

    #[inline]
    fn mark(&self, hash: u64) -> Option<&AtomicU64> {
        self.marks.get().map(|marks| &marks[((hash ^ hash >> 32) as usize) % MARKS])
    }

    #[inline]
    fn set(&self, hash: u64, state: u64) {
        self.mark(hash).inspect(|mark| mark.store(state, Relaxed));
    }
}

pub(crate) struct Member<'a> {
    team: &'a Team,
    recruit: Recruit<'a>,
    /// The hashes of the nodes that this thread is in, each with the count of nodes when it was entered.
    path: Vec<(u64, u64)>,
    nodes: u64,
    /// The depth of the node to back out to.
    overtaken: Option<usize>,
}

/// A node that has been entered.
pub(crate) struct Visit {
    nodes_before: u64,
    is_marked: bool,
}

impl Member<'_> {
    #[inline]
    pub(crate) fn enter(&mut self, hash: u64) -> Visit {
        let is_marked = self.path.last().is_some_and(|parent| self.nodes - parent.1 >= LASTING);
        self.nodes += 1;
        self.path.push((hash << 1, self.nodes));
        if is_marked {
            self.team.set(hash << 1, hash << 1);
        }
        if self.nodes == SOLO
            && let Some(recruit) = self.recruit
        {
            self.team.marks.get_or_init(|| (0..MARKS).map(|_| AtomicU64::new(0)).collect());
            self.path.iter().for_each(|&(hash, _)| self.team.set(hash, hash));
            recruit();
        }
        Visit { nodes_before: self.nodes, is_marked }
    }

    /// The nodes searched below one.
    pub(crate) fn work_since(&self, visit: &Visit) -> u64 {
        self.nodes - visit.nodes_before
    }

    /// Leaves a node, and says whether it is the one that this thread was backing out to.
    #[inline]
    pub(crate) fn leave(&mut self, visit: Visit, finished: bool) -> bool {
        let (hash, _) = self.path.pop().expect("a node was entered");
        // Clearing a stale "finished" keeps a thread from backing out of the same node for ever.
        if visit.is_marked || !finished || self.work_since(&visit) >= LASTING {
            self.team.set(hash, if finished { hash | 1 } else { 0 });
        }
        self.overtaken.take_if(|depth| *depth == self.path.len()).is_some()
    }

    #[inline]
    pub(crate) fn is_busy(&self, hash: u64) -> bool {
        self.team.mark(hash << 1).is_some_and(|mark| mark.load(Relaxed) == hash << 1)
    }

    /// Whether another thread has finished a node that this one is in.
    #[inline]
    pub(crate) fn is_overtaken(&mut self) -> bool {
        if self.nodes.is_multiple_of(LOOK) && self.team.marks.get().is_some() {
            let finished = |&(hash, _): &(u64, u64)| {
                self.team.mark(hash).is_some_and(|mark| mark.load(Relaxed) == hash | 1)
            };
            self.overtaken = self.path.iter().take(256).position(finished);
        }
        self.overtaken.is_some()
    }
}
