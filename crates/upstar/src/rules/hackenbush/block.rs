//! Blocks: the pieces of a graph that no single vertex cuts apart.
//!
//! By the colon principle, whatever hangs from a vertex matters only through its value, which is that
//! vertex's load. So a picture is evaluated block by block, from the top down to the ground.

use smallvec::{SmallVec, smallvec};

use crate::board::Colour;
use crate::game::Rules;
use crate::ledger::Spelling;
use crate::normal::Theory;
use crate::platform::processor::count_ones;
use crate::{Game, Player, budget};

type Small<T> = SmallVec<[T; 32]>;

/// Two ends and a colour in one word.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Edge(u64);

impl Edge {
    #[inline]
    pub(crate) fn new([from, to]: [usize; 2], colour: Colour) -> Edge {
        Edge((from as u64) << 33 | (to as u64) << 2 | colour as u64)
    }

    #[inline]
    pub(crate) fn ends(self) -> [usize; 2] {
        [(self.0 >> 33) as usize, (self.0 >> 2) as usize & 0x7fff_ffff]
    }

    #[inline]
    pub(crate) fn colour(self) -> Colour {
        [Colour::Blue, Colour::Red, Colour::Green, Colour::Green][self.0 as usize & 3]
    }
}

/// Each edge as its ends, and then 1 if Left may cut it plus 2 if Right may.
pub(super) fn spell_edges(edges: &[Edge], out: &mut Spelling) {
    out.number(edges.len());
    for edge in edges {
        let [left, right] = Player::BOTH.map(|player| usize::from(edge.colour().is_for(player)));
        edge.ends().into_iter().fold(&mut *out, Spelling::number).number(left + 2 * right);
    }
}

const NONE: u32 = u32::MAX;

/// For each vertex, a linked list of its half-edges. Half `2e` leaves the first end of edge `e`.
pub(crate) struct Adjacency<'a> {
    edges: &'a [Edge],
    first: Small<u32>,
    next: SmallVec<[u32; 64]>,
}

impl<'a> Adjacency<'a> {
    pub(crate) fn new(vertices: usize, edges: &'a [Edge]) -> Self {
        budget::spend(1 + (vertices + edges.len()) / 16);
        let (mut first, mut next): (Small<u32>, SmallVec<_>) =
            (smallvec![NONE; vertices], smallvec![NONE; 2 * edges.len()]);
        let (heads, links) = (&mut first[..], &mut next[..]);
        for (index, edge) in edges.iter().enumerate().rev() {
            for (side, end) in edge.ends().into_iter().enumerate() {
                links[2 * index + side] = std::mem::replace(&mut heads[end], (2 * index + side) as u32);
            }
        }
        Adjacency { edges, first, next }
    }

    /// The edge that a half-edge belongs to, and the vertex that it leads to.
    #[inline]
    fn follow(&self, half: u32) -> (usize, usize) {
        let edge = half as usize / 2;
        (edge, self.edges[edge].ends()[1 - half as usize % 2])
    }

    /// Each edge at `vertex`, with its other end.
    pub(crate) fn around(&self, vertex: usize) -> impl Iterator<Item = (usize, usize)> {
        let listed = |half: u32| (half != NONE).then_some(half);
        std::iter::successors(listed(self.first[vertex]), move |&half| listed(self.next[half as usize]))
            .map(|half| self.follow(half))
    }

    /// How many `usable` edges part each vertex from vertex 0.
    pub(crate) fn depths(&self, usable: impl Fn(Edge) -> bool) -> Small<Option<u32>> {
        let mut depths: Small<Option<u32>> = smallvec![None; self.first.len()];
        let (mut queue, mut done): (Small<u32>, usize) = (smallvec![0], 0);
        depths[0] = Some(0);
        while let Some(&vertex) = queue.get(done) {
            for (edge, other) in self.around(vertex as usize) {
                if depths[other].is_none() && usable(self.edges[edge]) {
                    depths[other] = depths[vertex as usize].map(|depth| depth + 1);
                    queue.push(other as u32);
                }
            }
            done += 1;
        }
        depths
    }

