//! Marking moves: one that wins, the best, and all that win.

use upstar::explain::Ranked;
use upstar::internal::excerpt;
use upstar::{Form, Move, Player};

use super::{Judgement, slips};
use crate::document::phrase::{Phrase, joined, position, say};
use crate::play::Play;
use crate::teach::answer::moves::{Turn, ask_which};
use crate::teach::answer::{pieces, tidied, words};
use crate::teach::coach::{aftermath, is_plain, refutation};
use crate::teach::kind::{every_move, is_best};
use crate::teach::wording::moves::{Tense, by, in_words};
use crate::{Error, Result};

/// What a text comes to as one move.
enum Meant {
    /// The moves that it fits, which are either one or all right.
    Moves(Vec<Move>),
    /// It is plainly no move of this player's.
    Wrong(Judgement),
}

fn meant(game: &Form, player: Player, text: &str, is_right: &dyn Fn(&Move) -> bool) -> Result<Meant> {
    let turn = |player| Turn { play: Play::Normal, game, player };
    let moves = match turn(player).read(text) {
        Ok(readings) => readings.all(),
        Err(_) if turn(player).is_the_game(&tidied(text)) => {
            return Ok(Meant::Wrong(Judgement::wrong(Some(slips::copied()), [])));
        }
        Err(_)
            if turn(player.opponent()).read(text).is_ok_and(|it| !it.named.is_empty())
                && text.parse::<i64>().is_err() =>
        {
            return Ok(Meant::Wrong(Judgement::wrong(Some(slips::not_theirs(player)), [])));
        }
        Err(error) => return Err(error),
    };
    match moves.iter().position(|step| !is_right(step)) {
        Some(wrong) if moves.len() > 1 => Err(ask_which(text, &moves[0], &moves[wrong.max(1)])),
        _ => Ok(Meant::Moves(moves)),
    }
}

/// Whether an answer says that there is no such move.
fn says_none(answer: &str) -> bool {
    const ASIDE: &str = "there is are has have left right winning move moves wins win of them";
    let mut words = words(answer);
    words.retain(|word| !ASIDE.split_whitespace().any(|it| it == word));
    matches!(&words.concat()[..], "none" | "no" | "nothing") || ["{}", "∅"].contains(&tidied(answer).as_str())
}

/// The verdict on a claim that `player` has no winning move, when this is one.
fn judge_none(player: Player, winning: Option<&Move>) -> Judgement {
    match winning {
        None => Judgement::correct(say![player, " has no winning move."]),
        Some(step) => Judgement::wrong(None, [say![player, " can win ", by(step), "."]]),
    }
}

pub(super) fn winning_move(game: &Form, player: Player, answer: &str) -> Result<Judgement> {
    if says_none(answer) {
        return Ok(judge_none(
            player,
            Play::Normal.convention(Some(game)).first_move(game, player)?.1.as_ref(),
        ));
    }
    let wins = |step: &Move| matches!(refutation(Play::Normal, step, player), Ok(None));
    let moves = match meant(game, player, answer, &wins)? {
        Meant::Moves(moves) => moves,
        Meant::Wrong(judgement) => return Ok(judgement),
    };
    Ok(match refutation(Play::Normal, &moves[0], player)? {
        Some((_, why)) => Judgement::wrong(None, [why]),
        None => Judgement::correct(say![
            aftermath(Play::Normal, &moves[0]),
            " ",
            player.opponent(),
            ", who moves next, loses."
        ]),
    })
}

fn ranked<'a>(moves: &'a [Ranked], step: &Move) -> Option<&'a Ranked> {
    moves.iter().find(|it| it.step.to_string() == step.to_string())
}

