//! Which column of a table, or which attribute in JSON, holds the colours.

use super::colour_named;
use crate::error::excerpt;
use crate::{Error, Result, budget};

const HEADINGS: [&str; 11] =
    ["colour", "color", "player", "owner", "type", "edgecolour", "edgecolor", "who", "side", "mover", "tint"];
/// What Gephi writes under `Type`.
const DIRECTIONS: [&str; 4] = ["directed", "undirected", "mutual", "mixed"];

/// A heading without its capitals and spacing.
pub(super) fn plain(heading: &str) -> String {
    heading.to_lowercase().replace([' ', '_'], "")
}

/// Whether a plain heading could mean a colour.
pub(super) fn may_head_colours(heading: &str) -> bool {
    HEADINGS.contains(&heading)
}

/// What one column has been seen to hold.
#[derive(Default)]
pub(super) struct Column {
    heading: String,
    /// The row and the colour of each cell that is one.
    colours: Vec<(usize, crate::board::Colour)>,
    others: usize,
    /// A letter such as `b` may be a label, but `blue` is not.
    spells_a_colour: bool,
}

impl Column {
    pub fn new(heading: &str) -> Column {
        Column { heading: plain(heading), ..Column::default() }
    }

    pub fn see(&mut self, row: usize, cell: &str) {
        budget::poll();
        if let Some(colour) = colour_named(cell) {
            self.colours.push((row, colour));
            self.spells_a_colour |= cell.len() > 1;
        } else if !cell.is_empty() && !DIRECTIONS.iter().any(|it| cell.eq_ignore_ascii_case(it)) {
            self.others += 1;
        }
    }

    /// How strong its claim is, the least being the strongest. One with a colour's heading and no colours is chosen
    /// last, so that its cells are refused.
    fn rank(&self) -> Option<u8> {
        match (may_head_colours(&self.heading), self.colours.len()) {
            (true, 0) => (self.others > 0).then_some(if self.heading.contains("colo") { 2 } else { 4 }),
            (true, _) => Some(u8::from(!self.heading.contains("colo"))),
            (false, colours) => (self.spells_a_colour || colours > self.others).then_some(3),
        }
    }
}

/// The place of the column that holds the colours, if one does.
pub(super) fn of_colours(columns: &[Column]) -> Result<Option<usize>> {
    let Some(best) = columns.iter().filter_map(Column::rank).min() else { return Ok(None) };
    let mut rivals = columns.iter().enumerate().filter(|(_, column)| column.rank() == Some(best));
    let (place, first) = rivals.next().expect("some column has the best rank");
    match rivals.find(|(_, other)| other.colours != first.colours) {
        Some((_, other)) => Err(Error::new(format!(
            "both '{}' and '{}' hold colours, and they differ; give the heading colour to the one that counts, and to no other",
            excerpt(&first.heading),
            excerpt(&other.heading)
        ))),
        None => Ok(Some(place)),
    }
}
