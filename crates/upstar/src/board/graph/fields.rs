//! The names and colours on one line of an edge list, whatever parts them.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

use super::comments::after_mark;
use crate::error::excerpt;
use crate::{Error, Result, budget};

const DELIMITERS: [u8; 4] = [b'\t', b';', b'|', b','];

/// A name or a colour, and where it is written.
pub(super) struct Field {
    pub text: String,
    pub span: Range<usize>,
}

impl Field {
    /// Refuses what a spreadsheet or a database writes in place of a value.
    pub fn check_present(&self) -> Result<()> {
        let is_mark =
            ["nan", "n/a", "#n/a", "null", "<na>"].iter().any(|it| self.text.eq_ignore_ascii_case(it));
        if is_mark
            || self.text.starts_with('#')
                && self.text.ends_with(['!', '?'])
                && !self.text.contains(char::is_lowercase)
        {
            let message = format!(
                "'{}' marks a missing value; put a vertex in its place, or remove the row",
                excerpt(&self.text)
            );
            return Err(Error::new(message).at(self.span.clone()));
        }
        Ok(())
    }
}

/// A name with ordinary digits in place of the wide ones that East Asian keyboards type.
fn narrowed(name: &str) -> String {
    let narrow =
        |letter| ('０'..='９').zip('0'..='9').find(|pair| pair.0 == letter).map_or(letter, |pair| pair.1);
    if name.is_ascii() { name.to_owned() } else { name.chars().map(narrow).collect() }
}

/// Part of the text, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    start: usize,
}

pub(super) fn is_dash(letter: char) -> bool {
    "-–—−><→←↔".contains(letter)
}

/// The lines that are not blank. A row whose quoted cell holds a line break is one line.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let mut passed = 0;
    Line { text, start: 0 }.split(is_line_end).filter_map(move |line| {
        if line.start < passed {
            return None;
        }
        let length = line.length_of_row(&text[line.start..]).unwrap_or(line.text.len());
        passed = line.start + length;
        Some(Line { text: &text[line.start..passed], ..line })
    })
}

fn is_line_end(letter: char) -> bool {
    letter == '\n' || letter == '\r'
}

thread_local! {
    /// A reader for each delimiter. Building one takes far longer than reading a row.
    static READERS: RefCell<BTreeMap<u8, Reader>> = const { RefCell::new(BTreeMap::new()) };
}

/// The cells of the first CSV record of `text`, and its length.
fn record(text: &str, delimiter: u8) -> (Vec<String>, usize) {
    let (mut cells, mut cell, mut length, mut buffer) = (Vec::new(), Vec::new(), 0, [0; 256]);
    READERS.with_borrow_mut(|readers| {
        let reader =
            readers.entry(delimiter).or_insert_with(|| ReaderBuilder::new().delimiter(delimiter).build());
        reader.reset();
        loop {
            let (progress, read, written) = reader.read_field(&text.as_bytes()[length..], &mut buffer);
            length += read;
            cell.extend(&buffer[..written]);
            if let ReadFieldResult::Field { .. } = progress {
                cells.push(String::from_utf8_lossy(&std::mem::take(&mut cell)).into_owned());
            }
            if let ReadFieldResult::Field { record_end: true } | ReadFieldResult::End = progress {
                break;
            }
        }
    });
    budget::spend(length / 16);
    (cells, length)
}

