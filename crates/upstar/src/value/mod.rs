//! Values: the classes of equal short games, each held as its canonical form.
//!
//! Everything here is written for Left. Negation costs nothing, so Right's options of G are read
//! as the negatives of Left's options of -G.

mod arena;
mod cache;
mod canonical;
mod leaf;
mod listing;
mod marks;
mod order;
mod ordinal;
mod remote;
mod section;
mod store;
mod sum;
mod walk;

use std::ops::Neg;

pub(crate) use arena::Arena;
pub(crate) use canonical::{Options, canonical_form, insert_undominated, simplest_number};
pub(crate) use leaf::Leaf;
pub(crate) use listing::Listing;
pub(crate) use ordinal::ordinal_sum;
pub(crate) use remote::critical_nimbers;
pub(crate) use section::Section;
pub(crate) use walk::Memo;

use crate::number::{Dyadic, Integer, Natural};
use crate::{ByPlayer, Outcome, Player};

/// The value of a short game.
///
/// Equal games are the same `Game`, so `==` and hashing cost nothing. `<=` is the partial order of
/// games: when two are confused with each other, every comparison but `!=` is false.
///
/// ```
/// use upstar::{Game, Outcome};
///
/// let up = Game::new([Game::ZERO], [Game::STAR]);
/// assert!(up > Game::ZERO && up.is_confused_with(Game::STAR));
/// assert_eq!((up + up + Game::STAR).to_string(), "^^*");
///
/// let switch: Game = "{3|1}".parse()?;
/// assert_eq!(switch + switch, Game::from(4));
/// assert_eq!((switch - Game::from(2)).outcome(), Outcome::Next);
/// # Ok::<(), upstar::Error>(())
/// ```
///
/// A `Game` is a handle into one store that all threads share and that is never emptied.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Game(
    /// The index in the store, then a bit for "is not its own negative", then a bit for "negated".
    u32,
);

impl Game {
    /// 0 = {|}.
    pub const ZERO: Game = Game::from_index(0, false);
    /// \* = {0|0}.
    pub const STAR: Game = Game::from_index(1, false);
    /// ↑ = {0|\*}.
    pub const UP: Game = Game::from_index(2, true);
    /// ↓ = {\*|0}.
    pub const DOWN: Game = Game::UP.negative();

    /// The value of {left | right}.
    pub fn new(left: impl IntoIterator<Item = Game>, right: impl IntoIterator<Item = Game>) -> Game {
        canonical_form([left.into_iter().collect(), right.into_iter().map(Neg::neg).collect()])
    }

    /// The value of the game in which `options(player)` are that player's options.
    pub(crate) fn from_options<I: IntoIterator<Item = Game>>(options: impl FnMut(Player) -> I) -> Game {
        let ByPlayer { left, right } = ByPlayer::from_fn(options);
        Game::new(left, right)
    }

    /// \*n, the value of a Nim heap.
    pub fn nimber(n: impl Into<Natural>) -> Game {
        Leaf { nimber: n.into(), ..Leaf::ZERO }.into()
    }

    /// ±G = {G | -G}.
    pub fn switch(g: Game) -> Game {
        Game::new([g], [-g])
    }

    /// Tiny G = {0 || 0 | -G}. Miny G is its negative.
    pub fn tiny(g: Game) -> Game {
        Game::new([Game::ZERO], [Game::new([Game::ZERO], [-g])])
    }

    /// A player's options in the canonical form, in the order in which they print.
    pub fn options(self, player: Player) -> Vec<Game> {
        Listing::default().options(self, player).to_vec()
    }

    /// Who wins.
    pub fn outcome(self) -> Outcome {
        Outcome::from_first_wins(|player| player.view(self).left_wins_first())
    }

    /// Whether neither is at least the other: whoever starts wins their difference.
    pub fn is_confused_with(self, other: Game) -> bool {
        self.partial_cmp(&other).is_none()
    }

    /// The number that it equals, if any.
    pub fn to_number(self) -> Option<Dyadic> {
        self.is_number().then(|| self.stop(Player::Left))
    }

    /// The integer that it equals, if any.
    pub fn to_integer(self) -> Option<Integer> {
        self.to_number().filter(Dyadic::is_integer).map(|x| x.floor())
    }

    /// Its nim value, if it is a nimber.
    pub fn to_nimber(self) -> Option<Natural> {
        self.leaf().filter(|leaf| leaf.number == Dyadic::ZERO && leaf.ups.is_zero()).map(|leaf| leaf.nimber)
    }

    /// Whether it differs from a number by an infinitesimal at most.
    pub fn is_numberish(self) -> bool {
        self.stop(Player::Left) == self.stop(Player::Right)
    }

    /// Whether it lies between every negative and every positive number.
    pub fn is_infinitesimal(self) -> bool {
        Player::BOTH.iter().all(|&player| self.stop(player) == Dyadic::ZERO)
    }

    /// A player's options in the canonical form, in an order that must not reach the user.
    pub(crate) fn unordered(self, player: Player) -> impl ExactSizeIterator<Item = Game> + Clone {
        player.view(self).lefts().iter().map(move |&option| player.view(option))
    }

    /// The handle as a number below 2^31 - 1.
    pub(crate) fn to_bits(self) -> u32 {
        self.0
    }

    /// # Safety
    /// `bits` came from [`to_bits`](Self::to_bits), on this thread or through an acquiring load.
    pub(crate) unsafe fn from_bits(bits: u32) -> Game {
        Game(bits)
    }

    const fn from_index(index: u32, has_negative: bool) -> Game {
        Game(index << 2 | (has_negative as u32) << 1)
    }

    const fn index(self) -> usize {
        (self.0 >> 2) as usize
    }

    /// 1 if the store holds its negative, and 0 if it holds the game itself.
    const fn side(self) -> usize {
        (self.0 & 1) as usize
    }

    const fn negative(self) -> Game {
        Game(self.0 ^ (self.0 >> 1 & 1))
    }
}

impl Neg for Game {
    type Output = Game;

    #[inline]
    fn neg(self) -> Game {
        self.negative()
    }
}

impl From<Dyadic> for Game {
    fn from(number: Dyadic) -> Game {
        Leaf { number, ..Leaf::ZERO }.into()
    }
}

macro_rules! from_integers {
    ($($type:ty),*) => {$(
        impl From<$type> for Game {
            fn from(n: $type) -> Game {
                Dyadic::from(n).into()
            }
        }
    )*};
}
from_integers!(i64, Integer);

impl From<i32> for Game {
    fn from(n: i32) -> Game {
        // Searches count spare moves all the time.
        static SMALL: [std::sync::OnceLock<Game>; 64] = [const { std::sync::OnceLock::new() }; 64];
        match SMALL.get(n.unsigned_abs() as usize) {
            Some(slot) if n >= 0 => slot.get().copied().unwrap_or_else(|| {
                let game = Game::from(i64::from(n));
                *slot.get_or_init(|| game)
            }),
            Some(_) => -Game::from(-n),
            None => Game::from(i64::from(n)),
        }
    }
}
