//! Positions as earlier releases printed them, which pickles and certificates still hold.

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
        } else if is_after("Chomp(") && !pieces[at].contains(['p', 'P']) {
            // A part of a bar had no poison.
            let corner = pieces[at].rfind('|').map_or(0, |bar| bar + 1);
            if pieces[at][corner..].starts_with('#') {
                pieces[at].replace_range(corner..=corner, "p");
            }
        }
    }
    pieces.join("\"")
}
