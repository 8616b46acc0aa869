//! What a ruleset has to say about its positions.

use std::hash::Hash;
use std::ops::Neg;

use super::Outlook;
use super::value::Evaluate;
use crate::board::Diagram;
use crate::{Game, Player};

/// A board with moves. Play must always end.
///
/// Only [`moves`](Self::moves) is needed. The other hooks make the search faster, and must not
/// change any answer.
///
/// ```
/// use upstar::{Player, Position};
///
/// /// Left takes 1 or 3 counters, and Right 2 or 3.
/// #[derive(Clone, PartialEq, Eq, Hash)]
/// struct Heap(u32);
///
/// impl Position for Heap {
///     type Move = u32;
///
///     fn moves(&self, player: Player) -> impl Iterator<Item = (u32, Heap)> {
///         let steps = if player == Player::Left { [1, 3] } else { [2, 3] };
///         steps.into_iter().filter_map(|k| Some((k, Heap(self.0.checked_sub(k)?))))
///     }
/// }
///
/// assert_eq!(Heap(2).value().to_string(), "{1|0}");
/// ```
pub trait Position: Clone + Eq + Hash + Send + Sync + 'static {
    /// A move, in the terms of the game.
    type Move;

    /// Whether the search for nim values is worth compiling for this very type.
    #[doc(hidden)]
    const HAS_OWN_NIM_SEARCH: bool = false;

    /// Every legal move of `player`, with the position after it.
    fn moves(&self, player: Player) -> impl Iterator<Item = (Self::Move, Self)>;

    /// The positions that `player` can move to. Dominated ones may be left out.
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.moves(player).map(|(_, after)| after)
    }

    /// Calls `part` with each independent component, turned so that symmetric ones are equal.
    /// Their sum must have the very same game tree, not merely the same value.
    fn split(self, mut part: impl FnMut(Part<Self>)) {
        part(Part::Plus(self));
    }

    /// The value of a component, when a theorem gives it without listing the options.
    fn shortcut(&self) -> Option<Game> {
        None
    }

    /// Whether both players have the same moves, now and in all that follows.
    fn is_impartial(&self) -> bool {
        false
    }

    /// Whether a component's value is so cheap that the search for the winner should use it.
    fn is_small(&self) -> bool {
        self.shortcut().is_some()
    }

    /// Whether a component's value is so dear that the search for the winner should first find out which
    /// options matter. That pays where [`outlook`](Self::outlook) is good.
    fn is_large(&self) -> bool {
        false
    }

    /// Roughly the logarithm of the work that a component needs, such as its number of free cells.
    /// An impartial game that gives one has its nim value found without a full mex.
    fn size(&self) -> usize {
        0
    }

    /// Who seems to be ahead, and any bounds on the value. The search for the winner asks this of every
    /// option, before splitting it, to put the best first and to stop early.
    fn outlook(&self) -> Outlook {
        Outlook::guess(0)
    }

    /// The exact value. What the search learns is kept for later calls, until memory runs short.
    fn value(&self) -> Game {
        Self::compact(vec![Part::Plus(self.clone())], Evaluate)
    }

    /// The reasons for its value that are special to its ruleset.
    #[doc(hidden)]
    fn working(&self) -> Option<crate::explain::Working> {
        None
    }

    /// A shortcut that needs the values of simpler positions, which the running search gives.
    #[doc(hidden)]
    fn reduce(&self, _values: &mut dyn Values<Self>) -> Option<Game> {
        None
    }

    /// Runs a search on a sum of these positions, in whatever representation is fastest.
    #[doc(hidden)]
    fn compact<T: Task>(sum: Vec<Part<Self>>, task: T) -> T::Output {
        task.run(sum)
    }

    /// When the moves are too many to list: a few that include a winning one, if there is any,
    /// beside a game of value `rest`.
    #[doc(hidden)]
    fn notable_moves(&self, _player: Player, _rest: Game) -> Option<Vec<(Self::Move, Self)>> {
        None
    }

    /// When the moves are too many to list: the legal move that `words` name.
    #[doc(hidden)]
    fn named_move(&self, _player: Player, _words: &[&str]) -> Option<(Self::Move, Self)> {
        None
    }

    /// What it looks like.
    #[doc(hidden)]
    fn diagram(&self) -> Option<Diagram> {
        None
    }

    /// The items of the diagram that a move touches.
    #[doc(hidden)]
    fn spots(&self, _move: &Self::Move) -> Vec<usize> {
        Vec::new()
    }
}

/// A term of a sum.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Part<P> {
    /// The position itself.
    Plus(P),
    /// Its negative: the same position with the players exchanged.
    Minus(P),
}

impl<P> Part<P> {
    /// `position` for Left, and its negative for Right.
    #[inline]
    pub(crate) fn new(sign: Player, position: P) -> Part<P> {
        sign.view(Part::Plus(position))
    }

    #[inline]
    pub(crate) fn into_signed(self) -> (Player, P) {
        match self {
            Part::Plus(position) => (Player::Left, position),
            Part::Minus(position) => (Player::Right, position),
        }
    }

    #[inline]
    pub(crate) fn map<Q>(self, f: impl FnOnce(P) -> Q) -> Part<Q> {
        let (sign, position) = self.into_signed();
        Part::new(sign, f(position))
    }
}

impl<P: Position> Part<P> {
    #[inline]
    pub(crate) fn split(self, mut part: impl FnMut(Part<P>)) {
        let (sign, position) = self.into_signed();
        position.split(|inner| part(sign.view(inner)));
    }
}

impl<P> Neg for Part<P> {
    type Output = Part<P>;

    #[inline]
    fn neg(self) -> Part<P> {
        match self {
            Part::Plus(position) => Part::Minus(position),
            Part::Minus(position) => Part::Plus(position),
        }
    }
}

/// A search that can run on any kind of position.
#[doc(hidden)]
pub trait Task {
    /// Its answer.
    type Output;

    /// Searches a sum.
    fn run<P: Position>(self, sum: Vec<Part<P>>) -> Self::Output;
}

/// A running search for values.
#[doc(hidden)]
pub trait Values<P> {
    /// The value of a position.
    fn of(&mut self, position: P) -> Game;

    /// Whether another thread is at work on some component of it.
    fn is_claimed(&mut self, _position: P) -> bool {
        false
    }
}
