//! The names, strings and punctuation of DOT.

use std::ops::Range;

use crate::budget;

pub(super) struct Token {
    /// Without its quotes and escapes.
    pub text: String,
    /// Whether it is a name, a number or a string, rather than punctuation.
    pub is_id: bool,
    quoted: bool,
    pub span: Range<usize>,
}

impl Token {
    pub fn is(&self, word: &str) -> bool {
        !self.quoted && self.text.eq_ignore_ascii_case(word)
    }

    pub fn is_keyword(&self) -> bool {
        ["node", "edge", "graph", "subgraph"].iter().any(|keyword| self.is(keyword))
    }
}

const QUOTES: [char; 3] = ['"', '“', '<'];

fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || letter == '\u{feff}'
}

fn is_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric()
        || "_.".contains(letter)
        || !(letter.is_ascii() || is_blank(letter) || "“”–—→".contains(letter))
}

/// The text from its first token on.
fn skip(mut text: &str) -> &str {
    loop {
        budget::poll();
        text = text.trim_start_matches(is_blank);
        if let Some(inside) = text.strip_prefix("/*") {
            text = inside.split_once("*/").map_or("", |(_, after)| after);
        } else if text.starts_with("//") || text.starts_with('#') {
            text = text.trim_start_matches(|letter| letter != '\n' && letter != '\r');
        } else {
            return text;
        }
    }
}

/// Adds the string or HTML label that `text` starts with to `contents`, and gives what follows it.
/// One that is left open runs to the end.
fn unquote<'a>(text: &'a str, contents: &mut String) -> &'a str {
    let (mut letters, mut depth) = (text.chars(), 0);
    let opening = letters.next();
    while let (Some(opening), Some(letter)) = (opening, letters.next()) {
        match (opening, letter) {
            ('"', '\\') => {
                match letters.next() {
                    Some('"') => contents.push('"'),
                    Some('\n') | None => {}
                    Some('\r') => {
                        letters = letters.as_str().strip_prefix('\n').unwrap_or(letters.as_str()).chars()
                    }
                    Some(other) => contents.extend(['\\', other]),
                }
                continue;
            }
            ('<', '<') => depth += 1,
            ('<', '>') if depth > 0 => depth -= 1,
            ('"', '"') | ('“', '”') | ('<', '>') => break,
            _ => {}
        }
        contents.push(letter);
    }
    letters.as_str()
}

pub(super) fn tokens(source: &str) -> impl Iterator<Item = Token> {
    let mut rest = source;
    std::iter::from_fn(move || {
        rest = skip(rest);
        let (start, first) = (source.len() - rest.len(), rest.chars().next()?);
        let (quoted, mut text) = (QUOTES.contains(&first), String::new());
        if quoted {
            rest = unquote(rest, &mut text);
            while let Some(more) = skip(rest).strip_prefix('+').map(skip).filter(|it| it.starts_with(QUOTES))
            {
                rest = unquote(more, &mut text);
            }
        } else {
            let length = if rest.starts_with("--") || rest.starts_with("->") {
                2
            } else if is_letter(first) || first == '-' {
                rest.len() - rest[first.len_utf8()..].trim_start_matches(is_letter).len()
            } else {
                first.len_utf8()
            };
            text += &rest[..length];
            rest = &rest[length..];
        }
        let is_id = quoted || text.ends_with(is_letter);
        Some(Token { text, is_id, quoted, span: start..source.len() - rest.len() })
    })
}
