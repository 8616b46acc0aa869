//! The operators.

use upstar::internal::syntax::{Operator, Relation};
use upstar::internal::{FormExt, descend};
use upstar::loopy::LoopyGame;
use upstar::number::{Natural, Ordinal, Rational, Surreal};
use upstar::{Form, Game, Outcome, Player, Worth};

use crate::language::misere;
use crate::{Error, Result, Value};

pub(crate) fn negative(value: Value) -> Result<Value> {
    match value {
        Value::Game(form) => Ok(Value::Game(-form)),
        Value::Infinity(sign) => Ok(Value::Infinity(sign.opponent())),
        Value::Misere(_) => Err(misere::no_subtraction()),
        _ => Value::written(-value.as_written()?),
    }
}

/// The value of a Nim heap of this size.
pub(crate) fn nimber(size: &Value) -> Result<Value> {
    match size.as_short() {
        Some(_) => Ok(Game::nimber(size.to_natural()?).into()),
        None => Ok(Worth::nimber(size.to_ordinal()?).into()),
    }
}

/// A heap's size, from an ordinal or a nimber; and whether it was a nimber other than 0.
pub(crate) fn heap(value: &Value) -> Result<(Ordinal, bool)> {
    match value.worth()?.to_heap() {
        Some(nimber) if !nimber.is_zero() => Ok((nimber, true)),
        _ => Ok((value.to_ordinal()?, false)),
    }
}

/// Combines heaps that are all numbers or all nimbers, and gives a result of the same kind.
pub(crate) fn on_heaps(
    values: &[Value],
    combine: impl FnOnce(&[Ordinal]) -> Result<Ordinal>,
) -> Result<Value> {
    let heaps = values.iter().map(heap).collect::<Result<Vec<_>>>()?;
    let nimbers = heaps.iter().any(|&(_, is_nimber)| is_nimber);
    if nimbers && heaps.iter().any(|(size, is_nimber)| !is_nimber && !size.is_zero()) {
        return Err(Error::invalid("these must be all numbers or all nimbers"));
    }
    let result = combine(&Vec::from_iter(heaps.into_iter().map(|(size, _)| size)))?;
    Ok(if nimbers { Worth::nimber(result).into() } else { result.into() })
}

/// These, if they are all natural numbers. A recurrence has millions, and making each an ordinal would show.
pub(crate) fn naturals<'a>(values: impl IntoIterator<Item = &'a Value>) -> Option<Vec<Natural>> {
    let natural = |value: &Value| {
        value.as_short().filter(|form| form.is_arithmetic())?.value().to_integer()?.try_into().ok()
    };
    values.into_iter().map(natural).collect()
}

pub(crate) fn nim_sum(values: &[Value]) -> Result<Value> {
    match naturals(values) {
        Some(heaps) => Ok(upstar::number::nim_sum(heaps).into()),
        None if let Some(sum) = crate::language::builtin::infinite_nim_sum(values) => sum,
        None => on_heaps(values, |heaps| Ok(Ordinal::nim_sum(heaps))),
    }
}

/// Any operator but the logical ones, the relations, `+` and `-`.
pub(crate) fn apply(operator: Operator, a: &Value, b: &Value) -> Result<Value> {
    match operator {
        Operator::Sides => Ok(LoopyGame::from_sides(a.to_loopy_game()?, b.to_loopy_game()?)?.into()),
        Operator::Star => crate::language::loopy::starred(a, b),
        Operator::NimSum => nim_sum(&[a.clone(), b.clone()]),
        Operator::OrdinalSum => crate::language::transfinite::ordinal_sum(a, b),
        Operator::Multiply => product(a, b),
        Operator::Divide => Ok(a.to_number()?.checked_div(&b.to_number()?)?.into()),
        Operator::Remainder => {
            let remainder = upstar::internal::remainder(&a.to_rational()?, &b.to_rational()?);
            Ok(remainder.ok_or_else(|| Error::invalid("division by zero"))?.into())
        }
        _ => power(a, b),
    }
}

