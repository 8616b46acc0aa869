//! Exact questions about a sum of small values that a position is at least as good as.
//!
//! A mean and a temperature say nothing of ±1 + ±1, and the values say that it is 0. So the sum is played out, with
//! each term less its mean, beside a number that is all their means. No value is added or compared, and since the
//! same few terms come up all through a search, the answers are kept.

use std::rc::Rc;

use foldhash::HashMap;

use super::outlook::Outlooks;
use crate::normal::Floor;
use crate::number::Dyadic;
use crate::{ByPlayer, Game, Outlook, Player, budget};

/// The most sums that are kept.
const MOST: usize = 1 << 20;
/// A sum of more terms than this is slow to play, and seldom comes up twice.
const TERMS: usize = 8;
/// A leaf of more ups or a larger nimber has too many moves to play.
const PLAYABLE: u8 = 16;
/// The values whose kinds are kept where no hash is needed.
const AT_HAND: usize = 1 << 12;

/// The values that differ only by a number, by their place among those met. Numbers are kind 0.
type Kind = u16;

/// The terms of a sum, as they are gathered. Numbers may be left out.
pub struct Tiles<'a> {
    tile_search: &'a mut TileSearch,
    sum: Sum,
    /// More than [`TERMS`] if it cannot be played.
    count: usize,
}

impl Tiles<'_> {
    #[inline(always)]
    pub(crate) fn push(&mut self, value: Game) {
        match self.tile_search.kind(value) {
            Some(kind) => {
                self.sum.0[self.count % TERMS] |= kind;
                self.count += usize::from(kind != 0);
            }
            None => self.count += TERMS + 1,
        }
    }
}

/// The kinds of its terms, padded with zeros.
#[derive(Clone, Copy, Default)]
struct Sum([Kind; TERMS]);

impl Sum {
    /// A key that does not depend on the order of the terms. Batcher's network sorts them with no branch.
    #[inline(always)]
    fn key(self) -> u128 {
        let mut terms = self.0;
        let mut order =
            |a: usize, b: usize| (terms[a], terms[b]) = (terms[a].min(terms[b]), terms[a].max(terms[b]));
        for at in [0, 4] {
            [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)].into_iter().for_each(|(a, b)| order(at + a, at + b));
        }
        for (a, b) in [(0, 4), (1, 5), (2, 6), (3, 7), (2, 4), (3, 5), (1, 2), (3, 4), (5, 6)] {
            order(a, b);
        }
        terms.into_iter().fold(0, |key, kind| key << Kind::BITS | u128::from(kind))
    }
}

/// A move to a value of this kind, and how it changes the mean. That may be rounded down, which only ever hurts Left.
#[derive(Clone, Copy)]
struct Step {
    kind: Kind,
    change: i64,
}

/// The first value of its kind.
struct Representative {
    value: Game,
    floors: ByPlayer<Floor>,
    /// None for an option that cannot be played.
    steps: Option<Rc<ByPlayer<Vec<Option<Step>>>>>,
}

/// Left wins a sum beside `wins` or more, and is not seen to beside `loses` or less.
#[derive(Clone, Copy)]
struct Interval {
    loses: i64,
    wins: i64,
}

impl Interval {
    /// The left stop is at least the mean, and each stop is within the temperature of it.
    #[inline]
    fn of_heat(heat: i64, is_left_first: bool) -> Interval {
        if is_left_first { Interval { loses: -heat, wins: 1 } } else { Interval { loses: -1, wins: heat } }
    }
}

#[derive(Default)]
pub(crate) struct TileSearch {
    pub outlooks: Outlooks,
    /// The kinds of the values that were met, and of each less its mean.
    kinds: HashMap<Game, Kind>,
    at_hand: Vec<(Game, Option<Kind>)>,
    /// Kind k is at k - 1.
    representatives: Vec<Representative>,
    /// For each player to move.
    played: ByPlayer<HashMap<u128, Interval>>,
}

impl TileSearch {
    /// Whether Left is seen to win a game with this floor, moving first or else second. If that is close, `tiles` is
    /// asked for the terms of the floor, and says whether it has any.
    #[inline(always)]
    pub(crate) fn shows_win(
        &mut self,
        floor: Floor,
        is_first: bool,
        tiles: impl FnOnce(&mut Tiles) -> bool,
    ) -> bool {
        let Interval { loses, wins } = Interval::of_heat(floor.heat, is_first);
        floor.mean > loses && (floor.mean >= wins || self.left_wins(tiles, floor.mean, is_first))
    }

    /// Whether Left is seen to win, moving first or else second, a sum of tiles whose mean is at least `mean`.
    #[inline(never)]
    fn left_wins(&mut self, gather: impl FnOnce(&mut Tiles) -> bool, mean: i64, is_first: bool) -> bool {
        if self.representatives.len() > Kind::MAX as usize / 2
            || self.played.left.len() + self.played.right.len() > MOST
        {
            *self = TileSearch { outlooks: std::mem::take(&mut self.outlooks), ..TileSearch::default() };
        }
        let mut tiles = Tiles { tile_search: self, sum: Sum::default(), count: 0 };
        let (is_whole, Tiles { sum, count, .. }) = (gather(&mut tiles), tiles);
        is_whole
            && count <= TERMS
            && self.wins(sum, mean, if is_first { Player::Left } else { Player::Right })
    }

