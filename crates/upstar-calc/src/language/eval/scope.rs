//! The value of an expression, among the names that it can see.

use upstar::ByPlayer;
use upstar::internal::descend;
use upstar::internal::syntax::{Expr, Kind, Literal, Operator};
use upstar::number::Dyadic;

use super::Calculator;
use super::calls::Frame;
use crate::language::builtin::{self, Builtin};
use crate::language::{arithmetic, misere, sequence};
use crate::{Error, Result, Value};

/// The local names live on the stack, so that not even a reached limit leaves one behind.
#[derive(Clone, Copy)]
pub(super) struct Scope<'a> {
    pub calculator: &'a Calculator,
    /// The call that is under way.
    pub frame: Option<&'a Frame<'a>>,
    pub names: &'a [String],
    pub values: &'a [Value],
    pub outer: Option<&'a Scope<'a>>,
}

impl<'a> Scope<'a> {
    pub fn new(calculator: &'a Calculator) -> Scope<'a> {
        Scope { calculator, frame: None, names: &[], values: &[], outer: None }
    }

    fn outwards(&self) -> impl Iterator<Item = &Scope<'a>> {
        std::iter::successors(Some(self), |scope| scope.outer)
    }

    pub fn variable(&self, name: &str) -> Option<&'a Value> {
        self.local(name).unwrap_or_else(|| self.calculator.variables.get(name))
    }

    /// A label is a local name with no value.
    fn local(&self, name: &str) -> Option<Option<&'a Value>> {
        let local =
            |scope: &Scope<'a>| scope.names.iter().position(|it| it == name).map(|at| scope.values.get(at));
        self.outwards().find_map(local)
    }

    pub fn builtin(&self, name: &str) -> Result<&'static Builtin> {
        builtin::find(name).ok_or_else(|| {
            let locals = self.outwards().flat_map(|scope| scope.names).map(String::as_str);
            builtin::unknown_name(name, locals.chain(self.calculator.variables()))
        })
    }

    /// A recursion pays for this frame several times at every level, so whatever can be done in another is.
    pub fn eval(&self, mut expr: &Expr) -> Result<Value> {
        while let Some(inner) = self.chosen(expr)? {
            expr = inner;
        }
        match expr.kind {
            _ if self.calculator.is_proving => self.claimed(&expr.kind),
            Kind::Name(ref name) => self.named(name),
            _ => descend(|| self.eval_kind(&expr.kind)),
        }
        .map_err(|error| error.or_at(&expr.span))
    }

    /// The part of a conditional, or of brackets, whose value is that of the whole.
    #[inline(never)]
    fn chosen<'e>(&self, expr: &'e Expr) -> Result<Option<&'e Expr>> {
        Ok(match &expr.kind {
            Kind::Tuple(items) if items.len() == 1 => items.first(),
            Kind::If(parts) => {
                let [condition, chosen, otherwise] = &**parts;
                Some(if descend(|| self.eval_as(condition, Value::to_bool))? { chosen } else { otherwise })
            }
            _ => None,
        })
    }

    #[cold]
    fn claimed(&self, kind: &Kind) -> Result<Value> {
        descend(|| super::claim::keeping_positions(&|| self.eval_kind(kind)))
    }

    pub fn eval_as<T>(&self, expr: &Expr, convert: impl FnOnce(&Value) -> Result<T>) -> Result<T> {
        convert(&self.eval(expr)?).map_err(|error| error.or_at(&expr.span))
    }

    /// Each arm is a call of its own, which keeps this frame small.
    fn eval_kind(&self, kind: &Kind) -> Result<Value> {
        match kind {
            Kind::Literal(literal) => self.literal(literal),
            Kind::Text(text) => Ok(Value::Text(text.as_str().into())),
            Kind::Name(name) => self.named(name),
            Kind::Nimber(list) if matches!(list.kind, Kind::List(_) | Kind::Comprehension(_)) => {
                self.eval_as(list, misere::literal)
            }
            Kind::Nimber(size) => self.eval_as(size, arithmetic::nimber),
            Kind::Labelled(..) => self.knot(kind),
            Kind::Options(ByPlayer { left, right }) if self.has_pass(&[left, right]) => self.knot(kind),
            Kind::Set(options) if self.has_pass(&[options]) => self.knot(kind),
            Kind::Options(sides) => self.game(sides),
            Kind::Set(items) => self.set_or_game(items),
            Kind::Switch(options) => self.switch(options),
            Kind::List(items) | Kind::Tuple(items) => self.list(items),
            Kind::Comprehension(comprehension) => self.comprehension(comprehension),
            Kind::Range(range) => self.range(range),
            Kind::Call(callee, arguments) => self.call(callee, arguments),
            Kind::Member(receiver, name) => self.member(receiver, name),
            Kind::Index(list, index) => self.index(list, index),
            Kind::Negative(operand) => self.eval(operand).and_then(arithmetic::negative),
            Kind::Not(operand) => self.eval_as(operand, |truth| Ok((!truth.to_bool()?).into())),
            Kind::Chain(first, rest) => self.chain(first, rest),
            Kind::If(_) => unreachable!("its branch has been chosen"),
            Kind::Named(..) => unreachable!("only an argument is of this kind"),
            Kind::Assign(..) | Kind::Define(_) => unreachable!("only a statement is of these kinds"),
            Kind::Dropped => unreachable!("only a dropped expression is of this kind"),
        }
    }

    #[inline(never)]
    fn literal(&self, literal: &Literal) -> Result<Value> {
        if literal.is_number() {
            let number = &literal.number;
            return Ok(Dyadic::try_from(number).map_or_else(|_| number.clone().into(), Value::from));
        }
        let tiny_of =
            literal.tiny.as_ref().map(|(_, of)| self.eval_as(of, Value::to_loopy_game)).transpose()?;
        Ok(literal.loopy_value(tiny_of)?.into())
    }

    #[inline(never)]
    pub fn named(&self, name: &str) -> Result<Value> {
        let known = match self.variable(name) {
            None if self.local(name).is_some() => {
                return Err(Error::invalid(format!(
                    "{name} is a label here, so it stands only as a whole option"
                )));
            }
            variable => variable.cloned().or_else(|| builtin::constant(name)),
        };
        known.map_or_else(|| self.builtin(name)?.unapplied(), Ok)
    }

    #[inline(never)]
    fn chain(&self, first: &Expr, rest: &[(Operator, Expr)]) -> Result<Value> {
        self.operate(self.eval(first)?, first, rest)
    }

    /// Applies the operators of a chain, whose `first` operand has come to `left`.
    #[inline(never)]
    fn operate(&self, mut left: Value, first: &Expr, mut rest: &[(Operator, Expr)]) -> Result<Value> {
        while let [(operator, operand), after @ ..] = rest {
            let count = match operator {
                Operator::Add if matches!(left, Value::Text(_) | Value::List(_)) => 1,
                _ => rest
                    .iter()
                    .take_while(|next| matches!(next.0, Operator::Add | Operator::Subtract))
                    .count(),
            };
            if count > 0 {
                left = self.sum(left, first, &rest[..count])?;
                rest = &rest[count..];
                continue;
            }
            rest = after;
            if let Operator::And | Operator::Or = operator {
                let deciding = *operator == Operator::Or;
                if left.to_bool().map_err(|error| error.or_at(&first.span))? == deciding {
                    break;
                }
                left = self.eval_as(operand, Value::to_bool)?.into();
                continue;
            }
            let right = self.eval(operand)?;
            left = match operator {
                // `a < b < c` asks both questions.
                Operator::Compare(relation) => match arithmetic::relate(*relation, &left, &right)? {
                    true if !rest.is_empty() => right,
                    holds => return Ok(holds.into()),
                },
                _ => arithmetic::apply(*operator, &left, &right)?,
            };
        }
        Ok(left)
    }

    /// Adds games, or joins two strings or two lists.
    #[inline(never)]
    fn sum(&self, left: Value, first: &Expr, rest: &[(Operator, Expr)]) -> Result<Value> {
        let written =
            |value: &Value, expr: &Expr| value.as_written().map_err(|error: Error| error.or_at(&expr.span));
        let mut terms = Vec::with_capacity(1 + rest.len());
        for (index, (operator, expr)) in rest.iter().enumerate() {
            let term = self.eval(expr)?;
            if misere::is_value(&term) || misere::is_value(&left) {
                let before = if terms.is_empty() { left } else { Value::written(terms.into_iter().sum())? };
                return self.misere_sum([before, term], &rest[index..]);
            }
            if terms.is_empty() {
                if *operator == Operator::Add
                    && let Some(joined) = sequence::joined(&left, &term)
                {
                    return joined;
                }
                terms.push(written(&left, first)?);
            }
            let term = written(&term, expr)?;
            terms.push(if *operator == Operator::Add { term } else { -term });
        }
        Value::written(terms.into_iter().sum())
    }

    /// The sum from where it meets a misère value. The last of `first` is the first of `rest`.
    #[inline(never)]
    fn misere_sum(&self, first: [Value; 2], rest: &[(Operator, Expr)]) -> Result<Value> {
        if let Some((_, subtracted)) = rest.iter().find(|term| term.0 == Operator::Subtract) {
            return Err(misere::no_subtraction().or_at(&subtracted.span));
        }
        let later = rest[1..].iter().map(|term| self.eval(&term.1)).collect::<Result<Vec<_>>>()?;
        misere::sum(first.iter().chain(&later))
    }
}
