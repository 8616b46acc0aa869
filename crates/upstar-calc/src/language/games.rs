//! A value as the game that it is or spells: as it was written, and as what it equals.

use upstar::loopy::LoopyGame;
use upstar::number::{Ordinal, Surreal};
use upstar::{Form, Game, Thermograph, Worth};

use super::eval::game_in;
use crate::{Error, ErrorKind, Result, Value};

impl Value {
    /// A form as a value. One that is not short is evaluated at once, and refused if it equals nothing.
    pub fn written(form: Form) -> Result<Value> {
        if form.is_loopy() {
            let Err(refusal) = form.check_loopy() else { return Ok(Value::Game(form)) };
            // Beside an infinite term, a loopy one can only stand for the short game that it equals.
            let short = |term: Form| match term.is_loopy() {
                true => term.check_loopy().ok().and_then(|()| term.loopy_value().to_game()).map(Form::from),
                false => Some(term),
            };
            return Value::written(form.terms().into_iter().map(short).sum::<Option<Form>>().ok_or(refusal)?);
        } else if !form.is_short() {
            form.worth()?;
        }
        Ok(Value::Game(form))
    }

    /// The game as it was written, which need not be short. A string stands for the game that it spells.
    pub fn as_written(&self) -> Result<Form> {
        match self {
            Value::Game(form) => Ok(form.clone()),
            Value::Text(text) => match game_in(text) {
                Ok(Value::Game(form)) => Ok(form),
                Err(error) if text.starts_with('{') || error.kind() == ErrorKind::Limit => {
                    Err(error.inside(|| format!("in the string {}", self.brief())))
                }
                _ => Err(self.is_not("a game")),
            },
            _ => Err(self.is_not("a game")),
        }
    }

    pub(crate) fn is_game(&self) -> bool {
        matches!(self, Value::Game(_))
    }

    /// Its form, if it is a game that was written with finitely many positions and no way back to any.
    pub(crate) fn as_short(&self) -> Option<&Form> {
        if let Value::Game(form) = self { Some(form).filter(|form| form.is_short()) } else { None }
    }

    /// Its form, if it is a game in which a position may come round again.
    pub fn as_loopy(&self) -> Option<&Form> {
        if let Value::Game(form) = self { Some(form).filter(|form| form.is_loopy()) } else { None }
    }

    /// The game that it spells, if it is such a string.
    pub(crate) fn spelled(&self) -> Option<Value> {
        matches!(self, Value::Text(_)).then(|| self.as_written().ok().map(Value::Game))?
    }

    /// The value of a game, with no memory of how it was written.
    pub fn canonical(&self) -> Result<Value> {
        let form = self.as_written()?;
        Ok(if form.is_loopy() { form.loopy_value().into() } else { form.worth()?.into() })
    }

    /// The game as it was written, if it equals a short one.
    pub fn to_form(&self) -> Result<Form> {
        let form = self.as_written()?;
        if form.is_loopy() && form.loopy_value().to_game().is_none() {
            let game = Value::Game(form).brief();
            return Err(Error::invalid(format!("this needs a short game, and {game} is loopy")));
        } else if !form.is_short() && !form.is_loopy() {
            form.short_value()?;
        }
        Ok(form)
    }

    /// The value of the short game that it equals.
    pub fn to_game(&self) -> Result<Game> {
        self.to_form().map(|form| form.value())
    }

    /// The game as it was written, if it can be part of a loopy one.
    pub(crate) fn to_part(&self) -> Result<Form> {
        let form = self.as_written()?;
        if !form.is_short() && !form.is_loopy() {
            form.short_value()?;
        }
        Ok(form)
    }

    /// The value of the game that it is, which may be loopy.
    pub fn to_loopy_game(&self) -> Result<LoopyGame> {
        self.to_part().map(|form| form.loopy_value())
    }

    /// What it equals, if that is a short game, a number or a nimber.
    pub fn worth(&self) -> Result<Worth> {
        let form = self.as_written()?;
        if form.is_loopy() { self.to_game().map(Worth::Game) } else { Ok(form.worth()?) }
    }

    /// What it equals, if that is a number or a nimber which is no short game.
    pub(crate) fn long(&self) -> Option<Worth> {
        let Value::Game(form) = self else { return None };
        let is_infinite = !form.is_short() && !form.is_loopy();
        is_infinite.then(|| form.worth().ok())?.filter(|worth| worth.to_game().is_err())
    }

    /// The number that it equals.
    pub fn to_number(&self) -> Result<Surreal> {
        let number = if self.is_game() { self.worth()?.to_number() } else { None };
        number.ok_or_else(|| self.is_not("a number"))
    }

    /// The natural number or the infinite ordinal that it equals.
    pub(crate) fn to_ordinal(&self) -> Result<Ordinal> {
        match self.long() {
            Some(Worth::Number(number)) if number.to_rational().is_none() => {
                number.to_ordinal().ok_or_else(|| self.is_not("an ordinal"))
            }
            _ => self.to_natural().map(Ordinal::from),
        }
    }

    /// Its walls, if it is a thermograph. They start at temperature -1 for a short game, and at 0 for a loopy one.
    pub fn to_thermograph(&self) -> Result<Thermograph> {
        let Value::Thermograph(game) = self else { return Err(self.is_not("a thermograph")) };
        Ok(game.to_game().map_or_else(|| game.thermograph(), |short| Ok(short.thermograph()))?)
    }
}
