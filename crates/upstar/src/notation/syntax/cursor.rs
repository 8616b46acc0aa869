//! A place in the text, and the small words of the grammar.

use super::Span;
use crate::Error;
use crate::Result;
use crate::error::excerpt;

const KEYWORDS: [&str; 7] = ["not", "and", "or", "for", "from", "to", "where"];

pub(super) const XOR: [&str; 2] = ["xor", "XOR"];

/// The quote that closes a string which `opening` starts.
pub(super) fn closes_string(opening: char, letter: char) -> bool {
    match opening {
        '"' | '\'' => letter == opening,
        '‘' => matches!(letter, '’' | '\''),
        _ => matches!(letter, '“' | '”' | '"'),
    }
}

pub(super) fn opens_string(letter: char) -> bool {
    matches!(letter, '"' | '“' | '”' | '„' | '\'' | '‘')
}

/// The length of the string that `text` starts with, quotes included, if it is closed.
pub(super) fn string_length(text: &str) -> Option<usize> {
    let mut letters = text.char_indices();
    let (_, opening) = letters.next()?;
    while let Some((at, letter)) = letters.next() {
        if letter == '\\' {
            letters.next();
        } else if letter == '\n' && matches!(opening, '\'' | '‘') {
            // It was an apostrophe.
            return None;
        } else if closes_string(opening, letter) {
            return Some(at + letter.len_utf8());
        }
    }
    None
}

pub(super) fn comment_length(text: &str) -> Option<usize> {
    (text.starts_with('#') || text.starts_with("//")).then(|| text.find('\n').unwrap_or(text.len()))
}

pub(super) fn is_blank(letter: char) -> bool {
    letter.is_whitespace() || matches!(letter, '\u{feff}' | '\u{200b}')
}

#[derive(Clone, Copy)]
pub(super) struct Cursor<'a> {
    pub text: &'a str,
    pub at: usize,
    /// Where a byte of `text` stands in what the user wrote.
    pub source_of: &'a dyn Fn(usize) -> usize,
    /// Only inside an `if` are `then` and `else` keywords. Elsewhere they may be variables.
    pub in_conditional: bool,
}

impl<'a> Cursor<'a> {
    pub fn new(text: &'a str, source_of: &'a dyn Fn(usize) -> usize) -> Self {
        Cursor { text, at: 0, source_of, in_conditional: false }
    }

    pub fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub fn peek(&self) -> Option<char> {
        self.rest().chars().next()
    }

    pub fn span_from(&self, start: usize) -> Span {
        (self.source_of)(start)..(self.source_of)(self.at)
    }

    pub fn eat(&mut self, symbol: &str) -> bool {
        let found = self.rest().starts_with(symbol);
        self.at += if found { symbol.len() } else { 0 };
        found
    }

    pub fn eat_any(&mut self, symbols: &[&str]) -> bool {
        symbols.iter().any(|symbol| self.eat(symbol))
    }

    pub fn eat_while(&mut self, wanted: impl Fn(char) -> bool) -> &'a str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|letter| !wanted(letter)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    pub fn digits(&mut self) -> &'a str {
        self.eat_while(|letter| letter.is_ascii_digit())
    }

    /// Passes spaces and comments.
    pub fn skip(&mut self) -> &mut Self {
        self.eat_while(is_blank);
        while let Some(length) = comment_length(self.rest()) {
            self.at += length;
            self.eat_while(is_blank);
        }
        self
    }

    /// Whether nothing is left but perhaps the full stop of a sentence.
    pub fn at_end(&self) -> bool {
        let mut ahead = *self;
        ahead.skip().eat(".");
        ahead.skip().peek().is_none()
    }

