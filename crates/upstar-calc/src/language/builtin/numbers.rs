//! Functions of numbers and heaps.

use std::ops::Bound;

use upstar::internal::syntax::Operator;
use upstar::internal::{Kind, Parameter, nim_inverse};
use upstar::number::{Natural, Ordinal, SignExpansion, Surreal, mex, simplest};
use upstar::{Outcome, Player};

use super::{Builtin, Gives, builtin, number};
use crate::language::arithmetic::{
    apply, difference_outcome, heap, naturals, nim_sum, on_heaps, wins_difference,
};
use crate::language::call::Call;
use crate::{Error, Result, Value};

const X: Parameter = number("x");

const fn natural(name: &'static str) -> Parameter {
    Parameter::new(name, Kind::Natural)
}

#[rustfmt::skip]
pub(super) const NUMBERS: &[Builtin] = &[
    builtin("Simplest", &[number("a"), number("b")], "The simplest number strictly between a and b. Either may be inf or -inf.",
        "Simplest(5/8, 3/4)", simplest_between).giving(Gives::Number),
    builtin("SignExpansion", &[X], "The stack of checkers that is worth x. A group repeats omega times.",
        "SignExpansion(13/8)", |c| c[0].get(sign_expansion)),
    builtin("Numerator", &[X], "The numerator of x in lowest terms, with the sign of x.",
        "Numerator(-11/8)", |c| Ok(c[0].get(Value::to_rational)?.numerator().clone().into())).giving(Gives::Whole),
    builtin("Denominator", &[X], "The denominator of x in lowest terms.",
        "Denominator(-11/8)", |c| Ok(c[0].get(Value::to_rational)?.denominator().clone().into())).giving(Gives::Whole),
    builtin("Floor", &[X], "The greatest integer that is at most x.",
        "Floor(-11/8)", |c| Ok(c[0].get(Value::to_rational)?.floor().into())).giving(Gives::Whole),
    builtin("Ceiling", &[X], "The least integer that is at least x.",
        "Ceiling(-11/8)", |c| Ok(c[0].get(Value::to_rational)?.ceil().into())).giving(Gives::Whole),
    builtin("Abs", &[X], "The greater of x and -x.",
        "Abs(-11/8)", |c| c[0].get(absolute)).giving(Gives::Number),
    builtin("Reciprocal", &[X], "The number 1/x.",
        "Reciprocal(-11/8)", |c| c[0].get(|x| apply(Operator::Divide, &Value::count(1), x))).giving(Gives::Number),
    builtin("Mex", &[Parameter::many("n", Kind::Ordinal)], "The least natural number that is not among these.",
        "Mex(0, 1, 3)", least_missing).giving(Gives::Whole),
    builtin("NimSum", &[Parameter::many("n", Kind::Ordinal)], "The sum in binary without carrying.",
        "NimSum(1, 2, 6)", |c| nim_sum(&heaps(c)?)).giving(Gives::Whole),
    builtin("NimProduct", &[Parameter::many("n", Kind::Ordinal)], "The product in Conway's field of nimbers.",
        "NimProduct(4, 4)", |c| on_heaps(&heaps(c)?, nim_product)).giving(Gives::Whole),
    builtin("NimInverse", &[natural("n")], "The number whose nim product with n is 1.",
        "NimInverse(29)", |c| nim_quotient(c, |_| 1.into())).giving(Gives::Whole),
    builtin("NimDiv", &[natural("a"), natural("b")], "The number whose nim product with b is a.",
        "NimDiv(29, 6)", |c| nim_quotient(c, |heaps| heaps[0].clone())).giving(Gives::Whole),
    builtin("Sum", &[Parameter::many("G", Kind::Game)], "The sum of these games, or of a list of them.",
        "Sum([*n for n from 1 to 4])", sum).keeping_forms(),
    builtin("Max", &[Parameter::many("G", Kind::Game)], "The one of these games that is at least every other.",
        "Max(1/2, ^, -3)", |c| best(c, Player::Left)).keeping_forms(),
    builtin("Min", &[Parameter::many("G", Kind::Game)], "The one of these games that is at most every other.",
        "Min(1/2, ^, -3)", |c| best(c, Player::Right)).keeping_forms(),
];

