//! The values in rows. A short period is a row, as in Winning Ways, so that it shows in the columns.

use std::fmt::Display;
use std::io::{self, Write};

use upstar::internal::poll;

use crate::args::Style;
use upstar_calc::answer::NimValues;

/// Writes the first `count` values.
pub(super) fn write(found: &NimValues, count: usize, style: Style, mut out: impl Write) -> io::Result<()> {
    let mut values = found.sequence.iter().take(count).inspect(|_| poll());
    if style == Style::Csv {
        writeln!(out, "heap,value")?;
        values.enumerate().try_for_each(|(heap, value)| writeln!(out, "{heap},{value}"))?;
        return out.flush();
    }
    let columns = match found.sequence.period() {
        Some(period) if period.length <= 36 => 10usize.next_multiple_of(period.length),
        _ => 20,
    };
    let columns = columns.min(count);
    let digits = |number: usize| number.to_string().len();
    let margin = digits(count - 1).max("heap".len());
    let width = digits(found.largest.0 as usize).max(digits(columns - 1));
    let [open, after_heap, between, close] = match style {
        Style::Markdown => ["| ", " | ", " | ", " |"],
        Style::Latex => ["", " & ", " & ", " \\\\"],
        _ => ["", " | ", " ", ""],
    };
    let row = |out: &mut dyn Write, heap: &dyn Display, cells: &mut dyn Iterator<Item = u32>| {
        write!(out, "{open}{heap:>margin$}")?;
        for (column, cell) in cells.enumerate() {
            write!(out, "{}{cell:>width$}", if column == 0 { after_heap } else { between })?;
        }
        writeln!(out, "{close}")
    };

    if style == Style::Latex {
        writeln!(out, "\\begin{{tabular}}{{r|{}}}", "r".repeat(columns))?;
    }
    row(&mut out, &"heap", &mut (0..columns as u32))?;
    match style {
        Style::Markdown => writeln!(out, "|{}", "--:|".repeat(columns + 1))?,
        Style::Latex => writeln!(out, "\\hline")?,
        _ => writeln!(out, "{}-+{}", "-".repeat(margin), "-".repeat(columns * (width + 1)))?,
    }
    for heap in (0..count).step_by(columns) {
        row(&mut out, &heap, &mut values.by_ref().take(columns))?;
    }
    let (gap, end) = match style {
        Style::Markdown => ("\n", ""),
        Style::Latex => ("% ", "\\end{tabular}\n"),
        _ => ("", ""),
    };
    if count < found.heaps {
        writeln!(out, "{gap}(abbreviated; --values lists all {})", found.heaps)?;
    }
    write!(out, "{end}")?;
    out.flush()
}
