//! The arguments of a call, converted on demand, with each error placed at its argument.

use std::sync::Arc;

use upstar::internal::syntax::{Expr, Kind};
use upstar::internal::{poll, reserve};
use upstar::number::{Dyadic, Natural};
use upstar::{Form, Game, Player};

use crate::error::line_of;
use crate::formats::Files;
use crate::{Error, ErrorKind, Result, Value};

#[derive(Clone)]
pub(crate) struct Argument<'a> {
    pub value: Value,
    /// What it was written as, if it was written.
    pub expr: Option<&'a Expr>,
    /// What stood before its `=>`.
    pub name: Option<&'a str>,
}

impl From<Value> for Argument<'_> {
    fn from(value: Value) -> Self {
        Argument { value, expr: None, name: None }
    }
}

pub(crate) struct Call<'a> {
    pub arguments: Vec<Argument<'a>>,
    /// Where `Load` reads, unless it is off.
    pub files: Option<&'a Files>,
}

impl Argument<'_> {
    pub fn get<T>(&self, convert: impl FnOnce(&Value) -> Result<T>) -> Result<T> {
        poll();
        convert(&self.value).map_err(|error| match self.expr {
            Some(expr) => error.or_at(&expr.span),
            None => error,
        })
    }

    pub fn game(&self) -> Result<Game> {
        self.get(Value::to_game)
    }

    pub fn form(&self) -> Result<Form> {
        self.get(Value::to_form)
    }

    pub fn dyadic(&self) -> Result<Dyadic> {
        self.get(|value| Ok(Dyadic::try_from(&value.to_number()?)?))
    }

    pub fn natural(&self) -> Result<Natural> {
        self.get(Value::to_natural)
    }

    pub fn player(&self) -> Result<Player> {
        self.get(|value| {
            if let Value::Player(player) = value { Ok(*player) } else { Err(value.is_not("Left or Right")) }
        })
    }

    pub fn size(&self) -> Result<usize> {
        let too_large = |_| Error::new(ErrorKind::Limit, format!("this passes the limit of {}", usize::MAX));
        self.get(|value| value.to_natural()?.try_into().map_err(too_large))
    }

    /// The items of a list, or else the argument alone.
    pub fn items(&self) -> Vec<Self> {
        let Value::List(items) = &self.value else { return vec![self.clone()] };
        reserve(items.len(), size_of::<Argument>());
        let written = |index: usize| match self.expr.map(|expr| &expr.kind) {
            Some(Kind::List(items) | Kind::Tuple(items)) if items.len() > 1 => items.get(index),
            _ => self.expr,
        };
        items
            .iter()
            .enumerate()
            .map(|(index, item)| Argument { value: item.clone(), expr: written(index), name: None })
            .collect()
    }

    /// Whether it is written as a set, whose items have no order.
    pub fn is_set(&self) -> bool {
        matches!(self.value, Value::List(_))
            && self.expr.is_some_and(|expr| matches!(expr.kind, Kind::Set(_)))
    }

    /// Refuses a set that was written with repeats, where each repeat would count if it were a list.
    pub fn check_no_repeats(&self) -> Result<()> {
        match (&self.value, self.expr.map(|expr| &expr.kind)) {
            (Value::List(items), Some(Kind::Set(written))) if written.len() > items.len() => self.get(|_| {
                Err(Error::invalid("a set drops its repeats, which count here; write a list in square brackets, as in [2, 2]"))
            }),
            _ => Ok(()),
        }
    }

    pub fn text(&self) -> Result<&Arc<str>> {
        match &self.value {
            Value::Text(text) => Ok(text),
            _ => self.get(|value| Err(value.is_not("a string in quotes"))),
        }
    }

    /// Its items where numbers are wanted, so that a set in braces is a list too.
    pub fn members(&self) -> Vec<Self> {
        let set = self
            .value
            .as_set()
            .filter(|_| !self.expr.is_some_and(|expr| matches!(expr.kind, Kind::Options(_))));
        let Some(set) = set else { return self.items() };
        let list = Value::List(set.iter().cloned().collect());
        Argument { value: list, expr: self.expr, name: None }.items()
    }

    /// An error in reading its string. That points into it where it was written out, and otherwise names its line.
    pub fn misread(&self, error: upstar::Error) -> Error {
        let text = self.text().map_or("", |text| text);
        let (span, error) = (error.span(), Error::from(error));
        let error = match (span, self.expr) {
            // Plain and typographic quotes are the same length at both ends.
            (Some(span), Some(Expr { kind: Kind::Text(_), span: whole }))
                if [2, 6].contains(&(whole.len().wrapping_sub(text.len())))
                    && !text.contains(['\\', '"']) =>
            {
                error.or_at(&span).shifted(whole.start + (whole.len() - text.len()) / 2)
            }
            (Some(span), _) if text.contains('\n') => {
                Error::new(error.kind(), format!("line {}: {error}", line_of(text, span.start)))
            }
            _ => error,
        };
        self.expr.iter().fold(error, |error, expr| error.or_at(&expr.span))
    }
}

impl<'a> Call<'a> {
    /// The arguments, with any list among them opened.
    pub fn items(&self) -> Vec<Argument<'a>> {
        self.arguments.iter().flat_map(Argument::items).collect()
    }

    /// The arguments with any list opened, or the members of a set that stands alone.
    pub fn members(&self) -> Vec<Argument<'a>> {
        if let [only] = &self.arguments[..] { only.members() } else { self.items() }
    }

    pub fn each<T>(&self, convert: impl Fn(&Argument<'a>) -> Result<T>) -> Result<Vec<T>> {
        self.items().iter().map(convert).collect()
    }
}

impl<'a> std::ops::Index<usize> for Call<'a> {
    type Output = Argument<'a>;

    fn index(&self, index: usize) -> &Argument<'a> {
        &self.arguments[index]
    }
}
