//! The catalogue of rulesets. Each is played out a second time from its rules, on letters, and everything
//! that the engine says of it is checked against that tree.

mod bounds;
mod coins;
mod graphs;
mod grids;
mod placement;
mod removal;
mod rewrite;
mod strips;
mod winners;

use std::fmt::Display;
use std::str::FromStr;

use fastrand::Rng;
use upstar::explain::rank;
use upstar::rules::*;
use upstar::{Error, Form, Game, Player, Position};

use crate::naive::{Tree, assert_agrees, unfold};

trait Ruleset: Position<Move: Display> + Display + FromStr<Err = Error> {}

impl<P: Position<Move: Display> + Display + FromStr<Err = Error>> Ruleset for P {}

fn impartial(tree: Tree) -> Tree {
    unfold(&tree, &|at, _| Player::BOTH.into_iter().flat_map(|player| at.options(player)).collect())
}

/// Checks the moves, the split, the value and the impartial version of a position.
fn assert_plays_as(position: impl Position<Move: Display> + Display, tree: Tree) {
    let form = || Form::position(position.clone());
    assert_eq!(Tree::of_position(&position), tree, "the moves of {position}");
    let parts = form().components().iter().map(Tree::of_form).fold(Tree::of_game(Game::ZERO), Tree::plus);
    assert_eq!(parts, tree, "the components of {position}");
    let value = position.value();
    assert!(tree.is_worth(value), "{position} is not worth {value}");
    let value = form().impartial().value();
    assert!(impartial(tree).is_worth(value), "Impartial({position}) is not worth {value}");
}

/// Checks that the position that `text` describes plays as `tree`, and prints as something that does too.
fn assert_reads_as<P: Ruleset>(text: &str, tree: Tree) {
    let position: P = text.parse().unwrap_or_else(|error| panic!("{text}: {error}"));
    let after = Player::BOTH.into_iter().flat_map(|player| position.moves(player)).map(|(_, after)| after);
    for shown in after.chain([position.clone()]) {
        // Parameters come after the quotes, and are the calculator's to read.
        if let Some((_, board)) = shown.to_string().strip_suffix("\")").and_then(|text| text.split_once('"'))
        {
            let read: P = board.parse().unwrap_or_else(|error| panic!("{shown}: {error}"));
            assert_eq!(Tree::of_position(&read), Tree::of_position(&shown), "{shown}");
        }
    }
    assert_plays_as(position, tree);
}

fn random_word(rng: &mut Rng, longest: usize, letters: &str) -> String {
    (0..rng.usize(..=longest)).map(|_| char::from(*rng.choice(letters.as_bytes()).unwrap())).collect()
}

#[test]
fn heaps_stacks_cakes_and_pictures_split_where_they_fall_apart() {
    fn assert_parts<P: Position<Move: Display> + Display>(position: P, count: usize) {
        assert_eq!(Form::position(position.clone()).components().len(), count, "{position}");
        for (_, after) in Player::BOTH.into_iter().flat_map(|player| position.moves(player)) {
            assert_plays_as(after.clone(), Tree::of_position(&after));
        }
    }
    assert_parts(Nim::new([2u8, 0, 3, 2]), 3);
    assert_parts(CheckerStacks::new(["LR", "", "RRL"].map(|stack| stack.parse().unwrap())).unwrap(), 2);
    assert_parts("l(r;e);e:A;r:A;l".parse::<Hackenbush>().unwrap(), 3);
    assert_parts(Cutcake::new(2u8, 4u8).moves(Player::Left).last().unwrap().1, 2);
    assert_parts(MaundyCake::new(2u8, 6u8).moves(Player::Left).nth(1).unwrap().1, 3);
    // Each of these pieces would be searched beside all the others, if they did not split.
    assert!(Form::position(MaundyCake::new(720u32, 1u64 << 40)).impartial().value().to_nimber().is_some());
    let stalks: Hackenbush = "lre;".repeat(101).trim_end_matches(';').parse().unwrap();
    assert_eq!(Form::position(stalks).impartial().value(), Game::nimber(3u8));
}

#[test]
fn maundy_cake_follows_from_its_cuts() {
    fn worth(rows: u32, columns: u32) -> Game {
        let cuts = |length: u32| (2..=length).filter(move |&count| length.is_multiple_of(count));
        Game::new(
            cuts(columns).map(|count| worth(rows, columns / count).times(count)),
            cuts(rows).map(|count| worth(rows / count, columns).times(count)),
        )
    }
    for (rows, columns) in (1..=30).flat_map(|rows| (1..=36).map(move |columns| (rows, columns))) {
        let cake = MaundyCake::new(rows, columns);
        assert_eq!(cake.value(), worth(rows, columns), "{cake}");
        let cuts = (2..=columns).filter(|&count| columns.is_multiple_of(count)).count();
        assert_eq!(cake.moves(Player::Left).count(), cuts, "{cake}");
    }
    for (rows, columns) in [(0u8, 0u8), (0, 5), (1, 1), (2, 4), (3, 4), (6, 2)] {
        assert_agrees(&MaundyCake::new(rows, columns));
    }
}

#[test]
fn maundy_cake_of_any_size() {
    // Winning Ways, chapter 2.
    assert_eq!(MaundyCake::new(999u32, 1000u32).value(), Game::from(6));
    let (p, q) = (999_999_937u64, 1_000_000_007);
    assert_eq!(MaundyCake::new(1u8, p * q).value(), Game::from(1 + q as i64));
    assert_eq!(MaundyCake::new(1u8, 41u32 * 41).value(), Game::from(42));
    // 151 * 751 * 28351 passes the Miller-Rabin test to the first four bases.
    assert_eq!(MaundyCake::new(2u8, 3_215_031_751u64).value(), Game::from(1 + 28351));
    assert_eq!(MaundyCake::new((1u64 << 61) - 1, 1u8).value(), Game::from(-1));
    assert_eq!(MaundyCake::new(1u8, 1u128 << 100).value(), "2^100".parse::<Game>().unwrap() - Game::from(1));
}

#[test]
fn the_notable_cuts_of_maundy_cake_include_a_best_one() {
    let many = 2u64.pow(8) * 3u64.pow(5) * 5u64.pow(3) * 7u64.pow(2) * 11 * 13;
    for rows in [1, 30, many, 1 << 40] {
        let cake = MaundyCake::new(rows, many);
        let notable = rank(&Form::position(cake.clone()), Player::Left);
        let best = cake.moves(Player::Left).map(|step| step.1.value().to_number()).max();
        assert!(notable.cut_short);
        assert_eq!(Some(notable.moves[0].value.to_number()), best, "{cake}");
    }
}

#[test]
fn eatcake_follows_its_rules() {
    for (rows, columns) in (0..=4u8).flat_map(|rows| (0..=4u8).map(move |columns| (rows, columns))) {
        let tree = unfold(&vec![[rows, columns]], &|pieces: &Vec<[u8; 2]>, player| {
            let (side, mut options) = (1 - player as usize, Vec::new());
            for (index, piece) in pieces.iter().enumerate().filter(|(_, piece)| !piece.contains(&0)) {
                for strip in 0..piece[side] {
                    let mut after = [&pieces[..], &[*piece]].concat();
                    (after[index][side], after[pieces.len()][side]) = (strip, piece[side] - strip - 1);
                    after.retain(|piece| !piece.contains(&0));
                    after.sort_unstable();
                    options.push(after);
                }
            }
            options
        });
        assert_plays_as(Eatcake::new(rows, columns), tree);
    }
}
