//! Connected graphs and Hackenbush pictures up to isomorphism, by canonical augmentation (McKay).
//!
//! Each has one parent, which lacks a canonically chosen vertex or edge. A child is kept only if what was added to
//! make it could be that one, so only brothers need to be compared.

use std::collections::HashSet;

use upstar::internal::{Marks, Turn, poll, reserve};

use super::canonical::{Canonical, members};
use super::outline::{Layout, Outline};

/// A graph of this size fits in words, and no search will come near it.
pub(super) const LARGEST: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Class {
    Graphs(Marks),
    Pictures,
}

const ARROWS: Class = Class::Graphs(Marks::Arrows);

/// Vertex 0 is the ground of a picture, and holds the token among arrows. No arrow leads to it.
#[derive(Clone)]
pub(super) struct Graph {
    class: Class,
    /// Where each vertex leads. The last was added last.
    rows: Vec<u64>,
    /// A picture's edges are vertices too, each joined to its ends. Then loops and parallel edges are nothing special.
    edges: u64,
}

impl Class {
    /// Those of size 1.
    pub fn seeds(self) -> Vec<Graph> {
        let point = Graph { class: self, rows: vec![0], edges: 0 };
        if self == Class::Pictures { point.extensions().collect() } else { vec![point] }
    }
}

impl Graph {
    pub fn size(&self) -> usize {
        if self.class == Class::Pictures { self.edges.count_ones() as usize } else { self.rows.len() }
    }

    fn all(&self) -> u64 {
        (1 << self.rows.len()) - 1
    }

    /// It with one more vertex, which `from` lead to and which leads to `to`.
    fn with(&self, from: u64, to: u64) -> Graph {
        let (new, mut rows) = (self.rows.len(), [&self.rows[..], &[to]].concat());
        members(from).for_each(|vertex| rows[vertex] |= 1 << new);
        Graph { rows, ..*self }
    }

    fn with_edge(&self, ends: u64) -> Graph {
        Graph { edges: self.edges | 1 << self.rows.len(), ..self.with(ends, ends) }
    }