    /// Calls `found` with the root and the edges of each block, after all the blocks that hang from it.
    /// A bridge is a block, and so is a loop. This is Tarjan's search, with a stack of its own.
    pub(crate) fn blocks(&self, mut found: impl FnMut(usize, &[u32])) {
        #[derive(Clone, Copy, Default)]
        struct Visit {
            order: u32,
            low: u32,
            half: u32,
            parent: u32,
            /// The edge from the parent, and its place among the open edges.
            edge: u32,
            place: u32,
        }
        let mut storage: Small<Visit> = smallvec![Visit::default(); self.first.len()];
        let (visits, mut open) = (&mut storage[..], Small::<u32>::new());
        visits[0] = Visit { order: 1, low: 1, half: self.first[0], parent: NONE, edge: NONE, place: 0 };
        let (mut vertex, mut count) = (0, 1);
        loop {
            let visit = visits[vertex];
            if visit.half != NONE {
                visits[vertex].half = self.next[visit.half as usize];
                let (edge, other) = self.follow(visit.half);
                if visits[other].order == 0 {
                    count += 1;
                    let (half, place) = (self.first[other], open.len() as u32);
                    visits[other] = Visit {
                        order: count,
                        low: count,
                        half,
                        parent: vertex as u32,
                        edge: edge as u32,
                        place,
                    };
                    open.push(edge as u32);
                    vertex = other;
                } else if other == vertex && visit.half % 2 == 0 {
                    found(vertex, &[edge as u32]);
                } else if visits[other].order < visit.order && edge as u32 != visit.edge {
                    visits[vertex].low = visit.low.min(visits[other].order);
                    open.push(edge as u32);
                }
            } else if visit.parent != NONE {
                vertex = visit.parent as usize;
                visits[vertex].low = visits[vertex].low.min(visit.low);
                if visit.low >= visits[vertex].order {
                    found(vertex, &open[visit.place as usize..]);
                    open.truncate(visit.place as usize);
                }
            } else {
                return;
            }
        }
    }
}

/// A graph that stands on vertex 0, with a load at each vertex. Its edges are sorted.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Block {
    pub edges: Vec<Edge>,
    pub loads: Vec<Game>,
}

/// A move in a block.
#[derive(Clone, Copy)]
pub(crate) enum Change {
    Cut(usize),
    Load(usize, Game),
}

impl Block {
    /// The block that these edges of a larger graph make. Its vertices keep their order, so that the
    /// same edges make the same block however they were reached.
    pub(crate) fn extract(
        edges: &[Edge],
        members: &[u32],
        root: usize,
        mut load: impl FnMut(usize) -> Game,
    ) -> Block {
        let mut vertices: SmallVec<[u32; 64]> =
            members.iter().flat_map(|&edge| edges[edge as usize].ends()).map(|v| v as u32).collect();
        let small = vertices.iter().try_fold(0u64, |set, &vertex| Some(set | 1u64.checked_shl(vertex)?));
        match small.map(|set| set & !(1 << root)) {
            Some(set) => {
                let loads = std::iter::successors(Some(set), |set| Some(set & set.wrapping_sub(1)))
                    .take_while(|&set| set != 0);
                let number = |vertex: usize| {
                    if vertex == root { 0 } else { 1 + count_ones(set & !(!0 << vertex)) as usize }
                };
                Block::renumbered(
                    edges,
                    members,
                    number,
                    loads.map(|set| load(set.trailing_zeros() as usize)),
                )
            }
            None => {
                vertices.retain(|&mut vertex| vertex as usize != root);
                vertices.sort_unstable();
                vertices.dedup();
                let number =
                    |vertex: usize| vertices.binary_search(&(vertex as u32)).map_or(0, |index| index + 1);
                Block::renumbered(
                    edges,
                    members,
                    number,
                    vertices.iter().map(|&vertex| load(vertex as usize)),
                )
            }
        }
    }