/// So many copies of a game as it is written, unless that is a plain number.
fn product(a: &Value, b: &Value) -> Result<Value> {
    if let (Value::Misere(unit), count) | (count, Value::Misere(unit)) = (a, b) {
        return misere::times(*unit, count.to_natural()?);
    }
    let (Ok(g), Ok(h)) = (a.as_written(), b.as_written()) else {
        return Ok((a.to_number()? * b.to_number()?).into());
    };
    // A plain number is tried as the count first, since the other's value may be dear.
    let mut ways = [(&g, &h), (&h, &g)];
    ways.sort_by_key(|(count, _)| !count.is_plain_number());
    for (count, unit) in ways.into_iter().filter(|(_, unit)| !unit.is_plain_number()) {
        if let Some(count) = count.short_value().ok().and_then(Game::to_integer) {
            return Value::written(unit.clone().times(count));
        }
    }
    if let (Ok(a), Ok(b)) = (a.to_game(), b.to_game()) {
        let advice =
            "a game can be multiplied only by a whole number; for more, see NortonProduct and ConwayProduct";
        let product = a.to_number().zip(b.to_number()).map(|(a, b)| (a * b).into());
        return product.ok_or_else(|| Error::invalid(advice));
    }
    Ok((a.to_number()? * b.to_number()?).into())
}

fn power(base: &Value, exponent: &Value) -> Result<Value> {
    if let Some(Worth::Nimber(_)) = base.long() {
        return Err(Error::invalid(
            "a nimber has no powers; a heap that is a power needs parentheses: *(omega^2)",
        ));
    }
    let base = base.to_number()?;
    // Only omega takes any exponent, and the refusal of another says what is wrong with it.
    let exponent = match base.to_rational() {
        Some(_) => Rational::from(exponent.to_integer()?).into(),
        None => exponent.to_number()?,
    };
    Ok(base.pow(&exponent)?.into())
}

/// Anything that has a place in the order of games.
enum Contender {
    Short(Form),
    /// A number that is not dyadic.
    Long(Surreal),
    /// The nimber of an infinite heap.
    Remote(Ordinal),
    Infinity(Player),
}

impl Contender {
    fn of(value: &Value) -> Result<Contender> {
        match value {
            Value::Infinity(sign) => Ok(Contender::Infinity(*sign)),
            Value::Text(_) => Contender::of(&Value::written(value.as_written()?)?),
            _ => match value.long() {
                Some(Worth::Number(number)) => Ok(Contender::Long(number)),
                Some(Worth::Nimber(heap)) => Ok(Contender::Remote(heap)),
                _ => value
                    .to_form()
                    .map(|form| Contender::Short(if form.is_short() { form } else { form.value().into() })),
            },
        }
    }

    /// Its stop, after 1 for `inf`, -1 for `-inf` and 0 for all else.
    fn stop(&self, player: Player) -> (i8, Surreal) {
        match self {
            Contender::Short(form) => (0, form.value().stop(player).into()),
            Contender::Long(number) => (0, number.clone()),
            Contender::Remote(_) => (0, Rational::ZERO.into()),
            Contender::Infinity(sign) => (sign.view(1), Rational::ZERO.into()),
        }
    }

    /// Whether `player` wins `self` - `other`, moving first.
    fn beats(&self, other: &Contender, player: Player) -> bool {
        // A short game cannot tell apart the nimbers that are born after it.
        let beside_remote =
            |game: Game| (game + Game::nimber(game.birthday() + 1u8)).outcome().wins_first(player);
        match (self, other) {
            (Contender::Short(a), Contender::Short(b)) if a.is_arithmetic() && b.is_arithmetic() => {
                return player.view(a.value()) > player.view(b.value());
            }
            (Contender::Short(a), Contender::Short(b)) => return (a.clone() - b.clone()).wins_first(player),
            (Contender::Remote(a), Contender::Remote(b)) => return a != b,
            (Contender::Short(a), Contender::Remote(_)) => return beside_remote(a.value()),
            (Contender::Remote(_), Contender::Short(b)) => return beside_remote(-b.value()),
            _ => {}
        }
        // One is a number that cannot be a stop of a short game, so the stops decide.
        let (ours, theirs) = (self.stop(player), other.stop(player.opponent()));
        match player {
            Player::Left => ours > theirs,
            Player::Right => ours < theirs,
        }
    }
}

