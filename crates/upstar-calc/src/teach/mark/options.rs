//! Marking a list of a game's options, and the value that is found from them.

use upstar::{ByPlayer, Form, Game, Player};

use super::{Exercise, Judgement, Verdict, simplest, slips, value};
use crate::document::phrase::{Phrase, say};
use crate::teach::ProblemKind;
use crate::teach::answer::value::Given;
use crate::teach::answer::{after_any, pieces, squeezed, tidied, unread};
use crate::teach::kind::{every_move, from_options, option_values};
use crate::teach::wording::moves::by;
use crate::{Result, Value};

/// What a student lists.
struct Listed {
    options: ByPlayer<Vec<Given>>,
    /// Their words for the value, if they give one.
    value: Option<String>,
}

/// `{0, 1/4 | 1} = 1/2`; or for an impartial game `{0, *, *3} = *2`, `mex{0, 1, 3} = 2` or `0, 1, 3; mex 2`.
fn read(answer: &str, is_impartial: bool) -> Result<Option<Listed>> {
    let example = if is_impartial { "{0, *, *3} = *2" } else { "{0, 1/4 | 1} = 1/2" };
    let unread = || unread(answer, &format!("options and a value, such as {example}"));
    let text = tidied(answer).replace("\\mid", "|").replace("\\{", "{").replace("\\}", "}").replace('∣', "|");
    let mut steps = pieces(&text, &["=", ";", ", so ", " so ", ", mex", "->"]);
    for step in &mut steps {
        *step = after_any(
            step,
            &[
                "options:",
                "options",
                "the mex is",
                "mex is",
                "mex:",
                "mex",
                "the value is",
                "value:",
                "value",
            ],
        );
    }
    steps.retain(|step| !["", "G"].contains(step));
    let (first, rest) = steps.split_first().ok_or_else(unread)?;
    let bracketed =
        ["{}", "()", "[]"].iter().find_map(|it| first.strip_prefix(&it[..1])?.strip_suffix(&it[1..]));
    let list = bracketed.unwrap_or(first);
    if bracketed.is_none() && rest.is_empty() && pieces(list, &[",", "|"]).len() == 1 {
        return Given::game(list).map(|_| None);
    }
    let side = |side: &str| {
        pieces(side, &[","])
            .into_iter()
            .filter(|it| !it.is_empty())
            .map(Given::game)
            .collect::<Result<Vec<_>>>()
    };
    let options = match pieces(list, &["|"])[..] {
        [both] if is_impartial => ByPlayer { left: side(both)?, right: side(both)? },
        [left, right] => ByPlayer { left: side(left)?, right: side(right)? },
        _ => return Err(unread()),
    };
    Ok(Some(Listed { options, value: rest.last().map(|&value| value.to_owned()) }))
}

pub(super) fn judge(game: &Form, answer: &str) -> Result<Judgement> {
    let (is_impartial, solution) =
        (game.is_impartial(), say!["In full, the answer is ", from_options(game)?, "."]);
    let exercise = Exercise::on(Value::Game(game.clone()), ProblemKind::Value, Player::Left)?;
    let Some(Listed { options, value }) = read(answer, is_impartial)? else {
        let judged = value::judge(&exercise, answer)?;
        let undone = say!["The value is right, but the options are not listed. ", solution];
        return Ok(if judged.verdict == Verdict::Wrong {
            judged
        } else {
            Judgement::new(Verdict::Unsimplified, [undone])
        });
    };
    // In an impartial game the options and the mex may be given by their nim values.
    let as_nimber = |value: Game| {
        let size = value
            .to_integer()
            .filter(|_| is_impartial)
            .and_then(|it| upstar::number::Natural::try_from(it).ok());
        size.map_or(value, Game::nimber)
    };
    let mut undone = None;
    for player in Player::BOTH {
        let mut listed = Vec::new();
        for given in &options[player] {
            listed.push(as_nimber(given.value.to_game()?));
            undone = undone.or(given.examine(simplest::undone)?);
        }
        if let Some(fault) = fault(game, player, &listed)? {
            return Ok(Judgement::wrong(Some(slips::wrong_options()), [fault, solution]));
        }
    }
    let Some(value) = value else {
        let is_copy = undone.is_some()
            && Given::game(answer).is_ok_and(|it| {
                it.value.as_short().is_some_and(|it| squeezed(&it.to_string()) == squeezed(&game.to_string()))
            });
        let rest = say!["The options are right, but the value is still to be found. ", solution];
        return Ok(if is_copy {
            Judgement::wrong(Some(slips::copied()), [])
        } else {
            Judgement::new(Verdict::Unsimplified, [rest])
        });
    };
    let is_size = is_impartial && value.bytes().all(|it| it.is_ascii_digit());
    let judged = value::judge(&exercise, &if is_size { format!("*{value}") } else { value })?;
    Ok(match (judged.verdict, undone) {
        (Verdict::Correct, None) => Judgement::correct(say!["The options and the value are both right."]),
        (Verdict::Correct, Some(step)) => Judgement::new(Verdict::Unsimplified, [say![step, " ", solution]]),
        _ => judged,
    })
}

/// What is amiss with the values that are `listed` for the options of `player`.
fn fault(game: &Form, player: Player, listed: &[Game]) -> Result<Option<Phrase>> {
    let (values, is_impartial) = (option_values(game, player)?, game.is_impartial());
    if let Some(extra) = listed.iter().find(|value| !values.contains(value)) {
        let whose = if is_impartial { say!["No option"] } else { say!["None of ", player, "'s options"] };
        return Ok(Some(say![whose, " is worth ", extra, "."]));
    }
    let missed = every_move(game, player)?.into_iter().find(|it| !listed.contains(&it.value));
    let who = if is_impartial { say!["Either player"] } else { player.into() };
    Ok(missed.map(|it| say![who, " can also leave a game worth ", it.value, ", ", by(&it.step), "."]))
}
