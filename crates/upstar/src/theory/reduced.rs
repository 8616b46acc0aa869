//! The reduced canonical form (Grossman and Siegel): the simplest game infinitesimally close to a given one.

use crate::value::Memo;
use crate::{ByPlayer, Game, Player};

impl Game {
    /// The simplest game that differs from it by an infinitesimal.
    ///
    /// ```
    /// use upstar::Game;
    ///
    /// assert_eq!("{2*|v}".parse::<Game>()?.reduced_canonical_form().to_string(), "{2|0}");
    /// # Ok::<(), upstar::Error>(())
    /// ```
    #[must_use]
    pub fn reduced_canonical_form(self) -> Game {
        reduce(self, &mut Memo::default())
    }
}

/// Whether G <= H once infinitesimals are ignored.
fn nearly_leq(g: Game, h: Game) -> bool {
    g <= h
        || (Player::BOTH.iter().all(|&p| g.stop(p) <= h.stop(p)) && (g - h).stop(Player::Left).sign().is_le())
}

fn reduce(game: Game, memo: &mut Memo<Game>) -> Game {
    if game.is_numberish() {
        return game.stop(Player::Left).into();
    }
    memo.recall(game, |memo| {
        let options = ByPlayer::from_fn(|player| {
            player.view(game).lefts().iter().map(|&g| reduce(g, memo)).collect::<Vec<_>>()
        });
        let close = Game::new(options.left.iter().copied(), options.right.iter().map(|&option| -option));
        Game::from_options(|player| {
            simplify(options[player].clone(), player.view(close))
                .into_iter()
                .map(move |option| player.view(option))
        })
    })
}

/// Left's options of `game`, without those that are dominated or reversible up to an infinitesimal.
fn simplify(mut pending: Vec<Game>, game: Game) -> Vec<Game> {
    let mut kept: Vec<Game> = Vec::new();
    while let Some(option) = pending.pop() {
        let reversal = || option.unordered(Player::Right).find(|&reply| nearly_leq(reply, game));
        if kept.iter().any(|&other| nearly_leq(option, other)) {
            continue;
        }
        match (!option.is_number()).then(reversal).flatten() {
            Some(reply) => pending.extend(reply.lefts()),
            None => {
                kept.retain(|&other| !nearly_leq(other, option));
                kept.push(option);
            }
        }
    }
    kept
}
