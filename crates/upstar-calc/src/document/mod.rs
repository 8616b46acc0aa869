//! One model of words, tables and pictures, and a writer for each format.
//!
//! A [`Page`] is paragraphs of phrases, each with perhaps a figure and a table. Every table in text, Markdown, LaTeX
//! or CSV is set by the one [`TableWriter`].

pub(crate) mod figure;
mod html;
mod latex;
mod markdown;
pub(crate) mod page;
pub(crate) mod phrase;
pub mod picture;
mod table;
mod text;

pub use page::Page;
pub use table::{Columns, Layout, TableWriter};
use upstar::Format;

use crate::Value;

/// How the fields of an answer are written.
#[derive(Clone, Copy, Debug)]
pub struct Writing {
    /// The alphabet of values.
    pub format: Format,
    /// A value or a position longer than this many bytes is cut off with `...`.
    pub longest: usize,
    /// The most moves in a list.
    pub most_moves: usize,
    /// Whether the text of a step takes in its table, for a reader who will not lay the table out.
    pub inlines_tables: bool,
}

impl Default for Writing {
    fn default() -> Writing {
        Writing { format: Format::Text, longest: usize::MAX, most_moves: usize::MAX, inlines_tables: true }
    }
}

impl Writing {
    pub(crate) fn value(self, value: &Value) -> String {
        value.cut_off(self.format, self.longest)
    }
}
