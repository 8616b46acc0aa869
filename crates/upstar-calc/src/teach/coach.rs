//! What is wrong with a move.

use upstar::loopy::Verdict;
use upstar::{Form, Move, Player};

use crate::Result;
use crate::document::phrase::{Phrase, code, say};
use crate::play::Play;

/// What the opponent gets after a move of `player`'s, and a sentence that says how, unless they lose.
pub(super) fn refutation(play: Play, step: &Move, player: Player) -> Result<Option<(Verdict, Phrase)>> {
    let (verdict, reply) = play.convention(Some(step.after())).first_move(step.after(), player.opponent())?;
    if verdict == Verdict::Loss {
        return Ok(None);
    }
    let worth = |game: &Form| play.convention(Some(game)).cheap_value(game);
    let lead = worth(step.after())
        .map_or(say!["Now "], |value| say!["After ", code(step), " the game is worth ", &value, ", and "]);
    let how = reply.map_or(say![" by having no move"], |reply| {
        say![
            " with ",
            code(&reply),
            worth(reply.after()).map_or(say![], |value| say![", which leaves ", &value])
        ]
    });
    let verb = if verdict == Verdict::Win { " wins" } else { " draws" };
    Ok(Some((verdict, say![lead, player.opponent(), verb, how, "."])))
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
