//! Moves: ranked, merely legal, named by the user, and the engine's.

use std::time::Duration;

use crate::answer::{self, Played};
use crate::error::within;
use crate::{ErrorKind, Result, Value};
use serde_json::{Value as Json, json};
use upstar::{Budget, Player};

use super::{LONGEST, WRITING};

/// The most moves in a list.
const MOST: usize = 1000;

pub(super) fn ranked(game: &Value, player: Player) -> Result<Json> {
    let list = answer::moves(game, player, WRITING)?;
    let moves = list.moves.iter().take(MOST).map(|it| {
        json!({
            "move": it.name, "position": it.position, "term": it.term, "spots": it.spots,
            "value": it.value, "wins": it.wins,
        })
    });
    let complete = !list.cut_short && list.moves.len() <= MOST;
    Ok(json!({"moves": moves.collect::<Json>(), "complete": complete, "verdict": list.verdict}))
}

/// These need no values, so a board of any size can be played on.
pub(super) fn legal(game: &Value, player: Player) -> Result<Json> {
    let form = game.as_written()?;
    if !form.is_short() {
        return ranked(game, player);
    }
    let mut moves = form.moves(player).map(|it| {
        json!({"move": it.to_string(), "position": it.after().brief(LONGEST), "term": it.term(), "spots": it.spots()})
    });
    let listed: Json = moves.by_ref().take(MOST).collect();
    Ok(json!({"moves": listed, "complete": moves.next().is_none()}))
}

fn played(it: Played) -> Json {
    json!({"move": it.name, "position": it.position, "term": it.term, "spots": it.spots})
}

pub(super) fn named(game: &Value, player: Player, name: &str) -> Result<Json> {
    Ok(json!({"move": played(answer::find_move(game, player, name)?)}))
}

/// The engine's move. If `thought` is too short a time to find the best, it guesses.
pub(super) fn reply(game: &Value, player: Player, thought: Duration) -> Result<Json> {
    let (step, guessed) = match within(&Budget::new().timeout(thought), || answer::choose(game, player)) {
        Err(error) if error.kind() == ErrorKind::Limit => (answer::guess(game, player)?, true),
        chosen => (chosen?, false),
    };
    Ok(json!({"move": step.map(played), "guessed": guessed}))
}
