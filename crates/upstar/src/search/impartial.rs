//! The impartial version of a game, in which either player may make either player's moves.

use super::{Mixed, Part, Position};
use crate::{Game, Player};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Impartial(Mixed);

/// The value of the impartial version of a sum.
pub(crate) fn impartial_value(sum: Vec<Part<Mixed>>) -> Game {
    sum.into_iter().map(|part| Impartial(part.into_signed().1).value()).sum()
}

impl Position for Impartial {
    type Move = ();
    const HAS_OWN_NIM_SEARCH: bool = true;

    fn moves(&self, _: Player) -> impl Iterator<Item = ((), Self)> {
        Player::BOTH
            .into_iter()
            .flat_map(|player| self.0.moves(player))
            .map(|((), after)| ((), Impartial(after)))
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.0.split(|inner| part(Part::Plus(Impartial(inner.into_signed().1))));
    }

    fn shortcut(&self) -> Option<Game> {
        self.0.is_impartial().then(|| self.0.value())
    }

    fn is_impartial(&self) -> bool {
        true
    }

    fn size(&self) -> usize {
        self.0.size()
    }
}