fn values(call: &Call) -> Vec<Value> {
    call.items().into_iter().map(|item| item.value).collect()
}

/// The arguments, with any list or set among them opened. Braces around nimbers are a game, and one heap.
fn heaps(call: &Call) -> Result<Vec<Value>> {
    call.arguments.iter().try_for_each(|argument| argument.check_no_repeats())?;
    Ok(values(call))
}

fn absolute(x: &Value) -> Result<Value> {
    if let Value::Infinity(_) = x {
        return Ok(Value::Infinity(Player::Left));
    }
    let x = x.to_number()?;
    Ok(if x.outcome() == Outcome::Right { -x } else { x }.into())
}

fn sign_expansion(x: &Value) -> Result<Value> {
    Ok(SignExpansion::of(&x.to_number()?)?.to_string().into())
}

fn nim_product(heaps: &[Ordinal]) -> Result<Ordinal> {
    Ok(heaps.iter().try_fold(1.into(), |product: Ordinal, heap| product.nim_product(heap))?)
}

/// What `dividend` picks, divided by the last argument.
fn nim_quotient(call: &Call, dividend: fn(&[Ordinal]) -> Ordinal) -> Result<Value> {
    let inverse = call[call.arguments.len() - 1].get(|divisor| {
        let size = heap(divisor)?.0.to_natural().ok_or_else(|| divisor.is_not("a finite divisor"))?;
        nim_inverse(&size).ok_or_else(|| Error::invalid("division by zero"))
    })?;
    let values = Vec::from_iter(call.arguments.iter().map(|argument| argument.value.clone()));
    on_heaps(&values, |heaps| nim_product(&[dividend(heaps), inverse.into()]))
}

fn least_missing(call: &Call) -> Result<Value> {
    let members = call.members();
    let finite =
        || members.iter().filter_map(|it| it.get(heap).map(|heap| heap.0.to_natural()).transpose()).collect();
    let heaps = naturals(members.iter().map(|member| &member.value)).map_or_else(finite, Ok)?;
    Ok(Natural::from(mex(heaps)).into())
}

fn sum(call: &Call) -> Result<Value> {
    if call.items().iter().any(|term| crate::language::misere::is_value(&term.value)) {
        return crate::language::misere::sum(&values(call));
    }
    Value::written(call.each(|term| term.get(Value::as_written))?.into_iter().sum())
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
    let end = |value: &Value| match value {
        Value::Infinity(_) => Ok(None),
        _ => value.to_number().map(Some),
    };
    let (low, high) = (call[0].get(end)?, call[1].get(end)?);
    if difference_outcome(&call[0].value, &call[1].value)? != Outcome::Right {
        return Err(Error::invalid("the interval is empty: its first end must be below its second"));
    }
    // The rationals that an end lets in, if any. One that is a little outside a rational lets that in too.
    let bound = |end: &Option<Surreal>, outward: Player| {
        let Some(end) = end else { return Some(Bound::Unbounded) };
        let is_outward = |x: &Surreal| x.outcome().wins_first(outward);
        match end.standard_part() {
            None => is_outward(end).then_some(Bound::Unbounded),
            Some(near) if is_outward(&(end - &near.clone().into())) => Some(Bound::Included(near)),
            Some(near) => Some(Bound::Excluded(near)),
        }
    };
    // A dyadic number is simpler than any other.
    match bound(&low, Player::Right).zip(bound(&high, Player::Left)).and_then(simplest) {
        Some(dyadic) => Ok(dyadic.into()),
        None => Ok(Surreal::simplest([low.as_ref(), high.as_ref()])?.into()),
    }
}
