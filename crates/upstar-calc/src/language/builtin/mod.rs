//! The one table of functions and rulesets. Help, completion and Python's names all come from it.

mod forms;
mod games;
mod graphs;
mod lists;
mod loopy;
mod measures;
mod misere;
mod numbers;
mod options;
mod rulesets;
pub(crate) mod signature;
mod theory;

use std::borrow::Cow;
use std::collections::HashMap;
use std::sync::LazyLock;

pub(crate) use graphs::graph_member;
pub(crate) use loopy::{INFINITE_NIM_VALUE, infinite_nim_sum};
use upstar::internal::{Kind, Parameter, Ruleset, excerpt, reserve};
use upstar::loopy::{LoopyGame, LoopyOutcome};
use upstar::number::Surreal;
use upstar::{Game, Player};

pub use self::rulesets::Variant;
use self::signature::Fit;
use crate::formats::text::{MAX_INPUT, too_long};
use crate::language::call::Call;
use crate::{Error, Result, Value};

/// The heading that a name is listed under.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
pub enum Topic {
    /// Positions.
    Rulesets,
    /// Graphs to play on.
    Graphs,
    /// Numbers and heaps.
    Numbers,
    /// Any game.
    Games,
    /// The shape of a canonical form, and compounds of written forms.
    Forms,
    /// Temperature theory.
    Heat,
    /// Infinitesimals and products.
    Infinitesimals,
    /// Loopy games.
    Loopy,
    /// Misère play.
    Misere,
    /// Lists and strings.
    Lists,
}

/// What a result is, where the calculator has only games and Python has better types.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Gives {
    /// Anything, with a game as its value.
    Value,
    /// A number.
    Number,
    /// Whole numbers where they can be, and otherwise games.
    Whole,
    /// Games as they are written.
    Written,
}

/// What a function does with the way that its arguments are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Forms {
    /// Only their values matter.
    Ignored,
    /// They may be part of its result, as they are written.
    Kept,
    /// Equal games may give it different results.
    Seen,
}

/// A function or a ruleset.
#[derive(Clone, Copy)]
pub struct Builtin {
    /// Its name.
    pub name: &'static str,
    /// What it gives, or its rules. The first sentence stands alone.
    pub about: &'static str,
    /// An expression that uses it.
    pub example: &'static str,
    /// What its result is.
    pub gives: Gives,
    pub(crate) forms: Forms,
    run: Run,
    /// What it gives if its first argument is a loopy game that equals no short one.
    loopy: Option<OfLoopyGame>,
}

type OfLoopyGame = fn(LoopyGame, &Call) -> Result<Value>;

#[derive(Clone, Copy)]
enum Run {
    Function(&'static [Parameter], fn(&Call) -> Result<Value>),
    /// A function that can be called in several ways.
    Overloaded(&'static [&'static [Parameter]], fn(&Call) -> Result<Value>),
    Ruleset(&'static Ruleset),
}

const fn builtin(
    name: &'static str,
    parameters: &'static [Parameter],
    about: &'static str,
    example: &'static str,
    run: fn(&Call) -> Result<Value>,
) -> Builtin {
    Builtin {
        name,
        about,
        example,
        gives: Gives::Value,
        forms: Forms::Ignored,
        loopy: None,
        run: Run::Function(parameters, run),
    }
}

const fn overloaded(
    name: &'static str,
    signatures: &'static [&'static [Parameter]],
    about: &'static str,
    example: &'static str,
    run: fn(&Call) -> Result<Value>,
) -> Builtin {
    Builtin { run: Run::Overloaded(signatures, run), ..builtin(name, &[], about, example, run) }
}

const fn game(name: &'static str) -> Parameter {
    Parameter::new(name, Kind::Game)
}

const fn number(name: &'static str) -> Parameter {
    Parameter::new(name, Kind::Number)
}

const G: Parameter = game("G");
const PLAYER: Parameter = Parameter::new("player", Kind::Player);

impl Builtin {
    const fn giving(self, gives: Gives) -> Builtin {
        Builtin { gives, ..self }
    }

