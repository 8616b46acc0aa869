//! The one table of functions and rulesets. Help, completion and Python's names all come from it.

mod games;
mod heaps;
mod numbers;
mod rulesets;
mod theory;

use std::ops::RangeInclusive;

use upstar::internal::{excerpt, reserve};
use upstar::number::Surreal;
use upstar::{Outcome, Player};

use crate::call::Call;
use crate::files::{MAX_INPUT, too_long};
use crate::{Error, Result, Value};

/// The heading that a name is listed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Topic {
    /// Positions.
    Rulesets,
    /// Numbers and heaps.
    Numbers,
    /// Any game.
    Games,
    /// Temperature theory.
    Heat,
    /// Infinitesimals and products.
    Infinitesimals,
}

/// A function or a ruleset.
pub struct Builtin {
    /// Its name.
    pub name: &'static str,
    /// Its lists of parameters, parted by ` | `. One that ends in `...` takes any number.
    pub parameters: &'static str,
    /// What it gives, or its rules. The first sentence stands alone.
    pub about: &'static str,
    /// An expression that uses it.
    pub example: &'static str,
    /// Whether it may be given its last argument in a second call.
    curried: bool,
    run: fn(&Call) -> Result<Value>,
}

const fn builtin(
    name: &'static str,
    parameters: &'static str,
    about: &'static str,
    example: &'static str,
    run: fn(&Call) -> Result<Value>,
) -> Builtin {
    Builtin { name, parameters, about, example, curried: false, run }
}

impl Builtin {
    /// Lets its last argument come in a second call, as in `Subtraction([1, 3])(4)`.
    const fn curried(self) -> Builtin {
        Builtin { curried: true, ..self }
    }

    /// Each way to call it.
    pub fn usage(&self) -> String {
        self.parameters
            .split(" | ")
            .map(|list| format!("{}({list})", self.name))
            .collect::<Vec<_>>()
            .join(" or ")
    }

    /// The first sentence about it.
    pub fn summary(&self) -> &'static str {
        self.about.split_inclusive(". ").next().unwrap_or_default().trim_end()
    }

    fn arities(&self) -> impl Iterator<Item = RangeInclusive<usize>> {
        self.parameters.split(" | ").map(|list| match list.split(", ").count() {
            _ if list.ends_with("...") => 0..=usize::MAX,
            count => count..=count,
        })
    }

    pub(crate) fn call(&self, call: Call) -> Result<Value> {
        let count = call.arguments.len();
        let takes = |count: usize| self.arities().any(|arity| arity.contains(&count));
        if takes(count) {
            (self.run)(&call)
        } else if self.curried && takes(count + 1) {
            Ok(Value::Ruleset(self.name, call.arguments.into_iter().map(|argument| argument.value).collect()))
        } else if count == 1 && takes(2) && call.items().len() == 2 {
            // CGSuite gives two sizes as one pair.
            (self.run)(&Call { arguments: call.items(), ..call })
        } else {
            Err(Error::invalid(format!(
                "{} does not take {count} argument{}; write {}",
                self.name,
                if count == 1 { "" } else { "s" },
                self.usage()
            )))
        }
    }
}

/// Every function and ruleset, in the manual's order.
// Inlined, it would make each crate that calls it compile every ruleset again.
#[inline(never)]
pub fn builtins() -> impl Iterator<Item = (Topic, &'static Builtin)> {
    let tables = [
        (Topic::Rulesets, rulesets::RULESETS),
        (Topic::Rulesets, heaps::HEAP_GAMES),
        (Topic::Numbers, numbers::NUMBERS),
        (Topic::Games, games::GAMES),
        (Topic::Heat, theory::HEAT),
        (Topic::Infinitesimals, theory::INFINITESIMALS),
    ];
    tables.into_iter().flat_map(|(topic, table)| table.iter().map(move |builtin| (topic, builtin)))
}

/// Built-in names ignore letter case and underscores.
fn plain(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|&letter| letter != '_').map(|letter| letter.to_ascii_lowercase())
}

/// The function or ruleset with this name.
pub fn find(name: &str) -> Option<&'static Builtin> {
    builtins().map(|entry| entry.1).find(|builtin| plain(builtin.name).eq(plain(name)))
}

/// The names of the constants, but for the outcomes.
pub const CONSTANTS: [&str; 6] = ["true", "false", "Left", "Right", "omega", "inf"];

pub(crate) fn constant(name: &str) -> Option<Value> {
    let outcomes = [Outcome::Left, Outcome::Right, Outcome::Next, Outcome::Previous];
    Some(match plain(name).collect::<String>().as_str() {
        "true" => true.into(),
        "false" => false.into(),
        "left" => Value::Player(Player::Left),
        "right" => Value::Player(Player::Right),
        "omega" => Surreal::omega().into(),
        "inf" => Value::Infinity(Player::Left),
        _ => outcomes.into_iter().find(|outcome| outcome.to_string() == name)?.into(),
    })
}

/// The error for a name that means nothing, with the nearest one that does.
pub fn unknown_name<'a>(name: &str, variables: impl Iterator<Item = &'a str>) -> Error {
    const LOOPY: [&str; 14] = [
        "on", "off", "over", "under", "pass", "dud", "upon", "downon", "tis", "tisn", "hot", "onside",
        "offside", "sidling",
    ];
    let (lower, name): (String, _) = (plain(name).take(60).collect(), excerpt(name));
    if LOOPY.contains(&lower.as_str()) || lower.contains("loopy") {
        return Error::invalid(format!("{name} belongs to loopy games, which are not supported"));
    }
    if lower.contains("misere") || lower.contains("misère") || lower == "genus" {
        return Error::invalid(format!("{name} belongs to misère play, which is not supported"));
    }
    if constant(&name).is_some() {
        return Error::invalid(format!("{name} is a constant, not a function or a ruleset"));
    }
    let distance = |known: &str| {
        let known: String = plain(known).collect();
        let contained =
            lower.len() > 3 && known.len() > 3 && (known.contains(&lower) || lower.contains(&known));
        let edits = strsim::damerau_levenshtein(&lower, &known);
        if contained { edits.min(1 + lower.len() / 4) } else { edits }
    };
    let mut known: Vec<&str> = builtins().map(|(_, builtin)| builtin.name).chain(CONSTANTS).collect();
    known.extend(variables);
    let nearest = known.into_iter().map(|known| (distance(known), known)).min();
    match nearest.filter(|&(distance, _)| distance <= lower.len().div_ceil(3) && distance < lower.len()) {
        Some((_, nearest)) => Error::invalid(format!("unknown name {name}; did you mean {nearest}?")),
        None => Error::invalid(format!(
            "unknown name {name}; a result is named with :=, and a board goes in quotes"
        )),
    }
}

pub(crate) static EMPTY_GRID: Builtin = builtin("Grid.Empty", "rows, columns", "", "", |call| {
    let [rows, columns] = call.pair(|size| size.size())?;
    if rows == 0 || columns == 0 {
        return Ok(String::new().into());
    }
    if rows.saturating_mul(columns.saturating_add(1)) > MAX_INPUT {
        return Err(too_long());
    }
    // The text is copied once, into the value.
    reserve(rows, 2 * (columns + 1));
    let mut grid = (".".repeat(columns) + "|").repeat(rows);
    grid.pop();
    Ok(grid.into())
});
