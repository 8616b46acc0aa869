//! Choosing a move. Values give the best one; where they are too dear, who wins is enough.

use super::{Ranking, Step, rank};
use crate::{Form, Move, Player, budget};

/// The steps that may go on values before they are given up as too dear.
const CHEAP: u64 = 1_000_000;

/// No more moves than this are looked at when it is only a matter of taste.
const GLANCE: usize = 200;

/// The result of `job`, unless it takes long enough for a person to notice.
pub fn if_cheap<T>(job: impl FnOnce() -> T) -> Option<T> {
    budget::attempt(CHEAP, job)
}

/// The move that the engine plays, and whether it wins; nothing if `player` cannot move.
///
/// It wins whenever it can. In a lost game it leaves the opponent as much room to go wrong as it can find.
pub fn choose(game: &Form, player: Player) -> Option<(Move, bool)> {
    let Some(Ranking { moves, .. }) = if_cheap(|| rank(game, player)) else {
        let winning = game.winning_move(player).map(|step| (step, true));
        return winning.or_else(|| Some((guess(game, player)?, false)));
    };
    let best = moves.first()?;
    if best.wins {
        return Some((best.step.clone(), true));
    }
    let risk = |step: &&Move| {
        let replies = rank(&step.after, player.opponent());
        let right = replies.moves.iter().filter(|reply| reply.wins).count();
        let all = replies.moves.len() + if replies.cut_short { crate::rules::MANY_MOVES } else { 0 };
        ((right << 20) / all.max(1), std::cmp::Reverse(all))
    };
    let sound = moves.iter().filter(|ranked| ranked.dominated_by.is_none()).map(|ranked| &ranked.step);
    let trickiest = if_cheap(|| sound.take(GLANCE).min_by_key(risk)).flatten();
    Some((trickiest.unwrap_or(&best.step).clone(), false))
}

/// A move chosen without any search: the one that leaves the mover most moves more than the opponent.
pub fn guess(game: &Form, player: Player) -> Option<Move> {
    let room = |step: &Move, player| step.after.moves(player).take(GLANCE).count() as isize;
    let lag = |step: &Move| room(step, player.opponent()) - room(step, player);
    if_cheap(|| game.moves(player).take(GLANCE).min_by_key(lag)).unwrap_or_else(|| game.moves(player).next())
}

/// How `player` fares moving first: their winning moves, or the replies to at most `refuted` of their moves.
pub fn first_moves(game: &Form, player: Player, refuted: usize) -> Step {
    let moves: Vec<Move> = match if_cheap(|| rank(game, player)) {
        Some(ranking) => {
            ranking.moves.into_iter().filter(|ranked| ranked.wins).map(|ranked| ranked.step).collect()
        }
        None => game.winning_move(player).into_iter().collect(),
    };
    if !moves.is_empty() {
        return Step::Wins { player, moves };
    }
    let refute = |step: Move| {
        let (reply, _) = choose(&step.after, player.opponent()).expect("a losing move has a winning reply");
        [step, reply]
    };
    let replies = if_cheap(|| game.moves(player).take(refuted).map(refute).collect::<Vec<_>>());
    let replies = replies.unwrap_or_default();
    Step::Loses { player, all: game.moves(player).nth(replies.len()).is_none(), replies }
}
