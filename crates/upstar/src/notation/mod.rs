//! Reading and writing values. Everything written reads back as the same thing.

mod read;
mod shape;
mod surreal;
pub mod syntax;
mod write;

pub(crate) use write::LABELS;
pub use write::{abbreviate, latex_text, write_string};

/// An alphabet for values.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// ASCII: `{3/2^*|+-1}`.
    #[default]
    Text,
    /// `{3/2↑∗|±1}`.
    Unicode,
    /// LaTeX for math mode, needing no package: `\{\frac{3}{2}{\uparrow}{\ast} \mid \pm 1\}`.
    Latex,
}
