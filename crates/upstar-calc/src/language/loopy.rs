//! The loopy games that have names.

use upstar::internal::syntax::Operator;
use upstar::internal::{BraceOption, LoopyBraces};
use upstar::loopy::LoopyGame;
use upstar::{ByPlayer, Form};

use super::arithmetic;
use crate::{Result, Value};

/// The game with this name, which is in lower case.
pub(crate) fn named(name: &str) -> Option<Value> {
    let tis = || {
        let positions = vec![
            ByPlayer { left: vec![BraceOption::Inner(1)], right: Vec::new() },
            ByPlayer { left: Vec::new(), right: vec![BraceOption::Inner(0)] },
        ];
        LoopyBraces { positions }.at(0)
    };
    Some(match name {
        "on" => LoopyGame::ON.into(),
        "off" => (-LoopyGame::ON).into(),
        "over" => LoopyGame::over().into(),
        "under" => (-LoopyGame::over()).into(),
        "upon" => LoopyGame::upon().into(),
        "downon" => (-LoopyGame::upon()).into(),
        "dud" => LoopyGame::DUD.into(),
        "hot" => LoopyGame::new([LoopyGame::ON], [-LoopyGame::ON]).into(),
        "tis" => tis().into(),
        "tisn" => (-tis()).into(),
        _ => return None,
    })
}

/// `upon*2`, which is a product where a variable hides the name.
pub(crate) fn starred(base: &Value, size: &Value) -> Result<Value> {
    let is_upon = |form: &Form| [LoopyGame::upon(), -LoopyGame::upon()].map(Form::from).contains(form);
    match base {
        Value::Game(form) if is_upon(form) => {
            Ok((form.loopy_value() + upstar::Game::nimber(size.to_natural()?).into()).into())
        }
        _ => arithmetic::apply(Operator::Multiply, base, size),
    }
}
