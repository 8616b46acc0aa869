//! The four questions, and their answers.

use std::collections::BTreeSet;
use std::fmt;

use upstar::internal::excerpt;
use upstar::number::Natural;
use upstar::{ByPlayer, Corner, Form, Player};

use super::boards::Term;
use super::numbers::fractions;
use super::read::Text;
use crate::Result;

/// `B` or `W`; or `N`, for either player of an impartial game.
type Mover = Option<Player>;

#[derive(Clone, Copy)]
pub(super) enum Question {
    Winner(Player),
    NimValue,
    WinningMoves(Mover),
    Thermograph,
}

#[derive(PartialEq)]
pub(super) enum Answer {
    Wins(bool),
    NimValue(Natural),
    Moves(BTreeSet<String>),
    Walls(ByPlayer<Vec<Corner>>),
}

impl Question {
    pub fn ask(self, terms: &[Term]) -> Answer {
        let sum: Form = terms.iter().map(Term::form).sum();
        match self {
            Question::Winner(player) => Answer::Wins(sum.wins_first(player)),
            Question::NimValue => Answer::NimValue(sum.nim_value().expect("an impartial game is a nimber")),
            Question::WinningMoves(mover) => {
                Answer::Moves(winning_moves(terms, mover.unwrap_or(Player::Left)))
            }
            Question::Thermograph => {
                let thermograph = sum.value().thermograph();
                Answer::Walls(ByPlayer::from_fn(|player| thermograph.wall(player).corners().to_vec()))
            }
        }
    }
}

fn winning_moves(terms: &[Term], player: Player) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let mut forms: Vec<Form> = terms.iter().map(Term::form).collect();
    for (index, term) in terms.iter().enumerate() {
        for (name, after) in term.moves(player) {
            forms[index] = after;
            if !forms.iter().cloned().sum::<Form>().wins_first(player.opponent()) {
                names.insert(if terms.len() > 1 { format!("{index}:{name}") } else { name });
            }
        }
        forms[index] = term.form();
    }
    names
}

fn mover(word: &str) -> Option<Mover> {
    [Some(Player::Left), Some(Player::Right), None]
        .into_iter()
        .find(|&mover| word.eq_ignore_ascii_case(letter(mover)))
}

fn letter(mover: Mover) -> &'static str {
    mover.map_or("N", |player| ["B", "W"][player as usize])
}

/// A move's name in the case that MCGS writes: capitals but for a column's letters, which a digit follows.
fn move_name(word: &str) -> String {
    let is_cell =
        |field: &str| field.starts_with(char::is_alphabetic) && field.ends_with(|c: char| c.is_ascii_digit());
    let recased = |field: &str| match is_cell(field.trim_end_matches(['-', '_', ':'])) {
        true => field.to_lowercase(),
        false => field.to_uppercase(),
    };
    word.split_inclusive(['-', '_', ':']).map(recased).collect()
}

/// `L: (value, temperature) ... R: ...`, in lower case.
fn walls(text: &str) -> Option<Answer> {
    let wall = |points: &str| {
        let corner = |point: &str| {
            let [value, temperature] =
                fractions(point.strip_prefix('(')?.strip_suffix(')')?)?.try_into().ok()?;
            Some(Corner { value, temperature })
        };
        let points = points.split_inclusive(')').map(|point| point.trim_matches([' ', ',']));
        points
            .filter(|point| !point.is_empty())
            .map(corner)
            .collect::<Option<Vec<_>>>()
            .filter(|wall| !wall.is_empty())
    };
    let (left, right) = text.strip_prefix("l:")?.split_once("r:")?;
    Some(Answer::Walls(ByPlayer { left: wall(left)?, right: wall(right)? }))
}

/// One command about `sum`, with its expectation if it has one.
pub(super) fn read(command: Text, sum: &[Term]) -> Result<(Question, Option<Answer>)> {
    let lower = command.text.to_lowercase();
    let words: Vec<&str> = lower.split_whitespace().collect();
    let (question, expectation) = match words[..] {
        ["thermograph", ref rest @ ..] => (Question::Thermograph, rest),
        ["winning", "moves", who, ref rest @ ..] if let Some(who) = mover(who) => {
            (Question::WinningMoves(who), rest)
        }
        [who, ref rest @ ..] if let Some(who) = mover(who) => {
            (who.map_or(Question::NimValue, Question::Winner), rest)
        }
        _ => {
            return Err(command.error(format!(
                "'{}' is not a command; the commands are B, W, N, winning moves B (or W or N) and thermograph",
                excerpt(&words.join(" "))
            )));
        }
    };
    if matches!(question, Question::NimValue | Question::WinningMoves(None))
        && let Some(index) = sum.iter().position(|term| !term.is_impartial())
    {
        return Err(command.error(format!(
            "N needs impartial games, and game {} of this sum is not; put impartial before its type",
            index + 1
        )));
    }
    let expected = match (question, expectation) {
        (_, []) => return Ok((question, None)),
        (Question::Winner(_), [word @ ("win" | "loss")]) => Ok(Answer::Wins(*word == "win")),
        (Question::Winner(_), _) => Err("win or loss"),
        (Question::NimValue, _) => {
            expectation.join(" ").parse().map(Answer::NimValue).or(Err("a nim value, such as 0 or 5"))
        }
        (Question::WinningMoves(_), ["none"]) => Ok(Answer::Moves(BTreeSet::new())),
        (Question::WinningMoves(_), _) => {
            Ok(Answer::Moves(expectation.iter().map(|word| move_name(word)).collect()))
        }
        (Question::Thermograph, _) => {
            walls(&expectation.join(" ")).ok_or("two walls, as in L: (1, -1) (0, 0) R: (-1, -1) (0, 0)")
        }
    };
    let expected = expected.map_err(|wanted| command.error(format!("after {question} comes {wanted}")))?;
    Ok((question, Some(expected)))
}

impl fmt::Display for Question {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Question::Winner(player) => f.write_str(letter(Some(player))),
            Question::NimValue => f.write_str(letter(None)),
            Question::WinningMoves(mover) => write!(f, "winning moves {}", letter(mover)),
            Question::Thermograph => f.write_str("thermograph"),
        }
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let wall = |corners: &[Corner]| {
            corners
                .iter()
                .map(|corner| format!(" ({}, {})", corner.value, corner.temperature))
                .collect::<String>()
        };
        match self {
            Answer::Wins(wins) => f.write_str(if *wins { "win" } else { "loss" }),
            Answer::NimValue(n) => n.fmt(f),
            Answer::Moves(names) if names.is_empty() => f.write_str("None"),
            Answer::Moves(names) => f.write_str(&Vec::from_iter(names.iter().map(String::as_str)).join(" ")),
            Answer::Walls(walls) => write!(f, "L:{} R:{}", wall(&walls.left), wall(&walls.right)),
        }
    }
}
