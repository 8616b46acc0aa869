//! Rows of cells as aligned text, CSV, Markdown or LaTeX. They are written as they come, and never all held.

use std::fmt::{Display, Write as _};
use std::io::{self, Write};
use std::iter::repeat_n;

use unicode_width::UnicodeWidthStr;

use super::fit::{self, LINES_ON_A_PAGE};
use super::{latex, markdown};

/// Results are padded up to this width, so that one huge value does not make every line huge.
const WIDEST: usize = 100;
/// If no result is wider than this, they are set to the right as numbers are, and all equally wide.
const NARROW: usize = 8;

/// The format of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Aligned columns.
    Text,
    /// Comma-separated values.
    Csv,
    /// A GitHub table.
    Markdown,
    /// A `tabular` that needs no package, or several if one would not fit a page. Its values must have been written in LaTeX.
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
        match self {
            Layout::Text | Layout::Csv => text,
            Layout::Markdown => markdown::escaped(&text, '|'),
            Layout::Latex => latex::code(&text),
        }
    }

    /// The cell for a genus, such as `4^146`.
    pub fn genus(self, text: &str) -> String {
        let formula = latex::genus(text).filter(|_| self == Layout::Latex);
        formula.map_or_else(|| self.words(text), |formula| self.value(&formula))
    }

    /// Writes a table of results. Its rows have one length, at least two cells, and the first is the heading.
    pub fn write(
        self,
        rows: impl Iterator<Item = Vec<String>> + Clone,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let mut table = TableWriter::new(self, Columns::of_results(self, rows.clone()), out);
        rows.into_iter().try_for_each(|row| table.row(row))?;
        table.finish()
    }

    /// The lines of a table that stands among words. Its first row is the heading.
    pub fn in_prose(self, rows: &[Vec<String>], to_right: bool) -> String {
        self.indented(rows, to_right, 0)
    }

    /// A table among words, which in LaTeX stands this many points from the margin.
    pub(super) fn indented(self, rows: &[Vec<String>], to_right: bool, indent: usize) -> String {
        let room = self.room(rows.iter(), fit::DOCUMENT - indent);
        let padded = rows.iter().filter(|_| self == Layout::Text);
        let widths = widths(padded, rows.first().map_or(0, Vec::len), 0, usize::MAX);
        let mut text = Vec::new();
        let mut table =
            TableWriter::new(self, Columns { widths, room, to_right, kind: Kind::Prose }, &mut text);
        rows.iter()
            .try_for_each(|row| table.row(row))
            .and_then(|()| table.finish())
            .expect("memory can be written to");
        String::from_utf8(text).expect("its cells are texts")
    }

    fn room(self, rows: impl Iterator<Item: AsRef<[String]>>, line: usize) -> Option<usize> {
        (self == Layout::Latex).then(|| fit::room(rows, line))
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// The first column names the rows, and is ruled off.
    Results,
    /// Like results, but set close.
    Digits,
    /// No column is ruled off.
    Prose,
}

/// How the columns of a table are set.
pub struct Columns {
    widths: Vec<usize>,
    /// In LaTeX, a cell that is wider than this many points is folded.
    room: Option<usize>,
    to_right: bool,
    kind: Kind,
}

fn widths(
    rows: impl Iterator<Item: AsRef<[String]>>,
    columns: usize,
    least: usize,
    most: usize,
) -> Vec<usize> {
    let mut widths = vec![least; columns];
    for row in rows {
        widths
            .iter_mut()
            .zip(row.as_ref())
            .for_each(|(width, cell)| *width = cell.width().min(most).max(*width));
    }
    widths
}

impl Columns {
    /// A column of this `margin` that names the rows, and then `count` columns of numbers that are `width` wide.
    pub fn of_digits(margin: usize, count: usize, width: usize) -> Columns {
        Columns {
            widths: [margin].into_iter().chain(repeat_n(width, count)).collect(),
            room: None,
            to_right: true,
            kind: Kind::Digits,
        }
    }

    fn of_results(layout: Layout, rows: impl Iterator<Item = Vec<String>> + Clone) -> Columns {
        let columns = rows.clone().next().map_or(0, |heading| heading.len());
        let room = layout.room(rows.clone(), fit::ARTICLE);
        let measured = rows.take(if layout == Layout::Csv { 0 } else { usize::MAX });
        let mut widths = widths(measured, columns, if layout == Layout::Markdown { 3 } else { 1 }, WIDEST);
        let greatest = widths[1..].iter().copied().fold(0, usize::max);
        let to_right = greatest <= NARROW;
        if to_right {
            widths[1..].fill(greatest);
        }
        Columns { widths, room, to_right, kind: Kind::Results }
    }

    /// What stands before the first cell of a row, after it, between the others, and after the last.
    fn separators(&self, layout: Layout) -> [&'static str; 4] {
        match (layout, self.kind) {
            (Layout::Markdown, _) => ["| ", " | ", " | ", " |"],
            (Layout::Latex, _) => ["", " & ", " & ", " \\\\"],
            (_, Kind::Results) => ["", " | ", "  ", ""],
            (_, Kind::Digits) => ["", " | ", " ", ""],
            (_, Kind::Prose) => ["", "  ", "  ", ""],
        }
    }