pub(super) fn best(game: &Form, player: Player, answer: &str) -> Result<Judgement> {
    let all = every_move(game, player)?;
    let is_right = |step: &Move| ranked(&all, step).is_some_and(|it| is_best(it, &all));
    let step = match meant(game, player, answer, &is_right)? {
        Meant::Moves(mut moves) => moves.swap_remove(0),
        Meant::Wrong(judgement) => return Ok(judgement),
    };
    let left = aftermath(Play::Normal, &step);
    if is_right(&step) {
        return Ok(Judgement::correct(say![left, " No other move does better for ", player, "."]));
    }
    let value = player.view(step.after().value());
    let better = all.iter().find(|it| player.view(it.value) > value).unwrap_or(&all[0]);
    let gain =
        if is_plain(better.value) { say![", which leaves a game worth ", better.value] } else { say![] };
    let is_worst = all.iter().all(|it| player.view(it.value) >= value);
    let slip = (is_worst && all.iter().any(|it| !is_best(it, &all) && it.value != step.after().value()))
        .then(|| slips::worst_move(player));
    Ok(Judgement::wrong(slip, [left, say![player, " does better ", by(&better.step), gain, "."]]))
}

pub(super) fn all_winning(game: &Form, player: Player, answer: &str) -> Result<Judgement> {
    let all = every_move(game, player)?;
    let mut missing = Vec::from_iter(all.iter().filter(|it| it.wins).map(|it| &it.step));
    if says_none(answer) {
        return Ok(judge_none(player, missing.first().copied()));
    }
    let (wins, count) = (|step: &Move| ranked(&all, step).is_some_and(|it| it.wins), missing.len());
    let mut listed = Vec::new();
    for item in pieces(&tidied(answer), &[";", "\n"]) {
        listed.extend(items(item, &[&[" or ", " and ", " & "], &[","]], &|text| {
            meant(game, player, text, &wins)
        })?);
    }
    if listed.is_empty() {
        return Err(Error::invalid(format!("\"{}\" names no move", excerpt(answer))));
    }
    let mut readings = Vec::new();
    for (text, item) in listed {
        match item {
            Meant::Wrong(judgement) => return Ok(judgement),
            Meant::Moves(moves) if let Some((_, why)) = refutation(Play::Normal, &moves[0], player)? => {
                let lead = say![player, " does not win ", by(&moves[0]), "."];
                return Ok(Judgement::wrong(None, [lead, why]));
            }
            Meant::Moves(moves) => readings.push((text, moves)),
        }
    }
    // Each item stands for one move, so those that fit fewest choose first.
    readings.sort_by_key(|(_, moves)| moves.len());
    let fits = |moves: &[Move], step: &Move| moves.iter().any(|it| it.to_string() == step.to_string());
    for (_, moves) in &readings {
        missing.iter().position(|step| fits(moves, step)).map(|place| missing.remove(place));
    }
    let is_hinted = |step: &&Move| readings.iter().any(|(_, moves)| fits(moves, step));
    if missing.is_empty() {
        return Ok(Judgement::correct(match count {
            1 => say!["That is the only winning move."],
            _ => say!["Those are all the winning moves."],
        }));
    } else if missing.iter().all(is_hinted)
        && let Some((text, moves)) = readings.iter().find(|(_, moves)| fits(moves, missing[0]))
    {
        return Err(ask_which(text, &moves[0], &moves[1]));
    }
    missing.retain(|step| !is_hinted(step));
    let others: Phrase = joined(missing.iter().map(|step| in_words(step, Tense::By)), "or");
    let shown = say!["For example, the first of those leaves ", position(missing[0].after()), "."];
    let shown = if missing.len() == 1 { aftermath(Play::Normal, missing[0]) } else { shown };
    Ok(Judgement::wrong(Some(slips::incomplete()), [say![player, " can also win by ", others, "."], shown]))
}

/// The moves in a text. If it is not one move, it is cut at the first of these `separators`, and then at the next.
fn items(
    text: &str,
    separators: &[&[&str]],
    read: &dyn Fn(&str) -> Result<Meant>,
) -> Result<Vec<(String, Meant)>> {
    let text = text.trim().trim_end_matches(',');
    let text = crate::teach::answer::after_any(text, &["or ", "and "]);
    match (text.is_empty(), separators.split_first()) {
        (true, _) => Ok(Vec::new()),
        (_, None) => Ok(vec![(text.to_owned(), read(text)?)]),
        (_, Some((first, rest))) => match read(text) {
            Ok(meant) => Ok(vec![(text.to_owned(), meant)]),
            Err(_) => {
                let lists = pieces(text, first).into_iter().map(|piece| items(piece, rest, read));
                Ok(lists.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
            }
        },
    }
}
