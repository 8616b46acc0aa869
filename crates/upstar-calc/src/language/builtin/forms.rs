//! Functions of the shape of a canonical form, and compounds of written forms.

use upstar::{Compound, Parity};

use super::games::is;
use super::{Builtin, G, Gives, builtin, game, options};
use crate::language::call::Call;
use crate::language::transfinite::{ordinal_product, ordinal_sum};
use crate::{Error, Result, Value};

#[rustfmt::skip]
pub(super) const FORMS: &[Builtin] = &[
    builtin("Followers", &[G], "Every position that G leads to, itself included. Unless G holds a position, they are those of its canonical form.",
        "Followers({2|*})", |c| c[0].get(options::followers)).seeing_forms(),
    builtin("FollowerCount", &[G], "How many followers G has.",
        "FollowerCount({2||1|-3})", |c| c[0].get(options::follower_count)).giving(Gives::Whole).seeing_forms(),
    builtin("StopCount", &[G], "How many leaves the tree of the canonical form of G has, if it stops at numbers.",
        "StopCount({2||1|-3})", |c| Ok(c[0].game()?.stop_count().into())).giving(Gives::Whole),
    builtin("Companion", &[G], "G with * in the place of 0, and a move to 0 for Left where it is positive and for Right where it is negative.",
        "Companion({1|*})", |c| Ok(c[0].game()?.companion().into())),
    builtin("IsEven", &[G], "Whether G is 0, or all its options are odd.",
        "IsEven({3|1})", |c| is(c, |g| g.parity() == Some(Parity::Even), |_| false)),
    builtin("IsOdd", &[G], "Whether G is not 0, and all its options are even.",
        "IsOdd(*)", |c| is(c, |g| g.parity() == Some(Parity::Odd), |_| false)),
    builtin("IsEvenTempered", &[G], "Whether G is a number, or all its options are odd-tempered.",
        "IsEvenTempered({3*|1*})", |c| is(c, |g| g.temper() == Some(Parity::Even), |_| true)),
    builtin("IsOddTempered", &[G], "Whether G is not a number, and all its options are even-tempered.",
        "IsOddTempered({3|1/2})", |c| is(c, |g| g.temper() == Some(Parity::Odd), |_| false)),
    builtin("OrdinalSum", &[G, game("branch")], "G : branch, in which a move in G wipes out the branch. For ordinals it is Cantor's sum.",
        "OrdinalSum(*, 1)", |c| ordinal_sum(&c[0].value, &c[1].value)).giving(Gives::Written).seeing_forms(),
    builtin("Subordinate", &[G, game("B")], "The H for which G equals B : H.",
        "Subordinate(5/8, 1)", subordinate).seeing_forms(),
    builtin("OrdinalProduct", &[G, game("H")], "H with each of Left's moves made a copy of G, as if it were a blue edge, and each of Right's a copy of -G. For ordinals it is Cantor's product.",
        "OrdinalProduct(3/4, 1/2)", |c| ordinal_product(&c[0].value, &c[1].value).unwrap_or_else(|| compound(c, Compound::OrdinalProduct))).giving(Gives::Written).seeing_forms(),
    builtin("ConjunctiveSum", &[G, game("H")], "The game in which a move is made in both G and H.",
        "ConjunctiveSum({2|0}, ^*)", |c| compound(c, Compound::ConjunctiveSum)).giving(Gives::Written).seeing_forms(),
    builtin("SelectiveSum", &[G, game("H")], "The game in which a move is made in G, in H or in both.",
        "SelectiveSum(*3, *3)", |c| compound(c, Compound::SelectiveSum)).giving(Gives::Written).seeing_forms(),
];

fn compound(call: &Call, how: Compound) -> Result<Value> {
    Ok(call[0].form()?.compound(how, call[1].form()?)?.into())
}

fn subordinate(call: &Call) -> Result<Value> {
    let (game, base) = (call[0].game()?, call[1].form()?);
    game.subordinate(&base)?.map(Value::from).ok_or_else(|| {
        Error::invalid(format!(
            "{} is not an ordinal sum whose base is {}",
            call[0].value.brief(),
            base.brief(40)
        ))
    })
}
