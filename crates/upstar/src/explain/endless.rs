//! Sums with infinite piles in them. They are made of numbers or of impartial games, and every play still ends.

use std::cell::Cell;
use std::sync::Arc;

use super::address::Address;
use super::naming::{find, words};
use super::rank;
use crate::game::{Moves, Shape, Site, Worth, Written};
use crate::number::{Ordinal, Runs, Surreal};
use crate::rules::infinite::{Piles, Stack, TALLEST};
use crate::{Error, Form, Game, Move, Player, Result, budget};

/// A move in such a sum, and what it leaves.
#[derive(Clone, Debug)]
pub struct Valued {
    /// The move.
    pub step: Move,
    /// The value of the whole game after it.
    pub value: Worth,
}

impl Valued {
    fn of(step: Move, before: &Total) -> Result<Valued> {
        let value = match (step.after.worth(), before) {
            (Ok(worth), Total::Heap(_)) => worth,
            (worth, _) => Worth::Number(worth.ok().and_then(|it| it.to_number()).ok_or_else(|| {
                Error::too_large(format!(
                    "beside an infinite stack every move must lead to a number, and \"{step}\" does not"
                ))
            })?),
        };
        Ok(Valued { step, value })
    }

    /// Whether `player` wins by making it.
    pub fn wins(&self, player: Player) -> bool {
        !self.value.outcome().wins_first(player.opponent())
    }

    /// Whether it is strictly worse than the `best` move. Unequal nimbers are confused, so none is worse.
    pub fn is_dominated_by(&self, best: &Valued) -> bool {
        matches!((&self.value, &best.value), (Worth::Number(ours), Worth::Number(theirs)) if ours != theirs)
    }
}

/// The game that a form stands for: a number that is not dyadic is the stack that spells it.
pub fn spelled(form: &Form) -> Result<Form> {
    budget::descend(|| match form.shape() {
        _ if form.is_short() => Ok(form.clone()),
        Shape::Number(number) => {
            let signs = Runs::of(number).map_err(|why| {
                let message = format!("no stack can be written for {}: {why}", form.brief(40));
                if why.is_too_large() { Error::too_large(message) } else { Error::new(message) }
            })?;
            Ok(Piles::Stacks(vec![Arc::new(Stack { signs, value: (**number).clone() })]).form())
        }
        Shape::Sum(terms) => terms.iter().map(spelled).sum(),
        Shape::Multiple(count, unit) => Ok(spelled(unit)?.times(count.clone())),
        Shape::Negative(inner) => Ok(-spelled(inner)?),
        _ => Ok(form.clone()),
    })
}

/// What a game that can be played comes to.
pub(super) enum Total {
    Number(Surreal),
    Heap(Ordinal),
}

/// Whether a spelled game has an infinite heap. It is refused if something infinite is not in a sum.
fn has_heaps(game: &Form) -> Result<bool> {
    let mut found = false;
    for (_, term) in game.signed_terms() {
        match term.shape() {
            Shape::Multiple(_, unit) if !unit.is_short() => found |= budget::descend(|| has_heaps(unit))?,
            _ if term.downcast::<Piles>().is_some() => found |= term.is_impartial(),
            _ => term.check_short("playing braces or an ordinal sum")?,
        }
    }
    Ok(found)
}

/// Refuses a spelled game whose moves are not those of a sum of numbers, or of impartial games.
pub(super) fn total(game: &Form) -> Result<Total> {
    let refusal = |piles: &str, games: &str| {
        Error::new(format!("an infinite {piles} can be played only beside {games}"))
    };
    if has_heaps(game)? {
        let heap = game.worth()?.to_heap().filter(|_| game.is_impartial());
        return heap.map(Total::Heap).ok_or_else(|| refusal("heap", "impartial games"));
    }
    game.worth()?
        .to_number()
        .map(Total::Number)
        .ok_or_else(|| refusal("stack", "games that add up to a number"))
}

/// Chooses moves in a term that is infinite piles or a short game. The number is the term's in the whole sum.
type Chooser<'a> = &'a dyn Fn(usize, &Form, Player) -> Result<Vec<Move>>;

/// The moves that are chosen in every term, or in one copy of it.
fn listed(game: &Form, player: Player, outer: Option<usize>, choose: Chooser) -> Result<Vec<Move>> {
    let mut failure = None;
    let moves = game.moves_by(player, |Site { term, mover, index, .. }| -> Moves {
        let index = outer.unwrap_or(index);
        let moves = match term.shape() {
            Shape::Multiple(count, unit) if !unit.is_short() => {
                let moves = budget::descend(|| listed(unit, mover, Some(index), choose));
                moves.map(|moves| moves.into_iter().map(|step| step.in_one_of(count, unit)).collect())
            }
            _ => choose(index, term, mover),
        };
        Box::new(moves.map_err(|error| failure = Some(error)).unwrap_or_default().into_iter())
    });
    failure.map_or_else(|| Ok(moves.collect()), Err)
}

/// The moves that take the pieces at some heights in each pile.
fn taken(piles: &Piles, mover: Player, heights: impl Fn(usize) -> Vec<Ordinal>) -> Result<Vec<Move>> {
    let pieces =
        (0..piles.len()).flat_map(|pile| heights(pile).into_iter().map(move |height| (pile, height)));
    pieces.filter_map(|(pile, height)| piles.take(pile, &height, mover).transpose()).collect()
}

