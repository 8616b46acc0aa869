//! Workbooks, in which text stays text. From CSV a spreadsheet makes `7/4` a date, and `+-3/2` a formula.

use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::{Error, ErrorKind};

// Excel's limits. Past them it cuts the data short, or calls the file damaged.
const MOST_ROWS: usize = 1 << 20;
const MOST_COLUMNS: usize = 1 << 14;
const LONGEST_CELL: usize = 32_767;

/// One sheet of a workbook.
pub(crate) struct Worksheet<'a, R> {
    pub name: &'a str,
    /// A heading, and the rows under it.
    pub rows: R,
    /// The columns that hold numbers. All else is text.
    pub numbers: &'a [usize],
}

/// The bytes of a file with one sheet of text, unless the rows do not fit in it.
pub fn of(rows: impl Iterator<Item = Vec<String>> + Clone) -> Result<Vec<u8>, Error> {
    of_sheets([Worksheet { name: "upstar", rows, numbers: &[] }])
}

pub(crate) fn of_sheets<'a, R: Iterator<Item = Vec<String>> + Clone>(
    sheets: impl IntoIterator<Item = Worksheet<'a, R>>,
) -> Result<Vec<u8>, Error> {
    let (mut workbook, failed) =
        (Workbook::new(), |error| Error::invalid(format!("cannot make a workbook: {error}")));
    for sheet in sheets {
        let widths = widths(sheet.rows.clone())?;
        write(&mut workbook, sheet, &widths).map_err(failed)?;
    }
    workbook.save_to_buffer().map_err(failed)
}

/// The width of each column, once it is known that the rows fit.
fn widths(rows: impl Iterator<Item = Vec<String>>) -> Result<Vec<usize>, Error> {
    let mut widths = Vec::new();
    for (index, row) in rows.enumerate() {
        widths.resize(row.len(), 0);
        for (width, cell) in widths.iter_mut().zip(&row) {
            *width = cell.encode_utf16().count().max(*width);
        }
        let limits = [
            (index + 1, MOST_ROWS, "rows"),
            (row.len(), MOST_COLUMNS, "columns"),
            (widths.iter().copied().fold(0, usize::max), LONGEST_CELL, "characters in a cell"),
        ];
        if let Some((_, most, what)) = limits.into_iter().find(|(found, most, _)| found > most) {
            let message = format!("a spreadsheet has at most {most} {what}; CSV and JSON have no such limit");
            return Err(Error::new(ErrorKind::Limit, message));
        }
    }
    Ok(widths)
}

fn write(
    workbook: &mut Workbook,
    Worksheet { name, rows, numbers }: Worksheet<impl Iterator<Item = Vec<String>>>,
    widths: &[usize],
) -> Result<(), XlsxError> {
    // The format Text keeps a cell from being read anew when somebody edits it.
    let text = Format::new().set_num_format_index(49);
    let sheet = workbook.add_worksheet_with_constant_memory()?.set_name(name)?;
    for (column, &width) in (0..).zip(widths) {
        sheet.set_column_width(column, (width.min(60) + 2) as f64)?;
        if !numbers.contains(&column.into()) {
            sheet.set_column_format(column, &text)?;
        }
    }
    for (row, cells) in (0..).zip(rows) {
        for (column, cell) in (0u16..).zip(cells) {
            match (row > 0 && numbers.contains(&column.into())).then(|| cell.parse::<f64>()) {
                Some(Ok(number)) => sheet.write(row, column, number)?,
                _ => sheet.write(row, column, cell)?,
            };
        }
    }
    Ok(())
}
