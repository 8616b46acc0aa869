//! The letters of a set of rules: their codes in a bitboard, and whose they seem to be.

use super::pattern::{Change, Patterns};
use crate::Player;
use crate::board::{Colour, Letter, read_letters, rows_of};

/// The code of every letter that no rule looks for. It matches nothing, so its cell is out of play.
pub(super) const VOID: u8 = 0;
const SYMBOLS: &str = ".#abcdefghijklmnopqrstuvwxyz";

pub(super) struct Alphabet {
    /// Every letter, and first the `named` that the rules have. A letter's planes are its code: the lowest bit
    /// says that it is in play, and the others count.
    letters: Vec<Letter>,
    named: usize,
    codes: [u8; 128],
    /// How many letters are in play.
    pub live: usize,
}

fn symbol(letter: &Letter) -> u8 {
    letter.written.as_bytes()[0]
}

fn cells(patterns: &Patterns, player: Player) -> impl Iterator<Item = &Change> {
    patterns[player].iter().flat_map(|pattern| pattern.cells())
}

impl Alphabet {
    pub(super) fn of(patterns: &Patterns) -> Alphabet {
        let (mut is_read, mut is_named) = ([false; 128], [false; 128]);
        for cell in Player::BOTH.into_iter().flat_map(|player| cells(patterns, player)) {
            is_read[usize::from(cell.before)] = true;
            [cell.before, cell.after, b'.', b'#'].into_iter().for_each(|it| is_named[usize::from(it)] = true);
        }
        let (mut letters, mut codes, mut live) = (Vec::new(), [VOID; 128], 0);
        for (index, symbol) in SYMBOLS.bytes().map(usize::from).enumerate() {
            if is_read[symbol] {
                (codes[symbol], live) = (2 * live as u8 + 1, live + 1);
            }
            let colour = (index >= 2).then_some(Colour::Green);
            letters.push(Letter { written: &SYMBOLS[index..=index], planes: codes[symbol], colour });
        }
        letters.sort_by_key(|letter| !is_named[usize::from(symbol(letter))]);
        Alphabet { letters, named: is_named.iter().filter(|&&it| it).count(), codes, live }
    }

    /// A piece belongs to the one player who puts it down, or else to the one who takes it up. Failing
    /// that it goes by the letters of the built-in games, if its partner is there too.
    pub(super) fn colour(&mut self, patterns: &Patterns, is_impartial: bool) {
        const PARTNERS: [[u8; 2]; 4] = [*b"xo", *b"lr", *b"tf", *b"bw"];
        let named = Vec::from_iter(self.named().iter().map(symbol));
        for letter in self.letters[2..self.named].iter_mut().filter(|_| !is_impartial) {
            let own = symbol(letter);
            let who = |side: fn(&Change) -> u8| {
                let does = |player| cells(patterns, player).any(|cell| cell.is_real() && side(cell) == own);
                Vec::from_iter(Player::BOTH.into_iter().filter(|&player| does(player)))
            };
            let pair =
                PARTNERS.iter().find(|pair| pair.contains(&own) && pair.iter().all(|it| named.contains(it)));
            let owner = match (&who(|cell| cell.after)[..], &who(|cell| cell.before)[..]) {
                (&[player], _) | ([], &[player]) => Some(player),
                _ => pair.map(|pair| Player::BOTH[usize::from(pair[1] == own)]),
            };
            letter.colour = owner.map(Colour::from).or(letter.colour);
        }
    }

    pub(super) fn named(&self) -> &[Letter] {
        &self.letters[..self.named]
    }

    pub(super) fn letter(&self, wanted: u8) -> &Letter {
        self.letters.iter().find(|letter| symbol(letter) == wanted).expect("a cell is a letter")
    }

    pub(super) fn code(&self, symbol: u8) -> u8 {
        self.codes[usize::from(symbol)]
    }

    /// The codes of the pieces that are in play.
    pub(super) fn pieces(&self) -> Vec<u8> {
        self.named()[2..].iter().map(|letter| letter.planes).filter(|&code| code != VOID).collect()
    }

    /// A letter that takes a cell out of play, unless the rules look for every one.
    pub(super) fn filler(&self) -> Option<u8> {
        self.letters.iter().find(|letter| letter.planes == VOID).map(symbol)
    }

    /// The rows of a board. It may have letters that the rules have not, though a title is not taken for those.
    pub(super) fn read(&'static self, board: &str) -> crate::Result<Vec<Vec<u8>>> {
        let read = |letters: &'static [Letter]| {
            rows_of(board, |row, start| {
                Ok(read_letters(row, start, letters)?.into_iter().map(symbol).collect())
            })
        };
        read(self.named()).or_else(|first| {
            read(&self.letters).map_err(|second| if second.span() == first.span() { first } else { second })
        })
    }
}
