//! The worked solution.

use serde::Deserialize;

use super::{Context, Question, Subject};
use crate::teach::Explanation;
use crate::teach::working::Detail;
use crate::{Result, Value};

/// Why does an expression come to what it does?
#[derive(Clone, Deserialize)]
pub struct Explain {
    /// A game. In normal play it may also be a comparison, or a function such as `Temperature(G)`.
    pub expression: Subject,
    /// How many levels of reasons are opened. With none it fits a screen, and in JSON it is 0 unless it is given.
    #[serde(default = "unopened")]
    pub depth: Option<usize>,
    /// Whether only the tools of a first course may be used.
    #[serde(default)]
    pub basic: bool,
}

fn unopened() -> Option<usize> {
    Some(0)
}

impl Question for Explain {
    type Answer = Explanation;
    const FOLLOWS_PLAY: bool = true;

    fn answer(&self, context: &mut Context) -> Result<Explanation> {
        let (play, writing, detail) =
            (context.play, context.writing, Detail { depth: self.depth, basic: self.basic });
        let of_game = |value: &Value| {
            let (convention, game) = play.game(value)?;
            let writer = convention.working(&game, detail)?;
            let result = writer.conclusion.clone().map_or_else(|| convention.value(&game), Ok)?;
            writer.finish(&result, detail, writing)
        };
        match &self.expression {
            Subject::Value(game) => of_game(game),
            Subject::Source(source) => context.calculator.with_last(source, |calculator, expr| {
                let explained =
                    play.convention(None).working_of(calculator, expr, detail).and_then(|own| match own {
                        Some((writer, result)) => writer.finish(&result, detail, writing),
                        None => of_game(&calculator.eval(expr)?),
                    });
                explained.map_err(|error| error.or_at(&expr.span))
            }),
        }
    }
}
