//! Turns LaTeX into the Unicode notation, keeping track of where each piece came from.

use super::cursor::{Cursor, comment_length, opens_string, string_length};
use super::{MAX_NESTING, too_deep};
use crate::Result;
use crate::error::excerpt;
use crate::notation::write::LATEX_ESCAPES;

/// Commands that are part of a literal or a run of bars: the spaces around them mean nothing.
const TIGHT: [(&str, &str); 11] = [
    ("uparrow", "↑"),
    ("downarrow", "↓"),
    ("Uparrow", "⇑"),
    ("Downarrow", "⇓"),
    ("ast", "∗"),
    ("star", "∗"),
    ("mid", "|"),
    ("vert", "|"),
    ("|", "||"),
    ("Vert", "||"),
    ("parallel", "||"),
];
const LOOSE: [(&str, &str); 22] = [
    ("{", "{"),
    ("}", "}"),
    ("lbrace", "{"),
    ("rbrace", "}"),
    ("pm", "±"),
    ("bullet", "•"),
    ("omega", "ω"),
    ("infty", "∞"),
    ("le", "≤"),
    ("leq", "≤"),
    ("ge", "≥"),
    ("geq", "≥"),
    ("ne", "≠"),
    ("neq", "≠"),
    ("times", "×"),
    ("cdot", "·"),
    ("equiv", "≡"),
    ("oplus", "⊕"),
    ("lhd", "<|"),
    ("rhd", "|>"),
    ("_", "_"),
    ("%", "%"),
];
/// Commands that change only the look.
const IGNORED: [&str; 32] = [
    "left",
    "right",
    "middle",
    "big",
    "Big",
    "bigg",
    "Bigg",
    "bigl",
    "bigr",
    "Bigl",
    "Bigr",
    "bigm",
    "Bigm",
    "quad",
    "qquad",
    ",",
    ";",
    ":",
    "!",
    " ",
    "(",
    ")",
    "[",
    "]",
    "mathrm",
    "mathbf",
    "mathcal",
    "operatorname",
    "text",
    "mathord",
    "mathrel",
    "displaystyle",
];

pub(super) struct Plain {
    pub text: String,
    /// Pairs of a place in `text` and the place in the source where that piece starts.
    anchors: Vec<(usize, usize)>,
}

impl Plain {
    pub(super) fn source_of(&self, at: usize) -> usize {
        self.anchors[self.anchors.partition_point(|anchor| anchor.0 <= at).saturating_sub(1)].1
    }

    fn push(&mut self, piece: &str, source: usize) {
        crate::budget::poll();
        self.anchors.push((self.text.len(), source));
        self.text.push_str(piece);
    }

    fn close_up(&mut self) {
        let kept = self.text.trim_end_matches(' ').len();
        // A word such as `and` must keep its space.
        if !self.text[..kept].ends_with(|letter: char| letter.is_ascii_alphabetic()) {
            self.text.truncate(kept);
            self.anchors.truncate(self.anchors.partition_point(|anchor| anchor.0 < kept));
        }
    }
}

/// The length of the command that `text` starts with. A `\texttt` includes the string that it holds.
pub(super) fn command_length(text: &str) -> usize {
    if text.starts_with("\\texttt{\"") {
        return typewriter(text).1;
    }
    match text[1..].find(|letter: char| !letter.is_ascii_alphabetic()) {
        Some(0) => 1 + text[1..].chars().next().map_or(0, char::len_utf8),
        Some(letters) => 1 + letters,
        None => text.len(),
    }
}

/// What a `\texttt{..}` prints, and its length.
fn typewriter(text: &str) -> (String, usize) {
    let (mut printed, mut at) = (String::new(), "\\texttt{".len());
    while let Some(letter) = text[at..].chars().next() {
        let escape = LATEX_ESCAPES.iter().find(|escape| text[at..].starts_with(escape.1));
        at += escape.map_or(letter.len_utf8(), |escape| escape.1.len());
        match escape {
            None if letter == '}' => break,
            _ => printed.push(escape.map_or(letter, |escape| escape.0)),
        }
    }
    (printed, at)
}

/// The length of the string, comment or character that `text` starts with.
fn verbatim_length(text: &str, letter: char) -> usize {
    let string = opens_string(letter).then(|| string_length(text)).flatten();
    string.or_else(|| comment_length(text)).unwrap_or(letter.len_utf8())
}

fn is_latex(mut text: &str) -> bool {
    while let Some(letter) = text.chars().next().filter(|letter| !matches!(letter, '\\' | '$')) {
        text = &text[verbatim_length(text, letter)..];
    }
    !text.is_empty()
}

/// The text in plain notation, or `None` if it is not LaTeX.
pub(super) fn translate(text: &str) -> Result<Option<Plain>> {
    if !is_latex(text) {
        return Ok(None);
    }
    let mut translator = Translator {
        source: Cursor { text, at: 0, source_of: &|at| at },
        plain: Plain { text: String::new(), anchors: Vec::new() },
    };
    while translator.source.peek().is_some() {
        translator.piece(0)?;
    }
    translator.plain.push("", text.len());
    Ok(Some(translator.plain))
}

