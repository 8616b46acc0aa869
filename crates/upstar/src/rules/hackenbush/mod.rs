//! Hackenbush. Left cuts a blue or green edge and Right a red or green one; whatever is no longer joined
//! to the ground falls.

mod best_cuts;
mod block;
mod blue_red;
mod childish;
mod green;
mod picture;
mod structure;
#[cfg(test)]
mod tests;
mod working;

use std::fmt;
use std::str::FromStr;

pub use childish::ChildishHackenbush;
pub use picture::Cut;
pub(super) use picture::Picture;

use super::MANY_MOVES;
use crate::board::Diagram;
use crate::explain::Working;
use crate::game::critical_nimbers;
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

impl Hackenbush {
    fn cut(&self, edge: usize) -> (Cut, Hackenbush) {
        let (cut, after) = self.0.cut(edge);
        (cut, Hackenbush(after))
    }
}

impl Position for Hackenbush {
    type Move = Cut;

    fn moves(&self, player: Player) -> impl Iterator<Item = (Cut, Hackenbush)> {
        self.0.cuts(player).map(|(cut, after)| (cut, Hackenbush(after)))
    }

    fn value(&self) -> Game {
        structure::analyse(&self.0, |_| ()).game()
    }

    fn shortcut(&self) -> Option<Game> {
        Some(self.value())
    }

    /// Its own methods beat the search for the winner at any size.
    fn is_small(&self) -> bool {
        true
    }

    fn is_impartial(&self) -> bool {
        self.0.edges.iter().all(|edge| edge.colour() == super::Colour::Green)
    }

    fn working(&self) -> Option<Working> {
        (self.0.len() > 0).then(|| Working(working::steps(&self.0)))
    }

    fn notable_moves(&self, player: Player, rest: Game) -> Option<Vec<(Cut, Hackenbush)>> {
        if self.0.len() <= MANY_MOVES {
            return None;
        }
        let edges = if self.is_impartial() {
            let green = green::Green::new(&self.0);
            let targets =
                critical_nimbers(&[rest]).into_iter().map_while(|target| usize::try_from(target).ok());
            targets.filter(|&target| target < green.nim_value()).map(|target| green.cut_to(target)).collect()
        } else {
            best_cuts::best_cuts(&self.0, player)
        };
        // A zero game has no move that matters, but it has moves.
        let any = || self.moves(player).take(1).collect();
        Some(if edges.is_empty() { any() } else { edges.into_iter().map(|edge| self.cut(edge)).collect() })
    }

    fn named_move(&self, player: Player, words: &[&str]) -> Option<(Cut, Hackenbush)> {
        let [before @ .., from, to] = words else { return None };
        let colours = before.iter().filter(|word| ["blue", "red", "green"].contains(word));
        let is_named = |edge: &block::Edge| {
            let ends = edge.ends().map(|end| self.0.names[end].to_lowercase());
            (ends == [*from, *to] || ends == [*to, *from])
                && edge.colour().is_for(player)
                && colours.clone().all(|word| *word == edge.colour().to_string())
        };
        // In a small picture every cut is looked at, so that a name with two meanings is noticed.
        (self.0.len() > MANY_MOVES)
            .then(|| self.0.edges.iter().position(is_named))?
            .map(|edge| self.cut(edge))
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
