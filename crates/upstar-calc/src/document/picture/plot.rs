//! The plot of a table of numbers.

use upstar::draw::Label;
use upstar::internal::draw::{Datum, MOST_SERIES};
use upstar::internal::{poll, reserve};
use upstar::{Format, internal};

use super::{Picture, label};
use crate::{Error, ErrorKind, Result, Value};

/// The most cells that are shaded one by one.
const MOST_SHADED: usize = 100_000;
/// The sizes of numbers whose differences and ratios an `f64` still holds.
const PLOTTABLE: f64 = 1e150;

/// A table to plot.
pub struct Plot {
    /// What its cells are.
    pub title: String,
    /// The name of the variable that goes down it, and its values.
    pub rows: (String, Vec<Value>),
    /// Likewise across. With no name, the headings are texts that say what each column is.
    pub columns: (Option<String>, Vec<Value>),
}

fn brief(value: &Value) -> String {
    match value {
        Value::Text(text) => upstar::internal::excerpt(text),
        _ => value.abbreviated(Format::Text, 40).unwrap_or_else(|start| start + "..."),
    }
}

fn datum(value: &Value) -> Datum {
    poll();
    let number = value.to_rational().ok().map(|number| number.to_f64().value());
    let label = if let Value::Text(text) = value { Label::words(text) } else { label(value) };
    Datum { number: number.filter(|number| number.abs() <= PLOTTABLE), label }
}

impl Plot {
    /// A curve for each column, or shaded squares if there are too many. The cells come row by row, and one
    /// that is `None` is left as a gap.
    pub fn picture(&self, cells: impl Iterator<Item = Result<Option<Value>>>) -> Result<Picture> {
        let (rows, (across, columns)) = (&self.rows.1, &self.columns);
        let (count, is_shaded) = (rows.len() * columns.len(), columns.len() > MOST_SERIES);
        if is_shaded && (across.is_none() || count > MOST_SHADED) {
            let message = format!(
                "a plot has at most {MOST_SERIES} columns, or {MOST_SHADED} cells over two ranges; this one is {} by {}",
                rows.len(),
                columns.len()
            );
            return Err(Error::new(ErrorKind::Limit, message));
        }
        reserve(count + rows.len(), 2 * size_of::<Datum>());
        let checked = |(index, cell): (usize, Result<Option<Value>>)| {
            cell?.map(|it| self.number(index, &it)).transpose()
        };
        let cells: Vec<Option<Datum>> = cells.take(count).enumerate().map(checked).collect::<Result<_>>()?;
        if cells.len() < count || cells.iter().all(Option::is_none) {
            return Err(Error::invalid("this table has no numbers to plot"));
        }
        let plot = internal::draw::Plot {
            title: Label::words(&self.title),
            rows: (name(&self.rows.0), rows.iter().map(datum).collect()),
            columns: (across.as_deref().map(name).unwrap_or_default(), columns.iter().map(datum).collect()),
            cells,
        };
        Ok(if is_shaded { plot.shading() } else { plot.curves() }.into())
    }

    fn number(&self, index: usize, cell: &Value) -> Result<Datum> {
        let found = datum(cell);
        if found.number.is_some() {
            return Ok(found);
        }
        let (across, columns) = &self.columns;
        let [row, column] = [&self.rows.1[index / columns.len()], &columns[index % columns.len()]].map(brief);
        let place = match across {
            Some(across) => format!("the cell for {} = {row}, {across} = {column}", self.rows.0),
            None => format!("{column} for {} = {row}", self.rows.0),
        };
        let advice = match cell {
            _ if cell.to_rational().is_ok() => "which is too large to plot; the most is 10^150",
            _ if cell.as_short().is_some_and(|game| game.nim_value().is_some()) => {
                "and a plot needs numbers; try its NimValue"
            }
            _ if cell.as_short().is_some() => {
                "and a plot needs numbers; try its Mean, Temperature or LeftStop"
            }
            _ => "and a plot needs finite numbers",
        };
        Err(Error::invalid(format!("{place} is {}, {advice}", brief(cell))))
    }
}

/// A variable of one letter is set as in a formula.
fn name(text: &str) -> Label {
    let is_letter = text.len() == 1 && text.as_bytes()[0].is_ascii_alphabetic();
    if is_letter { Label::formula(|_, _| Ok(text.to_owned())) } else { Label::words(text) }
}
