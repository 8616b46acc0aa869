//! Games on graphs that are large enough to be packed into sets of sites, checked against their trees.

use fastrand::Rng;
use upstar::rules::{ArcKayles, Col, Hackenbush, NodeKayles, PartizanArcKayles, Snort};
use upstar::{Budget, Form, Game, Outcome, Player, Position};

use super::Ruleset;
use crate::engine::games;
use crate::naive::Tree;

const COLOURS: &[&str] = &["blue", "red", "blue", "red", "green"];

/// The edges of a connected graph whose vertices are numbered from `first`, each with one of these words after it.
fn edges(rng: &mut Rng, first: usize, vertices: usize, extra: usize, words: &[&str]) -> Vec<String> {
    let ends = Vec::from_iter((1..vertices).chain((0..extra).map(|_| rng.usize(1..vertices))));
    let edge =
        |end: usize| format!("{}-{} {}", first + rng.usize(..end), first + end, rng.choice(words).unwrap());
    ends.into_iter().map(edge).collect()
}

/// Most vertices get a tint, which keeps the tree small.
fn tints(rng: &mut Rng, first: usize, vertices: usize) -> Vec<String> {
    let tint = |vertex| {
        Some(format!("{vertex} {}", rng.choice(["L", "R", "L", "R", ""]).filter(|it| !it.is_empty())?))
    };
    (first..first + vertices).filter_map(tint).collect()
}

/// The winner is asked of a new form each time, so that no value is remembered with it.
fn assert_won_as(form: impl Fn() -> Form, value: Game) {
    for gap in games("0 * *2 ^ -1/4 1/2 +-1") {
        let rest = gap - Game::from(value.mean());
        assert_eq!((form() + rest.into()).outcome(), (value + rest).outcome(), "{} + {rest}", form());
    }
}

/// Graphs of small parts, which have small trees but need sets of every width.
fn assert_parts_add_up<P: Ruleset>(mut part: impl FnMut(&mut Rng, usize) -> Vec<String>) {
    let mut rng = Rng::with_seed(1);
    for count in [3, 3, 3, 3, 3, 3, 7, 7, 12, 18, 24, 40] {
        let parts = Vec::from_iter((0..count).map(|index| part(&mut rng, 100 * index).join(", ")));
        let value = |text: &String| {
            let position: P = text.parse().unwrap();
            assert!(Tree::of_position(&position).is_worth(position.value()), "{position}");
            position.value()
        };
        // A long sum of hot games would be slow to add.
        let mut parts = Vec::from_iter(parts.iter().map(|text| (text, value(text))));
        let later = parts.split_off(3);
        parts.extend(later.into_iter().filter(|part| part.1.is_numberish()));
        let whole: P = Vec::from_iter(parts.iter().map(|part| part.0.as_str())).join(", ").parse().unwrap();
        let total = parts.iter().map(|part| part.1).sum();
        assert_won_as(|| Form::position(whole.clone()), total);
        assert_eq!(whole.value(), total, "{whole}");
    }
}

/// Connected graphs, and the positions after their first moves, which share their sites.
fn assert_agrees_when_packed<P: Ruleset>(mut graph: impl FnMut(&mut Rng) -> Vec<String>) {
    let mut rng = Rng::with_seed(2);
    for _ in 0..12 {
        let position: P = graph(&mut rng).join(", ").parse().unwrap();
        let plain = |position: &P| {
            Budget::new().plain(true).run(|| Form::position(position.clone()).value()).unwrap()
        };
        let after =
            Player::BOTH.into_iter().filter_map(|player| position.moves(player).last()).map(|step| step.1);
        for position in after.chain([position.clone()]) {
            let value = plain(&position);
            assert_won_as(|| Form::position(position.clone()), value);
            assert_eq!(position.value(), value, "{position}");
        }
    }
}

#[test]
fn node_kayles() {
    assert_parts_add_up::<NodeKayles>(|rng, first| edges(rng, first, 8, 3, &[""]));
    assert_agrees_when_packed::<NodeKayles>(|rng| edges(rng, 0, 15, 7, &[""]));
}

#[test]
fn arc_kayles() {
    assert_parts_add_up::<ArcKayles>(|rng, first| edges(rng, first, 7, 2, &[""]));
    assert_agrees_when_packed::<ArcKayles>(|rng| edges(rng, 0, 13, 3, &[""]));
    assert_parts_add_up::<PartizanArcKayles>(|rng, first| edges(rng, first, 6, 1, COLOURS));
    assert_agrees_when_packed::<PartizanArcKayles>(|rng| edges(rng, 0, 13, 3, COLOURS));
}

#[test]
fn snort_and_col() {
    let part = |rng: &mut Rng, first| [edges(rng, first, 5, 1, &[""]), tints(rng, first, 5)].concat();
    let whole = |rng: &mut Rng| [edges(rng, 0, 13, 9, &[""]), tints(rng, 0, 13)].concat();
    assert_parts_add_up::<Snort>(part);
    assert_agrees_when_packed::<Snort>(whole);
    assert_parts_add_up::<Col>(part);
    assert_agrees_when_packed::<Col>(whole);
}

#[test]
fn a_picture_in_three_colours_is_won_as_its_value_says() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..6 {
        let picture: Hackenbush = edges(&mut rng, 0, 10, 6, COLOURS).join(", ").parse().unwrap();
        let outcome = Form::position(picture.clone()).outcome();
        assert_eq!(outcome, picture.value().outcome(), "{picture}");
    }
}

fn grid(rows: usize, columns: usize) -> String {
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let from = |(row, column): (usize, usize)| {
        let ends =
            [(row + 1, column), (row, column + 1)].into_iter().filter(|end| end.0 < rows && end.1 < columns);
        ends.map(move |end| format!("{}-{}", row * columns + column, end.0 * columns + end.1))
    };
    Vec::from_iter(cells.flat_map(from)).join(", ")
}

#[test]
fn the_second_player_copies_moves_only_where_no_site_meets_its_image() {
    let outcome = |form: Form| form.outcome();
    for (rows, columns) in [(4, 4), (8, 10), (20, 20)] {
        let text = grid(rows, columns);
        assert_eq!(outcome(Form::position(text.parse::<NodeKayles>().unwrap())), Outcome::Previous);
        assert_eq!(outcome(Form::position(text.parse::<Snort>().unwrap())), Outcome::Previous);
        assert_eq!(outcome(Form::position(text.parse::<Col>().unwrap())), Outcome::Previous);
    }
    // A half turn maps these to themselves too, but the middle vertices are neighbours.
    for (rows, columns) in [(3, 6), (2, 7)] {
        let position: NodeKayles = grid(rows, columns).parse().unwrap();
        assert!(Tree::of_position(&position).is_worth(position.value()) && position.value() != Game::ZERO);
    }
}
