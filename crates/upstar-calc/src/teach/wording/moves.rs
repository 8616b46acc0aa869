//! A move as a sentence speaks of it. Its name, such as `place a1-a2`, is for tables and for programs.

use upstar::internal::FormExt;
use upstar::{Form, Game, Move};

use crate::document::phrase::{Phrase, code, say};

/// The form that a move's verb takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tense {
    /// You *place* a domino.
    You,
    /// Left *places* a domino.
    Player,
    /// Left wins by *placing* a domino.
    By,
}

const CHANGE: [&str; 3] = ["change", "changes", "changing"];
const MOVE: [&str; 3] = ["move", "moves", "moving"];
const PLACE: [&str; 3] = ["place", "places", "placing"];
const TAKE: [&str; 3] = ["take", "takes", "taking"];
const MAKE: [&str; 3] = ["make", "makes", "making"];

/// The names that the built-in rulesets give their moves, with `_` for what varies; and for each its verb and the
/// rest of its phrase, in which `#n` is what stood for the nth `_`. The first that fits is taken.
const PHRASES: &[(&str, [&str; 3], &str)] = &[
    ("heap _: _ -> _ + _ + _", CHANGE, "heap #1 from #2 to #3 + #4 + #5"),
    ("heap _: _ -> _ + _", CHANGE, "heap #1 from #2 to #3 + #4"),
    ("heap _: _ -> _", ["reduce", "reduces", "reducing"], "heap #1 from #2 to #3"),
    ("stack _: take checker _", TAKE, "checker #2 from stack #1"),
    ("take _ from both", TAKE, "#1 from both heaps"),
    ("place _ as x", PLACE, "a stone on #1"),
    ("place _ as o", PLACE, "a stone on #1"),
    ("place _-_", PLACE, "a domino on #1-#2"),
    ("play _-_", MOVE, "from #1 to #2"),
    ("play _", PLACE, "a stone on #1"),
    ("move _-_ with _", MOVE, "#3 of the herd from #1 to #2"),
    ("move _-_-_", MOVE, "from #1 to #2 with a shot at #3"),
    ("move _-_", MOVE, "from #1 to #2"),
    ("slide _-_", ["slide", "slides", "sliding"], "from #1 to #2"),
    ("jump _", ["jump", "jumps", "jumping"], "along #1"),
    ("topple _ _", ["topple", "topples", "toppling"], "domino #1 to the #2"),
    ("push _", ["push", "pushes", "pushing"], "the piece on cell #1"),
    ("shove _", ["shove", "shoves", "shoving"], "the piece on cell #1"),
    ("colour _", ["colour", "colours", "colouring"], "vertex #1"),
    ("turn _, _", ["turn", "turns", "turning"], "coins #1, #2"),
    ("turn _", ["turn", "turns", "turning"], "coin #1"),
    ("cut _", ["cut", "cuts", "cutting"], "#1"),
    ("eat _", ["eat", "eats", "eating"], "#1"),
    ("change _", CHANGE, "#1"),
    ("split _", ["split", "splits", "splitting"], "#1"),
    ("remove _", ["remove", "removes", "removing"], "#1"),
    ("go _", ["go", "goes", "going"], "#1"),
];

pub(crate) const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// What stands for each `_` of a pattern, if the name fits it.
fn gaps<'a>(pattern: &str, name: &'a str) -> Option<Vec<&'a str>> {
    let mut fixed = pattern.split('_');
    let mut rest = name.strip_prefix(fixed.next()?)?.strip_suffix(fixed.next_back()?)?;
    let mut found = Vec::new();
    for between in fixed {
        let gap;
        (gap, rest) = rest.split_once(between)?;
        found.push(gap);
    }
    found.push(rest);
    Some(found)
}

/// The number of the game that a name starts with in a sum, and the rest of the name.
fn in_sum(name: &str) -> (Option<usize>, &str) {
    let found = gaps("game _: _", name).and_then(|gaps| Some((gaps[0].parse().ok()?, gaps[1])));
    found.map_or((None, name), |(game, rest)| (Some(game), rest))
}

/// The option that a move is named after, if it is a move in braces or in a value.
pub(crate) fn option(name: &str) -> Option<&str> {
    in_sum(name).1.strip_prefix("move to ")
}

/// The phrase for the move with this `name`, which is made in a `term` of a sum and leaves `after`.
pub(crate) fn phrase(name: &str, term: usize, after: &Form, tense: Tense) -> Phrase {
    let (game, own) = in_sum(name);
    // A ruleset of the user's own may mean anything by the same words.
    let changed = if game.is_some() { after.terms().into_iter().nth(term) } else { Some(after.clone()) };
    let is_built_in = changed.is_some_and(|changed| changed.ruleset().is_some());
    let fitted = |&(pattern, verb, rest): &(&str, [&'static str; 3], &str)| {
        let (gaps, mut pieces) = (gaps(pattern, own)?, rest.split('#'));
        let filled = |piece: &str| gaps[usize::from(piece.as_bytes()[0] - b'1')].to_owned() + &piece[1..];
        Some((verb, Phrase::from(pieces.next()?.to_owned() + &pieces.map(filled).collect::<String>())))
    };
    let (verb, rest) = match option(name) {
        Some(option) => {
            let value = option.parse::<Game>().ok().map(Phrase::from);
            (MOVE, say!["to ", value.filter(|it| it.reads_as(&code(option))).unwrap_or_else(|| code(option))])
        }
        None => (PHRASES.iter().filter(|_| is_built_in).find_map(fitted))
            .unwrap_or_else(|| (MAKE, say!["the move \"", code(own), "\""])),
    };
    let place = game.map_or(say![], |game| match ORDINALS.get(game.wrapping_sub(1)) {
        Some(&ordinal) => say![" in the ", ordinal, " game"],
        None => say![" in game ", game],
    });
    say![verb[tense as usize], " ", rest, place]
}

pub(crate) fn in_words(step: &Move, tense: Tense) -> Phrase {
    phrase(&step.to_string(), step.term(), step.after(), tense)
}

/// `by placing a domino on a1-a2`.
pub(crate) fn by(step: &Move) -> Phrase {
    say!["by ", in_words(step, Tense::By)]
}
