//! The bounds that rulesets give the searches, and the gift horses that those find, checked against the
//! naive model.

use fastrand::Rng;
use upstar::internal::{FormExt, Key, left_wins};
use upstar::rules::*;
use upstar::{Form, Game, Outlook, Part, Player, Position};

use super::Ruleset;
use crate::naive::{Tree, random_grid};

/// A position with its bounds, no part of which is small and every part of which is large. So its winner is
/// searched to the end, and its value always comes from a candidate and its gift horses.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Searched(Key);

fn searched(part: Part<Key>) -> Part<Searched> {
    match part {
        Part::Plus(key) => Part::Plus(Searched(key)),
        Part::Minus(key) => Part::Minus(Searched(key)),
    }
}

impl Position for Searched {
    type Move = ();

    fn moves(&self, player: Player) -> impl Iterator<Item = ((), Self)> {
        self.0.options(player).map(|after| ((), Searched(after)))
    }

    fn split(self, mut part: impl FnMut(Part<Self>)) {
        self.0.split(|inner| part(searched(inner)));
    }

    fn outlook(&self) -> Outlook {
        self.0.outlook()
    }

    fn is_large(&self) -> bool {
        true
    }
}

/// Asks for the value, and who wins beside the numbers near each stop, where a wrong bound would show.
fn assert_bounded<P: Ruleset>(mut text: impl FnMut(&mut Rng) -> String) {
    let mut rng = Rng::with_seed(9);
    for position in
        std::iter::repeat_with(|| text(&mut rng)).filter_map(|text| text.parse::<P>().ok()).take(100)
    {
        let tree = Tree::of_position(&position);
        let keys: Vec<_> = Form::position(position.clone()).keys().into_iter().map(searched).collect();
        let value = |key: &Part<Searched>| match key {
            Part::Plus(key) => key.value(),
            Part::Minus(key) => -key.value(),
        };
        let value: Game = keys.iter().map(value).sum();
        assert!(tree.is_worth(value), "{position} is not worth {value}");
        for player in Player::BOTH {
            let stop = value.stop(player);
            let near = [stop.floor(), stop.ceil() + 1, stop.ceil() - 1].map(Game::from);
            let quarter: Game = "1/4".parse().unwrap();
            let close = [Game::ZERO, quarter, -quarter].map(|gap| Game::from(stop.clone()) + gap);
            for beside in near.into_iter().chain(close).map(|number| -number) {
                let wins = left_wins(
                    keys.iter().cloned().map(|key| player.view(key)).collect(),
                    player.view(beside),
                );
                assert_eq!(
                    wins,
                    tree.plus(Tree::of_game(beside)).wins_first(player),
                    "{position} + {beside}"
                );
            }
        }
    }
}

#[test]
fn domineering() {
    assert_bounded::<Domineering>(|rng| random_grid(rng, 5, 5, "....#"));
    // Rows that are too long to be cut into bands have the plain bound.
    assert_bounded::<Domineering>(|rng| {
        format!(
            "{}|{}",
            ".".repeat(12),
            (0..12).map(|_| ['.', '#', '#', '#'][rng.usize(..4)]).collect::<String>()
        )
    });
}

/// The corridors that are large by Amazons' own measure.
#[test]
fn amazons_in_a_corridor() {
    for text in ["x.....|o....#", "x.....|#....o", "..x..#|.o....", "x.........o", "..x.....o..."] {
        let board: Amazons = text.parse().unwrap();
        let is_large = |key: &Part<Key>| matches!(key, Part::Plus(key) | Part::Minus(key) if key.is_large());
        assert!(Form::position(board.clone()).keys().iter().any(is_large), "{text}");
        crate::naive::assert_agrees(&board);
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

/// Boards too large for a tree, whose values come from every option, by patterns that use no bounds.
#[test]
fn domineering_by_tiles() {
    let (mut rng, mut tiled) = (Rng::with_seed(10), 0);
    let values: [Game; 7] =
        ["0", "*", "^", "+-1", "{1|0}", "Tiny(2)", "-1/2"].map(|text| text.parse().unwrap());
    for round in 0..120 {
        let (rows, columns, letters) = [(5, 6, "......#"), (3, 13, "..#"), (9, 10, "....###")][round % 3];
        let board = random_grid(&mut rng, rows, columns, letters);
        let form = Form::position(board.parse::<Domineering>().unwrap());
        let cells = |key: &Part<Key>| matches!(key, Part::Plus(key) | Part::Minus(key) if key.size() > 21);
        if form.keys().iter().any(cells) {
            continue;
        }
        // A rule that both players share, and that never applies, keeps the search of patterns plain.
        let value = Rewrite::new("left: .|. -> #|#; right: .. -> ##; both: z -> #", &board).unwrap().value();
        tiled += 1;
        assert_eq!(form.value(), value, "{board}");
        for (beside, player) in values.into_iter().flat_map(|it| Player::BOTH.map(|player| (it, player))) {
            let beside = beside - Game::from(value.mean());
            let wins =
                left_wins(form.keys().into_iter().map(|key| player.view(key)).collect(), player.view(beside));
            assert_eq!(wins, (value + beside).outcome().wins_first(player), "{board} + {beside}");
        }
    }
    assert!(tiled > 60, "{tiled}");
}
