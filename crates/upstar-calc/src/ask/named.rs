//! The move that a person names.

use serde::{Deserialize, Serialize};

use super::{Context, Move, Question, Side, Subject};
use crate::Result;

/// Which move has this name? If none has, the error says why.
#[derive(Clone, Deserialize)]
pub struct Named {
    /// The game.
    pub expression: Subject,
    /// Who is to move.
    pub player: Side,
    /// The name, whose plain words may be left out.
    pub name: String,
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
        let (convention, game) = context.game(&self.expression)?;
        Ok(NamedMove { step: context.played(&convention.find_move(&game, self.player.into(), &self.name)?) })
    }
}
