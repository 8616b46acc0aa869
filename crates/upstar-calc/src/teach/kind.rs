//! What a problem can ask, and the facts about a game that the questions on its moves and options need.

use std::collections::HashSet;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use upstar::explain::{Ranked, rank};
use upstar::internal::excerpt;
use upstar::{ByPlayer, Form, Game, Player};

use crate::document::phrase::{Phrase, math, say, series, symbol};
use crate::teach::wording;
use crate::{Error, Result};

/// What a problem asks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ProblemKind {
    /// What a game is worth.
    #[default]
    Value,
    /// Who wins it.
    Winner,
    /// A winning move.
    Move,
    /// How it stands to another.
    Compare,
    /// The move that loses least.
    Best,
    /// All the winning moves.
    Winning,
    /// The values of its options, and from them its own.
    Options,
    /// A stack of checkers with its value; or in an impartial game, the Nim heap to add that makes it 0.
    Build,
}

impl ProblemKind {
    /// Every kind.
    pub const ALL: [ProblemKind; 8] = {
        use ProblemKind::{Best, Build, Compare, Move, Options, Value, Winner, Winning};
        [Value, Winner, Move, Compare, Best, Winning, Options, Build]
    };

    /// Its name in a request.
    pub fn name(self) -> &'static str {
        ["value", "winner", "move", "compare", "best", "winning", "options", "build"][self as usize]
    }

    /// Whether it is about the moves of one player.
    pub fn has_player(self) -> bool {
        matches!(self, ProblemKind::Move | ProblemKind::Best | ProblemKind::Winning)
    }
}

impl FromStr for ProblemKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<ProblemKind> {
        ProblemKind::ALL.into_iter().find(|kind| kind.name().eq_ignore_ascii_case(name)).ok_or_else(|| {
            let known = ProblemKind::ALL.map(ProblemKind::name).join(", ");
            Error::invalid(format!("unknown kind {}; the kinds are {known}", excerpt(name)))
        })
    }
}

/// Every move of `player`, best first. Moves with one name are one move.
pub(super) fn every_move(game: &Form, player: Player) -> Result<Vec<Ranked>> {
    let mut ranking = rank(game, player);
    if ranking.cut_short {
        return Err(Error::invalid(format!("{player} has too many moves for a student to list")));
    }
    let mut names = HashSet::new();
    ranking.moves.retain(|it| names.insert(it.step.to_string()));
    Ok(ranking.moves)
}

/// Whether no other of these moves, which are best first, is better.
pub(super) fn is_best(step: &Ranked, moves: &[Ranked]) -> bool {
    step.dominated_by.is_none() && step.wins == moves[0].wins
}

/// The different values of the options of `player`, in increasing order where they have one.
pub(super) fn option_values(game: &Form, player: Player) -> Result<Vec<Game>> {
    let mut values = Vec::from_iter(every_move(game, player)?.iter().map(|it| it.value));
    values.dedup();
    values.sort_by_cached_key(|it| (it.stop(Player::Left), it.stop(Player::Right), it.to_nimber()));
    Ok(values)
}

/// Options that both players have, as `{0,*,*3}`.
pub(super) fn set_of<T: Into<Phrase>>(options: impl IntoIterator<Item = T>) -> Phrase {
    say![symbol("{", "{", "\\{"), series(options, math(","), usize::MAX), symbol("}", "}", "\\}")]
}

/// A game's options by their values: `{0,1/4|1}`, or if it is impartial `{0,*,*3}`.
pub(super) fn by_values(game: &Form) -> Result<Phrase> {
    let (left, right) = (option_values(game, Player::Left)?, option_values(game, Player::Right)?);
    Ok(if game.is_impartial() { set_of(left) } else { wording::braces(&ByPlayer { left, right }) })
}

/// A game's options by their values, and then its own: `{0,1/4|1} = 1/2`.
pub(super) fn from_options(game: &Form) -> Result<Phrase> {
    Ok(say![by_values(game)?, math(" = "), game.value()])
}
