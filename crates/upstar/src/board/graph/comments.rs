//! Comments in an edge list. CSV has none of its own, so a row may start with a vertex such as `#1`.

use foldhash::HashSet;

use super::colour_named;
use super::fields::{Field, Line};
use super::table::Header;
use crate::{Error, Result};

/// What follows the mark, if the text starts like a comment.
pub(super) fn after_mark(text: &str) -> Option<&str> {
    ["#", "%", "//", "```"].iter().find_map(|mark| text.trim_start().strip_prefix(mark))
}

fn is_marked(line: &Line) -> bool {
    after_mark(line.text).is_some()
}

/// Whether it is only drawn across the table, as under a header in Markdown.
fn is_rule(line: &Line) -> bool {
    line.text.contains(['-', '=']) && line.text.chars().all(|it| it.is_whitespace() || "-=+:|,;".contains(it))
}

fn cells(line: Line) -> Vec<Field> {
    match line.delimiter() {
        Some(delimiter) if !line.has_dashed_items() => line.columns(Some(delimiter)),
        _ => Vec::new(),
    }
}

/// What a list holds for certain, which is the evidence on its doubtful lines.
#[derive(Default)]
struct Evidence {
    /// The delimiter and the number of cells of each row.
    shapes: HashSet<(Option<u8>, usize)>,
    names: HashSet<String>,
}

impl Evidence {
    fn of(lines: &[Line]) -> Evidence {
        let mut evidence = Evidence::default();
        for &line in lines {
            let names = cells(line).into_iter().map(|cell| cell.text);
            if is_marked(&line) {
                evidence.names.extend(names.skip(1).filter(|name| after_mark(name).is_some()));
                continue;
            }
            evidence.shapes.insert((line.delimiter(), names.len()));
            if Header::read(line).is_none() {
                evidence.names.extend(names);
            }
        }
        evidence
    }

    /// Whether a line that starts with a mark is a row.
    fn is_row(&self, line: Line, needs_colours: bool) -> Result<bool> {
        let cells = cells(line);
        let Some((first, others)) = cells.split_first() else { return Ok(false) };
        let Some(bare) = after_mark(&first.text).filter(|bare| !bare.is_empty()) else { return Ok(false) };
        if self.names.contains(&first.text) || first.check_present().is_err() {
            return Ok(true);
        }
        let fits = self.shapes.is_empty() || self.shapes.contains(&(line.delimiter(), cells.len()));
        let is_data = |cell: &Field| {
            let is_vertex = self.names.contains(&cell.text) || bare.parse::<u64>().is_ok();
            colour_named(&cell.text).is_some() || !needs_colours && is_vertex
        };
        let is_row = fits && bare.starts_with(char::is_alphanumeric) && others.iter().any(is_data);
        if is_row && self.names.contains(bare) {
            let advice =
                "this could be a comment or an edge: put a space after a comment's mark, or quote the name";
            return Err(Error::new(advice).at(line.span()));
        }
        Ok(is_row)
    }
}

pub(super) fn without_comments(lines: Vec<Line>, needs_colours: bool) -> Result<Vec<Line>> {
    let is_doubtful = |line: &Line| is_marked(line) && line.delimiter().is_some();
    let evidence = if lines.iter().any(is_doubtful) { Evidence::of(&lines) } else { Evidence::default() };
    let mut kept = Vec::new();
    for line in lines.into_iter().filter(|line| !is_rule(line)) {
        if !is_marked(&line) || evidence.is_row(line, needs_colours)? {
            kept.push(line);
        }
    }
    Ok(kept)
}
