//! The edges of McKay's sparse6. Each record is a bit, which moves on to the next vertex, and then a vertex,
//! which is either joined to the current one or becomes it.

use crate::budget;

/// The edges that `letters` spell, which are those after the number of vertices.
pub(super) fn edges(vertices: usize, letters: &[u8]) -> Vec<[usize; 2]> {
    let width = (usize::BITS - vertices.saturating_sub(1).leading_zeros()) as usize;
    let records = 6 * letters.len() / (width + 1);
    budget::reserve(records, size_of::<[usize; 2]>());
    let bit = |at: usize| usize::from((letters[at / 6] - b'?') >> (5 - at % 6) & 1);
    let (mut edges, mut current) = (Vec::new(), 0);
    for start in (0..records).map(|record| record * (width + 1)) {
        budget::poll();
        current += bit(start);
        let other = (1..=width).fold(0, |high, at| high << 1 | bit(start + at));
        // The padding of the last letter leads past the last vertex.
        if current.max(other) >= vertices {
            break;
        } else if other > current {
            current = other;
        } else {
            edges.push([other, current]);
        }
    }
    edges
}
