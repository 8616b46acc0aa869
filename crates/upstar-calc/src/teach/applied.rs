//! The function that an expression applies, and the working for those of numbers.

use upstar::ByPlayer;
use upstar::explain::Applied;
use upstar::internal::syntax::{Expr, Kind, Operator};
use upstar::number::{Natural, mex, nim_sum};

use crate::language::arithmetic::heap;
use crate::language::builtin::{self, Builtin, Gives};
use crate::language::call::{Argument, Call};
use crate::{Calculator, Result, Value};

/// A built-in function and its arguments, in the order of its parameters.
pub(super) struct Application {
    pub name: &'static str,
    pub arguments: Vec<Value>,
}

/// Whether it is a way to write a game, rather than a question about one.
pub(super) fn writes_a_game(function: &Builtin) -> bool {
    (function.gives == Gives::Written && function.name != "Decomposition")
        || ["Sum", "Nimber", "Tiny", "Miny"].contains(&function.name)
}

impl Application {
    /// What an expression applies last, unless that only writes a game or is the user's own.
    pub fn of(calculator: &mut Calculator, expr: &Expr) -> Result<Option<Application>> {
        let (name, mut arguments): (&str, Vec<&Expr>) = match &expr.kind {
            Kind::Chain(first, rest) if rest.iter().all(|(operator, _)| *operator == Operator::NimSum) => {
                ("NimSum", [&**first].into_iter().chain(rest.iter().map(|it| &it.1)).collect())
            }
            Kind::Member(receiver, name) => (name, vec![receiver]),
            Kind::Call(callee, arguments) => match &callee.kind {
                Kind::Name(name) => (name, arguments.iter().collect()),
                Kind::Member(receiver, name) => (name, [&**receiver].into_iter().chain(arguments).collect()),
                _ => return Ok(None),
            },
            _ => return Ok(None),
        };
        let function =
            builtin::find(name).filter(|it| calculator.function(name).is_none() && !writes_a_game(it));
        let Some(function) = function else { return Ok(None) };
        let parameters = function.signatures()[0];
        let place = |argument: &Expr| match &argument.kind {
            Kind::Named(name, _) => parameters.iter().position(|it| it.name.eq_ignore_ascii_case(name)),
            _ => None,
        };
        let mut named = Vec::from_iter(arguments.extract_if(.., |it| place(it).is_some()));
        named.sort_by_key(|argument| place(argument));
        for argument in named {
            let Kind::Named(_, value) = &argument.kind else { continue };
            arguments.insert(place(argument).unwrap_or(0).min(arguments.len()), value);
        }
        // A receiver may be only the name of a package.
        let arguments = arguments.into_iter().filter_map(|argument| calculator.eval(argument).ok()).collect();
        Ok(Some(Application { name: function.name, arguments }))
    }
}

/// The sizes that these arguments give to `Mex` or `NimSum`.
fn heaps(arguments: &[Value], of_a_set: bool) -> Option<Vec<Natural>> {
    let call = Call { arguments: arguments.iter().cloned().map(Argument::from).collect(), files: None };
    let items = if of_a_set { call.members() } else { call.items() };
    items.iter().map(|item| heap(&item.value).ok()?.0.to_natural()).collect()
}

/// The working for a function of numbers that gave this `result`, if it has one.
pub(super) fn arithmetic(name: &str, arguments: &[Value], result: &Value) -> Option<Applied> {
    match (name, arguments) {
        ("NimSum", _) => {
            // A set may stand for its members, or be one heap.
            let sum = heap(result).ok()?.0.to_natural()?;
            let mut readings = [true, false].into_iter().filter_map(|of_a_set| heaps(arguments, of_a_set));
            readings
                .find(|heaps| nim_sum(heaps.iter().cloned()) == sum)
                .map(|heaps| Applied::NimSum { heaps, sum })
        }
        ("Mex", _) => heaps(arguments, true)
            .map(|numbers| Applied::Mex { mex: mex(numbers.iter().cloned()).into(), numbers }),
        ("Simplest", [low, high]) => {
            let end = |end: &Value| {
                if let Value::Infinity(_) = end {
                    Some(None)
                } else {
                    end.to_number().ok().filter(|end| end.coefficients().is_some()).map(Some)
                }
            };
            let ends = ByPlayer { left: end(low)?, right: end(high)? };
            Some(Applied::Simplest { ends, value: result.to_game().ok()?.to_number()? })
        }
        ("SignExpansion", [number]) => Applied::signs(number.to_number().ok()?).ok(),
        _ => None,
    }
}
