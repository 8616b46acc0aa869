//! Functions of any game.

use std::path::Path;

use upstar::internal::{FormExt, Kind, Parameter};
use upstar::number::{Dyadic, Natural, Surreal};
use upstar::{Game, Outcome, Player, Worth};

use super::{Builtin, G, Gives, PLAYER, builtin, game, loopy, options, overloaded};
use crate::formats::text::{MAX_INPUT, too_long};
use crate::language::arithmetic::{difference_outcome, nimber};
use crate::language::call::Call;
use crate::play::Play;
use crate::{Error, Result, Value};

#[rustfmt::skip]
pub(super) const GAMES: &[Builtin] = &[
    builtin("CanonicalForm", &[G], "The value of G, with no memory of how it was written.",
        "CanonicalForm({0,*,-1|-1,{1|-2}})", |c| c[0].get(Value::canonical)),
    builtin("OutcomeClass", &[G], "Who wins: L or R whoever starts, N the next player, P the previous one.",
        "OutcomeClass(Domineering(3, 3))", |c| c[0].get(|g| Play::Normal.outcome(g)).map(Value::from)),
    builtin("WinsFirst", &[G, PLAYER], "Whether Left or Right wins G when moving first. Its explanation is a strategy.",
        "WinsFirst(^ + *, Right)", |c| Ok(wins_first(&c[0].value, c[1].player()?)?.into())),
    builtin("Compare", &[G, game("H")], "How G compares with H: \"<\", \"=\", \">\" or \"<>\" (confused).",
        "Compare(^, *)", compare),
    builtin("Decomposition", &[G], "The independent components of G.",
        "Decomposition(Domineering(\"..#.|..#.\"))", decomposition).giving(Gives::Written).seeing_forms(),
    builtin("NimValue", &[G], "The n for which G equals *n.",
        "NimValue(Nim(3, 5))", |c| c[0].get(nim_value)).giving(Gives::Whole),
    builtin("Birthday", &[G], "The day on which the value of G is born.",
        "Birthday(3/4)", |c| c[0].get(birthday)).giving(Gives::Whole),
    builtin("LeftOptions", &[G], "The positions that Left can move to, if G holds a position; otherwise Left's options in the canonical form of G.",
        "LeftOptions(^*)", |c| c[0].get(|g| options::of(g, Player::Left))).seeing_forms(),
    builtin("RightOptions", &[G], "The positions that Right can move to, or Right's options, as for LeftOptions.",
        "RightOptions(^*)", |c| c[0].get(|g| options::of(g, Player::Right))).seeing_forms(),
    overloaded("Options", &[&[G, PLAYER], &[G]], "LeftOptions or RightOptions. If G is impartial, no player is needed.",
        "Options(^*, Left)", options::of_either).seeing_forms(),
    builtin("Written", &[G], "The text of G as it is written, and not of its value.",
        "Written(Nim(2, 2) + 1)", |c| c[0].get(written)).seeing_forms(),
    builtin("Impartial", &[G], "G as written, with both players given the moves of both.",
        "Impartial(Domineering(2, 3))", |c| c[0].get(|g| Value::written(g.as_written()?.impartial()))).giving(Gives::Written).seeing_forms(),
    builtin("IsZero", &[G], "Whether G equals 0.",
        "IsZero({*|*})", |c| Ok((difference_outcome(&c[0].value, &Game::ZERO.into())? == Outcome::Previous).into()))
        .or_loopy(loopy::never),
    builtin("IsNumber", &[G], "Whether G equals a number.",
        "IsNumber({1/2|1/2})", |c| is(c, Game::is_number, |_| true))
        .or_loopy(loopy::never),
    builtin("IsInteger", &[G], "Whether G equals an integer.",
        "IsInteger({*|*})", |c| is(c, |g| g.to_integer().is_some(), |_| false))
        .or_loopy(loopy::never),
    builtin("IsDyadic", &[G], "Whether G equals a fraction whose denominator is a power of two.",
        "IsDyadic(5/7)", |c| is(c, Game::is_number, |_| false))
        .or_loopy(loopy::never),
    builtin("IsOrdinal", &[G], "Whether G equals a natural number or an infinite ordinal.",
        "IsOrdinal(7)", |c| is(c, |g| g.to_integer().is_some() && g >= Game::ZERO, |x| x.to_ordinal().is_some()))
        .or_loopy(loopy::never),
    builtin("IsNimber", &[G], "Whether G equals some *n.",
        "IsNimber({0,*|0,*})", |c| is(c, |g| g.to_nimber().is_some(), |_| false))
        .or_loopy(loopy::never),
    builtin("IsInfinitesimal", &[G], "Whether G lies between every negative and every positive fraction.",
        "IsInfinitesimal(Tiny(1))", |c| is(c, Game::is_infinitesimal, |x| x.standard_part().is_some_and(|it| it.is_zero())))
        .or_loopy(|g, _| Ok((g.near() == Some(Dyadic::ZERO)).into())),
    builtin("IsAllSmall", &[G], "Whether, all through the canonical form of G, both players can move or neither can.",
        "IsAllSmall(Tiny(1))", |c| is(c, Game::is_all_small, |_| false)),
    builtin("IsNumberish", &[G], "Whether G is a number plus an infinitesimal.",
        "IsNumberish(1^*)", |c| is(c, Game::is_numberish, |_| true))
        .or_loopy(|g, _| Ok(g.near().is_some().into())),
    builtin("IsNumberTiny", &[G], "Whether G is a number, alone or with one tiny or miny.",
        "IsNumberTiny(3 + Miny(2))", |c| is(c, Game::is_number_tiny, |_| true)),
    builtin("Nimber", &[Parameter::new("n", Kind::Ordinal)], "The value *n of a Nim heap.",
        "Nimber(5)", |c| c[0].get(nimber)),
    builtin("Tiny", &[G], "The game {0||0|-G}.",
        "Tiny(2) < ^", |c| Ok(Game::tiny(c[0].game()?).into()))
        .or_loopy(|g, _| Ok(g.tiny()?.into())),
    builtin("Miny", &[G], "The game {G|0||0}, the negative of Tiny(G).",
        "Miny(2) + Tiny(2)", |c| Ok((-Game::tiny(c[0].game()?)).into()))
        .or_loopy(|g, _| Ok((-g.tiny()?).into())),
    builtin("Load", &[Parameter::new("path", Kind::Path)], "The text of a file, for a ruleset to read.",
        "Domineering(Load(\"board.txt\"))", load),
];