/// Some of `player`'s moves in a spelled game, best first; and whether they have more. A winning one is
/// among them if there is any, and among impartial games every winning one is.
pub fn moves(game: &Form, player: Player) -> Result<(Vec<Valued>, bool)> {
    let (total, cut_short) = (total(game)?, Cell::new(false));
    let note = |has_more: bool| cut_short.set(cut_short.get() || has_more);
    let choose = |_, term: &Form, mover| match (term.downcast::<Piles>(), &total) {
        (Some(piles), _) => taken(piles, mover, |pile| {
            let (mut heights, has_more) = piles.landmarks(pile, mover);
            note(has_more);
            if let (Piles::Heaps(heaps), Total::Heap(total)) = (piles, &total) {
                heights.push(Ordinal::nim_sum([total, &heaps[pile]]));
                // Whoever is losing takes little, to make the game last.
                heights.sort_by(|a, b| b.cmp(a));
                heights.dedup();
            }
            heights
        }),
        (None, Total::Heap(total)) => {
            let rest = total.to_natural().map_or(Game::ZERO, |total| Game::nimber(total) + term.value());
            let (moves, has_more) = term.notable_moves_beside(mover, rest);
            note(has_more);
            Ok(moves.collect())
        }
        (None, Total::Number(_)) => {
            let ranking = rank(term, mover);
            note(ranking.cut_short);
            Ok(ranking.moves.into_iter().map(|ranked| ranked.step).collect())
        }
    };
    let valued = |step| Valued::of(step, &total);
    let mut moves: Vec<Valued> =
        listed(game, player, None, &choose)?.into_iter().map(valued).collect::<Result<_>>()?;
    match &total {
        Total::Heap(_) => moves.sort_by_key(|step| !step.wins(player)),
        Total::Number(value) => {
            if value.outcome().wins_first(player) && !moves.iter().any(|step| step.wins(player)) {
                moves.push(valued(high_winning_move(game, player, &player.view(value.clone()))?)?);
            }
            moves.sort_by_cached_key(|step| step.value.to_number().map(|value| -player.view(value)));
        }
    }
    Ok((moves, cut_short.get()))
}

/// The lowest winning checker of any infinite stack, for a player who can afford to give up `lead`. In each
/// stack it is where the signs part from those of the worst number that the stack may be left at.
fn high_winning_move(game: &Form, player: Player, lead: &Surreal) -> Result<Move> {
    let found = std::cell::RefCell::new(Vec::new());
    let choose = |_, term: &Form, mover: Player| {
        let Some(piles @ Piles::Stacks(stacks)) = term.downcast::<Piles>() else { return Ok(Vec::new()) };
        let mut moves = Vec::new();
        for (pile, stack) in stacks.iter().enumerate() {
            let height = stack.signs.parting(&stack.value, &(&stack.value - &mover.view(lead.clone())))?;
            if let Ok(Some(step)) = piles.take(pile, &height, mover) {
                moves.push(step);
                found.borrow_mut().push(height);
            }
        }
        Ok(moves)
    };
    let moves = listed(game, player, None, &choose)?;
    let lowest = found.take().into_iter().zip(moves).min_by(|a, b| a.0.cmp(&b.0));
    lowest.map(|(_, step)| step).ok_or_else(|| {
        Error::too_large(format!(
            "{player} wins, but only by leaving a stack of more than {TALLEST} checkers"
        ))
    })
}

/// Whether `player` has any move in a spelled game.
pub fn can_move(game: &Form, player: Player) -> Result<bool> {
    let found = Cell::new(false);
    let look = |_, term: &Form, mover| {
        found.set(
            found.get()
                || match term.downcast::<Piles>() {
                    Some(piles) => (0..piles.len()).any(|pile| !piles.landmarks(pile, mover).0.is_empty()),
                    None => term.moves(mover).next().is_some(),
                },
        );
        Ok(Vec::new())
    };
    total(game).and_then(|_| listed(game, player, None, &look)).map(|_| found.get())
}

/// The move of `player` in a spelled game that has this name.
pub fn find_move(game: &Form, player: Player, name: &str) -> Result<Valued> {
    let (total, lower) = (total(game)?, name.to_lowercase());
    let address = Address::read(&lower, game.width());
    let addressed = |index, term: &Form, mover| match (term.downcast::<Piles>(), &address) {
        (Some(piles), Some(address)) => {
            taken(piles, mover, |pile| Vec::from_iter(address.height(index, piles, pile)))
        }
        _ => Ok(Vec::new()),
    };
    let mut exact = listed(game, player, None, &addressed)?;
    if exact.len() == 1 && address.as_ref().is_some_and(Address::is_certain) {
        return Valued::of(exact.remove(0), &total);
    }
    let named = |index, term: &Form, mover| match (term.is_short(), &words(&lower)[..]) {
        (true, ["game", _, words @ ..] | words) => Ok(term.moves_named(mover, words).collect()),
        (false, _) => addressed(index, term, mover),
    };
    let all = Player::BOTH.map(|player| -> Result<Vec<Move>> {
        let mut moves = Vec::from_iter(moves(game, player)?.0.into_iter().map(|valued| valued.step));
        let is_new = |step: &Move| moves.iter().all(|listed| listed.name != step.name);
        moves.extend(Vec::from_iter(listed(game, player, None, &named)?.into_iter().filter(is_new)));
        Ok(moves)
    });
    all[player as usize].as_ref().map_err(Clone::clone)?;
    Valued::of(find(name, player, |player| all[player as usize].clone().unwrap_or_default())?, &total)
}
