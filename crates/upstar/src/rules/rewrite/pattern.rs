//! One rule: some cells, what each must hold, and what it holds afterwards.

use crate::board::Isometry;
use crate::{ByPlayer, Player, budget};

/// A cell of a pattern. Its letters are the user's, or their codes once the rules are compiled.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Change {
    /// Rows down and columns to the right.
    pub at: [isize; 2],
    pub before: u8,
    pub after: u8,
}

impl Change {
    pub(super) fn is_real(&self) -> bool {
        self.before != self.after
    }
}

/// The cells of a rule but for its `?`s, in reading order and counted from the first. One at least changes.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Pattern(Vec<Change>);

/// Each player's rules, in order and without repeats.
pub(super) type Patterns = ByPlayer<Vec<Pattern>>;

impl Pattern {
    pub(super) fn new(cells: impl IntoIterator<Item = Change>) -> Pattern {
        let mut cells: Vec<Change> = cells.into_iter().collect();
        budget::spend(cells.len());
        cells.sort();
        let origin = cells[0].at;
        cells.iter_mut().for_each(|cell| cell.at = offset(origin, cell.at));
        Pattern(cells)
    }

    pub(super) fn cells(&self) -> &[Change] {
        &self.0
    }

    pub(super) fn changes(&self) -> impl Iterator<Item = &Change> {
        self.0.iter().filter(|cell| cell.is_real())
    }

    pub(super) fn turned(&self, turn: Isometry) -> Pattern {
        Pattern::new(self.0.iter().map(|cell| Change { at: turn.of(cell.at), ..*cell }))
    }

    pub(super) fn relettered(&self, letter: impl Fn(u8) -> u8) -> Pattern {
        let cell = |cell: &Change| Change { before: letter(cell.before), after: letter(cell.after), ..*cell };
        Pattern::new(self.0.iter().map(cell))
    }

    /// The cells that a piece leaves and reaches, if that is true of just one letter.
    pub(super) fn journey(&self) -> Option<[&Change; 2]> {
        let journey = |from: &'_ Change| {
            only(self.changes().filter(|cell| cell.before == from.before))?;
            only(self.changes().filter(|cell| cell.after == from.before))
        };
        let pieces = self.changes().filter(|cell| cell.before.is_ascii_alphabetic());
        only(pieces.filter_map(|from| Some([from, journey(from)?])))
    }
}

fn only<T>(mut items: impl Iterator<Item = T>) -> Option<T> {
    items.next().filter(|_| items.next().is_none())
}

/// The way from one cell to another.
pub(super) fn offset(from: [isize; 2], to: [isize; 2]) -> [isize; 2] {
    [to[0] - from[0], to[1] - from[1]]
}

pub(super) fn sorted(patterns: impl IntoIterator<Item = Pattern>) -> Vec<Pattern> {
    let mut patterns: Vec<Pattern> = patterns.into_iter().collect();
    patterns.sort();
    patterns.dedup();
    patterns
}

/// The rules of either player.
pub(super) fn of_both(patterns: &Patterns) -> Vec<Pattern> {
    sorted(Player::BOTH.into_iter().flat_map(|player| patterns[player].clone()))
}
