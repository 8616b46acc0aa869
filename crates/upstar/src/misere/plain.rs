//! Who wins, by moves and exact splitting alone, as a cross-check on every other method.

use foldhash::HashMap;

use super::remember;
use crate::game::Components;
use crate::{Form, Player, budget};

#[derive(Default)]
pub(super) struct Plain {
    components: Components,
    winners: HashMap<(Box<[u32]>, Player), bool>,
}

impl Plain {
    pub fn wins_first(&mut self, game: &Form, player: Player) -> bool {
        let sum = self.components.of(game);
        self.wins(sum, player)
    }

    fn wins(&mut self, sum: Box<[u32]>, player: Player) -> bool {
        let key = (sum, player);
        if let Some(&known) = self.winners.get(&key) {
            return known;
        }
        let options = self.components.options(&key.0, player);
        let wins = options.is_empty()
            || budget::descend(|| options.into_iter().any(|option| !self.wins(option, player.opponent())));
        remember(&mut self.winners, key, wins);
        wins
    }
}
