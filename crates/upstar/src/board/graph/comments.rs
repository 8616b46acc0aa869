//! Comments in an edge list. CSV has none of its own, so a row may start with a vertex such as `#1`.

use foldhash::HashSet;

use super::fields::{Field, Line};
use super::{Coloured, colour_named};
use crate::{Error, Result};

/// What follows the mark, if the text starts like a comment.
pub(super) fn after_mark(text: &str) -> Option<&str> {
    ["#", "%", "//", "```"].iter().find_map(|mark| text.trim_start().strip_prefix(mark))
}

pub(super) fn without_comments(lines: Vec<Line>, coloured: Coloured) -> Result<Vec<Line>> {
    let is_marked = |line: &Line| after_mark(line.text).is_some();
    let cells = |line: &Line| match line.delimiter() {
        Some(delimiter) if !line.has_dashed_items() => line.columns(Some(delimiter)),
        _ => Vec::new(),
    };
    if !lines.iter().any(|line| is_marked(line) && line.delimiter().is_some()) {
        return Ok(lines.into_iter().filter(|line| !is_marked(line)).collect());
    }
    let rows: Vec<(Line, Vec<Field>)> = lines.into_iter().map(|line| (line, cells(&line))).collect();
    let widths: HashSet<usize> =
        rows.iter().filter(|row| !is_marked(&row.0)).map(|row| row.1.len()).collect();
    let names: HashSet<&str> = rows
        .iter()
        .flat_map(|(line, cells)| cells.iter().skip(is_marked(line).into()))
        .map(|cell| cell.text.as_str())
        .collect();
    let is_row = |line: &Line, cells: &[Field]| {
        let Some((first, others)) = cells.split_first() else { return Ok(false) };
        let bare = after_mark(&first.text).unwrap_or_default();
        if !bare.is_empty() && names.contains(first.text.as_str()) {
            return Ok(true);
        }
        let fits =
            bare.starts_with(char::is_alphanumeric) && (widths.is_empty() || widths.contains(&cells.len()));
        let has_colour = others.iter().any(|cell| colour_named(&cell.text).is_some());
        let is_prose = cells.iter().take(2).any(|cell| cell.text.contains(' '));
        let is_heading = line.span() == rows[0].0.span() && !bare.starts_with(char::is_numeric);
        if !fits || !(has_colour || coloured == Coloured::Vertices && !is_prose && !is_heading) {
            return Ok(false);
        } else if names.contains(bare) {
            let advice = "this could be a comment or an edge: put a space after the mark of a comment, or quotes around a name";
            return Err(Error::new(advice).at(line.span()));
        }
        Ok(true)
    };
    let mut kept = Vec::new();
    for (line, cells) in &rows {
        if !is_marked(line) || is_row(line, cells)? {
            kept.push(*line);
        }
    }
    Ok(kept)
}
