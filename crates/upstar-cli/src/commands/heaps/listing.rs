//! The values in rows. A short period is a row, as in Winning Ways, so that it shows in the columns.

use std::io::{self, Write};
use std::iter::once;

use upstar::Game;
use upstar::internal::{abbreviate, poll};
use upstar_calc::ask::heaps::{HeapValues, ObservedValues};
use upstar_calc::document::{Columns, LINES_ON_A_PAGE, TableWriter};

use crate::args::Style;

/// An abbreviated listing has at most this many nim values.
const SCREENFUL: usize = 400;
/// It has at most this many values that each take a row.
const ROWS: usize = 40;

/// How much of a listing is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Extent {
    FirstHeaps,
    /// But no value that is too long to read, as those of a partizan game soon are.
    EveryHeap,
    Everything,
}

pub(super) fn list(found: &HeapValues, extent: Extent, style: Style, out: &mut dyn Write) -> io::Result<()> {
    let listed = |heaps: usize, most: usize| {
        (if extent == Extent::FirstHeaps { heaps.min(most) } else { heaps }, heaps)
    };
    let (count, heaps) = match found {
        HeapValues::Impartial(found) => listed(found.heaps, SCREENFUL),
        HeapValues::Partizan(found) => listed(found.heaps, ROWS),
        HeapValues::Observed(found) => {
            listed(found.values.len(), if found.nim_values.is_some() { SCREENFUL } else { ROWS })
        }
        HeapValues::Genera(found) => listed(found.genera.len(), usize::MAX),
    };
    match found {
        HeapValues::Impartial(found) => {
            let (values, period) = (found.values().take(count), found.sequence.period());
            // With a saltus, the largest value of all may be far wider than any that is listed.
            let is_growing = count < heaps && period.is_some_and(|period| period.saltus > 0);
            let largest = if is_growing { values.clone().max().unwrap_or(0) } else { found.largest.0 };
            nim_values(values, count, largest, period.map(|period| period.length), style, out)
        }
        HeapValues::Observed(ObservedValues { nim_values: Some(values), pattern, .. }) => {
            let (values, period) =
                (values[..count].iter().copied(), pattern.as_ref().map(|pattern| pattern.period));
            nim_values(values.clone(), count, values.max().unwrap_or(0), period, style, out)
        }
        HeapValues::Partizan(found) => games(found.values().take(count), extent, style, out),
        HeapValues::Observed(found) => games(found.values[..count].iter().copied(), extent, style, out),
        HeapValues::Genera(found) => {
            let row = |(heap, genus): (usize, &String)| vec![heap.to_string(), style.layout().genus(genus)];
            let heading = vec!["heap".into(), "genus".into()];
            style.layout().write(once(heading).chain(found.genera.iter().enumerate().map(row)), out)
        }
    }?;
    let gap = match style {
        Style::Markdown => "\n",
        Style::Latex => "% ",
        _ => "",
    };
    if count < heaps { writeln!(out, "{gap}(abbreviated; --values lists all {heaps})") } else { Ok(()) }
}

/// Writes `count` nim values, of which none is above `largest`.
fn nim_values(
    values: impl Iterator<Item = u64>,
    count: usize,
    largest: u64,
    period: Option<usize>,
    style: Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    let columns = period
        .filter(|&period| period <= 36)
        .map_or(20, |period| 10usize.next_multiple_of(period))
        .min(count);
    // A listing that runs to several pages must also fit their width.
    let columns =
        if style == Style::Latex && columns > 12 && count > LINES_ON_A_PAGE * columns { 10 } else { columns };
    let digits = |number: u64| number.to_string().len();
    let (margin, width) =
        (digits(count as u64 - 1).max("heap".len()), digits(largest.max(columns as u64 - 1)));
    let mut table = TableWriter::new(style.layout(), Columns::of_digits(margin, columns, width), out);
    let columns = if style == Style::Csv {
        table.row(["heap", "value"]).map(|()| 1)?
    } else {
        table
            .row(once("heap".to_owned()).chain((0..columns).map(|column| column.to_string())))
            .map(|()| columns)?
    };
    let mut values = values.inspect(|_| poll());
    for heap in (0..count as u64).step_by(columns) {
        table.row(once(heap).chain(values.by_ref().take(columns)))?;
    }
    table.finish()
}

/// Writes the values of a partizan game, one to a row.
fn games(
    values: impl Iterator<Item = Game> + Clone,
    extent: Extent,
    style: Style,
    out: &mut dyn Write,
) -> io::Result<()> {
    const LONGEST: usize = 60;
    let (layout, format) = (style.layout(), style.alphabet());
    let row = |(heap, value): (usize, Game)| {
        let text = match extent {
            Extent::Everything => layout.value(&value.format(format)),
            _ => abbreviate(value, format, LONGEST)
                .map_or_else(|_| layout.words("(long)"), |it| layout.value(&it)),
        };
        vec![heap.to_string(), value.outcome().to_string(), text]
    };
    let heading = ["heap", "outcome", "value"].map(String::from).to_vec();
    layout.write(once(heading).chain(values.enumerate().map(row)), out)
}