/// If either is loopy, the outcome that a - b would have if they were short games that compare as these do.
fn loopy_difference(a: &Value, b: &Value) -> Option<Result<Outcome>> {
    let is_loopy = |value: &Value| value.spelled().as_ref().unwrap_or(value).as_loopy().is_some();
    // One that equals a short game meets an infinite one as that game.
    let is_needed =
        |one: &Value, other: &Value| is_loopy(one) && (other.long().is_none() || one.to_form().is_err());
    (is_needed(a, b) || is_needed(b, a)).then(|| {
        let refusal = |_| {
            Error::invalid("a loopy game can be compared only with games that have finitely many positions")
        };
        let (a, b) = (a.to_loopy_game().map_err(refusal)?, b.to_loopy_game().map_err(refusal)?);
        Ok(Outcome::from_first_wins(|player| !if player == Player::Left { a.le(&b) } else { b.le(&a) }))
    })
}

/// Whether `player` wins a - b, moving first.
pub(crate) fn wins_difference(a: &Value, b: &Value, player: Player) -> Result<bool> {
    if let Some(outcome) = loopy_difference(a, b) {
        return Ok(outcome?.wins_first(player));
    }
    Ok(Contender::of(a)?.beats(&Contender::of(b)?, player))
}

/// Who wins a - b.
pub(crate) fn difference_outcome(a: &Value, b: &Value) -> Result<Outcome> {
    if let Some(outcome) = loopy_difference(a, b) {
        return outcome;
    }
    let (a, b) = (Contender::of(a)?, Contender::of(b)?);
    Ok(Outcome::from_first_wins(|player| a.beats(&b, player)))
}

fn are_equal(a: &[Value], b: &[Value]) -> Result<bool> {
    if a.len() != b.len() {
        return Ok(false);
    }
    for (a, b) in a.iter().zip(b) {
        if !descend(|| relate(Relation::Equal, a, b))? {
            return Ok(false);
        }
    }
    Ok(true)
}

pub(crate) fn relate(relation: Relation, a: &Value, b: &Value) -> Result<bool> {
    let equal = match (a, b) {
        _ if !matches!(relation, Relation::Equal | Relation::NotEqual) => None,
        (Value::Misere(_), _) | (_, Value::Misere(_)) => Some(misere::value(a)? == misere::value(b)?),
        (Value::Bool(a), Value::Bool(b)) => Some(a == b),
        (Value::Text(a), Value::Text(b)) => Some(a == b),
        (Value::Function(a), Value::Function(b)) => Some(a == b),
        (Value::Outcome(a), Value::Outcome(b)) => Some(a == b),
        (Value::Player(a), Value::Player(b)) => Some(a == b),
        // Beside a loopy game's thermograph, a short game's is taken from temperature 0 too.
        (Value::Thermograph(g), Value::Thermograph(h)) if g.to_game().and(h.to_game()).is_none() => {
            Some(g.thermograph()? == h.thermograph()?)
        }
        (Value::Thermograph(_), Value::Thermograph(_)) => Some(a.to_thermograph()? == b.to_thermograph()?),
        (Value::InfiniteNimValue(a), Value::InfiniteNimValue(b)) => Some(a == b),
        (Value::InfiniteNimValue(_), other) | (other, Value::InfiniteNimValue(_)) => {
            other.to_natural().ok().map(|_| false)
        }
        (Value::List(a), Value::List(b)) => Some(are_equal(a, b)?),
        // Beside a set, `{}` and `{0}` are sets too.
        (Value::List(items), other) | (other, Value::List(items)) if other.as_set().is_some() => {
            Some(are_equal(items, &super::set::of(other.to_list()?.to_vec()))?)
        }
        (Value::Ruleset(a, a_arguments), Value::Ruleset(b, b_arguments)) => {
            Some(a == b && are_equal(a_arguments, b_arguments)?)
        }
        _ => None,
    };
    if let Some(equal) = equal {
        return Ok(equal == (relation == Relation::Equal));
    } else if let Some(outcome) = loopy_difference(a, b) {
        return outcome.map(|outcome| relation.holds(|player| outcome.wins_first(player)));
    }
    match (Contender::of(a), Contender::of(b)) {
        (Ok(a), Ok(b)) => Ok(relation.holds(|player| a.beats(&b, player))),
        _ => {
            Err(Error::invalid(format!("{} and {} cannot be compared with {relation}", a.brief(), b.brief())))
        }
    }
}
