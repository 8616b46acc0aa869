//! Turns LaTeX into the Unicode notation, keeping track of where each piece came from.

use super::cursor::{Cursor, comment_length, opens_string, string_length};
use super::latex_commands::{Meaning, meaning};
use super::{MAX_NESTING, too_deep};
use crate::Result;
use crate::error::excerpt;
use crate::notation::write::LATEX_ESCAPES;

/// Parts the whole number of a mixed number from its fraction.
pub(super) const INVISIBLE_PLUS: &str = "\u{2064}";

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
        // One space says as much as many, and keeps looking back over them cheap.
        if piece.is_empty() || (piece == " " && self.text.ends_with(' ')) {
            return;
        }
        self.anchor(source);
        self.text.push_str(piece);
    }

    /// Says where the next piece starts in the source, unless a command around it already has. The places never go back,
    /// or a span could end before it starts.
    fn anchor(&mut self, source: usize) {
        if self.anchors.last().is_none_or(|&(at, _)| at < self.text.len()) {
            self.anchors
                .push((self.text.len(), self.anchors.last().map_or(source, |last| source.max(last.1))));
        }
    }

    fn close_up(&mut self) {
        let kept = self.text.trim_end_matches(' ').len();
        // A word such as `and` must keep its space.
        if !self.text[..kept].ends_with(|letter: char| letter.is_ascii_alphabetic()) {
            self.truncate(kept);
        }
    }

    fn truncate(&mut self, length: usize) {
        self.text.truncate(length);
        self.anchors.truncate(self.anchors.partition_point(|anchor| anchor.0 < length));
    }

    /// Its last character, spaces apart.
    fn last(&self) -> Option<char> {
        self.text.trim_end().chars().next_back()
    }
}

