//! Recursion over the subpositions of a value, visiting each once.

use std::hash::Hash;

use foldhash::HashMap;

use super::Game;
use crate::number::{Dyadic, Natural};
use crate::{Player, budget};

/// The results of one recursion.
pub(crate) struct Memo<V, K = Game>(HashMap<K, V>);

impl<V, K> Default for Memo<V, K> {
    fn default() -> Self {
        Memo(HashMap::default())
    }
}

impl<V: Clone, K: Hash + Eq> Memo<V, K> {
    /// The result for `key`, or else `compute`'s, one level deeper.
    pub(crate) fn recall(&mut self, key: K, compute: impl FnOnce(&mut Self) -> V) -> V {
        if let Some(known) = self.0.get(&key) {
            return known.clone();
        }
        let value = budget::descend(|| compute(self));
        if self.0.len() == self.0.capacity() {
            budget::reserve(2 * self.0.len(), size_of::<(K, V)>());
        }
        self.0.insert(key, value.clone());
        value
    }
}

impl Game {
    /// The options of both players.
    pub(crate) fn all_options(self) -> impl Iterator<Item = Game> {
        Player::BOTH.into_iter().flat_map(move |player| self.unordered(player))
    }

    /// The day on which it is born: the height of its canonical form.
    pub fn birthday(self) -> Natural {
        fn height(game: Game, memo: &mut Memo<Natural>) -> Natural {
            match game.leaf() {
                Some(leaf) => leaf.birthday(),
                None => memo.recall(game, |memo| {
                    game.all_options().map(|g| height(g, memo)).max().unwrap_or_default() + 1u8
                }),
            }
        }
        height(self, &mut Memo::default())
    }

    /// Whether in every subposition both players can move, or neither can.
    pub fn is_all_small(self) -> bool {
        fn check(game: Game, memo: &mut Memo<bool>) -> bool {
            match game.leaf() {
                Some(leaf) => leaf.number == Dyadic::ZERO,
                None => memo.recall(game, |memo| game.all_options().all(|option| check(option, memo))),
            }
        }
        check(self, &mut Memo::default())
    }
}
