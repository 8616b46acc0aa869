//! The result of a statement, as text.

use serde::{Deserialize, Serialize};
use upstar::{Player, Thermograph};

use super::{Context, Question};
use crate::{Result, Value};

/// What does the last of these statements come to?
#[derive(Clone, Deserialize)]
pub struct Eval {
    /// The statements.
    pub expression: String,
}

/// The answer to [`Eval`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Evaluated {
    /// The statements.
    pub input: String,
    /// The text of their result.
    pub text: String,
    /// Its corners, if it is a thermograph.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub thermograph: Option<Walls>,
    /// Whether the text was cut off.
    #[serde(skip)]
    pub is_cut_off: bool,
    /// The result itself.
    #[serde(skip)]
    pub result: Value,
}

/// A thermograph in exact numbers.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Walls {
    /// Where the mast stands.
    pub mean: String,
    /// Where the walls meet.
    pub temperature: String,
    /// The corners of Left's wall, from temperature -1 upwards.
    pub left: Vec<ExactCorner>,
    /// The corners of Right's wall.
    pub right: Vec<ExactCorner>,
}

/// A point at which a wall starts or bends.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ExactCorner {
    /// The stop there.
    pub value: String,
    /// The temperature there.
    pub temperature: String,
}

impl From<Thermograph> for Walls {
    fn from(thermograph: Thermograph) -> Walls {
        let corner = |it: &upstar::Corner| ExactCorner {
            value: it.value.to_string(),
            temperature: it.temperature.to_string(),
        };
        let [left, right] =
            Player::BOTH.map(|player| thermograph.wall(player).corners().iter().map(corner).collect());
        Walls {
            mean: thermograph.mean().to_string(),
            temperature: thermograph.temperature().to_string(),
            left,
            right,
        }
    }
}

impl Question for Eval {
    type Answer = Evaluated;

    fn answer(&self, context: &mut Context) -> Result<Evaluated> {
        let result = context.calculator.evaluate(&self.expression)?;
        let text = result.abbreviated(context.writing.format, context.writing.longest);
        let thermograph =
            matches!(result, Value::Thermograph(_)).then(|| result.to_thermograph().map(Walls::from));
        Ok(Evaluated {
            input: self.expression.clone(),
            is_cut_off: text.is_err(),
            text: text.unwrap_or_else(|start| start + "..."),
            thermograph: thermograph.transpose()?,
            result,
        })
    }
}
