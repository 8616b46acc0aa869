//! Guesses and bounds, which guide the search for the winner.

use std::ops::{Add, ControlFlow, Neg};

use foldhash::HashMap;

use super::tiles::{TileSearch, Tiles};
use crate::normal::Theory;
use crate::normal::ruleset::theory::Prospect;
use crate::number::Dyadic;
use crate::theory::ThermographCache;
use crate::{ByPlayer, Game, Player};

/// Binary places of the fixed-point numbers here.
const PLACES: usize = 8;

/// How a position looks without search. See [`Position::outlook`](crate::Position::outlook).
#[derive(Clone, Copy, Debug)]
pub struct Outlook {
    pub(crate) guess: i64,
    /// For each player, a game that the position is at least as good as.
    pub(crate) floors: Option<ByPlayer<Floor>>,
}

impl Outlook {
    /// What one spare move is worth in a guess.
    pub const MOVE: i32 = 1 << PLACES;

    /// A guess at Left's lead. It only orders the moves, so it may be wrong.
    pub fn guess(lead: i32) -> Outlook {
        Outlook { guess: lead.into(), floors: None }
    }

    /// Adds that the value is certainly at least `low` and at most `high`, in whole moves.
    #[must_use]
    pub fn between(self, low: i32, high: i32) -> Outlook {
        self.above(ByPlayer { left: Floor::moves(low.into()), right: Floor::moves(-i64::from(high)) })
    }

    /// The outlook of a game that is known to be infinitesimal.
    pub(crate) const ALL_SMALL: Outlook = {
        let floor = Floor { mean: 0, heat: 1 };
        Outlook { guess: 0, floors: Some(ByPlayer { left: floor, right: floor }) }
    };

    pub(crate) fn above(self, floors: ByPlayer<Floor>) -> Outlook {
        Outlook { floors: Some(floors), ..self }
    }

    pub(crate) fn of_value(value: Game, thermograph_cache: &mut ThermographCache) -> Outlook {
        let floors = Floor::both(value, thermograph_cache);
        let huge = || i64::from(i32::MAX) * value.stop(Player::Left).sign() as i64;
        Outlook { guess: floors.map_or_else(huge, |floors| floors.left.mean.max(i32::MIN.into())), floors }
    }
}

/// What is known of a term without search, and adds up as the terms do.
pub(in crate::normal) trait Estimate:
    Copy + Add<Output = Self> + Neg<Output = Self>
{
    /// The estimate for the empty sum.
    fn zero() -> Self;

    /// A guess at Left's lead when Right is to move.
    fn lead(&self) -> i64;

    /// Whether Left wins moving first, if the bounds settle it.
    fn verdict(&self) -> Option<bool>;
}

/// Where the solver gets its estimates.
pub(in crate::normal) trait Estimator<P> {
    type Estimate: Estimate;

    /// The position may not have been split.
    fn of_position(&mut self, position: &P) -> Self::Estimate;

    /// Its estimate, and its mobility if that is wanted.
    #[inline]
    fn appraise(&mut self, position: &P) -> (Self::Estimate, Option<ByPlayer<u32>>) {
        (self.of_position(position), None)
    }

    /// Calls `each` with every option of a player. Their moves are counted if `counts`.
    fn each_prospect(
        &mut self,
        position: &P,
        player: Player,
        counts: bool,
        each: impl FnMut(&mut Self, Prospect<P, Self::Estimate>) -> ControlFlow<()>,
    ) -> ControlFlow<()>;

    fn of_value(&mut self, value: Game) -> Self::Estimate;

    /// Whether a closer look than its estimate shows that `player` wins a sum of signed positions and a value.
    #[inline]
    fn shows_win<'a>(
        &mut self,
        _estimate: &Self::Estimate,
        _player: Player,
        _is_first: bool,
        _rest: Game,
        _terms: impl Iterator<Item = (Player, &'a P)>,
    ) -> bool
    where
        P: 'a,
    {
        false
    }
}

/// The outlooks of the values that one thread has met.
#[derive(Default)]
pub(crate) struct Outlooks {
    values: HashMap<Game, Outlook>,
    thermograph_cache: ThermographCache,
}

impl Outlooks {
    pub(in crate::normal) fn len(&self) -> usize {
        self.values.len()
    }

    #[inline]
    pub(crate) fn of(&mut self, value: Game) -> Outlook {
        if value == Game::ZERO {
            return Outlook::zero();
        }
        *self.values.entry(value).or_insert_with(|| Outlook::of_value(value, &mut self.thermograph_cache))
    }
}

