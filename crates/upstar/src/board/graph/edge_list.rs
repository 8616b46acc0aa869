//! Edge lists: `0-1 blue, 1-2 red`, one edge a line, or rows with or without a header.
//!
//! A title above the list is passed over, but never a line that could be an edge with a slip in it.

use std::ops::Range;

use foldhash::HashSet;

use super::comments::without_comments;
use super::fields::{Field, Line, is_dash, lines};
use super::headings::{header_or_edge, is_heading};
use super::table::Header;
use super::{Coloured, Edge, Graph, Way, colour_named, read_colour};
use crate::error::excerpt;
use crate::{Error, Result};

/// How far down a header is looked for.
const MOST_TITLE_LINES: usize = 20;

/// What stands between the fields of a record.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Joint {
    Dash,
    Delimiter,
    Space,
}

/// The fields of one edge or vertex, none of them empty.
pub(super) struct Record {
    pub fields: Vec<Field>,
    pub joint: Joint,
    /// How many empty cells come before them.
    margin: usize,
    pub span: Range<usize>,
}

pub(super) fn is_number(field: &Field) -> bool {
    field.text.bytes().all(|byte| byte.is_ascii_digit())
}

pub(super) fn is_colour(field: &Field) -> bool {
    colour_named(&field.text).is_some()
}

fn records(lines: &[Line], coloured: Coloured, grounded: bool) -> Vec<Record> {
    let mut records: Vec<Record> = Vec::new();
    for &line in lines {
        // On one line, `0, 1 L, 1-2` is a list of vertices and edges, not a row of a table.
        let is_row =
            || coloured == Coloured::Edges && line.columns(line.delimiter()).get(2).is_some_and(is_colour);
        if !line.has_dashed_items() && (grounded || lines.len() > 1 || is_row()) {
            let delimiter = line.delimiter();
            let mut fields = line.columns(delimiter);
            let margin = fields.iter().take_while(|field| field.text.is_empty()).count();
            // networkx writes {} after an edge that has no attributes.
            fields.retain(|field| !field.text.is_empty() && field.text != "{}");
            let joint = if delimiter.is_some() { Joint::Delimiter } else { Joint::Space };
            records.push(Record { fields, joint, margin, span: line.span() });
            continue;
        }
        for item in line.without_comment().split(|letter| letter == ',' || letter == ';') {
            let fields = item.words();
            match records.last_mut() {
                // `0-1, blue`: the colour has a column of its own.
                Some(Record { fields: ends, joint: Joint::Dash, .. })
                    if coloured == Coloured::Edges && ends.len() == 2 && fields.len() == 1 =>
                {
                    ends.extend(fields);
                }
                _ => {
                    let joint = if item.text.contains(is_dash) { Joint::Dash } else { Joint::Space };
                    records.push(Record { fields, joint, margin: 0, span: item.span() });
                }
            }
        }
    }
    records.retain(|record| !record.fields.is_empty());
    records
}

impl Record {
    /// Whether nothing follows it on its line.
    pub(super) fn is_alone_in(&self, text: &str) -> bool {
        !text[self.span.end..].trim_start_matches([' ', '\t']).starts_with([',', ';'])
    }

    /// Refuses what would be read as other edges than it shows.
    fn check(&self, text: &str) -> Result<()> {
        let is_torn =
            |text: &str| text.matches(['(', '[', '{']).count() != text.matches([')', ']', '}']).count();
        let is_in_cells = self.joint == Joint::Delimiter;
        self.fields.iter().take(2).filter(|_| is_in_cells).try_for_each(Field::check_present)?;
        let is_dashed = |from: &Field, to: &Field| text[from.span.end..to.span.start].contains(is_dash);
        let message = match &self.fields[..] {
            fields
                if !is_in_cells && is_torn(&text[self.span.clone()])
                    || fields.iter().any(|it| is_torn(&it.text)) =>
            {
                "brackets do not pair vertices here; write each edge as 0-1, with commas between the edges"
            }
            [from, to, ..] if self.joint == Joint::Dash && !is_dashed(from, to) => {
                "a dash must stand between the two ends of an edge, as in 0-1"
            }
            [_, to, third] if self.joint == Joint::Dash && third.text.len() == 1 && is_dashed(to, third) => {
                "this is not an edge, which has two ends; write a path as a-b, b-c, and a colour after a space"
            }
            _ => return Ok(()),
        };
        Err(Error::new(message).at(self.span.clone()))
    }

