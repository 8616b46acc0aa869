//! Rows of cells as aligned text, CSV, Markdown or LaTeX. They are written as they come, and never all held.

use std::io::{self, Write};

use unicode_width::UnicodeWidthStr;
use upstar::internal::latex_text;

/// Columns are padded up to this width, so that one huge value does not make every line huge.
const WIDEST: usize = 100;
/// If no column is wider than this, they are set to the right as numbers are, and all equally wide.
const NARROW: usize = 8;

/// How a table is laid out.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Aligned columns.
    Text,
    /// Comma-separated values.
    Csv,
    /// A GitHub table.
    Markdown,
    /// A `tabular` that needs no package. Its values must have been written in LaTeX.
    Latex,
}

impl Layout {
    /// The cell for a value.
    pub fn value(self, text: &str) -> String {
        if self == Layout::Latex { format!("${text}$") } else { self.words(text) }
    }

    /// The cell for text that is to show as it stands, on one line.
    pub fn words(self, text: &str) -> String {
        let text = text.replace(char::is_control, " ");
        let escaped = |escape: fn(char) -> String| text.chars().map(escape).collect::<String>();
        match self {
            Layout::Text | Layout::Csv => text,
            Layout::Markdown => {
                escaped(|c| if "\\`*_[]<>|&~$".contains(c) { format!("\\{c}") } else { c.into() })
            }
            Layout::Latex => {
                let ascii = escaped(|c| if c.is_ascii() { c.into() } else { c.escape_unicode().to_string() });
                format!("\\texttt{{{}}}", latex_text(&ascii))
            }
        }
    }

    /// Writes rows of one length, at least two cells each. The first is the heading.
    pub fn write(
        self,
        rows: impl Iterator<Item = Vec<String>> + Clone,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let columns = |narrowest| Columns::fitting(rows.clone(), narrowest);
        match self {
            Layout::Csv => for_csv(rows, out).map_err(|error| match error.into_kind() {
                csv::ErrorKind::Io(error) => error,
                other => io::Error::other(format!("{other:?}")),
            }),
            Layout::Text => {
                let columns = columns(1);
                let rest: usize = columns.widths[1..].iter().map(|width| width + 2).sum();
                let rule = format!("{}+{}", "-".repeat(columns.widths[0] + 1), "-".repeat(rest - 1));
                columns.write(rows, &rule, |row| format!("{} | {}", row[0], row[1..].join("  ")), out)
            }
            Layout::Markdown => {
                let (columns, line) = (columns(3), |row: &[String]| format!("| {} |", row.join(" | ")));
                let rule = |&width: &usize| "-".repeat(width - 1) + if columns.to_right { ":" } else { "-" };
                columns.write(rows, &line(&columns.widths.iter().map(rule).collect::<Vec<_>>()), line, out)
            }
            Layout::Latex => {
                let columns = columns(1);
                writeln!(out, "\\begin{{tabular}}{{c|{}}}", "c".repeat(columns.widths.len() - 1))?;
                columns.write(rows, "\\hline", |row| row.join(" & ") + " \\\\", out)?;
                writeln!(out, "\\end{{tabular}}")
            }
        }
    }
}

fn for_csv(mut rows: impl Iterator<Item = Vec<String>>, out: &mut dyn Write) -> csv::Result<()> {
    let mut writer = csv::Writer::from_writer(out);
    rows.try_for_each(|row| writer.write_record(row))?;
    Ok(writer.flush()?)
}

struct Columns {
    widths: Vec<usize>,
    to_right: bool,
}

impl Columns {
    fn fitting(rows: impl Iterator<Item = Vec<String>>, narrowest: usize) -> Columns {
        let mut widths = Vec::new();
        for row in rows {
            widths.resize(row.len(), narrowest);
            widths
                .iter_mut()
                .zip(row)
                .for_each(|(width, cell)| *width = cell.width().min(WIDEST).max(*width));
        }
        let greatest = widths[1..].iter().copied().fold(0, usize::max);
        let to_right = greatest <= NARROW;
        if to_right {
            widths[1..].fill(greatest);
        }
        Columns { widths, to_right }
    }

    /// Writes each row, padded, as `line` joins it, with `rule` under the heading.
    fn write(
        &self,
        rows: impl Iterator<Item = Vec<String>>,
        rule: &str,
        line: impl Fn(&[String]) -> String,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let pad = |(cell, width): (String, &usize)| {
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            if self.to_right { padding + &cell } else { cell + &padding }
        };
        for (index, row) in rows.enumerate() {
            let row: Vec<String> = row.into_iter().zip(&self.widths).map(pad).collect();
            writeln!(out, "{}", line(&row).trim_end())?;
            if index == 0 {
                writeln!(out, "{rule}")?;
            }
        }
        Ok(())
    }
}
