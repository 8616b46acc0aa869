//! The rows of a spreadsheet, from a workbook or from CSV as any program saves it.

use std::io::Cursor;
use std::path::Path;

use calamine::{Data, Reader};

use super::Files;
use super::text::{as_text, read_bytes};
use crate::{Error, Result};

/// What a cell holds.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cell {
    pub text: String,
    /// Whether a workbook says that it is a date or a time. CSV cannot.
    pub is_date: bool,
}

/// A row that is not empty.
#[derive(Clone, Debug)]
pub(crate) struct Row {
    /// Its number in a workbook, or the line that it starts on.
    pub number: usize,
    pub cells: Vec<Cell>,
}

impl Row {
    pub fn text(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| &cell.text)
    }

    /// The number of its cells, up to the last that holds something.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|cell| !cell.text.is_empty()).map_or(0, |last| last + 1)
    }
}

/// A file of CSV, or one sheet of a workbook.
pub(crate) struct Sheet {
    /// What a message calls it.
    pub name: String,
    pub rows: Vec<Row>,
}

/// The sheets of a file that hold anything. CSV is cut at the separator under which most headings are `recognised`.
pub(crate) fn read(path: &Path, files: &Files, recognised: &dyn Fn(&[Row]) -> usize) -> Result<Vec<Sheet>> {
    files.add_input(path)?;
    let name = path.display().to_string();
    let bytes = read_bytes(std::fs::File::open(path), &name)?;
    let is_workbook = bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0");
    let mut sheets = match is_workbook {
        true => workbook(&bytes, &name)
            .map_err(|error| Error::invalid(format!("cannot read the workbook {name}: {error}")))?,
        false => vec![Sheet { rows: csv(&as_text(&bytes, &name)?, &name, recognised)?, name: name.clone() }],
    };
    sheets.iter_mut().for_each(|sheet| sheet.rows.retain(|row| row.width() > 0));
    sheets.retain(|sheet| !sheet.rows.is_empty());
    if sheets.is_empty() { Err(Error::invalid(format!("{name} is empty"))) } else { Ok(sheets) }
}

fn workbook(bytes: &[u8], file: &str) -> Result<Vec<Sheet>, calamine::Error> {
    let mut book = calamine::open_workbook_auto_from_rs(Cursor::new(bytes))?;
    let names = book.sheet_names();
    let sheet = |name: &String| {
        let (values, formulas) = (book.worksheet_range(name)?, book.worksheet_formula(name)?);
        let (top, left) = values.start().unwrap_or_default();
        let row = |(row, cells): (u32, &[Data])| {
            let cell = |(column, data): (u32, &Data)| {
                // To a spreadsheet the switch `+-1` is a formula, whose value is -1.
                let switch = formulas.get_value((row, column)).filter(|formula| formula.starts_with("+-"));
                let is_date = matches!(data, Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_));
                let text = match data {
                    Data::DateTime(date) => {
                        let (year, month, day, ..) = date.to_ymd_hms_milli();
                        format!("{year}-{month:02}-{day:02}")
                    }
                    _ => switch.cloned().unwrap_or_else(|| data.to_string()),
                };
                Cell { text: text.trim().to_owned(), is_date }
            };
            Row { number: row as usize + 1, cells: (left..).zip(cells).map(cell).collect() }
        };
        let name = if names.len() > 1 { format!("{file}, sheet {name}") } else { file.to_owned() };
        Ok(Sheet { name, rows: (top..).zip(values.rows()).map(row).collect() })
    };
    names.iter().map(sheet).collect()
}

/// The text of a cell, without the marks that keep a spreadsheet from reading it as a date or a formula.
fn unguarded(text: &str) -> &str {
    let text = text.trim();
    let quoted = text.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"'));
    quoted.or_else(|| text.strip_prefix('\'').filter(|rest| !rest.ends_with('\''))).unwrap_or(text)
}

fn csv(text: &str, name: &str, recognised: &dyn Fn(&[Row]) -> usize) -> Result<Vec<Row>> {
    let cut = |separator: u8| {
        let mut reader = csv::ReaderBuilder::new();
        let reader =
            reader.has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
        let row = |record: csv::StringRecord| {
            let cells =
                record.iter().map(|text| Cell { text: unguarded(text).to_owned(), is_date: false }).collect();
            // The reader gives the place before any empty lines.
            let (line, start) =
                record.position().map_or((1, 0), |it| (it.line() as usize, it.byte() as usize));
            Row { number: line + text[start..].bytes().take_while(|&byte| byte == b'\n').count(), cells }
        };
        // Excel's line that names the separator is no row, and nor is the fence around a pasted table.
        let is_row = |row: &Row| {
            let is_fence = row.width() == 1 && row.text(0).starts_with("```");
            !(is_fence || (row.number == 1 && row.text(0).starts_with("sep=")))
        };
        let rows = Vec::from_iter(reader.into_records().map_while(Result::ok).map(row).filter(is_row));
        let narrowest = rows.iter().filter(|row| row.width() > 0).map(|row| row.cells.len()).min();
        ((recognised(&rows), narrowest), char::from(separator), rows)
    };
    let (_, separator, rows) =
        b",;\t".iter().rev().copied().map(cut).max_by_key(|it| it.0).expect("there are three");
    let (separator, rows) = match rows.iter().find(|row| row.width() > 0) {
        // With one heading, a comma is part of a name.
        Some(first) if first.cells.len() == 1 && recognised(&rows[..1]) > 0 => ('\t', cut(b'\t').2),
        _ => (separator, rows),
    };
    // A quotation mark that is never closed would take the rows after it into one cell.
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(1);
    let is_row = |line: &str| line.matches(separator).count() + 1 >= width;
    match rows.iter().find(|row| row.cells.iter().any(|cell| cell.text.lines().skip(1).any(is_row))) {
        Some(row) => Err(Error::invalid(format!(
            "{name}, row {}: a cell here runs on into the next rows; close its quotation mark, or take out its line break",
            row.number
        ))),
        None => Ok(rows),
    }
}
