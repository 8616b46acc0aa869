//! Who wins a form: by values where they come cheaply, and by search where they do not.

use super::{AnyPosition, Form, Move, Shape};
use crate::number::Natural;
use crate::search::{Outlook, Solve, Task};
use crate::theory::Thermometer;
use crate::{Game, Outcome, Part, Player, budget};

/// Steps spent on a position's value before it is left to the search.
const PATIENCE: u64 = 4000;

/// The terms of a sum, as the player to move sees them.
struct Terms<'a> {
    values: Vec<Game>,
    positions: Vec<Part<&'a dyn AnyPosition>>,
}

impl Terms<'_> {
    fn mover_wins(mut self) -> bool {
        let Some(first) = self.positions.first() else {
            // Comparing with the last value is far cheaper than adding it.
            let last = self.values.pop().unwrap_or_default();
            return !self.values.into_iter().sum::<Game>().le(&-last);
        };
        let rest = self.values.into_iter().sum();
        first.into_signed().1.left_wins(&self.positions, rest).unwrap_or_else(|| {
            let mixed = |(sign, position): (Player, &dyn AnyPosition)| {
                position.mixed().into_iter().map(move |part| sign.view(part))
            };
            Solve { rest }.run(self.positions.iter().flat_map(|part| mixed(part.into_signed())).collect())
        })
    }
}

impl Form {
    /// Who wins. This is often far cheaper than [`value`](Self::value).
    pub fn outcome(&self) -> Outcome {
        Outcome::from_first_wins(|player| self.wins_first(player))
    }

    /// Whether `player` wins when they move first.
    pub fn wins_first(&self, player: Player) -> bool {
        self.terms_for(player, PATIENCE).mover_wins()
    }

    /// A move with which `player`, moving first, wins. Which one does not depend on the threads.
    ///
    /// ```
    /// use upstar::{Form, Player, rules::Nim};
    ///
    /// let step = Form::position(Nim::new([1u8, 2, 6])).winning_move(Player::Left);
    /// assert_eq!(step.unwrap().to_string(), "heap 3: 6 -> 3");
    /// ```
    pub fn winning_move(&self, player: Player) -> Option<Move> {
        let terms = self.terms_for(player, PATIENCE);
        let patience = if terms.positions.is_empty() { PATIENCE } else { 0 };
        let wins = |step: &Move| !step.after.terms_for(player.opponent(), patience).mover_wins();
        // With a winner known cheaply, no time goes on the moves of a lost game.
        if patience > 0 && !terms.mover_wins() {
            return None;
        }
        let mut moves: Vec<Move> = self.moves_named(player, &[]).collect();
        let is_complete = self.moves(player).nth(moves.len()).is_none();
        let before: Vec<i64> = self.terms().iter().map(Form::guess).collect();
        moves.sort_by_cached_key(|step| {
            let after = step.after.terms();
            let gain =
                if after.len() == before.len() { after[step.term].guess() - before[step.term] } else { 0 };
            -player.view(gain)
        });
        moves.into_iter().find(wins).or_else(|| {
            let beyond = !is_complete && self.wins_first(player);
            beyond.then(|| self.notable_moves(player).0.into_iter().find(wins))?
        })
    }

    /// The n for which it equals \*n, if it is a nimber.
    pub fn nim_value(&self) -> Option<Natural> {
        self.value().to_nimber()
    }

    fn terms_for(&self, player: Player, patience: u64) -> Terms<'_> {
        let mut terms = Terms { values: Vec::new(), positions: Vec::new() };
        let signed =
            if self.0.value.get().is_some() { vec![(Player::Left, self)] } else { self.signed_terms() };
        for (sign, term) in signed {
            let cheap = || {
                term.0
                    .value
                    .get()
                    .copied()
                    .or_else(|| (patience > 0).then(|| budget::attempt(patience, || term.value()))?)
            };
            match term.shape() {
                Shape::Position(position) if cheap().is_none() => {
                    terms.positions.push(player.view(Part::new(sign, &**position)))
                }
                _ => terms.values.push(player.view(sign.view(term.value()))),
            }
        }
        terms
    }

    /// A guess at Left's lead in one term.
    fn guess(&self) -> i64 {
        match self.shape() {
            Shape::Position(position) => position.guess(),
            Shape::Negative(form) => -form.guess(),
            Shape::Value(value) => Outlook::of_value(*value, &mut Thermometer::default()).guess,
            _ => 0,
        }
    }
}
