//! A result as a page shows it: in two alphabets, with who wins and its thermograph.

use serde::{Deserialize, Serialize};
use upstar::internal::FormExt;
use upstar::number::Dyadic;
use upstar::{Format, Player};

use super::statements::words;
use super::{Context, Question};
use crate::language::{Gives, find};
use crate::{Result, Value};

/// What is an expression worth? Where games have no values, the outcome stands for the value.
#[derive(Clone, Deserialize)]
pub struct ValueOf {
    /// The statement.
    pub expression: String,
    /// Statements to evaluate first. They may fail, as they may in `upstar eval`.
    #[serde(default)]
    pub given: Vec<String>,
}

/// The answer to [`ValueOf`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[cfg_attr(test, ts(rename = "Value"))]
pub struct Summary {
    /// The result in plain text.
    pub text: String,
    /// The result in Unicode.
    pub unicode: String,
    /// Who wins, if it is a game.
    #[cfg_attr(
        test,
        ts(type = r#""L" | "R" | "N" | "P" | "D" | "NHat" | "NCheck" | "PHat" | "PCheck" | null"#)
    )]
    pub outcome: Option<String>,
    /// Its thermograph, if it has one or is one.
    pub thermograph: Option<Thermograph>,
}

/// A thermograph from temperature 0, ready to draw.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Thermograph {
    /// The foot of the mast.
    pub mast: Corner,
    /// The corners of Left's wall, upwards.
    pub left: Vec<Corner>,
    /// The corners of Right's wall.
    pub right: Vec<Corner>,
}

/// A point at which a wall starts or bends.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Corner {
    /// The exact stop there.
    pub value: String,
    /// The exact temperature there.
    pub temperature: String,
    /// The stop as a float. It is measured from the mast, so that corners around a huge number stay apart.
    pub x: f64,
    /// The temperature as a float.
    pub y: f64,
}

impl Question for ValueOf {
    type Answer = Summary;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<Summary> {
        for statement in &self.given {
            _ = context.calculator.evaluate(statement);
        }
        context.calculator.take_notes();
        let (result, longest) = (context.calculator.evaluate(&self.expression)?, context.writing.longest);
        let game = matches!(result, Value::Game(_) | Value::Misere(_)).then(|| context.play.game(&result));
        let (result, is_played) = match game {
            Some(Ok((convention, game))) => (convention.value(&game)?, true),
            Some(Err(error)) if result.is_game() => return Err(error),
            _ => (result, false),
        };
        let (outcome, thermograph) = match &result {
            Value::Outcome(outcome) if is_played => (Some(*outcome), None),
            Value::Game(_) if is_measure(&result, &self.expression) => (None, None),
            Value::Game(game) if game.is_short() || game.is_loopy() => {
                (Some(game.loopy_value().outcome()), game.loopy_value().thermograph().ok())
            }
            Value::Game(game) => {
                (Some(game.worth()?.outcome().into()), game.short_value().ok().map(|it| it.thermograph()))
            }
            other => (None, other.to_thermograph().ok()),
        };
        Ok(Summary {
            text: result.cut_off(Format::Text, longest),
            unicode: result.cut_off(Format::Unicode, longest),
            outcome: outcome.map(|outcome| outcome.to_string()),
            thermograph: thermograph.map(|it| Thermograph::of(&it, longest)),
        })
    }
}

/// Whether it is a number that says something of a game, as a temperature does. Nobody wins such a number.
fn is_measure(value: &Value, statement: &str) -> bool {
    let has_position =
        value.as_short().is_some_and(|form| form.terms().iter().any(|term| term.ruleset().is_some()));
    let mut called = words(statement).filter_map(find);
    !has_position
        && value.to_number().is_ok()
        && called.any(|it| matches!(it.gives, Gives::Number | Gives::Whole) || it.name == "AtomicWeight")
}

impl Thermograph {
    fn of(graph: &upstar::Thermograph, longest: usize) -> Thermograph {
        let mast = upstar::Corner { value: graph.mean(), temperature: graph.temperature() };
        let exact = |x: &Dyadic| Value::from(x.clone()).cut_off(Format::Unicode, longest);
        let corner = |upstar::Corner { value, temperature }: &upstar::Corner| Corner {
            value: exact(value),
            temperature: exact(temperature),
            x: (value - &mast.value).to_f64().clamp(-1e300, 1e300),
            y: temperature.to_f64().min(1e300),
        };
        let [left, right] = Player::BOTH.map(|player| {
            let wall = graph.wall(player);
            let stop = upstar::Corner { value: wall.at(&Dyadic::ZERO), temperature: Dyadic::ZERO };
            let above = wall.corners().iter().filter(|corner| corner.temperature > Dyadic::ZERO);
            [&stop].into_iter().chain(above).map(corner).collect()
        });
        Thermograph { mast: corner(&mast), left, right }
    }
}
