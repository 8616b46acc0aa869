//! Sets: lists that have no order and no repeats.

use upstar::internal::{FormExt, descend, poll};
use upstar::number::Surreal;
use upstar::{Form, Game};

use crate::{List, Value};

/// Whether it is written as a number other than 0, which no impartial game has among its options.
pub(super) fn is_nonzero_number(game: &Form) -> bool {
    game.is_arithmetic() && !game.short_value().is_ok_and(|value| value == Game::ZERO)
}

/// Whether braces with no bar are a set if they hold this item. Otherwise they are an impartial game.
pub(super) fn makes_a_set(item: &Value) -> bool {
    match item {
        Value::Game(game) => is_nonzero_number(game),
        Value::Misere(_) => false,
        _ => true,
    }
}

/// Where an item stands in a set. Equal values print alike, so equal items have one place.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Place {
    Number(Surreal),
    List(Vec<Place>),
    Other(String),
}

fn place(item: &Value) -> Place {
    poll();
    match item {
        Value::List(items) => Place::List(descend(|| items.iter().map(place).collect())),
        Value::Game(_) if let Ok(number) = item.to_number() => Place::Number(number),
        _ => Place::Other(item.to_string()),
    }
}

/// The distinct items in a fixed order, which for numbers is increasing.
pub(super) fn of(items: Vec<Value>) -> List {
    let mut placed = Vec::from_iter(items.into_iter().map(|item| (place(&item), item)));
    placed.sort_by(|a, b| a.0.cmp(&b.0));
    placed.dedup_by(|later, earlier| later.0 == earlier.0);
    placed.into_iter().map(|(_, item)| item).collect()
}
