//! Childish Hackenbush. It is Hackenbush in which a blue or red cut may not make other edges fall.

use std::fmt;
use std::str::FromStr;

use super::block::Adjacency;
use super::{Cut, Picture};
use crate::board::{Colour, Diagram};
use crate::{Error, Part, Player, Position, Result};

/// A picture as in [`Hackenbush`](super::Hackenbush), where only a green cut may make other edges fall.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ChildishHackenbush(Picture);

impl Position for ChildishHackenbush {
    type Move = Cut;

    fn moves(&self, player: Player) -> impl Iterator<Item = (Cut, Self)> {
        let edges = &self.0.edges;
        let adjacency = Adjacency::new(self.0.names.len(), edges);
        let mut bears_load = vec![false; edges.len()];
        adjacency.blocks(|root, block| {
            if let [bridge] = *block {
                let top = edges[bridge as usize].ends().into_iter().find(|&end| end != root);
                bears_load[bridge as usize] = top.is_some_and(|top| adjacency.around(top).nth(1).is_some());
            }
        });
        let may_cut = move |&edge: &usize| match edges[edge].colour() {
            Colour::Green => true,
            colour => colour.is_for(player) && !bears_load[edge],
        };
        (0..edges.len()).filter(may_cut).map(|edge| self.0.cut(edge)).map(|(cut, after)| (cut, Self(after)))
    }

    /// The pieces that meet only at the ground.
    fn split(self, mut part: impl FnMut(Part<Self>)) {
        let Picture { names, edges } = self.0;
        let mut piece = Vec::new();
        Adjacency::new(names.len(), &edges).blocks(|root, block| {
            piece.extend_from_slice(block);
            if root == 0 {
                piece.sort_unstable();
                let edges = piece.drain(..).map(|edge| edges[edge as usize]).collect();
                part(Part::Plus(Self(Picture { names: names.clone(), edges })));
            }
        });
    }

    fn is_small(&self) -> bool {
        self.0.edges.len() <= 12
    }

    fn is_impartial(&self) -> bool {
        self.0.edges.iter().all(|edge| edge.colour() == Colour::Green)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(self.0.diagram())
    }

    fn spots(&self, cut: &Cut) -> Vec<usize> {
        vec![cut.edge]
    }
}

/// Reads a walk, an edge list, CSV or Graphviz DOT.
impl FromStr for ChildishHackenbush {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        Picture::read(text).map(Self)
    }
}

impl fmt::Display for ChildishHackenbush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ChildishHackenbush(\"{}\")", self.0)
    }
}

crate::rules::debug_as_display!(ChildishHackenbush);
