//! The value of a written game.

use std::str::FromStr;

use super::syntax::{self, Expr, Kind, Literal, Operator, Ups};
use crate::loopy_value::LoopyGame;
use crate::number::Dyadic;
use crate::{ByPlayer, Error, Game, Player, Result, budget};

impl Literal {
    /// Whether it is just a number.
    pub fn is_number(&self) -> bool {
        self.ups == Ups::None && self.nimber.is_zero() && self.tiny.is_none()
    }

    /// Its value where that may be loopy, given the value of the game inside its `Tiny` or `Miny`.
    pub fn loopy_value(&self, tiny_of: Option<LoopyGame>) -> Result<LoopyGame> {
        let short =
            |ups| Literal { number: self.number.clone(), ups, nimber: self.nimber.clone(), tiny: None };
        let (ups, rest) = match self.ups {
            Ups::Endless(sign, cumulative) => (sign.view(LoopyGame::up_on(cumulative)), short(Ups::None)),
            Ups::Over(sign) => (sign.view(LoopyGame::over()), short(Ups::None)),
            _ if tiny_of.is_none_or(|of| of.to_game().is_some()) => {
                return self.value(tiny_of.and_then(LoopyGame::to_game)).map(LoopyGame::from);
            }
            _ => (Game::ZERO.into(), short(self.ups.clone())),
        };
        let tiny =
            self.tiny.as_ref().zip(tiny_of).map(|((sign, _), of)| Ok(sign.view(of.tiny()?))).transpose()?;
        Ok(tiny.map_or(ups, |tiny| ups + tiny) + rest.value(None)?.into())
    }

    /// Its value, given the value of the game inside its `Tiny` or `Miny`.
    pub fn value(&self, tiny_of: Option<Game>) -> Result<Game> {
        let ups = match &self.ups {
            Ups::None => Game::ZERO,
            Ups::Copies(n) => Game::UP.times(n.clone()),
            Ups::Power(sign, n) => sign.view(Game::UP.pow(*n)?),
            Ups::PowerSum(sign, n) => sign.view(Game::UP.pow_to(*n)?),
            Ups::Endless(..) | Ups::Over(_) => return Err(Error::new("this is loopy, and so no short game")),
        };
        let tiny =
            self.tiny.as_ref().zip(tiny_of).map_or(Game::ZERO, |((sign, _), of)| sign.view(Game::tiny(of)));
        Ok([ups, tiny, Game::nimber(self.nimber.clone()), Dyadic::try_from(&self.number)?.into()]
            .into_iter()
            .sum())
    }
}

fn value(expr: &Expr) -> Result<Game> {
    let values = |exprs: &[Expr]| exprs.iter().map(value).collect::<Result<Vec<_>>>();
    let not_a_value =
        || Error::new("this is not the notation of a value; the calculator reads whole expressions");
    let sets = || {
        Error::new(
            "braces with no bar may be a set here; write a game as {L|R}, with no braces around L or R",
        )
    };
    let game = budget::descend(|| match &expr.kind {
        Kind::Literal(literal) => {
            literal.value(literal.tiny.as_ref().map(|tiny| value(&tiny.1)).transpose()?)
        }
        Kind::Options(sides) if syntax::may_be_sets(sides) => Err(sets()),
        Kind::Set(options) if values(options)?.iter().any(|&it| it.is_number() && it != Game::ZERO) => {
            Err(sets())
        }
        Kind::Options(ByPlayer { left, right }) => Ok(Game::new(values(left)?, values(right)?)),
        Kind::Set(options) => values(options).map(|options| Game::from_options(|_| options.clone())),
        Kind::Switch(options) => values(options)
            .map(|options| Game::from_options(|player: Player| options.iter().map(move |&g| player.view(g)))),
        Kind::Negative(operand) => value(operand).map(|game| -game),
        Kind::Tuple(inside) if inside.len() == 1 => value(&inside[0]),
        Kind::Call(function, arguments) => match (&function.kind, &arguments[..]) {
            (Kind::Name(name), [of]) if let Some(sign) = syntax::tiny_sign(name) => {
                Ok(sign.view(Game::tiny(value(of)?)))
            }
            _ => Err(not_a_value()),
        },
        Kind::Chain(first, rest) => {
            rest.iter().try_fold(value(first)?, |sum, (operator, term)| match operator {
                Operator::Add => Ok(sum + value(term)?),
                Operator::Subtract => Ok(sum - value(term)?),
                _ => Err(not_a_value()),
            })
        }
        _ => Err(not_a_value()),
    });
    game.map_err(|error| if error.span().is_some() { error } else { error.at(expr.span.clone()) })
}

/// Reads a value, or a sum of values, in any of the three formats.
impl FromStr for Game {
    type Err = Error;

    fn from_str(text: &str) -> Result<Game> {
        value(&syntax::parse(text)?)
    }
}
