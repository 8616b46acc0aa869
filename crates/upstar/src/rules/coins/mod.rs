//! Coin-turning games. A move turns some coins of a row, and the rightmost of them from heads to tails.

mod code;
mod values;

use std::fmt;
use std::sync::Arc;

use code::Code;

use super::HeapMove;
use super::nim::notable_reductions;
use crate::board::{Cell, Colour, Diagram, Letter, read_letters};
use crate::game::{Boards, Kind, Listing, Look, Parameter, Rules, Ruleset, Style, Written};
use crate::normal::position::position;
use crate::normal::{Effort, Fuel, Method, Theory};
use crate::number::{Natural, nim_sum};
use crate::text::{debug_as_display, join};
use crate::{Error, Game, Move, Part, Player, Result, budget};

const CODE: Parameter = Parameter::new("code", Kind::Text);
/// A picture shows a tail as an empty cell.
const FACES: &[Letter] =
    &[Letter { written: "t.", ..Letter::EMPTY }, Letter::piece("h", 0b11, Colour::Green)];

pub(crate) static TURNING: Ruleset = Ruleset {
    name: "Turning",
    about: "Turn some coins of a row, the rightmost of them from heads h to tails t. The code gives how many (2, \
        1-3 or 1+), and then any of: C consecutive, C(n) within n places, E evenly spaced, S symmetric, F with \
        the first coin among them. Commas join codes.",
    example: r#"Turning("1-3", "htth")"#,
    signatures: &[&[CODE, Parameter::new("coins", Kind::Text)]],
    curried: true,
    check: |arguments| arguments.parse::<Code>(0).map(drop),
    build: |arguments| {
        let code = arguments.parse(0)?;
        Ok(arguments.read(1, |coins| Turning::with(code, coins))?.form())
    },
    look: Look { letters: FACES.split_at(1).1, style: Style::Lettered, ..Look::PLAIN },
    listing: Some(|_| Ok(Listing::Boards(Boards::new(FACES, crate::board::Symmetry::Directed, false)))),
    ..Ruleset::PLAIN
};

pub(crate) static SPAWNING: Ruleset = Ruleset {
    name: "Spawning",
    about: "Replace a heap by some smaller ones, all different. With it, they are the places of coins that the \
        code of Turning lets be turned, so a heap of n is worth one head at place n. Several heaps go in a list.",
    example: r#"Spawning("1-3", 7)"#,
    signatures: &[&[CODE, Parameter::new("heap", Kind::Heaps)]],
    curried: true,
    check: TURNING.check,
    build: |arguments| {
        let too_large = |_| Error::too_large(format!("a heap passes the limit of {}", usize::MAX / 2));
        let small = |heap: Natural| usize::try_from(heap * 2u8).map(|twice| twice / 2).map_err(too_large);
        let (code, places) =
            (Arc::new(arguments.parse(0)?), arguments.naturals(1).map(small).collect::<Result<_>>()?);
        Ok(Spawning(Heads { code, places }).form())
    },
    listing: Some(|_| Ok(Listing::Heaps)),
    ..Ruleset::PLAIN
};

/// What both games are worth, and which of their moves matter.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Heads {
    code: Arc<Code>,
    /// From 1. A heap of 0 is no head.
    places: Vec<usize>,
}

/// Which head is turned, and all the coins that are, in order.
type Turn = (usize, Vec<usize>);

impl Heads {
    fn turns(&self) -> impl Iterator<Item = Turn> {
        let heads = self.places.iter().enumerate().filter(|(_, place)| **place > 0);
        heads.flat_map(|(head, &place)| self.code.moves(place).map(move |coins| (head, coins)))
    }

    fn value(&self) -> Game {
        Game::nimber(nim_sum(values::of_heads(&self.code, &self.places)))
    }

    fn notable_turns(&self, rest: Game, most: usize) -> Option<Vec<Turn>> {
        self.turns().nth(most)?;
        let aimed = |(head, to)| (head, values::move_to(&self.code, self.places[head], &to));
        let values = values::of_heads(&self.code, &self.places);
        let turns: Vec<Turn> = notable_reductions(&values, rest, most).into_iter().map(aimed).collect();
        // Heads that are worth 0 have no move that matters, but they have moves.
        let any = self.turns().take(turns.is_empty().into());
        Some(turns.into_iter().chain(any).collect())
    }

    fn effort(&self, fuel: &Fuel) -> Effort {
        let last = self.places.iter().copied().max().unwrap_or(0);
        Effort::Once(values::effort(&self.code, last, fuel.left().unwrap_or(0)))
    }

    fn parameters(&self) -> [Vec<String>; 2] {
        [vec![format!("\"{}\"", self.code)], Vec::new()]
    }
}

/// The numbers among some words, unless one is too large.
fn places_in(words: &[&str]) -> Option<Vec<usize>> {
    crate::number::numbers_in(words).into_iter().map(|number| number.try_into().ok()).collect()
}

/// A row of coins.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Turning {
    heads: Heads,
    length: usize,
}

/// Turning coins: `turn 2, 5, 7`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CoinMove(Vec<usize>);

impl fmt::Display for CoinMove {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "turn {}", join(&self.0, ", "))
    }
}

impl Turning {
    /// The row of `h` and `t` under a code such as `1-3`.
    pub fn new(code: &str, coins: &str) -> Result<Turning> {
        Turning::with(code.parse()?, coins)
    }

    fn with(code: Code, coins: &str) -> Result<Turning> {
        let faces = read_letters(coins.trim_end(), 0, FACES)?;
        let places =
            (1..).zip(&faces).filter(|(_, face)| face.colour.is_some()).map(|(place, _)| place).collect();
        Ok(Turning { heads: Heads { code: code.into(), places }, length: faces.len() })
    }

