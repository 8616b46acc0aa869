//! The graphs that Snort and Col are searched on, numbered so that most isomorphic ones are equal.

use smallvec::{SmallVec, smallvec};

use crate::board::Colour;
use crate::board::graph::links::{Links, Small, components};
use crate::game::Rules;
use crate::ledger::Spelling;
use crate::normal::Theory;
use crate::rules::placement::{Origin, Site};
use crate::{Outlook, Part, Player, budget};

const BOTH: u8 = 0b11;
const ABSENT: u32 = u32::MAX;

fn bit(player: Player) -> u8 {
    1 << player as u8
}

/// A set of players with Left and Right exchanged.
fn exchanged(players: u8) -> u8 {
    (players << 1 | players >> 1) & BOTH
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Map<const SNORT: bool> {
    /// For each vertex, a bit for each player who may still colour it.
    open: SmallVec<[u8; 16]>,
    links: Links,
}

impl<const SNORT: bool> Map<SNORT> {
    pub(super) fn new(tints: &[Option<Colour>], edges: impl Iterator<Item = [usize; 2]>) -> Self {
        let links = edges.filter(|[from, to]| from != to).flat_map(|[a, b]| [(a, b as u32), (b, a as u32)]);
        let open = |tint: &Option<Colour>| tint.map_or(BOTH, |tint| BOTH ^ Self::barred(1 << tint as u8));
        Map { open: tints.iter().map(open).collect(), links: Links::gather(tints.len(), links) }
    }

    #[inline]
    fn link<I: Iterator<Item = u32>>(open: SmallVec<[u8; 16]>, neighbours: impl Fn(usize) -> I) -> Self {
        Map { links: Links::new(open.len(), neighbours), open }
    }

    /// Who may still colour a vertex, as a bit for each player.
    pub(super) fn players(&self, vertex: usize) -> u8 {
        self.open[vertex]
    }

    /// Its origin as a placement game, which has a site for each vertex and each player who may colour it.
    pub(super) fn origin(&self) -> Origin {
        let at = |vertex| {
            Player::BOTH.map(|player| Site { ends: [vertex; 2], players: self.open[vertex] & bit(player) })
        };
        let sites = (0..self.open.len()).flat_map(at).filter(|site| site.players != 0);
        Origin::new(self.open.len(), sites, |Site { ends: [vertex, _], players }| {
            let around =
                self.neighbours(vertex).iter().map(move |&other| (other as usize, Self::barred(players)));
            around.chain([(vertex, BOTH)])
        })
    }

    /// Who may not play next to a stone of these players.
    #[inline]
    fn barred(players: u8) -> u8 {
        if SNORT { exchanged(players) } else { players }
    }

    #[inline]
    pub(super) fn neighbours(&self, vertex: usize) -> &[u32] {
        self.links.of(vertex)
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

    /// Calls `component` with the vertices of each independent part, in an order that owes little to their
    /// numbers, and nothing to which player is which.
    pub(super) fn components(&self, component: impl FnMut(&mut [u32])) {
        let kinds = self.open.iter().map(|&open| 1 + u32::from(open == BOTH)).collect();
        components(kinds, self.free_vertices().collect(), |vertex| self.rivals(vertex), component);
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

    fn spell(&self, out: &mut Spelling) -> bool {
        self.links.spell(out.word(if SNORT { "Snort" } else { "Col" }).bytes(&self.open));
        true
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
