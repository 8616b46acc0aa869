//! The values and outcomes of a partizan subtraction game.

use upstar::heaps::Period;
use upstar::internal::{Recurrence, poll};
use upstar::number::Integer;
use upstar::{ByPlayer, Game, Outcome, Player};

use super::{Saltus, Summary};

/// Where the search for a period gives up. Values that have none grow more tangled with every heap.
const VALUES_BOUND: usize = 1000;
/// Outcomes always have one.
const OUTCOMES_BOUND: usize = 10_000_000;

/// The values of the heaps that were asked for.
pub struct PartizanValues {
    /// The game, as the calculator reads it.
    pub rule: String,
    /// How many heaps, heap 0 included.
    pub heaps: usize,
    values: Recurrence<Game>,
    /// What a value gains from one period to the next.
    saltus: i64,
    outcomes: Recurrence<Outcome>,
}

impl PartizanValues {
    pub(super) fn new(sets: &ByPlayer<Vec<usize>>, last: Option<usize>) -> PartizanValues {
        let rule = format!("PartizanSubtraction({:?}, {:?})", sets.left, sets.right);
        let sets = ByPlayer::from_fn(|player| &sets[player][..]);
        let (values, saltus) = match [sets.left, sets.right] {
            // A player who alone can move takes as little as possible each time.
            [&[length, ..], []] | [[], &[length, ..]] => {
                (Recurrence::constant(Game::ZERO, length), if sets.right.is_empty() { 1 } else { -1 })
            }
            _ => (Recurrence::of_values(sets, last.unwrap_or(VALUES_BOUND)), 0),
        };
        let heaps = last.map_or(values.items.len(), |last| last + 1);
        let outcomes = Recurrence::of_outcomes(sets, OUTCOMES_BOUND);
        PartizanValues { rule, heaps, values, saltus, outcomes }
    }

    /// The values, from heap 0.
    pub fn values(&self) -> impl Iterator<Item = Game> + Clone + '_ {
        (0..self.heaps).map(|heap| {
            poll();
            let laps = self.values.period.map_or(0, |period| heap / period.length);
            self.values.get(&heap.into()) + Game::from(Integer::from(laps) * self.saltus)
        })
    }

    /// The least period of the values, if it is proved.
    pub fn period(&self) -> Option<Period> {
        self.values.period
    }

    pub(super) fn summary(&self) -> Summary {
        let outcomes = self.outcomes.period;
        Summary {
            outcome_period: Some(outcomes.map(|period| period.length)),
            outcome_preperiod: Some(outcomes.map(|period| period.preperiod)),
            saltus: (self.saltus != 0).then_some(Saltus::Whole(self.saltus.into())),
            ..Summary::new(self.rule.clone(), self.heaps, self.values.period)
        }
    }

    pub(super) fn in_words(&self) -> String {
        let values = match self.values.period {
            None => "No period of the values is proved".to_owned(),
            Some(Period { length, .. }) if self.saltus != 0 => {
                let player = if self.saltus > 0 { Player::Left } else { Player::Right };
                format!(
                    "The values have period {length} and saltus {} from heap 0, as only {player} moves",
                    self.saltus
                )
            }
            Some(period) => format!("The values have {}", proved(period, self.values.items.len())),
        };
        let outcomes =
            self.outcomes.period.map_or("No period of the outcomes is proved".to_owned(), |period| {
                format!("The outcomes have {}", proved(period, self.outcomes.items.len()))
            });
        format!("{}, heaps 0 to {}.\n{values}.\n{outcomes}.", self.rule, self.heaps - 1)
    }
}

fn proved(Period { length, preperiod, .. }: Period, heaps: usize) -> String {
    format!("period {length} from heap {preperiod}, proved by the heaps up to {}", heaps - 1)
}
