//! What braces stand for: a game, or with no bar perhaps a set.

use upstar::internal::syntax::{Expr, Kind, may_be_sets};
use upstar::internal::{descend, poll, reserve};
use upstar::{ByPlayer, Form};

use super::scope::Scope;
use crate::language::set::{self, makes_a_set};
use crate::{Error, Result, Value};

/// Hands on a value, or each item of a list and of the lists in it, down to this depth.
fn spread(value: &Value, depth: usize, each: &mut dyn FnMut(&Value) -> Result<()>) -> Result<()> {
    let (Value::List(items), Some(depth)) = (value, depth.checked_sub(1)) else { return each(value) };
    reserve(items.len(), 2 * size_of::<Value>());
    descend(|| items.iter().inspect(|_| poll()).try_for_each(|item| spread(item, depth, each)))
}

/// Adds the options that a value stands for. An infinite number may be one, if the game comes to a number.
fn add_options(value: &Value, options: &mut Vec<Form>) -> Result<()> {
    spread(value, usize::MAX, &mut |option| option.as_written().map(|form| options.push(form)))
}

fn impartial(items: &[Value]) -> Result<Form> {
    let options = items.iter().map(Value::to_part).collect::<Result<Vec<_>>>()?;
    Ok(Form::new(options.clone(), options))
}

/// Whether it is written as a pair or a set, which is one item although its value is a list.
fn is_one_item(expr: &Expr) -> bool {
    matches!(&expr.kind, Kind::Tuple(items) if items.len() > 1) || matches!(expr.kind, Kind::Set(_))
}

impl Scope<'_> {
    /// The forms of options. A list among them stands for its items.
    pub fn options(&self, exprs: &[Expr]) -> Result<Vec<Form>> {
        let mut options = Vec::new();
        exprs.iter().try_for_each(|expr| self.eval_as(expr, |value| add_options(value, &mut options)))?;
        Ok(options)
    }

    /// The items in braces that have no bar. A list among them stands for its items.
    fn items(&self, exprs: &[Expr]) -> Result<Vec<Value>> {
        let mut items = Vec::new();
        for expr in exprs {
            let depth = match &expr.kind {
                _ if is_one_item(expr) => 0,
                Kind::List(inner) if inner.iter().any(is_one_item) => 1,
                Kind::Comprehension(list) if is_one_item(&list.item) => 1,
                _ => usize::MAX,
            };
            let mut add = |item: &Value| {
                items.push(item.clone());
                Ok(())
            };
            spread(&self.eval(expr)?, depth, &mut add)?;
        }
        Ok(items)
    }

    /// Braces with no bar.
    #[inline(never)]
    pub fn set_or_game(&self, exprs: &[Expr]) -> Result<Value> {
        let items = self.items(exprs)?;
        if items.iter().any(makes_a_set) {
            Ok(Value::List(set::of(items)))
        } else {
            Value::written(impartial(&items)?)
        }
    }

    #[inline(never)]
    pub fn switch(&self, left: &[Expr]) -> Result<Value> {
        let left = self.options(left)?;
        Value::written(Form::new(left.clone(), left.into_iter().map(|option| -option)))
    }

    /// Braces with a bar.
    #[inline(never)]
    pub fn game(&self, sides: &ByPlayer<Vec<Expr>>) -> Result<Value> {
        if sides.left.iter().chain(&sides.right).any(|option| self.as_bare(option).is_some()) {
            return self.game_of_bare_braces(sides);
        }
        Value::written(Form::new(self.options(&sides.left)?, self.options(&sides.right)?))
    }

    /// What is in an option that is written as braces with no bar, unless a pass shows it to be a game.
    fn as_bare<'e>(&self, option: &'e Expr) -> Option<&'e [Expr]> {
        if let Kind::Set(items) = &option.kind {
            Some(&items[..]).filter(|items| !self.has_pass(&[items]))
        } else {
            None
        }
    }

    /// A game some of whose options are braces with no bar. If one of those is a set, all are, as Knuth writes them.
    #[inline(never)]
    fn game_of_bare_braces(&self, sides: &ByPlayer<Vec<Expr>>) -> Result<Value> {
        let read = |option: &Expr| match self.as_bare(option) {
            Some(items) => Ok((true, descend(|| self.items(items))?)),
            None => Ok((false, vec![self.eval(option)?])),
        };
        let read = |side: &[Expr]| side.iter().map(read).collect::<Result<Vec<(bool, Vec<Value>)>>>();
        let (left, right) = (read(&sides.left)?, read(&sides.right)?);
        let are_sets =
            left.iter().chain(&right).any(|(is_bare, items)| *is_bare && items.iter().any(makes_a_set));
        if !are_sets && may_be_sets(sides) && left.iter().chain(&right).all(|option| option.0) {
            return Err(Error::invalid(
                "the inner braces could be sets of options or impartial games; for sets leave them out, as in {0|}, \
                 and for games give them bars, as in {{0|0}|{|}}",
            ));
        }
        let options = |side: Vec<(bool, Vec<Value>)>| {
            let mut options = Vec::new();
            for (is_bare, items) in side {
                match is_bare && !are_sets {
                    true => options.push(impartial(&items)?),
                    false => items.iter().try_for_each(|item| add_options(item, &mut options))?,
                }
            }
            Ok::<_, Error>(options)
        };
        Value::written(Form::new(options(left)?, options(right)?))
    }
}
