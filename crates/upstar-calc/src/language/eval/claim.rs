//! Reading a claim for a certificate. A function that turns a position into a value would do the very work that the
//! certificate is to show, and leave it to prove only that `2 == 2`.

use std::cell::Cell;

use upstar::internal::descend;

use crate::{Calculator, Error, Result, Value};

thread_local! {
    /// Whether a part of the expression under way has come to a position.
    static HAS_POSITION: Cell<bool> = const { Cell::new(false) };
}

impl Calculator {
    /// A copy that refuses any step which swallows a position. It remembers no results, since those may have.
    pub(crate) fn for_a_claim(&self) -> Calculator {
        let mut calculator = Calculator {
            is_proving: true,
            may_load: self.may_load,
            files: self.files.clone(),
            ..Calculator::default()
        };
        self.variables.iter().for_each(|(name, value)| calculator.set(name, value.clone()));
        calculator
    }
}

fn holds_position(value: &Value) -> bool {
    match value {
        Value::List(items) => descend(|| items.iter().any(holds_position)),
        Value::Ruleset(..) => true,
        Value::Game(_) | Value::Text(_) => value.as_written().is_ok_and(|game| game.holds_position()),
        _ => false,
    }
}

/// The result of one step, unless that has lost the positions that its operands had.
#[cold]
pub(super) fn keeping_positions(step: &dyn Fn() -> Result<Value>) -> Result<Value> {
    let earlier = HAS_POSITION.replace(false);
    let result = step()?;
    let (had, has) = (HAS_POSITION.get(), holds_position(&result));
    HAS_POSITION.set(earlier || has);
    if had && !has {
        return Err(Error::invalid(
            "a certificate could not show this step, which turns a position into its result; claim a relation between \
             the position itself and a value, such as G == {2|-2}",
        ));
    }
    Ok(result)
}
