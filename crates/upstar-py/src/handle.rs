//! The calculator's values, and arithmetic on them.

use std::cmp::Ordering;
use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use pyo3::IntoPyObjectExt;
use pyo3::prelude::*;
use upstar::internal::check_bits;
use upstar::number::{Integer, Natural, Rational};
use upstar::{Format, Game, Worth};
use upstar_calc::ask::Subject;
use upstar_calc::{Calculator, Error, Result, Value};

use crate::asking::Asker;
use crate::engine::{arithmetic, engine};

/// Any result of the calculator.
#[pyclass(frozen, from_py_object, module = "upstar._native")]
#[derive(Clone)]
pub(crate) struct Handle(pub Value);

impl Handle {
    pub(crate) fn of(value: impl Into<Value>) -> Handle {
        Handle(value.into())
    }
}

impl From<Handle> for Subject {
    fn from(handle: Handle) -> Subject {
        Subject::Value(handle.0)
    }
}

/// What Python passes to a function.
#[derive(FromPyObject)]
pub(crate) enum Argument {
    Handle(Handle),
    Text(String),
    List(Vec<Argument>),
}

impl From<Argument> for Value {
    fn from(argument: Argument) -> Value {
        match argument {
            Argument::Handle(handle) => handle.0,
            Argument::Text(text) => text.into(),
            Argument::List(items) => items.into(),
        }
    }
}

/// Numbers cross in hexadecimal, which both sides convert in linear time and Python does not limit.
pub(crate) fn hexadecimal(number: impl Into<Rational>) -> (String, String) {
    let number = number.into();
    (format!("{:x}", number.numerator()), format!("{:x}", number.denominator()))
}

#[pymethods]
impl Handle {
    /// What kind of thing it is, and its contents if Python has a type for them.
    fn unpack(&self, py: Python) -> PyResult<(&'static str, Py<PyAny>)> {
        let handles = |items: &[Value]| items.iter().cloned().map(Handle).collect::<Vec<_>>();
        Ok(match &self.0 {
            Value::Game(form) if form.is_loopy() => ("loopy", py.None()),
            Value::Game(form) if form.is_short() => ("game", py.None()),
            Value::Game(_) => match self.0.worth() {
                Ok(Worth::Game(_)) => ("game", py.None()),
                Ok(Worth::Nimber(_)) => ("nimber", py.None()),
                _ => ("number", py.None()),
            },
            Value::Outcome(outcome) if outcome.decided().is_none() => {
                ("drawn", outcome.to_string().into_py_any(py)?)
            }
            Value::InfiniteNimValue(value) => ("infinite", value.to_string().into_py_any(py)?),
            Value::Misere(value) => ("misere", value.to_heap().into_py_any(py)?),
            Value::Bool(truth) => ("plain", truth.into_py_any(py)?),
            Value::Text(text) => ("plain", text.into_py_any(py)?),
            Value::Function(_) => ("plain", self.0.to_string().into_py_any(py)?),
            Value::Infinity(sign) => ("plain", sign.view(f64::INFINITY).into_py_any(py)?),
            Value::List(items) => ("list", handles(items).into_py_any(py)?),
            Value::Outcome(outcome) => ("outcome", outcome.to_string().into_py_any(py)?),
            Value::Player(player) => ("player", player.to_string().into_py_any(py)?),
            Value::Thermograph(game) => ("thermograph", Handle::of(*game).into_py_any(py)?),
            Value::Ruleset(name, given) => ("ruleset", (name, handles(given)).into_py_any(py)?),
        })
    }

    /// Whether it is a game with a position of some ruleset in it.
    fn holds_position(&self, py: Python) -> PyResult<bool> {
        arithmetic(py, || Ok(matches!(&self.0, Value::Game(form) if form.holds_position())))
    }

    /// Its value, with no memory of how it was written.
    fn value(&self, py: Python) -> PyResult<Handle> {
        engine(py, || self.0.canonical().map(Handle))
    }

    /// The value of the short game that it is.
    fn game(&self, py: Python) -> PyResult<Handle> {
        engine(py, || self.0.to_game().map(Handle::of))
    }

    /// The numerator and denominator of a value, if it is a rational number.
    fn fraction(&self, py: Python) -> PyResult<Option<(String, String)>> {
        arithmetic(py, || {
            Ok(match &self.0 {
                Value::Game(form) if !form.is_short() && !form.is_loopy() => {
                    self.0.worth()?.to_number().and_then(|number| number.to_rational()).map(hexadecimal)
                }
                other => other.to_loopy_game()?.to_game().and_then(Game::to_number).map(hexadecimal),
            })
        })
    }

