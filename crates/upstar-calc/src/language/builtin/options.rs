//! Options and followers. Those of a game that holds a position are positions, which are left unevaluated. Those of
//! any other game are values, and belong to its canonical form.

use std::collections::HashSet;

use upstar::internal::{poll, reserve};
use upstar::{Form, Player};

use super::loopy;
use crate::language::call::Call;
use crate::play::Play;
use crate::{Error, Result, Value};

/// About what a position takes in a list.
const BYTES: usize = 256;

fn position(game: &Value) -> Option<Form> {
    game.as_written().ok().filter(Form::holds_position)
}

/// Adds to `found` each position that `player` can move to, unless it has been `seen`.
#[expect(
    clippy::mutable_key_type,
    reason = "a form only remembers what it has found, which its hash ignores"
)]
fn add_options(game: &Form, player: Player, seen: &mut HashSet<Form>, found: &mut Vec<Form>) -> Result<()> {
    if Play::Normal.convention(Some(game)).sample_of_moves(game, player)?.is_some() {
        return Err(Error::invalid(format!("{} has infinitely many positions", game.brief(60))));
    }
    for step in game.moves(player) {
        poll();
        if found.len() == found.capacity() {
            reserve(found.len(), BYTES);
        }
        if seen.insert(step.after().clone()) {
            found.push(step.after().clone());
        }
    }
    Ok(())
}

pub(super) fn of(game: &Value, player: Player) -> Result<Value> {
    if let Value::Misere(value) = game {
        reserve(value.to_heap().map_or(0, |size| size.try_into().unwrap_or(usize::MAX)), size_of::<Value>());
        return Ok(Value::List(value.options().map(Value::Misere).collect()));
    } else if let Some(game) = position(game) {
        let mut options = Vec::new();
        return add_options(&game, player, &mut HashSet::new(), &mut options).map(|()| options.into());
    }
    Ok(match loopy::proper(game) {
        Some(value) => value.options(player)?.into(),
        None => game.to_game()?.options(player).into(),
    })
}

/// The options of the player that is named, or of either if both have the same.
pub(super) fn of_either(call: &Call) -> Result<Value> {
    let is_impartial = |game: &Value| match position(game) {
        Some(game) => Ok(game.is_impartial()),
        None => Ok(matches!(game, Value::Misere(_))
            || (loopy::proper(game).is_none() && game.to_game()?.to_nimber().is_some())),
    };
    let player = match call.arguments.get(1) {
        Some(player) => player.player()?,
        None if call[0].get(is_impartial)? => Player::Left,
        None => {
            return Err(Error::invalid(
                "only in an impartial position or a nimber have both players the same options; write Options(G, Left) or Options(G, Right)",
            ));
        }
    };
    call[0].get(|game| of(game, player))
}

/// Every position that some moves lead to, in any order of play, starting with `game` itself.
fn reachable(game: Form) -> Result<Vec<Form>> {
    let players = &Player::BOTH[..if game.is_impartial() { 1 } else { 2 }];
    let (mut seen, mut found, mut next) = (HashSet::from([game.clone()]), vec![game], 0);
    while let Some(game) = found.get(next).cloned() {
        players.iter().try_for_each(|&player| add_options(&game, player, &mut seen, &mut found))?;
        next += 1;
    }
    Ok(found)
}

pub(super) fn followers(game: &Value) -> Result<Value> {
    position(game).map_or_else(|| Ok(game.to_game()?.followers().into()), |game| Ok(reachable(game)?.into()))
}

pub(super) fn follower_count(game: &Value) -> Result<Value> {
    position(game).map_or_else(
        || Ok(game.to_game()?.follower_count().into()),
        |game| Ok(Value::count(reachable(game)?.len())),
    )
}
