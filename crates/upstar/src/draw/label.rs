//! The text in a picture, spelt both for a screen and for LaTeX.

use unicode_width::UnicodeWidthChar;

use crate::notation::{abbreviate, latex_text};
use crate::number::Dyadic;
use crate::{Format, Game};

/// The most characters of a label; a longer one is cut off.
const LONGEST: usize = 64;

/// A short line of text.
#[derive(Clone, Debug, Default)]
pub struct Label {
    /// How it is written on a screen.
    pub plain: String,
    /// How it is written in LaTeX's text mode.
    pub(super) latex: String,
}

/// Text that is safe to show, cut off with `...` after `most` characters.
pub(super) fn shortened(text: &str, most: usize) -> String {
    let safe = |c: char| if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') { ' ' } else { c };
    let dots = if text.chars().nth(most).is_some() { "..." } else { "" };
    text.chars().take(most).map(safe).chain(dots.chars()).collect()
}

impl Label {
    /// Text that stands as it is.
    pub fn words(text: impl ToString) -> Label {
        let plain = shortened(&text.to_string(), LONGEST);
        // pdfLaTeX stops at a character that it has no glyph for.
        let spell = |c: char| match c {
            '"' => "\\texttt{\\char34}".to_owned(),
            '`' => "\\texttt{\\char18}".to_owned(),
            _ if c.is_ascii() || "àáâãäåæçèéêëìíîïñòóôõöøùúûüýßÀÁÂÄÅÆÇÈÉÑÓÖØÜ".contains(c) => {
                latex_text(&c.to_string())
            }
            _ => format!("[U+{:04X}]", u32::from(c)),
        };
        Label { latex: plain.chars().map(spell).collect(), plain }
    }

    /// A formula, from a function that writes it in a format unless it is longer than so many bytes.
    pub fn formula(write: impl Fn(Format, usize) -> Result<String, String>) -> Label {
        let plain = write(Format::Unicode, 4 * LONGEST).unwrap_or_else(|start| start);
        match (plain.chars().count() <= LONGEST).then(|| write(Format::Latex, usize::MAX)) {
            Some(Ok(latex)) => Label::maths(&plain, &latex),
            // Half a formula would not compile.
            _ => {
                let start = write(Format::Text, LONGEST / 2).unwrap_or_else(|start| start);
                let latex = format!("\\texttt{{{}...}}", latex_text(&start));
                Label { plain: shortened(&plain, LONGEST / 2), latex }
            }
        }
    }

    pub(super) fn maths(plain: &str, latex: &str) -> Label {
        Label { plain: plain.to_owned(), latex: format!("${latex}$") }
    }

    /// A value, written as mathematics.
    pub fn value(game: Game) -> Label {
        Label::formula(|format, most| abbreviate(game, format, most))
    }

    pub(super) fn number(x: &Dyadic) -> Label {
        Label::value(x.clone().into())
    }

    pub(super) fn then(self, next: Label) -> Label {
        Label { plain: self.plain + &next.plain, latex: self.latex + &next.latex }
    }

    pub(super) fn and(self, words: &str) -> Label {
        self.then(Label::words(words))
    }

    /// About how wide it is, in ems of a wide sans-serif font.
    pub(super) fn width(&self) -> f64 {
        let width = |c: char| match c {
            ' ' | ',' | '.' | ':' | '|' | '/' | 'i' | 'j' | 'l' => 0.34,
            '(' | ')' | '[' | ']' | '-' | 'f' | 'r' | 't' | '"' => 0.42,
            'm' | 'w' | 'M' | 'W' | '%' | '@' => 0.98,
            '0'..='9' | 'a'..='z' | '{' | '}' => 0.64,
            'A'..='Z' => 0.72,
            _ => 0.84 * c.width().unwrap_or(1) as f64,
        };
        self.plain.chars().map(width).sum()
    }
}
