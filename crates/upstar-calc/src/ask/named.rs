//! The move that a person names.

use serde::{Deserialize, Serialize};

use super::{Context, Move, Question, Side, Subject};
use crate::Result;
use crate::teach::answer::moves::Turn;

/// Which move do these words mean? If none, the error says why.
#[derive(Clone, Deserialize)]
pub struct Named {
    /// The game.
    pub expression: Subject,
    /// Who is to move.
    pub player: Side,
    /// Its name or its row among the ranked moves, or what it does or leaves.
    pub name: String,
    /// Whether the player has been shown those rows, so that a number could be one even if it is also a name.
    #[serde(default)]
    pub listed: bool,
}

/// The answer to [`Named`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct NamedMove {
    /// The move.
    #[serde(rename = "move")]
    pub step: Move,
}

impl Question for Named {
    type Answer = NamedMove;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<NamedMove> {
        let turn =
            Turn { play: context.play, game: &context.game(&self.expression)?.1, player: self.player.into() };
        Ok(NamedMove { step: context.played(&turn.choose(&self.name, self.listed)?) })
    }
}
