//! Moves: ranked, merely legal, named by the user, and the engine's.

use std::collections::HashSet;
use std::time::Duration;

use crate::answer::{self, Convention, Played};
use crate::error::within;
use crate::{Error, ErrorKind, Result, Value};
use serde_json::{Value as Json, json};
use upstar::internal::{Diagram, poll};
use upstar::{Budget, Form, Player};

use super::terms::MOST_TERMS;
use super::{LONGEST, WRITING};

/// The most moves in a list.
const MOST: usize = 1000;

pub(super) fn ranked(game: &Value, player: Player, play: Convention) -> Result<Json> {
    let list = play.moves(game, player, WRITING)?;
    let moves = list.moves.iter().take(MOST).map(|it| {
        json!({
            "move": it.name, "position": it.position, "term": it.term, "spots": it.spots,
            "value": it.value, "wins": it.wins, "result": it.result,
        })
    });
    let complete = !list.cut_short && list.moves.len() <= MOST;
    Ok(json!({"moves": moves.collect::<Json>(), "complete": complete, "verdict": list.verdict}))
}

/// Only a search can choose which moves of an infinite game to list. Their order and values would be hints.
fn endless(game: &Value, player: Player, is_wanted: &dyn Fn(&answer::RankedMove) -> bool) -> Result<Json> {
    let answer::Moves { mut moves, cut_short, .. } = answer::moves(game, player, WRITING)?;
    // A move that its picture does not show is listed because it wins. It can still be made by name.
    let are_drawn = Vec::from_iter(
        answer::playable(game)?.terms().iter().map(|it| !it.is_short() && it.diagram().is_some()),
    );
    let is_hint = |it: &answer::RankedMove| it.spots.is_empty() && are_drawn[it.term];
    let hides = cut_short && !moves.iter().all(is_hint);
    moves.retain(|it| is_wanted(it) && !(hides && is_hint(it)));
    moves.sort_by(|a, b| (a.term, &a.spots, &a.name).cmp(&(b.term, &b.spots, &b.name)));
    let plain = |it: &answer::RankedMove| json!({"move": it.name, "position": it.position, "term": it.term, "spots": it.spots});
    let listed: Json = moves.iter().take(MOST).map(plain).collect();
    Ok(json!({"moves": listed, "complete": !cut_short && moves.len() <= MOST}))
}

/// These need no values, so a board of any size can be played on.
pub(super) fn legal(game: &Value, player: Player, play: Convention) -> Result<Json> {
    let form = game.as_written()?;
    if !answer::has_listed_moves(&form)? {
        return endless(game, player, &|_| true);
    }
    let mut moves = form.moves(player).map(|it| {
        json!({"move": it.to_string(), "position": play.expression(it.after(), LONGEST), "term": it.term(), "spots": it.spots()})
    });
    let listed: Json = moves.by_ref().take(MOST).collect();
    Ok(json!({"moves": listed, "complete": moves.next().is_none()}))
}

/// The moves in one term that touch all of `spots`. Past the most that a list holds, it keeps a move for
/// each item that could be picked next, so that every move can be reached by picking.
pub(super) fn choices(
    game: &Value,
    player: Player,
    term: usize,
    spots: &[usize],
    play: Convention,
) -> Result<Json> {
    let form = game.as_written()?;
    if !answer::has_listed_moves(&form)? {
        return endless(game, player, &|it| {
            it.term.min(MOST_TERMS - 1) == term && spots.iter().all(|spot| it.spots.contains(spot))
        });
    }
    let terms = form.terms();
    if term >= terms.len() {
        return Err(Error::invalid(format!(
            "there is no term {term}: the sum has {}, counted from 0",
            terms.len()
        )));
    }
    // The last term that is read holds the rest of the sum.
    let end = if term + 1 == MOST_TERMS { terms.len() } else { term + 1 };
    // A heap or a cake may have more moves than could ever be looked at. They are chosen by name.
    let is_picked = matches!(
        terms[term].diagram(),
        Some(Diagram::Grid { .. } | Diagram::Graph { .. } | Diagram::Stacks(_))
    );
    let moves = (term..end).flat_map(|index| terms[index].moves(player).map(move |step| (index, step)));
    let (mut listed, mut reached, mut complete) = (Vec::new(), HashSet::new(), true);
    for (count, (index, step)) in moves.enumerate() {
        poll();
        if !is_picked && count == MOST {
            complete = false;
            break;
        } else if !spots.iter().all(|spot| step.spots().contains(spot)) {
            continue;
        }
        let known = reached.len();
        reached.extend(step.spots().iter().copied().enumerate());
        if listed.len() >= MOST && reached.len() == known {
            complete = false;
            continue;
        }
        let (name, after) = match terms.len() {
            1 => (step.to_string(), step.after().clone()),
            _ => {
                let after = terms[..index].iter().chain([step.after()]).chain(&terms[index + 1..]);
                (format!("game {}: {step}", index + 1), after.cloned().sum::<Form>())
            }
        };
        listed.push(
            json!({"move": name, "position": play.expression(&after, LONGEST), "term": index, "spots": step.spots()}),
        );
    }
    Ok(json!({"moves": listed, "complete": complete}))
}

fn played(it: Played) -> Json {
    json!({"move": it.name, "position": it.position, "term": it.term, "spots": it.spots})
}

pub(super) fn named(game: &Value, player: Player, name: &str, play: Convention) -> Result<Json> {
    Ok(json!({"move": played(play.find_move(game, player, name)?)}))
}

/// The engine's move. If `thought` is too short a time to find the best, it guesses.
pub(super) fn reply(game: &Value, player: Player, thought: Duration, play: Convention) -> Result<Json> {
    match within(&Budget::new().timeout(thought), || play.choose(game, player)) {
        Err(error) if error.kind() == ErrorKind::Limit => guess(game, player, play),
        chosen => Ok(json!({"move": chosen?.map(played), "guessed": false})),
    }
}

/// A move that takes no search.
pub(super) fn guess(game: &Value, player: Player, play: Convention) -> Result<Json> {
    Ok(json!({"move": play.guess(game, player)?.map(played), "guessed": true}))
}