    const fn keeping_forms(self) -> Builtin {
        Builtin { forms: Forms::Kept, ..self }
    }

    const fn seeing_forms(self) -> Builtin {
        Builtin { forms: Forms::Seen, ..self }
    }

    const fn or_loopy(self, run: OfLoopyGame) -> Builtin {
        Builtin { loopy: Some(run), ..self }
    }

    /// Its descriptor, if it is a ruleset.
    pub fn ruleset(&self) -> Option<&'static Ruleset> {
        if let Run::Ruleset(ruleset) = self.run { Some(ruleset) } else { None }
    }

    /// Each list of parameters that it takes.
    pub fn signatures(&self) -> &[&'static [Parameter]] {
        match &self.run {
            Run::Function(parameters, _) => std::slice::from_ref(parameters),
            Run::Overloaded(signatures, _) => signatures,
            Run::Ruleset(ruleset) => ruleset.signatures,
        }
    }

    /// Each way to call it.
    pub fn usage(&self) -> String {
        let written = |&Parameter { name, kind, repeats }: &Parameter| {
            let more = if repeats { ", ..." } else { "" };
            match kind {
                Kind::Text | Kind::Graph | Kind::Code | Kind::Path => format!("\"{name}\"{more}"),
                Kind::Amounts | Kind::Lengths => format!("[{name}]"),
                _ => format!("{name}{more}"),
            }
        };
        let call = |list: &&[Parameter]| {
            format!("{}({})", self.name, Vec::from_iter(list.iter().map(written)).join(", "))
        };
        Vec::from_iter(self.signatures().iter().map(call)).join(" or ")
    }

    /// The first sentence about it.
    pub fn summary(&self) -> &'static str {
        self.about.split_inclusive(". ").next().unwrap_or_default().trim_end()
    }

    /// The error for its name with nothing after it.
    pub(crate) fn needs_arguments(&self) -> Error {
        Error::invalid(format!("{} needs its arguments: {}", self.name, self.usage()))
    }

    /// A ruleset is a value without its arguments, and a function is not.
    pub(crate) fn unapplied(&self) -> Result<Value> {
        self.ruleset().ok_or_else(|| self.needs_arguments())?;
        Ok(Value::Ruleset(self.name, std::iter::empty::<Value>().collect()))
    }

    pub(crate) fn call(&self, mut call: Call) -> Result<Value> {
        match (self.fit(&mut call.arguments)?, self.run) {
            _ if let Some(run) = self.loopy
                && let Some(game) = loopy::proper(&call[0].value) =>
            {
                call[0].get(|_| run(game, &call))
            }
            (_, Run::Function(_, run) | Run::Overloaded(_, run)) => run(&call),
            (Fit::Whole(parameters), Run::Ruleset(ruleset)) => rulesets::position(ruleset, parameters, &call),
            (Fit::Leading(parameters), Run::Ruleset(ruleset)) => rulesets::variant(ruleset, parameters, call),
        }
    }
}

/// Every function and ruleset, in the manual's order.
pub fn builtins() -> impl Iterator<Item = (Topic, &'static Builtin)> {
    static RULESETS: LazyLock<Vec<Builtin>> = LazyLock::new(|| {
        let entry = |&ruleset: &&'static Ruleset| {
            let Ruleset { name, about, example, .. } = *ruleset;
            Builtin {
                name,
                about,
                example,
                gives: Gives::Written,
                forms: Forms::Ignored,
                loopy: None,
                run: Run::Ruleset(ruleset),
            }
        };
        upstar::internal::CATALOGUE.iter().map(entry).collect()
    });
    let tables = [
        (Topic::Rulesets, &RULESETS[..]),
        (Topic::Graphs, graphs::GRAPHS),
        (Topic::Numbers, numbers::NUMBERS),
        (Topic::Games, games::GAMES),
        (Topic::Forms, forms::FORMS),
        (Topic::Heat, theory::HEAT),
        (Topic::Infinitesimals, theory::INFINITESIMALS),
        (Topic::Loopy, loopy::LOOPY),
        (Topic::Misere, misere::MISERE),
        (Topic::Lists, lists::LISTS),
    ];
    tables.into_iter().flat_map(|(topic, table)| table.iter().map(move |builtin| (topic, builtin)))
}

