//! Keeping a LaTeX table on the page with no package. TeX is not here to measure, so lengths are estimates, in points.

/// The width of the text of an article, less the indent of a paragraph; and that of our own documents.
pub(super) const ARTICLE: usize = 330;
pub(super) const DOCUMENT: usize = 465;
/// A `tabular` cannot run over a page, so after this many lines another is begun.
pub const LINES_ON_A_PAGE: usize = 40;
/// The space that `tabular` puts around a column.
const GAP: usize = 12;
/// No cell is folded into less room than this.
const NARROWEST: usize = 60;

/// How wide a cell is when it is set on one line.
pub(super) fn width(cell: &str) -> usize {
    if let Some(width) = picture_width(cell) {
        return width;
    }
    let (mut rest, mut is_math, mut total) = (cell, false, 0.0f64);
    while let Some(letter) = rest.chars().next() {
        rest = &rest[letter.len_utf8()..];
        total += match letter {
            '\\' => {
                let length = rest.bytes().take_while(u8::is_ascii_alphabetic).count();
                let name;
                (name, rest) = rest.split_at(rest.ceil_char_boundary(length.max(1)));
                match name {
                    "texttt" | "mathrm" => 0.0,
                    // Its two numbers stand one above the other.
                    "frac" => -3.0,
                    _ if is_math && length > 0 => 8.0,
                    _ => 5.3,
                }
            }
            '$' => {
                is_math = !is_math;
                0.0
            }
            '{' | '}' => 0.0,
            ' ' | '^' | '_' if is_math => 0.0,
            '+' | '-' if is_math => 8.0,
            _ => 5.3,
        };
    }
    total.ceil() as usize
}

/// A picture states its own size.
fn picture_width(cell: &str) -> Option<usize> {
    let size = cell.split_once("\\useasboundingbox (0,0) rectangle (")?.1;
    size.split_once(',')?.0.parse().ok().map(|width: f64| width.ceil() as usize)
}

/// The most room that a cell may have, if these rows are to fit a `line`. The widest columns give way.
pub(super) fn room(rows: impl Iterator<Item: AsRef<[String]>>, line: usize) -> usize {
    // For each column, its widest cell and its widest picture, which cannot be folded.
    let mut columns = Vec::new();
    for row in rows {
        columns.resize(columns.len().max(row.as_ref().len()), (0, 0));
        for ((all, fixed), cell) in columns.iter_mut().zip(row.as_ref()) {
            (*all, *fixed) = (width(cell).max(*all), picture_width(cell).unwrap_or(0).max(*fixed));
        }
    }
    let needed =
        |room: usize| columns.iter().map(|&(all, fixed)| all.min(room).max(fixed) + GAP).sum::<usize>();
    (NARROWEST..=line).rev().find(|&room| needed(room) <= line).unwrap_or(NARROWEST)
}

/// Folds a cell that is wider than its `room`, and gives the number of lines that it takes.
pub(super) fn fold(cell: &mut String, room: usize) -> usize {
    let width = width(cell);
    if width <= room || picture_width(cell).is_some() {
        return 1;
    }
    // By itself TeX breaks only at a space or a relation.
    let breakable = [",", "\\textbar{}", "("]
        .into_iter()
        .fold(cell.clone(), |text, mark| text.replace(mark, &format!("{mark}\\allowbreak{{}}")));
    *cell = format!("\\parbox[t]{{{room}pt}}{{\\raggedright\\strut {breakable}\\strut}}");
    // Lines are seldom full.
    (width * 5 / 4).div_ceil(room)
}
