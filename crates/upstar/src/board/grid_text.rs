//! Boards as people write them.

use std::ops::Range;

use super::{Cell, Colour};
use crate::{Error, Result};

/// One kind of cell.
pub(crate) struct Letter {
    /// Its lower-case spellings; the first is the one that is printed.
    pub written: &'static str,
    /// Bit `i` says whether it is in plane `i`.
    pub planes: u8,
    pub colour: Option<Colour>,
}

impl Letter {
    pub(crate) const EMPTY: Letter = Letter { written: ".", planes: 1, colour: None };
    pub(crate) const BLOCKED: Letter = Letter { written: "#", planes: 0, colour: None };
    /// The letters of a game whose planes are the board, Left's stones and Right's stones.
    pub(crate) const STONES: &[Letter] = &[
        Letter::EMPTY,
        Letter::BLOCKED,
        Letter::piece("x", 0b011, Colour::Blue),
        Letter::piece("o", 0b101, Colour::Red),
    ];

    pub(crate) const fn piece(written: &'static str, planes: u8, colour: Colour) -> Letter {
        Letter { written, planes, colour: Some(colour) }
    }

    /// Whether it is a piece that no move can touch, which the rules put on the board themselves.
    pub(crate) fn is_fixed(&self) -> bool {
        self.colour.is_some() && self.planes & 1 == 0
    }

    pub(crate) fn symbol(&self) -> &'static str {
        &self.written[..1]
    }

    pub(crate) fn cell(&self) -> Cell {
        match self.colour {
            Some(colour) => Cell::Piece(colour, self.symbol().to_owned()),
            None if self.symbol() == "#" => Cell::Blocked,
            None => Cell::Empty,
        }
    }
}

/// The rows of a board, read by `read_row`, which gets a row and where it starts. Blank rows are passed
/// over, and so is a title of several words above the board.
pub(crate) fn rows_of<T>(
    text: &str,
    mut read_row: impl FnMut(&str, usize) -> Result<Vec<T>>,
) -> Result<Vec<Vec<T>>> {
    let (mut rows, mut at): (Vec<Vec<T>>, usize) = (Vec::new(), 0);
    let mut titles = Vec::new();
    let length = text.trim_end().len();
    for line in text.split_inclusive(['\n', '\r']) {
        crate::budget::poll();
        let first_of_many = rows.is_empty() && line.len() < length;
        for row in line.split_inclusive('|') {
            let span: Range<usize> = at..at + row.trim_end().trim_end_matches('|').len();
            at += row.len();
            match read_row(&text[span.clone()], span.start) {
                Err(error) if first_of_many && row == line && is_title(row) => {
                    titles.push((row.trim(), error))
                }
                Ok(cells) if cells.is_empty() => {}
                Ok(cells) if rows.first().is_some_and(|first| first.len() != cells.len()) => {
                    let (number, found, wanted) = (rows.len() + 1, cells.len(), rows[0].len());
                    return Err(Error::new(format!(
                        "row {number} has {found} cells, but row 1 has {wanted}"
                    ))
                    .at(span));
                }
                cells => rows.push(cells?),
            }
        }
    }
    // One word as wide as the board is more likely a row in the wrong letters.
    let could_be_a_row = |title: &str| {
        rows.first()
            .is_none_or(|row| row.len() == title.chars().count() && !title.contains(char::is_whitespace))
    };
    match titles.into_iter().find(|(title, _)| could_be_a_row(title)) {
        Some((_, error)) => Err(error),
        None => Ok(rows),
    }
}

/// Whether a line is prose, and so cannot be a row with a slip in it.
fn is_title(line: &str) -> bool {
    let is_word =
        |word: &str| word.chars().filter(|&c| c.is_alphabetic() && !"xotflrXOTFLR".contains(c)).count() >= 2;
    line.split(|c: char| !c.is_alphabetic()).any(is_word) && !line.contains("..")
}

/// The letters of one row. Spaces and a spreadsheet's separators between them are passed over.
pub(crate) fn read_letters(
    row: &str,
    start: usize,
    letters: &'static [Letter],
) -> Result<Vec<&'static Letter>> {
    let mut cells = Vec::new();
    for (at, written) in
        row.char_indices().filter(|&(_, c)| !c.is_whitespace() && !",;\"\u{feff}".contains(c))
    {
        crate::budget::poll();
        let find = |c: char| letters.iter().find(|letter| letter.written.contains(c.to_ascii_lowercase()));
        // Word processors turn three full stops into one character.
        let (letter, count) = if written == '…' { (find('.'), 3) } else { (find(written), 1) };
        let letter = letter.ok_or_else(|| {
            let allowed: Vec<String> =
                letters.iter().map(|letter| format!("'{}'", letter.symbol())).collect();
            let message =
                format!("{written:?} is not a cell of this game; the cells are {}", allowed.join(", "));
            Error::new(message).at(start + at..start + at + written.len_utf8())
        })?;
        cells.extend(std::iter::repeat_n(letter, count));
    }
    Ok(cells)
}
