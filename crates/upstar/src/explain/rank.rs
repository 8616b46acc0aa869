//! Moves, best first.

use foldhash::HashMap;

use super::Choice;
use crate::normal::Fuel;
use crate::{Form, Game, Move, Player, budget};

/// A move and what it is worth.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranked {
    /// The move.
    pub step: Move,
    /// The value of the whole game after it.
    pub value: Game,
    /// Whether the mover then wins.
    pub wins: bool,
    /// The place in the ranking of the first move that is strictly better for the mover.
    pub dominated_by: Option<usize>,
}

/// One player's moves. Winning moves lead, and none comes before one that is strictly better.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Ranking {
    /// The moves.
    pub moves: Vec<Ranked>,
    /// Whether there are too many to list. If any move wins, a listed one does.
    pub cut_short: bool,
}

/// The moves of `player`, best first.
pub fn rank(game: &Form, player: Player) -> Ranking {
    Fuel::at_any_cost(|fuel| rank_within(game, player, fuel))
}

/// The moves of `player`, best first, unless the fuel runs out.
pub(super) fn rank_within(game: &Form, player: Player, fuel: &mut Fuel) -> Option<Ranking> {
    // Which moves are notable depends on the values of the terms, and those after a move follow from the total.
    let game = &game.opened();
    if game.width() > 1 || fuel.left().is_some() {
        fuel.value(game)?;
    }
    let ((steps, cut_short), toll) = (game.notable_moves(player), fuel.toll(game)?);
    // Each value as the mover sees it, with the moves that lead to it.
    let (mut groups, mut places) = (Vec::<(Game, Vec<Move>)>::new(), HashMap::default());
    for step in steps {
        fuel.spend(toll)?;
        let value = player.view(fuel.value(&step.after)?);
        let place = *places.entry(value).or_insert(groups.len());
        if place == groups.len() {
            groups.push((value, Vec::new()));
        }
        groups[place].1.push(step);
    }
    if groups.iter().all(|group| group.0.is_number()) {
        groups.sort_by_cached_key(|group| -group.0.stop(Player::Left));
    } else {
        // Two values are compared in a fraction of a unit, unless they are large.
        let weight = groups.iter().try_fold(0u64, |all, group| {
            Some(all.saturating_add(if group.0.is_leaf() { 1 } else { fuel.weight(group.0)? }))
        })?;
        fuel.spend(weight.saturating_mul(groups.len() as u64) / 8)?;
        // Whatever beats a value also beats all that it beats, so a better value is beaten by fewer.
        let values: Vec<Game> = groups.iter().map(|group| group.0).collect();
        groups.sort_by_cached_key(|&(value, _)| {
            budget::spend(values.len());
            let beaten_by = values.iter().filter(|&&other| other > value).count();
            ((-value).left_wins_first(), beaten_by, -value.stop(Player::Right))
        });
    }
    let (mut moves, mut undominated) = (Vec::new(), Vec::<(usize, Game)>::new());
    for (value, steps) in groups {
        budget::spend(undominated.len());
        let dominated_by = undominated.iter().find(|better| better.1 > value).map(|better| better.0);
        if dominated_by.is_none() {
            undominated.push((moves.len(), value));
        }
        let (wins, value) = (value >= Game::ZERO, player.view(value));
        moves.extend(steps.into_iter().map(|step| Ranked { step, value, wins, dominated_by }));
    }
    Some(Ranking { moves, cut_short })
}

impl Ranking {
    pub(super) fn into_choices(self) -> Vec<Choice> {
        let choice =
            |same: &[Ranked]| Choice { step: same[0].step.clone(), count: same.len(), value: same[0].value };
        self.moves.chunk_by(|a, b| a.value == b.value).map(choice).collect()
    }
}
