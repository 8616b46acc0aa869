//! The scatter plot in text.

use upstar_calc::ask::heaps::NimValues;

const COLUMNS: usize = 70;
const ROWS: usize = 17;
/// From an empty cell to the fullest.
const SHADES: [char; 5] = [' ', '.', ':', '*', '#'];

/// Each cell is a range of heaps and of values, and is darker the more heaps it has.
pub(super) fn text(found: &NimValues) -> String {
    let heaps = found.plotted();
    let values = found.values().take(heaps);
    let (largest, columns) = (values.clone().max().unwrap_or(0) as usize, COLUMNS.min(heaps));
    let values_per_row = (largest + 1).div_ceil(ROWS);
    let mut counts = vec![vec![0usize; columns]; largest / values_per_row + 1];
    for (heap, value) in values.enumerate() {
        counts[value as usize / values_per_row][heap * columns / heaps] += 1;
    }
    let fullest = counts.iter().flatten().copied().max().unwrap_or(1);
    let shade = |count: &usize| SHADES[(count * (SHADES.len() - 1)).div_ceil(fullest)];
    let row = |(row, counts): (usize, &Vec<usize>)| {
        let cells: String = counts.iter().map(shade).collect();
        format!("{:>5} |{}\n", row * values_per_row, cells.trim_end())
    };
    let rows: String = counts.iter().enumerate().rev().map(row).collect();
    let gap = columns.saturating_sub(2);
    format!("value\n{rows}      +{}\n heap  0 {:>gap$}", "-".repeat(columns), heaps - 1)
}
