//! Graphs of positions, and their strongly connected components. Nothing here recurses.

use std::hash::{BuildHasher, Hash};

use hashbrown::HashTable;
use smallvec::SmallVec;

use super::{LoopyGame, Side};
use crate::{Player, budget};

/// Positions, each with a list of options for each player. An option is a position of the graph, or else an exit.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Graph {
    /// Where each list ends: Left's, then Right's, for each position.
    ends: SmallVec<[u32; 4]>,
    options: SmallVec<[Side; 8]>,
}

/// All the positions of a game, from the first. Each has its options in the order of its moves.
pub(crate) struct GameGraph {
    pub(crate) graph: Graph,
    /// The positions that were not looked into, with their values.
    pub(crate) given: Vec<(usize, LoopyGame)>,
}

/// Numbers positions in the order in which they are met.
pub(crate) struct Explorer<P> {
    positions: Vec<P>,
    numbers: HashTable<u32>,
    graph: Graph,
}

impl<P: Eq + Hash> Explorer<P> {
    fn number(&mut self, position: P) -> Side {
        let (hasher, positions) = (foldhash::fast::FixedState::default(), &mut self.positions);
        let entry = self.numbers.entry(
            hasher.hash_one(&position),
            |&it| positions[it as usize] == position,
            |&it| hasher.hash_one(&positions[it as usize]),
        );
        let number = *entry.or_insert(positions.len() as u32).get() as usize;
        if number == positions.len() {
            if number == positions.capacity() {
                budget::reserve(number, size_of::<P>() + 32);
            }
            positions.push(position);
        }
        Side::local(number)
    }

    /// Adds an option.
    #[inline]
    pub fn to(&mut self, position: P) {
        budget::poll();
        let number = self.number(position);
        self.exit(number);
    }

    /// Adds an option that is not to be looked into.
    pub fn exit(&mut self, side: Side) {
        self.graph.options.push(side);
    }
}

impl Graph {
    /// All that can be reached from `root`, nearest first. `options` adds those of one player in one position.
    pub(crate) fn explore<P: Clone + Eq + Hash>(
        root: P,
        mut options: impl FnMut(&P, Player, &mut Explorer<P>),
    ) -> (Graph, Vec<P>) {
        let mut explorer =
            Explorer { positions: Vec::new(), numbers: HashTable::new(), graph: Graph::default() };
        explorer.number(root);
        while let Some(position) = explorer.positions.get(explorer.graph.len()).cloned() {
            for player in Player::BOTH {
                options(&position, player, &mut explorer);
                explorer.graph.push([]);
            }
        }
        (explorer.graph, explorer.positions)
    }

    /// The positions of a side, and which each is. Those that `is_exit` picks are not looked into.
    pub(crate) fn of(side: Side, is_exit: fn(Side) -> bool) -> (Graph, Vec<Side>) {
        Graph::explore(side, |position, player, explorer| {
            for option in position.options(player) {
                if is_exit(option) { explorer.exit(option) } else { explorer.to(option) }
            }
        })
    }

    /// Adds the next list of options.
    #[inline]
    pub(crate) fn push(&mut self, options: impl IntoIterator<Item = Side>) {
        self.options.extend(options);
        let too_many = |_| budget::exceed(crate::Limit::Size("a loopy game has too many moves".to_owned()));
        self.ends.push(self.options.len().try_into().unwrap_or_else(too_many));
    }

    pub(crate) fn len(&self) -> usize {
        self.ends.len() / 2
    }

    pub(crate) fn arrows(&self) -> usize {
        self.options.len()
    }

    #[inline]
    fn start(&self, list: usize) -> usize {
        list.checked_sub(1).map_or(0, |before| self.ends[before] as usize)
    }

    #[inline]
    pub(crate) fn options(&self, position: usize, player: Player) -> &[Side] {
        let list = 2 * position + player as usize;
        &self.options[self.start(list)..self.ends[list] as usize]
    }

    /// The options of a position that lie inside the graph.
    pub(crate) fn inner(&self, position: usize, player: Player) -> impl Iterator<Item = usize> + Clone {
        self.options(position, player).iter().filter_map(|option| option.index())
    }

