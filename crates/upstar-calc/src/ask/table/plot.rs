//! A table as a plot.

use super::Table;
use super::range::Range;
use crate::document::picture::{Picture, Plot};
use crate::{Calculator, Result, Value};

impl Table {
    /// The plot of its results, which must be numbers and written in full. A cell that failed is a gap.
    pub fn plot(&self) -> Result<Picture> {
        let values = |range: &Range| range.items.iter().map(|item| item.value.clone()).collect();
        let (rows, expressions) = (&self.inputs.rows, &self.inputs.expressions);
        let plot = Plot {
            title: if let [only] = &expressions[..] { only.trim().to_owned() } else { String::new() },
            rows: (rows.name.clone(), values(rows)),
            columns: match &self.inputs.columns {
                Some(columns) => (Some(columns.name.clone()), values(columns)),
                None => (None, expressions.iter().map(|text| Value::from(text.trim().to_owned())).collect()),
            },
        };
        // Only their texts are kept, and those read back.
        let mut calculator = Calculator::new();
        let texts = (0..self.results.len()).map(|cell| self.results.get(cell)?.ok());
        plot.picture(texts.map(|text| text.map(|text| calculator.evaluate(text)).transpose()))
    }
}
