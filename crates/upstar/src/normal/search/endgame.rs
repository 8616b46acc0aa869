//! The last few moves of a game, which are quicker to play out than to split and look up.

use std::ops::ControlFlow::{Break, Continue};

use crate::normal::Theory;
use crate::{Game, Player};

/// Whether `mover` wins the signed positions beside a value, unless that takes more than so many `positions`.
pub(super) fn wins<P: Theory>(
    terms: &mut [(Player, P)],
    rest: Game,
    mover: Player,
    positions: &mut u32,
) -> Option<bool> {
    *positions = positions.checked_sub(1)?;
    let mut loses = |terms: &mut [(Player, P)], rest| match wins(terms, rest, mover.opponent(), positions) {
        Some(true) => Continue(()),
        verdict => Break(verdict.map(|_| true)),
    };
    for index in 0..terms.len() {
        let ((sign, position), mut found) = (terms[index].clone(), Continue(()));
        _ = position.each_option(sign.signed(mover), |option| {
            terms[index].1 = option;
            found = loses(terms, rest);
            found.map_break(drop)
        });
        terms[index].1 = position;
        if let Break(verdict) = found {
            return verdict;
        }
    }
    rest.unordered(mover).try_for_each(|option| loses(terms, option)).break_value().unwrap_or(Some(false))
}
