//! Which heap game is meant.

use std::sync::Arc;

use serde::Deserialize;
use upstar::ByPlayer;
use upstar::heaps::Rule;
use upstar::internal::{FormExt, read_set};
use upstar::rules::{Heaps, PartizanSubtraction};

use crate::language::Variant;
use crate::{Calculator, Error, Result, Value};

/// It gives the game for each size of heap.
pub type HeapFunction = Arc<dyn Fn(usize) -> Result<Value> + Send + Sync>;

/// The rules of a heap game, as a request gives them. In JSON they are a text.
#[derive(Clone, Deserialize)]
#[serde(from = "String")]
pub enum HeapRule {
    /// A ruleset such as `Subtraction([1, 3])`, or a shorthand: `0.137`, `1,3,4`, `allbut 1,4`, `1,3/2,3` or `Kayles`.
    Source(String),
    /// A function of the program that asks, and its name.
    Function(String, HeapFunction),
}

impl From<String> for HeapRule {
    fn from(source: String) -> HeapRule {
        HeapRule::Source(source)
    }
}

/// The rules of a heap game, once they are read.
pub(crate) enum HeapGame {
    Impartial(Rule),
    /// The amounts that each player may take.
    Partizan(ByPlayer<Vec<usize>>),
    Function(String, HeapFunction),
}

impl HeapGame {
    /// A call is an expression, which the calculator reads. Anything else is a shorthand.
    pub fn read(source: &str, calculator: &mut Calculator) -> Result<HeapGame> {
        let placed = |start: usize| {
            move |error: upstar::Error| {
                error.span().iter().fold(error.into(), Error::or_at).shifted(start).in_source(source)
            }
        };
        if source.contains('(') {
            HeapGame::of(calculator.variant(source)?)
        } else if let Some((left, right)) = source.split_once(['|', '/']) {
            let (left, right) =
                (read_set(left).map_err(placed(0))?, read_set(right).map_err(placed(left.len() + 1))?);
            Ok(HeapGame::Partizan(ByPlayer { left, right }))
        } else {
            source.parse().map(HeapGame::Impartial).map_err(placed(0))
        }
    }

    fn of(variant: Variant) -> Result<HeapGame> {
        let empty = variant.with_heap(0)?.as_written()?;
        if let Some(heaps) = empty.downcast::<Heaps>() {
            Ok(HeapGame::Impartial(heaps.rule().clone()))
        } else if let Some(heap) = empty.downcast::<PartizanSubtraction>() {
            Ok(HeapGame::Partizan(heap.sets().clone()))
        } else {
            Err(Error::invalid(format!(
                "{} is not a take-and-break game or a subtraction game",
                variant.value.brief()
            )))
        }
    }

    /// Its rule, if it is a take-and-break game.
    pub fn impartial(self) -> Result<Rule> {
        match self {
            HeapGame::Impartial(rule) => Ok(rule),
            _ => Err(Error::invalid("this needs an impartial heap game, such as 0.137, 1,3,4 or Kayles")),
        }
    }
}
