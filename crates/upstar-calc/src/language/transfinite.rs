//! Ordinal sums and products, which for infinite ordinals are Cantor's.

use upstar::internal::FormExt;
use upstar::number::Ordinal;

use crate::{Error, Result, Value};

/// The ordinal that stands in an ordinal sum or product where the form of a game matters. Arithmetic on plain
/// numbers stands for its result.
fn plain_ordinal(value: &Value) -> Result<Ordinal> {
    let ordinal = value.to_ordinal()?;
    if !value.as_written()?.is_arithmetic() {
        return Err(Error::invalid(
            "beside an infinite ordinal this must be a plain ordinal; CanonicalForm gives the value of a position",
        ));
    }
    Ok(ordinal)
}

/// Whether it is arithmetic with omega in it.
fn has_omega(value: &Value) -> bool {
    value.as_written().is_ok_and(|form| form.is_arithmetic() && !form.is_short())
}

fn is_infinite(value: &Value) -> bool {
    value.long().is_some_and(|worth| worth.to_number().is_some_and(|x| x.to_rational().is_none()))
}

/// `base : branch`, which for ordinals is Cantor's sum.
pub(crate) fn ordinal_sum(base: &Value, branch: &Value) -> Result<Value> {
    if is_infinite(base) || is_infinite(branch) || (has_omega(base) && base.to_ordinal().is_ok()) {
        return Ok(plain_ordinal(base)?.then(&branch.to_ordinal()?).into());
    }
    Value::written(base.to_part()?.ordinal_sum(branch.to_part()?))
}

/// Cantor's product, if a factor is infinite.
pub(crate) fn ordinal_product(a: &Value, b: &Value) -> Option<Result<Value>> {
    (is_infinite(a) || is_infinite(b)).then(|| Ok(plain_ordinal(a)?.times(&plain_ordinal(b)?).into()))
}
