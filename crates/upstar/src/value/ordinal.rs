//! The ordinal sum G:H = {G^L, G:H^L | G^R, G:H^R}: a move in the base G wipes out the branch H.

use super::{Game, Memo};
use crate::{ByPlayer, Player};

impl Game {
    /// The ordinal sum with the canonical form of `self` as its base. Another form of the same value
    /// may give another result; see [`Form::ordinal_sum`](crate::Form::ordinal_sum).
    ///
    /// ```
    /// use upstar::Game;
    ///
    /// assert_eq!(Game::from(1).ordinal_sum(Game::from(-2)).to_string(), "1/4");
    /// assert_eq!(Game::STAR.ordinal_sum(Game::from(1)).to_string(), "^*");
    /// ```
    #[must_use]
    pub fn ordinal_sum(self, branch: Game) -> Game {
        if self == Game::ZERO || branch == Game::ZERO {
            return self + branch;
        }
        if let (Some(base), Some(branch)) = (self.to_number(), branch.to_number()) {
            return base.ordinal_sum(&branch).into();
        }
        match (self.leaf(), branch.to_nimber()) {
            (Some(base), Some(branch)) if base.ups.is_zero() => base.with_nimber(&base.nimber + branch),
            _ => ordinal_sum(&ByPlayer::from_fn(|player| self.unordered(player).collect()), branch),
        }
    }
}

/// The ordinal sum on a base whose options have these values; nothing else about the base matters.
pub(crate) fn ordinal_sum(base: &ByPlayer<Vec<Game>>, branch: Game) -> Game {
    fn stack(base: &ByPlayer<Vec<Game>>, branch: Game, memo: &mut Memo<Game>) -> Game {
        memo.recall(branch, |memo| {
            Game::from_options(|player: Player| {
                let above = branch.unordered(player).map(|option| stack(base, option, memo));
                base[player].iter().copied().chain(above).collect::<Vec<_>>()
            })
        })
    }
    stack(base, branch, &mut Memo::default())
}
