//! The value of a position from a few questions about who wins, if it is an integer or an integer plus star.
//!
//! A ruleset's own search answers those far faster than the values of all its positions are found, so little is
//! lost when the value is something else. Asking at every level would lose more than it gains.

use crate::normal::{Outlook, Theory};
use crate::{Game, Player};

pub(in crate::normal) fn simple_value<P: Theory>(position: &P) -> Option<Game> {
    let wins = |player, spare: i32| position.wins_beside(player, Game::from(spare));
    // A ruleset that has such a search answers this at once.
    wins(Player::Left, 1 << 20)?;
    // The fewest spare moves with which a player wins moving first.
    let needs = |player, mut spare: i32| {
        let is_enough = wins(player, spare)?;
        let step = if is_enough { -1 } else { 1 };
        while wins(player, spare + step)? == is_enough {
            spare += step;
        }
        Some(spare + i32::from(!is_enough))
    };
    let guess = i32::try_from(position.outlook().guess / i64::from(Outlook::MOVE)).ok()?;
    let is_worth = |candidate: Game| {
        Player::BOTH
            .into_iter()
            .all(|player| position.wins_beside(player, -player.view(candidate)) == Some(false))
    };
    // The guess is often right, and then the searches on either side of it would be wasted.
    let is_near = Player::BOTH.into_iter().all(|player| wins(player, -player.view(guess)) == Some(true));
    if is_near && is_worth(Game::from(guess) + Game::STAR) {
        return Some(Game::from(guess) + Game::STAR);
    }
    let left = needs(Player::Left, -guess)?;
    let candidate = match wins(Player::Right, 1 - left)? {
        false => return Some(Game::from(1 - left)),
        true => Game::from(-left) + Game::STAR,
    };
    is_worth(candidate).then_some(candidate)
}
