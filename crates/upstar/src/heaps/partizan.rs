//! The values and outcomes of a partizan subtraction game. Each depends only on the t before it, where t is the
//! most that a move takes, so once t in a row recur they are periodic (Fraenkel and Kotzig).

use super::Period;
use crate::number::Natural;
use crate::{ByPlayer, Game, Outcome, Player, budget};

/// Something of heaps 0, 1, 2 and so on, as far as was asked or as the proof of its period needs.
pub struct Recurrence<T> {
    /// What was worked out.
    pub items: Vec<T>,
    /// The least period, if it is proved.
    pub period: Option<Period>,
}

/// Each player's amounts, in increasing order.
type Sets<'a> = ByPlayer<&'a [usize]>;

fn options<T: Copy>(set: &[usize], items: &[T]) -> impl Iterator<Item = T> {
    budget::spend(1 + set.len() / 16);
    set.iter().map_while(|&take| Some(items[items.len().checked_sub(take)?]))
}

impl Recurrence<Game> {
    /// The values, up to heap `last` at most.
    pub fn of_values(sets: Sets, last: usize) -> Self {
        Self::new(sets, last, |values| Game::from_options(|player| options(sets[player], values)))
    }
}

impl Recurrence<Outcome> {
    /// The outcomes likewise. They have a period even when the values do not.
    pub fn of_outcomes(sets: Sets, last: usize) -> Self {
        Self::new(sets, last, |outcomes| {
            let is_won = |player: Player, after: Outcome| !after.wins_first(player.opponent());
            Outcome::from_first_wins(|player| options(sets[player], outcomes).any(|it| is_won(player, it)))
        })
    }
}

impl<T: Copy + PartialEq> Recurrence<T> {
    fn new(sets: Sets, last: usize, next: impl Fn(&[T]) -> T) -> Self {
        let window = sets.left.iter().chain(sets.right).copied().max().unwrap_or(1);
        let mut items = Vec::new();
        while items.len() <= last {
            // A proof is sought after each stretch, so they grow with the cost of seeking it.
            let end = (items.len() + items.len() / 4 + 16).min(last.saturating_add(1));
            budget::reserve(end, size_of::<T>());
            items.reserve_exact(end - items.len());
            (items.len()..end).for_each(|_| items.push(next(&items)));
            let Some(start) = end.checked_sub(window) else { continue };
            let recurs = |&from: &usize| {
                let alike = items[from..].iter().zip(&items[start..]).take_while(|(a, b)| a == b).count();
                budget::spend(1 + alike / 64);
                alike == window
            };
            if let Some(from) = (0..start).rfind(recurs) {
                let length = start - from;
                let preperiod =
                    (0..from).rfind(|&heap| items[heap] != items[heap + length]).map_or(0, |it| it + 1);
                items.truncate(preperiod + length + window);
                return Recurrence { items, period: Some(Period { length, preperiod, saltus: 0 }) };
            }
        }
        Recurrence { items, period: None }
    }

    /// One item for every heap, said to have this period.
    pub fn constant(item: T, length: usize) -> Self {
        budget::reserve(length, size_of::<T>());
        Recurrence { items: vec![item; length], period: Some(Period { length, preperiod: 0, saltus: 0 }) }
    }

    /// The item for a heap, which must be among those that were asked for.
    pub fn get(&self, heap: &Natural) -> T {
        match self.period {
            Some(Period { length, preperiod, .. }) if *heap >= preperiod.into() => {
                self.items[preperiod + (heap - preperiod) % length]
            }
            _ => self.items[usize::try_from(heap).expect("it was worked out")],
        }
    }
}
