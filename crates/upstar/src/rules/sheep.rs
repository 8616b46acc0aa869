//! Battle Sheep, on hexagons. Send some of one of your herds, but not all, in a straight line as far as
//! they can go.

use std::fmt;
use std::str::FromStr;

use smallvec::{SmallVec, smallvec};

use crate::board::{Cell, Colour, Diagram, GridMove, Letter, rows_of};
use crate::error::excerpt;
use crate::game::{Arguments, Look, Parameter, Rules, Ruleset, Style, Written};
use crate::ledger::Spelling;
use crate::normal::Theory;
use crate::normal::position::position;
use crate::text::{debug_as_display, join};
use crate::{ByPlayer, Error, Outlook, Part, Player, Result, budget};

pub(crate) static SHEEP: Ruleset = Ruleset {
    name: "Sheep",
    about: "Send part of a herd in a straight line as far as it can go, on hexagons. Rows of numbers are \
        parted by | or line breaks: 0 is empty, n is Left's herd of n and -n is Right's. The six \
        directions are up, down, left, right, up-right and down-left.",
    example: r#"Sheep("0 0 0 | 3 0 -2")"#,
    signatures: &[&[Parameter::GRID]],
    build: Arguments::position::<Sheep>,
    look: Look {
        // A new herd has two sheep, since one alone cannot move.
        letters: &[Letter::piece("2", 1, Colour::Blue), Letter::piece("2", 1, Colour::Red)],
        style: Style::Herds,
        ..Look::PLAIN
    },
    ..Ruleset::PLAIN
};

/// Rows down and columns to the right. Each row lies half a cell to the right of the one above.
const DIRECTIONS: [(isize, isize); 6] = [(-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0)];
/// A single sheep never moves, so it serves as a wall.
const WALL: i32 = 1;

/// Rows of numbers, as in `0 0 0 | 2 0 -2`: 0 is empty, n is Left's herd of n, and -n is Right's.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Sheep {
    columns: usize,
    cells: Vec<i32>,
}

/// How many moves a player will get.
#[derive(Default)]
struct Prospects {
    sure: i64,
    /// In the units of a guess.
    likely: i64,
    most: i64,
}

impl Sheep {
    #[inline]
    fn next(&self, (row, column): (usize, usize), (down, right): (isize, isize)) -> Option<(usize, usize)> {
        let (row, column) = (row.checked_add_signed(down)?, column.checked_add_signed(right)?);
        (column < self.columns && row * self.columns < self.cells.len()).then_some((row, column))
    }

    #[inline]
    fn index(&self, (row, column): (usize, usize)) -> usize {
        row * self.columns + column
    }

    #[inline]
    fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.columns, cell % self.columns)
    }

    /// A player's herds that have sheep to spare.
    #[inline]
    fn herds(&self, player: Player) -> impl Iterator<Item = usize> {
        (0..self.cells.len()).filter(move |&cell| player.view(self.cells[cell]) > 1)
    }

    /// The empty cells that sheep would cross.
    #[inline]
    fn path(&self, from: (usize, usize), direction: (isize, isize)) -> impl Iterator<Item = usize> {
        let onward =
            move |&at: &_| self.next(at, direction).filter(|&next| self.cells[self.index(next)] == 0);
        std::iter::successors(onward(&from), onward).map(|at| self.index(at))
    }

    /// Each move: from where, to where, and how many sheep.
    fn journeys(&self, player: Player) -> impl Iterator<Item = (usize, usize, i32)> {
        self.herds(player).flat_map(move |from| {
            let stop = move |direction| self.path(self.place(from), direction).last();
            let counts = move |to| (1..self.cells[from].abs()).map(move |count| (from, to, count));
            DIRECTIONS.into_iter().filter_map(stop).flat_map(counts)
        })
    }

    fn after(&self, (from, to, count): (usize, usize, i32)) -> Sheep {
        budget::spend(1 + self.cells.len() / 256);
        let mut after = self.clone();
        after.cells[to] = count * self.cells[from].signum();
        after.cells[from] -= after.cells[to];
        after
    }

    /// A move fills one cell, so a herd with two ways out is sure of one: when the opponent shuts either,
    /// use the other. Such pairs add up, if no sheep sent out by one can land in another.
    fn prospects(&self, player: Player) -> Prospects {
        const EXIT: u8 = 1;
        const CROSSED: u8 = 2;
        let mut marks: SmallVec<[u8; 64]> = smallvec![0; self.cells.len()];
        let mut prospects = Prospects::default();
        for herd in self.herds(player) {
            let (spare, from) = (i64::from(self.cells[herd].abs() - 1), self.place(herd));
            let (mut ways, mut reserved) = (0, 0);
            for direction in DIRECTIONS {
                let path = || self.path(from, direction);
                let Some(exit) = path().next() else { continue };
                ways += 1;
                if reserved < 2 * spare && marks[exit] == 0 && path().all(|cell| marks[cell] != EXIT) {
                    path().for_each(|cell| marks[cell] = CROSSED);
                    marks[exit] = EXIT;
                    reserved += 1;
                }
            }
            prospects.sure += reserved / 2;
            prospects.most += if ways > 0 { spare } else { 0 };
            // A large herd with few ways out is likely to be shut in.
            prospects.likely += i64::from(Outlook::MOVE) * spare * 4 * ways / (4 * ways + spare);
        }
        prospects
    }

    /// These places alone, in the smallest board that holds them.
    fn cropped(&self, places: &[(usize, usize)]) -> Sheep {
        let widen = |(least, most): (usize, usize), at: usize| (least.min(at), most.max(at));
        let (top, bottom) = places.iter().map(|place| place.0).fold((usize::MAX, 0), widen);
        let (left, right) = places.iter().map(|place| place.1).fold((usize::MAX, 0), widen);
        let columns = right - left + 1;
        let mut cells = vec![WALL; (bottom - top + 1) * columns];
        budget::spend(cells.len() / 64);
        for &(row, column) in places {
            cells[(row - top) * columns + column - left] = self.cells[self.index((row, column))];
        }
        Sheep { columns, cells }
    }
}

