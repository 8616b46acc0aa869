//! Errors carry a span, and are drawn under their source by whoever shows them.

use std::ops::Range;

use serde::Serialize;
use unicode_width::UnicodeWidthStr;
use upstar::{Budget, Limit, Stopped};

/// What kind of thing went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum ErrorKind {
    /// The text breaks the grammar.
    Syntax,
    /// It is well formed, but has no meaning.
    Invalid,
    /// It needs more time, memory or size than is allowed.
    Limit,
    /// It was stopped from outside.
    Interrupted,
}

/// Why a question has no answer. As JSON it is its kind and its message.
// It is boxed because a recursion has a result in every frame.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, thiserror::Error)]
#[error("{}", .0.message)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Details {
    kind: ErrorKind,
    message: String,
    #[serde(skip)]
    span: Option<Range<usize>>,
    /// The text that the span is in, once that is known.
    #[serde(skip)]
    input: Option<Box<str>>,
    /// Whether its message says which call of a function it arose in.
    #[serde(skip)]
    is_placed: bool,
}

/// A result whose error is the calculator's.
pub type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// An error of this kind.
    pub fn new(kind: ErrorKind, message: impl Into<String>) -> Error {
        Error(Box::new(Details { kind, message: message.into(), span: None, input: None, is_placed: false }))
    }

    /// An error of the kind [`ErrorKind::Invalid`].
    pub fn invalid(message: impl Into<String>) -> Error {
        Error::new(ErrorKind::Invalid, message)
    }

    pub(crate) fn syntax(error: upstar::Error) -> Error {
        let kind = if error.is_too_large() { ErrorKind::Limit } else { ErrorKind::Syntax };
        error.span().iter().fold(Error::new(kind, error.to_string()), Error::or_at)
    }

    /// An error from another text, where its span would mislead. The first `place` that it is given leads its message.
    pub(crate) fn inside(mut self, place: impl FnOnce() -> String) -> Error {
        if let Some(place) = (!self.0.is_placed).then(place).filter(|place| !place.is_empty()) {
            self.0.message = format!("{place}: {}", self.0.message);
        }
        (self.0.span, self.0.input, self.0.is_placed) = (None, None, true);
        self
    }

    /// What kind of thing went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The bytes of the source that are at fault.
    pub fn span(&self) -> Option<Range<usize>> {
        self.0.span.clone()
    }

    /// The text that its span is in. A request may hold several.
    pub fn input(&self) -> Option<&str> {
        self.0.input.as_deref()
    }

    /// Says which text its span is in, if it has one.
    pub(crate) fn in_source(mut self, source: &str) -> Error {
        self.0.input = self.0.span.is_some().then(|| source.into());
        self
    }

    /// Points it at these bytes, unless it already points somewhere.
    #[must_use]
    pub fn or_at(mut self, span: &Range<usize>) -> Error {
        self.0.span.get_or_insert_with(|| span.clone());
        self
    }

    /// This error with another message.
    #[must_use]
    pub fn reworded(&self, message: String) -> Error {
        Error(Box::new(Details { message, ..(*self.0).clone() }))
    }

    /// This error in a source that has `offset` more bytes in front.
    #[must_use]
    pub fn shifted(mut self, offset: usize) -> Error {
        (self.0.span, self.0.input) = (self.span().map(|span| span.start + offset..span.end + offset), None);
        self
    }

    /// The number of the line of `source` that is at fault, from 1.
    pub fn line(&self, source: &str) -> Option<usize> {
        self.span().map(|span| line_of(source, span.start))
    }

    /// The line of `source` that is at fault, and under it a line with carets at the place.
    pub fn underline(&self, source: &str) -> Option<[String; 2]> {
        const AROUND: usize = 36;
        let span = self.span()?;
        let (before, rest) = source.split_at(source.floor_char_boundary(span.start));
        let (before, rest) = (before.rsplit('\n').next()?, rest.split('\n').next()?.trim_end());
        let (fault, after) = rest.split_at(rest.floor_char_boundary(span.len().min(2 * AROUND)));
        let kept_before = &before[before.ceil_char_boundary(before.len().saturating_sub(2 * AROUND))..];
        let kept_after = &after[..after.floor_char_boundary(AROUND)];
        let plain = |text: &str| text.replace(char::is_control, " ");
        let dots = |cut: bool| if cut { "..." } else { "" };
        let lead = format!("{}{}", dots(kept_before.len() < before.len()), plain(kept_before));
        let carets = format!("{}{}", " ".repeat(lead.width()), "^".repeat(plain(fault).width().max(1)));
        Some([
            format!("{lead}{}{}{}", plain(fault), plain(kept_after), dots(kept_after.len() < after.len())),
            carets,
        ])
    }
}

pub(crate) fn line_of(text: &str, at: usize) -> usize {
    1 + text.bytes().take(at).filter(|&byte| byte == b'\n').count()
}

/// Its span is dropped, because that is within some other text.
impl From<upstar::Error> for Error {
    fn from(error: upstar::Error) -> Error {
        Error::new(
            if error.is_too_large() { ErrorKind::Limit } else { ErrorKind::Invalid },
            error.to_string(),
        )
    }
}

impl From<Stopped> for Error {
    fn from(stopped: Stopped) -> Error {
        let kind =
            if stopped.limit == Limit::Interrupted { ErrorKind::Interrupted } else { ErrorKind::Limit };
        Error::new(kind, stopped.to_string())
    }
}

/// Runs a job that can fail, within a budget that can stop it.
pub fn within<T>(budget: &Budget, job: impl FnOnce() -> Result<T>) -> Result<T> {
    budget.run(job)?
}
