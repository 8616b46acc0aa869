//! The first record of an edge list that has no known header. It may still be a header, a title or a count, and
//! only the records below it can tell.

use super::edge_list::{Joint, Record, is_colour, is_number};
use super::fields::Field;
use super::is_ground;
use crate::error::excerpt;
use crate::{Error, Result};

pub(super) fn header_or_edge(line: &str) -> Error {
    Error::new(format!(
        "'{}' could be a header or an edge; if it is a header, change it to from,to, and if it is an edge, put from,to above it",
        excerpt(line)
    ))
}

/// Whether it is a name of the kind that people number vertices with: `7`, `c` or `v12`.
fn is_label(field: &Field) -> bool {
    let stem = field.text.trim_end_matches(|it: char| it.is_ascii_digit());
    stem.chars().count() <= 1 || is_ground(stem)
}

/// Whether `first` is to be passed over. It is an error if it could be that or part of the graph.
pub(super) fn is_heading(text: &str, first: &Record, rest: &[Record]) -> Result<bool> {
    if first.joint == Joint::Dash || rest.iter().all(|record| record.fields.len() < 2) {
        return Ok(false);
    }
    let ends = || rest.iter().flat_map(|record| record.fields.iter().take(2));
    // A tint is no vertex, but a lone b or r may be.
    let vertices = || {
        ends().filter(|field| {
            field.text.len() == 1 && field.text != "L" && field.text != "R" || !is_colour(field)
        })
    };
    let is_new = |field: &Field| ends().all(|end| end.text != field.text);
    let are_numbered = vertices().all(|field| is_number(field) || is_ground(&field.text));
    let line = &text[first.span.clone()];
    let refuse = |message: &str| {
        Err(Error::new(format!("'{}' could be {message}", excerpt(line))).at(first.span.clone()))
    };
    match &first.fields[..] {
        _ if are_numbered && is_count(first, rest) => {
            refuse("the size of the graph or a part of it; put # before a size, or move this line to the end")
        }
        [word]
            if !is_label(word) && !line.contains([',', ';']) && is_new(word) && first.is_alone_in(text) =>
        {
            refuse("a title or a vertex; put # before a title, or move a vertex to the end")
        }
        [from, to] if are_numbered && first.joint == Joint::Space && !is_label(from) && is_number(to) => {
            refuse("a title or an edge; put # before a title, or - between two vertices")
        }
        [from, to]
            if is_new(from)
                && is_new(to)
                && !(to.text.len() > 1 && is_colour(to))
                && !["L", "R"].contains(&&*to.text) =>
        {
            let has_number = is_number(from) || is_number(to);
            if has_number && vertices().any(is_number) {
                Ok(false)
            } else if !has_number
                && (are_numbered || !is_label(from) && !is_label(to) && vertices().all(is_label))
            {
                Ok(true)
            } else {
                Err(header_or_edge(line).at(first.span.clone()))
            }
        }
        _ => Ok(false),
    }
}

/// Whether it gives the number of vertices, and perhaps of edges, as many programs ask for them.
fn is_count(first: &Record, rest: &[Record]) -> bool {
    let number = |field: &Field| field.text.parse::<usize>().ok();
    let ends = || rest.iter().flat_map(|record| record.fields.iter().take(2)).filter_map(number);
    let (Some(least), Some(most)) = (ends().min(), ends().max()) else { return false };
    rest.iter().all(|record| record.joint != Joint::Dash)
        && match first.fields.iter().map(number).collect::<Vec<_>>()[..] {
            [Some(vertices)] => least == 0 && vertices.checked_sub(1) == Some(most),
            [Some(vertices), Some(edges)] => {
                first.joint == Joint::Space
                    && edges == rest.len()
                    && least <= 1
                    && vertices.checked_sub(1) == Some(most - least)
            }
            _ => false,
        }
}
