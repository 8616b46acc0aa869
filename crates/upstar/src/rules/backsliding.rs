//! Backsliding Toads and Frogs: a piece may also step back, though it never jumps back.

use std::fmt;
use std::str::FromStr;

use smallvec::SmallVec;

use super::loopy::loopy_ruleset;
use crate::board::{Colour, Diagram, GridMove, Letter, read_letters, rows_of};
use crate::game::{Arguments, Look, Parameter, Rules, Ruleset, Style, Written};
use crate::loopy_value::Graph;
use crate::{Error, Player, Result, budget};

/// The pieces come in the order of the players.
const LETTERS: &[Letter] = &[
    Letter::piece("tx", 0b011, Colour::Blue),
    Letter::piece("fo", 0b101, Colour::Red),
    Letter::EMPTY,
    Letter::BLOCKED,
];
const EMPTY: u8 = 2;

pub(crate) static BACKSLIDING_TOADS_AND_FROGS: Ruleset = Ruleset {
    name: "BackslidingToadsAndFrogs",
    about: "As in Toads and Frogs, but a piece may also step back onto an empty cell. It never jumps back. Play \
        need not end.",
    example: r#"BackslidingToadsAndFrogs("tff.t")"#,
    signatures: &[&[Parameter::STRIP]],
    build: Arguments::position::<BackslidingToadsAndFrogs>,
    look: Look { letters: LETTERS, style: Style::Arrows, ..Look::PLAIN },
    ..Ruleset::PLAIN
};

/// A strip of toads `t`, frogs `f` and empty cells `.`, on which a piece may step either way. It is
/// [loopy](crate::loopy), and is asked about as a [`Form`](crate::Form).
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct BackslidingToadsAndFrogs(SmallVec<[u8; 16]>);

impl BackslidingToadsAndFrogs {
    fn steps(&self, player: Player) -> impl Iterator<Item = [usize; 2]> {
        let holds = move |cell: usize, letter: u8| self.0.get(cell) == Some(&letter);
        (0..self.0.len()).filter(move |&from| holds(from, player as u8)).flat_map(move |from| {
            let ahead = move |cells: isize| from.wrapping_add_signed(player.view(cells));
            let forwards = if holds(ahead(1), player.opponent() as u8) { 2 } else { 1 };
            [ahead(forwards), ahead(-1)]
                .into_iter()
                .filter(move |&to| holds(to, EMPTY))
                .map(move |to| [from, to])
        })
    }

    fn after(&self, [from, to]: [usize; 2]) -> Self {
        budget::spend(self.0.len() / 64);
        let mut cells = SmallVec::from_slice(&self.0);
        cells.swap(from, to);
        BackslidingToadsAndFrogs(cells)
    }
}

impl Rules for BackslidingToadsAndFrogs {
    type Move = GridMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = (GridMove, Self)> {
        self.steps(player).map(|step| {
            let verb = if step[0].abs_diff(step[1]) == 2 { "jump" } else { "slide" };
            (GridMove { verb, cells: step.into(), columns: None, how: String::new() }, self.after(step))
        })
    }

    fn size(&self) -> usize {
        self.0.len()
    }
}

impl Written for BackslidingToadsAndFrogs {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&BACKSLIDING_TOADS_AND_FROGS)
    }

    fn is_loopy(&self) -> bool {
        true
    }

    fn graph(&self) -> Option<Graph> {
        let (graph, _) = Graph::explore(self.clone(), |strip, player, explorer| {
            strip.steps(player).for_each(|step| explorer.to(strip.after(step)));
        });
        Some(graph)
    }

    fn diagram(&self) -> Option<Diagram> {
        let cells = self.0.iter().map(|&letter| LETTERS[usize::from(letter)].cell()).collect();
        Some(Diagram::Grid { columns: self.0.len().max(1), cells, strip: true, hexagonal: false })
    }

    fn spots(&self, step: &GridMove) -> Vec<usize> {
        step.cells().to_vec()
    }
}

impl FromStr for BackslidingToadsAndFrogs {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self> {
        let rows = rows_of(text, |row, start| read_letters(row, start, LETTERS))?;
        if rows.len() > 1 {
            return Err(Error::new("this game is played on one row"));
        }
        let code =
            |letter: &&Letter| LETTERS.iter().take_while(|it| it.written != letter.written).count() as u8;
        Ok(BackslidingToadsAndFrogs(rows.iter().flatten().map(code).collect()))
    }
}

impl fmt::Display for BackslidingToadsAndFrogs {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let strip = String::from_iter(self.0.iter().map(|&letter| LETTERS[usize::from(letter)].symbol()));
        write!(f, "BackslidingToadsAndFrogs(\"{strip}\")")
    }
}

loopy_ruleset!(BackslidingToadsAndFrogs);
