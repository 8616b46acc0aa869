//! Positions as earlier releases printed them, which pickles and certificates still hold.

use super::Chomp;
use crate::board::graph::lone::needs_comma;

const ON_GRAPHS: [&str; 5] = ["Snort(", "Col(", "NodeKayles(", "ArcKayles(", "Geography("];

/// A stored expression, with each position that is now refused as doubtful spelled as it is printed today.
pub fn respelled(expression: &str) -> String {
    // No printed position has a quotation mark inside its strings.
    let mut pieces = Vec::from_iter(expression.split('"').map(str::to_owned));
    for at in (1..pieces.len().saturating_sub(1)).step_by(2) {
        let is_after = |call: &str| pieces[at - 1].ends_with(call);
        if ON_GRAPHS.into_iter().any(is_after) && needs_comma(&pieces[at]) {
            pieces[at].push(',');
        } else if is_after("Chomp(") && pieces[at + 1].starts_with(')') {
            // A part of a bar had no poison, and a bar could have any shape.
            let corner = pieces[at].rfind('|').map_or(0, |bar| bar + 1);
            if !pieces[at].contains(['p', 'P']) && pieces[at][corner..].starts_with('#') {
                pieces[at].replace_range(corner..=corner, "p");
            }
            if pieces[at].parse::<Chomp>().is_err() {
                pieces[at + 1].insert_str(0, ", holes => true");
            }
        }
    }
    pieces.join("\"")
}
