//! The value of the next heap: the least one that no move reaches.

use super::sparse::Space;
use super::{Nimber, Rule};
use crate::{Limit, budget};

/// Appends values until there are `end`.
pub(super) fn extend(rule: &Rule, values: &mut Vec<Nimber>, space: &mut Space, end: usize) {
    let mut width = (usize::from(values.iter().copied().max().unwrap_or(0)) + 1).next_power_of_two();
    space.review(rule, values, width);
    let mut seen = vec![false; width];
    for heap in values.len()..end {
        seen.fill(false);
        seen[0] = rule.takes(0).binary_search(&heap).is_ok();
        let rests = |left| rule.takes(left).iter().take_while(|&&take| take < heap).map(|take| heap - take);
        rests(1).for_each(|rest| seen[usize::from(values[rest])] = true);
        for rest in rests(2) {
            for &(rare, value) in space.rare_heaps().unwrap_or_default() {
                if rare < rest && !(rule.splits_unequally() && 2 * rare == rest) {
                    seen[usize::from(value ^ values[rest - rare])] = true;
                }
            }
        }
        budget::spend(1 + heap / 4096);
        let splits_to = |value| {
            rests(2).any(|rest| {
                (1..=(rest - usize::from(rule.splits_unequally())) / 2)
                    .any(|a| values[a] ^ values[rest - a] == value)
            })
        };
        let reached =
            |value: usize| seen[value] || space.is_rare(heap, value as Nimber) && splits_to(value as Nimber);
        let mex = (0..width).find(|&value| !reached(value)).unwrap_or(width);
        if mex == width {
            width *= 2;
            seen.resize(width, false);
        }
        let value = Nimber::try_from(mex).unwrap_or_else(|_| {
            budget::exceed(Limit::Size(format!("a heap's nim value passes {}", Nimber::MAX)))
        });
        space.record(heap, value);
        values.push(value);
    }
}
