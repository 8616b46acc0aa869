//! The rulesets, each with its rules as `upstar rules` tells them.

use std::fmt::Display;
use std::str::FromStr;

use upstar::number::SignExpansion;
use upstar::rules::*;
use upstar::{Form, Position};

use super::{Builtin, builtin};
use crate::call::{Argument, Call};
use crate::{Number, Result, Value};

#[rustfmt::skip]
pub(super) const RULESETS: &[Builtin] = &[
    builtin("Nim", "heap, ...", "Take any number of counters from one heap.",
        "Nim(1, 2, 6)", |c| position(Nim::new(c.each(Argument::natural)?))),
    builtin("CheckerStacks", "\"stack\", ...", "Take a checker of your own, and all above it. A stack is written from the \
        bottom: L or B is Left's and R is Right's. A closing group repeats for ever, as in \"L(RL)\".",
        "CheckerStacks(\"LRR\", \"RL\")", stacks),
    builtin("Hackenbush", "\"picture\"", "Cut an edge of your colour, and whatever no longer reaches the ground falls. Blue is \
        Left's, red is Right's and green is either's. A walk starts at the ground: l or b is a blue edge, r a red one, e or g a \
        green one; (a;b) branches; :A or :{name} names a vertex, and the same name again joins it; a ; outside parentheses \
        starts a new walk. An edge list is \"0-1 blue, 1-2 red\", or lines, CSV or Graphviz DOT; the ground is 0 or ground.",
        "Hackenbush(\"l(l;rl)\")", read::<Hackenbush>),
    builtin("Cutcake", "rows, columns", "Cut one piece of cake in two, Left vertically and Right horizontally.",
        "Cutcake(3, 8)", |c| position(Cutcake::new(c[0].natural()?, c[1].natural()?))),
    builtin("Domineering", "rows, columns | \"grid\"", "Place a domino on two empty cells, Left vertically and Right \
        horizontally. A grid lists its rows from the top, parted by | or line breaks; . is empty and # is blocked.",
        "Domineering(\"...|.##\")", |c| sized(c, Domineering::new)),
];

pub(super) fn position<P: Position<Move: Display> + Display>(position: P) -> Result<Value> {
    Ok(Form::position(position).into())
}

fn read<P: Position<Move: Display> + Display + FromStr<Err = upstar::Error>>(call: &Call) -> Result<Value> {
    position(call[0].parse::<P>()?)
}

/// A board that is written out, or an empty one of a given size.
fn sized<P>(call: &Call, empty: fn(usize, usize) -> upstar::Result<P>) -> Result<Value>
where
    P: Position<Move: Display> + Display + FromStr<Err = upstar::Error>,
{
    if let [Argument { value: Value::Text(_), .. }] = call.arguments[..] {
        return read::<P>(call);
    }
    let [rows, columns] = call.pair(Argument::size)?;
    position(empty(rows, columns)?)
}

fn stacks(call: &Call) -> Result<Value> {
    let stacks: Vec<SignExpansion> = call.each(Argument::parse)?;
    CheckerStacks::new(stacks.clone())
        .map_or_else(|_| Ok(Value::Number(Box::new(Number::stacks(stacks)))), position)
}