    /// Every way to make it one larger.
    fn extensions(&self) -> Box<dyn Iterator<Item = Graph> + '_> {
        let (all, new) = (self.all(), 1 << self.rows.len());
        match self.class {
            ARROWS => Box::new(
                (1..=all).flat_map(move |from| (0..all).step_by(2).map(move |to| self.with(from, to))),
            ),
            Class::Graphs(_) => Box::new((1..=all).map(|neighbours| self.with(neighbours, neighbours))),
            Class::Pictures => {
                let ends = all & !self.edges;
                let outward = members(ends).map(move |end| self.with(0, 0).with_edge(1 << end | new));
                let pairs =
                    members(ends).flat_map(move |a| members(ends >> a << a).map(move |b| 1 << a | 1 << b));
                Box::new(outward.chain(pairs.map(|ends| self.with_edge(ends))))
            }
        }
    }

    /// Whether the first of these vertices leads to all the others, through them alone.
    fn is_joined(&self, within: u64) -> bool {
        let (mut reached, mut before) = (within & within.wrapping_neg(), 0);
        while reached != before {
            let fresh = reached & !std::mem::replace(&mut before, reached);
            reached |= members(fresh).fold(0, |next, vertex| next | self.rows[vertex]) & within;
        }
        reached == within
    }

    /// Whether these vertices make a member of its class.
    fn holds(&self, within: u64) -> bool {
        match self.class {
            ARROWS => within & 1 == 1 && self.is_joined(within),
            Class::Graphs(_) => self.is_joined(within),
            Class::Pictures => self.rows[0] & within != 0 && self.is_joined(within & !1),
        }
    }

    /// Whether it stays in its class without this vertex, or without this edge and any end that is left bare.
    fn can_lose(&self, item: usize) -> bool {
        let is_bare =
            |end: &usize| self.class == Class::Pictures && *end != 0 && self.rows[*end] == 1 << item;
        let lost: u64 = members(self.rows[item]).filter(is_bare).chain([item]).map(|it| 1 << it).sum();
        self.holds(self.all() & !lost)
    }

    fn canonical(&self) -> Canonical {
        let is_rooted = matches!(self.class, ARROWS | Class::Pictures);
        Canonical::of(&self.rows, |it| if is_rooted && it == 0 { 2 } else { (self.edges >> it & 1) as u8 })
    }

    /// Its canonical rows, if what was added last could be what its parent lacks.
    fn if_newest_is_canonical(&self) -> Option<Vec<u64>> {
        let newest = self.rows.len() - 1;
        let degree = |vertex: usize| self.rows[vertex].count_ones();
        // Most children are refused by this alone.
        let weight = |item: usize| (degree(item), members(self.rows[item]).map(degree).sum::<u32>());
        let items = if self.class == Class::Pictures { self.edges } else { self.all() };
        let least = weight(newest);
        if !self.holds(self.all()) || members(items).any(|item| weight(item) < least && self.can_lose(item)) {
            return None;
        }
        let canonical = self.canonical();
        let first = canonical.numberings().next()?;
        let candidates = members(items).filter(|&item| weight(item) == least && self.can_lose(item));
        let chosen = candidates.map(|item| first[item]).max()?;
        let is_alike = canonical.numberings().any(|numbering| numbering[newest] == chosen);
        is_alike.then_some(canonical.rows)
    }

    pub fn children(&self) -> impl Iterator<Item = Graph> {
        let mut seen = HashSet::new();
        self.extensions().filter(move |child| {
            poll();
            child.if_newest_is_canonical().is_some_and(|rows| seen.insert(rows))
        })
    }

    /// Its edges in order, each as its ends.
    fn edge_list(&self) -> Vec<[usize; 2]> {
        if self.class == Class::Pictures {
            let number = |vertex: u32| (!self.edges & ((1 << vertex) - 1)).count_ones() as usize;
            let ends = |row: u64| [row.trailing_zeros(), row.ilog2()].map(number);
            return members(self.edges).map(|edge| ends(self.rows[edge])).collect();
        }
        let pairs =
            self.rows.iter().enumerate().flat_map(|(from, &row)| members(row).map(move |to| [from, to]));
        pairs.filter(|[from, to]| from < to || self.class == ARROWS).collect()
    }

    pub fn outline(&self) -> Outline {
        let edges = self.edge_list();
        let vertices = |joint, tinted| Layout::Vertices { edges: edges.clone(), joint, tinted };
        let plain = |layout| Outline { letters: Vec::new(), images: Vec::new(), negation: None, layout };
        let single = |set: u64| members(set).map(|vertex| 1 << vertex).collect();
        // A slot is known by the set of vertices that it is.
        let (slots, [left, right, neither], layout): (Vec<u64>, _, _) = match self.class {
            Class::Graphs(Marks::Plain) => return plain(vertices("-", 0)),
            ARROWS => return plain(vertices("->", 0)),
            Class::Graphs(Marks::Tints) => {
                (single(self.all()), ['L', 'R', '.'], vertices("-", self.rows.len()))
            }
            Class::Graphs(Marks::Colours) => {
                (edges.iter().map(|[a, b]| 1 << a | 1 << b).collect(), ['b', 'r', 'g'], Layout::Edges(edges))
            }
            Class::Pictures => (single(self.edges), ['b', 'r', 'g'], Layout::Edges(edges)),
        };
        let (canonical, exchange) = (self.canonical(), vec![[left, right], [right, left]]);
        reserve(2 * canonical.numberings().len(), size_of::<[usize; 8]>() + size_of_val(&slots[..]));
        let renumbered = |numbering: &[u8]| -> Vec<u64> {
            poll();
            slots.iter().map(|&slot| members(slot).map(|vertex| 1 << numbering[vertex]).sum()).collect()
        };
        let first = canonical.numberings().next().map(renumbered).unwrap_or_default();
        let images = canonical.numberings().flat_map(|numbering| {
            let source =
                |slot| first.iter().position(|&it| it == slot).expect("an automorphism keeps the slots");
            let sources: Vec<usize> = renumbered(numbering).into_iter().map(source).collect();
            [(sources.clone(), Vec::new()), (sources, exchange.clone())]
        });
        let mut letters = vec![left, right, neither];
        letters.sort();
        let negation = Some(Turn { letters: exchange.clone(), negates: true, ..Turn::NONE });
        Outline { letters, images: images.collect(), negation, layout }
    }
}
