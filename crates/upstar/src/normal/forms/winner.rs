//! Who wins a form: by values where they come cheaply, and by search where they do not.

use super::sum::Sum;
use crate::game::{Rules, Shape, Shorthand, Terms};
use crate::normal::bounds::outlook::Estimate;
use crate::normal::bounds::weight::Weight;
use crate::normal::search::plain;
use crate::normal::{Fuel, Outlook, Theory};
use crate::theory::ThermographCache;
use crate::{Form, Game, Move, Outcome, Part, Player};

/// The fuel that a position's value gets before it is left to the search. It is enough for what a formula
/// gives, and too little to be noticed beside a search.
const PATIENCE: u64 = 1000;

/// An all-small position of no more work is solved in a millisecond, in whatever order its moves are tried.
const LONG: usize = 24;

/// A sum of more terms than this shares most of them, as a recurrence's does. Its value takes each once.
const WIDE: usize = 1 << 20;

impl Form {
    /// Whether Left, moving first, wins one position with this sign beside a value.
    pub(crate) fn left_wins_beside(&self, sign: Player, rest: Game) -> bool {
        Sum { values: vec![rest], keys: self.keys().into_iter().map(|key| sign.view(key)).collect() }
            .mover_wins()
    }

    /// Whether one position's value comes without a search of its moves.
    pub(crate) fn has_formula(&self) -> bool {
        self.keys().into_iter().all(|key| key.into_signed().1.work() == 0)
    }

    /// Who wins. This is often far cheaper than [`value`](Self::value), and it stops as that does if the form equals
    /// no short game. For such a form, ask its [`worth`](Self::worth) or its [`loopy_outcome`](Self::loopy_outcome).
    pub fn outcome(&self) -> Outcome {
        Outcome::from_first_wins(|player| self.wins_first(player))
    }

    /// Whether `player` wins when they move first.
    pub fn wins_first(&self, player: Player) -> bool {
        if plain::applies(self) {
            return plain::wins_first(self, player);
        }
        self.wins_alone(player).unwrap_or_else(|| self.sum_for(player, PATIENCE).mover_wins())
    }

    /// Whether `player` wins moving first, if the form is one position whose ruleset has a search for that.
    fn wins_alone(&self, player: Player) -> Option<bool> {
        match self.shape() {
            Shape::Negative(form) => form.wins_alone(player.opponent()),
            _ => self.erased()?.wins_alone(player),
        }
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
        if plain::applies(self) {
            return plain::winning_move(self, player);
        } else if let Some(found) = self.erased().and_then(|position| position.winning_move_alone(player)) {
            return found.map(|(name, after)| Move::new(name, Shorthand::Words, after, Vec::new()));
        }
        let game = self.opened();
        let sum = game.sum_for(player, PATIENCE);
        let patience = if sum.keys.is_empty() { PATIENCE } else { 0 };
        if patience > 0 && sum.values.iter().all(|value| value.is_leaf()) {
            // With the total known, a move in a long sum costs no more than one in a short sum.
            game.value();
        }
        // With a winner known cheaply, no time goes on the moves of a lost game.
        if patience > 0 && !sum.mover_wins() {
            return None;
        }
        let wins = |step: &Move| !step.after.sum_for(player.opponent(), patience).mover_wins();
        let mut moves: Vec<Move> = game.moves_named(player, &[]).collect();
        let is_complete = game.moves(player).nth(moves.len()).is_none();
        let guesses: Vec<fn(&Form) -> i64> = game.terms().iter().map(Form::way_to_guess).collect();
        let before: Vec<i64> = game.terms().iter().zip(&guesses).map(|(term, guess)| guess(term)).collect();
        moves.sort_by_cached_key(|step| {
            let after = step.changed_term(before.len());
            -player.view(if after.width() == 1 { guesses[step.term](after) - before[step.term] } else { 0 })
        });
        let mut moves = moves.into_iter();
        if let Some(likeliest) = moves.next().filter(wins) {
            return Some(likeliest);
        }
        // The game is probably lost. One search shows that sooner than one for each move, and those can use its table.
        if patience == 0 && !game.sum_for(player, 0).mover_wins() {
            return None;
        }
        moves.find(wins).or_else(|| {
            let beyond = !is_complete && game.wins_first(player);
            beyond.then(|| game.notable_moves(player).0.find(wins))?
        })
    }

    fn sum_for(&self, player: Player, patience: u64) -> Sum {
        let is_known = |form: &Form| form.value_slot().get().is_some();
        let cheap =
            |term: &Form| is_known(term) || (patience > 0 && Fuel::new(patience).value(term).is_some());
        let is_whole = match self.shape() {
            Shape::Sum(Terms::Changed { before, term, .. }) => is_known(before) && cheap(term),
            _ => is_known(self) || !self.is_short() || self.width() > WIDE,
        };
        let mut sum = Sum::default();
        for (sign, term) in if is_whole { vec![(Player::Left, self)] } else { self.signed_terms() } {
            let sign = player.signed(sign);
            match term.erased().filter(|_| !is_whole && !cheap(term)) {
                Some(position) => match position.packed() {
                    Some(key) => key.split(|key| sum.keys.push(sign.view(key))),
                    None => position.keys(&mut |key| sum.keys.push(sign.view(key))),
                },
                None => sum.values.push(sign.view(term.value())),
            }
        }
        sum
    }

    /// How moves in one term are ranked. Among long lines of all-small play, the first few would be the hardest to judge.
    fn way_to_guess(&self) -> fn(&Form) -> i64 {
        let keys = || self.keys().into_iter().map(|key| key.into_signed().1);
        let is_long = self.erased().is_some() && keys().any(|key| key.is_weighable() && key.work() > LONG);
        if is_long && keys().all(|key| key.is_weighable()) { Form::weighed } else { Form::guess }
    }

    /// A guess at Left's lead in a position, by its atomic weight.
    fn weighed(&self) -> i64 {
        let weights = self.keys().into_iter().map(Part::into_signed);
        weights.fold(Weight::zero(), |sum, (sign, key)| sum + sign.view(key.hooks().weight(&key))).lead()
    }

    /// A guess at Left's lead in one term.
    pub(crate) fn guess(&self) -> i64 {
        match self.shape() {
            Shape::Negative(form) => -form.guess(),
            Shape::Value(value) => Outlook::of_value(*value, &mut ThermographCache::default()).guess,
            _ => self
                .keys()
                .into_iter()
                .map(Part::into_signed)
                .map(|(sign, key)| sign.view(key.outlook().guess))
                .sum(),
        }
    }
}
