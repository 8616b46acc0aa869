//! Single moves: the engine's, and the one that a person names.

use serde::Serialize;
use upstar::explain::{self, EndlessMove};
use upstar::{Move, Player};

use super::Playable;
use crate::{Result, Value};

/// A move.
#[derive(Clone, Debug, Serialize)]
pub struct Played {
    /// Its name.
    #[serde(rename = "move")]
    pub name: String,
    /// An expression for the whole game after it.
    pub position: String,
    /// Whether the mover then wins, if that has been worked out.
    pub wins: Option<bool>,
    /// Which term of the sum it is made in, from 0.
    pub term: usize,
    /// The items of that term's diagram that it touches.
    pub spots: Vec<usize>,
    /// The whole game after it.
    #[serde(skip)]
    pub after: Value,
}

impl Played {
    pub(super) fn short(step: &Move, wins: Option<bool>, longest: usize) -> Played {
        let (name, position, spots) = (step.to_string(), step.after().brief(longest), step.spots().to_vec());
        Played { name, position, wins, term: step.term(), spots, after: step.after().clone().into() }
    }

    pub(super) fn endless(step: EndlessMove, player: Player) -> Played {
        let (name, position, wins) = (step.to_string(), step.after.to_string(), Some(step.wins(player)));
        Played {
            name,
            position,
            wins,
            term: step.term,
            spots: Vec::new(),
            after: Playable::from(step.after).into(),
        }
    }
}

/// The engine's move, unless `player` has none. It wins if it can, and resists if it cannot.
pub fn choose(game: &Value, player: Player) -> Result<Option<Played>> {
    Ok(match Playable::of(game)? {
        Playable::Short(form) => {
            explain::choose(&form, player).map(|(step, wins)| Played::short(&step, Some(wins), usize::MAX))
        }
        Playable::Endless(game) => {
            game.moves(player).0.into_iter().next().map(|step| Played::endless(step, player))
        }
    })
}

/// A plausible move that takes no search, for when [`choose`] has reached a limit.
pub fn guess(game: &Value, player: Player) -> Result<Option<Played>> {
    match Playable::of(game)? {
        Playable::Short(form) => {
            Ok(explain::guess(&form, player).map(|step| Played::short(&step, None, usize::MAX)))
        }
        Playable::Endless(_) => choose(game, player),
    }
}

/// The move that has this name, or an error that says why there is none.
pub fn find_move(game: &Value, player: Player, name: &str) -> Result<Played> {
    Ok(match Playable::of(game)? {
        Playable::Short(form) => Played::short(&form.find_move(player, name)?, None, usize::MAX),
        Playable::Endless(game) => Played::endless(game.find_move(player, name)?, player),
    })
}

/// Whether `player` has any move.
pub fn can_move(game: &Value, player: Player) -> Result<bool> {
    Ok(match Playable::of(game)? {
        Playable::Short(form) => form.moves(player).next().is_some(),
        Playable::Endless(game) => game.can_move(player),
    })
}

/// An expression for a game as it stands, not for its value. A short game is cut off after `longest` bytes.
pub fn expression(game: &Value, longest: usize) -> Result<String> {
    Ok(Playable::of(game)?.expression(longest))
}
