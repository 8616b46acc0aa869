//! Functions of temperature and of infinitesimals.

use upstar::internal::FormExt;
use upstar::{Game, Player, Worth};

use super::games::is;
use super::{Builtin, G, Gives, PLAYER, builtin, game, number, overloaded};
use crate::language::call::Call;
use crate::{Result, Value};

#[rustfmt::skip]
pub(super) const HEAT: &[Builtin] = &[
    builtin("LeftStop", &[G], "The number that play reaches when Left starts.",
        "LeftStop({3|2||-1})", |c| or_itself(c, |g| g.stop(Player::Left).into())).giving(Gives::Number)
        .or_loopy(|g, _| Ok(g.stop(Player::Left)?.into())),
    builtin("RightStop", &[G], "The number that play reaches when Right starts.",
        "RightStop({3|2||-1})", |c| or_itself(c, |g| g.stop(Player::Right).into())).giving(Gives::Number)
        .or_loopy(|g, _| Ok(g.stop(Player::Right)?.into())),
    builtin("Stop", &[G, PLAYER], "The number that play reaches when Left or Right starts.",
        "Stop({3|2||-1}, Right)", |c| c[1].player().and_then(|player| or_itself(c, |g| g.stop(player).into()))).giving(Gives::Number)
        .or_loopy(|g, c| Ok(g.stop(c[1].player()?)?.into())),
    builtin("Mean", &[G], "What each copy of G is worth in a sum of many.",
        "Mean({3|2||-1})", mean).giving(Gives::Number)
        .or_loopy(|g, _| Ok(g.thermograph()?.mean().into())),
    builtin("Temperature", &[G], "How much it is worth to move first in G. An integer has -1, and m/2^k has -1/2^k.",
        "Temperature({3|2||-1})", |c| Ok(c[0].game()?.temperature().into())).giving(Gives::Number)
        .or_loopy(|g, _| Ok(g.thermograph()?.temperature().into())),
    builtin("Thermograph", &[G], "The stops of G at every temperature from -1.",
        "Thermograph({3|2||-1})", |c| Ok(Value::Thermograph(c[0].game()?.into())))
        .or_loopy(|g, _| Ok(g.thermograph().map(|_| Value::Thermograph(g))?)),
    builtin("Cool", &[G, number("t")], "G with a tax of t on every move, for t of -1 or more.",
        "Cool({3|-1}, 1)", |c| Ok(c[0].game()?.cool(&c[1].dyadic()?)?.into())),
    builtin("Freeze", &[G], "G cooled by its own temperature.",
        "Freeze({3|-1})", |c| Ok(c[0].game()?.freeze().into())),
    builtin("Heat", &[G, game("t")], "G with a reward of t for every move that is not in a number.",
        "Heat(*, 2)", |c| Ok(c[0].game()?.heat(c[1].game()?).into())),
    builtin("Overheat", &[G, game("s"), game("t")], "G with each integer n made n copies of s, and a reward of t for every other move.",
        "Overheat(1/2, 1*, 1)", |c| Ok(c[0].game()?.overheat(c[1].game()?, c[2].game()?).into())),
    builtin("Chill", &[G], "G cooled by 1, as in Go.",
        "Chill({6||5|0})", |c| Ok(c[0].game()?.cool(&1.into())?.into())),
    builtin("Warm", &[G], "G overheated from 1* to 1, which undoes Chill in Go.",
        "Warm(1/2)", |c| Ok(c[0].game()?.overheat(Game::from(1) + Game::STAR, 1.into()).into())),
    builtin("ReducedCanonicalForm", &[G], "The simplest game that differs from G by an infinitesimal.",
        "ReducedCanonicalForm({2*|v})", |c| Ok(c[0].game()?.reduced_canonical_form().into())),
    overloaded("Incentives", &[&[G], &[G, PLAYER]], "The greatest of the gains G^L - G and G - G^R, or of those of one player.",
        "Incentives({3|1})", incentives),
    builtin("LeftIncentives", &[G], "The greatest of the gains G^L - G.",
        "LeftIncentives({2||1|-3})", |c| Ok(c[0].game()?.incentives_of(Player::Left).into())),
    builtin("RightIncentives", &[G], "The greatest of the gains G - G^R.",
        "RightIncentives({2||1|-3})", |c| Ok(c[0].game()?.incentives_of(Player::Right).into())),
];

#[rustfmt::skip]
pub(super) const INFINITESIMALS: &[Builtin] = &[
    builtin("AtomicWeight", &[G], "How many ups G is worth beside a remote star. G must be all-small, or else atomic.",
        "AtomicWeight({0|^*,*2})", |c| Ok(c[0].game()?.atomic_weight()?.into())),
    builtin("IsAtomic", &[G], "Whether G has an atomic weight.",
        "IsAtomic(Tiny(2))", |c| is(c, |g| g.atomic_weight().is_ok(), |_| false)),
    builtin("IsUptimal", &[G], "Whether G is a sum of a dyadic number, a nimber and multiples of the powers of up.",
        "IsUptimal(1 + ^[3] + *)", |c| is(c, |g| g.uptimal_expansion().is_ok(), |_| false)),
    builtin("UptimalExpansion", &[G], "G as a number, a point, the multiple of each power of up, and a nimber.",
        "UptimalExpansion(^ + ^[2] + *)", |c| Ok(c[0].game()?.uptimal_expansion()?.into())),
    builtin("Pow", &[G, number("n")], "The n-th power of a game G = {0|H} or {H|0}, for a dyadic n of 1 or more.",
        "Pow(^, 3)", |c| Ok(c[0].game()?.dyadic_pow(&c[1].dyadic()?)?.into())),
    builtin("PowTo", &[G, number("n")], "The sum of the first n powers of such a game, for a dyadic n of 0 or more.",
        "PowTo(^, 3)", |c| Ok(c[0].game()?.dyadic_pow_to(&c[1].dyadic()?)?.into())),
    builtin("NortonProduct", &[G, game("U")], "G played with the game U in the place of 1. It keeps sums and order if U is positive.",
        "NortonProduct(1/2, ^)", |c| Ok(c[0].game()?.norton_product(c[1].game()?)?.into())),
    builtin("ConwayProduct", &[G, game("H")], "Conway's product of the canonical forms.",
        "ConwayProduct(^, ^)", |c| Ok(c[0].game()?.conway_product(c[1].game()?).into())),
];

fn incentives(call: &Call) -> Result<Value> {
    let (game, player) = (call[0].game()?, call.arguments.get(1).map(|it| it.player()).transpose()?);
    Ok(player.map_or_else(|| game.incentives(), |player| game.incentives_of(player)).into())
}

fn mean(call: &Call) -> Result<Value> {
    match call[0].value.to_form() {
        Ok(form) if form.is_short() => Ok(FormExt::mean(&form).into()),
        _ => or_itself(call, |g| g.mean().into()),
    }
}

/// `of_game` of a short game. Any other number is its own stop and mean.
fn or_itself(call: &Call, of_game: impl FnOnce(Game) -> Value) -> Result<Value> {
    match call[0].value.long() {
        Some(Worth::Number(number)) => Ok(number.into()),
        _ => super::games::short_or_alike(call).map(of_game),
    }
}