    #[inline(always)]
    fn kind(&mut self, value: Game) -> Option<Kind> {
        match self.at_hand.get(value.to_bits() as usize % AT_HAND) {
            Some(&(found, kind)) if found == value => kind,
            _ => self.fetch_kind(value),
        }
    }

    #[inline(never)]
    fn fetch_kind(&mut self, value: Game) -> Option<Kind> {
        let kind = self.find_kind(value);
        let place = value.to_bits() as usize % AT_HAND;
        self.at_hand.resize(self.at_hand.len().max(place + 1), (Game::ZERO, Some(0)));
        self.at_hand[place] = (value, kind);
        kind
    }

    fn find_kind(&mut self, value: Game) -> Option<Kind> {
        if let Some(&kind) = self.kinds.get(&value) {
            return Some(kind);
        }
        let is_playable = |_: &_| !value.leaf().is_some_and(|leaf| leaf.is_beyond(PLAYABLE));
        let floors = self.outlooks.of(value).floors.filter(is_playable)?;
        let centred = value - Dyadic::new(floors.left.mean, Outlook::MOVE.ilog2() as usize).into();
        let kind = match self.kinds.get(&centred) {
            _ if value.is_number() => 0,
            Some(&kind) => kind,
            None => {
                let kind = Kind::try_from(self.representatives.len() + 1).ok()?;
                self.representatives.push(Representative { value, floors, steps: None });
                kind
            }
        };
        self.kinds.extend([(centred, kind), (value, kind)]);
        Some(kind)
    }

    #[inline(always)]
    fn wins(&mut self, sum: Sum, number: i64, mover: Player) -> bool {
        match self.played[mover].get(&sum.key()) {
            Some(known) if number >= known.wins || number <= known.loses => number >= known.wins,
            _ => self.play(sum, number, mover),
        }
    }

    /// Nobody need move in the number: it is the mean, and a player who is ahead of that wins moving first.
    #[inline(never)]
    fn play(&mut self, sum: Sum, number: i64, mover: Player) -> bool {
        let terms = || sum.0.into_iter().enumerate().filter(|term| term.1 != 0);
        let heat = terms()
            .map(|term| self.representatives[usize::from(term.1) - 1].floors.left.heat)
            .max()
            .unwrap_or(0);
        let bounds = Interval::of_heat(heat, mover == Player::Left);
        if number >= bounds.wins || number <= bounds.loses {
            return number >= bounds.wins;
        }
        let is_left = mover == Player::Left;
        let has_good_move = |(at, kind): (usize, Kind)| {
            self.steps(kind)[mover].iter().any(|step| {
                let wins = |Step { kind, change }| {
                    let (mut after, number) = (sum, number + change);
                    after.0[at] = kind;
                    // Most replies are settled by the mean alone, which needs no table.
                    if mover.view(number) < 0 { !is_left } else { self.wins(after, number, mover.opponent()) }
                };
                step.is_some_and(wins) == is_left
            })
        };
        let wins = budget::descend(|| terms().any(has_good_move)) == is_left;
        let known = self.played[mover].entry(sum.key()).or_insert(bounds);
        *(if wins { &mut known.wins } else { &mut known.loses }) = number;
        wins
    }

    fn steps(&mut self, kind: Kind) -> Rc<ByPlayer<Vec<Option<Step>>>> {
        let Representative { value, floors, ref steps } = self.representatives[usize::from(kind) - 1];
        steps.clone().unwrap_or_else(|| {
            let mut step = |option| {
                let change = self.outlooks.of(option).floors?.left.mean + floors.right.mean;
                Some(Step { kind: self.kind(option)?, change })
            };
            let steps =
                ByPlayer::from_fn(|player| value.options(player).into_iter().map(&mut step).collect());
            self.representatives[usize::from(kind) - 1].steps.insert(Rc::new(steps)).clone()
        })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;

    fn random_game(rng: &mut Rng, height: usize) -> Game {
        if height == 0 || rng.u8(..5) == 0 {
            return Dyadic::new(rng.i32(-6..=6), rng.usize(..3)).into();
        }
        let [left, right] =
            [(); 2].map(|()| Vec::from_iter((0..rng.u8(1..3)).map(|_| random_game(rng, height - 1))));
        Game::new(left, right) + rng.choice([Game::ZERO, Game::ZERO, Game::STAR, Game::UP]).unwrap()
    }

    #[test]
    fn playing_the_tiles_gives_the_outcome_of_their_sum() {
        let (mut rng, mut tile_search) = (Rng::with_seed(1), TileSearch::default());
        let values = Vec::from_iter((0..30).map(|_| random_game(&mut rng, 3)));
        for _ in 0..3000 {
            let tiles = Vec::from_iter((0..rng.u8(..4)).map(|_| *rng.choice(&values).unwrap()));
            let (sum, quarters) = (tiles.iter().copied().sum::<Game>(), rng.i32(-4..=4));
            let sum = sum + (Dyadic::new(quarters, 2) - sum.mean()).into();
            let mean = Floor::moves(quarters.into()).mean / 4;
            let gather = |gathered: &mut Tiles| {
                tiles.iter().for_each(|&tile| gathered.push(tile));
                true
            };
            assert_eq!(tile_search.left_wins(gather, mean, true), sum.left_wins_first(), "{sum}");
            assert_eq!(tile_search.left_wins(gather, mean, false), sum >= Game::ZERO, "{sum}");
        }
    }
}
