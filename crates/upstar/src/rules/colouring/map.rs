//! The graphs that Snort and Col are searched on, numbered so that most isomorphic ones are equal.

use std::sync::Arc;

use smallvec::{SmallVec, smallvec};

use crate::board::Colour;
use crate::game::Rules;
use crate::normal::Theory;
use crate::{Outlook, Part, Player, budget};

type Small<T> = SmallVec<[T; 32]>;

const BOTH: u8 = 0b11;
const ABSENT: u32 = u32::MAX;

fn bit(player: Player) -> u8 {
    1 << player as u8
}

/// The same set of players, with Left and Right exchanged.
fn exchanged(players: u8) -> u8 {
    (players << 1 | players >> 1) & BOTH
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Map<const SNORT: bool> {
    /// For each vertex, a bit for each player who may still colour it.
    open: SmallVec<[u8; 16]>,
    /// Where in this same list each vertex's neighbours start, where the last ones end, and then the neighbours.
    links: Arc<[u32]>,
}

impl<const SNORT: bool> Map<SNORT> {
    pub(super) fn new(tints: &[Option<Colour>], edges: impl Iterator<Item = [usize; 2]>) -> Self {
        let mut neighbours = vec![Vec::new(); tints.len()];
        for [from, to] in edges.filter(|[from, to]| from != to) {
            neighbours[from].push(to as u32);
            neighbours[to].push(from as u32);
        }
        for list in &mut neighbours {
            list.sort_unstable();
            list.dedup();
        }
        let open = |tint: &Option<Colour>| tint.map_or(BOTH, |tint| BOTH ^ Self::barred(1 << tint as u8));
        Self::link(tints.iter().map(open).collect(), |vertex| neighbours[vertex].iter().copied())
    }

    #[inline]
    fn link<I: Iterator<Item = u32>>(open: SmallVec<[u8; 16]>, neighbours: impl Fn(usize) -> I) -> Self {
        let mut links: SmallVec<[u32; 128]> = smallvec![open.len() as u32 + 1; open.len() + 1];
        for vertex in 0..open.len() {
            let start = links.len();
            links.extend(neighbours(vertex));
            links[start..].sort_unstable();
            links[vertex + 1] = links.len() as u32;
        }
        budget::spend(links.len() / 32);
        Map { open, links: links[..].into() }
    }

    /// Who may not play next to a stone of these players.
    #[inline]
    fn barred(players: u8) -> u8 {
        if SNORT { exchanged(players) } else { players }
    }

    #[inline]
    pub(super) fn neighbours(&self, vertex: usize) -> &[u32] {
        &self.links[self.links[vertex] as usize..self.links[vertex + 1] as usize]
    }

    /// The neighbours that a move at `vertex` could change.
    #[inline]
    fn rivals(&self, vertex: usize) -> impl Iterator<Item = u32> {
        let barred = Self::barred(self.open[vertex]);
        self.neighbours(vertex).iter().copied().filter(move |&other| self.open[other as usize] & barred != 0)
    }

    pub(super) fn edges(&self) -> impl Iterator<Item = [usize; 2]> {
        let from = |from| self.neighbours(from).iter().map(move |&to| [from, to as usize]);
        (0..self.open.len()).flat_map(from).filter(|[from, to]| from < to)
    }

    /// Whose stone the vertex is next to.
    pub(super) fn tint(&self, vertex: usize) -> Option<Player> {
        Player::BOTH.into_iter().find(|&player| self.open[vertex] == BOTH ^ Self::barred(bit(player)))
    }

    pub(super) fn free_vertices(&self) -> impl Iterator<Item = u32> {
        (0..self.open.len() as u32).filter(|&vertex| self.open[vertex as usize] != 0)
    }

    fn vertices_for(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.open.len()).filter(move |&vertex| self.open[vertex] & bit(player) != 0)
    }

    fn coloured(&self, vertex: usize, player: Player) -> Self {
        budget::spend(self.open.len() / 256);
        let mut after = self.clone();
        after.open[vertex] = 0;
        self.neighbours(vertex)
            .iter()
            .for_each(|&other| after.open[other as usize] &= !Self::barred(bit(player)));
        after
    }

    /// These vertices alone, numbered in this order.
    pub(super) fn keeping(&self, vertices: &[u32]) -> Self {
        let mut numbers: Small<u32> = smallvec![ABSENT; self.open.len()];
        budget::spend(numbers.len() / 256);
        vertices.iter().zip(0..).for_each(|(&vertex, number)| numbers[vertex as usize] = number);
        Self::link(vertices.iter().map(|&vertex| self.open[vertex as usize]).collect(), |number| {
            let neighbours = self.neighbours(vertices[number] as usize).iter();
            neighbours.map(|&other| numbers[other as usize]).filter(|&number| number != ABSENT)
        })
    }

    /// For each vertex, a digest of its surroundings that owes nothing to the numbering, or to which
    /// player is which.
    fn signatures(&self) -> Small<u32> {
        let mix = |x: u32| (x ^ x >> 15).wrapping_mul(0x9e37_79b1).rotate_left(13);
        let mut signatures: Small<u32> = self.open.iter().map(|&open| 1 + u32::from(open == BOTH)).collect();
        for _ in 0..2 {
            let refined = |vertex: usize| {
                let around = self.rivals(vertex).map(|other| mix(signatures[other as usize]) >> 8);
                // The degree leads, so that a walk starts from a leaf.
                let (degree, digest) =
                    around.fold((0, 0u32), |(count, sum), x| (count + 1, sum.wrapping_add(x)));
                degree.min(255) << 24 | mix(digest.wrapping_add(signatures[vertex])) >> 8
            };
            signatures = (0..self.open.len()).map(refined).collect();
        }
        signatures
    }

    /// Calls `component` with the vertices of each independent part, in breadth-first order by signature.
    pub(super) fn components(&self, mut component: impl FnMut(&mut [u32])) {
        let signatures = self.signatures();
        let key = |&vertex: &u32| (signatures[vertex as usize], vertex);
        let mut starts: Small<u32> = self.free_vertices().collect();
        starts.sort_unstable_by_key(key);
        let mut seen: Small<bool> = smallvec![false; self.open.len()];
        let mut is_new = |&vertex: &u32| !std::mem::replace(&mut seen[vertex as usize], true);
        for start in starts {
            let (mut order, mut done): (Small<u32>, usize) =
                (Some(start).filter(&mut is_new).into_iter().collect(), 0);
            while let Some(&vertex) = order.get(done) {
                let known = order.len();
                order.extend(self.rivals(vertex as usize).filter(&mut is_new));
                order[known..].sort_unstable_by_key(key);
                done += 1;
            }
            if !order.is_empty() {
                component(&mut order);
            }
        }
    }

    /// In Snort, a move that takes from the opponent only vertices that another move takes too is dominated:
    /// after the other, it is still there to be made at leisure.
    fn is_dominated(&self, vertex: usize, player: Player) -> bool {
        let taken = |vertex: usize| {
            let around = self.neighbours(vertex).iter().map(|&other| other as usize).chain([vertex]);
            around.filter(move |&other| self.open[other] & bit(player.opponent()) != 0)
        };
        let covers = |by: usize, of: usize| {
            budget::spend(self.neighbours(of).len() / 16);
            taken(of).all(|other| other == by || self.neighbours(by).binary_search(&(other as u32)).is_ok())
        };
        let Some(first) = taken(vertex).next() else { return false };
        let mut others = self.neighbours(first).iter().map(|&other| other as usize).chain([first]);
        others.any(|other| {
            let is_better = || covers(other, vertex) && (other < vertex || !covers(vertex, other));
            other != vertex && self.open[other] & bit(player) != 0 && is_better()
        })
    }
}

