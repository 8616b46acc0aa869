//! What a ruleset says of itself: its letters, when cells touch, and its symmetries.
//!
//! All of it is read off the ruleset's parser and moves on a fixed set of small boards, so a
//! new ruleset can be swept with no code here. It decides which boards are listed, and never a value.

use upstar::internal::{Cell, Diagram};
use upstar::{Form, Player};
use upstar_calc::internal::{Topic, builtins, find, unknown_name};
use upstar_calc::{Calculator, Error, Result};

use crate::lattice::{Lattice, mask};
use crate::scramble;

const SAMPLES: u64 = 300;

/// Letters, row by row.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Board {
    pub columns: usize,
    pub letters: Vec<u8>,
}

impl Board {
    fn of(form: &Form) -> Option<Board> {
        let Diagram::Grid { columns, cells, hexagonal: false, .. } = form.diagram()? else { return None };
        let letter = |cell: &Cell| match cell {
            Cell::Empty => Some(b'.'),
            Cell::Blocked => Some(b'#'),
            Cell::Piece(_, text) => text.bytes().next().filter(|_| text.len() == 1),
        };
        Some(Board { columns: columns.max(1), letters: cells.iter().map(letter).collect::<Option<_>>()? })
    }

    fn rows(&self) -> usize {
        self.letters.len() / self.columns
    }

    fn cells(&self, wanted: impl Fn(u8) -> bool) -> u64 {
        mask(self.letters.iter().copied().map(wanted))
    }

    fn image(&self, symmetry: Symmetry) -> Board {
        let columns = if symmetry.transposes { self.rows() } else { self.columns };
        let mut image = Board { columns: columns.max(1), letters: self.letters.clone() };
        for (cell, &letter) in self.letters.iter().enumerate() {
            let [row, column] =
                symmetry.place([cell / self.columns, cell % self.columns], [self.rows(), self.columns]);
            image.letters[row * columns + column] = symmetry.letter(letter);
        }
        image
    }

    /// The position, if the ruleset allows it.
    pub fn read(&self, ruleset: &str) -> Option<Form> {
        let text =
            String::from_utf8(self.letters.chunks(self.columns).collect::<Vec<_>>().join(&b'|')).ok()?;
        Calculator::new().call(ruleset, vec![text.into()]).and_then(|value| value.to_form()).ok()
    }
}

/// A reflection or a turn of the board, perhaps with two letters exchanged.
#[derive(Clone, Copy)]
pub(crate) struct Symmetry {
    flips: [bool; 2],
    pub transposes: bool,
    exchanged: Option<[u8; 2]>,
}

impl Symmetry {
    /// Where a row and a column go, on a board of this size.
    pub fn place(self, place: [usize; 2], size: [usize; 2]) -> [usize; 2] {
        let [row, column] =
            [0, 1].map(|axis| if self.flips[axis] { size[axis] - 1 - place[axis] } else { place[axis] });
        if self.transposes { [column, row] } else { [row, column] }
    }

    pub fn letter(self, letter: u8) -> u8 {
        match self.exchanged {
            Some([a, b] | [b, a]) if letter == a => b,
            _ => letter,
        }
    }
}

/// A board, and where each player can move from it.
struct Sample {
    board: Board,
    options: [Vec<Board>; 2],
}

impl Sample {
    /// The board, with the cells that a move changes, for each move.
    fn changes(&self) -> impl Iterator<Item = (&Board, u64)> {
        let changed =
            |after: &Board| mask(self.board.letters.iter().zip(&after.letters).map(|(a, b)| a != b));
        let in_place =
            self.options.iter().flatten().filter(|after| after.letters.len() == self.board.letters.len());
        in_place.map(move |after| (&self.board, changed(after)))
    }
}

fn options(form: &Form) -> [Vec<Board>; 2] {
    Player::BOTH.map(|player| sorted(form.moves(player).filter_map(|step| Board::of(step.after()))))
}

fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    items.collect::<std::collections::BTreeSet<_>>().into_iter().collect()
}

/// The facts about a ruleset that a sweep needs.
pub(crate) struct Ruleset {
    pub name: &'static str,
    pub is_strip: bool,
    /// The letters of cells that are in play.
    pub letters: Vec<u8>,
    /// The letter of a cell that is not, if there is one.
    pub outside: Option<u8>,
    /// Whether cells that touch at a corner are joined.
    pub diagonal: bool,
    /// Those that give the same game or its negative.
    pub symmetries: Vec<Symmetry>,
}

