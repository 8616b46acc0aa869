//! Whether play must end: by an argument about the rules if there is one, and otherwise by search.

use std::cmp::Ordering;

use foldhash::HashSet;

use super::Rewrite;
use super::pattern::{Change, Pattern};
use crate::board::Isometry;
use crate::budget::cache::cache;
use crate::game::{Erased, Rules};
use crate::normal::Theory;
use crate::{Player, budget};

/// A measure of the cells that hold one letter.
#[derive(Clone, Copy)]
enum Measure {
    Count,
    /// The binary number that they spell, when the turned board is read along its rows, or along its diagonals.
    Number(Isometry, bool),
}

impl Measure {
    /// What a move by this rule does to it, wherever the move is made.
    fn trend(self, pattern: &Pattern, letter: u8) -> Ordering {
        let gain = |cell: &Change| i32::from(cell.after == letter) - i32::from(cell.before == letter);
        let gain = match self {
            Measure::Count => pattern.changes().map(gain).sum(),
            Measure::Number(turn, diagonally) => {
                let place = |cell: &&Change| {
                    let [row, column] = turn.of(cell.at);
                    (if diagonally { row + column } else { row }, column)
                };
                pattern.changes().filter(|cell| gain(cell) != 0).min_by_key(place).map_or(0, gain)
            }
        };
        gain.cmp(&0)
    }
}

/// Whether these rules are seen to end on every board. If no rule raises a measure, those that lower it
/// are in no cycle, and the argument goes on without them.
pub(super) fn always_ends(mut patterns: Vec<Pattern>) -> bool {
    let mut letters =
        Vec::from_iter(patterns.iter().flat_map(Pattern::changes).flat_map(|it| [it.before, it.after]));
    letters.sort();
    letters.dedup();
    let numbers =
        Isometry::ALL.into_iter().flat_map(|turn| [false, true].map(|it| Measure::Number(turn, it)));
    let measures = Vec::from_iter([Measure::Count].into_iter().chain(numbers));
    loop {
        let before = patterns.len();
        for (measure, &letter) in
            measures.iter().flat_map(|it| letters.iter().map(move |letter| (it, letter)))
        {
            budget::spend(patterns.len());
            let has = |trend| patterns.iter().any(|pattern| measure.trend(pattern, letter) == trend);
            if !(has(Ordering::Less) && has(Ordering::Greater)) {
                patterns.retain(|pattern| measure.trend(pattern, letter).is_eq());
            }
        }
        if patterns.len() == before {
            return patterns.is_empty();
        }
    }
}

cache! {
    /// Components in which play is known to end.
    static ENDING: HashSet<Erased>;
}

/// Whether some component can be played in for ever. On a finite board that takes a cycle.
pub(super) fn is_loopy(position: &Rewrite) -> bool {
    fn reaches_a_cycle(component: &Erased, path: &mut HashSet<Erased>) -> bool {
        if ENDING.with(|ending| ending.contains(component)) {
            return false;
        }
        path.insert(component.clone());
        let mut next = Vec::new();
        for ((), after) in Player::BOTH.into_iter().flat_map(|player| component.moves(player)) {
            after.split(|part| next.push(part.into_signed().1));
        }
        if next.iter().any(|part| path.contains(part))
            || next.iter().any(|part| budget::descend(|| reaches_a_cycle(part, path)))
        {
            return true;
        }
        path.remove(component);
        ENDING.with(|ending| ending.insert(component.clone()));
        false
    }
    let mut is_loopy = false;
    position.keys(&mut |key| {
        is_loopy = is_loopy || reaches_a_cycle(&key.into_signed().1, &mut HashSet::default())
    });
    is_loopy
}
