//! What is wrong with a move.

use upstar::loopy::Verdict;
use upstar::{Form, Game, Move, Player};

use super::wording::moves::by;
use crate::Result;
use crate::document::phrase::{Phrase, position, say};
use crate::play::Play;

/// Whether a student can be told a value without having to study it: it is a number, a nimber or their sum.
pub(super) fn is_plain(value: Game) -> bool {
    (value - Game::from(value.stop(Player::Left))).to_nimber().is_some()
}

/// The position that a move leaves, and what that is worth if it is quickly said.
pub(super) fn aftermath(play: Play, step: &Move) -> Phrase {
    let (after, shown) = (step.after(), position(step.after()));
    let value = play.convention(Some(after)).cheap_value(after);
    let worth = value.filter(|it| it.to_game().is_ok_and(is_plain) && !shown.reads_as(&it.into()));
    say!["The move leaves ", shown, worth.map_or(say![], |it| say![", which is worth ", &it]), "."]
}

/// What the opponent gets after a move of `player`'s, and the words that say how, unless they lose.
pub(super) fn refutation(play: Play, step: &Move, player: Player) -> Result<Option<(Verdict, Phrase)>> {
    let (verdict, reply) = play.convention(Some(step.after())).first_move(step.after(), player.opponent())?;
    if verdict == Verdict::Loss {
        return Ok(None);
    }
    let how = reply.as_ref().map_or(say!["by having no move"], by);
    let verb = if verdict == Verdict::Win { " then wins " } else { " then draws " };
    Ok(Some((verdict, say![aftermath(play, step), " ", player.opponent(), verb, how, "."])))
}

/// Why a move throws away a win or a draw, if it does.
pub(crate) fn advice(play: Play, game: &Form, step: &Move, player: Player) -> Result<Option<Phrase>> {
    let before = play.convention(Some(game)).verdict(game, player)?;
    if before == Verdict::Loss {
        return Ok(None);
    }
    let worse = refutation(play, step, player)?.filter(|(theirs, _)| theirs.reversed() != before);
    Ok(worse.map(|(_, why)| say!["That throws away a ", before.to_string(), ". ", why]))
}
