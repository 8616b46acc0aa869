//! What an expression can come to.

use std::sync::Arc;

use upstar::internal::FormExt;
use upstar::loopy::{LoopyGame, LoopyOutcome, Smith};
use upstar::misere::MisereValue;
use upstar::number::{Dyadic, Integer, Natural, Ordinal, Rational, Surreal};
use upstar::{Form, Game, Outcome, Player, Worth};

use super::builtin;
use super::set::is_nonzero_number;
use crate::{Error, Function, List, Result};

/// The result of an expression.
#[derive(Clone, Debug)]
pub enum Value {
    /// A game as it was written, which may be short, infinite or loopy. Every number is one. It prints as its value.
    Game(Form),
    /// `inf` for Left and `-inf` for Right.
    Infinity(Player),
    /// `true` or `false`.
    Bool(bool),
    /// A string.
    Text(Arc<str>),
    /// A list.
    List(List),
    /// `L`, `R`, `N` or `P`, or an outcome with a draw in it.
    Outcome(LoopyOutcome),
    /// `Left` or `Right`.
    Player(Player),
    /// The thermograph of this game, which has one.
    Thermograph(LoopyGame),
    /// A ruleset, by name, with the arguments that fix its rules and none that give a position.
    Ruleset(&'static str, List),
    /// An impartial game in its simplest form for misère play.
    Misere(MisereValue),
    /// A function of the user's. It prints as its definition.
    Function(Function),
    /// The nim value of an impartial loopy game that equals no nimber.
    InfiniteNimValue(Arc<Smith>),
}

impl Value {
    /// The result of its arithmetic on plain numbers, in lists too, if it has any to do.
    pub(crate) fn reckoned(&self) -> Option<Value> {
        match self {
            Value::Game(form) if form.is_arithmetic() && !form.is_plain_number() => self.canonical().ok(),
            Value::List(list) => list.reckoned().cloned().map(Value::List),
            _ => None,
        }
    }

    pub(crate) fn count(count: usize) -> Value {
        Integer::from(count).into()
    }

    /// The options of an impartial game in braces, such as `{}`, `{0}` or `{*0,*1}`, which is a set where one is wanted.
    pub(crate) fn as_set(&self) -> Option<&[Form]> {
        self.as_short()?.as_set().filter(|options| !options.iter().any(is_nonzero_number))
    }

    /// The items of a list, or of a set in braces.
    pub(crate) fn to_list(&self) -> Result<List> {
        match self {
            Value::List(list) => Ok(list.clone()),
            _ if let Some(set) = self.as_set() => Ok(set.iter().cloned().collect()),
            _ => Err(self.is_not("a list")),
        }
    }

    pub(crate) fn to_rational(&self) -> Result<Rational> {
        self.to_number()?.to_rational().ok_or_else(|| self.is_not("a rational number"))
    }

    pub(crate) fn to_integer(&self) -> Result<Integer> {
        // A string stands for a game, but never for a count.
        let game = if let Value::Text(_) = self { None } else { self.to_game().ok() };
        game.and_then(Game::to_integer).ok_or_else(|| self.is_not("a whole number"))
    }

    pub(crate) fn to_natural(&self) -> Result<Natural> {
        self.to_integer()?
            .try_into()
            .map_err(|_| Error::invalid(format!("this cannot be negative, but it is {}", self.brief())))
    }

    pub(crate) fn to_bool(&self) -> Result<bool> {
        if let Value::Bool(truth) = self { Ok(*truth) } else { Err(self.is_not("true or false")) }
    }

    pub(crate) fn is_not(&self, wanted: &str) -> Error {
        let kind = match self {
            Value::Text(_) => "the string ",
            Value::List(_) => "the list ",
            Value::Game(form) if form.is_loopy() && form.loopy_value().to_game().is_none() => {
                "the loopy game "
            }
            Value::Outcome(_) => "the outcome ",
            Value::Misere(_) => "the misère value ",
            Value::Function(_) => "the function ",
            Value::Ruleset(name, given) => match builtin::find(name) {
                Some(ruleset) if given.is_empty() => return ruleset.needs_arguments(),
                Some(ruleset) if ruleset.led_by(given).all(|it| it[it.len() - 1].name == "heap") => {
                    "a ruleset that still needs its heap, "
                }
                _ => "a ruleset that still needs its position, ",
            },
            _ => "",
        };
        Error::invalid(format!("expected {wanted}, but this is {kind}{}", self.brief()))
    }
}

macro_rules! conversions {
    ($($type:ty: $convert:expr,)*) => {$(
        impl From<$type> for Value {
            fn from(value: $type) -> Value {
                $convert(value)
            }
        }
    )*};
}

conversions! {
    Form: Value::Game,
    Game: |game: Game| Value::Game(game.into()),
    LoopyGame: |game: LoopyGame| Value::Game(game.into()),
    Dyadic: |x: Dyadic| Game::from(x).into(),
    Integer: |n: Integer| Game::from(n).into(),
    Natural: |n: Natural| Integer::from(n).into(),
    Rational: |x: Rational| Surreal::from(x).into(),
    Ordinal: |x: Ordinal| Surreal::from(x).into(),
    Surreal: |x: Surreal| Value::Game(Form::number(x)),
    Worth: |worth: Worth| Value::Game(worth.into()),
    bool: Value::Bool,
    String: |text: String| Value::Text(text.into()),
    Outcome: |outcome: Outcome| Value::Outcome(outcome.into()),
    LoopyOutcome: Value::Outcome,
    Smith: |value: Smith| if let Smith::Finite(n) = value { n.into() } else { Value::InfiniteNimValue(value.into()) },
}

impl<T: Into<Value>> From<Vec<T>> for Value {
    fn from(items: Vec<T>) -> Value {
        Value::List(items.into_iter().collect())
    }
}
