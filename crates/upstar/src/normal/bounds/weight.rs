//! Bounds on the atomic weights of all-small positions, found without their values.
//!
//! Weights add, and nearly settle who wins: G > 0 if its weight is at least 2, and Left wins moving first unless
//! it is at most 0. The calculus needs only the weights of the options, except where it compares the game with a
//! remote star. There a small position's value decides, and a large one gets the lesser answer. The calculus is
//! monotonic, so that gives a lower bound.

use std::ops::{Add, ControlFlow, Neg};

use foldhash::HashMap;

use super::outlook::{Estimate, Estimator};
use crate::normal::Theory;
use crate::normal::ruleset::theory::Prospect;
use crate::normal::search::value::each_component;
use crate::search::Component;
use crate::search::{TranspositionTable, hash};
use crate::theory::greatest_integer_short_of;
use crate::value::{Options, canonical_form};
use crate::{ByPlayer, Game, Part, Player, budget};

/// Up to this much work a value takes milliseconds, and few are needed. A loose bound on a short line would spread to
/// every longer one.
const EXACT: usize = 24;

/// For each player, a game that the weight is at least as good as.
#[derive(Clone, Copy, Default)]
pub(in crate::normal) struct Weight(ByPlayer<Game>);

impl Estimate for Weight {
    fn zero() -> Weight {
        Weight::default()
    }

    fn verdict(&self) -> Option<bool> {
        if self.0.left.left_wins_first() {
            Some(true)
        } else {
            (self.0.right >= Game::from(2)).then_some(false)
        }
    }

    fn lead(&self) -> i64 {
        let [(low_right, low_left), (high_right, high_left)] =
            [self.0.left, -self.0.right].map(Game::rough_stops);
        4 * (i64::from(low_right) + i64::from(high_right)) + i64::from(low_left) + i64::from(high_left)
    }
}

impl Weight {
    /// The weight of a game from those of its options, each as its player sees it. And whether it is sharp:
    /// no comparison with a remote star could narrow it.
    fn of_options(options: &ByPlayer<Vec<Weight>>) -> (Weight, bool) {
        let (two, mut is_sharp) = (Game::from(2), true);
        let floors = ByPlayer::from_fn(|player| {
            let own: Options = options[player].iter().map(|option| option.0.left - two).collect();
            let other: Options =
                options[player.opponent()].iter().map(|option| -option.0.right - two).collect();
            if own.is_empty() {
                return Game::ZERO;
            }
            let candidate = canonical_form([own.clone(), other.clone()]);
            if candidate.to_integer().is_none() {
                return candidate;
            }
            let [least, most] =
                [own, other].map(|side| greatest_integer_short_of(side.into_iter().map(Neg::neg)));
            let least = -least;
            // Where 0 is out of range, the game lies on one side of every star.
            if least > Game::ZERO {
                return most;
            }
            is_sharp &= most < Game::ZERO || least == most;
            least
        });
        (Weight(floors), is_sharp)
    }

    fn exactly(value: Game) -> Weight {
        let weight = value.atomic_weight().expect("an all-small game has a weight");
        Weight(ByPlayer { left: weight, right: -weight })
    }
}

impl Add for Weight {
    type Output = Weight;

    fn add(self, other: Weight) -> Weight {
        Weight(ByPlayer::from_fn(|player| self.0[player] + other.0[player]))
    }
}

impl Neg for Weight {
    type Output = Weight;

    fn neg(self) -> Weight {
        Weight(ByPlayer { left: self.0.right, right: self.0.left })
    }
}

/// One thread's hold on the weights that have been found.
pub(in crate::normal) struct AtomicWeights<P> {
    /// The lower bounds, of positions and of their negatives.
    floors: TranspositionTable<Part<P>, Option<Game>>,
    values: HashMap<Game, Weight>,
}

impl<P: Theory> AtomicWeights<P> {
    pub(in crate::normal) fn new() -> Self {
        AtomicWeights { floors: TranspositionTable::of::<Self>(), values: HashMap::default() }
    }

    fn of_component(&mut self, component: &Component<P>) -> Weight {
        let Component { position, sign, .. } = component;
        let keys = ByPlayer::from_fn(|player| Part::new(player, position.clone()));
        let known = ByPlayer::from_fn(|player| self.floors.get(hash(&keys[player]), &keys[player]).flatten());
        if let ByPlayer { left: Some(left), right: Some(right) } = known {
            return sign.view(Weight(ByPlayer { left, right }));
        }
        let options = |player: Player| {
            let mut weights = Vec::new();
            _ = position.each_option(player, |option| {
                weights.push(player.view(self.of_position(&option)));
                ControlFlow::Continue(())
            });
            budget::spend(weights.len());
            weights
        };
        let (mut weight, is_sharp) = Weight::of_options(&budget::descend(|| ByPlayer::from_fn(options)));
        if !is_sharp && position.work() <= EXACT {
            weight = self.of_value(position.value());
        }
        for player in Player::BOTH {
            self.floors.record(hash(&keys[player]), &keys[player], Some(weight.0[player]));
        }
        sign.view(weight)
    }
}

/// The weight of a position that is weighable.
pub(in crate::normal) fn weigh<P: Theory>(position: &P) -> Weight {
    AtomicWeights::new().of_position(position)
}

impl<P: Theory> Estimator<P> for AtomicWeights<P> {
    type Estimate = Weight;

    fn of_position(&mut self, position: &P) -> Weight {
        let mut sum = Weight::zero();
        each_component(Part::Plus(position.clone()), |component| sum = sum + self.of_component(&component));
        sum
    }

    fn each_prospect(
        &mut self,
        position: &P,
        player: Player,
        _: bool,
        mut each: impl FnMut(&mut Self, Prospect<P, Weight>) -> ControlFlow<()>,
    ) -> ControlFlow<()> {
        position.each_option(player, |option| {
            let estimate = self.of_position(&option);
            each(self, Prospect { option, estimate, moves: None, patterns: Default::default() })
        })
    }

    fn of_value(&mut self, value: Game) -> Weight {
        if let Some(&known) = self.values.get(&value) {
            return known;
        }
        let by_options = (!value.is_leaf()).then(|| {
            let options = |player: Player| {
                player.view(value).lefts().iter().map(|&option| self.of_value(option)).collect()
            };
            Weight::of_options(&budget::descend(|| ByPlayer::from_fn(options)))
        });
        let weight = if let Some((weight, true)) = by_options { weight } else { Weight::exactly(value) };
        self.values.insert(value, weight);
        weight
    }
}
