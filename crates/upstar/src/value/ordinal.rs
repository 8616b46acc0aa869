//! The ordinal sum G:H = {G^L, G:H^L | G^R, G:H^R}: a move in the base G wipes out the branch H.

use std::collections::BTreeSet;

use dashu_base::UnsignedAbs;

use super::canonical::already_canonical;
use super::{Game, Memo, Options, canonical_form};
use crate::{ByPlayer, Player, budget};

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
    fn stack(base: &ByPlayer<Vec<Game>>, heap: Option<usize>, branch: Game, memo: &mut Memo<Game>) -> Game {
        if let Some((heap, branch)) = heap.zip(branch.to_nimber()) {
            return Game::nimber(branch + heap);
        }
        memo.recall(branch, |memo| {
            let sides = Player::BOTH.map(|player| {
                let above = branch.unordered(player).map(|option| stack(base, heap, option, memo));
                let side: Options =
                    base[player].iter().copied().chain(above).map(|it| player.view(it)).collect();
                budget::spend(side.len() / 8);
                side
            });
            // *n:H is confused with each smaller nimber, and ordered as H is. So if H has no dominated or
            // reversible option, nor has it; and only *:1 and *:-1 are leaves.
            let may_be_leaf = branch.to_integer().is_some_and(|n| n.unsigned_abs().is_one());
            if heap.is_some_and(|heap| heap > 1 || (heap == 1 && !may_be_leaf)) {
                already_canonical(sides)
            } else {
                canonical_form(sides)
            }
        })
    }
    let nimbers = |player: Player| {
        base[player].iter().map(|option| option.to_nimber()).collect::<Option<BTreeSet<_>>>()
    };
    let heap = nimbers(Player::Left)
        .filter(|left| {
            left.iter().cloned().eq((0..left.len()).map(Into::into))
                && nimbers(Player::Right).as_ref() == Some(left)
        })
        .map(|left| left.len());
    stack(base, heap, branch, &mut Memo::default())
}
