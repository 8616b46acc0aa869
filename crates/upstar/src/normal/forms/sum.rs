//! Who wins a sum of values and positions, by adding values or by playing it, whichever is sooner.
//!
//! Neither can be foreseen. The values of two boards are far cheaper than a search of their difference if they are equal,
//! and far dearer if one is much the better. So the two methods take turns, each turn longer than the last, and the
//! tables keep what a turn has found.

use crate::game::{Ends, Erased, Rules};
use crate::normal::bounds::pool::PooledTileSearch;
use crate::normal::{Outlook, Theory};
use crate::number::Dyadic;
use crate::search::tuning::{FIRST_TURN, STEPS_PER_ADDITION, TURN_GROWTH};
use crate::{Game, Part, Player, budget};

/// Beside more ups, or a larger nimber, the search for the winner would take longer than the values do.
const HUGE: u8 = 200;

/// A sum of more values than this is too long to play.
const MOST_PLAYED: usize = 64;

/// The terms of a sum, as the player to move sees them.
#[derive(Default)]
pub(super) struct Sum {
    pub values: Vec<Game>,
    pub keys: Vec<Part<Erased>>,
}

fn position(key: &Part<Erased>) -> &Erased {
    let (Part::Plus(position) | Part::Minus(position)) = key;
    position
}

fn value(key: &Part<Erased>) -> Game {
    let (sign, key) = key.clone().into_signed();
    sign.view(key.value())
}

impl Sum {
    pub(super) fn mover_wins(mut self) -> bool {
        let leaf: Game = self.values.extract_if(.., |value| value.is_leaf()).sum();
        // A huge nimber or multiple of up is quick to compare with anything, and has too many moves to add.
        if leaf.leaf().is_some_and(|leaf| leaf.is_beyond(HUGE)) {
            return !self.values.into_iter().chain(self.keys.iter().map(value)).sum::<Game>().le(&-leaf);
        }
        // What has a method of its own takes no turns. Impartial games wait, since two that are alike cancel.
        if !self.keys.iter().all(|key| position(key).is_impartial()) {
            let has_method = |key: &mut Part<Erased>| position(key).work() == 0 && position(key).is_small();
            self.values.extend(self.keys.extract_if(.., has_method).map(|key| value(&key)));
        }
        if let Some(wins) = self.without_infinitesimals(leaf) {
            return wins;
        }
        self.keys.sort_by_key(|key| std::cmp::Reverse(position(key).work()));
        if !budget::CAN_BE_CUT_SHORT || self.values.len() > MOST_PLAYED {
            self.values
                .extend(self.keys.extract_if(.., |key| position(key).may_be_cheap()).map(|key| value(&key)));
            self.add_values();
            return self.play(leaf);
        }
        let mut steps = FIRST_TURN;
        while !self.is_reduced() && budget::within_steps(steps, || self.reduce()).is_none() {
            // Means bound only a sum that is hot.
            let is_hot = self.keys.is_empty() && !self.values.iter().all(|value| value.is_numberish());
            let share = if is_hot { STEPS_PER_ADDITION } else { 1 };
            if let Some(wins) = budget::within_steps(steps.saturating_mul(share), || self.play(leaf)) {
                return wins;
            }
            steps = steps.saturating_mul(TURN_GROWTH);
        }
        self.play(leaf)
    }

    /// Whether the mover wins, if the keys that are all-small make no difference. They lie between -ε and ε, so they do only
    /// if the left stop of the others is near 0.
    fn without_infinitesimals(&self, leaf: Game) -> Option<bool> {
        let is_all_small = |key: &&Part<Erased>| position(key).ends() == Ends::Together;
        let keys = Vec::from_iter(self.keys.iter().filter(|key| !is_all_small(key)).cloned());
        let hardest =
            |keys: &mut dyn Iterator<Item = &Part<Erased>>| keys.map(|key| position(key).work()).max();
        // Two more searches are wasted on a term that is much the easiest.
        (3 * hardest(&mut self.keys.iter().filter(is_all_small))? >= 2 * hardest(&mut keys.iter())?)
            .then_some(())?;
        let wins_beside = |sixteenths: i32| {
            let values =
                self.values.iter().copied().chain([leaf, Dyadic::new(sixteenths, 4).into()]).collect();
            Sum { values, keys: keys.clone() }.mover_wins()
        };
        if wins_beside(-1) { Some(true) } else { (!wins_beside(1)).then_some(false) }
    }

    /// Comparing two values is far cheaper than adding them, so with no position beside them two may stay.
    fn has_too_many_values(&self) -> bool {
        self.values.len() > 1 + usize::from(self.keys.is_empty())
    }

    /// Whether the last of the keys should become a value. The hardest is left to the search, and so are impartial ones, which
    /// it evaluates by itself.
    fn has_too_many_keys(&self) -> bool {
        let mut keys = self.keys.iter().map(position);
        keys.clone().next_back().is_some_and(Erased::may_be_cheap)
            || self.keys.len() > 1 && !keys.all(Erased::is_impartial)
    }

    fn is_reduced(&self) -> bool {
        !self.has_too_many_values() && !self.has_too_many_keys()
    }

    fn add_values(&mut self) {
        while self.has_too_many_values() {
            self.values[0] = self.values[0] + self.values[self.values.len() - 1];
            self.values.pop();
        }
    }

