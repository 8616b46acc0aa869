//! Leaves: the values x + n·↑ + \*m. They stay symbolic, and list their options only on demand.

use std::cmp::Ordering;
use std::ops::{Add, Neg};
use std::sync::OnceLock;

use dashu_base::UnsignedAbs;

use super::section::Key;
use super::store::counts::Slot;
use super::store::{self, StoredGame};
use super::{Game, Options};
use crate::budget;
use crate::number::{Dyadic, Integer, Natural};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Leaf {
    pub number: Dyadic,
    pub ups: Integer,
    pub nimber: Natural,
}

pub(super) struct StoredLeaf {
    pub leaf: Leaf,
    lefts: [OnceLock<Box<[Game]>>; 2],
}

/// 0, \* and ↑.
pub(super) static FIRST: [StoredLeaf; 3] = [
    StoredLeaf::new(Leaf::ZERO),
    StoredLeaf::new(Leaf { number: Dyadic::ZERO, ups: Integer::ZERO, nimber: Natural::ONE }),
    StoredLeaf::new(Leaf { number: Dyadic::ZERO, ups: Integer::ONE, nimber: Natural::ZERO }),
];

impl StoredLeaf {
    pub(super) const fn new(leaf: Leaf) -> StoredLeaf {
        StoredLeaf { leaf, lefts: [OnceLock::new(), OnceLock::new()] }
    }

    #[inline]
    pub(super) fn lefts(&self, game: Game) -> &[Game] {
        let slot = &self.lefts[game.side()];
        slot.get().unwrap_or_else(|| {
            let mut lefts = self.turned(game).left_options();
            lefts.sort_by_key(|option| option.0);
            slot.get_or_init(|| lefts.into_boxed_slice())
        })
    }

    fn turned(&self, game: Game) -> Leaf {
        if game.side() == 0 { self.leaf.clone() } else { -self.leaf.clone() }
    }
}

impl Leaf {
    /// Whether its ups and its nimber come to more than this.
    pub(crate) fn is_beyond(&self, size: u8) -> bool {
        &self.nimber + dashu_base::UnsignedAbs::unsigned_abs(&self.ups) > size.into()
    }

    pub(crate) const ZERO: Leaf = Leaf { number: Dyadic::ZERO, ups: Integer::ZERO, nimber: Natural::ZERO };

    /// x + \*m, for this leaf's number x.
    pub(crate) fn with_nimber(&self, nimber: impl Into<Natural>) -> Game {
        Leaf { number: self.number.clone(), ups: Integer::ZERO, nimber: nimber.into() }.into()
    }

    fn left_options(&self) -> Vec<Game> {
        if self.ups.is_zero() && self.nimber.is_zero() {
            return self.number.left_option().into_iter().map(Game::from).collect();
        }
        if self.ups.is_zero() {
            let count = usize::try_from(&self.nimber).unwrap_or(usize::MAX);
            budget::reserve(count, size_of::<StoredLeaf>() + size_of::<StoredGame>());
            return (0..count).map(|nimber| self.with_nimber(nimber)).collect();
        }
        if self.ups < Integer::ZERO {
            // n downs and *m is {n-1 downs and *(m xor 1) | 0}, but v* is {0 | 0, *}.
            return vec![Leaf { ups: &self.ups + 1, nimber: &self.nimber ^ 1u8, ..self.clone() }.into()];
        }
        let count = if self.ups.is_one() && self.nimber.is_one() { 2u8 } else { 1 };
        (0..count).map(|nimber| self.with_nimber(nimber)).collect()
    }

    /// How its ups and nimber compare with 0.
    fn infinitesimal_sign(ups: &Integer, is_star: bool, has_nimber: bool) -> Option<Ordering> {
        let confused = if ups.is_zero() { has_nimber } else { is_star && ups.unsigned_abs().is_one() };
        (!confused).then(|| ups.cmp(&Integer::ZERO))
    }

    pub(super) fn compare(&self, other: &Leaf) -> Option<Ordering> {
        let nimber = &self.nimber ^ &other.nimber;
        match self.number.cmp(&other.number) {
            Ordering::Equal => {
                Leaf::infinitesimal_sign(&(&self.ups - &other.ups), nimber.is_one(), !nimber.is_zero())
            }
            unequal => Some(unequal),
        }
    }

    pub(super) fn birthday(&self) -> Natural {
        let ups = (&self.ups).unsigned_abs();
        let infinitesimal = if ups.is_zero() {
            self.nimber.clone()
        } else {
            // Each move along the ups flips a star, down to ^*m = {0 | *(m xor 1)} or ^* = {0, * | 0}.
            let last = &self.nimber ^ Natural::from(&ups % 2u8);
            ups + last.max(Natural::ONE)
        };
        self.number.birthday() + infinitesimal
    }

