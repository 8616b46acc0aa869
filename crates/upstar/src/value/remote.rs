//! Large nimbers. Of the m options of x + \*m, only a few can be told apart by a given game.
//!
//! How a game compares with x + \*k can change with k only at the nimbers in its leaves, and then
//! one place later for each level of the game above that leaf.

use std::borrow::Cow;
use std::collections::BTreeSet;

use dashu_base::UnsignedAbs;

use super::store::StoredGame;
use super::{Game, Leaf, Memo};
use crate::number::Natural;

/// Nimbers up to this one simply list their options.
const NEAR: Natural = Natural::from_word(24);

/// Finding the critical options walks the whole of the other game, so up to this nimber all are tried instead.
const LISTED: Natural = Natural::from_word(256);

/// The k at which a comparison of x + \*k with one of `games` may differ from that at k - 1; and 0.
pub(crate) fn critical_nimbers(games: &[Game]) -> BTreeSet<Natural> {
    fn depth(game: Game, memo: &mut Memo<usize>, nimbers: &mut BTreeSet<Natural>) -> usize {
        if let Some(Leaf { nimber, .. }) = game.leaf() {
            // An up tells *m from *(m xor 1).
            nimbers.insert((nimber >> 1) << 1);
            return 2;
        }
        memo.recall(game, |memo| {
            1 + game.all_options().map(|option| depth(option, memo, nimbers)).max().unwrap_or(0)
        })
    }
    let (mut memo, mut nimbers) = (Memo::default(), BTreeSet::from([Natural::ZERO]));
    let reach = 1 + games.iter().map(|&game| depth(game, &mut memo, &mut nimbers)).max().unwrap_or(0);
    nimbers
        .iter()
        .flat_map(|nimber| (0..=reach).map(move |step| nimber + step))
        .inspect(|_| crate::budget::poll())
        .collect()
}

impl Game {
    /// Whether it is x + \*m for an m whose options are too many to list lightly.
    #[inline]
    pub(crate) fn is_remote(self) -> bool {
        matches!(self.node(), StoredGame::Leaf(stored) if stored.leaf.nimber > NEAR && stored.leaf.ups.is_zero())
    }

    /// Whether it is a leaf whose nimber, or whose count of ups, is too large to go through lightly.
    #[inline]
    pub(crate) fn is_large_leaf(self) -> bool {
        let is_large = |leaf: &Leaf| leaf.nimber > NEAR || (&leaf.ups).unsigned_abs() > NEAR;
        matches!(self.node(), StoredGame::Leaf(stored) if is_large(&stored.leaf))
    }

    /// Enough of Left's options to settle any comparison with `games`, or with a game that has them as options.
    #[inline]
    pub(crate) fn lefts_against(self, games: &[Game]) -> Cow<'static, [Game]> {
        if self.is_remote() { self.critical_lefts(games) } else { self.lefts().into() }
    }

    #[cold]
    fn critical_lefts(self, games: &[Game]) -> Cow<'static, [Game]> {
        let leaf = self.leaf().expect("remote stars are leaves");
        if leaf.nimber <= LISTED {
            return self.lefts().into();
        }
        critical_nimbers(games).range(..&leaf.nimber).map(|nimber| leaf.with_nimber(nimber.clone())).collect()
    }
}