impl<const SNORT: bool> Rules for Map<SNORT> {
    type Move = usize;

    fn moves(&self, player: Player) -> impl Iterator<Item = (usize, Self)> {
        self.vertices_for(player).map(move |vertex| (vertex, self.coloured(vertex, player)))
    }

    fn size(&self) -> usize {
        self.open.len()
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        let mut numbers: Small<u32> = smallvec![ABSENT; self.open.len()];
        self.components(|vertices| {
            vertices.iter().zip(0..).for_each(|(&vertex, number)| numbers[vertex as usize] = number);
            let mut open: SmallVec<_> = vertices.iter().map(|&vertex| self.open[vertex as usize]).collect();
            let is_negated = open.iter().find(|&&players| players != BOTH) == Some(&bit(Player::Right));
            if is_negated {
                open.iter_mut().for_each(|players| *players = exchanged(*players));
            }
            let rivals =
                |number: usize| self.rivals(vertices[number] as usize).map(|other| numbers[other as usize]);
            let map = Self::link(open, rivals);
            part(if is_negated { Part::Minus(map) } else { Part::Plus(map) });
        });
    }
}

impl<const SNORT: bool> Theory for Map<SNORT> {
    const SMALL: usize = 10;

    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.vertices_for(player)
            .filter(move |&vertex| !(SNORT && self.is_dominated(vertex, player)))
            .map(move |vertex| self.coloured(vertex, player))
    }

    fn outlook(&self) -> Outlook {
        let [left, right] = Player::BOTH.map(|player| self.vertices_for(player).count() as i32);
        Outlook::guess((left - right).saturating_mul(Outlook::MOVE / 2)).between(-right, left)
    }
}
