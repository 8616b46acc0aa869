//! Partizan subtraction. Each player takes from the heap one of the amounts in their own set.

use std::fmt;
use std::sync::Arc;

use super::HeapMove;
use crate::board::Diagram;
use crate::game::{Kind, Listing, Parameter, Rules, Ruleset, Written};
use crate::heaps::amounts;
use crate::heaps::partizan::Recurrence;
use crate::normal::position::position;
use crate::normal::{Effort, Fuel, Theory};
use crate::number::{Integer, Natural};
use crate::text::{debug_as_display, join};
use crate::{ByPlayer, Game, Player, Result};

pub(crate) static PARTIZAN_SUBTRACTION: Ruleset = Ruleset {
    name: "PartizanSubtraction",
    about: "Take from the heap one of the amounts in your own list.",
    example: "PartizanSubtraction([1, 3], [2, 3], 5)",
    signatures: &[&[
        Parameter::new("Left's", Kind::Amounts),
        Parameter::new("Right's", Kind::Amounts),
        Parameter::new("heap", Kind::Natural),
    ]],
    curried: true,
    build: |arguments| {
        PartizanSubtraction::new(arguments.amounts(0), arguments.amounts(1), arguments.natural(2))
            .map(Written::form)
    },
    listing: Some(|_| Ok(Listing::Heaps)),
    ..Ruleset::PLAIN
};

/// One heap, and what each player may take from it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct PartizanSubtraction {
    sets: Arc<ByPlayer<Vec<usize>>>,
    heap: Natural,
}

impl PartizanSubtraction {
    /// A heap with Left's amounts and Right's, none of which may be 0.
    pub fn new(
        left: impl IntoIterator<Item = usize>,
        right: impl IntoIterator<Item = usize>,
        heap: impl Into<Natural>,
    ) -> Result<PartizanSubtraction> {
        let sets = Arc::new(ByPlayer { left: amounts(left)?, right: amounts(right)? });
        Ok(PartizanSubtraction { sets, heap: heap.into() })
    }

    /// Left's amounts and Right's, each in increasing order.
    pub fn sets(&self) -> &ByPlayer<Vec<usize>> {
        &self.sets
    }

    /// The amounts that `player` can take from this heap.
    fn takes(&self, player: Player) -> &[usize] {
        let set = &self.sets[player];
        &set[..set.partition_point(|&take| self.heap >= take.into())]
    }

    fn value_by_recurrence(&self) -> Game {
        let last = usize::try_from(&self.heap).unwrap_or(usize::MAX);
        Recurrence::of_values(
            ByPlayer { left: self.takes(Player::Left), right: self.takes(Player::Right) },
            last,
        )
        .get(&self.heap)
    }
}

impl Rules for PartizanSubtraction {
    type Move = HeapMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = (HeapMove, Self)> {
        self.takes(player).iter().map(|take| {
            let after = PartizanSubtraction { sets: self.sets.clone(), heap: &self.heap - take };
            (HeapMove { heap: 0, from: self.heap.clone(), to: vec![after.heap.clone()] }, after)
        })
    }

    fn is_impartial(&self) -> bool {
        self.takes(Player::Left) == self.takes(Player::Right)
    }
}

impl Written for PartizanSubtraction {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&PARTIZAN_SUBTRACTION)
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Heaps(vec![self.heap.clone()]))
    }

    fn spots(&self, step: &HeapMove) -> Vec<usize> {
        vec![step.heap]
    }

    fn parameters(&self) -> [Vec<String>; 2] {
        [Player::BOTH.map(|player| format!("[{}]", join(&self.sets[player], ", "))).into(), Vec::new()]
    }
}

impl Theory for PartizanSubtraction {
    fn shortcut(&self) -> Option<Game> {
        // A player who alone can move takes as little as possible each time.
        let free_moves = |least: &usize| Game::from(Integer::from(&self.heap / least));
        match Player::BOTH.map(|player| self.takes(player)) {
            [[], []] => Some(Game::ZERO),
            [[least, ..], []] => Some(free_moves(least)),
            [[], [least, ..]] => Some(-free_moves(least)),
            _ => {
                // The search, which remembers its values, serves a heap that lasts only so many moves.
                const SHORT: usize = 10_000;
                let least = Player::BOTH.map(|player| self.takes(player)[0]).into_iter().min()?;
                (&self.heap / least > SHORT.into()).then(|| self.value_by_recurrence())
            }
        }
    }

    fn is_small(&self) -> bool {
        self.shortcut().is_some()
    }

    /// Its recurrence may never repeat, so only a heap that is one player's comes free.
    fn effort(&self, _: &mut Fuel) -> Effort {
        let is_one_sided = Player::BOTH.into_iter().any(|player| self.takes(player).is_empty());
        if is_one_sided { Effort::Once(0) } else { Effort::PerOption(1) }
    }
}

impl fmt::Display for PartizanSubtraction {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "PartizanSubtraction({}, {})", self.parameters()[0].join(", "), self.heap)
    }
}

position!(PartizanSubtraction, HeapMove);
debug_as_display!(PartizanSubtraction);
