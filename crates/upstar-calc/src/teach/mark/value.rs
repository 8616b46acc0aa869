//! Marking a value. A wrong one is refuted by a move that wins the difference.

use upstar::explain::Stroke;
use upstar::internal::explain::cheap;
use upstar::internal::syntax::Relation;
use upstar::internal::{StrokeExt, excerpt};
use upstar::{Form, Game, Move, Outcome, Player};

use super::{Exercise, Judgement, Verdict, simplest, slips};
use crate::document::phrase::{Phrase, position, say};
use crate::language::arithmetic::{difference_outcome, relate};
use crate::play::Play;
use crate::teach::answer::value::{Given, conclusion, non_dyadic, other_meaning};
use crate::teach::answer::{piles, squeezed, tidied};
use crate::teach::wording::moves::by;
use crate::{Error, Result, Value};

pub(super) fn judge(exercise: &Exercise, answer: &str) -> Result<Judgement> {
    let value = &exercise.value;
    if !value.is_game() {
        return judge_result(exercise, answer);
    }
    let read = Given::game(answer);
    if value.as_short().is_some()
        && !read.as_ref().is_ok_and(|given| given.value.to_game().is_ok())
        && let Some(fraction) = non_dyadic(answer)
    {
        return Ok(Judgement::wrong(Some(slips::not_dyadic(&fraction)), []));
    }
    let given = read?;
    // A loopy game is not told from another by who wins their difference.
    if [&given.value, value].iter().any(|it| it.as_loopy().is_some()) {
        return as_result(exercise, &given);
    }
    let is_right =
        |given: &Given| Ok::<_, Error>(difference_outcome(value, &given.value)? == Outcome::Previous);
    if !is_right(&given)? {
        if let Some(other) = other_meaning(answer).filter(|other| is_right(other) == Ok(true)) {
            let (answer, one, other) = (excerpt(answer.trim()), given.value.brief(), other.value.brief());
            return Err(Error::invalid(format!("\"{answer}\" could mean {one} or {other}; say which")));
        }
        let answer = given.value.as_written()?;
        let slip = value.as_short().zip(given.value.as_short()).and_then(|(value, answer)| {
            slips::slip(exercise.game.as_ref(), value.value(), exercise.applied.as_ref(), answer)
        });
        return Ok(Judgement {
            notes: given.notes,
            ..Judgement::wrong(slip, refutation(exercise, &answer)?)
        });
    }
    Ok(match given.examine(simplest::undone)? {
        None => Judgement::correct(say!["The value is ", value, "."]),
        Some(_) if is_copy(exercise, &given) => Judgement::wrong(Some(slips::copied()), []),
        Some(step) => {
            Judgement::new(Verdict::Unsimplified, [say![step, " The simplest form is ", value, "."]])
        }
    })
}

/// The result of a function that is not a game.
fn judge_result(exercise: &Exercise, answer: &str) -> Result<Judgement> {
    let is_alike = |given: &Given| relate(Relation::Equal, &given.value, &exercise.value).is_ok();
    let given =
        Given::as_typed(answer).or_else(|error| Given::as_typed(&conclusion(answer)?).map_err(|_| error))?;
    if !is_alike(&given) {
        return Err(given.value.is_not("an answer of the same sort as the result"));
    }
    as_result(exercise, &given)
}

fn as_result(exercise: &Exercise, given: &Given) -> Result<Judgement> {
    let reason = say!["The result is ", &exercise.value, "."];
    let is_printed = squeezed(&given.text) == squeezed(&exercise.value.to_string());
    Ok(match relate(Relation::Equal, &given.value, &exercise.value)? {
        true if is_printed || exercise.value.as_loopy().is_some() || !is_copy(exercise, given) => {
            Judgement::correct(reason)
        }
        true => Judgement::wrong(Some(slips::copied()), []),
        false => Judgement::wrong(None, [reason]),
    })
}

/// Whether an answer is the question again, perhaps with its parts in another order.
fn is_copy(exercise: &Exercise, given: &Given) -> bool {
    let options = |game: &Form| {
        Player::BOTH.map(|player| {
            let mut options = Vec::from_iter(game.moves(player).take(100).map(|it| it.after().to_string()));
            options.sort();
            options
        })
    };
    let is_same = |(game, answer): (&Form, &Form)| {
        let is_braces = |game: &Form| game.terms().len() == 1 && game.brief(1).starts_with('{');
        piles::parts(game) == piles::parts(answer)
            || (game.is_short() && is_braces(game) && is_braces(answer) && options(game) == options(answer))
    };
    exercise.source.as_ref().is_some_and(|source| squeezed(&tidied(source)) == squeezed(&given.text))
        || exercise.game.as_ref().zip(given.value.as_short()).is_some_and(is_same)
}

/// A winning move in a difference. One in its first `terms`, which are the student's game, says most.
fn winning_move(difference: &Form, terms: usize, winner: Player) -> Option<Move> {
    if !difference.is_short() {
        return Play::Normal.convention(Some(difference)).first_move(difference, winner).ok()?.1;
    }
    let (mut fuel, mut own) = (cheap(), difference.moves(winner).take(64).filter(|step| step.term() < terms));
    let wins = |step: &Move| fuel.value(step.after()).is_some_and(|value| winner.view(value) >= Game::ZERO);
    own.find(wins).or_else(|| Stroke::find(difference, winner, &mut cheap(), true).map(|it| it.step))
}

/// Why `answer` is not the value. It speaks only of the game that was set and of the answer.
fn refutation(exercise: &Exercise, answer: &Form) -> Result<Vec<Phrase>> {
    let outcome = difference_outcome(&exercise.value, &Value::Game(answer.clone()))?;
    let winner = if outcome.wins_first(Player::Left) { Player::Left } else { Player::Right };
    let size = match outcome {
        Outcome::Left => "too small",
        Outcome::Right => "too large",
        _ => "not the value",
    };
    // A function only says something of its game, so playing that would show nothing.
    let is_worth_it = |game: &&Form| {
        difference_outcome(&exercise.value, &Value::Game((*game).clone())) == Ok(Outcome::Previous)
    };
    let is_zero = *answer == Game::ZERO.into();
    let found = exercise.game.as_ref().filter(is_worth_it).and_then(|game| {
        let difference = if is_zero { game.clone() } else { game.clone() - answer.clone() };
        winning_move(&difference, game.terms().len(), winner)
    });
    let Some(step) = found else {
        return Ok(vec![say!["The result is ", &exercise.value, ", not ", position(answer), "."]]);
    };
    let played = match is_zero {
        true => say!["this game"],
        false => say!["the sum of this game and ", position(&-answer.clone())],
    };
    let is_in_answer = exercise.game.as_ref().is_some_and(|game| step.term() >= game.terms().len());
    let how = match step
        .after()
        .terms()
        .last()
        .filter(|_| is_in_answer && answer.terms().len() == 1 && !answer.holds_position())
    {
        Some(option) => say!["by moving from ", position(&-answer.clone()), " to ", position(option)],
        None => by(&step),
    };
    Ok(vec![
        say!["If the value were ", position(answer), ", then whoever starts would lose ", played, "."],
        say!["But ", winner, ", moving first, wins ", how, ". So ", position(answer), " is ", size, "."],
    ])
}