impl<'a> Line<'a> {
    /// Its pieces that are not blank.
    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Line<'a>> {
        self.text.split(is_separator).filter(|piece| !piece.trim().is_empty()).map(move |text| {
            budget::poll();
            Line { text, start: self.start + (text.as_ptr().addr() - self.text.as_ptr().addr()) }
        })
    }

    /// Where it stands, without the blanks around it.
    pub fn span(self) -> Range<usize> {
        let indent = self.text.len() - self.text.trim_start().len();
        self.start + indent..self.start + self.text.trim_end().len()
    }

    /// How much of `rest`, which starts with this line, is one row, if a quoted cell carries it further.
    fn length_of_row(self, rest: &str) -> Option<usize> {
        let is_remark = after_mark(self.text).is_some_and(|after| after.starts_with(char::is_whitespace));
        if is_remark || !self.text.contains('"') {
            return None;
        }
        // A first cell that runs on hides the delimiter.
        let delimiters =
            DELIMITERS.into_iter().filter(|&it| self.unquoted_delimiter().is_none_or(|own| own == it));
        let rows = delimiters.map(|delimiter| record(rest, delimiter)).filter(|(cells, length)| {
            // The reader forgives a quote that is never closed, which must not swallow the rows below.
            let is_closed =
                |cell: &str| rest[..*length].contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
            cells
                .iter()
                .filter(|cell| cell.contains(is_line_end))
                .inspect(|_| budget::spend(length / 16))
                .all(|cell| is_closed(cell))
        });
        rows.map(|(_, length)| rest[..length].trim_end_matches(is_line_end).len()).max()
    }

    pub fn without_comment(self) -> Line<'a> {
        Line { text: self.text.split_once(" #").map_or(self.text, |(content, _)| content), ..self }
    }

    /// Whether it is made of `a-b colour` items rather than of columns.
    pub fn has_dashed_items(self) -> bool {
        let first = self.text.split([',', ';', '\t']).next().unwrap_or("").trim();
        !first.starts_with('"') && first.chars().skip(1).any(is_dash)
    }

    /// What parts its columns, unless spaces do.
    pub fn delimiter(self) -> Option<u8> {
        let quoted = || DELIMITERS.into_iter().find(|byte| self.text.trim().as_bytes().contains(byte));
        self.unquoted_delimiter().or_else(quoted)
    }

    fn unquoted_delimiter(self) -> Option<u8> {
        let unquoted = || self.text.trim().split('"').step_by(2);
        DELIMITERS.into_iter().find(|byte| unquoted().any(|text| text.as_bytes().contains(byte)))
    }

    pub fn words(self) -> Vec<Field> {
        self.split(|letter| letter.is_whitespace() || is_dash(letter) || ":\"()[]".contains(letter))
            .map(|word| Field { text: narrowed(word.text), span: word.span() })
            .collect()
    }

    /// Its columns, empty ones included.
    pub fn columns(self, delimiter: Option<u8>) -> Vec<Field> {
        let Some(delimiter) = delimiter else { return self.words() };
        let (mut fields, mut at) = (Vec::new(), 0);
        for text in &record(self.text, delimiter).0 {
            budget::poll();
            let text = unquoted(text.trim()).trim();
            // The reader has undone doubled quotes, so a field is looked for only up to its first.
            let sought = text.split('"').next().unwrap_or(text);
            at += self.text[at..].find(sought).unwrap_or(0);
            let span = self.start + at..self.start + at + sought.len();
            at = self.text.ceil_char_boundary(at + sought.len());
            let text = whole_number(text, delimiter).unwrap_or_else(|| narrowed(text));
            fields.push(Field { text, span });
        }
        fields
    }
}

/// A cell without the quotes that CSV leaves: those after a space, and single ones. The mark in `a'` stays.
fn unquoted(text: &str) -> &str {
    let opened = |quote| text.strip_prefix(quote).map(|inside| inside.strip_suffix(quote).unwrap_or(inside));
    opened('"').or(opened('\'')).unwrap_or(text)
}

/// A spreadsheet may save the vertex 3 as `3.0`, `3,00` or `3E+00`. But `3,000` may be three thousand.
fn whole_number(text: &str, delimiter: u8) -> Option<String> {
    let is_formatted =
        text.contains(['.', ',', '+']) && text.starts_with(|first: char| first.is_ascii_digit());
    // Where commas part the cells, a point is a decimal point.
    let groups = text.split_once(|mark| mark == ',' || (mark == '.' && delimiter != b','));
    let may_be_thousands = !text.starts_with('0') && groups.is_some_and(|(_, last)| last == "000");
    let number: f64 = (is_formatted && !may_be_thousands).then(|| text.replace(',', ".").parse().ok())??;
    (number.fract() == 0.0 && number < 1e15).then(|| number.to_string())
}
