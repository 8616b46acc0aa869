//! The engine's move.

use serde::{Deserialize, Serialize};
use upstar::Budget;
use upstar::loopy::Verdict;

use super::guess::Guess;
use super::{Context, Move, Question, Side, Subject};
use crate::{ErrorKind, Result, within};

/// Which move would the engine make? It guesses if [`Context::thought`] is too short a time to find the best.
#[derive(Clone, Deserialize)]
pub struct Reply {
    /// The game.
    pub expression: Subject,
    /// Who is to move.
    pub player: Side,
}

/// The answer to [`Reply`] and to [`Guess`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Chosen {
    /// The move, unless the player has none.
    #[serde(rename = "move")]
    pub step: Option<Move>,
    /// Whether it was chosen with no search.
    pub guessed: bool,
    /// What the mover then gets, if that has been worked out.
    #[serde(skip)]
    pub verdict: Option<Verdict>,
}

impl Question for Reply {
    type Answer = Chosen;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<Chosen> {
        let (convention, game) = context.game(&self.expression)?;
        let search = || convention.best_move(&game, self.player.into());
        let best = match context.thought.map(|thought| within(&Budget::new().timeout(thought), search)) {
            Some(Err(error)) if error.kind() == ErrorKind::Limit => {
                return context.ask(&Guess { expression: game.into(), player: self.player });
            }
            found => found.unwrap_or_else(search)?,
        };
        let (step, verdict) = best.map(|(step, verdict)| (context.played(&step), verdict)).unzip();
        Ok(Chosen { step, guessed: false, verdict })
    }
}
