//! Moves as rows for a spreadsheet or a program.

use upstar_calc::answer::{Moves, RankedMove};

/// A heading, and a row for each move of these lists.
pub(super) fn rows(lists: &[Moves]) -> impl Iterator<Item = Vec<String>> + Clone {
    let heading = ["player", "move", "position", "value", "wins", "dominated"].map(String::from).into();
    let rows = lists.iter().flat_map(|list| {
        list.moves.iter().map(|RankedMove { name, position, value, wins, dominated, .. }| {
            [&list.player, name, position, value, &wins.to_string(), &dominated.to_string()]
                .map(String::clone)
                .into()
        })
    });
    std::iter::once(heading).chain(rows)
}
