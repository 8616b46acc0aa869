//! One model of words, tables and pictures, and a writer for each format.
//!
//! A [`Page`] is paragraphs of phrases, each with perhaps a figure and a table. Every table in text, Markdown, LaTeX
//! or CSV is set by the one [`TableWriter`].

pub(crate) mod figure;
mod fit;
mod html;
mod latex;
mod markdown;
pub(crate) mod page;
pub(crate) mod phrase;
pub mod picture;
mod table;
mod text;

pub use fit::LINES_ON_A_PAGE;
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
    /// A list of moves ends once their positions have this many bytes in all.
    pub most_bytes: usize,
    /// Whether every move is ranked where only the notable ones would be, unless there are far too many.
    pub ranks_every_move: bool,
    /// Whether the text of a step takes in its table, for a reader who will not lay the table out.
    pub inlines_tables: bool,
}

impl Default for Writing {
    fn default() -> Writing {
        Writing {
            format: Format::Text,
            longest: usize::MAX,
            most_moves: usize::MAX,
            most_bytes: usize::MAX,
            ranks_every_move: false,
            inlines_tables: true,
        }
    }
}

impl Writing {
    /// Whether a list has room for no more, when it has this many moves and their positions this many bytes.
    pub(crate) fn is_full(self, moves: usize, bytes: usize) -> bool {
        moves >= self.most_moves || bytes >= self.most_bytes
    }

    pub(crate) fn value(self, value: &Value) -> String {
        value.cut_off(self.format, self.longest)
    }

    /// The text of a result in a table, which is for reading and need not read back.
    pub(crate) fn cell(self, value: &Value) -> String {
        match value {
            // The calculator holds a genus as a string.
            Value::Text(text)
                if self.format == Format::Latex
                    && let Some(genus) = latex::genus(text) =>
            {
                genus
            }
            _ => self.value(value),
        }
    }
}