    /// A hash of a value, which holds within this process.
    fn digest(&self, py: Python) -> PyResult<i64> {
        arithmetic(py, || {
            let mut hasher = DefaultHasher::new();
            match &self.0 {
                Value::Misere(value) => value.hash(&mut hasher),
                Value::Game(form) if form.short_value().is_err() && !form.is_loopy() => {
                    form.worth()?.hash(&mut hasher)
                }
                other => other.to_loopy_game()?.hash(&mut hasher),
            }
            Ok(hasher.finish() as i64)
        })
    }

    /// Whether the text of its value fits in `most` bytes, and as much of it as does.
    #[pyo3(signature = (style, most = usize::MAX))]
    fn format(&self, py: Python, style: &str, most: usize) -> PyResult<(bool, String)> {
        engine(py, || {
            let format = match style {
                "text" => Format::Text,
                "unicode" => Format::Unicode,
                "latex" => Format::Latex,
                _ => {
                    return Err(Error::invalid(format!(
                        "the formats are text, unicode and latex, not {style:?}"
                    )));
                }
            };
            Ok(self.0.abbreviated(format, most).map_or_else(|start| (false, start), |text| (true, text)))
        })
    }

    /// How it was written, cut off after `most` bytes.
    #[pyo3(signature = (most = usize::MAX))]
    fn expression(&self, py: Python, most: usize) -> PyResult<String> {
        engine(py, || Ok(self.0.expression(most)))
    }
}

#[pyfunction]
pub(crate) fn rational(py: Python, numerator: &str, denominator: &str) -> PyResult<Handle> {
    arithmetic(py, || {
        check_bits(4 * numerator.len().max(denominator.len()).saturating_sub(2));
        let parts =
            Integer::from_str_radix(numerator, 16).ok().zip(Natural::from_str_radix(denominator, 16).ok());
        let parts = parts
            .filter(|parts| !parts.1.is_zero())
            .ok_or_else(|| Error::invalid("this is not a fraction"))?;
        Ok(Handle::of(Rational::from_parts(parts.0, parts.1)))
    })
}

/// Evaluates statements. An error's message shows the place.
#[pyfunction]
pub(crate) fn evaluate(py: Python, source: &str, variables: HashMap<String, Argument>) -> PyResult<Handle> {
    let mut calculator = Asker::new().with(variables).calculator;
    let value = engine(py, || calculator.evaluate(source))?;
    crate::engine::warn(py, calculator.take_notes()).map(|()| Handle(value))
}

#[pyfunction]
#[pyo3(signature = (name, arguments, named = Vec::new()))]
pub(crate) fn call(
    py: Python,
    name: &str,
    arguments: Vec<Argument>,
    named: Vec<(String, Argument)>,
) -> PyResult<Handle> {
    let arguments = arguments.into_iter().map(Into::into).collect();
    let (names, values): (Vec<String>, Vec<Argument>) = named.into_iter().unzip();
    let named = names.iter().map(String::as_str).zip(values.into_iter().map(Into::into)).collect();
    engine(py, || Calculator::new().with_files().call_named(name, arguments, named).map(Handle))
}

// The functions below take values only. A position would be searched while the GIL is held.

#[pyfunction]
pub(crate) fn add(py: Python, g: &Handle, h: &Handle) -> PyResult<Handle> {
    arithmetic(py, || Ok(Handle::of(g.0.to_game()? + h.0.to_game()?)))
}

#[pyfunction]
pub(crate) fn negative(py: Python, g: &Handle) -> PyResult<Handle> {
    arithmetic(py, || Ok(Handle::of(-g.0.to_game()?)))
}

/// As the calculator's `Compare`.
#[pyfunction]
pub(crate) fn compare(py: Python, g: &Handle, h: &Handle) -> PyResult<&'static str> {
    arithmetic(py, || {
        Ok(match g.0.to_game()?.partial_cmp(&h.0.to_game()?) {
            Some(Ordering::Less) => "<",
            Some(Ordering::Equal) => "=",
            Some(Ordering::Greater) => ">",
            None => "<>",
        })
    })
}

/// The value of {left | right}.
#[pyfunction]
pub(crate) fn canonical_form(py: Python, left: Vec<Handle>, right: Vec<Handle>) -> PyResult<Handle> {
    let values =
        |side: &[Handle]| side.iter().map(|option| option.0.to_game()).collect::<Result<Vec<Game>>>();
    arithmetic(py, || Ok(Handle::of(Game::new(values(&left)?, values(&right)?))))
}
