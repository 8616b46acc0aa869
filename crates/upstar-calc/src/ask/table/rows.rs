//! A table's heading and rows.

use std::iter::once;

use super::Table;
use crate::ErrorKind;
use crate::document::Layout;

impl Table {
    /// The heading and then each row. `?` marks a cell that reached a limit and `!` one that has no meaning.
    pub fn rows(&self, layout: Layout) -> impl Iterator<Item = Vec<String>> + Clone {
        let heading: Vec<String> = match &self.inputs.columns {
            Some(columns) => once(layout.words(&format!("{}\\{}", self.inputs.rows.name, columns.name)))
                .chain(columns.items.iter().map(|item| item.heading(layout)))
                .collect(),
            None => once(&self.inputs.rows.name)
                .chain(&self.inputs.expressions)
                .map(|text| layout.words(text.trim()))
                .collect(),
        };
        let cell = move |cell| match self.results.get(cell) {
            Some(Ok(text)) => layout.value(text),
            Some(Err(error)) if matches!(error.kind(), ErrorKind::Syntax | ErrorKind::Invalid) => {
                "!".to_owned()
            }
            _ => "?".to_owned(),
        };
        let width = self.inputs.width();
        once(heading).chain(self.inputs.rows.items.iter().enumerate().map(move |(row, item)| {
            once(item.heading(layout)).chain((row * width..(row + 1) * width).map(cell)).collect()
        }))
    }
}