    /// The leaf, if any, whose canonical form has these Left options and negated Right options.
    pub(super) fn recognise([left, right]: &[Options; 2]) -> Option<Game> {
        if !left.iter().chain(right).all(|option| option.is_leaf()) {
            return None;
        }
        Leaf::recognise_nimber(left, right)
            .or_else(|| Leaf::recognise_ups(left, right))
            .or_else(|| Leaf::recognise_ups(right, left).map(Neg::neg))
    }

    /// The mex rule.
    pub(super) fn recognise_nimber(left: &[Game], right: &[Game]) -> Option<Game> {
        if left.len() != right.len() {
            return None;
        }
        let first = left.first()?.leaf()?;
        let nimbers = |side: &mut dyn Iterator<Item = Game>| {
            let nimber =
                |leaf: Leaf| (leaf.number == first.number && leaf.ups.is_zero()).then_some(leaf.nimber);
            let mut nimbers =
                side.map(|option| option.leaf().and_then(nimber)).collect::<Option<Vec<_>>>()?;
            nimbers.sort_unstable();
            Some(nimbers)
        };
        let rights = nimbers(&mut right.iter().map(|&option| -option))?;
        (nimbers(&mut left.iter().copied())? == rights).then(|| first.with_nimber(crate::number::mex(rights)))
    }

    /// {x | x + n ups + \*m} is one more up and star, and {x, x\* | x} is x^\*.
    fn recognise_ups(left: &[Game], right: &[Game]) -> Option<Game> {
        let (&[right], 1..=2) = (right, left.len()) else { return None };
        if !left.iter().any(|option| option.is_number()) {
            return None;
        }
        let right = (-right).leaf()?;
        let is_number = right.ups.is_zero() && right.nimber.is_zero();
        let offers = |nimber: u8| {
            let wanted = Leaf { number: right.number.clone(), ups: Integer::ZERO, nimber: nimber.into() };
            left.iter().any(|option| option.leaf().as_ref() == Some(&wanted))
        };
        let fits = if is_number {
            left.len() == 2 && offers(1)
        } else {
            left.len() == 1 && right.ups >= Integer::ZERO
        };
        (fits && offers(0)).then(|| Leaf { ups: right.ups + 1, nimber: right.nimber ^ 1u8, ..right }.into())
    }
}

impl From<Leaf> for Game {
    fn from(leaf: Leaf) -> Game {
        let leading = leaf.number.sign().then(leaf.ups.cmp(&Integer::ZERO));
        if leading.is_lt() {
            return -Game::from(-leaf);
        }
        budget::poll();
        let slot = Slot::of(&leaf);
        if let Some(game) = slot.as_ref().and_then(Slot::get) {
            return game;
        }
        // A section lies above the stop just when its player, moving first, can win the infinitesimal part.
        let sign = Leaf::infinitesimal_sign(&leaf.ups, leaf.nimber.is_one(), !leaf.nimber.is_zero());
        let keys = [
            Key::new(&leaf.number, sign.is_none_or(Ordering::is_gt)),
            Key::new(&-&leaf.number, sign.is_none_or(Ordering::is_lt)),
        ];
        match slot {
            Some(slot) => slot.intern(leaf, leading.is_gt(), keys),
            None => store::intern_leaf(&leaf, leading.is_gt(), keys),
        }
    }
}

impl Game {
    /// The value of the impartial game with these options, if they are small nimbers. It copies no leaf.
    pub(crate) fn mex(options: &[Game]) -> Option<Game> {
        let nimber = |option: &Game| match option.node() {
            StoredGame::Leaf(StoredLeaf { leaf, .. })
                if leaf.ups.is_zero() && leaf.number == Dyadic::ZERO =>
            {
                usize::try_from(&leaf.nimber).ok()
            }
            _ => None,
        };
        Some(Game::nimber(crate::number::mex(options.iter().map(nimber).collect::<Option<Vec<_>>>()?)))
    }

    #[inline]
    pub(crate) fn leaf(self) -> Option<Leaf> {
        match self.node() {
            StoredGame::Leaf(stored) => Some(stored.turned(self)),
            StoredGame::Branch { .. } => None,
        }
    }
}

impl Neg for Leaf {
    type Output = Leaf;

    fn neg(self) -> Leaf {
        Leaf { number: -self.number, ups: -self.ups, nimber: self.nimber }
    }
}

impl Add for Leaf {
    type Output = Leaf;

    fn add(self, other: Leaf) -> Leaf {
        Leaf {
            number: self.number + other.number,
            ups: self.ups + other.ups,
            nimber: self.nimber ^ other.nimber,
        }
    }
}
