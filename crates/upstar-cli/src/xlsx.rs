//! A workbook of one sheet, in which every cell is text. From CSV a spreadsheet makes `7/4` a date, and
//! `+-3/2` a formula.
//!
//! The parts are the few that ECMA-376 requires. Libraries that write whole workbooks take long to compile.

use std::io::{self, BufWriter, Write};

use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};
use upstar_calc::{Error, ErrorKind};

// Excel's limits. Past them it cuts the data short, or calls the file damaged.
const MOST_ROWS: usize = 1 << 20;
const MOST_COLUMNS: usize = 1 << 14;
const LONGEST_CELL: usize = 32_767;

const SCHEMAS: &str = "http://schemas.openxmlformats.org";

/// The width of each column, once it is known that the rows fit in a sheet.
pub(crate) struct Widths(Vec<usize>);

impl Widths {
    pub fn of(rows: impl Iterator<Item = Vec<String>>) -> Result<Widths, Error> {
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
                let message =
                    format!("a spreadsheet has at most {most} {what}; CSV and JSON have no such limit");
                return Err(Error::new(ErrorKind::Limit, message));
            }
        }
        Ok(Widths(widths))
    }
}

pub(crate) fn write(
    rows: &mut dyn Iterator<Item = Vec<String>>,
    widths: &Widths,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut archive = ZipArchiveWriter::new(out);
    for (name, text) in fixed_parts() {
        add(&mut archive, name, &mut |out| out.write_all(text.as_bytes()))?;
    }
    add(&mut archive, "xl/worksheets/sheet1.xml", &mut |out| sheet(rows, widths, out))?;
    archive.finish().map(drop).map_err(io::Error::other)
}

fn add(
    archive: &mut ZipArchiveWriter<&mut dyn Write>,
    name: &str,
    contents: &mut dyn FnMut(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let started = archive.new_file(name).compression_method(CompressionMethod::DEFLATE).start();
    let (mut entry, config) = started.map_err(io::Error::other)?;
    let mut out = BufWriter::new(config.wrap(DeflateEncoder::new(&mut entry, Compression::fast())));
    writeln!(out, r#"<?xml version="1.0" encoding="UTF-8" standalone="yes"?>"#)?;
    contents(&mut out)?;
    let (encoder, descriptor) = out.into_inner()?.finish().map_err(io::Error::other)?;
    encoder.finish()?;
    entry.finish(descriptor).map(drop).map_err(io::Error::other)
}

fn fixed_parts() -> [(&'static str, String); 5] {
    let relations = |targets: &[[&str; 2]]| {
        let relation = |[kind, target]: &[&str; 2]| {
            format!(
                r#"<Relationship Id="{kind}" Type="{SCHEMAS}/officeDocument/2006/relationships/{kind}" Target="{target}"/>"#
            )
        };
        let relations: String = targets.iter().map(relation).collect();
        format!(r#"<Relationships xmlns="{SCHEMAS}/package/2006/relationships">{relations}</Relationships>"#)
    };
    let part = |name: &str, kind: &str| {
        format!(
            r#"<Override PartName="/xl/{name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.{kind}+xml"/>"#
        )
    };
    let parts =
        [part("workbook", "sheet.main"), part("styles", "styles"), part("worksheets/sheet1", "worksheet")];
    let types = format!(
        r#"<Types xmlns="{SCHEMAS}/package/2006/content-types">
<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>{}</Types>"#,
        parts.concat()
    );
    let workbook = format!(
        r#"<workbook xmlns="{SCHEMAS}/spreadsheetml/2006/main" xmlns:r="{SCHEMAS}/officeDocument/2006/relationships">
<sheets><sheet name="upstar" sheetId="1" r:id="worksheet"/></sheets></workbook>"#
    );
    // Number format 49 is Text, which keeps a cell from being read anew when somebody edits it.
    let styles = format!(
        r#"<styleSheet xmlns="{SCHEMAS}/spreadsheetml/2006/main">
<fonts><font><sz val="11"/><name val="Calibri"/></font></fonts>
<fills><fill><patternFill patternType="none"/></fill><fill><patternFill patternType="gray125"/></fill></fills>
<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs>
<cellXfs><xf xfId="0"/><xf xfId="0" numFmtId="49" applyNumberFormat="1"/></cellXfs>
<cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>"#
    );
    [
        ("[Content_Types].xml", types),
        ("_rels/.rels", relations(&[["officeDocument", "xl/workbook.xml"]])),
        (
            "xl/_rels/workbook.xml.rels",
            relations(&[["worksheet", "worksheets/sheet1.xml"], ["styles", "styles.xml"]]),
        ),
        ("xl/workbook.xml", workbook),
        ("xl/styles.xml", styles),
    ]
}

fn sheet(
    rows: &mut dyn Iterator<Item = Vec<String>>,
    widths: &Widths,
    out: &mut dyn Write,
) -> io::Result<()> {
    write!(out, r#"<worksheet xmlns="{SCHEMAS}/spreadsheetml/2006/main"><cols>"#)?;
    for (column, width) in (1..).zip(&widths.0) {
        write!(
            out,
            r#"<col min="{column}" max="{column}" width="{}" customWidth="1"/>"#,
            width.min(&60) + 2
        )?;
    }
    write!(out, "</cols><sheetData>")?;
    let columns: Vec<String> = (0..widths.0.len()).map(column_name).collect();
    for (row, cells) in (1..).zip(rows) {
        write!(out, r#"<row r="{row}">"#)?;
        for (column, text) in columns.iter().zip(cells.iter().map(|cell| escaped(cell))) {
            write!(
                out,
                r#"<c r="{column}{row}" s="1" t="inlineStr"><is><t xml:space="preserve">{text}</t></is></c>"#
            )?;
        }
        write!(out, "</row>")?;
    }
    write!(out, "</sheetData></worksheet>")
}

/// A, ..., Z, AA, ...
fn column_name(index: usize) -> String {
    let mut name = (index / 26).checked_sub(1).map(column_name).unwrap_or_default();
    name.push(char::from(b'A' + (index % 26) as u8));
    name
}

/// A sheet writes what XML cannot hold as `_xHHHH_`, so text of that shape is escaped too.
fn escaped(text: &str) -> String {
    let mut xml = String::new();
    for (at, letter) in text.char_indices() {
        let is_like_an_escape = text[at..].starts_with("_x") && text.as_bytes().get(at + 6) == Some(&b'_');
        match letter {
            '&' => xml += "&amp;",
            '<' => xml += "&lt;",
            '>' => xml += "&gt;",
            _ if is_like_an_escape || letter.is_control() || matches!(letter, '\u{fffe}' | '\u{ffff}') => {
                xml += &format!("_x{:04X}_", u32::from(letter));
            }
            _ => xml.push(letter),
        }
    }
    xml
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn columns_are_named_as_in_a_spreadsheet() {
        assert_eq!(
            [0, 25, 26, 701, 702, MOST_COLUMNS - 1].map(column_name),
            ["A", "Z", "AA", "ZZ", "AAA", "XFD"]
        );
    }

    #[test]
    fn text_stays_text() {
        assert_eq!(escaped("^<2>&_x0041_\u{1}_x"), "^&lt;2&gt;&amp;_x005F_x0041__x0001__x");
    }
}