    pub(crate) fn all_options(&self) -> &[Side] {
        &self.options
    }

    /// The graph on `members`, with each option that is a position replaced by its entry in `names`.
    pub(crate) fn part(&self, members: &[u32], names: impl Fn(usize) -> Side) -> Graph {
        let mut part = Graph::default();
        for &member in members {
            for player in Player::BOTH {
                let options = self.options(member as usize, player).iter();
                part.push(options.map(|&option| option.index().map_or(option, &names)));
            }
        }
        part
    }

    /// The graph with each list of options sorted, and no option listed twice.
    pub(crate) fn sorted(mut self) -> Graph {
        let (mut start, mut kept, options) = (0, 0, &mut self.options[..]);
        for end in &mut self.ends {
            let first = kept;
            options[start..*end as usize].sort_unstable();
            for at in start..*end as usize {
                if kept == first || options[kept - 1] != options[at] {
                    options[kept] = options[at];
                    kept += 1;
                }
            }
            (start, *end) = (*end as usize, kept as u32);
        }
        self.options.truncate(kept);
        self
    }

    /// Calls `each` with the strongly connected components of the positions that are open. Each comes after all
    /// that it can reach (Tarjan).
    pub(crate) fn components(&self, is_open: impl Fn(usize) -> bool, each: &mut dyn FnMut(&[u32])) {
        const NEW: u32 = u32::MAX - 1;
        const DONE: u32 = u32::MAX;
        // For a position on the stack, the lowest place there that it is known to reach.
        let mut low: SmallVec<[u32; 32]> =
            (0..self.len()).map(|it| if is_open(it) { NEW } else { DONE }).collect();
        let mut stack = SmallVec::<[u32; 32]>::new();
        // A position, its place on the stack, and its next option.
        let mut path = SmallVec::<[(usize, u32, usize); 16]>::new();
        for root in 0..self.len() {
            let mut next = (low[root] == NEW).then_some(root);
            loop {
                if let Some(position) = next.take() {
                    budget::poll();
                    low[position] = stack.len() as u32;
                    path.push((position, low[position], self.start(2 * position)));
                    stack.push(position as u32);
                }
                let Some(&mut (position, place, ref mut at)) = path.last_mut() else { break };
                while next.is_none() && *at < self.ends[2 * position + 1] as usize {
                    match self.options[*at].index() {
                        Some(option) if low[option] == NEW => next = Some(option),
                        option => {
                            low[position] = low[position].min(option.map_or(DONE, |it| low[it]));
                            *at += 1;
                        }
                    }
                }
                if next.is_none() && path.pop().is_some() && low[position] == place {
                    let members = &mut stack[place as usize..];
                    members.iter().for_each(|&member| low[member as usize] = DONE);
                    members.reverse();
                    each(members);
                    stack.truncate(place as usize);
                }
            }
        }
    }

    /// A colour for each position, from 0 up. Two are alike just when they have the same game tree, and their order
    /// depends on nothing but those trees and on the `rank` of each exit.
    pub(crate) fn colours(&self, rank: &dyn Fn(Side) -> u32) -> Vec<usize> {
        let (mut colours, mut count) = (vec![0; self.len()], 1);
        while count < self.len() {
            budget::spend(self.arrows());
            let signature = |position: usize| {
                let lists = Player::BOTH.map(|player| {
                    let key = |&it: &Side| {
                        it.index().map_or_else(|| rank(it), |at| Side::local(colours[at]).bits())
                    };
                    let mut keys = Vec::from_iter(self.options(position, player).iter().map(key));
                    keys.sort_unstable();
                    keys.dedup();
                    keys
                });
                (colours[position], lists)
            };
            let signatures = Vec::from_iter((0..self.len()).map(signature));
            let mut distinct = Vec::from_iter(&signatures);
            distinct.sort_unstable();
            distinct.dedup();
            if distinct.len() == count {
                break;
            }
            count = distinct.len();
            colours = signatures.iter().map(|it| distinct.partition_point(|&other| other < it)).collect();
        }
        colours
    }
}