impl Ruleset {
    pub fn named(name: &str) -> Result<Ruleset> {
        let name = find(name).ok_or_else(|| unknown_name(name, std::iter::empty()))?.name;
        let (letters, Some(is_strip)) = alphabet(name) else {
            let rulesets = builtins().filter(|entry| entry.0 == Topic::Rulesets).map(|entry| entry.1.name);
            let known: Vec<_> = rulesets.filter(|name| alphabet(name).1.is_some()).collect();
            return Err(Error::invalid(format!(
                "{name} is not played on a square grid or a strip; a sweep takes {}",
                known.join(", ")
            )));
        };
        let samples = samples(name, &letters, is_strip);
        let changes = || samples.iter().flat_map(Sample::changes);
        // Where nothing is ever put on an empty cell, as in Clobber, it is as good as a blocked one.
        let is_filled = changes().any(|(board, changed)| changed & board.cells(|it| it == b'.') != 0);
        let outside =
            [b'#', b'.'].into_iter().find(|&it| letters.contains(&it) && (it == b'#' || !is_filled));
        let letters: Vec<u8> = letters.into_iter().filter(|&letter| Some(letter) != outside).collect();
        let diagonal = !is_strip
            && changes().any(|(board, changed)| {
                let in_play = board.cells(|letter| Some(letter) != outside);
                changed & !Lattice::new(board.columns, false).component(changed, in_play) != 0
            });
        let symmetries = candidates(&letters, is_strip)
            .filter(|&symmetry| {
                [false, true].into_iter().any(|negates| holds(name, &samples, symmetry, negates))
            })
            .collect();
        Ok(Ruleset { name, is_strip, letters, outside, diagonal, symmetries })
    }
}

/// The letters that read back as themselves; and, if there are any, whether the game is on a strip.
fn alphabet(ruleset: &str) -> (Vec<u8>, Option<bool>) {
    let mut is_strip = None;
    // Some rulesets allow a stone only beside an empty cell.
    let reads_back = |&letter: &u8| {
        [vec![letter], vec![letter, b'.']].into_iter().any(|letters| {
            let board = Board { columns: letters.len(), letters };
            let form = board.read(ruleset).filter(|form| Board::of(form).as_ref() == Some(&board));
            let Some(Diagram::Grid { strip, .. }) = form.and_then(|form| form.diagram()) else {
                return false;
            };
            is_strip = Some(strip);
            true
        })
    };
    ((b'!'..=b'~').filter(reads_back).collect(), is_strip)
}

/// Boards of every small size. Each favours one letter, so that some are open and some are crowded.
fn samples(ruleset: &str, letters: &[u8], is_strip: bool) -> Vec<Sample> {
    let sample = |seed: u64| {
        let mut draws = (seed << 8..).map(scramble);
        let mut below = |end: usize| (draws.next().unwrap_or_default() % end as u64) as usize;
        let (rows, columns) = if is_strip { (1, 1 + below(9)) } else { (1 + below(4), 1 + below(4)) };
        let favoured = letters[below(letters.len())];
        let letter = |_| if below(3) == 0 { favoured } else { letters[below(letters.len())] };
        let board = Board { columns, letters: (0..rows * columns).map(letter).collect() };
        let form = board.read(ruleset)?;
        Some(Sample { board, options: options(&form) })
    };
    (0..SAMPLES).filter_map(sample).collect()
}

/// Every reflection and turn, alone and with each pair of pieces exchanged.
fn candidates(letters: &[u8], is_strip: bool) -> impl Iterator<Item = Symmetry> {
    let pieces = || letters.iter().copied().filter(u8::is_ascii_alphabetic);
    let pairs = pieces().flat_map(move |a| pieces().filter(move |&b| a < b).map(move |b| Some([a, b])));
    [None].into_iter().chain(pairs).flat_map(move |exchanged| {
        (0..if is_strip { 2 } else { 8 }).map(move |bits| Symmetry {
            flips: [bits & 2 != 0, bits & 1 != 0],
            transposes: bits & 4 != 0,
            exchanged,
        })
    })
}

/// Whether the options of each sample's image are the images of its options.
fn holds(ruleset: &str, samples: &[Sample], symmetry: Symmetry, negates: bool) -> bool {
    samples.iter().all(|sample| {
        let mut expected =
            sample.options.each_ref().map(|boards| sorted(boards.iter().map(|board| board.image(symmetry))));
        if negates {
            expected.reverse();
        }
        sample.board.image(symmetry).read(ruleset).is_some_and(|image| options(&image) == expected)
    })
}
