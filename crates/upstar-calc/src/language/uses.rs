//! What a user's function does with each of its arguments.
//!
//! `f(n - 1 - 1)` and `f(n - 2)` can be one call only if `f` cannot tell them apart. It can if its argument reaches
//! something that looks at how a game is written, such as `:`, or becomes part of its result.

use std::collections::{HashMap, HashSet};
use std::ops::BitOr;

use upstar::internal::syntax::{Expr, Kind, Operator};
use upstar::internal::{descend, poll};

use super::builtin::{self, Forms};
use crate::{Calculator, Function};

/// The ways in which a value is used.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Uses {
    /// Its value is asked for, as in a comparison or a range.
    pub counted: bool,
    /// It may be part of the result.
    pub returned: bool,
    /// Something looks at how it is written.
    pub seen: bool,
    /// It is handed to a function that is itself an argument.
    pub handed_on: bool,
}

const NONE: Uses = Uses { counted: false, returned: false, seen: false, handed_on: false };
const COUNTED: Uses = Uses { counted: true, ..NONE };
const SEEN: Uses = Uses { seen: true, ..NONE };

impl BitOr for Uses {
    type Output = Uses;

    fn bitor(self, other: Uses) -> Uses {
        Uses {
            counted: self.counted || other.counted,
            returned: self.returned || other.returned,
            seen: self.seen || other.seen,
            handed_on: self.handed_on || other.handed_on,
        }
    }
}

/// What is known of a function before it is called.
pub(crate) struct Plan {
    /// The uses of each parameter.
    pub(super) uses: Vec<Uses>,
    /// Whether it may call itself, directly or through others.
    pub(super) is_recurrence: bool,
}

impl Plan {
    /// The plan of a function, with other names meaning what they do now.
    pub(super) fn of(function: &Function, calculator: &Calculator) -> Plan {
        let mut reached = vec![function];
        let (mut met, mut next) = (HashSet::new(), 0);
        while let Some(caller) = reached.get(next) {
            poll();
            let callees = caller.0.mentions.iter().filter_map(|name| calculator.user_function(name));
            reached.extend(callees.filter(|&callee| met.insert(callee)));
            next += 1;
        }
        // Uses only grow, so this reaches their least fixed point.
        let mut known = Known::from_iter(reached.iter().map(|&it| (it, vec![NONE; it.0.parameters.len()])));
        let mut has_grown = true;
        while std::mem::take(&mut has_grown) {
            for &function in reached.iter().rev() {
                let uses = Walk::through(function, calculator, &known);
                has_grown |= known.insert(function, uses.clone()) != Some(uses);
            }
        }
        Plan { uses: known.remove(function).unwrap_or_default(), is_recurrence: met.contains(function) }
    }
}

type Known<'a> = HashMap<&'a Function, Vec<Uses>>;

/// A walk over one body, which gathers the uses of its local names.
struct Walk<'a> {
    calculator: &'a Calculator,
    known: &'a Known<'a>,
    /// The parameters and then the variables of loops, innermost last.
    locals: Vec<(&'a str, Uses)>,
    parameters: usize,
}

impl<'a> Walk<'a> {
    fn through(function: &'a Function, calculator: &'a Calculator, known: &'a Known<'a>) -> Vec<Uses> {
        let locals = Vec::from_iter(function.0.parameters.iter().map(|name| (name.as_str(), NONE)));
        let mut walk = Walk { calculator, known, parameters: locals.len(), locals };
        walk.expr(&function.0.body, Uses { returned: true, ..NONE });
        walk.locals.into_iter().map(|(_, uses)| uses).collect()
    }

    fn local(&self, name: &str) -> Option<usize> {
        self.locals.iter().rposition(|local| local.0 == name)
    }

    fn each(&mut self, exprs: impl IntoIterator<Item = &'a Expr>, uses: Uses) {
        exprs.into_iter().for_each(|expr| self.expr(expr, uses));
    }