impl<P: Theory> Estimator<P> for TileSearch {
    type Estimate = Outlook;

    #[inline]
    fn of_position(&mut self, position: &P) -> Outlook {
        position.outlook()
    }

    #[inline]
    fn appraise(&mut self, position: &P) -> (Outlook, Option<ByPlayer<u32>>) {
        position.appraisal()
    }

    #[inline]
    fn each_prospect(
        &mut self,
        position: &P,
        player: Player,
        counts: bool,
        mut each: impl FnMut(&mut Self, Prospect<P>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        position.each_prospect(player, counts, |prospect| each(self, prospect))
    }

    #[inline]
    fn of_value(&mut self, value: Game) -> Outlook {
        self.outlooks.of(value)
    }

    #[inline]
    fn shows_win<'a>(
        &mut self,
        estimate: &Outlook,
        player: Player,
        is_first: bool,
        rest: Game,
        mut terms: impl Iterator<Item = (Player, &'a P)>,
    ) -> bool {
        let tiles = |tiles: &mut Tiles| {
            tiles.push(player.view(rest));
            terms.all(|(sign, position)| position.tiles(sign.signed(player), tiles))
        };
        let floor = estimate.floors.map(|floors| floors[player]);
        floor.is_some_and(|floor| TileSearch::shows_win(self, floor, is_first, tiles))
    }
}

impl Estimate for Outlook {
    #[inline]
    fn zero() -> Outlook {
        Outlook::guess(0).between(0, 0)
    }

    #[inline]
    fn lead(&self) -> i64 {
        self.guess
    }

    #[inline]
    fn verdict(&self) -> Option<bool> {
        let ByPlayer { left, right } = self.floors?;
        // The left stop is at least the mean, and the right stop is within the temperature of it.
        if left.mean > 0 { Some(true) } else { (right.mean >= right.heat).then_some(false) }
    }
}

impl Add for Outlook {
    type Output = Outlook;

    #[inline]
    fn add(self, other: Outlook) -> Outlook {
        let floors =
            self.floors.zip(other.floors).map(|(a, b)| ByPlayer::from_fn(|player| a[player] + b[player]));
        Outlook { guess: self.guess + other.guess, floors }
    }
}

impl Neg for Outlook {
    type Output = Outlook;

    #[inline]
    fn neg(self) -> Outlook {
        Outlook {
            guess: -self.guess,
            floors: self.floors.map(|ByPlayer { left, right }| ByPlayer { left: right, right: left }),
        }
    }
}

/// A game known by its mean and its temperature, in fixed point. Means add, and a sum is no hotter than
/// its hottest term.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Floor {
    /// At most the mean.
    pub mean: i64,
    /// 0 for a number, and otherwise more than the temperature.
    pub heat: i64,
}

impl Floor {
    /// The floor of a game that is too large to measure. Nothing that is added to it shows a win.
    pub(crate) const UNKNOWN: Floor = Floor { mean: i64::MIN / 16, heat: 0 };

    #[inline]
    pub(crate) fn moves(count: i64) -> Floor {
        Floor { mean: count << PLACES, heat: 0 }
    }

    /// The floors of a value as each player sees it, unless it is too large and is not a number.
    fn both(value: Game, thermograph_cache: &mut ThermographCache) -> Option<ByPlayer<Floor>> {
        let fixed = |x: Dyadic| i32::try_from((x << PLACES).floor()).ok().map(i64::from);
        let mean = thermograph_cache.mean(value);
        if value.is_number() {
            let floor = |number: Dyadic| {
                let beyond = if number.sign().is_gt() { i32::MAX.into() } else { Floor::UNKNOWN.mean };
                Floor { mean: fixed(number).unwrap_or(beyond), heat: 0 }
            };
            return Some(ByPlayer { left: floor(mean.clone()), right: floor(-mean) });
        }
        let heat = fixed(thermograph_cache.temperature(value))? + 1;
        Some(ByPlayer { left: fixed(mean.clone())?, right: fixed(-mean)? }.map(|mean| Floor { mean, heat }))
    }
}

impl Add for Floor {
    type Output = Floor;

    #[inline]
    fn add(self, other: Floor) -> Floor {
        Floor { mean: self.mean + other.mean, heat: self.heat.max(other.heat) }
    }
}
