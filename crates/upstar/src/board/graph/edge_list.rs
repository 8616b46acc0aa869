//! Edge lists: `0-1 blue, 1-2 red`, one edge a line, or a table as a spreadsheet saves it.

use std::ops::Range;

use super::{Coloured, Graph, colour_named, read_colour};
use crate::error::excerpt;
use crate::{Error, Result};

const FROM: [&str; 9] = ["from", "source", "src", "start", "tail", "u", "a", "vertex1", "node1"];
const TO: [&str; 9] = ["to", "target", "dst", "end", "head", "v", "b", "vertex2", "node2"];
const COLOUR: [&str; 6] = ["colour", "color", "player", "owner", "type", "edgecolour"];

/// A name or a colour, and where it is written.
#[derive(Clone)]
struct Field {
    text: String,
    span: Range<usize>,
}

/// The fields of one edge or vertex, and whether dashes join the first two.
struct Record {
    fields: Vec<Field>,
    dashed: bool,
    span: Range<usize>,
}

fn is_dash(letter: char) -> bool {
    "-–—−>".contains(letter)
}

/// Whether a line is made of `a-b colour` items rather than of columns.
fn has_dashed_items(line: &str) -> bool {
    let first = line.split([',', ';', '\t']).next().unwrap_or("").trim();
    !first.starts_with('"') && first.get(1..).is_some_and(|rest| rest.contains(is_dash))
}

/// The words of `text`, which starts at `start`.
fn words(text: &str, start: usize) -> Vec<Field> {
    let words = text
        .split(|c: char| c.is_whitespace() || is_dash(c) || ":\"()[]".contains(c))
        .filter(|word| !word.is_empty());
    let field = |word: &str| {
        let at = start + (word.as_ptr().addr() - text.as_ptr().addr());
        Field { text: word.to_owned(), span: at..at + word.len() }
    };
    words.map(field).collect()
}

/// The columns of a line, whatever parts them.
fn columns(line: &str, start: usize) -> Vec<Field> {
    let Some(delimiter) =
        [b'\t', b';', b'|', b','].into_iter().find(|&byte| line.trim().as_bytes().contains(&byte))
    else {
        return words(line, start);
    };
    let mut reader = csv::ReaderBuilder::new();
    let mut reader = reader
        .has_headers(false)
        .delimiter(delimiter)
        .buffer_capacity(line.len() + 1)
        .from_reader(line.as_bytes());
    let record = reader.records().next().and_then(|record| record.ok()).unwrap_or_default();
    let field = |text: &str| {
        let text = text.trim().trim_matches(['"', '\'']).trim();
        // A spreadsheet may save the vertex 3 as 3.0.
        let whole = text
            .split_once(['.', ','])
            .filter(|(a, b)| a.parse::<u64>().is_ok() && !b.is_empty() && b.bytes().all(|b| b == b'0'));
        let at = start + line.rfind(text).unwrap_or(0);
        Field { text: whole.map_or(text, |whole| whole.0).to_owned(), span: at..at + text.len() }
    };
    record.iter().map(field).collect()
}

fn records(text: &str, coloured: Coloured) -> Vec<Record> {
    let (mut records, mut start) = (Vec::new(), 0);
    for line in text.split_inclusive(['\n', '\r']) {
        let (at, content) = (start, line.trim_end());
        start += line.len();
        if content.trim_start().starts_with(['#', '%']) || content.trim_start().starts_with("//") {
            continue;
        }
        let content = content.split(" #").next().filter(|_| has_dashed_items(content)).unwrap_or(content);
        // On one line, `0, 1 L, 1-2` is a list of vertices and edges, not a row of a table.
        let itemised =
            has_dashed_items(content) || (coloured == Coloured::Vertices && content == text.trim_end());
        if !itemised {
            crate::budget::poll();
            records.push(Record {
                fields: columns(content, at),
                dashed: false,
                span: at..at + content.len(),
            });
            continue;
        }
        let mut at = at;
        for item in content.split([',', ';']) {
            crate::budget::poll();
            let span = at + (item.len() - item.trim_start().len())..at + item.len();
            let record = Record { fields: words(item, at), dashed: item.contains(is_dash), span };
            at += item.len() + 1;
            match records.last_mut() {
                // `0-1, blue`: the colour has a column of its own.
                Some(Record { fields, dashed: true, .. })
                    if coloured == Coloured::Edges && fields.len() == 2 && record.fields.len() == 1 =>
                {
                    fields.extend(record.fields);
                }
                _ => records.push(record),
            }
        }
    }
    records.retain(|record| record.fields.iter().any(|field| !field.text.is_empty()));
    records
}

