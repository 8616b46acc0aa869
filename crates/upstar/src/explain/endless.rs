//! Sums with infinite stacks of checkers in them. Every term is a number, and every play still ends.

use super::naming::{find, words};
use super::{Step, rank};
use crate::game::{Moves, Shape, Site, Written};
use crate::number::{SignExpansion, Surreal, numbers_in};
use crate::rules::CheckerStacks;
use crate::{Error, Form, Limit, Move, Player, Result, budget};

/// The tallest stack that a move may leave.
const TALLEST: usize = 1 << 22;

/// A move in such a sum, and the number that it leaves.
#[derive(Clone, Debug)]
pub struct Valued {
    /// The move.
    pub step: Move,
    /// The value of the whole game after it.
    pub value: Surreal,
}

impl Valued {
    fn of(step: Move) -> Result<Valued> {
        let value = step.after.worth().ok().and_then(|worth| worth.to_number()).ok_or_else(|| {
            Error::too_large(format!(
                "beside an infinite stack every move must lead to a number, and \"{step}\" does not"
            ))
        })?;
        Ok(Valued { step, value })
    }

    /// Whether `player` wins by making it.
    pub fn wins(&self, player: Player) -> bool {
        !self.value.outcome().wins_first(player.opponent())
    }
}

/// The game that a form stands for: a number that is not dyadic is the stack that spells it.
pub fn spelled(form: &Form) -> Result<Form> {
    budget::descend(|| match form.shape() {
        _ if form.is_short() => Ok(form.clone()),
        Shape::Number(number) => {
            let stack = SignExpansion::of(number).map_err(|_| {
                Error::new(format!("no one stack is worth {number}; write it as a sum of CheckerStacks"))
            })?;
            Ok(CheckerStacks { stacks: vec![stack] }.form())
        }
        Shape::Sum(terms) => terms.iter().map(spelled).sum(),
        Shape::Multiple(count, unit) => Ok(spelled(unit)?.times(count.clone())),
        Shape::Negative(inner) => Ok(-spelled(inner)?),
        _ => Ok(form.clone()),
    })
}

/// Refuses a spelled game whose moves are not those of a sum of numbers.
fn check(game: &Form) -> Result<Surreal> {
    for (_, term) in game.signed_terms() {
        match term.shape() {
            Shape::Multiple(_, unit) if !unit.is_short() => _ = budget::descend(|| check(unit))?,
            Shape::Position(_) => {}
            _ => term.check_short("playing braces or an ordinal sum")?,
        }
    }
    let not_a_number =
        || Error::new("an infinite stack can be played only beside games that add up to a number");
    game.worth()?.to_number().ok_or_else(not_a_number)
}

/// Why a spelled game has its value.
pub fn steps(game: &Form) -> Result<Vec<Step>> {
    let total = check(game)?;
    let (mut steps, mut terms) = (Vec::new(), Vec::new());
    for (sign, term) in game.signed_terms() {
        match term.as_position::<CheckerStacks>() {
            Some(stacks) => stacks.stacks.iter().map(|stack| sign.view(stack.clone())).for_each(|stack| {
                steps.push(Step::sign_rule(&stack));
                terms.push(stack.value());
            }),
            None => terms.extend(term.worth()?.to_number().map(|number| sign.view(number))),
        }
    }
    // The terms that are no numbers add up to one.
    let rest = terms.iter().fold(total, |rest, term| &rest - term);
    terms.extend((rest != Surreal::default()).then_some(rest));
    steps.extend(Step::total(terms));
    Ok(steps)
}

/// Which checkers to take, given their position, a stack of it and whose they are.
type Heights<'a> = &'a dyn Fn(&CheckerStacks, usize, Player) -> Vec<usize>;

/// Those moves in the stacks, and with `others` the notable ones in everything else.
fn listed<'a>(
    game: &'a Form,
    player: Player,
    heights: Heights,
    others: Option<&std::cell::Cell<bool>>,
) -> Moves<'a> {
    game.moves_by(player, |Site { term, mover, .. }| -> Moves {
        match (term.as_position::<CheckerStacks>(), term.shape(), others) {
            (Some(stacks), ..) => {
                let take =
                    |stack| heights(stacks, stack, mover).into_iter().map(move |height| (stack, height));
                let checkers: Vec<_> = (0..stacks.stacks.len()).flat_map(take).collect();
                Box::new(checkers.into_iter().map(|(stack, height)| stacks.shown(stacks.take(stack, height))))
            }
            (_, Shape::Multiple(count, unit), _) if !unit.is_short() => {
                let moves = budget::descend(|| listed(unit, mover, heights, others));
                Box::new(moves.map(|step| step.in_one_of(count, unit)))
            }
            (_, _, Some(cut_short)) => {
                let ranking = rank(term, mover);
                cut_short.set(cut_short.get() || ranking.cut_short);
                Box::new(ranking.moves.into_iter().map(|ranked| ranked.step))
            }
            _ => Box::new(std::iter::empty()),
        }
    })
}

