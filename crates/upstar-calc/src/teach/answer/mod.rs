//! Reading answers as students write them, and as keys print them.
//!
//! A reader accepts a text only if it understands every word of it. What it cannot read is an error, and never a guess.

pub(crate) mod moves;
pub(super) mod outcome;
pub(super) mod piles;
pub(super) mod value;

use upstar::internal::excerpt;

use crate::{Error, ErrorKind};

/// An answer without what only dresses it: quotes, a label, a closing full stop and typographic signs.
pub(super) fn tidied(text: &str) -> String {
    let text = text
        .replace(['\u{200b}', '\u{feff}'], "")
        .replace(['\u{a0}', '\u{202f}', '\t'], " ")
        .replace(['−', '–', '—', '‑'], "-")
        .replace(['→', '⟶', '⇒'], "->");
    let mut text = after_any(text.trim(), &["answer:", "ans:", "the answer is "]);
    text = text.strip_suffix('.').filter(|rest| !rest.ends_with('.')).unwrap_or(text);
    for [open, close] in [['"', '"'], ['\'', '\''], ['“', '”'], ['‘', '’'], ['`', '`'], ['$', '$']] {
        let inner = text.strip_prefix(open).and_then(|rest| rest.strip_suffix(close));
        text = inner.filter(|inner| !inner.contains([open, close])).unwrap_or(text);
    }
    text.trim().to_owned()
}

/// A text without the first of these `leads` that it starts with, in either case.
pub(super) fn after_any<'a>(text: &'a str, leads: &[&str]) -> &'a str {
    let starts = |lead: &&&str| text.get(..lead.len()).is_some_and(|start| start.eq_ignore_ascii_case(lead));
    leads.iter().find(starts).map_or(text, |lead| text[lead.len()..].trim_start())
}

/// The pieces of a text between any of these `separators` that stand outside all brackets.
pub(super) fn pieces<'a>(text: &'a str, separators: &[&str]) -> Vec<&'a str> {
    let (mut pieces, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, letter) in text.char_indices() {
        depth += i32::from("([{".contains(letter)) - i32::from(")]}".contains(letter));
        if let Some(separator) =
            separators.iter().find(|it| depth == 0 && at >= start && text[at..].starts_with(**it))
        {
            pieces.push(text[start..at].trim());
            start = at + separator.len();
        }
    }
    pieces.push(text[start..].trim());
    pieces
}

/// The runs of letters and digits, in lower case.
pub(super) fn words(text: &str) -> Vec<String> {
    text.split(|c: char| !c.is_alphanumeric() && c != '_')
        .filter(|it| !it.is_empty())
        .map(str::to_lowercase)
        .collect()
}

pub(super) fn squeezed(text: &str) -> String {
    text.replace(char::is_whitespace, "")
}

/// The error for a `text` that is not what is `wanted`.
pub(super) fn unread(text: &str, wanted: &str) -> Error {
    Error::new(ErrorKind::Syntax, format!("\"{}\" cannot be read as {wanted}", excerpt(text)))
}
