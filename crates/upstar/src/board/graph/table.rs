//! Edge lists under a header, as a spreadsheet saves them. Columns that the header does not name are passed over.

use super::fields::{Field, Line};
use super::{Coloured, Edge, Graph, colour_named, read_colour};
use crate::{Error, Result};

const FROM: [&str; 9] = ["from", "source", "src", "start", "tail", "u", "a", "vertex1", "node1"];
const TO: [&str; 9] = ["to", "target", "dst", "end", "head", "v", "b", "vertex2", "node2"];
const COLOUR: [&str; 7] = ["colour", "color", "player", "owner", "type", "edgecolour", "edgecolor"];
/// What Gephi writes under `Type`.
const DIRECTIONS: [&str; 3] = ["directed", "undirected", "mixed"];

/// Which column holds what.
#[derive(PartialEq, Eq)]
pub(super) struct Header {
    delimiter: Option<u8>,
    ends: [usize; 2],
    /// The columns whose headings could mean a colour, those that say so first.
    colours: Vec<usize>,
}

impl Header {
    pub fn read(line: Line) -> Option<Header> {
        if line.has_dashed_items() {
            return None;
        }
        let delimiter = line.delimiter();
        let plain = |field: &Field| field.text.to_lowercase().replace([' ', '_'], "");
        let headings: Vec<String> = line.columns(delimiter).iter().map(plain).collect();
        let column = |names: &[&str]| headings.iter().position(|heading| names.contains(&heading.as_str()));
        let ends = [column(&FROM)?, column(&TO)?];
        let mut colours: Vec<usize> =
            (0..headings.len()).filter(|&at| COLOUR.contains(&&*headings[at])).collect();
        colours.sort_by_key(|&at| !headings[at].contains("colo"));
        // Without a colour's heading, `a,b` and `start,a` are more likely to be edges.
        let is_header = !colours.is_empty() || ends.iter().all(|&end| headings[end].len() > 1);
        is_header.then_some(Header { delimiter, ends, colours })
    }

    fn cells(&self, row: Line) -> Vec<Field> {
        row.columns(self.delimiter.filter(|byte| row.text.as_bytes().contains(byte)).or(row.delimiter()))
    }

    pub fn add_rows(&self, rows: &[Line], graph: &mut Graph) -> Result<()> {
        let column_with = |wanted: fn(&str) -> bool| {
            let holds =
                |row: Line, column: usize| self.cells(row).get(column).is_some_and(|cell| wanted(&cell.text));
            self.colours.iter().copied().find(|&column| rows.iter().any(|&row| holds(row, column)))
        };
        let colour = column_with(|text| colour_named(text).is_some())
            .or_else(|| column_with(|text| !text.is_empty() && !DIRECTIONS.contains(&&*text.to_lowercase())));
        rows.iter().try_for_each(|&row| self.add_row(row, colour, graph))
    }

    /// Adds the edge or the vertex in one row.
    fn add_row(&self, row: Line, colour: Option<usize>, graph: &mut Graph) -> Result<()> {
        let fields = self.cells(row);
        let cell = |column: usize| fields.get(column).filter(|field| !field.text.is_empty());
        let colour = colour.and_then(cell).map(|field| read_colour(&field.text, field.span.clone()));
        // Files that have been joined repeat their header.
        if !matches!(colour, Some(Ok(_))) && Header::read(row).as_ref() == Some(self) {
            return Ok(());
        }
        let refuse = |message: &str| Err(Error::new(message).at(row.span()));
        match (self.ends.map(cell), colour.transpose()?, graph.coloured) {
            ([None, None], None, _) => Ok(()),
            ([Some(_), Some(_)], Some(_), Coloured::Vertices) => {
                refuse("in this game only vertices have colours; give each its own row, with one end empty")
            }
            ([Some(from), Some(to)], colour, _) => {
                let ends = [from, to].map(|end| graph.vertex(&end.text));
                let is_type = |&column: &usize| {
                    cell(column).is_some_and(|it| it.text.eq_ignore_ascii_case("undirected"))
                };
                graph.join(Edge {
                    ends,
                    colour,
                    is_arrow: !self.colours.iter().any(is_type),
                    span: row.span(),
                })
            }
            ([Some(name), None], colour, Coloured::Vertices) => {
                let vertex = graph.vertex(&name.text);
                colour.map_or(Ok(()), |colour| graph.tint(vertex, colour, row.span()))
            }
            ([Some(name), None], None, _) if graph.unpainted.is_some() => {
                graph.vertex(&name.text);
                Ok(())
            }
            _ => refuse("this edge needs both its ends, but one of their cells is empty"),
        }
    }
}
