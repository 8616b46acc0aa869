//! Misère values in expressions. One stands for its game only in impartial sums, so nothing else takes it as a form.

use upstar::Form;
use upstar::internal::{FormExt, descend, poll};
use upstar::misere::{MisereValue, Solver};
use upstar::number::Natural;

use crate::{Error, Result, Value};

/// Whether a string is in the books' spelling. As an expression, its `#` would start a comment.
pub(crate) fn is_spelling(text: &str) -> bool {
    let text = if text.contains('#') { text.trim_start().trim_start_matches(['*', '∗']) } else { text };
    let plain = text.split('#').next().unwrap_or(text);
    plain.chars().all(|letter| letter.is_ascii_digit() || letter.is_whitespace() || "()".contains(letter))
}

/// The game that is played under misère rules.
pub(crate) fn form(value: &Value) -> Result<Form> {
    let form = match value {
        Value::Misere(value) => Form::from(*value),
        Value::Text(text) if is_spelling(text) => text.parse::<MisereValue>()?.into(),
        Value::Text(text) if let Ok(Value::Misere(value)) = crate::language::eval::game_in(text) => {
            value.into()
        }
        _ => value.as_written()?,
    };
    form.check_short("misère play")?;
    Ok(form)
}

pub(crate) fn value(game: &Value) -> Result<MisereValue> {
    if let Value::Misere(value) = game { Ok(*value) } else { Ok(Solver::new().value(&form(game)?)?) }
}

pub(crate) fn is_value(value: &Value) -> bool {
    matches!(value, Value::Misere(_))
}

/// The misère value of a sum of impartial games.
pub(crate) fn sum<'a>(terms: impl IntoIterator<Item = &'a Value>) -> Result<Value> {
    let forms = terms.into_iter().map(form).sum::<Result<Form>>()?;
    value(&forms.into()).map(Value::Misere)
}

pub(crate) fn times(unit: MisereValue, count: Natural) -> Result<Value> {
    value(&Form::from(unit).times(count).into()).map(Value::Misere)
}

/// `*[...]`, from its list.
pub(crate) fn literal(list: &Value) -> Result<Value> {
    fn item(written: &Value) -> Result<MisereValue> {
        poll();
        match written {
            Value::List(options) => {
                descend(|| options.iter().map(item).collect::<Result<Vec<_>>>()).map(MisereValue::new)
            }
            Value::Game(form) if form.is_arithmetic() => written.to_natural().map(MisereValue::heap),
            _ => value(written),
        }
    }
    let alone = if let Value::List(items) = list { items.first().filter(|_| items.len() == 1) } else { None };
    item(alone.unwrap_or(list)).map(Value::Misere)
}

pub(crate) fn no_subtraction() -> Error {
    Error::invalid("misère values cannot be subtracted, since G + G is seldom 0")
}
