//! Lists: written out, as ranges, and by running over others.

use upstar::internal::syntax::{Comprehension, Expr, Kind, Loop, Range};
use upstar::internal::{descend, poll, reserve};
use upstar::number::Integer;

use super::check_variable;
use super::scope::Scope;
use crate::{Error, Result, Value};

/// About what a new number takes, in the store and in a list.
const NUMBER_BYTES: usize = 400;

/// The whole numbers of a range that are still to come.
struct Steps {
    next: Integer,
    step: Integer,
    count: Integer,
}

impl Iterator for Steps {
    type Item = Value;

    fn next(&mut self) -> Option<Value> {
        (self.count > Integer::ZERO).then(|| {
            let after = &self.next + &self.step;
            self.count -= 1;
            std::mem::replace(&mut self.next, after).into()
        })
    }
}

impl Scope<'_> {
    #[inline(never)]
    pub fn list(&self, items: &[Expr]) -> Result<Value> {
        items.iter().map(|item| self.eval(item)).collect::<Result<_>>().map(Value::List)
    }

    #[inline(never)]
    fn steps(&self, Range { first, last, step }: &Range) -> Result<Box<Steps>> {
        let (next, last) = (self.eval_as(first, Value::to_integer)?, self.eval_as(last, Value::to_integer)?);
        let nonzero = |step: &Value| {
            Some(step.to_integer()?)
                .filter(|it| !it.is_zero())
                .ok_or_else(|| Error::invalid("the step of a range cannot be 0"))
        };
        let step = step.as_ref().map_or(Ok(Integer::ONE), |step| self.eval_as(step, nonzero))?;
        Ok(Box::new(Steps { count: (last - &next + &step) / &step, next, step }))
    }

    #[inline(never)]
    pub fn range(&self, range: &Range) -> Result<Value> {
        let steps = self.steps(range)?;
        if steps.count > Integer::ZERO {
            reserve((&steps.count).try_into().unwrap_or(usize::MAX), NUMBER_BYTES);
        }
        Ok(Value::List(steps.collect()))
    }

    #[inline(never)]
    pub fn comprehension(&self, Comprehension { item, loops }: &Comprehension) -> Result<Value> {
        loops.iter().try_for_each(|it| check_variable(&it.variable))?;
        let mut items = Vec::new();
        self.gather(item, loops, &mut items)?;
        Ok(items.into())
    }

    fn gather(&self, item: &Expr, loops: &[Loop], items: &mut Vec<Value>) -> Result<()> {
        let [Loop { variable, over, condition }, inner_loops @ ..] = loops else {
            if items.len() == items.capacity() {
                reserve(items.len(), 2 * size_of::<Value>());
            }
            return self.eval(item).map(|item| items.push(item));
        };
        let each = |value: Value| {
            poll();
            let (names, values) = (std::slice::from_ref(variable), &[value]);
            let inner = Scope { names, values, outer: Some(self), ..*self };
            match condition.as_ref().map_or(Ok(true), |condition| inner.eval_as(condition, Value::to_bool))? {
                true => inner.gather(item, inner_loops, items),
                false => Ok(()),
            }
        };
        descend(|| match &over.kind {
            Kind::Range(range) => self.steps(range)?.try_for_each(each),
            _ => self.eval_as(over, Value::to_list)?.iter().cloned().try_for_each(each),
        })
    }

    #[inline(never)]
    pub fn index(&self, list: &Expr, index: &Expr) -> Result<Value> {
        let list = self.eval_as(list, |value| {
            if let Value::List(list) = value { Ok(list.clone()) } else { Err(value.is_not("a list")) }
        })?;
        self.eval_as(index, |index| {
            let item =
                usize::try_from(index.to_integer()?).ok().and_then(|index| list.get(index.checked_sub(1)?));
            item.cloned().ok_or_else(|| {
                Error::invalid(format!(
                    "there is no item {}: this list has {}, numbered from 1",
                    index.brief(),
                    list.len()
                ))
            })
        })
    }
}
