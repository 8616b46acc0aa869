//! How a game stands when it is somebody's turn.

use serde::{Deserialize, Serialize};
use upstar::Form;

use super::{Context, Question, Side, Subject};
use crate::Result;
use crate::play::playable;

/// Is the game over?
#[derive(Clone, Deserialize)]
pub struct Turn {
    /// The game.
    pub expression: Subject,
    /// Who is to move.
    pub player: Side,
}

/// The answer to [`Turn`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Standing {
    /// An expression for the game as it is played.
    pub position: String,
    /// Who has won, if the player has no move.
    pub winner: Option<Side>,
    /// The game as it is played.
    #[serde(skip)]
    pub game: Form,
}

impl Question for Turn {
    type Answer = Standing;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<Standing> {
        let ((convention, game), player) = (context.game(&self.expression)?, self.player.into());
        let winner = (!convention.can_move(&game, player)?).then(|| convention.winner(player).into());
        let game = playable(&game)?;
        Ok(Standing { position: convention.expression(&game, context.writing.longest), winner, game })
    }
}
