//! Calling a ruleset: each argument is checked against the type that its descriptor gives.

use upstar::heaps::Rule;
use upstar::internal::{self, Arguments, Kind, Parameter, Ruleset, syntax};
use upstar::number::{Natural, Rational};

use crate::language::call::{Argument, Call};
use crate::{Error, ErrorKind, Result, Value};

/// A ruleset with the arguments that fix its rules, such as `Domineering` or `Subtraction([1, 3])`.
pub struct Variant {
    /// Its descriptor.
    pub ruleset: &'static Ruleset,
    /// The arguments that all its positions start with.
    pub leading: Arguments,
    /// Each list of parameters that can follow them.
    pub rest: Vec<&'static [Parameter]>,
    /// It as a value, which prints so that it reads back.
    pub value: Value,
}

impl Variant {
    /// Its position of one heap, if that is all that it needs.
    pub(crate) fn with_heap(&self, heap: usize) -> Result<Value> {
        let is_heap = |it: &Parameter| {
            matches!(it.kind, Kind::Natural | Kind::Ordinal | Kind::Heaps | Kind::Size | Kind::Count)
        };
        let (Value::Ruleset(name, given), true) =
            (&self.value, self.rest.iter().any(|rest| matches!(rest, [only] if is_heap(only))))
        else {
            return Err(Error::invalid(format!(
                "{} is not a ruleset that needs only a heap",
                self.value.brief()
            )));
        };
        let arguments = given.iter().cloned().chain([Value::count(heap)]).map(Argument::from).collect();
        super::find(name).expect("a variant is of a ruleset").call(Call { arguments, files: None })
    }
}

impl Value {
    /// The ruleset that it is.
    pub(crate) fn to_variant(&self) -> Result<Variant> {
        let not_one =
            || self.is_not("a ruleset without a position, such as Domineering or Subtraction([1, 3])");
        let Value::Ruleset(name, given) = self else { return Err(not_one()) };
        let builtin = super::find(name).ok_or_else(not_one)?;
        let ruleset = builtin.ruleset().ok_or_else(not_one)?;
        let parameters = builtin.led_by(given).next().ok_or_else(not_one)?;
        let arguments = Vec::from_iter(given.iter().cloned().map(Argument::from));
        Ok(Variant {
            ruleset,
            leading: converted(parameters, &arguments, |_| Ok(()))?.1,
            rest: builtin.led_by(given).map(|signature| &signature[given.len()..]).collect(),
            value: self.clone(),
        })
    }
}

pub(super) fn position(ruleset: &Ruleset, parameters: &[Parameter], call: &Call) -> Result<Value> {
    Value::written(converted(parameters, &call.arguments, ruleset.build)?.0)
}

pub(super) fn variant(ruleset: &Ruleset, parameters: &[Parameter], call: Call) -> Result<Value> {
    converted(parameters, &call.arguments, ruleset.check)?;
    Ok(Value::Ruleset(ruleset.name, call.arguments.into_iter().map(|argument| argument.value).collect()))
}

/// Converts the arguments and hands them to a descriptor's `hook`, whose error is placed at its argument.
fn converted<T>(
    parameters: &[Parameter],
    given: &[Argument],
    hook: fn(&Arguments) -> upstar::Result<T>,
) -> Result<(T, Arguments)> {
    let mut typed: Vec<(Argument, Kind)> = Vec::new();
    for (index, argument) in given.iter().enumerate() {
        let Parameter { kind, repeats, .. } = parameters[index.min(parameters.len() - 1)];
        if kind != Kind::Amounts {
            argument.check_no_repeats()?;
        }
        match repeats || kind == Kind::Heaps {
            true => typed.extend(argument.members().into_iter().map(|member| (member, kind))),
            false => typed.push((argument.clone(), kind)),
        }
    }
    let values = typed.iter().map(|(argument, kind)| convert(argument, *kind));
    let arguments = Arguments::new(values.collect::<Result<_>>()?);
    match hook(&arguments) {
        Ok(result) => Ok((result, arguments)),
        Err(error) => Err(match arguments.unread() {
            Some(index) => typed[index].0.misread(error),
            None => error.into(),
        }),
    }
}

