//! Infinite sets of sums of heaps, as decision diagrams.
//!
//! A set at level k holds sums of the heaps up to k. It lists, for 0, 1, 2, ... copies of heap k, the set at level
//! k - 1 that may stand beside them, and that list ends in a cycle. Equal sets are one node. Level 0 has only the
//! empty sum, and so two sets.

use fixedbitset::FixedBitSet;
use foldhash::HashMap;
use smallvec::{SmallVec, smallvec};

use crate::budget;

/// A set, by its place in its level.
pub(super) type Set = u32;

/// The empty set, at every level.
pub(super) const EMPTY: Set = 0;
/// The set of all sums, at level 0.
pub(super) const FULL: Set = 1;

const UNKNOWN: Set = Set::MAX;

/// A list whose items from `start` on repeat for ever.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Cycle {
    pub items: SmallVec<[Set; 6]>,
    pub start: usize,
}

impl Cycle {
    #[inline]
    pub fn at(&self, index: usize) -> Set {
        match self.items.get(index) {
            Some(&item) => item,
            None => self.items[self.start + (index - self.start) % self.period()],
        }
    }

    fn period(&self) -> usize {
        self.items.len() - self.start
    }

    /// From where, and with what period, all of these repeat together.
    pub fn common<'a>(cycles: impl IntoIterator<Item = &'a Cycle>) -> (usize, usize) {
        cycles.into_iter().fold((0, 1), |(start, period), cycle| {
            let mut multiple = period;
            while multiple % cycle.period() != 0 {
                multiple += period;
            }
            (start.max(cycle.start), multiple)
        })
    }

    fn shortest(mut self) -> Cycle {
        let tail = &self.items[self.start..];
        let repeats = |&period: &usize| {
            tail.len().is_multiple_of(period) && tail[period..] == tail[..tail.len() - period]
        };
        let period = (1..tail.len()).find(repeats).unwrap_or(tail.len());
        while self.start > 0 && self.items[self.start - 1] == self.items[self.start - 1 + period] {
            self.start -= 1;
        }
        self.items.truncate(self.start + period);
        self
    }
}

struct DiagramNode {
    cycle: Cycle,
    /// The sets of its level that share a sum with it.
    meets: FixedBitSet,
    /// It beside the top heap, beside the one below, and so on.
    beside: Vec<Set>,
}

#[derive(Default)]
struct Level {
    nodes: Vec<DiagramNode>,
    places: HashMap<Cycle, Set>,
}

pub(super) struct Sets {
    levels: Vec<Level>,
    /// The steps taken so far.
    pub work: u64,
}

impl Sets {
    pub fn new() -> Sets {
        let node = |set: Set| DiagramNode {
            cycle: Cycle { items: smallvec![set], start: 0 },
            meets: FixedBitSet::from_iter((set == FULL).then_some(FULL as usize)),
            beside: Vec::new(),
        };
        Sets { levels: vec![Level { nodes: vec![node(EMPTY), node(FULL)], ..Level::default() }], work: 0 }
    }

    pub fn add_level(&mut self) {
        self.levels.push(Level::default());
        self.intern(self.levels.len() - 1, Cycle { items: smallvec![EMPTY], start: 0 });
    }

    pub fn spend(&mut self, steps: usize) {
        self.work += steps as u64;
        budget::spend(steps);
    }

    pub fn cycle(&self, level: usize, set: Set) -> &Cycle {
        &self.levels[level].nodes[set as usize].cycle
    }

    pub fn meets(&self, level: usize, set: Set) -> &FixedBitSet {
        &self.levels[level].nodes[set as usize].meets
    }

    pub fn has_empty_sum(&self, level: usize, set: Set) -> bool {
        (1..=level).rev().fold(set, |set, level| self.cycle(level, set).at(0)) == FULL
    }

    pub fn intern(&mut self, level: usize, cycle: Cycle) -> Set {
        let cycle = cycle.shortest();
        if let Some(&set) = self.levels[level].places.get(&cycle) {
            return set;
        }
        self.spend(1 + self.levels[level].nodes.len() * cycle.items.len() / 16);
        let [below, here] = self.levels.get_disjoint_mut([level - 1, level]).expect("both are levels");
        let new = here.nodes.len() as Set;
        here.nodes.push(DiagramNode {
            cycle: cycle.clone(),
            meets: FixedBitSet::default(),
            beside: Vec::new(),
        });
        let mut meets = FixedBitSet::default();
        for (set, node) in (0..).zip(&mut here.nodes) {
            let (start, period) = Cycle::common([&cycle, &node.cycle]);
            if (0..start + period)
                .any(|n| below.nodes[cycle.at(n) as usize].meets.contains(node.cycle.at(n) as usize))
            {
                node.meets.grow_and_insert(new as usize);
                meets.grow_and_insert(set as usize);
            }
        }
        here.nodes[new as usize].meets = meets;
        here.places.insert(cycle, new);
        new
    }

    /// The sums that are in `set` once `heap` is added to them.
    #[inline]
    pub fn beside(&mut self, level: usize, set: Set, heap: usize) -> Set {
        match self.levels[level].nodes[set as usize].beside.get(level - heap) {
            _ if heap == 0 || set == EMPTY => set,
            Some(&known) if known != UNKNOWN => known,
            _ => budget::with_stack(|| self.work_out_beside(level, set, heap)),
        }
    }

    fn work_out_beside(&mut self, level: usize, set: Set, heap: usize) -> Set {
        let mut cycle = self.cycle(level, set).clone();
        self.spend(cycle.items.len());
        if heap == level {
            cycle.items.push(cycle.items[cycle.start]);
            cycle.items.remove(0);
        } else {
            cycle.items.iter_mut().for_each(|item| *item = self.beside(level - 1, *item, heap));
        }
        let found = self.intern(level, cycle);
        let known = &mut self.levels[level].nodes[set as usize].beside;
        known.resize(known.len().max(level - heap + 1), UNKNOWN);
        known[level - heap] = found;
        found
    }
}
