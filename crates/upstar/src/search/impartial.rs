//! The impartial version of a game, in which either player may make either player's moves.

use super::{Part, Position, Task};
use crate::{Game, Player};

#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Impartial<P>(pub P);

impl<P: Position> Position for Impartial<P> {
    type Move = P::Move;

    fn moves(&self, _: Player) -> impl Iterator<Item = (P::Move, Self)> {
        Player::BOTH
            .into_iter()
            .flat_map(|player| self.0.moves(player))
            .map(|(step, after)| (step, Impartial(after)))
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

    fn compact<T: Task>(sum: Vec<Part<Self>>, task: T) -> T::Output {
        P::compact(sum.into_iter().map(|part| part.map(|position| position.0)).collect(), Wrapped(task))
    }
}

struct Wrapped<T>(T);

impl<T: Task> Task for Wrapped<T> {
    type Output = T::Output;

    fn run<P: Position>(self, sum: Vec<Part<P>>) -> T::Output {
        self.0.run(sum.into_iter().map(|part| part.map(Impartial)).collect())
    }
}