/// Some of `player`'s moves in a spelled game, best first, with a winning one if there is any; and whether
/// they have more.
pub fn moves(game: &Form, player: Player) -> Result<(Vec<Valued>, bool)> {
    const FROM_THE_CYCLE: usize = 3;
    const FROM_THE_HEAD: usize = 100;
    let (value, cut_short) = (check(game)?, std::cell::Cell::new(false));
    let highest = |stacks: &CheckerStacks, stack: usize, mover| {
        let signs = &stacks.stacks[stack];
        let in_head = signs.head().iter().filter(|&&sign| sign == mover).count();
        cut_short.set(cut_short.get() || signs.cycle().contains(&mover) || in_head > FROM_THE_HEAD);
        stacks
            .own(stack, mover)
            .take(in_head + FROM_THE_CYCLE)
            .skip(in_head.saturating_sub(FROM_THE_HEAD))
            .collect()
    };
    let mut moves: Vec<Valued> =
        listed(game, player, &highest, Some(&cut_short)).map(Valued::of).collect::<Result<_>>()?;
    if value.outcome().wins_first(player) && !moves.iter().any(|step| step.wins(player)) {
        moves.push(high_winning_move(game, player));
    }
    moves.sort_by_cached_key(|step| -player.view(step.value.clone()));
    Ok((moves, cut_short.get()))
}

/// The lowest winning checker of any infinite stack. The higher a checker, the less taking it gives up.
fn high_winning_move(game: &Form, player: Player) -> Valued {
    let winning = |reach: usize| {
        let highest = |stacks: &CheckerStacks, stack, mover| {
            budget::spend(reach / 16);
            stacks.own(stack, mover).take_while(|&height| height <= reach).last().into_iter().collect()
        };
        listed(game, player, &highest, None)
            .filter_map(|step| Valued::of(step).ok())
            .find(|step| step.wins(player))
    };
    let reaches =
        std::iter::successors(Some(16), |reach| Some(reach * 4)).take_while(|&reach| reach <= TALLEST);
    let Some((mut high, mut found)) = reaches.into_iter().find_map(|reach| Some((reach, winning(reach)?)))
    else {
        budget::exceed(Limit::Size(format!(
            "{player} wins, but only by leaving a stack of more than {TALLEST} checkers"
        )))
    };
    let mut low = 0;
    while low < high {
        match winning(low.midpoint(high)) {
            Some(step) => (high, found) = (low.midpoint(high), step),
            None => low = low.midpoint(high) + 1,
        }
    }
    found
}

/// Whether `player` has any move in a spelled game.
pub fn can_move(game: &Form, player: Player) -> Result<bool> {
    check(game).map(|_| game.moves(player).next().is_some())
}

/// The move of `player` in a spelled game that has this name.
pub fn find_move(game: &Form, player: Player, name: &str) -> Result<Valued> {
    let height =
        numbers_in(&words(name)).pop().and_then(|checker| usize::try_from(checker).ok()?.checked_sub(1));
    if height.is_some_and(|height| height > TALLEST) && name.contains("checker") {
        return Err(Error::too_large(format!("a move may leave at most {TALLEST} checkers in a stack")));
    }
    let named = |stacks: &CheckerStacks, stack: usize, mover| {
        let is_own =
            |&height: &usize| height <= TALLEST && stacks.stacks[stack].signs().nth(height) == Some(mover);
        height.filter(is_own).into_iter().collect()
    };
    let ranked = [moves(game, Player::Left), moves(game, Player::Right)];
    ranked[player as usize].as_ref().map_err(Clone::clone)?;
    let step = find(name, player, |player| {
        let mut moves: Vec<Move> = ranked[player as usize]
            .iter()
            .flat_map(|(moves, _)| moves)
            .map(|valued| valued.step.clone())
            .collect();
        let is_new = |step: &Move| moves.iter().all(|listed| listed.name != step.name);
        moves.extend(listed(game, player, &named, None).filter(is_new).collect::<Vec<_>>());
        moves
    })?;
    Valued::of(step)
}