/// The length of the command that `text` starts with. A `\texttt` includes the string or the definition that it holds.
pub(super) fn command_length(text: &str) -> usize {
    let is_definition = |inside: &str| {
        let after_name = inside.trim_start_matches(|it: char| it.is_alphanumeric() || "\\_ ".contains(it));
        after_name.strip_prefix('(').is_some_and(|rest| {
            let rest = rest.trim_start_matches(|it: char| it.is_alphanumeric() || "\\_ ,".contains(it));
            rest.strip_prefix(')').is_some_and(|rest| rest.trim_start().starts_with(":="))
        })
    };
    if text.strip_prefix("\\texttt{").is_some_and(|inside| inside.starts_with('"') || is_definition(inside)) {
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
    if !text.contains('\\') && !text.contains('$') {
        return false;
    }
    while let Some(letter) = text.chars().next().filter(|letter| !matches!(letter, '\\' | '$')) {
        crate::budget::poll();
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
        source: Cursor::new(text, &|at| at),
        plain: Plain { text: String::new(), anchors: Vec::new() },
    };
    while translator.source.peek().is_some() {
        translator.piece(0)?;
    }
    // A formula copied from a paper often brings its sentence's punctuation along.
    let formula = translator.plain.text.trim_end();
    translator.plain.truncate(formula.strip_suffix(['.', ',']).unwrap_or(formula).len());
    translator.plain.anchor(text.len());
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
            '_' if self.plain.last().is_some_and(|last| "+-−↓*∗".contains(last)) => {
                self.subscript(start, depth)
            }
            '$' => Ok(()),
            '*' if !self.is_between_operands() => {
                self.tight("∗", start);
                Ok(())
            }
            _ => {
                let is_space = letter == '~' || letter.is_whitespace() || comment_length(taken).is_some();
                self.plain.push(if is_space { " " } else { taken }, start);
                Ok(())
            }
        })
    }

    /// Whether the `*` just passed could be a product.
    fn is_between_operands(&self) -> bool {
        let mut ahead = self.source;
        let follows = self.plain.last().is_some_and(|last| last.is_alphanumeric() || ")]}".contains(last));
        let precedes = if ahead.skip().eat("\\") {
            let name = ahead.eat_while(|letter| letter.is_ascii_alphabetic());
            ahead.peek() == Some('{') || matches!(name, "left" | "frac" | "omega" | "uparrow" | "downarrow")
        } else {
            ahead.at_operand() || ahead.peek() == Some('-')
        };
        follows && precedes
    }

    fn tight(&mut self, symbol: &str, start: usize) {
        self.plain.close_up();
        self.plain.push(symbol, start);
        // Before a sign the space may part an operator from a star or an arrow.
        let mut ahead = self.source;
        if !matches!(ahead.skip().peek(), Some('-' | '+')) && ahead.word().is_empty() {
            self.source = ahead;
        }
    }

    /// Translates an argument between two brackets.
    fn argument_in(&mut self, [open, close]: [&str; 2], depth: usize) -> Result<()> {
        let start = self.source.skip().at;
        self.plain.push(open, start);
        self.piece(depth + 1)?;
        self.plain.push(close, self.source.at - 1);
        Ok(())
    }

    /// Translates an argument, in parentheses unless it holds together as part of a literal.
    fn argument(&mut self, is_numerator: bool, depth: usize) -> Result<()> {
        let mut ahead = self.source;
        let is_plain = !ahead.skip().eat("{") || {
            if is_numerator {
                ahead.eat("-");
            }
            let base = ahead.digits();
            if matches!(base, "2" | "10") && ahead.eat("^") {
                plain_exponent(&mut ahead) && ahead.eat("}")
            } else {
                (!base.is_empty() || ahead.eat("\\omega")) && ahead.eat("}")
            }
        };
        self.argument_in(if is_plain { ["", ""] } else { ["(", ")"] }, depth)
    }

    /// Digits after a closed argument would run into it, once its braces are gone.
    fn refuse_digits(&self) -> Result<()> {
        match self.source.peek() {
            Some(letter) if letter.is_ascii_digit() => {
                self.source.expected("an operator, such as + or \\cdot")
            }
            _ => Ok(()),
        }
    }

    fn superscript(&mut self, start: usize, depth: usize) -> Result<()> {
        if self.plain.text.ends_with(['↑', '↓']) {
            return self.order(depth);
        }
        // In LaTeX a caret is always a power, so 3^{2} is not ambiguous.
        let base = self.plain.text.rsplit(|letter: char| !letter.is_ascii_digit() && letter != '.').next();
        let in_literal = matches!(base, Some("2" | "10")) && plain_exponent(&mut { self.source });
        self.plain.push(if in_literal { "^" } else { " ^ " }, start);
        let is_braced = self.source.skip().peek() == Some('{');
        self.argument(false, depth)?;
        if is_braced { self.refuse_digits() } else { Ok(()) }
    }

    /// The n or [n] of a power of up or down.
    fn order(&mut self, depth: usize) -> Result<()> {
        let is_cumulative = self.source.skip().rest().starts_with("{[");
        self.argument_in(if is_cumulative { ["", ""] } else { ["<", ">"] }, depth)
    }

    /// The books write Tiny(G) as +_G and Miny(G) as -_G, and put the order of a down below it.
    fn subscript(&mut self, start: usize, depth: usize) -> Result<()> {
        self.plain.close_up();
        match self.plain.last() {
            Some('↓') => self.order(depth),
            Some('*' | '∗') => self.argument(false, depth),
            sign => {
                self.plain.truncate(self.plain.text.trim_end().len() - sign.map_or(0, char::len_utf8));
                self.plain.push(if sign == Some('+') { " + Tiny" } else { " + Miny" }, start);
                self.argument_in(["(", ")"], depth)
            }
        }
    }

    fn command(&mut self, taken: &str, start: usize, depth: usize) -> Result<()> {
        match meaning(&taken[1..]) {
            Some(Meaning::Tight(symbol)) => self.tight(symbol, start),
            Some(Meaning::Loose(symbol)) => self.plain.push(symbol, start),
            Some(Meaning::Fraction) => self.fraction(start, depth)?,
            Some(Meaning::Ignored) => {}
            None if taken.starts_with("\\texttt{") => self.plain.push(&typewriter(taken).0, start),
            None => {
                let message = format!("{} is not a LaTeX command for games", excerpt(taken));
                return self.source.malformed(start, message);
            }
        }
        Ok(())
    }

    fn fraction(&mut self, start: usize, depth: usize) -> Result<()> {
        self.plain.close_up();
        // After a division it must hold together; after digits it is a mixed number.
        let [open, close] = match self.plain.text.chars().next_back() {
            Some('/' | '÷' | '^' | '%') => ["(", ")"],
            Some('0'..='9') => [INVISIBLE_PLUS, ""],
            // The space keeps a minus in the numerator from making a +-.
            Some('+') => [" ", ""],
            _ => ["", ""],
        };
        self.plain.anchor(start);
        self.plain.push(open, start);
        // After a minus, the numerator's own would no longer belong to the number alone.
        self.argument(!matches!(self.plain.last(), Some('-' | '−')), depth)?;
        self.plain.push("/", self.source.at);
        self.argument(false, depth)?;
        self.plain.push(close, self.source.at);
        if { self.source }.skip().peek() == Some('^') {
            let message = "put parentheses around a fraction that is raised to a power";
            return self.source.malformed(start, message);
        }
        self.refuse_digits()
    }
}

/// Passes an exponent that is just digits, in braces or not.
fn plain_exponent(ahead: &mut Cursor) -> bool {
    let is_braced = ahead.eat("{");
    !ahead.digits().is_empty() && (!is_braced || ahead.eat("}"))
}