/// Built-in names ignore letter case, underscores and the accent of misère.
fn plain(name: &str) -> impl Iterator<Item = char> {
    let unaccented = |letter: char| if letter == 'è' { 'e' } else { letter.to_ascii_lowercase() };
    name.chars().filter(|&letter| letter != '_').map(unaccented)
}

/// The function or ruleset with this name.
pub fn find(name: &str) -> Option<&'static Builtin> {
    // Each is there as the manual spells it too, which is found without making a string.
    static NAMES: LazyLock<HashMap<Cow<str>, &Builtin>> = LazyLock::new(|| {
        let spellings = |it: &'static Builtin| [(it.name.into(), it), (plain(it.name).collect(), it)];
        builtins().flat_map(|(_, builtin)| spellings(builtin)).collect()
    });
    NAMES.get(name).or_else(|| NAMES.get(plain(name).collect::<String>().as_str())).copied()
}

/// The names of the constants, but for the outcomes.
pub const CONSTANTS: [&str; 19] = [
    "true", "false", "Left", "Right", "omega", "inf", "up", "down", "star", "on", "off", "over", "under",
    "upon", "downon", "dud", "hot", "tis", "tisn",
];

/// Whether it is a constant that is printed by its name. Any other may be hidden by a variable.
pub(crate) fn is_reserved(name: &str) -> bool {
    CONSTANTS[..6].iter().any(|constant| plain(constant).eq(plain(name)))
}

pub(crate) fn constant(name: &str) -> Option<Value> {
    Some(match plain(name).collect::<String>().as_str() {
        "true" => true.into(),
        "false" => false.into(),
        "left" => Value::Player(Player::Left),
        "right" => Value::Player(Player::Right),
        "omega" => Surreal::omega().into(),
        "inf" => Value::Infinity(Player::Left),
        "up" => Game::UP.into(),
        "down" => Game::DOWN.into(),
        "star" => Game::STAR.into(),
        plain => {
            crate::language::loopy::named(plain).or_else(|| LoopyOutcome::named(name).map(Value::from))?
        }
    })
}

/// The error for a name that means nothing, with the nearest one that does.
pub fn unknown_name<'a>(name: &str, variables: impl Iterator<Item = &'a str>) -> Error {
    let (lower, name): (String, _) = (plain(name).take(60).collect(), excerpt(name));
    if lower == "pass" {
        return Error::invalid("pass stands only as a whole option in braces, as in {0|pass}");
    }
    if name == "x" || name == "X" {
        return Error::invalid(
            "unknown name x; a result is named with :=, and two sizes have a comma between them",
        );
    }
    if constant(&name).is_some() {
        return Error::invalid(format!("{name} is a constant, not a function or a ruleset"));
    }
    let most = (lower.len() + 1) / 3;
    let distance = |known: &str| {
        let known: String = plain(known).collect();
        let contained =
            lower.len() > 3 && known.len() > 3 && (known.contains(&lower) || lower.contains(&known));
        let is_far = !contained && known.len().abs_diff(lower.len()) > most;
        let edits = if is_far { usize::MAX } else { strsim::osa_distance(&lower, &known) };
        if contained { edits.min(1 + lower.len() / 4) } else { edits }
    };
    let mut known: Vec<&str> = builtins().map(|(_, builtin)| builtin.name).chain(CONSTANTS).collect();
    known.extend(variables);
    let nearest = known.into_iter().map(|known| (distance(known), known)).min();
    match nearest.filter(|&(distance, _)| distance <= most && distance < lower.len()) {
        Some((_, nearest)) => Error::invalid(format!("unknown name {name}; did you mean {nearest}?")),
        None => Error::invalid(format!(
            "unknown name {name}; a result is named with :=, and a board goes in quotes"
        )),
    }
}

pub(crate) static EMPTY_GRID: Builtin = builtin("Grid.Empty", Parameter::SIZES, "", "", |call| {
    let [rows, columns] = [call[0].size()?, call[1].size()?];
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
