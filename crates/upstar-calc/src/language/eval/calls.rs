//! Calls: of built-in names, of rulesets that have some of their arguments, and of the user's functions.

use std::any::Any;
use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind, resume_unwind};

use upstar::internal::syntax::{Expr, Kind};
use upstar::internal::{descend, excerpt};

use super::scope::Scope;
use crate::language::builtin::signature::{in_order, misnamed, places, wrong_count};
use crate::language::builtin::{self, Builtin};
use crate::language::call::{Argument, Call};
use crate::language::function::{Function, Key, Results};
use crate::language::uses::{Plan, Uses};
use crate::{Error, Result, Value};

enum Callee {
    Builtin(&'static Builtin),
    Function(Function),
}

/// A call, as far as it goes without the body of a user's function. Only the rest stays on the stack in a recursion.
enum Begun<'a> {
    Done(Value),
    Entered(Box<Frame<'a>>),
}

/// A call of a user's function that is under way.
pub(super) struct Frame<'a> {
    function: Function,
    results: &'a Results,
    key: Key,
    is_recurrence: bool,
    /// Whether it is a recurrence whose arguments have no arithmetic left in them.
    is_plain: bool,
    depth: u64,
    /// The last call above it whose depth is a power of two. Calls that go round for ever come back to one of
    /// those (Brent's test).
    landmark: Option<&'a Frame<'a>>,
}

thread_local! {
    /// A reached limit waits here while the calls return, since unwinding millions of them would take seconds.
    static HALT: Cell<Option<Box<dyn Any + Send>>> = const { Cell::new(None) };
}

impl Frame<'_> {
    fn written(&self) -> String {
        let arguments = Vec::from_iter(self.key.0.iter().take(8).map(Value::brief));
        let more = if self.key.0.len() > arguments.len() { ", ..." } else { "" };
        format!("{}({}{more})", excerpt(&self.function.0.name), arguments.join(", "))
    }

    /// An error in the body, whose text is not that of the statement. The innermost call says where it is.
    #[cold]
    fn blame(&self, error: Error) -> Error {
        let source = error.span().and_then(|span| self.function.0.source.get(span));
        error.inside(|| match source {
            Some(source) => format!("in {}, at {}", self.written(), excerpt(source)),
            None => format!("in {}", self.written()),
        })
    }

    /// Remembers what the body has come to.
    #[inline(never)]
    #[expect(clippy::boxed_local, reason = "the caller would otherwise need room on the stack to unbox it")]
    fn leave(self: Box<Self>, result: std::thread::Result<Result<Value>>) -> Result<Value> {
        let result = result.unwrap_or_else(|limit| {
            HALT.set(Some(limit));
            Err(Error::invalid("").inside(String::new))
        });
        if self.depth == 1
            && let Some(limit) = HALT.take()
        {
            resume_unwind(limit);
        }
        let result = result.map_err(|error| self.blame(error))?;
        let result = self.is_plain.then(|| result.reckoned()).flatten().unwrap_or(result);
        self.results.insert(self.key, result.clone());
        Ok(result)
    }

    #[cold]
    fn endless(&self) -> Error {
        let message = format!("{} needs its own result, so it would call itself for ever", self.written());
        Error::invalid(message).inside(String::new)
    }
}

