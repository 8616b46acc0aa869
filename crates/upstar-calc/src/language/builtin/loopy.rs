//! Functions of loopy games.

use upstar::Player;
use upstar::internal::{Kind, Parameter};
use upstar::loopy::{LoopyGame, Smith};

use super::{Builtin, G, builtin, game, measures};
use crate::language::arithmetic::heap;
use crate::language::call::Call;
use crate::{Error, Result, Value};

#[rustfmt::skip]
pub(super) const LOOPY: &[Builtin] = &[
    builtin("GameValue", &[G], "The same as CanonicalForm.",
        "GameValue(tis)", |c| c[0].get(Value::canonical)),
    builtin("Onside", &[G], "The stopper that G plays as when draws go to Left.",
        "Onside(over + under)", |c| side(c, Player::Left)),
    builtin("Offside", &[G], "The stopper that G plays as when draws go to Right.",
        "Offside(over + under)", |c| side(c, Player::Right)),
    builtin("IsLoopFree", &[G], "Whether G equals a game in which no position comes round again.",
        "IsLoopFree({under|1})", |c| is(c, |g| g.to_game().is_some())),
    builtin("IsStopper", &[G], "Whether G equals a game in which alternating play ends, from every position.",
        "IsStopper(tis)", |c| is(c, LoopyGame::is_stopper)),
    builtin("IsStopperSided", &[G], "Whether the onside and the offside of G are stoppers.",
        "IsStopperSided(tis)", |c| is(c, |g| Player::BOTH.iter().all(|&it| g.side(it).is_some()))),
    builtin("IsPseudonumber", &[G], "Whether G is a number, a number plus over or under, on or off.",
        "IsPseudonumber(1/2over)", |c| is(c, LoopyGame::is_pseudonumber)),
    builtin("IsPlumtree", &[G], "Whether G is a stopper whose only cycles are passes.",
        "IsPlumtree({1|upon})", |c| is(c, LoopyGame::is_plumtree)),
    builtin("IsIdempotent", &[G], "Whether G + G equals G.",
        "IsIdempotent(over)", |c| is(c, |g| g + g == g)),
    builtin("Upsum", &[G, game("H")], "The onside of the sum of two stoppers.",
        "Upsum(upon, downon)", |c| side_of_sum(c, Player::Left)),
    builtin("Downsum", &[G, game("H")], "The offside of the sum of two stoppers.",
        "Downsum(upon, downon)", |c| side_of_sum(c, Player::Right)),
    builtin("Degree", &[G], "How loopy a stopper is: the upsum of G and -G. Of a graph, or a position on one, it is the largest degree of a vertex.",
        "Degree(upon)", |c| c[0].get(degree)),
    builtin("Variety", &[G], "Upsum(G, Downsum(-G, -d)), for a stopper whose degree d is idempotent.",
        "Variety(downon)", |c| c[0].get(|g| Ok(g.to_loopy_game()?.variety()?.into()))),
];

/// `inf(0,2)`, as an infinite nim value prints.
pub(crate) static INFINITE_NIM_VALUE: Builtin =
    builtin("inf", &[Parameter::many("n", Kind::Natural)], "", "", |c| {
        Ok(Smith::Infinite(c.each(|tag| tag.natural())?.into_iter().collect()).into())
    });

fn is(call: &Call, holds: fn(LoopyGame) -> bool) -> Result<Value> {
    Ok(holds(call[0].get(Value::to_loopy_game)?).into())
}

fn degree(game: &Value) -> Result<Value> {
    match measures::largest_degree(game)? {
        Some(degree) => Ok(Value::count(degree)),
        None => Ok(game.to_loopy_game()?.degree()?.into()),
    }
}

fn side(call: &Call, favoured: Player) -> Result<Value> {
    let name = if favoured == Player::Left { "onside" } else { "offside" };
    let refusal = || Error::invalid(format!("the {name} of this game equals no stopper"));
    call[0].get(|game| game.to_loopy_game()?.side(favoured).map(Value::from).ok_or_else(refusal))
}

fn side_of_sum(call: &Call, favoured: Player) -> Result<Value> {
    let (g, h) = (call[0].get(Value::to_loopy_game)?, call[1].get(Value::to_loopy_game)?);
    Ok(g.side_of_sum(h, favoured)?.into())
}

/// The value of a loopy game, unless it equals a short one.
pub(super) fn proper(game: &Value) -> Option<LoopyGame> {
    let value = game.spelled().as_ref().unwrap_or(game).as_loopy()?.loopy_value();
    value.to_game().is_none().then_some(value)
}

/// The loopy case of a test that only a short game can pass.
pub(super) fn never(_: LoopyGame, _: &Call) -> Result<Value> {
    Ok(false.into())
}

/// A nim sum in which some value is infinite.
pub(crate) fn infinite_nim_sum(values: &[Value]) -> Option<Result<Value>> {
    let infinite = |value: &Value| match value {
        Value::InfiniteNimValue(value) => Some((**value).clone()),
        _ => None,
    };
    values.iter().find_map(infinite)?;
    let finite = |value: &Value| Value::from(heap(value)?.0).to_natural().map(Smith::Finite);
    let term = |value: &Value| infinite(value).map_or_else(|| finite(value), Ok);
    let sum = values.iter().try_fold(Smith::Finite(0u8.into()), |sum, value| Ok(sum ^ term(value)?));
    Some(sum.map(Value::from))
}
