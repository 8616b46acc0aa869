//! Hackenbush. Left cuts a blue or green edge and Right a red or green one; whatever is no longer joined
//! to the ground falls.

mod best_cuts;
pub(crate) mod block;
mod blue_red;
mod childish;
mod effort;
mod green;
mod packed;
mod picture;
mod standing;
pub(crate) mod structure;
#[cfg(test)]
mod tests;

use std::fmt;
use std::str::FromStr;

pub(crate) use childish::CHILDISH_HACKENBUSH;
pub use childish::ChildishHackenbush;
pub use picture::Cut;
pub(crate) use picture::Picture;

use crate::board::{Colour, Diagram, Letter};
use crate::game::{Kind, Listing, Look, Parameter, Rules, Ruleset, Written};
use crate::normal::position::position;
use crate::normal::{Effort, Fuel, MANY_MOVES, Method, Theory};
use crate::text::debug_as_display;
use crate::value::critical_nimbers;
use crate::{Error, Game, Move, Part, Player, Result};

const PICTURE: &[&[Parameter]] = &[
    &[Parameter::new("picture", Kind::Graph)],
    &[Parameter::GRAPH, Parameter::COLOUR],
    &[Parameter::new("picture", Kind::Graph), Parameter::GROUND],
    &[Parameter::GRAPH, Parameter::COLOUR, Parameter::GROUND],
];
pub(super) const EDGES: &[Letter] = &[
    Letter::piece("b", 1, Colour::Blue),
    Letter::piece("r", 1, Colour::Red),
    Letter::piece("g", 1, Colour::Green),
];

pub(crate) static HACKENBUSH: Ruleset = Ruleset {
    name: "Hackenbush",
    about: "Cut an edge of your colour, and whatever no longer reaches the ground falls. Blue is Left's, red \
        is Right's and green is for both. A walk starts at the ground: l or b is a blue edge, r a red one, \
        e or g a green one; (a;b) branches; :A or :{name} names a vertex, and the same name again joins \
        it; a ; outside parentheses starts a new walk. An edge list is \"0-1 blue, 1-2 red\", or lines, \
        CSV, Graphviz DOT or JSON; the ground is 0 or ground, unless ground => names a vertex or a list of them. \
        A graph with no colours is followed by one for all its edges, as in Hackenbush(CycleGraph(5), \"green\").",
    example: r#"Hackenbush("l(l;rl)")"#,
    signatures: PICTURE,
    build: |arguments| Ok(Hackenbush(arguments.coloured_graph(true, Picture::new)?).form()),
    look: Look { letters: EDGES, start: Some(r#"Hackenbush("")"#), ..Look::PLAIN },
    listing: Some(|_| Ok(Listing::Pictures)),
    ..Ruleset::PLAIN
};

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
pub struct Hackenbush(pub(crate) Picture);

impl Hackenbush {
    fn cut(&self, edge: usize) -> (Cut, Hackenbush) {
        let (cut, after) = self.0.cut(edge);
        (cut, Hackenbush(after))
    }
}

impl Rules for Hackenbush {
    type Move = Cut;

    fn moves(&self, player: Player) -> impl Iterator<Item = (Cut, Hackenbush)> {
        self.0.cuts(player).map(|(cut, after)| (cut, Hackenbush(after)))
    }

    fn is_impartial(&self) -> bool {
        self.0.edges.iter().all(|edge| edge.colour() == Colour::Green)
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.0.pieces(|piece| part(Part::Plus(Hackenbush(piece))));
    }

    fn size(&self) -> usize {
        self.0.len()
    }
}

impl Written for Hackenbush {
    fn shorthand(&self, _: &Cut) -> crate::game::Shorthand {
        crate::game::Shorthand::EitherEnd
    }

    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&HACKENBUSH)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(self.0.diagram())
    }

    fn spots(&self, cut: &Cut) -> Vec<usize> {
        vec![cut.edge]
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
}

impl Theory for Hackenbush {
    const METHOD: Method = Method::Formula;

    fn shortcut(&self) -> Option<Game> {
        Some(structure::analyse(&self.0, |_| ()).game())
    }

    fn packed(&self) -> Option<crate::game::Erased> {
        standing::packed(&self.0)
    }

    fn notable_moves(&self, player: Player, rest: Game, most: usize) -> Option<Vec<Move>> {
        if self.0.len() <= most {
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
        let any = self.moves(player).take(edges.is_empty().into());
        Some(edges.into_iter().map(|edge| self.cut(edge)).chain(any).map(|cut| self.shown(cut)).collect())
    }

    fn effort(&self, fuel: &mut Fuel) -> Effort {
        effort::pay(&self.0, fuel).map_or(Effort::TOO_MUCH, |()| Effort::Once(0))
    }
}

/// Reads a walk, an edge list, CSV, Graphviz DOT or node-link JSON.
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

position!(Hackenbush, Cut);
debug_as_display!(Hackenbush);