    /// Replaces terms by values, the easiest first. It is the same game wherever this is cut short.
    fn reduce(&mut self) {
        self.add_values();
        while self.has_too_many_keys() {
            self.values.extend(self.keys.last().map(value));
            self.keys.pop();
            self.add_values();
        }
    }

    fn play(&self, leaf: Game) -> bool {
        let (mut keys, mut rest) = (self.keys.clone(), leaf);
        match self.values[..] {
            [first, last] if keys.is_empty() => return !(first + leaf).le(&-last),
            [only] if keys.is_empty() => return !only.le(&-leaf),
            [only] => rest += only,
            _ => keys.extend(self.values.iter().map(|&value| Part::Plus(Erased::new(Canonical(value))))),
        }
        match keys.first().map(|key| position(key).hooks()) {
            Some(hooks) => hooks.left_wins(keys, rest),
            None => rest.left_wins_first(),
        }
    }
}

/// A value that is played as a term of its own.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Canonical(Game);

impl Rules for Canonical {
    type Move = ();

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Self)> {
        self.0.unordered(player).map(|option| ((), Canonical(option)))
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        let is_negated = (-self.0).to_bits() < self.0.to_bits();
        part(if is_negated { Part::Minus(Canonical(-self.0)) } else { Part::Plus(self) });
    }

    fn mobility(&self) -> Option<crate::ByPlayer<u32>> {
        None
    }
}

impl Theory for Canonical {
    fn shortcut(&self) -> Option<Game> {
        Some(self.0)
    }

    fn is_small(&self) -> bool {
        self.0.is_leaf()
    }

    fn outlook(&self) -> Outlook {
        PooledTileSearch::default().outlooks.of(self.0)
    }

    fn is_no_number(&self) -> bool {
        !self.0.is_number()
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;

    use super::*;
    use crate::Form;
    use crate::rules::{Clobber, Domineering, Hackenbush, NoGo};

    fn hot_game(rng: &mut Rng, height: usize) -> Game {
        if height == 0 || rng.u8(..6) == 0 {
            return Game::from(Dyadic::new(rng.i32(-12..=12), 1))
                + rng.choice([Game::ZERO, Game::STAR, Game::UP]).unwrap();
        }
        let [left, right] = [(); 2].map(|()| hot_game(rng, height - 1));
        Game::new([left + Game::from(4)], [right - Game::from(4)])
    }

    /// These sums are so small that adding them would always win the race.
    #[test]
    fn playing_values_gives_the_outcome_of_their_sum() {
        let mut rng = Rng::with_seed(1);
        for _ in 0..400 {
            let mut values = Vec::from_iter((0..rng.u8(3..6)).map(|_| hot_game(&mut rng, 2)));
            values.extend(rng.bool().then(|| -values[0]));
            let total: Game = values.iter().copied().sum();
            let leaf = Game::from(Dyadic::new(rng.i32(-1..=1), 2) - total.stop(Player::Left));
            assert_eq!(
                Sum { values, keys: Vec::new() }.play(leaf),
                (total + leaf).left_wins_first(),
                "{total} + {leaf}"
            );
        }
    }

    #[test]
    fn boards_of_several_games_are_played_and_bounded_as_their_values_say() {
        let (mut rng, mut bounded) = (Rng::with_seed(2), 0);
        for _ in 0..150 {
            let mut board = |letters: &str| {
                let mut row =
                    || String::from_iter((0..5).map(|_| char::from(rng.choice(letters.bytes()).unwrap())));
                format!("{}|{}", row(), row())
            };
            let forms = [
                Form::position(board("xo").parse::<Clobber>().unwrap()),
                Form::position(board(".....#").parse::<Domineering>().unwrap()),
                Form::position(board("..#").parse::<NoGo>().unwrap()),
            ];
            let sum = Sum { values: Vec::new(), keys: forms.iter().flat_map(Form::keys).collect() };
            let total: Game = forms.iter().map(Form::value).sum();
            let leaf = Game::from(Dyadic::new(rng.i32(-1..=1), 2) - total.stop(Player::Left));
            let (wins, by_bounds) = ((total + leaf).left_wins_first(), sum.without_infinitesimals(leaf));
            assert!(sum.play(leaf) == wins && by_bounds != Some(!wins), "{forms:?} + {leaf}");
            bounded += usize::from(by_bounds.is_some());
        }
        assert!((50..140).contains(&bounded), "{bounded}");
    }

    #[test]
    fn playing_a_picture_gives_the_outcome_of_its_value() {
        let mut rng = Rng::with_seed(3);
        for _ in 0..200 {
            let mut edge = |end: usize| {
                format!("{}-{end} {}", rng.usize(..end), rng.choice(["blue", "red", "green"]).unwrap())
            };
            let edges = Vec::from_iter([1, 2, 3, 4, 5, 6, 2, 4, 5, 6].map(&mut edge));
            let form =
                Form::position(format!("{}, 3-3 green", edges.join(", ")).parse::<Hackenbush>().unwrap());
            let (Some(key), total) = (form.erased().unwrap().packed(), form.value()) else { continue };
            assert_eq!(key.value(), total, "{form}");
            let leaf =
                rng.choice([Game::ZERO, Game::STAR, Game::DOWN]).unwrap() - total.stop(Player::Left).into();
            let sum = Sum { values: Vec::new(), keys: vec![Part::Plus(key)] };
            assert_eq!(sum.play(leaf), (total + leaf).left_wins_first(), "{form} + {leaf}");
        }
    }
}
