//! Hackenbush. Left cuts a blue or green edge and Right a red or green one; whatever is no longer joined
//! to the ground falls.

mod block;
mod blue_red;
mod childish;
mod picture;
mod structure;

use std::fmt;
use std::str::FromStr;

pub use childish::ChildishHackenbush;
pub use picture::Cut;
pub(super) use picture::Picture;

use crate::board::Diagram;
use crate::{Error, Game, Player, Position, Result};

/// A picture of blue, red and green edges that stands on the ground.
///
/// ```
/// use upstar::{Position, rules::Hackenbush};
///
/// let walk: Hackenbush = "lr".parse()?;
/// let edges: Hackenbush = "0-1 blue, 1-2 red".parse()?;
/// assert_eq!(walk, edges);
/// assert_eq!(walk.value().to_string(), "1/2");
/// # Ok::<(), upstar::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Hackenbush(Picture);

impl Position for Hackenbush {
    type Move = Cut;

    fn moves(&self, player: Player) -> impl Iterator<Item = (Cut, Hackenbush)> {
        self.0.cuts(player).map(|(cut, after)| (cut, Hackenbush(after)))
    }

    fn value(&self) -> Game {
        structure::value(&self.0)
    }

    fn shortcut(&self) -> Option<Game> {
        Some(self.value())
    }

    fn is_impartial(&self) -> bool {
        self.0.edges.iter().all(|edge| edge.colour() == super::Colour::Green)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(self.0.diagram())
    }

    fn spots(&self, cut: &Cut) -> Vec<usize> {
        vec![cut.edge]
    }
}

/// Reads a walk, an edge list, CSV or Graphviz DOT.
impl FromStr for Hackenbush {
    type Err = Error;

    fn from_str(text: &str) -> Result<Hackenbush> {
        Picture::read(text).map(Hackenbush)
    }
}

impl fmt::Display for Hackenbush {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Hackenbush(\"{}\")", self.0)
    }
}

super::debug_as_display!(Hackenbush);