    fn renumbered(
        edges: &[Edge],
        members: &[u32],
        number: impl Fn(usize) -> usize,
        loads: impl Iterator<Item = Game>,
    ) -> Block {
        let renumber = |&edge: &u32| {
            let [a, b] = edges[edge as usize].ends().map(&number);
            Edge::new([a.min(b), a.max(b)], edges[edge as usize].colour())
        };
        let mut block =
            Block { edges: members.iter().map(renumber).collect(), loads: Vec::with_capacity(members.len()) };
        block.edges.sort_unstable();
        block.loads.push(Game::ZERO);
        block.loads.extend(loads);
        block
    }

    /// A player's moves. Of parallel edges of one colour, one stands for all.
    pub(crate) fn changes(&self, player: Player) -> impl Iterator<Item = Change> {
        let is_new = |&index: &usize| index == 0 || self.edges[index - 1] != self.edges[index];
        let cuts = (0..self.edges.len())
            .filter(move |&index| self.edges[index].colour().is_for(player))
            .filter(is_new);
        let loads = self.loads.iter().enumerate();
        cuts.map(Change::Cut).chain(
            loads.flat_map(move |(vertex, load)| {
                load.unordered(player).map(move |to| Change::Load(vertex, to))
            }),
        )
    }

    pub(crate) fn changed(&self, change: Change) -> Block {
        let mut after = self.clone();
        match change {
            Change::Cut(edge) => _ = after.edges.remove(edge),
            Change::Load(vertex, load) => after.loads[vertex] = load,
        }
        after
    }

    /// The value of all that stands, given a way to evaluate a block and told whether it is on the ground.
    pub(crate) fn fold(mut self, mut value: impl FnMut(Block, bool) -> Game) -> Game {
        Adjacency::new(self.loads.len(), &self.edges).blocks(|root, members| {
            let branch = match *members {
                [only] => {
                    let edge = self.edges[only as usize];
                    let top = edge.ends().into_iter().find(|&end| end != root);
                    stalk(edge.colour(), top.map_or(Game::ZERO, |top| self.loads[top]))
                }
                _ => {
                    value(Block::extract(&self.edges, members, root, |vertex| self.loads[vertex]), root == 0)
                }
            };
            self.loads[root] += branch;
        });
        self.loads[0]
    }

    pub(crate) fn is_blue_red(&self) -> bool {
        self.edges.iter().all(|edge| edge.colour() != Colour::Green)
            && self.loads.iter().all(|load| load.is_number())
    }
}

/// One edge with a load on top.
pub(crate) fn stalk(colour: Colour, load: Game) -> Game {
    match colour {
        Colour::Blue => Game::from(1),
        Colour::Red => Game::from(-1),
        Colour::Green => Game::STAR,
    }
    .ordinal_sum(load)
}

/// The search of a block in three colours. After a cut it is no longer one block, and falls into several.
impl Rules for Block {
    type Move = ();

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Block)> {
        self.changes(player).map(|change| ((), self.changed(change)))
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        spell_edges(&self.edges, out.word("Hackenbush").games(&self.loads));
        true
    }
}

impl Theory for Block {
    fn shortcut(&self) -> Option<Game> {
        let mut is_whole = false;
        Adjacency::new(self.loads.len(), &self.edges)
            .blocks(|_, members| is_whole = members.len() == self.edges.len());
        if is_whole && self.edges.len() > 1 {
            super::structure::without_search(self)
                .map(|(_, value)| value)
                .or_else(|| self.is_blue_red().then(|| super::blue_red::value(self)))
        } else {
            Some(self.clone().fold(|block, _| block.value()))
        }
    }
}
