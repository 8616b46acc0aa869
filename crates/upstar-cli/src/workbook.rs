//! A workbook of one sheet, in which every cell is text. From CSV a spreadsheet makes `7/4` a date, and `+-3/2` a formula.

use rust_xlsxwriter::{Format, Workbook, XlsxError};
use upstar_calc::{Error, ErrorKind};

// Excel's limits. Past them it cuts the data short, or calls the file damaged.
const MOST_ROWS: usize = 1 << 20;
const MOST_COLUMNS: usize = 1 << 14;
const LONGEST_CELL: usize = 32_767;

/// The bytes of the file, unless the rows do not fit in a sheet.
pub(crate) fn of(rows: impl Iterator<Item = Vec<String>> + Clone) -> Result<Vec<u8>, Error> {
    let widths = widths(rows.clone())?;
    write(rows, &widths).map_err(|error| Error::invalid(format!("cannot make a workbook: {error}")))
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

fn write(rows: impl Iterator<Item = Vec<String>>, widths: &[usize]) -> Result<Vec<u8>, XlsxError> {
    // The format Text keeps a cell from being read anew when somebody edits it.
    let (mut workbook, text) = (Workbook::new(), Format::new().set_num_format_index(49));
    let sheet = workbook.add_worksheet_with_constant_memory()?.set_name("upstar")?;
    for (column, &width) in (0..).zip(widths) {
        sheet.set_column_width(column, (width.min(60) + 2) as f64)?.set_column_format(column, &text)?;
    }
    for (row, cells) in (0..).zip(rows) {
        sheet.write_row(row, 0, cells)?;
    }
    workbook.save_to_buffer()
}