    /// Whether it could be a coloured edge, on its own evidence.
    fn is_like_an_edge(&self) -> bool {
        let first = &self.fields[0];
        let starts_at_a_vertex = is_number(first) || first.text.eq_ignore_ascii_case("ground");
        let is_numbered = starts_at_a_vertex && self.fields.get(1).is_none_or(is_number);
        is_numbered
            || self.fields.get(2).is_some_and(is_colour) && self.joint != Joint::Space
            || self.fields.len() <= 3 && (starts_at_a_vertex || self.fields.iter().any(is_colour))
    }

    /// Whether it joins one of these vertices. A number in a title such as `Week 3` does not count.
    fn joins(&self, vertices: &HashSet<&str>) -> bool {
        let is_row = self.fields.len() == 3 && self.joint != Joint::Space;
        let is_vertex =
            |field: &Field| vertices.contains(field.text.as_str()) && (is_row || !is_number(field));
        self.fields.len() <= 3 && self.fields.iter().take(2).any(is_vertex)
    }
}

/// How many of the first records are titles, where edges have colours.
fn titles_above_edges(records: &[Record]) -> usize {
    let first = records.iter().position(Record::is_like_an_edge).unwrap_or(0);
    let ends = records[first..].iter().flat_map(|record| record.fields.iter().take(2));
    let vertices = ends.map(|field| field.text.as_str()).collect();
    records[..first].iter().position(|record| record.joins(&vertices)).unwrap_or(first)
}

/// How many records are titles, in a list that has no edges. Any word could name a vertex, so short titles are recognised only
/// above a graph of numbers.
fn titles_above_vertices(records: &[Record]) -> Result<usize> {
    let is_numbered =
        |record: &Record| record.fields.iter().all(|field| is_number(field) || is_colour(field));
    let first = records.iter().position(is_numbered);
    let Some(first) = first.filter(|&first| records[first..].iter().all(is_numbered)) else {
        // A line that names several vertices is more likely to list a vertex's neighbours.
        let pairs = records.iter().filter(|record| record.fields.len() == 2);
        let vertices: HashSet<&str> =
            pairs.flat_map(|record| &record.fields).map(|it| it.text.as_str()).collect();
        let is_prose = |record: &&Record| {
            let named = record.fields.iter().filter(|field| vertices.contains(field.text.as_str()));
            record.fields.len() > 3 && record.joint == Joint::Space && named.count() < 2
        };
        return Ok(records.iter().take(records.len().saturating_sub(1)).take_while(is_prose).count());
    };
    for (index, record) in records[..first].iter().enumerate() {
        let is_alike = record.joint == records[first].joint;
        let is_data = match &record.fields[..] {
            [name] => name.text.len() <= 3,
            [_, second] if record.joint == Joint::Dash || is_colour(second) => true,
            [_, second] if is_alike && record.joint == Joint::Space && is_number(second) => {
                let advice =
                    "this could be a title or an edge: put # before a title, or - between two vertices";
                return Err(Error::new(advice).at(record.span.clone()));
            }
            [_, _] => is_alike,
            _ => is_number(&record.fields[0]),
        };
        if is_data {
            return Ok(index);
        }
    }
    Ok(first)
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    let needs_colours = graph.coloured == Coloured::Edges && graph.unpainted.is_none();
    let lines = without_comments(lines(text).collect(), needs_colours)?;
    let mut headers = lines.iter().take(MOST_TITLE_LINES).enumerate();
    if let Some((index, header)) = headers.find_map(|(index, &line)| Some((index, Header::read(line)?)))
        && !records(&lines[..index], Coloured::Edges, true).iter().any(Record::is_like_an_edge)
    {
        let rows = &lines[index + 1..];
        if rows.is_empty() {
            return Err(Error::new("this table has a header but no edges").at(lines[index].span()));
        }
        if header.could_be_an_edge(&lines) {
            return Err(header_or_edge(lines[index].text.trim()).at(lines[index].span()));
        }
        return header.add_rows(rows, graph);
    }
    let records = records(&lines, graph.coloured, graph.grounded);
    let titles = match graph.coloured {
        _ if lines.len() <= 1 => 0,
        Coloured::Edges if graph.unpainted.is_some() => {
            let are_spaced =
                records.last().is_some_and(|last| last.joint == Joint::Space && last.fields.len() > 1);
            let is_pair =
                |record: &Record| record.fields.len() == 2 && (are_spaced || record.joint != Joint::Space);
            titles_above_edges(&records).min(records.iter().position(is_pair).unwrap_or(usize::MAX))
        }
        Coloured::Edges => titles_above_edges(&records),
        Coloured::Vertices => titles_above_vertices(&records)?,
    };
    records.iter().skip(titles + 1).try_for_each(|record| record.check(text))?;
    // Where every edge needs a colour, a header cannot pass for one.
    let records = match &records[titles..] {
        [first, rest @ ..] if lines.len() > 1 && !needs_colours && is_heading(text, first, rest)? => rest,
        all => all,
    };
    records.iter().take(1).try_for_each(|record| record.check(text))?;
    let margin = records.iter().map(|record| record.margin).min().unwrap_or(0);
    if let Some(record) = records.iter().find(|record| record.margin > margin) {
        return Err(
            Error::new("this edge needs both its ends, but its first cell is empty").at(record.span.clone())
        );
    }
    add_records(text, records, lines.len() == 1, graph)
}

