//! What a move throws away.

use serde::{Deserialize, Serialize};

use super::{Context, Question, Side, Subject};
use crate::Result;
use crate::document::phrase::Markup;
use crate::teach::coach;

/// Does this move throw away a win or a draw?
#[derive(Clone, Deserialize)]
pub struct Coach {
    /// The game.
    pub expression: Subject,
    /// Who is to move.
    pub player: Side,
    /// The name of the move.
    pub name: String,
}

/// The answer to [`Coach`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    /// What the move throws away and how, unless it is as good as any.
    pub advice: Option<String>,
}

impl Question for Coach {
    type Answer = Advice;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<Advice> {
        let ((convention, game), player) = (context.game(&self.expression)?, self.player.into());
        let advice =
            coach::advice(context.play, &game, &convention.find_move(&game, player, &self.name)?, player)?;
        Ok(Advice { advice: advice.map(|words| words.write(Markup::Plain(context.writing.format))) })
    }
}
