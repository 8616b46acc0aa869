//! Boards as people write them.

use std::ops::Range;

use super::{Cell, Colour};
use crate::text::join;
use crate::{Error, Result, budget};

/// The most cells that a board may have.
pub(crate) const MAX_CELLS: usize = 1 << 24;

/// What books and papers print for an empty cell.
const GAPS: &str = "…_□◻☐▢·";

pub(crate) fn too_many_cells() -> Error {
    Error::too_large(format!("this board passes the limit of {MAX_CELLS} cells"))
}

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
    /// The letters of a game in which cells are only ever filled. Books mark a filled one X, and an empty one O.
    pub(crate) const FILLED: &[Letter] =
        &[Letter { written: ".o", ..Letter::EMPTY }, Letter { written: "#x■", ..Letter::BLOCKED }];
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
    // With each blank line, how many rows are above it.
    let (mut titles, mut breaks) = (Vec::new(), vec![0]);
    let length = text.trim_end().len();
    for line in text.split_inclusive(['\n', '\r']) {
        budget::poll();
        // The end of a line from Windows comes as a line of its own.
        if line.trim().is_empty() && !(line == "\n" && text[..at].ends_with('\r')) {
            breaks.push(rows.len());
        }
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
                Ok(cells) if (rows.len() + 1).saturating_mul(cells.len()) > MAX_CELLS => {
                    return Err(too_many_cells());
                }
                Ok(_) if let Some(doubt) = doubt_about_cells(row) => return Err(Error::new(doubt).at(span)),
                cells => rows.push(cells?),
            }
        }
    }
    breaks.push(rows.len());
    breaks.dedup();
    if breaks.len() > 2 && breaks.windows(2).all(|pair| pair[1] - pair[0] > 1) {
        return Err(Error::new(
            "this could be one board or several; write one with no blank line in it, and add several with +",
        ));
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

/// What is wrong with a row whose commas, semicolons or tabs may not simply part its cells.
fn doubt_about_cells(row: &str) -> Option<&'static str> {
    let inside = row.trim_matches(|c: char| c.is_whitespace() || ",;|\"".contains(c));
    let delimiter = [';', ',', '\t'].into_iter().find(|&it| inside.contains(it))?;
    let mut cells = inside.split(delimiter).map(|cell| cell.trim_matches([' ', '"']));
    if cells.clone().any(str::is_empty) {
        return Some("a cell of this row is blank; write . for an empty cell, or # for a blocked one");
    }
    let are_rows = cells.all(|cell| cell.contains(is_separator));
    are_rows.then_some(
        "these groups could be one row or several; part all the cells of a row alike, and put | between rows",
    )
}

fn is_separator(written: char) -> bool {
    written.is_whitespace() || ",;\"\u{feff}".contains(written)
}

/// Whether letters are written in groups, as in `xo ox`. Unlike letters that are spaced out, each group could
/// be a row or a game of its own.
pub(crate) fn is_in_groups(text: &str) -> bool {
    let groups = || text.split(is_separator).filter(|group| !group.is_empty());
    let is_run =
        |group: &str| group.chars().nth(1).is_some() && !group.contains(|c| "^()⁰¹²³⁴⁵⁶⁷⁸⁹".contains(c));
    groups().nth(1).is_some() && groups().all(is_run)
}

/// Whether a line is prose, and so cannot be a row with a slip in it.
fn is_title(line: &str) -> bool {
    let is_word =
        |word: &str| word.chars().filter(|&c| c.is_alphabetic() && !"xotflrXOTFLR".contains(c)).count() >= 2;
    line.split(|c: char| !c.is_alphabetic()).any(is_word) && !line.contains("..")
}

/// The letters of one row. Spaces and a spreadsheet's separators between them are passed over. A power repeats
/// the letter or the bracket before it, as in `T^6` or `(TF)^{10}`.
pub(crate) fn read_letters(
    row: &str,
    start: usize,
    letters: &'static [Letter],
) -> Result<Vec<&'static Letter>> {
    // `last` is where the cells start that a power would repeat.
    let (mut cells, mut brackets, mut last, mut rest) = (Vec::new(), Vec::new(), None, row);
    while let Some(written) = rest.chars().next() {
        budget::poll();
        let (at, (count, after)) = (start + row.len() - rest.len(), power(rest).unzip());
        rest = after.unwrap_or(&rest[written.len_utf8()..]);
        let span = at..start + row.len() - rest.len();
        let error = |message: &str| Err(Error::new(message).at(span.clone()));
        match (written, count) {
            (_, Some(count)) => {
                let Some(first) = last.take() else {
                    return error("a power must follow a cell or a bracket");
                };
                let unit = cells.split_off(first);
                let length = unit.len().saturating_mul(count);
                if length.saturating_add(first) > MAX_CELLS {
                    return Err(too_many_cells().at(span));
                }
                budget::reserve(length, size_of::<&Letter>());
                budget::spend(length / 64);
                cells.extend(unit.into_iter().cycle().take(length));
            }
            ('^', _) => return error("a power needs its number, as in T^6"),
            ('(', _) => {
                brackets.push((cells.len(), span));
                last = None;
            }
            (')', _) => match brackets.pop() {
                Some((first, _)) if power(rest.trim_start()).is_some() => last = Some(first),
                _ => return error("brackets go around cells that a power repeats, as in (TF)^3"),
            },
            _ if is_separator(written) => {}
            _ => {
                let (plain, count) = plain_cells(written);
                let Some(letter) = letters.iter().find(|letter| letter.written.contains(plain)) else {
                    let allowed = join(letters.iter().map(|letter| format!("'{}'", letter.symbol())), ", ");
                    return error(&format!(
                        "{written:?} is not a cell of this game; the cells are {allowed}"
                    ));
                };
                cells.extend(std::iter::repeat_n(letter, count));
                last = Some(cells.len() - 1);
            }
        }
    }
    match brackets.pop() {
        Some((_, span)) => Err(Error::new("this bracket is never closed").at(span)),
        None if is_in_groups(row) => {
            let message = "these groups could be one row or several; write a row with nothing between its cells, \
                with . for an empty one, and put | between rows";
            Err(Error::new(message).at(start..start + row.len()))
        }
        None => Ok(cells),
    }
}

/// The letter that a character stands for, and for how many cells.
pub(crate) fn plain_cells(written: char) -> (char, usize) {
    // Word processors turn three full stops into one character.
    let count = if written == '…' { 3 } else { 1 };
    (if GAPS.contains(written) { '.' } else { written.to_ascii_lowercase() }, count)
}

/// The number of the power that `text` starts with, and what follows it.
fn power(text: &str) -> Option<(usize, &str)> {
    let (digits, rest, braced) = match text.strip_prefix('^') {
        Some(rest) => ("0123456789", rest.strip_prefix('{').unwrap_or(rest), rest.starts_with('{')),
        None => ("⁰¹²³⁴⁵⁶⁷⁸⁹", text, false),
    };
    let after = rest.trim_start_matches(|c| digits.contains(c));
    let values =
        rest[..rest.len() - after.len()].chars().filter_map(|c| digits.chars().position(|digit| digit == c));
    let count = values.reduce(|count, digit| count.saturating_mul(10).saturating_add(digit))?;
    Some((count, if braced { after.strip_prefix('}')? } else { after }))
}