struct Translator<'a> {
    source: Cursor<'a>,
    plain: Plain,
}

impl Translator<'_> {
    /// Translates one command, group or character.
    fn piece(&mut self, depth: usize) -> Result<()> {
        let (start, rest) = (self.source.at, self.source.rest());
        let Some(letter) = self.source.peek() else { return self.source.expected("an argument") };
        if depth > MAX_NESTING {
            return Err(too_deep(start..start));
        }
        self.source.at += if letter == '\\' { command_length(rest) } else { verbatim_length(rest, letter) };
        let taken = &rest[..self.source.at - start];
        crate::budget::with_stack(|| match letter {
            '\\' => self.command(taken, start, depth),
            '{' => {
                while !self.source.eat("}") {
                    if self.source.peek().is_none() {
                        return self.source.expected("'}'");
                    }
                    self.piece(depth + 1)?;
                }
                Ok(())
            }
            '}' => self
                .source
                .malformed(start, "this '}' closes no group; in LaTeX a game's braces are \\{ and \\}"),
            '^' => self.superscript(start, depth),
            '$' | '~' => Ok(()),
            _ => {
                self.plain.push(taken, start);
                Ok(())
            }
        })
    }

    /// Translates an argument, in parentheses unless it is a plain number or name.
    fn argument(&mut self, depth: usize) -> Result<()> {
        let start = self.source.skip().at;
        let mut ahead = self.source;
        let simple =
            !ahead.eat("{") || (!ahead.digits().is_empty() || ahead.eat("\\omega")) && ahead.eat("}");
        self.plain.push(if simple { "" } else { "(" }, start);
        self.piece(depth + 1)?;
        self.plain.push(if simple { "" } else { ")" }, self.source.at - 1);
        Ok(())
    }

    fn superscript(&mut self, start: usize, depth: usize) -> Result<()> {
        if !self.plain.text.ends_with(['↑', '↓']) {
            // In LaTeX a caret is always a power, so 3^{2} is not ambiguous.
            let mut ahead = self.source;
            let base = self.plain.text.rsplit(|letter: char| !letter.is_ascii_digit()).next().unwrap_or("");
            let in_literal = matches!(base, "2" | "10")
                && (!ahead.eat("{") || !ahead.digits().is_empty() && ahead.eat("}"));
            self.plain.push(if in_literal { "^" } else { " ^ " }, start);
            return self.argument(depth);
        }
        let cumulative = self.source.rest().starts_with("{[");
        self.plain.push(if cumulative { "" } else { "<" }, start);
        self.piece(depth + 1)?;
        self.plain.push(if cumulative { "" } else { ">" }, start);
        Ok(())
    }

    fn command(&mut self, taken: &str, start: usize, depth: usize) -> Result<()> {
        let name = &taken[1..];
        let lookup =
            |table: &[(&str, &'static str)]| table.iter().find(|entry| entry.0 == name).map(|entry| entry.1);
        if let Some(symbol) = lookup(&TIGHT) {
            self.plain.close_up();
            self.plain.push(symbol, start);
            // Before a sign the space may part an operator from a star or an arrow.
            let mut ahead = self.source;
            if !matches!(ahead.skip().peek(), Some('-' | '+')) && ahead.word().is_empty() {
                self.source = ahead;
            }
        } else if let Some(symbol) = lookup(&LOOSE) {
            self.plain.push(symbol, start);
        } else if matches!(name, "frac" | "tfrac" | "dfrac") {
            return self.fraction(start, depth);
        } else if taken.starts_with("\\texttt{") {
            self.plain.push(&typewriter(taken).0, start);
        } else if !IGNORED.contains(&name) {
            return self
                .source
                .malformed(start, format!("{} is not a LaTeX command for games", excerpt(taken)));
        }
        Ok(())
    }

    fn fraction(&mut self, start: usize, depth: usize) -> Result<()> {
        self.plain.close_up();
        let before = self.plain.text.chars().next_back();
        // After digits it is a mixed number; after a division it must hold together.
        let grouped = matches!(before, Some('/' | '^' | '%'));
        let mixed = before.is_some_and(|letter| letter.is_ascii_digit());
        self.plain.push(
            if grouped {
                "("
            } else if mixed {
                "\u{2064}"
            } else {
                ""
            },
            start,
        );
        self.argument(depth)?;
        self.plain.push("/", start);
        self.argument(depth)?;
        self.plain.push(if grouped { ")" } else { "" }, start);
        if { self.source }.skip().peek() == Some('^') {
            return self
                .source
                .malformed(start, "put parentheses around a fraction that is raised to a power");
        }
        Ok(())
    }
}
