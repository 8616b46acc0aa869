//! The operators.

use upstar::internal::syntax::{Operator, Relation};
use upstar::internal::{check_bits, descend};
use upstar::number::{Dyadic, Integer, Natural, Rational, Surreal};
use upstar::{Form, Game, Outcome, Player};

use crate::{Error, Number, Result, Value};

pub(crate) fn negative(value: Value) -> Result<Value> {
    match value {
        Value::Game(form) => Ok(Value::Game(-form)),
        Value::Number(number) => Ok(Value::Number(Box::new(-*number))),
        Value::Infinity(sign) => Ok(Value::Infinity(sign.opponent())),
        _ => Err(value.is_not("a game")),
    }
}

/// A sum being gathered.
#[derive(Default)]
pub(crate) struct Sum {
    forms: Vec<Form>,
    number: Option<Number>,
}

impl Sum {
    pub(crate) fn push(&mut self, term: Value) -> Result<()> {
        match term {
            Value::Number(number) => {
                self.number = self.number.take().into_iter().chain([*number]).reduce(|a, b| a + b)
            }
            _ => self.forms.push(term.to_form()?),
        }
        Ok(())
    }

    pub(crate) fn total(self) -> Result<Value> {
        let is_alone = self.forms.is_empty();
        let form: Form = self.forms.into_iter().sum();
        let Some(number) = self.number else { return Ok(form.into()) };
        match Number::short(form.clone()) {
            Some(short) => Ok(Value::Number(Box::new(if is_alone { number } else { number + short }))),
            None => {
                let refusal = format!(
                    "{} is not dyadic, so it can be added to numbers but not to other games",
                    number.value()
                );
                let dyadic = Dyadic::try_from(number.value()).map_err(|_| Error::invalid(refusal))?;
                Ok((form + Game::from(dyadic).into()).into())
            }
        }
    }
}

/// A heap's size, from a natural number or a nimber; and whether it was a nimber other than 0.
pub(crate) fn heap(value: &Value) -> Result<(Natural, bool)> {
    match value.to_game()?.to_nimber() {
        Some(nimber) => Ok((nimber.clone(), !nimber.is_zero())),
        None => value.to_natural().map(|n| (n, false)),
    }
}

/// Combines heaps that are all numbers or all nimbers, and gives a result of the same kind.
pub(crate) fn on_heaps(values: &[Value], combine: impl FnOnce(Vec<Natural>) -> Natural) -> Result<Value> {
    let heaps = values.iter().map(heap).collect::<Result<Vec<_>>>()?;
    let nimbers = heaps.iter().any(|heap| heap.1);
    if nimbers && heaps.iter().any(|heap| !heap.1 && !heap.0.is_zero()) {
        return Err(Error::invalid("these must be all numbers or all nimbers"));
    }
    let result = combine(heaps.into_iter().map(|heap| heap.0).collect());
    Ok(if nimbers { Game::nimber(result).into() } else { result.into() })
}

/// Any operator but the logical ones, the relations, `+` and `-`.
pub(crate) fn apply(operator: Operator, a: &Value, b: &Value) -> Result<Value> {
    match operator {
        Operator::NimSum => on_heaps(&[a.clone(), b.clone()], upstar::number::nim_sum),
        Operator::OrdinalSum => Ok(a.to_form()?.ordinal_sum(b.to_form()?).into()),
        Operator::Multiply => product(a, b),
        Operator::Divide => Ok(a.to_number()?.checked_div(&b.to_number()?)?.into()),
        Operator::Remainder => {
            let (a, b) = (a.to_rational()?, b.to_rational()?);
            if b.is_zero() {
                Err(Error::invalid("division by zero"))
            } else {
                Ok((&a - (&a / &b).floor() * b).into())
            }
        }
        _ => power(a, b.to_integer()?),
    }
}

fn product(a: &Value, b: &Value) -> Result<Value> {
    if let (Ok(a), Ok(b)) = (a.to_number(), b.to_number()) {
        return Ok(a.checked_mul(&b)?.into());
    }
    let (a, b) = (a.to_game()?, b.to_game()?);
    let multiple = |n: Game, of: Game| n.to_integer().map(|n| of.times(n).into());
    let advice =
        "a game can be multiplied only by a whole number; for more, see NortonProduct and ConwayProduct";
    multiple(a, b).or_else(|| multiple(b, a)).ok_or_else(|| Error::invalid(advice))
}