/// The first argument, for a question that all the nimbers from *2 on answer alike.
pub(super) fn short_or_alike(call: &Call) -> Result<Game> {
    if let Some(Worth::Nimber(_)) = call[0].value.long() { Ok(Game::nimber(2u8)) } else { call[0].game() }
}

/// Asks such a question of a game, or of a number that is not short.
pub(super) fn is(call: &Call, of_game: fn(Game) -> bool, of_number: fn(&Surreal) -> bool) -> Result<Value> {
    match call[0].value.long() {
        Some(Worth::Number(number)) => Ok(of_number(&number).into()),
        _ => Ok(of_game(short_or_alike(call)?).into()),
    }
}

fn birthday(game: &Value) -> Result<Value> {
    Ok(match game.long() {
        _ if let Value::Misere(value) = game => Natural::from(value.birthday()).into(),
        Some(Worth::Number(number)) => number.birthday()?.into(),
        Some(Worth::Nimber(heap)) => heap.into(),
        _ => game.to_game()?.birthday().into(),
    })
}

fn nim_value(game: &Value) -> Result<Value> {
    match game {
        Value::Misere(value) => Ok(Natural::from(value.nim_value()).into()),
        // This is often far cheaper than the value.
        _ if let Some(form) = game.spelled().as_ref().unwrap_or(game).as_loopy() => {
            let refusal = || {
                Error::invalid("a loopy game has a nim value only if both players are given the same moves")
            };
            form.smith_value().map(Value::from).ok_or_else(refusal)
        }
        _ => game.worth()?.to_heap().map(Value::from).ok_or_else(|| game.is_not("a nimber")),
    }
}

fn written(game: &Value) -> Result<Value> {
    let text = game.as_written()?.exactly(MAX_INPUT);
    if text.len() > MAX_INPUT { Err(too_long()) } else { Ok(text.into()) }
}

fn decomposition(call: &Call) -> Result<Value> {
    let parts = call[0].get(Value::as_written)?.components().into_iter().map(Value::written);
    parts.collect::<Result<Vec<_>>>().map(Value::from)
}

fn wins_first(game: &Value, player: Player) -> Result<bool> {
    crate::language::arithmetic::wins_difference(game, &Game::ZERO.into(), player)
}

fn compare(call: &Call) -> Result<Value> {
    let symbol = match difference_outcome(&call[0].value, &call[1].value)? {
        Outcome::Left => ">",
        Outcome::Right => "<",
        Outcome::Next => "<>",
        Outcome::Previous => "=",
    };
    Ok(symbol.to_owned().into())
}

fn load(call: &Call) -> Result<Value> {
    let Some(files) = call.files else {
        return Err(Error::invalid("Load is off here; paste the file's text in quotes instead"));
    };
    let path = Path::new(&**call[0].text()?);
    call[0].get(|_| {
        let text = files.read(path)?;
        // An export that failed must not pass for the empty board.
        if text.trim().is_empty() {
            return Err(Error::invalid(format!("{} is empty", path.display())));
        }
        Ok(text.into())
    })
}