    /// The line under the heading.
    fn rule(&self, layout: Layout) -> Option<String> {
        let (widths, end) = (&self.widths, if self.to_right { ":" } else { "-" });
        Some(match (layout, self.kind) {
            (Layout::Latex, _) => "\\hline".into(),
            (Layout::Markdown, Kind::Results) => widths
                .iter()
                .fold("|".into(), |rule: String, width| rule + " " + &"-".repeat(width - 1) + end + " |"),
            (Layout::Markdown, _) => format!("|{}", format!("--{end}|").repeat(widths.len())),
            (_, Kind::Prose) => return None,
            _ => {
                let gap = self.separators(layout)[2].len();
                let rest: usize = widths[1..].iter().map(|width| width + gap).sum();
                format!("{}+{}", "-".repeat(widths[0] + 1), "-".repeat(rest + 1 - gap))
            }
        })
    }

    /// The argument of `tabular`.
    fn preamble(&self) -> String {
        let letter = if self.kind == Kind::Results {
            "c"
        } else if self.to_right {
            "r"
        } else {
            "l"
        };
        let rule = if self.kind == Kind::Prose { "" } else { "|" };
        format!("{letter}{rule}{}", letter.repeat(self.widths.len() - 1))
    }
}

enum Sink<'a> {
    Lines(&'a mut dyn Write),
    Csv(Box<csv::Writer<&'a mut dyn Write>>),
}

/// A table that is being written. Its first row is the heading.
pub struct TableWriter<'a> {
    layout: Layout,
    columns: Columns,
    sink: Sink<'a>,
    /// The lines that begin the table, once they are written.
    opening: Option<String>,
    /// How many lines of a page the present `tabular` takes, and how many the present row does.
    lines: usize,
    height: usize,
    /// These are kept from row to row, since there may be millions.
    cell: String,
    line: String,
}

impl<'a> TableWriter<'a> {
    /// A table with no rows yet.
    pub fn new(layout: Layout, columns: Columns, out: &'a mut dyn Write) -> TableWriter<'a> {
        let sink = if layout == Layout::Csv {
            Sink::Csv(csv::Writer::from_writer(out).into())
        } else {
            Sink::Lines(out)
        };
        TableWriter {
            layout,
            columns,
            sink,
            opening: None,
            lines: 0,
            height: 1,
            cell: String::new(),
            line: String::new(),
        }
    }

    /// Adds a row of cells that are ready for the format, as [`Layout::value`] and [`Layout::words`] make them.
    pub fn row(&mut self, cells: impl IntoIterator<Item: Display>) -> io::Result<()> {
        self.line.clear();
        for (column, cell) in cells.into_iter().enumerate() {
            self.cell.clear();
            write!(self.cell, "{cell}").map_err(io::Error::other)?;
            self.add_cell(column)?;
        }
        self.end_row()
    }

    fn add_cell(&mut self, column: usize) -> io::Result<()> {
        let TableWriter { columns, cell, line, .. } = self;
        if let Sink::Csv(writer) = &mut self.sink {
            return writer.write_field(cell).map_err(io_error);
        }
        self.height = self.height.max(columns.room.map_or(1, |room| fit::fold(cell, room)));
        let width = if cell.is_ascii() { cell.len() } else { cell.width() };
        let padding = repeat_n(' ', columns.widths[column].saturating_sub(width));
        line.push_str(columns.separators(self.layout)[column.min(2)]);
        if columns.to_right {
            line.extend(padding);
            line.push_str(cell);
        } else {
            line.push_str(cell);
            line.extend(padding);
        }
        Ok(())
    }

    fn end_row(&mut self) -> io::Result<()> {
        let out = match &mut self.sink {
            Sink::Csv(writer) => return writer.write_record(None::<&[u8]>).map_err(io_error),
            Sink::Lines(out) => out,
        };
        self.line.push_str(self.columns.separators(self.layout)[3]);
        let (line, is_latex) = (self.line.trim_end(), self.layout == Layout::Latex);
        let height = std::mem::replace(&mut self.height, 1);
        let Some(opening) = &self.opening else {
            let begin = is_latex.then(|| format!("\\begin{{tabular}}{{{}}}", self.columns.preamble()));
            let lines = [begin, Some(line.to_owned()), self.columns.rule(self.layout)];
            return writeln!(
                out,
                "{}",
                self.opening.insert(Vec::from_iter(lines.into_iter().flatten()).join("\n"))
            );
        };
        if is_latex && self.lines > 0 && self.lines + height > LINES_ON_A_PAGE {
            writeln!(out, "\\end{{tabular}}\n\n\\medskip\n{opening}")?;
            self.lines = 0;
        }
        self.lines += height;
        writeln!(out, "{line}")
    }

    /// Ends the table.
    pub fn finish(self) -> io::Result<()> {
        match self.sink {
            Sink::Csv(mut writer) => writer.flush(),
            Sink::Lines(out) if self.layout == Layout::Latex && self.opening.is_some() => {
                writeln!(out, "\\end{{tabular}}")
            }
            Sink::Lines(_) => Ok(()),
        }
    }
}

/// The library's own conversion would hide that a pipe was closed.
fn io_error(error: csv::Error) -> io::Error {
    match error.into_kind() {
        csv::ErrorKind::Io(error) => error,
        other => io::Error::other(format!("{other:?}")),
    }
}
