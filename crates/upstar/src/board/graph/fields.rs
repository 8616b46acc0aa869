//! The names and colours on one line of an edge list, whatever parts them.

use std::ops::Range;

/// A name or a colour, and where it is written.
pub(super) struct Field {
    pub text: String,
    pub span: Range<usize>,
}

/// Part of the text, and where it starts.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub text: &'a str,
    start: usize,
}

pub(super) fn is_dash(letter: char) -> bool {
    "-–—−>".contains(letter)
}

/// The lines that are neither blank nor comments.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let is_comment = |line: &str| ["#", "%", "//", "```"].iter().any(|mark| line.starts_with(mark));
    let lines = Line { text, start: 0 }.split(|letter| letter == '\n' || letter == '\r');
    lines.filter(move |line| !is_comment(line.text.trim_start()))
}

impl<'a> Line<'a> {
    /// Its pieces that are not blank.
    pub fn split(self, is_separator: impl Fn(char) -> bool) -> impl Iterator<Item = Line<'a>> {
        self.text.split(is_separator).filter(|piece| !piece.trim().is_empty()).map(move |text| {
            crate::budget::poll();
            Line { text, start: self.start + (text.as_ptr().addr() - self.text.as_ptr().addr()) }
        })
    }

    /// Where it stands, without the blanks around it.
    pub fn span(self) -> Range<usize> {
        let indent = self.text.len() - self.text.trim_start().len();
        self.start + indent..self.start + self.text.trim_end().len()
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
        [b'\t', b';', b'|', b','].into_iter().find(|byte| self.text.trim().as_bytes().contains(byte))
    }

    pub fn words(self) -> Vec<Field> {
        self.split(|letter| letter.is_whitespace() || is_dash(letter) || ":\"()[]".contains(letter))
            .map(|word| Field { text: word.text.to_owned(), span: word.span() })
            .collect()
    }

    /// Its columns, empty ones included.
    pub fn columns(self, delimiter: Option<u8>) -> Vec<Field> {
        let Some(delimiter) = delimiter else { return self.words() };
        let mut reader = csv::ReaderBuilder::new()
            .has_headers(false)
            .delimiter(delimiter)
            .buffer_capacity(self.text.len() + 1)
            .from_reader(self.text.as_bytes());
        let record = reader.records().next().and_then(Result::ok).unwrap_or_default();
        let (mut fields, mut at) = (Vec::new(), 0);
        for text in &record {
            crate::budget::poll();
            let text = text.trim().trim_matches(['"', '\'']).trim();
            // The reader has undone doubled quotes, so a field is looked for only up to its first.
            let sought = text.split('"').next().unwrap_or(text);
            at += self.text[at..].find(sought).unwrap_or(0);
            let span = self.start + at..self.start + at + sought.len();
            at = self.text.ceil_char_boundary(at + sought.len());
            fields.push(Field { text: whole_number(text).unwrap_or_else(|| text.to_owned()), span });
        }
        fields
    }
}

/// A spreadsheet may save the vertex 3 as `3.0`, `3,00` or `3E+00`.
fn whole_number(text: &str) -> Option<String> {
    let is_formatted =
        text.contains(['.', ',', '+']) && text.starts_with(|first: char| first.is_ascii_digit());
    let number: f64 = is_formatted.then(|| text.replace(',', ".").parse().ok())??;
    (number.fract() == 0.0 && number < 1e15).then(|| number.to_string())
}