impl Scope<'_> {
    /// Whether it is one of CGSuite's packages, such as `game.grid`, or its class `Grid`.
    fn is_package(&self, kind: &Kind) -> bool {
        const INNER: [&str; 9] =
            ["grid", "graph", "heap", "strip", "core", "util", "lang", "constants", "Grid"];
        match kind {
            // No function has such a name, so this holds even when `game` is a variable.
            Kind::Member(outer, name) if INNER.contains(&name.as_str()) && self.function(name).is_none() => {
                matches!(&outer.kind, Kind::Name(name) if name == "game")
                    || descend(|| self.is_package(&outer.kind))
            }
            _ => ["game", "cgsuite", "Grid"].iter().any(|class| self.is_class(kind, class)),
        }
    }

    fn is_class(&self, kind: &Kind, class: &str) -> bool {
        matches!(kind, Kind::Name(name) if name == class && self.variable(name).is_none())
    }

    fn function(&self, name: &str) -> Option<&Function> {
        if let Value::Function(function) = self.variable(name)? { Some(function) } else { None }
    }

    /// `G.F`, or a name in one of CGSuite's classes or packages.
    #[inline(never)]
    pub fn member(&self, receiver: &Expr, name: &str) -> Result<Value> {
        let is_class = ["Player", "OutcomeClass"].iter().any(|class| self.is_class(&receiver.kind, class));
        if is_class || (self.is_package(&receiver.kind) && name != "Empty") {
            return builtin::constant(name).map_or_else(|| self.builtin(name)?.unapplied(), Ok);
        }
        let mut arguments = Vec::new();
        let callee = self.method(receiver, name, &mut arguments)?;
        self.finish(self.apply(callee, arguments)?)
    }

    #[inline(never)]
    pub fn call(&self, callee: &Expr, rest: &[Expr]) -> Result<Value> {
        self.finish(self.begin(callee, rest)?)
    }

    #[inline(never)]
    fn begin(&self, callee: &Expr, rest: &[Expr]) -> Result<Begun<'_>> {
        let mut arguments = Vec::with_capacity(rest.len());
        let is_infix = rest.first().is_some_and(|first| first.span.start < callee.span.start);
        let callee = self
            .callee(callee, is_infix, &mut arguments)
            .map_err(|error| unused_label(error, callee, rest))?;
        for expr in rest {
            arguments.push(self.argument(expr)?);
        }
        self.apply(callee, arguments)
    }

    /// What is called. The arguments that it brings along go in `given`.
    #[inline(never)]
    fn callee<'e>(&self, callee: &'e Expr, is_infix: bool, given: &mut Vec<Argument<'e>>) -> Result<Callee> {
        let found = match &callee.kind {
            Kind::Member(receiver, name) => return self.method(receiver, name, given),
            Kind::Name(name) if name.eq_ignore_ascii_case("inf") => {
                Callee::Builtin(&builtin::INFINITE_NIM_VALUE)
            }
            // Any other variable leaves a built-in of its name to be called.
            Kind::Name(name)
                if !matches!(self.variable(name), Some(Value::Ruleset(..) | Value::Function(_))) =>
            {
                let refuse = |error| self.variable(name).map_or(error, |other| other.is_not("a function"));
                Callee::Builtin(self.builtin(name).map_err(|error| refuse(error).or_at(&callee.span))?)
            }
            _ => match self.eval(callee)? {
                Value::Function(function) => Callee::Function(function),
                Value::Ruleset(name, leading) => {
                    given.extend(leading.iter().cloned().map(Argument::from));
                    Callee::Builtin(self.builtin(name)?)
                }
                other => return Err(other.is_not("a function")),
            },
        };
        match found {
            // `2 Nim (3)` is likelier to be a product.
            Callee::Builtin(ruleset) if is_infix && ruleset.ruleset().is_some() => {
                let message =
                    format!("expected an operator, such as + or *, but {} is a ruleset", ruleset.name);
                Err(Error::invalid(message).or_at(&callee.span))
            }
            _ => Ok(found),
        }
    }

    fn method<'e>(&self, receiver: &'e Expr, name: &str, given: &mut Vec<Argument<'e>>) -> Result<Callee> {
        if self.is_class(&receiver.kind, "Graph") {
            return builtin::graph_member(name).map(Callee::Builtin);
        }
        if self.is_package(&receiver.kind) {
            return Ok(Callee::Builtin(if name == "Empty" {
                &builtin::EMPTY_GRID
            } else {
                self.builtin(name)?
            }));
        }
        let callee = match self.function(name) {
            Some(function) => Callee::Function(function.clone()),
            None => Callee::Builtin(self.builtin(name)?),
        };
        given.push(self.argument(receiver)?);
        Ok(callee)
    }

    #[inline(never)]
    fn argument<'e>(&self, expr: &'e Expr) -> Result<Argument<'e>> {
        let (name, expr) = match &expr.kind {
            Kind::Named(name, value) => (Some(name.as_str()), &**value),
            _ => (None, expr),
        };
        Ok(Argument { value: self.eval(expr)?, expr: Some(expr), name })
    }

    fn apply(&self, callee: Callee, arguments: Vec<Argument>) -> Result<Begun<'_>> {
        match callee {
            Callee::Builtin(builtin) => {
                builtin.call(Call { arguments, files: self.calculator.loadable() }).map(Begun::Done)
            }
            Callee::Function(function) => {
                let key = self.key(&function, arguments)?;
                self.enter(function, key)
            }
        }
    }

    pub fn call_function(&self, function: &Function, arguments: Vec<Argument>) -> Result<Value> {
        self.finish(self.apply(Callee::Function(function.clone()), arguments)?)
    }

    /// What a function remembers, and what it does with its arguments.
    fn planned(&self, function: &Function) -> Result<(&Results, &Plan)> {
        let Some(results) = self.calculator.memory.of(function) else {
            return Err(Error::invalid("this function was defined elsewhere; give it a name here first"));
        };
        Ok((results, results.1.get_or_init(|| Plan::of(function, self.calculator))))
    }

    /// The arguments with their arithmetic done where that changes no answer, so that `f(n - 1 - 1)` and `f(n - 2)` are
    /// one call; and whether the function is a recurrence on plain numbers, whose own arithmetic is done too.
    #[inline(never)]
    fn key(&self, function: &Function, arguments: Vec<Argument>) -> Result<(Key, bool)> {
        let (arguments, plan) = (ordered(function, arguments)?, self.planned(function)?.1);
        let looks = |argument: &Argument| match &argument.value {
            Value::Function(other) => {
                self.planned(other).is_ok_and(|it| it.1.uses.iter().any(|uses| uses.seen || uses.handed_on))
            }
            _ => false,
        };
        let has_onlooker = plan.uses.iter().any(|uses| uses.handed_on) && arguments.iter().any(looks);
        let caller = self.frame.filter(|caller| caller.is_recurrence && plan.is_recurrence);
        let mut is_plain = plan.is_recurrence;
        let passed = |(Argument { value, expr, .. }, uses): (Argument, &Uses)| {
            let Some(reckoned) = value.reckoned() else { return value };
            // A recurrence works out its next step from a counter, or from plain numbers.
            let is_worked_out = expr.is_some_and(|expr| !matches!(expr.kind, Kind::Name(_)));
            let is_step = is_worked_out && caller.is_some_and(|caller| uses.counted || caller.is_plain);
            let is_seen = uses.seen || (uses.handed_on && has_onlooker);
            let is_kept = is_seen || (uses.returned && !is_step);
            is_plain &= !is_kept;
            if is_kept { value } else { reckoned }
        };
        let key = Key(arguments.into_iter().zip(&plan.uses).map(passed).collect());
        Ok((key, is_plain))
    }

    fn enter(&self, function: Function, (key, is_plain): (Key, bool)) -> Result<Begun<'_>> {
        let (results, &Plan { is_recurrence, .. }) = self.planned(&function)?;
        if let Some(known) = results.get(&key) {
            return Ok(Begun::Done(known));
        }
        let landmark =
            self.frame.and_then(|it| if it.depth.is_power_of_two() { Some(it) } else { it.landmark });
        let depth = self.frame.map_or(1, |it| it.depth + 1);
        let frame = Frame { function, results, key, is_recurrence, is_plain, depth, landmark };
        if landmark.is_some_and(|it| it.function == frame.function && it.key == frame.key) {
            return Err(frame.endless());
        }
        Ok(Begun::Entered(Box::new(frame)))
    }

    fn finish(&self, call: Begun) -> Result<Value> {
        let frame = match call {
            Begun::Done(value) => return Ok(value),
            Begun::Entered(frame) => frame,
        };
        let (names, values) = (&frame.function.0.parameters[..], &frame.key.0[..]);
        let inner = Scope { calculator: self.calculator, frame: Some(&frame), names, values, outer: None };
        let result = catch_unwind(AssertUnwindSafe(|| inner.eval(&frame.function.0.body)));
        frame.leave(result)
    }
}

/// The error for a name that is no function, which before braces may have been meant as their label.
#[cold]
fn unused_label(error: Error, callee: &Expr, arguments: &[Expr]) -> Error {
    match (&callee.kind, arguments) {
        (Kind::Name(name), [Expr { kind: Kind::Options(_) | Kind::Set(_), span }])
            if span.start == callee.span.end =>
        {
            error.reworded(format!(
                "{} is no function, and nothing in these braces refers to it as a label ({error})",
                excerpt(name)
            ))
        }
        _ => error,
    }
}

/// The arguments in the order of the parameters.
fn ordered<'e>(function: &Function, mut arguments: Vec<Argument<'e>>) -> Result<Vec<Argument<'e>>> {
    let (name, labels) = (&function.0.name, function.0.parameters.iter().map(String::as_str));
    if arguments.len() != labels.len() {
        return Err(wrong_count(name, &function.usage(), arguments.len()));
    }
    if arguments.iter().any(|argument| argument.name.is_some()) {
        let places = places(labels.clone(), &arguments)
            .ok_or_else(|| misnamed(name, &function.usage(), &Vec::from_iter(labels), &arguments))?;
        arguments = in_order(&places, &arguments);
    }
    Ok(arguments)
}