    fn faces(&self) -> impl Iterator<Item = &'static Letter> {
        (1..=self.length).map(|place| &FACES[usize::from(self.heads.places.binary_search(&place).is_ok())])
    }

    fn play(&self, (_, coins): Turn) -> (CoinMove, Turning) {
        let before = &self.heads.places;
        budget::spend(before.len() / 16);
        let stays = before.iter().filter(|place| coins.binary_search(place).is_err());
        let mut places: Vec<usize> =
            stays.chain(coins.iter().filter(|place| before.binary_search(place).is_err())).copied().collect();
        places.sort();
        (CoinMove(coins), Turning { heads: Heads { code: self.heads.code.clone(), places }, ..*self })
    }
}

impl Rules for Turning {
    type Move = CoinMove;

    fn moves(&self, _: Player) -> impl Iterator<Item = (CoinMove, Turning)> {
        self.heads.turns().map(|turn| self.play(turn))
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl Written for Turning {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&TURNING)
    }

    fn parameters(&self) -> [Vec<String>; 2] {
        self.heads.parameters()
    }

    fn diagram(&self) -> Option<Diagram> {
        budget::reserve(self.length, size_of::<Cell>());
        let cells = self.faces().map(Letter::cell).collect();
        Some(Diagram::Grid { columns: self.length.max(1), cells, strip: true, hexagonal: false })
    }

    /// The head comes first.
    fn spots(&self, step: &CoinMove) -> Vec<usize> {
        step.0.iter().rev().map(|place| place - 1).collect()
    }

    fn named_move(&self, _: Player, words: &[&str]) -> Option<(CoinMove, Turning)> {
        let coins =
            places_in(words).filter(|coins| coins.is_sorted_by(|a, b| a < b) && !coins.contains(&0))?;
        let head = self.heads.places.binary_search(coins.last()?).ok()?;
        self.heads.code.allows(&coins).then(|| self.play((head, coins)))
    }
}

impl fmt::Display for Turning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "Turning(\"{}\", \"{}\")",
            self.heads.code,
            String::from_iter(self.faces().map(Letter::symbol))
        )
    }
}

/// Heaps, each of which plays as one head does in [`Turning`]. Two of one size stay, where two heads would cancel.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Spawning(Heads);

impl Spawning {
    /// Heaps of these sizes under a code such as `1-3`.
    pub fn new(code: &str, heaps: impl IntoIterator<Item = u32>) -> Result<Spawning> {
        let places = heaps.into_iter().map(|heap| heap as usize).collect();
        Ok(Spawning(Heads { code: Arc::new(code.parse()?), places }))
    }

    fn play(&self, (heap, coins): Turn) -> (HeapMove, Spawning) {
        budget::spend(self.0.places.len() / 16);
        let (mut after, (&from, to)) = (self.clone(), coins.split_last().expect("a move turns its head"));
        // An emptied heap stays, so that the others keep their numbers.
        after.0.places.splice(heap..=heap, if to.is_empty() { &[0] } else { to }.iter().copied());
        (HeapMove { heap, from: from.into(), to: to.iter().map(|&size| size.into()).collect() }, after)
    }
}

impl Rules for Spawning {
    type Move = HeapMove;

    fn moves(&self, _: Player) -> impl Iterator<Item = (HeapMove, Spawning)> {
        self.0.turns().map(|turn| self.play(turn))
    }

    fn split(self, mut part: impl FnMut(Part<Spawning>)) {
        for &place in self.0.places.iter().filter(|&&place| place > 0) {
            part(Part::Plus(Spawning(Heads { code: self.0.code.clone(), places: vec![place] })));
        }
    }

    fn is_impartial(&self) -> bool {
        true
    }
}

impl Written for Spawning {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&SPAWNING)
    }

    fn parameters(&self) -> [Vec<String>; 2] {
        self.0.parameters()
    }

    fn diagram(&self) -> Option<Diagram> {
        Some(Diagram::Heaps(self.0.places.iter().map(|&size| size.into()).collect()))
    }

    fn spots(&self, step: &HeapMove) -> Vec<usize> {
        vec![step.heap]
    }

    fn named_move(&self, _: Player, words: &[&str]) -> Option<(HeapMove, Spawning)> {
        let [number, from, ref to @ ..] = places_in(words)?[..] else { return None };
        let coins: Vec<usize> = to.iter().copied().filter(|&size| size > 0).chain([from]).collect();
        let heap =
            number.checked_sub(1).filter(|&heap| from > 0 && self.0.places.get(heap) == Some(&from))?;
        let is_legal = !to.is_empty() && coins.is_sorted_by(|a, b| a < b) && self.0.code.allows(&coins);
        is_legal.then(|| self.play((heap, coins)))
    }
}

impl fmt::Display for Spawning {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.places[..] {
            [heap] => write!(f, "Spawning(\"{}\", {heap})", self.0.code),
            heaps => write!(f, "Spawning(\"{}\", {heaps:?})", self.0.code),
        }
    }
}

macro_rules! theory {
    ($name:ident, $heads:tt, $step:ty) => {
        impl Theory for $name {
            const METHOD: Method = Method::Formula;

            fn shortcut(&self) -> Option<Game> {
                Some(self.$heads.value())
            }

            fn notable_moves(&self, _: Player, rest: Game, most: usize) -> Option<Vec<Move>> {
                let turns = self.$heads.notable_turns(rest, most)?;
                Some(turns.into_iter().map(|turn| self.shown(self.play(turn))).collect())
            }

            fn effort(&self, fuel: &mut Fuel) -> Effort {
                self.$heads.effort(fuel)
            }
        }

        position!($name, $step);
        debug_as_display!($name);
    };
}
theory!(Turning, heads, CoinMove);
theory!(Spawning, 0, HeapMove);
