//! Cooling and heating: a tax on every move, or a reward.

use super::ThermographCache;
use crate::number::Dyadic;
use crate::value::Memo;
use crate::{Error, Game, Result};

/// Rebuilds a game from the bottom up. It stops where `base` gives a result; elsewhere each option is
/// rebuilt, and then `reward` is added for the player who moved to it.
pub(super) fn rebuild(game: Game, reward: Game, base: &mut dyn FnMut(Game) -> Option<Game>) -> Game {
    fn step(
        game: Game,
        reward: Game,
        base: &mut dyn FnMut(Game) -> Option<Game>,
        memo: &mut Memo<Game>,
    ) -> Game {
        memo.recall(game, |memo| {
            base(game).unwrap_or_else(|| {
                Game::from_options(|player| {
                    let options = game.unordered(player);
                    options
                        .map(|option| step(option, reward, base, memo) + player.view(reward))
                        .collect::<Vec<_>>()
                })
            })
        })
    }
    step(game, reward, base, &mut Memo::default())
}

impl Game {
    /// The game with a tax of `t` on every move. Cooling by exactly its temperature keeps an
    /// infinitesimal; any more leaves its mean. It is an error to cool by less than -1.
    ///
    /// ```
    /// use upstar::Game;
    ///
    /// assert_eq!(Game::switch(1.into()).cool(&1.into())?, Game::STAR);
    /// # Ok::<(), upstar::Error>(())
    /// ```
    pub fn cool(self, t: &Dyadic) -> Result<Game> {
        if *t < -Dyadic::ONE {
            return Err(Error::new("cooling is defined only for temperatures of -1 and above"));
        }
        Ok(self.cooled(t))
    }

    /// The game cooled by its own temperature: its mean plus an infinitesimal.
    #[must_use]
    pub fn freeze(self) -> Game {
        if self.is_number() { self } else { self.cooled(&self.temperature()) }
    }

    fn cooled(self, t: &Dyadic) -> Game {
        if *t == Dyadic::ZERO {
            return self;
        }
        let mut thermograph_cache = ThermographCache::default();
        rebuild(self, Game::from(-t), &mut |game| {
            (game.to_integer().is_some() || *t > thermograph_cache.temperature(game))
                .then(|| thermograph_cache.mean(game).into())
        })
    }

    /// The game with a reward of `t` for every move that is not in a number.
    #[must_use]
    pub fn heat(self, t: Game) -> Game {
        if t == Game::ZERO { self } else { rebuild(self, t, &mut |game| game.is_number().then_some(game)) }
    }

    /// The game overheated from `s` to `t`: an integer n becomes n copies of `s`, and every other
    /// move has a reward of `t`.
    #[must_use]
    pub fn overheat(self, s: Game, t: Game) -> Game {
        rebuild(self, t, &mut |game| game.to_integer().map(|n| s.times(n)))
    }
}
