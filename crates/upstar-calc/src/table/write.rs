//! A table as aligned text, CSV, Markdown or LaTeX.

use unicode_width::UnicodeWidthStr;
use upstar::internal::latex_text;

use super::Table;
use crate::{ErrorKind, Result};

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
    fn value(self, text: &str) -> String {
        if self == Layout::Latex { format!("${text}$") } else { self.words(text) }
    }

    /// Text that is to show as it stands, on one line.
    fn words(self, text: &str) -> String {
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

    fn cell(self, result: Option<&Result<String>>) -> String {
        match result {
            Some(Ok(text)) => self.value(text),
            Some(Err(error)) if matches!(error.kind(), ErrorKind::Syntax | ErrorKind::Invalid) => {
                "!".to_owned()
            }
            _ => "?".to_owned(),
        }
    }
}

impl Table {
    /// The table, in which `?` marks a cell that reached a limit and `!` one that has no meaning.
    pub fn write(&self, layout: Layout) -> String {
        let heading: Vec<String> = match &self.columns {
            Some(columns) => [layout.words(&format!("{}\\{}", self.rows.name, columns.name))]
                .into_iter()
                .chain(columns.items.iter().map(|item| layout.value(&item.text)))
                .collect(),
            None => [&self.rows.name]
                .into_iter()
                .chain(&self.expressions)
                .map(|text| layout.words(text.trim()))
                .collect(),
        };
        let body = self.rows.items.iter().zip(self.cells.chunks(self.width())).map(|(item, cells)| {
            [layout.value(&item.text)]
                .into_iter()
                .chain(cells.iter().map(|cell| layout.cell(cell.get())))
                .collect()
        });
        let rows: Vec<Vec<String>> = [heading].into_iter().chain(body).collect();
        match layout {
            Layout::Text => text(&Aligned::new(&rows, 1)),
            Layout::Csv => csv(&rows),
            Layout::Markdown => markdown(&Aligned::new(&rows, 3)),
            Layout::Latex => latex(&Aligned::new(&rows, 1)),
        }
    }
}

/// Rows whose cells are padded, and the width of each column.
struct Aligned {
    rows: Vec<Vec<String>>,
    widths: Vec<usize>,
    to_right: bool,
}

impl Aligned {
    fn new(rows: &[Vec<String>], narrowest: usize) -> Aligned {
        let widest = |column: usize| {
            rows.iter().map(|row| row[column].width().min(WIDEST)).fold(narrowest, usize::max)
        };
        let mut widths: Vec<usize> = (0..rows[0].len()).map(widest).collect();
        let greatest = widths[1..].iter().copied().fold(0, usize::max);
        let to_right = greatest <= NARROW;
        if to_right {
            widths[1..].fill(greatest);
        }
        let pad = |(cell, &width): (&String, &usize)| {
            let padding = " ".repeat(width.saturating_sub(cell.width()));
            if to_right { padding + cell } else { cell.clone() + &padding }
        };
        Aligned {
            rows: rows.iter().map(|row| row.iter().zip(&widths).map(pad).collect()).collect(),
            widths,
            to_right,
        }
    }

    /// Each row as `line` writes it, with `rule` under the heading.
    fn lines(&self, rule: String, line: impl Fn(&[String]) -> String) -> String {
        let mut lines: Vec<String> =
            self.rows.iter().map(|row| line(row).trim_end().to_owned() + "\n").collect();
        lines.insert(1, rule + "\n");
        lines.concat()
    }
}

fn text(table: &Aligned) -> String {
    let rest: usize = table.widths[1..].iter().map(|width| width + 2).sum();
    let rule = format!("{}+{}", "-".repeat(table.widths[0] + 1), "-".repeat(rest - 1));
    table.lines(rule, |row| format!("{} | {}", row[0], row[1..].join("  ")))
}

fn markdown(table: &Aligned) -> String {
    let line = |row: &[String]| format!("| {} |", row.join(" | "));
    let rule = |&width: &usize| "-".repeat(width - 1) + if table.to_right { ":" } else { "-" };
    table.lines(line(&table.widths.iter().map(rule).collect::<Vec<_>>()), line)
}

fn latex(table: &Aligned) -> String {
    let body = table.lines("\\hline".to_owned(), |row| row.join(" & ") + " \\\\");
    format!("\\begin{{tabular}}{{c|{}}}\n{body}\\end{{tabular}}\n", "c".repeat(table.widths.len() - 1))
}

fn csv(rows: &[Vec<String>]) -> String {
    let mut bytes = Vec::new();
    let mut writer = csv::Writer::from_writer(&mut bytes);
    rows.iter().try_for_each(|row| writer.write_record(row)).expect("rows of one length go to memory");
    drop(writer);
    String::from_utf8_lossy(&bytes).into_owned()
}
