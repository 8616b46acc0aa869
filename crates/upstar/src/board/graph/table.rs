//! Edge lists under a known header, as a spreadsheet saves them. Columns that hold no end, colour or direction are
//! passed over.

use super::columns::{self, Column, may_head_colours, plain};
use super::fields::{Field, Line};
use super::{Coloured, Edge, Graph, Way, heads_named, read_colour};
use crate::{Error, Result};

const FROM: [&str; 9] = ["from", "source", "src", "start", "tail", "u", "a", "vertex1", "node1"];
const TO: [&str; 9] = ["to", "target", "dst", "end", "head", "v", "b", "vertex2", "node2"];
const DIRECTION: [&str; 3] = ["type", "dir", "direction"];

/// Which column holds what.
#[derive(PartialEq, Eq)]
pub(super) struct Header {
    delimiter: Option<u8>,
    ends: [usize; 2],
    headings: Vec<String>,
}

impl Header {
    pub fn read(line: Line) -> Option<Header> {
        if line.has_dashed_items() {
            return None;
        }
        let delimiter = line.delimiter();
        let headings: Vec<String> = line.columns(delimiter).iter().map(|field| plain(&field.text)).collect();
        let column = |names: &[&str]| headings.iter().position(|heading| names.contains(&heading.as_str()));
        let ends = [column(&FROM)?, column(&TO)?];
        // Without a colour's heading, `a,b` and `start,a` are more likely to be edges.
        let is_header =
            headings.iter().any(|it| may_head_colours(it)) || ends.iter().all(|&end| headings[end].len() > 1);
        is_header.then_some(Header { delimiter, ends, headings })
    }

    /// Whether it could be an edge, as `start,end` could beside a row that has the vertex `end`.
    pub fn could_be_an_edge(&self, rows: &[Line]) -> bool {
        let names_it = |&row: &Line| {
            self.cells(row).iter().any(|cell| self.headings.contains(&plain(&cell.text)))
                && Header::read(row).as_ref() != Some(self)
        };
        self.headings.len() == 2 && self.headings != ["from", "to"] && rows.iter().any(names_it)
    }

    fn cells(&self, row: Line) -> Vec<Field> {
        row.columns(self.delimiter.filter(|byte| row.text.as_bytes().contains(byte)).or(row.delimiter()))
    }

    pub fn add_rows(&self, rows: &[Line], graph: &mut Graph) -> Result<()> {
        let mut columns = Vec::from_iter(self.headings.iter().map(|heading| Column::new(heading)));
        for (number, &row) in rows.iter().enumerate() {
            let cells = self.cells(row);
            if cells.iter().map(|cell| plain(&cell.text)).eq(self.headings.iter().cloned()) {
                continue;
            }
            for (place, cell) in cells.iter().enumerate().filter(|(place, _)| !self.ends.contains(place)) {
                if columns.len() <= place {
                    columns.resize_with(place + 1, Column::default);
                }
                columns[place].see(number, &cell.text);
            }
        }
        let colour = columns::of_colours(&columns)?;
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
        self.ends.into_iter().filter_map(cell).try_for_each(Field::check_present)?;
        match (self.ends.map(cell), colour.transpose()?, graph.coloured) {
            ([None, None], None, _) => Ok(()),
            ([Some(_), Some(_)], Some(_), Coloured::Vertices) => {
                refuse("in this game only vertices have colours; give each its own row, with one end empty")
            }
            ([Some(from), Some(to)], colour, _) => {
                let mut ends = [from, to].map(|end| graph.vertex(&end.text));
                let heads = self.headings.iter().zip(&fields).find_map(|(heading, cell)| {
                    DIRECTION.contains(&heading.as_str()).then(|| heads_named(&cell.text))?
                });
                let way = Way::of(heads.unwrap_or([false, true]), &mut ends);
                graph.join(Edge { ends, colour, way, span: row.span() })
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
