//! Searches for rulesets whose moves cost far more than looking a position up, such as those written in Python.
//!
//! They stay on the calling thread, and never make a move that they could do without.

use smallvec::SmallVec;

use super::value::{Search, each_component};
use crate::normal::{Theory, Values};
use crate::search::{Component, TranspositionTable, Verdict, hash};
use crate::{Game, Part, Player, budget};

/// The search for values, and one for the winner that stops at the first winning move.
pub struct LazySearch<P> {
    values: Search<'static, P>,
    verdicts: TranspositionTable<(P, Player), Verdict>,
}

impl<P: Theory> LazySearch<P> {
    /// One that knows what earlier ones found.
    pub fn open() -> Self {
        LazySearch { values: Search::new(None), verdicts: TranspositionTable::of::<Self>() }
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
        each_component(Part::Plus(position), |component| components.push(component));
        let value = match &components[..] {
            [only] => match self.values.known(only) {
                Some(value) => value,
                None => return self.component_wins(only, player.signed(only.sign)),
            },
            parts => parts.iter().map(|part| self.values.value(part)).sum(),
        };
        player.view(value).left_wins_first()
    }

    fn component_wins(&mut self, Component { position, .. }: &Component<P>, player: Player) -> bool {
        let key = (position.clone(), if position.is_impartial() { Player::Left } else { player });
        self.verdicts.get(hash(&key), &key).map(Verdict::wins).unwrap_or_else(|| {
            let search = || position.options(key.1).any(|option| !self.wins_first(option, key.1.opponent()));
            let wins = budget::descend(|| position.visit(search));
            self.verdicts.record(hash(&key), &key, Verdict::new(wins, 0));
            wins
        })
    }
}