/// The columns of the two ends and of the colour, if this record is a header.
fn header(record: &Record) -> Option<Vec<usize>> {
    let column = |names: &[&str]| {
        let plain = |field: &Field| field.text.to_lowercase().replace([' ', '_'], "");
        record.fields.iter().position(|field| names.contains(&plain(field).as_str()))
    };
    let (ends, colour) = ([column(&FROM)?, column(&TO)?], column(&COLOUR));
    // One-letter headings could be vertices, unless a colour's heading goes with them.
    (colour.is_some() || record.fields[ends[0]].text.len() > 1)
        .then(|| ends.into_iter().chain(colour).collect())
}

fn filled(record: &Record) -> Vec<&Field> {
    record.fields.iter().filter(|field| !field.text.is_empty()).collect()
}

/// Whether a record could be an edge or a vertex, even one with a slip in it.
fn looks_like_data(record: &Record, coloured: Coloured) -> bool {
    let fields = filled(record);
    let has_colour = fields.iter().any(|field| colour_named(&field.text).is_some());
    let is_end =
        |field: &&Field| field.text.parse::<u64>().is_ok() || field.text.eq_ignore_ascii_case("ground");
    match coloured {
        Coloured::Edges => fields.len() <= 3 && (has_colour || fields.first().is_some_and(is_end)),
        Coloured::Vertices => fields.len() <= 2,
    }
}

pub(super) fn read(text: &str, graph: &mut Graph) -> Result<()> {
    let records = records(text, graph.coloured);
    // Titles stand above the header, or above the first edge.
    let heading =
        records.iter().take(20).enumerate().find_map(|(index, record)| Some((index, header(record)?)));
    let first_data = records.iter().position(|record| looks_like_data(record, graph.coloured));
    let heading = heading.filter(|(index, _)| {
        graph.coloured == Coloured::Vertices || first_data.is_none_or(|first| *index <= first)
    });
    let first = heading
        .as_ref()
        .map(|(index, _)| index + 1)
        .or(first_data.filter(|_| text.trim().contains(['\n', '\r'])))
        .unwrap_or(0);
    for record in &records[first..] {
        let fields = match &heading {
            Some((_, columns)) if header(record).as_ref() == Some(columns) => continue,
            Some((_, columns)) if !record.dashed => {
                let field =
                    |&column: &usize| record.fields.get(column).filter(|field| !field.text.is_empty());
                columns.iter().filter_map(field).collect()
            }
            _ => filled(record),
        };
        add(graph, &fields, record, text)?;
    }
    Ok(())
}

fn add(graph: &mut Graph, fields: &[&Field], record: &Record, text: &str) -> Result<()> {
    let span = record.span.clone();
    match (fields, graph.coloured) {
        ([vertex], Coloured::Vertices) if !record.dashed => _ = graph.vertex(&vertex.text),
        ([vertex, tint], Coloured::Vertices) if !record.dashed && colour_named(&tint.text).is_some() => {
            let vertex = graph.vertex(&vertex.text);
            graph.tint(vertex, read_colour(&tint.text, tint.span.clone())?, span)?;
        }
        ([_, tint], Coloured::Vertices) if !record.dashed && !text.trim().contains(['\n', '\r']) => {
            read_colour(&tint.text, tint.span.clone())?;
        }
        ([from, to], _) | ([from, to, _], Coloured::Edges) => {
            let colour =
                fields.get(2).map(|colour| read_colour(&colour.text, colour.span.clone())).transpose()?;
            let ends = [from, to].map(|end| graph.vertex(&end.text));
            graph.join(ends, colour, span)?;
        }
        (_, coloured) => {
            let example =
                if coloured == Coloured::Edges { "'0-1 blue'" } else { "'0-1', or a tint such as '0 L'" };
            let found = excerpt(&text[span.clone()]);
            return Err(Error::new(format!("'{found}' is not an edge; write one such as {example}")).at(span));
        }
    }
    Ok(())
}
