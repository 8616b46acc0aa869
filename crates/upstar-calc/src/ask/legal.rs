//! A player's moves, with no search, so that a board of any size can be played on.

use serde::{Deserialize, Serialize};

use super::{Context, Move, Question, Side, Subject};
use crate::Result;

/// Which moves has a player?
#[derive(Clone, Deserialize)]
pub struct Legal {
    /// The game.
    pub expression: Subject,
    /// Who is to move.
    pub player: Side,
}

/// Moves in no order.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct LegalMoves {
    /// The moves.
    pub moves: Vec<Move>,
    /// Whether there are no others.
    pub complete: bool,
}

impl LegalMoves {
    /// As many of `steps` as a list holds.
    pub(super) fn first_of(
        mut steps: impl Iterator<Item = upstar::Move>,
        cut_short: bool,
        context: &Context,
    ) -> LegalMoves {
        let moves = context.listed(steps.by_ref());
        LegalMoves { moves, complete: !cut_short && steps.next().is_none() }
    }
}

impl Question for Legal {
    type Answer = LegalMoves;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<LegalMoves> {
        let (convention, game) = context.game(&self.expression)?;
        Ok(match convention.sample_of_moves(&game, self.player.into())? {
            Some((steps, cut_short)) => LegalMoves::first_of(steps.into_iter(), cut_short, context),
            None => LegalMoves::first_of(game.moves(self.player.into()), false, context),
        })
    }
}
