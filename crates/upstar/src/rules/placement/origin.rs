//! Where a position of a graph game came from. The positions of one game share a graph of conflicts, and so they share
//! what the searches learn.

use std::hash::{Hash, Hasher};

use super::graph::WIDEST;
use super::{Conflicts, Placement, Site};
use crate::game::Erased;
use crate::normal::Packed;

/// A graph of no more vertices is searched as quickly without packing, and leaves no graph of conflicts behind.
const FEW: usize = 12;

/// The number of the graph of conflicts, and the vertex there of each one that is left. It is no part of the game.
#[derive(Clone, Default)]
pub(crate) struct Origin(Option<(u32, Vec<u16>)>);

impl Origin {
    /// The origin of a starting position, whose sites are given as for [`Conflicts::number`].
    pub(crate) fn new<I: Iterator<Item = (usize, u8)>>(
        vertices: usize,
        sites: impl Iterator<Item = Site>,
        blocked: impl Fn(Site) -> I,
    ) -> Origin {
        let graph = (vertices > FEW).then(|| Conflicts::number(vertices, sites, blocked)).flatten();
        Origin(graph.map(|graph| (graph, (0..vertices as u16).collect())))
    }

    /// The origin of the position that has these of its vertices.
    pub(crate) fn keeping(&self, kept: impl Iterator<Item = usize>) -> Origin {
        Origin(
            self.0.as_ref().map(|(graph, vertices)| (*graph, kept.map(|vertex| vertices[vertex]).collect())),
        )
    }

    /// The packed position, if it has a graph. `players` says who may still move at each vertex.
    pub(crate) fn key(&self, players: impl Fn(usize) -> u8) -> Option<Erased> {
        let &(graph, ref vertices) = self.0.as_ref()?;
        let (conflicts, mut open) = (Conflicts::get(graph), [0; 2 * 64 * WIDEST + 1]);
        vertices.iter().enumerate().for_each(|(vertex, &first)| open[usize::from(first)] = players(vertex));
        let is_open = |site: &Site| site.players & open[site.ends[0]] & open[site.ends[1]] != 0;
        let sites = (0..conflicts.sites.len()).filter(|&site| is_open(&conflicts.sites[site]));
        Some(match conflicts.width {
            1 => Placement::<1> { sites: sites.collect(), graph }.into_key(),
            2 => Placement::<2> { sites: sites.collect(), graph }.into_key(),
            3 => Placement::<3> { sites: sites.collect(), graph }.into_key(),
            _ => Erased::new(Placement::<WIDEST> { sites: sites.collect(), graph }),
        })
    }
}

impl PartialEq for Origin {
    fn eq(&self, _: &Origin) -> bool {
        true
    }
}

impl Eq for Origin {}

impl Hash for Origin {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
