//! The bounds that rulesets give the search for the winner, checked against their values.

use std::fmt;

use fastrand::Rng;
use upstar::internal::{Task, spend};
use upstar::rules::*;
use upstar::{Form, Game, Outlook, Part, Player, Position};

use super::Ruleset;
use crate::naive::random_grid;

/// A position that is searched to the end, because neither it nor any part of it seems to have a cheap value.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Searched<P>(P);

fn map<P, Q>(part: Part<P>, f: impl Fn(P) -> Q) -> Part<Q> {
    match part {
        Part::Plus(position) => Part::Plus(f(position)),
        Part::Minus(position) => Part::Minus(f(position)),
    }
}

impl<P: Position> Position for Searched<P> {
    type Move = u8;

    fn moves(&self, player: Player) -> impl Iterator<Item = (u8, Self)> {
        self.0.options(player).map(|after| (0, Searched(after)))
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.0.split(|inner| part(map(inner, Searched)));
    }

    fn outlook(&self) -> Outlook {
        self.0.outlook()
    }

    fn value(&self) -> Game {
        (0..2).for_each(|_| spend(1 << 30));
        unreachable!("the attempt at a value is given up")
    }

    fn compact<T: Task>(sum: Vec<Part<Self>>, task: T) -> T::Output {
        P::compact(sum.into_iter().map(|part| map(part, |position| position.0)).collect(), Searched(task))
    }
}

impl<T: Task> Task for Searched<T> {
    type Output = T::Output;

    fn run<P: Position>(self, sum: Vec<Part<P>>) -> T::Output {
        self.0.run(sum.into_iter().map(|part| map(part, Searched)).collect())
    }
}

impl<P: fmt::Display> fmt::Display for Searched<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Asks who wins beside the numbers near each stop, where a wrong bound would show.
fn assert_bounded<P: Ruleset>(mut text: impl FnMut(&mut Rng) -> String) {
    let mut rng = Rng::with_seed(9);
    for position in
        std::iter::repeat_with(|| text(&mut rng)).filter_map(|text| text.parse::<P>().ok()).take(100)
    {
        let value = position.value();
        for player in Player::BOTH {
            let stop = value.stop(player);
            for beside in [stop.floor(), stop.ceil() + 1, stop.ceil() - 1].map(|number| -Game::from(number)) {
                let wins = (Form::position(Searched(position.clone())) + beside.into()).wins_first(player);
                assert_eq!(wins, (value + beside).outcome().wins_first(player), "{position} + {beside}");
            }
        }
    }
}

#[test]
fn amazons() {
    assert_bounded::<Amazons>(|rng| random_grid(rng, 3, 4, "xo....###"));
}

#[test]
fn nogo() {
    assert_bounded::<NoGo>(|rng| random_grid(rng, 3, 4, "xxo...#"));
    assert_bounded::<NoGo>(|rng| random_grid(rng, 1, 14, "xxo..."));
}

#[test]
fn toads_and_frogs() {
    assert_bounded::<ToadsAndFrogs>(|rng| random_grid(rng, 1, 11, "tf.."));
    assert_bounded::<ToadsAndFrogs>(|rng| {
        let (shortest, jump, over_friends) = (rng.u8(1..3), rng.u8(..3), rng.u8(..2));
        format!("{shortest},2,{jump},{over_friends}:{}", random_grid(rng, 1, 11, "tf.."))
    });
}

#[test]
fn sheep() {
    assert_bounded::<Sheep>(|rng| {
        let herds = random_grid(rng, 3, 4, "0000000000001123ab");
        herds
            .chars()
            .map(|c| {
                c.to_digit(16)
                    .map_or("|".into(), |n| format!(" {}", if n > 9 { 8 - n as i32 } else { n as i32 }))
            })
            .collect()
    });
}

#[test]
fn snort() {
    assert_bounded::<Snort>(|rng| random_grid(rng, 1, 14, "---LR;"));
}