    /// Notes that the result of `expr` has these uses.
    fn expr(&mut self, expr: &'a Expr, uses: Uses) {
        descend(|| match &expr.kind {
            Kind::Name(name) => {
                self.local(name).into_iter().for_each(|at| self.locals[at].1 = self.locals[at].1 | uses)
            }
            Kind::Literal(literal) => self.each(literal.tiny.iter().map(|tiny| &tiny.1), COUNTED),
            Kind::Nimber(list) if matches!(list.kind, Kind::List(_) | Kind::Comprehension(_)) => {
                self.expr(list, uses | COUNTED)
            }
            Kind::Nimber(inner) | Kind::Not(inner) => self.expr(inner, COUNTED),
            Kind::Options(sides) => self.each(sides.left.iter().chain(&sides.right), uses),
            Kind::Set(items) | Kind::List(items) | Kind::Tuple(items) | Kind::Switch(items) => {
                self.each(items, uses)
            }
            Kind::Labelled(_, inner) | Kind::Named(_, inner) | Kind::Negative(inner) => {
                self.expr(inner, uses)
            }
            Kind::Range(range) => {
                self.each([&range.first, &range.last].into_iter().chain(&range.step), COUNTED)
            }
            Kind::If(parts) => {
                self.expr(&parts[0], COUNTED);
                self.each(&parts[1..], uses);
            }
            Kind::Index(list, index) => {
                self.expr(list, uses);
                self.expr(index, COUNTED);
            }
            Kind::Comprehension(list) => {
                self.locals.extend(list.loops.iter().map(|it| (it.variable.as_str(), NONE)));
                self.expr(&list.item, uses);
                for each in list.loops.iter().rev() {
                    self.each(&each.condition, COUNTED);
                    let of_items = self.locals.pop().map_or(NONE, |(_, uses)| uses);
                    self.expr(&each.over, of_items);
                }
            }
            Kind::Chain(first, rest) => {
                let of_operands = |&(operator, _): &(Operator, Expr)| match operator {
                    Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Star => uses,
                    Operator::OrdinalSum => uses | SEEN,
                    _ => COUNTED,
                };
                let uses = rest.iter().map(of_operands).fold(NONE, Uses::bitor);
                self.each([&**first].into_iter().chain(rest.iter().map(|it| &it.1)), uses);
            }
            Kind::Member(receiver, name) => self.call(name, &[receiver], uses),
            Kind::Call(callee, arguments) => match &callee.kind {
                Kind::Name(name) => self.call(name, &Vec::from_iter(arguments), uses),
                Kind::Member(receiver, name) => {
                    self.call(name, &Vec::from_iter([&**receiver].into_iter().chain(arguments)), uses)
                }
                // It is a ruleset that has had its first arguments, or else a function that only a call reveals.
                other => {
                    let is_ruleset = matches!(other, Kind::Call(inner, _) if matches!(&inner.kind, Kind::Name(name) if self.is_builtin(name)));
                    self.each(
                        [&**callee].into_iter().chain(arguments),
                        if is_ruleset { COUNTED } else { uses | SEEN },
                    );
                }
            },
            Kind::Text(_) | Kind::Assign(..) | Kind::Define(_) | Kind::Dropped => {}
        });
    }

    fn is_builtin(&self, name: &str) -> bool {
        self.local(name).is_none() && self.calculator.user_function(name).is_none()
    }

    /// Notes a call whose result has these uses.
    fn call(&mut self, name: &str, arguments: &[&'a Expr], uses: Uses) {
        let of_all = match (self.local(name), self.calculator.user_function(name)) {
            (Some(at), _) if at < self.parameters => uses | Uses { handed_on: true, ..COUNTED },
            (Some(_), _) => uses | SEEN,
            (None, Some(function)) => {
                let (own, is_named) =
                    (&self.known[function], arguments.iter().any(|it| matches!(it.kind, Kind::Named(..))));
                for (argument, &placed) in arguments.iter().zip(own) {
                    let own = if is_named { own.iter().copied().fold(NONE, Uses::bitor) } else { placed };
                    // The function that it is handed to there may be any of ours.
                    let own = Uses {
                        seen: own.seen
                            || (own.handed_on && arguments.iter().any(|it| self.may_be_function(it))),
                        ..own
                    };
                    self.expr(
                        argument,
                        Uses { returned: false, ..own } | if own.returned { uses } else { NONE },
                    );
                }
                return;
            }
            (None, None) => match builtin::find(name).map_or(Forms::Ignored, |it| it.forms) {
                Forms::Ignored => COUNTED,
                Forms::Kept => uses | COUNTED,
                Forms::Seen => uses | SEEN,
            },
        };
        self.each(arguments.iter().copied(), of_all);
    }

    /// Whether it names a function of the user's that is not one of the parameters.
    fn may_be_function(&self, argument: &Expr) -> bool {
        match &argument.kind {
            Kind::Named(_, inner) => self.may_be_function(inner),
            Kind::Name(name) => self.local(name).is_none() && self.calculator.user_function(name).is_some(),
            _ => false,
        }
    }
}
