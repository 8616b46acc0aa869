//! The public way to write a ruleset: its rules and their normal-play theory in one trait.

use std::fmt::{self, Display};
use std::hash::Hash;

use crate::game::{Erased, Rules, Written};
use crate::normal::{Method, Outlook, Theory};
use crate::{Form, Game, Part, Player};

/// A board with moves. Play must always end, unless it says that it [`is_loopy`](Self::is_loopy).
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

    /// Whether a position may come round again, now or later. There must still be finitely many. Ask a
    /// [`Form`] of it for its [`loopy_value`](Form::loopy_value) and [`loopy_outcome`](Form::loopy_outcome), which
    /// use only [`moves`](Self::moves), [`split`](Self::split) and [`is_impartial`](Self::is_impartial).
    fn is_loopy(&self) -> bool {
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
    ///
    /// # Panics
    ///
    /// If the position [`is_loopy`](Self::is_loopy). Inside a [`Budget`](crate::Budget) the run stops with
    /// [`Limit::Size`](crate::Limit::Size) instead.
    fn value(&self) -> Game {
        refuse_loopy(self.is_loopy());
        crate::normal::search::value::search(&Own(self.clone()))
    }

    /// The position as a form, which is what [`Form::position`] gives. The built-in rulesets override it to bring their
    /// pictures and theory along; yours has no need to.
    fn into_form(self) -> Form
    where
        Self: Display,
        Self::Move: Display,
    {
        Own(self).form()
    }
}

/// Stops a search for a short value that would go round for ever.
pub(crate) fn refuse_loopy(is_loopy: bool) {
    if is_loopy {
        crate::budget::unanswerable("this position is loopy; ask its form for its loopy_value");
    }
}

impl Form {
    /// A position of any ruleset that can name itself and its moves.
    pub fn position<P: Position<Move: Display> + Display>(position: P) -> Form {
        position.into_form()
    }

    /// The position that it is, if it is one of type `P`.
    pub fn as_position<P: Position>(&self) -> Option<&P> {
        self.downcast().or_else(|| self.downcast().map(|Own::<P>(position)| position))
    }

    /// What the searches work on in the place of its position.
    pub(crate) fn keys(&self) -> Vec<Part<Key>> {
        let mut keys = Vec::new();
        self.erased().inspect(|position| position.keys(&mut |key| keys.push(key)));
        keys
    }
}

/// A user's position, taken apart into its rules and their theory.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Own<P>(P);

macro_rules! from_the_position {
    ($($hook:ident = $own:ident: $result:ty),*) => {$(
        #[inline]
        fn $hook(&self) -> $result {
            self.0.$own()
        }
    )*};
}

impl<P: Position> Rules for Own<P> {
    type Move = P::Move;

    from_the_position!(is_impartial = is_impartial: bool, size = size: usize);

    fn moves(&self, player: Player) -> impl Iterator<Item = (P::Move, Self)> {
        self.0.moves(player).map(|(step, after)| (step, Own(after)))
    }

    #[inline]
    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.0.split(|inner| part(inner.map(Own)));
    }
}

impl<P: Position> Theory for Own<P> {
    const METHOD: Method = Method::Own;

    from_the_position!(shortcut = shortcut: Option<Game>, value = value: Game, outlook = outlook: Outlook);
    from_the_position!(is_small = is_small: bool, is_large = is_large: bool);

    #[inline]
    fn options(&self, player: Player) -> impl Iterator<Item = Self> {
        self.0.options(player).map(Own)
    }
}

impl<P: Position<Move: Display> + Display> Written for Own<P> {
    from_the_position!(is_loopy = is_loopy: bool);
}

impl<P: Display> Display for Own<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Offers a type that has [`Rules`] and a [`Theory`] as a [`Position`].
macro_rules! position {
    (@hooks $($hook:ident = $own:ident: $result:ty),*) => {$(
        fn $hook(&self) -> $result {
            $crate::normal::Theory::$own(self)
        }
    )*};
    ($name:ty, $step:ty) => {
        $crate::normal::position::position!($name, $step, {
            fn into_form(self) -> $crate::Form {
                $crate::game::Written::form(self)
            }
        });
    };
    ($name:ty, $step:ty, { $($more:item)* }) => {
        impl $crate::normal::Position for $name {
            type Move = $step;

            fn moves(&self, player: $crate::Player) -> impl Iterator<Item = ($step, Self)> {
                $crate::game::Rules::moves(self, player)
            }

            fn options(&self, player: $crate::Player) -> impl Iterator<Item = Self> {
                $crate::normal::Theory::options(self, player)
            }

            fn split(self, part: impl FnMut($crate::Part<Self>)) {
                $crate::game::Rules::split(self, part);
            }

            fn is_impartial(&self) -> bool {
                $crate::game::Rules::is_impartial(self)
            }

            $crate::normal::position::position!(
                @hooks shortcut = shortcut: Option<$crate::Game>, is_small = is_small: bool, is_large = is_large: bool,
                size = work: usize, outlook = outlook: $crate::Outlook, value = value: $crate::Game
            );

            $($more)*
        }
    };
}
pub(crate) use position;

/// A position as the searches hold it, so that a test can try each of its hooks.
pub type Key = Erased;
position!(Erased, (), {});

/// Whether Left, moving first, wins a sum beside a value, by the search for the winner alone.
pub fn left_wins<P: Position>(sum: Vec<Part<P>>, rest: Game) -> bool {
    crate::normal::search::solve::left_wins(sum.into_iter().map(|part| part.map(Own)).collect(), rest)
}
