//! Who wins, and with which move. This needs no value.

use std::fmt;

use serde::{Deserialize, Serialize};
use upstar::loopy::{LoopyOutcome, Verdict};
use upstar::{Form, Player};

use super::{Context, Fate, Question, Side, Subject};
use crate::Result;

/// Who wins a game?
#[derive(Clone, Deserialize)]
pub struct Winner {
    /// The game.
    pub expression: Subject,
    /// If there is one, the question is how this player fares by moving first.
    pub player: Option<Side>,
}

/// The answer to [`Winner`]. It prints as a sentence.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(untagged)]
pub enum Solved {
    /// No player was named.
    Outcome {
        /// Who wins, and who can draw.
        #[serde(serialize_with = "as_text")]
        #[cfg_attr(test, ts(as = "String"))]
        outcome: LoopyOutcome,
    },
    /// The player who was named moves first.
    First {
        /// That player.
        #[serde(skip)]
        player: Player,
        /// Whether they win.
        wins: bool,
        /// The name of a move that gets their result, unless that is a loss or needs no move.
        #[serde(rename = "move")]
        name: Option<String>,
        /// What they get.
        #[serde(with = "Fate")]
        #[cfg_attr(test, ts(as = "Fate"))]
        result: Verdict,
        /// The whole game after that move.
        #[serde(skip)]
        after: Option<Form>,
    },
}

fn as_text<S: serde::Serializer>(outcome: &LoopyOutcome, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_str(outcome)
}

impl Question for Winner {
    type Answer = Solved;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<Solved> {
        let (convention, game) = context.game(&self.expression)?;
        let Some(player) = self.player.map(Player::from) else {
            return Ok(Solved::Outcome { outcome: convention.outcome(&game)? });
        };
        let (result, step) = convention.first_move(&game, player)?;
        let (name, after) = step.map(|step| (step.to_string(), step.after().clone())).unzip();
        Ok(Solved::First { player, wins: result == Verdict::Win, name, result, after })
    }
}

impl fmt::Display for Solved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Solved::Outcome { outcome } => write!(f, "{outcome}: {}.", outcome.in_words()),
            Solved::First { player, name: Some(name), wins, .. } => {
                write!(f, "{player} {} by moving first: {name}", if *wins { "wins" } else { "draws" })
            }
            Solved::First { player, wins: true, .. } => write!(f, "{player} has no move, and so wins."),
            Solved::First { player, .. } => write!(f, "{player} loses by moving first."),
        }
    }
}
