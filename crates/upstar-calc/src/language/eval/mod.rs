//! Evaluating expressions.

mod braces;
mod calls;
mod claim;
mod knots;
mod lists;
mod program;
mod scope;

use std::collections::HashMap;
use std::sync::Arc;

use upstar::internal::syntax::{self, Definition, Expr, Kind, Span, Statements};

pub(crate) use self::program::Program;
use self::scope::Scope;
use crate::formats::Files;
use crate::formats::text::{MAX_INPUT, too_long};
use crate::language::builtin::{self, Variant};
use crate::language::call::{Argument, Call};
use crate::language::function::{Function, Memory};
use crate::{Error, ErrorKind, Result, Value};

/// Evaluates expressions, and remembers the results and functions that `:=` names.
///
/// A game is evaluated no further than it must be, so the work may come when the result is printed.
/// To limit both, do both inside [`Budget::run`](upstar::Budget::run).
#[derive(Clone, Debug, Default)]
pub struct Calculator {
    variables: HashMap<String, Value>,
    memory: Memory,
    may_load: bool,
    files: Files,
    notes: Vec<String>,
    /// Whether it reads a claim for a certificate, in which every position must remain one.
    is_proving: bool,
}

impl Calculator {
    /// A calculator with no variables, in which `Load` is off.
    pub fn new() -> Calculator {
        Calculator::default()
    }

    /// Lets `Load` read any file that the process can.
    #[must_use]
    pub fn with_files(self) -> Calculator {
        Calculator { may_load: true, ..self }
    }

    /// The files that it and its clones have read, and those that are to be written.
    pub fn files(&self) -> &Files {
        &self.files
    }

    fn loadable(&self) -> Option<&Files> {
        self.may_load.then_some(&self.files)
    }

    /// Names a value, as `:=` does.
    pub fn set(&mut self, name: &str, value: Value) {
        self.memory.rename(name, &value);
        self.variables.insert(name.to_owned(), value);
    }

    /// The function that this name was defined as, if any.
    pub fn function(&self, name: &str) -> Option<&Value> {
        self.variables.get(name).filter(|value| matches!(value, Value::Function(_)))
    }

    pub(super) fn user_function(&self, name: &str) -> Option<&Function> {
        if let Value::Function(function) = self.variables.get(name)? { Some(function) } else { None }
    }

    /// The notes on easily misread input since they were last taken.
    pub fn take_notes(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notes)
    }

    /// Passes on notes that another calculator made.
    pub(crate) fn add_notes(&mut self, notes: Vec<String>) {
        self.notes.extend(notes);
    }

    fn parse(&mut self, statement: &str) -> Result<Expr> {
        let expr = syntax::parse(statement).map_err(Error::syntax)?;
        crate::language::notes::look_over(&expr, statement, &mut self.notes);
        Ok(expr)
    }

    /// The names in use, in no order.
    pub fn variables(&self) -> impl Iterator<Item = &str> {
        self.variables.keys().map(String::as_str)
    }

    /// Evaluates the statements of `source` in turn, and gives the result of the last.
    pub fn evaluate(&mut self, source: &str) -> Result<Value> {
        self.with_last(source, Calculator::statement)
    }

    /// Evaluates statements whose last is a ruleset, such as `domineering` or `Subtraction([1, 3])`.
    pub fn variant(&mut self, source: &str) -> Result<Variant> {
        self.with_last(source, |calculator, expr| {
            calculator.eval(expr)?.to_variant().map_err(|error| error.or_at(&expr.span))
        })
    }

    /// Calls a function or a ruleset by its name.
    pub fn call(&self, name: &str, arguments: Vec<Value>) -> Result<Value> {
        self.call_named(name, arguments, Vec::new())
    }

    /// Calls a function or a ruleset, with some arguments given by their names.
    pub fn call_named(&self, name: &str, arguments: Vec<Value>, named: Vec<(&str, Value)>) -> Result<Value> {
        let named = named.into_iter().map(|(name, value)| Argument { name: Some(name), ..value.into() });
        let arguments = arguments.into_iter().map(Argument::from).chain(named).collect();
        match self.function(name) {
            Some(Value::Function(function)) => Scope::new(self).call_function(function, arguments),
            _ => Scope::new(self).builtin(name)?.call(Call { arguments, files: self.loadable() }),
        }
    }

    /// Evaluates all the statements but the last, and hands that to `last`.
    pub(crate) fn with_last<T>(
        &mut self,
        source: &str,
        last: impl FnOnce(&mut Self, &Expr) -> Result<T>,
    ) -> Result<T> {
        let placed = |error: Error, span: &Span| error.shifted(span.start).in_source(source);
        let (mut span, statements) = first_statement(source)?;
        for next in statements {
            self.parse(&source[span.clone()])
                .and_then(|expr| self.eval(&expr))
                .map_err(|error| placed(error, &span))?;
            span = next;
        }
        self.parse(&source[span.clone()])
            .and_then(|expr| last(self, &expr))
            .map_err(|error| placed(error, &span))
    }

    /// Whoever types only the name of a ruleset is told how to call it.
    fn statement(&mut self, expr: &Expr) -> Result<Value> {
        let value = self.eval(expr)?;
        match (&expr.kind, &value) {
            (Kind::Name(name) | Kind::Member(_, name), Value::Ruleset(_, given))
                if given.is_empty() && !self.variables.contains_key(name) =>
            {
                Err(value.is_not("a value").or_at(&expr.span))
            }
            _ => Ok(value),
        }
    }

    /// Evaluates one statement.
    pub(crate) fn eval(&mut self, expr: &Expr) -> Result<Value> {
        let checked = |name: &str| check_variable(name).map_err(|error| error.or_at(&expr.span));
        let (name, value) = match &expr.kind {
            Kind::Assign(name, value) => (name, checked(name).and_then(|()| Scope::new(self).eval(value))?),
            Kind::Define(definition) => {
                definition.parameters.iter().chain([&definition.name]).try_for_each(|name| checked(name))?;
                if let Some(same) = self.defined_as(definition) {
                    return Ok(same.clone());
                }
                (&definition.name, Value::Function(Function(definition.clone())))
            }
            _ => return Scope::new(self).eval(expr),
        };
        self.set(name, value.clone());
        Ok(value)
    }

    /// A function that is defined again in the same words keeps its results.
    fn defined_as(&self, new: &Arc<Definition>) -> Option<&Value> {
        self.function(&new.name).filter(|old| matches!(old, Value::Function(old) if old.0.text == new.text))
    }
}

/// Where the first statement is, and the others.
fn first_statement(source: &str) -> Result<(Span, Statements<'_>)> {
    if source.len() > MAX_INPUT {
        return Err(too_long());
    }
    let mut statements = Statements::new(source);
    let first =
        statements.next().ok_or_else(|| Error::new(ErrorKind::Syntax, "there is no expression here"))?;
    Ok((first, statements))
}

/// The game that a string spells, such as `'{*|*}'`. It sees no variables.
pub(crate) fn game_in(text: &str) -> Result<Value> {
    Calculator::new().eval(&syntax::parse(text).map_err(Error::syntax)?)
}

/// A name that is printed must keep its meaning, so it cannot be a variable's. The outcome letters can.
pub(crate) fn check_variable(name: &str) -> Result<()> {
    if builtin::is_reserved(name) {
        return Err(Error::invalid(format!("{name} is a built-in constant, so it cannot name a result")));
    }
    Ok(())
}
