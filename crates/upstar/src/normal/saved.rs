//! The questions that the searches put to a checkpoint's [`ledger`]. Each runs its search if that has no answer.

use smallvec::SmallVec;

use crate::game::Rules;
use crate::ledger::{self, Claim, Spelling};
use crate::{Game, Player};

#[inline(always)]
pub(crate) fn value(position: &impl Rules, search: impl FnOnce() -> Game) -> Game {
    let question = || spelled(Spelling::asking(Claim::Value), position);
    ledger::recall(question, |value| value, |&value| Some(value), search)
}

/// Whether Left, moving first, wins a sum of signed positions beside a value, unless the search is cut short.
#[inline(always)]
pub(crate) fn left_wins<'a, P: Rules>(
    terms: impl Iterator<Item = (Player, &'a P)> + Clone,
    rest: Game,
    search: impl FnOnce() -> Option<bool>,
) -> Option<bool> {
    let question = || {
        let term = |(sign, position)| Some((sign, spelled(Spelling::default(), position)?));
        let mut terms: SmallVec<[_; 2]> = terms.clone().map(term).collect::<Option<_>>()?;
        let mut question = Spelling::asking(Claim::LeftWins);
        question.games(&[rest]).sum(&mut terms);
        Some(question)
    };
    ledger::recall(question, |answer| Some(answer == Game::STAR), |wins| wins.map(answer), search)
}

/// Whether an impartial position differs from \*`nimber`, unless the search is cut short.
#[inline(always)]
pub(in crate::normal) fn differs(
    position: &impl Rules,
    nimber: u32,
    search: impl FnOnce() -> Option<bool>,
) -> Option<bool> {
    let question = || {
        let mut question = Spelling::asking(Claim::IsNimber);
        question.number(nimber as usize);
        spelled(question, position)
    };
    ledger::recall(question, |is| Some(is != Game::STAR), |differs| differs.map(|it| answer(!it)), search)
}

fn spelled(mut start: Spelling, position: &impl Rules) -> Option<Spelling> {
    position.spell(&mut start).then_some(start)
}

#[inline]
pub(crate) fn answer(verdict: bool) -> Game {
    if verdict { Game::STAR } else { Game::ZERO }
}
