//! Searches for rulesets whose moves cost far more than looking a position up, such as those written in Python.
//!
//! They stay on the calling thread, and never make a move that they could do without.

use smallvec::SmallVec;

use super::component::Component;
use super::value::Search;
use crate::normal::tables::transposition::{TableEntry, TranspositionTable};
use crate::normal::{Theory, Values};
use crate::platform::slots::KeyedSlot;
use crate::{Game, Part, Player, budget};

/// For each player, a bit that says that they lose moving first and one that says that they win.
#[derive(Clone, Copy, Default)]
struct Verdicts(u32);

impl Verdicts {
    fn new(player: Player, wins: bool) -> Verdicts {
        Verdicts(1 << (2 * player as u32 + u32::from(wins)))
    }

    fn of(self, player: Player) -> Option<bool> {
        [false, true].into_iter().find(|&wins| self.0 & Verdicts::new(player, wins).0 != 0)
    }
}

impl TableEntry for Verdicts {
    fn to_bits(self) -> u32 {
        self.0
    }

    unsafe fn from_bits(bits: u32) -> Verdicts {
        Verdicts(bits)
    }

    fn merge<K>(self, slot: &KeyedSlot<K>) {
        slot.add(self.0);
    }
}

/// The search for values, and one for the winner that stops at the first winning move.
pub struct LazySearch<P> {
    values: Search<'static, P>,
    verdicts: TranspositionTable<P, Verdicts>,
}

impl<P: Theory> LazySearch<P> {
    /// One that knows what earlier ones found.
    pub fn open() -> Self {
        LazySearch { values: Search::new(None), verdicts: TranspositionTable::open() }
    }

    /// The value of a position.
    pub fn value(&mut self, position: P) -> Game {
        self.values.of(position)
    }

    /// Whether the value of a component has been found.
    pub fn has_value(&mut self, component: P) -> bool {
        self.values.known(&Component::new(Part::Plus(component))).is_some()
    }

    /// Whether `player` wins, moving first. Only a position that falls apart is evaluated, since the outcomes
    /// of its components do not give its own.
    pub fn wins_first(&mut self, position: P, player: Player) -> bool {
        let mut components = SmallVec::<[Component<P>; 2]>::new();
        Component::each(Part::Plus(position), |component| components.push(component));
        let value = match &components[..] {
            [only] => match self.values.known(only) {
                Some(value) => value,
                None => return self.component_wins(only, player.signed(only.sign)),
            },
            parts => parts.iter().map(|part| self.values.value(part)).sum(),
        };
        player.view(value).left_wins_first()
    }

    fn component_wins(&mut self, Component { position, hash, .. }: &Component<P>, player: Player) -> bool {
        let player = if position.is_impartial() { Player::Left } else { player };
        if let Some(wins) = self.verdicts.get(*hash, position).unwrap_or_default().of(player) {
            return wins;
        }
        let search = || position.options(player).any(|option| !self.wins_first(option, player.opponent()));
        let wins = budget::descend(|| position.visit(search));
        self.verdicts.record(*hash, position, Verdicts::new(player, wins));
        wins
    }
}