impl Rules for Sheep {
    type Move = GridMove;

    fn moves(&self, player: Player) -> impl Iterator<Item = (GridMove, Sheep)> {
        self.journeys(player).map(|journey @ (from, to, count)| {
            let (cells, how) = (vec![from, to], format!("with {count}"));
            (GridMove { verb: "move", cells, columns: Some(self.columns), how }, self.after(journey))
        })
    }

    /// A pasture is empty cells with the herds beside them. No herd leaves its cell, so two that touch are
    /// not joined by that.
    fn split(self, mut part: impl FnMut(Part<Sheep>)) {
        let mut seen: SmallVec<[bool; 64]> = self.cells.iter().map(|herd| herd.abs() == WALL).collect();
        for first in (0..self.cells.len()).filter(|&cell| self.cells[cell].abs() > 1) {
            if std::mem::replace(&mut seen[first], true) {
                continue;
            }
            let (mut pasture, mut done): (SmallVec<[_; 32]>, usize) = (smallvec![self.place(first)], 0);
            while let Some(&at) = pasture.get(done) {
                for next in DIRECTIONS.into_iter().filter_map(|direction| self.next(at, direction)) {
                    let joined = self.cells[self.index(at)] == 0 || self.cells[self.index(next)] == 0;
                    if joined && !std::mem::replace(&mut seen[self.index(next)], true) {
                        pasture.push(next);
                    }
                }
                done += 1;
            }
            if pasture.len() > 1 {
                part(Part::Plus(self.cropped(&pasture)));
            }
        }
    }

    fn size(&self) -> usize {
        self.cells.len()
    }

    fn spell(&self, out: &mut Spelling) -> bool {
        out.word("Sheep").number(self.columns).numbers(self.cells.iter().map(|&herd| herd as u32 as usize));
        true
    }
}

impl Written for Sheep {
    fn ruleset(&self) -> Option<&'static Ruleset> {
        Some(&SHEEP)
    }

    fn diagram(&self) -> Option<Diagram> {
        let cell = |&herd: &i32| match herd {
            0 => Cell::Empty,
            1.. => Cell::Piece(Player::Left.into(), herd.to_string()),
            _ => Cell::Piece(Player::Right.into(), herd.abs().to_string()),
        };
        let cells = self.cells.iter().map(cell).collect();
        Some(Diagram::Grid { columns: self.columns, cells, strip: false, hexagonal: true })
    }

    fn spots(&self, step: &GridMove) -> Vec<usize> {
        step.cells().to_vec()
    }
}

impl Theory for Sheep {
    const SMALL: usize = 2;

    fn work(&self) -> usize {
        let spare: usize = self.cells.iter().map(|herd| herd.unsigned_abs().saturating_sub(1) as usize).sum();
        spare.min(self.cells.iter().filter(|&&herd| herd == 0).count())
    }

    fn options(&self, player: Player) -> impl Iterator<Item = Sheep> {
        self.journeys(player).map(|journey| self.after(journey))
    }

    fn outlook(&self) -> Outlook {
        let ByPlayer { left, right } = ByPlayer::from_fn(|player| self.prospects(player));
        // Nobody gets more moves than there are cells.
        let [left_most, right_most] = [left.most, right.most].map(|most| most.min(self.cells.len() as i64));
        Outlook::guess((left.likely - right.likely) as i32)
            .between((left.sure - right_most) as i32, (left_most - right.sure) as i32)
    }
}

fn read_row(row: &str, start: usize) -> Result<Vec<i32>> {
    let words = row
        .split(|c: char| c.is_whitespace() || ",;\"()\u{feff}".contains(c))
        .filter(|word| !word.is_empty());
    let herd = |word: &str| {
        budget::poll();
        let herd = match word {
            "." => Some(0),
            "#" => Some(WALL),
            _ => word.replace('−', "-").parse().ok().filter(|&herd| herd != i32::MIN),
        };
        let at = start + (word.as_ptr().addr() - row.as_ptr().addr());
        herd.ok_or_else(|| {
            let message = format!(
                "'{}' is not a herd; write 0 for an empty cell, n for Left's n sheep and -n for Right's, up to {}",
                excerpt(word),
                i32::MAX
            );
            Error::new(message).at(at..at + word.len())
        })
    };
    words.map(herd).collect()
}

/// Reads a board: its rows from the top, parted by `|` or line breaks.
impl FromStr for Sheep {
    type Err = Error;

    fn from_str(text: &str) -> Result<Sheep> {
        let rows = rows_of(text, read_row)?;
        Ok(Sheep { columns: rows.first().map_or(1, Vec::len), cells: rows.concat() })
    }
}

impl fmt::Display for Sheep {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Sheep(\"{}\")", join(self.cells.chunks(self.columns).map(|row| join(row, " ")), " | "))
    }
}

position!(Sheep, GridMove);
debug_as_display!(Sheep);