fn power(base: &Value, exponent: Integer) -> Result<Value> {
    let mut base = base.to_number()?;
    let one = Surreal::from(Rational::ONE);
    if exponent < Integer::ZERO {
        base = one.checked_div(&base)?;
    }
    let (_, exponent) = exponent.into_parts();
    let Some(base) = base.to_rational() else {
        // Any power of omega beyond the first is refused by the product.
        return Ok((0..u8::try_from(exponent).unwrap_or(2))
            .try_fold(one, |power, _| power.checked_mul(&base))?
            .into());
    };
    let largest = base.numerator().clone().into_parts().1.max(base.denominator().clone());
    let exponent = match largest.is_one() && !exponent.is_zero() {
        true => 2 - usize::from(exponent % 2u8),
        false => usize::try_from(exponent).unwrap_or(usize::MAX),
    };
    let bits = largest.to_f64().value().log2().min((largest.as_words().len() * 64) as f64);
    check_bits((bits * exponent as f64) as usize);
    Ok(Rational::from_parts(base.numerator().pow(exponent), base.denominator().pow(exponent)).into())
}

/// Whether `player` wins a - b, moving first.
pub(crate) fn wins_difference(a: &Value, b: &Value, player: Player) -> Result<bool> {
    let rank = |value: &Value| match value {
        Value::Infinity(sign) => Ok(sign.view(1)),
        Value::Game(_) | Value::Number(_) => Ok(0),
        _ => Err(value.is_not("a game")),
    };
    let (a_rank, b_rank) = (rank(a)?, rank(b)?);
    if a_rank != 0 || b_rank != 0 {
        return Ok(player.view(a_rank - b_rank) > 0);
    }
    if let (Ok(a), Ok(b)) = (a.to_form(), b.to_form()) {
        return Ok((a - b).wins_first(player));
    }
    // One is a number that is not dyadic, so it differs from the other's stops, and they decide.
    let stop = |value: &Value, player| {
        value.to_number().or_else(|_| value.to_game().map(|game| game.stop(player).into()))
    };
    Ok(player.view(stop(a, player)? - stop(b, player.opponent())?) > Surreal::default())
}

/// Who wins a - b.
pub(crate) fn difference_outcome(a: &Value, b: &Value) -> Result<Outcome> {
    let wins = [wins_difference(a, b, Player::Left)?, wins_difference(a, b, Player::Right)?];
    Ok(Outcome::from_first_wins(|player| wins[player as usize]))
}

pub(crate) fn relate(relation: Relation, a: &Value, b: &Value) -> Result<bool> {
    let equal = match (a, b) {
        _ if !matches!(relation, Relation::Equal | Relation::NotEqual) => None,
        (Value::Bool(a), Value::Bool(b)) => Some(a == b),
        (Value::Text(a), Value::Text(b)) => Some(a == b),
        (Value::Outcome(a), Value::Outcome(b)) => Some(a == b),
        (Value::Player(a), Value::Player(b)) => Some(a == b),
        (Value::Thermograph(a), Value::Thermograph(b)) => Some(a.thermograph() == b.thermograph()),
        (Value::List(a), Value::List(b)) => {
            let pairs =
                |equal: bool, (a, b)| Ok::<_, Error>(equal && descend(|| relate(Relation::Equal, a, b))?);
            Some(a.iter().zip(b.iter()).try_fold(a.len() == b.len(), pairs)?)
        }
        _ => None,
    };
    if let Some(equal) = equal {
        return Ok(equal == (relation == Relation::Equal));
    }
    let mut failure = None;
    let holds = relation.holds(|player| {
        wins_difference(a, b, player).unwrap_or_else(|error| (failure = Some(error), false).1)
    });
    failure.map_or(Ok(holds), |_| {
        Err(Error::invalid(format!("{} and {} cannot be compared with {relation}", a.brief(), b.brief())))
    })
}
