//! Conway's sections: a stop, and on which side of it the game lies.
//!
//! For a number x, L is just below x and R just above. Otherwise L(G) is the greatest R of Left's
//! options, and R(G) = -L(-G). A number y is at least G just when it lies above L(G).

use std::cmp::Ordering;
use std::ops::{Bound, Neg};

use super::Game;
use super::store::StoredGame;
use crate::Player;
use crate::number::Dyadic;

/// A section in one word: four times the stop in fixed point, plus or minus 1 for the side.
/// A stop that does not fit leaves just the side, as plus or minus 2.
#[derive(Clone, Copy, Debug)]
pub(super) struct Key(pub i32);

/// Binary places of the fixed point.
const PLACES: usize = 14;
/// The keys of 0, \* and ↑, and of their negatives.
pub(super) const FIRST_KEYS: [[Key; 2]; 3] = [[Key(-1), Key(-1)], [Key(1), Key(1)], [Key(1), Key(-1)]];

impl Key {
    pub(super) fn new(stop: &Dyadic, above: bool) -> Key {
        let side = if above { 1 } else { -1 };
        let fixed = || {
            let scaled =
                i64::from(i32::try_from(stop.numerator()).ok()?) << PLACES.checked_sub(stop.exponent())?;
            (scaled.abs() < 1 << 28).then(|| scaled as i32 * 4 + side)
        };
        Key(fixed().unwrap_or(2 * side))
    }

    /// Whether all these keys hold their stops, so that they compare as their sections do.
    #[inline]
    pub(super) fn all_exact<const N: usize>(keys: [Key; N]) -> bool {
        keys.iter().fold(1, |odd, key| odd & key.0) == 1
    }

    fn is_above(self) -> bool {
        if Key::all_exact([self]) { self.0 & 3 == 1 } else { self.0 > 0 }
    }
}

/// The left or the right section of a game.
#[derive(Clone, Copy)]
pub(crate) struct Section {
    key: Key,
    of: Game,
    player: Player,
}

impl Section {
    pub(super) fn key(self) -> Key {
        self.key
    }

    /// A leaf whose number is the stop.
    pub(super) fn stop_leaf(self) -> Game {
        let game = self.player.view(self.of);
        match game.node() {
            StoredGame::Leaf(_) => self.of,
            StoredGame::Branch { stops, .. } => self.player.view(stops[game.side()]),
        }
    }

    pub(crate) fn stop(self) -> Dyadic {
        let leaf = self.stop_leaf();
        let StoredGame::Leaf(stored) = leaf.node() else { unreachable!("stops are leaves") };
        if leaf.side() == 0 { stored.leaf.number.clone() } else { -&stored.leaf.number }
    }

    #[cold]
    fn cmp_in_full(self, other: Section) -> Ordering {
        (self.stop(), self.key.is_above()).cmp(&(other.stop(), other.key.is_above()))
    }
}

/// The left section of a game that is not a number and has these Left options.
#[inline]
pub(super) fn best(lefts: &[Game]) -> Option<Section> {
    lefts.iter().map(|option| option.section(Player::Right)).max()
}

/// The simplest number between two sections, of which a missing one is infinite.
pub(super) fn simplest_between(left: Option<Section>, right: Option<Section>) -> Game {
    let end = |section: Option<Section>, excluded_if_above: bool| match section {
        Some(section) if section.key.is_above() == excluded_if_above => Bound::Excluded(section.stop()),
        Some(section) => Bound::Included(section.stop()),
        None => Bound::Unbounded,
    };
    let (low, high) = (end(left, true), end(right, false));
    Dyadic::simplest(low.as_ref(), high.as_ref()).expect("a number lies between any two sections").into()
}

impl Game {
    #[inline]
    pub(crate) fn section(self, player: Player) -> Section {
        let [own, negative] = self.keys();
        let key = if player == Player::Left { own } else { Key(-negative.0) };
        Section { key, of: self, player }
    }

    /// The first number reached when `player` starts and both play for the best such number.
    ///
    /// ```
    /// use upstar::{Game, Player};
    ///
    /// let g: Game = "{3|2||-1}".parse()?;
    /// assert_eq!(g.stop(Player::Left), 2.into());
    /// # Ok::<(), upstar::Error>(())
    /// ```
    pub fn stop(self, player: Player) -> Dyadic {
        self.section(player).stop()
    }

    /// Whether it is a number.
    #[inline]
    pub fn is_number(self) -> bool {
        let [left, right] = Player::BOTH.map(|player| self.section(player).key);
        if Key::all_exact([left, right]) {
            return left.0 < right.0;
        }
        matches!(self.node(), StoredGame::Leaf(stored) if stored.leaf.ups.is_zero() && stored.leaf.nimber.is_zero())
    }

    /// A number that tends to grow with its right stop, and then with its left. It only orders work.
    pub(crate) fn rough_stops(self) -> (i32, i32) {
        (self.section(Player::Right).key.0, self.section(Player::Left).key.0)
    }

    /// Whether it is not at most 0.
    #[inline]
    pub(crate) fn left_wins_first(self) -> bool {
        self.section(Player::Left) > Game::ZERO.section(Player::Left)
    }
}

impl Neg for Section {
    type Output = Section;

    #[inline]
    fn neg(self) -> Section {
        Section { key: Key(-self.key.0), of: -self.of, player: self.player.opponent() }
    }
}

impl Ord for Section {
    #[inline]
    fn cmp(&self, other: &Section) -> Ordering {
        if Key::all_exact([self.key, other.key]) {
            self.key.0.cmp(&other.key.0)
        } else {
            self.cmp_in_full(*other)
        }
    }
}

impl PartialOrd for Section {
    #[inline]
    fn partial_cmp(&self, other: &Section) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl PartialEq for Section {
    fn eq(&self, other: &Section) -> bool {
        self.cmp(other).is_eq()
    }
}

impl Eq for Section {}