    /// The word that starts here, which may be empty.
    pub fn word(&self) -> &'a str {
        let is_letter = |letter: char| letter == '_' || (letter.is_alphabetic() && letter != 'ω');
        match self.peek() {
            Some(first) if is_letter(first) => {
                { *self }.eat_while(|letter| is_letter(letter) || letter.is_ascii_digit())
            }
            _ => "",
        }
    }

    /// Takes the word here if it is no keyword.
    pub fn name(&mut self) -> Option<&'a str> {
        let is_keyword =
            |word: &str| KEYWORDS.contains(&word) || (self.in_conditional && matches!(word, "then" | "else"));
        let word = Some(self.word()).filter(|word| !word.is_empty() && !is_keyword(word))?;
        self.at += word.len();
        Some(word)
    }

    pub fn keyword(&mut self, keyword: &str) -> bool {
        self.skip().word() == keyword && self.eat(keyword)
    }

    /// Whether an operand starts here, other than with a sign.
    pub fn at_operand(&self) -> bool {
        let starts = |letter: char| {
            letter.is_ascii_digit() || "({[^*↑↓⇑⇓∗⋆½¼¾⅛⅜⅝⅞ω∞•".contains(letter) || opens_string(letter)
        };
        self.peek().is_some_and(starts) || { *self }.name().is_some_and(|name| !self.at_xor(name))
    }

    /// Whether the `name` that stands here is the operator, and no variable.
    fn at_xor(&self, name: &str) -> bool {
        XOR.contains(&name) && self.rest()[name.len()..].starts_with(' ')
    }

    /// Whether an operand starts here that could not be taken for an operator, a call or an index.
    pub fn at_plain_operand(&self) -> bool {
        self.at_operand() && !self.rest().starts_with(['(', '[', '^', '*', '∗'])
    }

    /// Takes the name of a function that stands between its arguments, with a space after it.
    pub fn infix(&mut self) -> Option<&'a str> {
        let mut ahead = *self;
        let name = ahead.name().filter(|name| !["by", "end", "if"].contains(name) && !XOR.contains(name))?;
        let after = ahead;
        (ahead.skip().at > after.at && (ahead.at_operand() || ahead.at_signed_operand())).then(|| {
            *self = after;
            name
        })
    }

    pub fn malformed<T>(&self, start: usize, message: impl Into<String>) -> Result<T> {
        Err(Error::new(message).at(self.span_from(start)))
    }

    pub fn too_large<T>(&self, start: usize, message: String) -> Result<T> {
        Err(Error::too_large(message).at(self.span_from(start)))
    }

    /// An error at the next word or sign, which is not what the grammar needs.
    pub fn expected<T>(&self, wanted: &str) -> Result<T> {
        let mut after = *self;
        let start = after.skip().at;
        after.at += after.word().len().max(after.peek().map_or(0, char::len_utf8));
        match &self.text[start..after.at] {
            "" => self.malformed(self.at, format!("expected {wanted}, but the input ends")),
            found => after.malformed(start, format!("expected {wanted}, but found '{}'", excerpt(found))),
        }
    }

    /// Reads the string that starts here. A backslash that starts no escape stands for itself.
    pub fn string(&mut self) -> Result<String> {
        let start = self.at;
        let Some(length) = string_length(self.rest()) else {
            self.at += self.peek().map_or(0, char::len_utf8);
            return self.malformed(start, "this string needs its closing quote");
        };
        self.at += length;
        let mut inside = self.text[start..self.at].chars();
        inside.next();
        inside.next_back();
        let mut string = String::new();
        while let Some(letter) = inside.next() {
            if letter == '\\'
                && let Some((escaped, length)) = unescape(inside.as_str())
            {
                string.push(escaped);
                inside = inside.as_str()[length..].chars();
            } else {
                string.push(letter);
            }
        }
        Ok(string)
    }
}

/// The character that the text after a backslash stands for, and that text's length.
fn unescape(text: &str) -> Option<(char, usize)> {
    match text.chars().next()? {
        'n' => Some(('\n', 1)),
        'r' => Some(('\r', 1)),
        't' => Some(('\t', 1)),
        'u' => {
            let code = text.strip_prefix("u{")?;
            let code = &code[..code.bytes().take(7).position(|byte| byte == b'}')?];
            Some((char::from_u32(u32::from_str_radix(code, 16).ok()?)?, code.len() + 3))
        }
        letter => matches!(letter, '\\' | '"' | '\'').then_some((letter, 1)),
    }
}
