//! Cutting a text into statements before any is read, so that an error in one spoils no other.

use super::cursor::{comment_length, is_blank, opens_string, string_length};
use super::{MAX_NESTING, Span, latex};
use crate::budget;

/// The bytes that may be read in vain, looking for brackets and quotes that never come.
const PATIENCE: usize = 16 << 20;

/// The statements of a text. One ends at a `;` or a line's end, outside all brackets and strings.
pub struct Statements<'a> {
    text: &'a str,
    at: usize,
    /// Whether a bracket or a string was left open.
    unfinished: bool,
    read_in_vain: usize,
    /// The first bracket that opens more levels than the limit.
    too_deep: Option<Span>,
}

impl<'a> Statements<'a> {
    /// Starts at the beginning of `text`.
    pub fn new(text: &'a str) -> Self {
        Statements { text, at: 0, unfinished: false, read_in_vain: 0, too_deep: None }
    }

    /// Passes the ASCII that needs no second look, and gives the letter after it. A text is cut up before any
    /// time limit starts, so the bulk of it must go quickly.
    fn pass_plain(&mut self, span: &mut Option<Span>, depth: &mut usize) -> Option<char> {
        let (bytes, start) = (self.text.as_bytes(), self.at);
        while self.at < bytes.len() {
            match bytes[self.at] {
                b'(' | b'[' | b'{' if *depth < MAX_NESTING => *depth += 1,
                b')' | b']' | b'}' => *depth = depth.saturating_sub(1),
                b'/' if bytes.get(self.at + 1) != Some(&b'/') => {}
                b'(' | b'[' | b'{' | b'/' | b'#' | b';' | b'\n' | b'\\' | b'"' | b'\'' | 0x80.. => break,
                _ => {}
            }
            self.at += 1;
        }
        let run = &self.text[start..self.at];
        if let end @ 1.. = run.trim_end().len() {
            *span = Some(
                span.as_ref().map_or_else(|| self.at - run.trim_start().len(), |span| span.start)
                    ..start + end,
            );
        }
        self.text[self.at..].chars().next()
    }

    /// Passes one statement and gives its span, without the blanks and comments around it.
    fn pass_one(&mut self) -> Option<Span> {
        let (mut span, mut depth): (Option<Span>, usize) = (None, 0);
        let mut first_line = None;
        while let Some(letter) = self.pass_plain(&mut span, &mut depth) {
            budget::poll();
            let (start, rest) = (self.at, &self.text[self.at..]);
            let comment = comment_length(rest);
            let length = match letter {
                '\\' => Some(latex::command_length(rest)),
                _ if opens_string(letter) => string_length(rest),
                _ => comment.or(Some(letter.len_utf8())),
            };
            // A string that is never closed runs to the end.
            depth += usize::from(length.is_none());
            self.at += length.unwrap_or(rest.len());
            let token = &self.text[start..self.at];
            match token {
                ";" | "\n" if depth == 0 => return span,
                "(" | "[" | "{" | "\\{" | "\\lbrace" => depth += 1,
                "\\}" | "\\rbrace" => depth = depth.saturating_sub(1),
                _ => {}
            }
            if depth > MAX_NESTING {
                self.too_deep.get_or_insert(start..self.at);
            }
            let so_far = |end: usize| Some(span.as_ref().map_or(start, |span| span.start)..end);
            if first_line.is_none()
                && let Some(end) = token.bytes().position(|byte| byte == b'\n')
            {
                first_line = if end == 0 { span.clone() } else { so_far(start + end) };
            }
            if comment.is_none() && !is_blank(letter) {
                span = so_far(self.at);
            }
        }
        self.unfinished |= depth > 0;
        // What is never closed is the fault of its own line, and must not swallow the rest.
        match first_line.filter(|_| depth > 0 && self.read_in_vain < PATIENCE) {
            Some(line) => {
                self.read_in_vain += self.text.len() - line.end;
                self.at = line.end;
                Some(line)
            }
            None => span,
        }
    }
}

impl Iterator for Statements<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        while self.at < self.text.len() {
            if let Some(span) = self.pass_one() {
                return Some(span);
            }
        }
        None
    }
}

/// Whether `text` leaves a bracket or a string open, so that it may go on in the next line.
pub fn is_unfinished(text: &str) -> bool {
    let mut statements = Statements::new(text);
    while !statements.unfinished && statements.next().is_some() {}
    statements.unfinished
}

/// The first bracket of a statement that nests too deep, found without the cost of parsing.
pub(super) fn too_deep(text: &str) -> Option<Span> {
    if text.len() <= MAX_NESTING {
        return None;
    }
    let mut statements = Statements::new(text);
    statements.pass_one();
    statements.too_deep
}
