//! Functions of any game.

use std::path::Path;

use upstar::internal::{Kind, Parameter};
use upstar::{Game, Outcome, Player};

use super::{Builtin, G, Gives, PLAYER, builtin, game};
use crate::arithmetic::difference_outcome;
use crate::call::Call;
use crate::{Error, Result, Value};

#[rustfmt::skip]
pub(super) const GAMES: &[Builtin] = &[
    builtin("CanonicalForm", &[G], "The value of G, with no memory of how it was written.",
        "CanonicalForm({0,*,-1|-1,{1|-2}})", |c| c[0].get(|g| g.to_game().map(Value::from).or_else(|_| g.to_number().map(Value::from)))),
    builtin("OutcomeClass", &[G], "Who wins: L or R whoever starts, N the next player, P the previous one.",
        "OutcomeClass(Domineering(3, 3))", |c| c[0].get(crate::answer::outcome).map(Value::from)),
    builtin("Compare", &[G, game("H")], "How G compares with H: \"<\", \"=\", \">\" or \"<>\" (confused).",
        "Compare(^, *)", compare),
    builtin("Decomposition", &[G], "The independent components of G.",
        "Decomposition(Domineering(\"..#.|..#.\"))", decomposition).giving(Gives::Written),
    builtin("NimValue", &[G], "The n for which G equals *n.",
        "NimValue(Nim(3, 5))", |c| c[0].get(|g| g.to_form()?.nim_value().map(Value::from).ok_or_else(|| g.is_not("a nimber")))).giving(Gives::Whole),
    builtin("Birthday", &[G], "The day on which the value of G is born.",
        "Birthday(3/4)", |c| Ok(c[0].game()?.birthday().into())).giving(Gives::Whole),
    builtin("LeftOptions", &[G], "Left's options in the canonical form of G.",
        "LeftOptions(^*)", |c| Ok(c[0].game()?.options(Player::Left).into())),
    builtin("RightOptions", &[G], "Right's options in the canonical form of G.",
        "RightOptions(^*)", |c| Ok(c[0].game()?.options(Player::Right).into())),
    builtin("Options", &[G, PLAYER], "The options of Left or of Right in the canonical form of G.",
        "Options(^*, Left)", |c| Ok(c[0].game()?.options(c[1].player()?).into())),
    builtin("Impartial", &[G], "G as written, with both players given the moves of both.",
        "Impartial(Domineering(2, 3))", |c| c[0].get(|g| Value::written(g.as_written()?.impartial()))).giving(Gives::Written),
    builtin("IsNumber", &[G], "Whether G equals a number.",
        "IsNumber({1/2|1/2})", |c| is(c, Game::is_number, |_| true)),
    builtin("IsInteger", &[G], "Whether G equals an integer.",
        "IsInteger({*|*})", |c| is(c, |g| g.to_integer().is_some(), |_| false)),
    builtin("IsNimber", &[G], "Whether G equals some *n.",
        "IsNimber({0,*|0,*})", |c| is(c, |g| g.to_nimber().is_some(), |_| false)),
    builtin("IsInfinitesimal", &[G], "Whether G lies between every negative and every positive fraction.",
        "IsInfinitesimal(Tiny(1))", |c| is(c, Game::is_infinitesimal, |[a, q, _]| a.is_zero() && q.is_zero())),
    builtin("IsAllSmall", &[G], "Whether, all through the canonical form of G, both players can move or neither can.",
        "IsAllSmall(Tiny(1))", |c| is(c, Game::is_all_small, |_| false)),
    builtin("IsNumberish", &[G], "Whether G is a number plus an infinitesimal.",
        "IsNumberish(1^*)", |c| is(c, Game::is_numberish, |_| true)),
    builtin("Tiny", &[G], "The game {0||0|-G}.",
        "Tiny(2) < ^", |c| Ok(Game::tiny(c[0].game()?).into())),
    builtin("Miny", &[G], "The game {G|0||0}, the negative of Tiny(G).",
        "Miny(2) + Tiny(2)", |c| Ok((-Game::tiny(c[0].game()?)).into())),
    builtin("Load", &[Parameter::new("path", Kind::Path)], "The text of a file, for a ruleset to read.",
        "Domineering(Load(\"board.txt\"))", load),
];

/// Asks a question of a short game, or of the coefficients of any other number.
fn is(
    call: &Call,
    of_game: fn(Game) -> bool,
    of_number: fn(&[upstar::number::Rational; 3]) -> bool,
) -> Result<Value> {
    match (call[0].game(), &call[0].value) {
        (Err(_), Value::Number(number)) => Ok(of_number(number.value().coefficients()).into()),
        (game, _) => Ok(of_game(game?).into()),
    }
}

fn decomposition(call: &Call) -> Result<Value> {
    let parts = call[0].get(Value::as_written)?.components().into_iter().map(Value::written);
    parts.collect::<Result<Vec<_>>>().map(Value::from)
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
    if !call.may_load {
        return Err(Error::invalid("Load is off here; paste the file's text in quotes instead"));
    }
    let path = Path::new(&**call[0].text()?);
    call[0].get(|_| {
        let text = crate::files::read_file(path)?;
        // An export that failed must not pass for the empty board.
        if text.trim().is_empty() {
            return Err(Error::invalid(format!("{} is empty", path.display())));
        }
        Ok(text.into())
    })
}
