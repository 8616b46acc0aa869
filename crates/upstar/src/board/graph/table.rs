//! Edge lists under a header, as a spreadsheet saves them. Columns that the header does not name are passed over.

use super::fields::{Field, Line};
use super::{Coloured, Graph, read_colour};
use crate::{Error, Result};

const FROM: [&str; 9] = ["from", "source", "src", "start", "tail", "u", "a", "vertex1", "node1"];
const TO: [&str; 9] = ["to", "target", "dst", "end", "head", "v", "b", "vertex2", "node2"];
const COLOUR: [&str; 7] = ["colour", "color", "player", "owner", "type", "edgecolour", "edgecolor"];

/// Which column holds what.
#[derive(PartialEq, Eq)]
pub(super) struct Header {
    delimiter: Option<u8>,
    ends: [usize; 2],
    colour: Option<usize>,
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
        let (ends, colour) = ([column(&FROM)?, column(&TO)?], column(&COLOUR));
        // Without a colour's heading, `a,b` and `start,a` are more likely to be edges.
        (colour.is_some() || ends.iter().all(|&end| headings[end].len() > 1)).then_some(Header {
            delimiter,
            ends,
            colour,
        })
    }

    /// Adds the edge or the vertex in one row.
    pub fn add_row(&self, row: Line, graph: &mut Graph) -> Result<()> {
        let delimiter = self.delimiter.filter(|byte| row.text.as_bytes().contains(byte)).or(row.delimiter());
        let fields = row.columns(delimiter);
        let cell = |column: usize| fields.get(column).filter(|field| !field.text.is_empty());
        let colour = self.colour.and_then(cell).map(|field| read_colour(&field.text, field.span.clone()));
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
                graph.join(ends, colour, row.span())
            }
            ([Some(name), None], colour, Coloured::Vertices) => {
                let vertex = graph.vertex(&name.text);
                colour.map_or(Ok(()), |colour| graph.tint(vertex, colour, row.span()))
            }
            _ => refuse("this edge needs both its ends, but one of their cells is empty"),
        }
    }
}
