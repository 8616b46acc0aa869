//! The rulesets, each with its rules as `upstar rules` tells them.

use std::fmt::Display;
use std::str::FromStr;

use upstar::number::SignExpansion;
use upstar::rules::*;
use upstar::{ByPlayer, Form, Position};

use super::{Builtin, builtin};
use crate::call::{Argument, Call};
use crate::{Error, ErrorKind, Number, Result, Value};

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
    builtin("ChildishHackenbush", "\"picture\"", "Cut an edge of your colour, if no other edge then falls. A green edge may be \
        cut by either player, whatever falls. Pictures are written as for Hackenbush.",
        "ChildishHackenbush(\"l(rl;r)\")", read::<ChildishHackenbush>),
    builtin("Cutcake", "rows, columns", "Cut one piece of cake in two, Left vertically and Right horizontally.",
        "Cutcake(3, 8)", |c| position(Cutcake::new(c[0].natural()?, c[1].natural()?))),
    builtin("MaundyCake", "rows, columns", "Cut one piece of cake into any number of equal pieces, Left vertically and Right \
        horizontally.",
        "MaundyCake(2, 8)", |c| position(MaundyCake::new(c[0].natural()?, c[1].natural()?))),
    builtin("Domineering", "rows, columns | \"grid\"", "Place a domino on two empty cells, Left vertically and Right \
        horizontally. A grid lists its rows from the top, parted by | or line breaks; . is empty and # is blocked.",
        "Domineering(\"...|.##\")", |c| sized(c, Domineering::new)),
    builtin("Cram", "rows, columns | \"grid\"", "Place a domino on two empty cells, either way round. Grids are written as for \
        Domineering.",
        "Cram(3, 4)", |c| sized(c, Cram::new)),
    builtin("Clobber", "\"grid\"", "Move a stone of yours onto an enemy stone beside it, which is removed. Rows are parted by | \
        or line breaks; x is Left's, o is Right's and . is empty.",
        "Clobber(\"xox|oxo\")", read::<Clobber>),
    builtin("CannibalClobber", "\"grid\"", "Move a stone of yours onto any stone beside it, which is removed. Rows are parted \
        by | or line breaks; x is Left's, o is Right's and . is empty.",
        "CannibalClobber(\"xox|oxx\")", read::<CannibalClobber>),
    builtin("Amazons", "\"grid\"", "Move an amazon like a chess queen, then shoot an arrow from it in the same way. The arrow \
        blocks its cell for good. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is blocked.",
        "Amazons(\"x..|#.o\")", read::<Amazons>),
    builtin("Konane", "\"grid\"", "Jump a stone over an enemy stone beside it, which is removed. A move may make several jumps \
        in one straight line. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is blocked.",
        "Konane(\"x.xo|oxox|x.xo\")", read::<Konane>),
    builtin("NoGo", "rows, columns | \"grid\"", "Place a stone as in Go, but never capture or commit suicide. Every group must \
        keep an empty cell beside it. Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is blocked.",
        "NoGo(\"x..|..o\")", |c| sized(c, NoGo::new)),
    builtin("Fission", "\"grid\"", "Split a stone onto the empty cells either side of it, Left vertically and Right \
        horizontally. Rows are parted by | or line breaks; x is a stone, . is empty and # is blocked.",
        "Fission(\"....|.x..|....\")", read::<Fission>),
    builtin("Sheep", "\"grid\"", "Send part of a herd in a straight line as far as it can go, on hexagons. Rows of numbers are \
        parted by | or line breaks: 0 is empty, n is Left's herd of n and -n is Right's. The six directions are up, down, left, \
        right, up-right and down-left.",
        "Sheep(\"0 0 0 | 3 0 -2\")", read::<Sheep>),
    builtin("KingDirt", "\"grid\" | \"grid\", left_hand, right_hand, must_place", "Place a stone from your hand, or step one \
        like a chess king and block the cell that it leaves. If must_place is true, you may not step while you hold a stone. \
        Rows are parted by | or line breaks; x is Left's, o is Right's, . is empty and # is blocked.",
        "KingDirt(\"x..|...\", 0, 1, true)", king_dirt),
    builtin("ToadsAndFrogs", "\"strip\" | \"strip\", min_slide, max_slide, max_jump, over_friends", "Slide a piece one cell \
        forwards, or jump it over one enemy. Left's toads t go right, Right's frogs f go left, and . is empty. With parameters, \
        a piece slides from min_slide to max_slide empty cells, or jumps the whole run of pieces ahead if that has at most \
        max_jump and, unless over_friends is true, only enemies.",
        "ToadsAndFrogs(\"tt..ff\")", toads_and_frogs),
    builtin("ElephantsAndRhinos", "\"strip\"", "Step a piece one cell forwards, with no jumps. Left's elephants t go right, \
        Right's rhinos f go left, and . is empty.",
        "ElephantsAndRhinos(\"tt...f\")", read::<ElephantsAndRhinos>),
    builtin("TopplingDominoes", "\"row\"", "Topple a domino left or right, and remove it with all on that side. l is Left's, r \
        is Right's and e is either's; toppling stops at a gap, written as a full stop.",
        "TopplingDominoes(\"lrle\")", read::<TopplingDominoes>),
    builtin("Push", "\"strip\"", "Move a piece one cell left, with the pieces that touch it ahead. Pieces fall off the left \
        end. l is Left's, r is Right's and . is empty.",
        "Push(\".lr.l\")", read::<Push>),
    builtin("Shove", "\"strip\"", "Move a piece one cell left, with everything to its left. Pieces fall off the left end. l is \
        Left's, r is Right's and . is empty.",
        "Shove(\".lr.l\")", read::<Shove>),
    builtin("Snort", "\"graph\"", "Colour a vertex that is not next to one of the other colour. A graph is a walk, with - for \
        an edge and ., L or R for a vertex, and branches and names as in Hackenbush; or an edge list, as in \"0-1, 1-2, 0 L\". L \
        is next to a Left stone, so only Left may play there.",
        "Snort(\"L-.-.\")", read::<Snort>),
    builtin("Col", "\"graph\"", "Colour a vertex that is not next to one of your own colour. Graphs are written as for Snort. L \
        is next to a Left stone, so only Right may play there.",
        "Col(\"R-L-.-.\")", read::<Col>),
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

fn count(argument: &Argument) -> Result<u32> {
    let too_large = |_| Error::new(ErrorKind::Limit, format!("this passes the limit of {}", u32::MAX));
    argument.get(|value| value.to_natural()?.try_into().map_err(too_large))
}

/// `true` or `false`, or 1 or 0 as MCGS writes them.
fn switch(argument: &Argument) -> Result<bool> {
    match (&argument.value, count(argument)) {
        (Value::Bool(on), _) => Ok(*on),
        (_, Ok(on @ 0..=1)) => Ok(on == 1),
        _ => argument.get(|value| Err(value.is_not("true or false"))),
    }
}

fn king_dirt(call: &Call) -> Result<Value> {
    let [board, left, right, must_place] = &call.arguments[..] else { return read::<KingDirt>(call) };
    let hands = ByPlayer { left: count(left)?, right: count(right)? };
    position(board.parse::<KingDirt>()?.with_hands(hands, switch(must_place)?))
}

fn toads_and_frogs(call: &Call) -> Result<Value> {
    let [strip, shortest, longest, jump, over_friends] = &call.arguments[..] else {
        return read::<ToadsAndFrogs>(call);
    };
    let slides = count(shortest)?..=count(longest)?;
    position(strip.parse::<ToadsAndFrogs>()?.with_moves(slides, count(jump)?, switch(over_friends)?)?)
}
