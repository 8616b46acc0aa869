//! What is wrong with an input.

use std::ops::Range;

/// An input that has no meaning: a malformed board, or a function outside its domain.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    message: String,
    span: Option<Range<usize>>,
    too_large: bool,
}

/// A result whose error is an invalid input.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// An error that says what is wrong and what would be right.
    pub fn new(message: impl Into<String>) -> Error {
        Error { message: message.into(), span: None, too_large: false }
    }

    pub(crate) fn too_large(message: String) -> Error {
        Error { too_large: true, ..Error::new(message) }
    }

    /// Whether the input makes sense, but passes a limit on its size.
    pub fn is_too_large(&self) -> bool {
        self.too_large
    }

    /// Points the error at these bytes of the text that was being read.
    #[must_use]
    pub fn at(self, span: Range<usize>) -> Error {
        Error { span: Some(span), ..self }
    }

    /// The bytes at fault, when a text was being read.
    pub fn span(&self) -> Option<Range<usize>> {
        self.span.clone()
    }
}

/// The start of a user's text, short enough for a message.
pub fn excerpt(text: &str) -> String {
    const SHOWN: usize = 40;
    let mut shown: String =
        text.chars().take(SHOWN).map(|c| if c.is_control() { '\u{fffd}' } else { c }).collect();
    if text.chars().nth(SHOWN).is_some() {
        shown.push_str("...");
    }
    shown
}
