//! Functions of numbers and heaps.

use std::ops::Bound;

use upstar::number::{Rational, SignExpansion, mex, nim_product, nim_sum, simplest};
use upstar::{Outcome, Player};

use super::{Builtin, builtin};
use crate::arithmetic::{Sum, difference_outcome, heap, on_heaps, wins_difference};
use crate::call::Call;
use crate::{Error, Result, Value};

#[rustfmt::skip]
pub(super) const NUMBERS: &[Builtin] = &[
    builtin("Simplest", "a, b", "The simplest number strictly between a and b. Either may be inf or -inf.",
        "Simplest(5/8, 3/4)", simplest_between),
    builtin("SignExpansion", "x", "The stack of checkers that is worth x. A closing group repeats for ever.",
        "SignExpansion(13/8)", |c| Ok(SignExpansion::of(&c[0].get(Value::to_number)?)?.to_string().into())),
    builtin("Mex", "n, ...", "The least natural number that is not among these.",
        "Mex(0, 1, 3)", |c| Ok(upstar::number::Natural::from(mex(c.each(|n| Ok(n.get(heap)?.0))?)).into())),
    builtin("NimSum", "n, ...", "The sum in binary without carrying.",
        "NimSum(1, 2, 6)", |c| on_heaps(&values(c), nim_sum)),
    builtin("NimProduct", "n, ...", "The product in Conway's field of nimbers.",
        "NimProduct(4, 4)", |c| on_heaps(&values(c), |heaps| heaps.into_iter().fold(1u8.into(), nim_product))),
    builtin("Sum", "G, ...", "The sum of these games, or of a list of them.",
        "Sum([*n for n from 1 to 4])", sum),
    builtin("Max", "G, ...", "The one of these games that is at least every other.",
        "Max(1/2, ^, -3)", |c| best(c, Player::Left)),
    builtin("Min", "G, ...", "The one of these games that is at most every other.",
        "Min(1/2, ^, -3)", |c| best(c, Player::Right)),
];

fn values(call: &Call) -> Vec<Value> {
    call.items().into_iter().map(|item| item.value).collect()
}

fn sum(call: &Call) -> Result<Value> {
    let mut sum = Sum::default();
    call.items().iter().try_for_each(|item| item.get(|term| sum.push(term.clone())))?;
    sum.total()
}

fn best(call: &Call, player: Player) -> Result<Value> {
    let values = values(call);
    let mut best = values.first().ok_or_else(|| Error::invalid("there is nothing to choose from"))?;
    for value in &values {
        if !wins_difference(best, value, player)? {
            best = value;
        }
    }
    for value in &values {
        if wins_difference(value, best, player)? {
            return Err(Error::invalid(format!(
                "there is no such game: {} is confused with {}",
                value.brief(),
                best.brief()
            )));
        }
    }
    Ok(best.clone())
}

fn simplest_between(call: &Call) -> Result<Value> {
    // An end that is a little outside a rational lets that rational in.
    let end = |value: &Value, outward: Player| {
        if let Value::Infinity(_) = value {
            return Ok(Some(Bound::Unbounded));
        }
        let [infinite, real, infinitesimal] = value.to_number()?.coefficients().clone();
        Ok(match outward.view(infinite).cmp(&Rational::ZERO) {
            std::cmp::Ordering::Greater => Some(Bound::Unbounded),
            std::cmp::Ordering::Less => None,
            _ if outward.view(infinitesimal) > Rational::ZERO => Some(Bound::Included(real)),
            _ => Some(Bound::Excluded(real)),
        })
    };
    let (low, high) = (call[0].get(|a| end(a, Player::Right))?, call[1].get(|b| end(b, Player::Left))?);
    if difference_outcome(&call[0].value, &call[1].value)? != Outcome::Right {
        return Err(Error::invalid("the interval is empty: its first end must be below its second"));
    }
    low.zip(high)
        .and_then(simplest)
        .map(Value::from)
        .ok_or_else(|| Error::invalid("no dyadic number lies in this interval"))
}
