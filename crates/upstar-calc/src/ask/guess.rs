//! A plausible move that takes no search.

use serde::Deserialize;

use super::reply::Chosen;
use super::{Context, Question, Side, Subject};
use crate::Result;

/// Which move would the engine make with no time to think?
#[derive(Clone, Deserialize)]
pub struct Guess {
    /// The game.
    pub expression: Subject,
    /// Who is to move.
    pub player: Side,
}

impl Question for Guess {
    type Answer = Chosen;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<Chosen> {
        let (convention, game) = context.game(&self.expression)?;
        let step = convention.guess(&game, self.player.into())?.map(|step| context.played(&step));
        Ok(Chosen { step, guessed: true, verdict: None })
    }
}
