//! Childish Hackenbush. It is Hackenbush in which a blue or red cut may not make other edges fall.

use std::fmt;
use std::str::FromStr;

use super::block::{Adjacency, spell_edges};
use super::{Cut, EDGES, PICTURE, Picture};
use crate::board::{Colour, Diagram};
use crate::game::{Listing, Look, Rules, Ruleset, Written};
use crate::ledger::Spelling;
use crate::normal::Theory;
use crate::normal::position::position;
use crate::text::debug_as_display;
use crate::{Error, Part, Player, Result};

pub(crate) static CHILDISH_HACKENBUSH: Ruleset = Ruleset {
    name: "ChildishHackenbush",
    about: "Cut an edge of your colour, if no other edge then falls. A green edge may be cut by either player, \
        whatever falls. Pictures are written as for Hackenbush.",
    example: r#"ChildishHackenbush("l(rl;r)")"#,
    signatures: PICTURE,
    build: |arguments| Ok(ChildishHackenbush(arguments.coloured_graph(true, Picture::new)?).form()),
    look: Look { letters: EDGES.split_at(2).0, start: Some(r#"ChildishHackenbush("")"#), ..Look::PLAIN },
    listing: Some(|_| Ok(Listing::Pictures)),
    ..Ruleset::PLAIN
};

/// A picture as in [`Hackenbush`](super::Hackenbush), where only a green cut may make other edges fall.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct ChildishHackenbush(Picture);

impl Rules for ChildishHackenbush {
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

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.0.pieces(|piece| part(Part::Plus(Self(piece))));
    }

    fn is_impartial(&self) -> bool {
        self.0.edges.iter().all(|edge| edge.colour() == Colour::Green)
    }

    fn size(&self) -> usize {
        self.0.len()
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        spell_edges(&self.0.edges, out.word("ChildishHackenbush"));
        true
    }
}

impl Written for ChildishHackenbush {
    fn shorthand(&self, _: &Cut) -> crate::game::Shorthand {
        crate::game::Shorthand::EitherEnd
    }

    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&CHILDISH_HACKENBUSH)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(self.0.diagram())
    }

    fn spots(&self, cut: &Cut) -> Vec<usize> {
        vec![cut.edge]
    }
}

impl Theory for ChildishHackenbush {
    fn is_small(&self) -> bool {
        self.0.edges.len() <= 12
    }

    /// Its nim values come by a full mex, since its positions have few options.
    fn work(&self) -> usize {
        0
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

position!(ChildishHackenbush, Cut);
debug_as_display!(ChildishHackenbush);