fn convert(argument: &Argument, kind: Kind) -> Result<internal::Argument> {
    use internal::Argument::{Amounts, Infinite, Natural, Switch, Text, Vertices};
    Ok(match (kind, &argument.value) {
        (Kind::Code, Value::Game(_)) => Text(argument.get(decimal)?.into()),
        (Kind::Text | Kind::Graph | Kind::Code | Kind::Path, _) => Text(argument.text()?.clone()),
        (Kind::Size, _) => Natural(argument.size()?.into()),
        (Kind::Count, _) => Natural(count(argument)?.into()),
        (Kind::Natural | Kind::Heaps, _) => Natural(argument.natural()?),
        (Kind::Ordinal, size) if size.as_short().is_some() => Natural(argument.natural()?),
        (Kind::Ordinal, _) => {
            let ordinal = argument.get(Value::to_ordinal)?;
            ordinal.to_natural().map_or(Infinite(ordinal), Natural)
        }
        (Kind::Switch, _) => Switch(switch(argument)?),
        (Kind::Amounts, _) => Amounts(argument.members().iter().map(amount).collect::<Result<_>>()?),
        (Kind::Lengths, _)
            if argument
                .expr
                .is_some_and(|it| matches!(it.kind, syntax::Kind::Tuple(_) | syntax::Kind::Set(_))) =>
        {
            let message =
                "this is ambiguous: write [4, 3] for the lengths of rows, or 4, 3 alone for two sizes";
            return argument.get(|_| Err(Error::invalid(message)));
        }
        (Kind::Lengths, Value::List(_)) => {
            Amounts(argument.items().iter().map(Argument::size).collect::<Result<_>>()?)
        }
        (Kind::Lengths, _) => return argument.get(|value| Err(value.is_not("a list of lengths"))),
        (Kind::Vertices, _) => Vertices(argument.members().iter().map(vertex).collect::<Result<_>>()?),
        (Kind::Squares, _) => Amounts(squares(argument)?),
        (Kind::Game | Kind::Number | Kind::Player | Kind::List | Kind::Ruleset, _) => {
            unreachable!("only functions take these")
        }
    })
}

/// The digits of a code that was written without quotes, and so read as a number.
fn decimal(value: &Value) -> Result<String> {
    const MOST_PLACES: usize = 1000;
    let not_a_code = || value.is_not("an octal code, such as 0.137");
    let number = value.to_rational().map_err(|_| not_a_code())?;
    let scaled = number * Rational::from(Natural::from(10u8).pow(MOST_PLACES));
    let digits = Natural::try_from(scaled.floor()).ok().filter(|_| scaled.is_int()).ok_or_else(not_a_code)?;
    let digits = format!("{:0>width$}", digits.to_string(), width = MOST_PLACES + 1);
    let (whole, fraction) = digits.split_at(digits.len() - MOST_PLACES);
    Ok(format!("{whole}.{}", fraction.trim_end_matches('0')))
}

fn count(argument: &Argument) -> Result<u32> {
    let too_large = |_| Error::new(ErrorKind::Limit, format!("this passes the limit of {}", u32::MAX));
    argument.get(|value| value.to_natural()?.try_into().map_err(too_large))
}

/// `true` or `false`, or 1 or 0 as MCGS writes them.
fn switch(argument: &Argument) -> Result<bool> {
    match (&argument.value, count(argument)) {
        (Value::Bool(on), _) => Ok(*on),
        (_, Ok(on @ 0..=1)) => Ok(on == 1),
        _ => argument.get(|value| Err(value.is_not("true or false"))),
    }
}

/// The rows and columns of a list of squares, or of one.
fn squares(argument: &Argument) -> Result<Vec<usize>> {
    let is_one = argument.items().iter().any(|item| !matches!(item.value, Value::List(_)));
    let mut numbers = Vec::new();
    for square in if is_one { vec![argument.clone()] } else { argument.items() } {
        match &square.items()[..] {
            [row, column] => numbers.extend([row.size()?, column.size()?]),
            _ => return square.get(|value| Err(value.is_not("a row and a column, such as (1,5)"))),
        }
    }
    Ok(numbers)
}

fn vertex(item: &Argument) -> Result<String> {
    if let Value::Text(name) = &item.value { Ok(name.to_string()) } else { Ok(item.natural()?.to_string()) }
}

fn amount(item: &Argument) -> Result<usize> {
    let amount = item.size()?;
    // Checked alone, so that an error points at it.
    item.get(|_| Rule::subtraction([amount]).map(|_| amount).map_err(Error::from))
}