fn add_records(text: &str, records: &[Record], is_one_line: bool, graph: &mut Graph) -> Result<()> {
    // Where edges have dashes, a pair without one can only be a tint.
    let pairs_are_tints = is_one_line || records.iter().any(|record| record.joint == Joint::Dash);
    let firsts: HashSet<&str> = records.iter().map(|record| record.fields[0].text.as_str()).collect();
    let is_tint = |vertex: &Field, word: &Field| {
        // In a graph on a, b and c, the `b` of `a,b` is not blue.
        let may_be_a_name = word.text.len() == 1 && !is_number(vertex) && !["L", "R"].contains(&&*word.text);
        pairs_are_tints || (is_colour(word) && !may_be_a_name && !firsts.contains(word.text.as_str()))
    };
    // Among vertices P and Q, R may be another; and b may be the vertex of that name.
    let dashed = records.iter().filter(|record| record.joint == Joint::Dash);
    let ends: HashSet<&str> = dashed.flat_map(|record| &record.fields).map(|it| it.text.as_str()).collect();
    let is_doubtful = |vertex: &Field, word: &Field| match (vertex.text.as_bytes(), word.text.as_bytes()) {
        ([b'A'..=b'Z'], [b'L' | b'R']) => !pairs_are_tints,
        (_, [b'a'..=b'z']) => ends.contains(word.text.as_str()),
        _ => false,
    };
    for Record { fields, joint, span, .. } in records {
        let span = span.clone();
        match (&fields[..], graph.coloured) {
            ([name], Coloured::Vertices) if *joint != Joint::Dash => _ = graph.vertex(&name.text),
            ([name], Coloured::Edges) if *joint != Joint::Dash && !graph.grounded && !is_colour(name) => {
                graph.vertex(&name.text);
            }
            ([name, tint], Coloured::Vertices) if *joint != Joint::Dash && is_tint(name, tint) => {
                if is_doubtful(name, tint) {
                    let message = "this could be an edge or a tint; write an edge with a dash, and a tint as blue or red";
                    return Err(Error::new(message).at(span));
                }
                let vertex = graph.vertex(&name.text);
                graph.tint(vertex, read_colour(&tint.text, tint.span.clone())?, span)?;
            }
            ([from, to], _) | ([from, to, _], Coloured::Edges) => {
                let colour = fields.get(2).map(|colour| read_colour(&colour.text, colour.span.clone()));
                let mut ends = [from, to].map(|end| graph.vertex(&end.text));
                // A row of a table leads from its first cell to its second, as a source does to a target.
                let has = |heads: [char; 3]| {
                    *joint == Joint::Dash && text[from.span.end..to.span.start].contains(heads)
                };
                let way =
                    Way::of([has(['<', '←', '↔']), *joint != Joint::Dash || has(['>', '→', '↔'])], &mut ends);
                graph.join(Edge { ends, colour: colour.transpose()?, way, span })?;
            }
            (_, coloured) => {
                let example =
                    if coloured == Coloured::Edges { "'0-1 blue'" } else { "'0-1', or a tint such as '0 L'" };
                let example = match joint {
                    Joint::Delimiter => {
                        format!("{example}, or put a header above a table that calls the ends from and to")
                    }
                    _ => example.to_owned(),
                };
                let found = excerpt(&text[span.clone()]);
                return Err(
                    Error::new(format!("'{found}' is not an edge; write one such as {example}")).at(span)
                );
            }
        }
    }
    Ok(())
}
