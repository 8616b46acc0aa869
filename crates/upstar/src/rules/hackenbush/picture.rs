//! A picture as the user drew it, with the user's names for its vertices.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use super::block::{Adjacency, Edge};
use crate::board::graph::{Coloured, Graph};
use crate::board::{Colour, Diagram, Played, Vertex};
use crate::error::excerpt;
use crate::{Error, Player, Result};

/// Every edge reaches the ground, which is vertex 0.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Picture {
    pub(crate) names: Arc<[String]>,
    pub(crate) edges: Vec<Edge>,
}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.edges.hash(state);
    }
}

/// Cutting an edge: `cut the blue edge 2-5`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Cut {
    pub(crate) edge: usize,
    colour: Colour,
    ends: [String; 2],
}

impl fmt::Display for Cut {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "cut the {} edge {}-{}", self.colour, self.ends[0], self.ends[1])
    }
}

impl Picture {
    pub(crate) fn read(text: &str) -> Result<Picture> {
        Graph::read(text, Coloured::Edges).and_then(Picture::new)
    }

    pub(super) fn new(graph: Graph) -> Result<Picture> {
        let edges = graph
            .edges
            .iter()
            .map(|edge| Edge::new(edge.ends, edge.colour.expect("the reader wants a colour")));
        let picture = Picture { edges: edges.collect(), names: graph.names.into() };
        let standing = picture.standing();
        match graph.edges.iter().find(|edge| !standing[edge.ends[0]]) {
            Some(edge) => {
                let [from, to] = edge.ends.map(|end| excerpt(&picture.names[end]));
                let message = format!(
                    "the edge {from}-{to} does not reach the ground, which is the vertex named 0 or ground unless you name others, as in ground => 1"
                );
                Err(Error::new(message).at(edge.span.clone()))
            }
            None => Ok(picture),
        }
    }

    /// Which vertices are joined to the ground.
    fn standing(&self) -> Vec<bool> {
        let depths = Adjacency::new(self.names.len(), &self.edges).depths(|_| true);
        depths.into_iter().map(|depth| depth.is_some()).collect()
    }

    pub(crate) fn len(&self) -> usize {
        self.edges.len()
    }

    /// The vertices of a block other than its root, in order.
    pub(crate) fn vertices_above(&self, root: usize, block: &[u32]) -> Vec<usize> {
        let ends = block.iter().flat_map(|&edge| self.edges[edge as usize].ends());
        let mut vertices: Vec<usize> = ends.filter(|&end| end != root).collect();
        vertices.sort();
        vertices.dedup();
        vertices
    }

    pub(super) fn name(&self, edge: usize) -> Cut {
        Cut {
            edge,
            colour: self.edges[edge].colour(),
            ends: self.edges[edge].ends().map(|end| self.names[end].clone()),
        }
    }

    pub(super) fn cut(&self, edge: usize) -> (Cut, Picture) {
        crate::budget::spend(self.len() / 8);
        let mut after = self.clone();
        after.edges.remove(edge);
        let standing = after.standing();
        after.edges.retain(|edge| standing[edge.ends()[0]]);
        (self.name(edge), after)
    }

    /// Calls `piece` with each part that meets the others only at the ground.
    pub(super) fn pieces(&self, mut piece: impl FnMut(Picture)) {
        let mut members = Vec::new();
        Adjacency::new(self.names.len(), &self.edges).blocks(|root, block| {
            members.extend_from_slice(block);
            if root == 0 {
                members.sort();
                piece(self.keeping(&std::mem::take(&mut members)));
            }
        });
    }

    /// These edges alone. They share the picture's names, unless so few are theirs that the rest would slow them.
    fn keeping(&self, members: &[u32]) -> Picture {
        let edges = members.iter().map(|&edge| self.edges[edge as usize]);
        if self.names.len() <= 64 + 4 * members.len() {
            return Picture { names: self.names.clone(), edges: edges.collect() };
        }
        let vertices = self.vertices_above(0, members);
        let number = |vertex: usize| vertices.binary_search(&vertex).map_or(0, |index| index + 1);
        Picture {
            names: [0].iter().chain(&vertices).map(|&vertex| self.names[vertex].clone()).collect(),
            edges: edges.map(|edge| Edge::new(edge.ends().map(number), edge.colour())).collect(),
        }
    }

    pub(crate) fn cuts(&self, player: Player) -> impl Iterator<Item = (Cut, Picture)> {
        (0..self.len())
            .filter(move |&edge| self.edges[edge].colour().is_for(player))
            .map(|edge| self.cut(edge))
    }

    pub(crate) fn diagram(&self) -> Diagram {
        let mut vertices = Vec::new();
        let mut numbers = vec![None; self.names.len()];
        let mut number = |vertex: usize| {
            *numbers[vertex].get_or_insert_with(|| {
                vertices.push(Vertex { name: self.names[vertex].clone(), colour: None });
                vertices.len() - 1
            })
        };
        number(0);
        let edges =
            self.edges.iter().map(|edge| (edge.ends().map(&mut number), Some(edge.colour()))).collect();
        Diagram::Graph { vertices, edges, grounded: true, played: Played::OnEdges }
    }
}

impl fmt::Display for Picture {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, edge) in self.edges.iter().enumerate() {
            let [from, to] = edge.ends().map(|end| &self.names[end]);
            write!(f, "{}{from}-{to} {}", if index == 0 { "" } else { ", " }, edge.colour())?;
        }
        Ok(())
    }
}
