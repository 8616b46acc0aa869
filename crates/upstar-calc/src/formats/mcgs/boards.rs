//! MCGS's game types, and its names for their moves.

use std::fmt::Display;
use std::str::FromStr;

use upstar::internal::{MoveExt, excerpt};
use upstar::rules::*;
use upstar::{Error, Form, Move, Player, Position};

use super::numbers::{self, Abstract};
use super::read::Text;
use crate::Result;

/// A move's name, given whose move it is when the game is not made impartial.
type Notation = fn(&Move, Player) -> String;

#[derive(Clone, Copy)]
enum Reader {
    Board(fn(&str) -> upstar::Result<Form>, Notation),
    /// It also has a description of what it reads.
    Abstract(fn(&str) -> Option<numbers::Kind>, &'static str),
}

const TYPES: &[(&str, Reader)] = &[
    ("amazons", Reader::Board(grid::<Amazons>, cells)),
    ("cannibal_clobber", Reader::Board(grid::<CannibalClobber>, cells)),
    ("clobber", Reader::Board(grid::<Clobber>, cells)),
    ("clobber_1xn", Reader::Board(row::<Clobber>, numbered)),
    ("domineering", Reader::Board(grid::<Domineering>, cells)),
    ("dyadic_rational", Reader::Abstract(numbers::rational, "a fraction over a power of two, such as -3/4")),
    ("elephants", Reader::Board(grid::<ElephantsAndRhinos>, numbered)),
    (
        "fission",
        Reader::Board(grid::<Fission>, |step, player| cells(step, player) + ["_V", "_H"][player as usize]),
    ),
    (
        "gen_king_dirt",
        Reader::Board(grid::<KingDirt>, |step, player| cells(step, player) + stone(step, player)),
    ),
    ("gen_toads", Reader::Board(grid::<ToadsAndFrogs>, numbered)),
    ("integer_game", Reader::Abstract(numbers::integer, "an integer")),
    ("kayles", Reader::Abstract(numbers::kayles, "a number of pins")),
    ("nimber", Reader::Abstract(numbers::nimber, "the size of a heap")),
    ("nogo", Reader::Board(grid::<NoGo>, |step, player| cells(step, player) + stone(step, player))),
    ("nogo_1xn", Reader::Board(row::<NoGo>, |step, player| numbered(step, player) + stone(step, player))),
    (
        "sheep",
        Reader::Board(grid::<Sheep>, |step, player| format!("{}-{}", cells(step, player), word(step, 3))),
    ),
    ("switch_game", Reader::Abstract(numbers::switch, "two fractions over powers of two, such as (2, -1/2)")),
    ("toppling_dominoes", Reader::Board(grid::<TopplingDominoes>, toppling)),
    ("up_star", Reader::Abstract(numbers::up_star, "a number of ups, a star or both, such as (-2 *)")),
];

fn grid<P>(text: &str) -> upstar::Result<Form>
where
    P: Position<Move: Display> + Display + FromStr<Err = Error>,
{
    text.parse::<P>().map(Form::position)
}

fn row<P>(text: &str) -> upstar::Result<Form>
where
    P: Position<Move: Display> + Display + FromStr<Err = Error>,
{
    match text.find(['|', '\n']) {
        Some(at) => Err(Error::new("this type of game has only one row").at(at..at + 1)),
        None => grid::<P>(text),
    }
}

/// A word of our own name for a move, such as `move a1-c1 with 2`.
fn word(step: &Move, index: usize) -> String {
    step.to_string().split(' ').nth(index).unwrap_or_default().to_owned()
}

fn cells(step: &Move, _: Player) -> String {
    word(step, 1)
}

fn numbered(step: &Move, _: Player) -> String {
    step.spots().iter().map(|cell| (cell + 1).to_string()).collect::<Vec<_>>().join("-")
}

/// The colour of the new stone, if the move places one.
fn stone(step: &Move, player: Player) -> &'static str {
    if step.spots().len() == 1 { ["_X", "_O"][player as usize] } else { "" }
}

fn toppling(step: &Move, player: Player) -> String {
    numbered(step, player) + if word(step, 2) == "left" { "L" } else { "R" }
}

/// What `[name]` or `[impartial name]` says about the games after it.
#[derive(Clone, Copy)]
pub(super) struct GameType {
    reader: Reader,
    impartial: bool,
}

impl GameType {
    pub fn named(title: Text) -> Result<GameType> {
        let lower = title.text.to_lowercase();
        let (name, impartial) = match lower.split_whitespace().collect::<Vec<_>>()[..] {
            ["impartial", name] => (name, true),
            _ => (lower.as_str(), false),
        };
        let unknown = || {
            let names: Vec<&str> = TYPES.iter().map(|entry| entry.0).collect();
            title.error(format!(
                "'{}' is not a type of game; the types are {}",
                excerpt(name),
                names.join(", ")
            ))
        };
        let &(_, reader) = TYPES.iter().find(|entry| entry.0 == name).ok_or_else(unknown)?;
        Ok(GameType { reader, impartial })
    }

    pub fn read(self, game: Text) -> Result<Term> {
        match self.reader {
            Reader::Board(read, notation) => {
                let form = read(game.text).map_err(|error| {
                    let span = error.span().unwrap_or(0..game.text.len());
                    crate::Error::from(error).or_at(&span).shifted(game.start)
                })?;
                Ok(Term::Board { form, notation, impartial: self.impartial })
            }
            Reader::Abstract(read, wanted) => {
                let wrong =
                    || game.error(format!("'{}' is not {wanted}; integers have 32 bits", excerpt(game.text)));
                Ok(Term::Abstract(Abstract::new(read(game.text).ok_or_else(wrong)?, self.impartial)))
            }
        }
    }
}

/// One game of a sum, as it is written.
pub(super) enum Term {
    Board { form: Form, notation: Notation, impartial: bool },
    Abstract(Abstract),
}

fn played(form: &Form, impartial: bool) -> Form {
    if impartial { form.clone().impartial() } else { form.clone() }
}

impl Term {
    pub fn is_impartial(&self) -> bool {
        match self {
            Term::Board { impartial, .. } => *impartial,
            Term::Abstract(game) => game.is_impartial(),
        }
    }

    pub fn form(&self) -> Form {
        match self {
            Term::Board { form, impartial, .. } => played(form, *impartial),
            Term::Abstract(game) => game.value().into(),
        }
    }

    /// Each move's name, and the game after it.
    pub fn moves(&self, player: Player) -> Box<dyn Iterator<Item = (String, Form)> + '_> {
        match *self {
            Term::Board { ref form, notation, impartial } => {
                let owners = Player::BOTH.into_iter().filter(move |&owner| impartial || owner == player);
                Box::new(owners.flat_map(move |owner| {
                    form.moves(owner)
                        .map(move |step| (notation(&step, owner), played(step.after(), impartial)))
                }))
            }
            Term::Abstract(ref game) => {
                Box::new(game.moves(player).map(|(name, after)| (name, after.value().into())))
            }
        }
    }
}
