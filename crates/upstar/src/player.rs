//! The two players, and who wins.

use std::cmp::Ordering;
use std::fmt;
use std::ops::{Index, IndexMut, Neg};

/// One of the two players. Left is positive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Player {
    /// Blue, vertical, `x`.
    Left,
    /// Red, horizontal, `o`.
    Right,
}

impl Player {
    /// Left, then Right.
    pub const BOTH: [Player; 2] = [Player::Left, Player::Right];

    /// This player's opponent.
    #[must_use]
    pub const fn opponent(self) -> Player {
        match self {
            Player::Left => Player::Right,
            Player::Right => Player::Left,
        }
    }

    /// Who plays as `player` in a term with this sign: they do, unless it is Right's, a negative.
    #[inline]
    pub(crate) fn signed(self, player: Player) -> Player {
        if self == Player::Left { player } else { player.opponent() }
    }

    /// `x` as this player sees it: itself for Left, its negative for Right.
    pub fn view<T: Neg<Output = T>>(self, x: T) -> T {
        match self {
            Player::Left => x,
            Player::Right => -x,
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Player::Left => "Left",
            Player::Right => "Right",
        })
    }
}

/// One `T` for each player, indexed by [`Player`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct ByPlayer<T> {
    /// What belongs to Left.
    pub left: T,
    /// What belongs to Right.
    pub right: T,
}

impl<T> ByPlayer<T> {
    /// Calls `f` for Left, then for Right.
    pub fn from_fn(mut f: impl FnMut(Player) -> T) -> Self {
        ByPlayer { left: f(Player::Left), right: f(Player::Right) }
    }

    /// Applies `f` to both.
    pub fn map<U>(self, mut f: impl FnMut(T) -> U) -> ByPlayer<U> {
        ByPlayer { left: f(self.left), right: f(self.right) }
    }
}

impl<T> Index<Player> for ByPlayer<T> {
    type Output = T;

    fn index(&self, player: Player) -> &T {
        match player {
            Player::Left => &self.left,
            Player::Right => &self.right,
        }
    }
}

impl<T> IndexMut<Player> for ByPlayer<T> {
    fn index_mut(&mut self, player: Player) -> &mut T {
        match player {
            Player::Left => &mut self.left,
            Player::Right => &mut self.right,
        }
    }
}

/// Who wins with best play. It prints as `L`, `R`, `N` or `P`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Outcome {
    /// Left wins, whoever starts: G > 0.
    Left,
    /// Right wins, whoever starts: G < 0.
    Right,
    /// The player who starts wins: G is confused with 0.
    Next,
    /// The player who starts loses: G = 0.
    Previous,
}

impl Outcome {
    /// Whether `player` wins when they move first.
    pub fn wins_first(self, player: Player) -> bool {
        matches!(
            (self, player),
            (Outcome::Next, _) | (Outcome::Left, Player::Left) | (Outcome::Right, Player::Right)
        )
    }

    /// The outcome as a sentence, without its full stop.
    pub fn in_words(self) -> &'static str {
        match self {
            Outcome::Left => "Left wins, whoever starts",
            Outcome::Right => "Right wins, whoever starts",
            Outcome::Next => "Whoever starts wins",
            Outcome::Previous => "Whoever starts loses",
        }
    }

    /// How a game with this outcome compares with 0.
    pub fn sign(self) -> Option<Ordering> {
        match self {
            Outcome::Left => Some(Ordering::Greater),
            Outcome::Right => Some(Ordering::Less),
            Outcome::Next => None,
            Outcome::Previous => Some(Ordering::Equal),
        }
    }

    /// The outcome, given whether each player wins when they move first.
    pub fn from_first_wins(wins_first: impl FnMut(Player) -> bool) -> Outcome {
        match ByPlayer::from_fn(wins_first) {
            ByPlayer { left: true, right: true } => Outcome::Next,
            ByPlayer { left: true, right: false } => Outcome::Left,
            ByPlayer { left: false, right: true } => Outcome::Right,
            ByPlayer { left: false, right: false } => Outcome::Previous,
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Outcome::Left => "L",
            Outcome::Right => "R",
            Outcome::Next => "N",
            Outcome::Previous => "P",
        })
    }
}
