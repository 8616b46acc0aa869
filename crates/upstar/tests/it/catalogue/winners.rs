//! The rulesets whose winners are found by methods of their own, checked against values. Their positions are too
//! large for the naive model, or else no search would be tried.

use std::collections::HashMap;

use fastrand::Rng;
use upstar::internal::{FormExt, Key, left_wins};
use upstar::rules::{Clobber, Domineering, NoGo, Rewrite, ToadsAndFrogs};
use upstar::{Budget, Form, Game, Part, Player, Position};

use crate::engine::games;

fn word(rng: &mut Rng, len: usize, letters: &str) -> String {
    (0..len).map(|_| char::from(*rng.choice(letters.as_bytes()).unwrap())).collect()
}

/// The value of a sum by its definition, with only the splitting trusted.
fn by_options(parts: Vec<Part<Key>>, known: &mut HashMap<Key, Game>) -> Game {
    let mut of_key = |key: &Key| {
        known.get(key).copied().unwrap_or_else(|| {
            let [left, right] = Player::BOTH.map(|player| {
                let value = |option: Key| {
                    let mut parts = Vec::new();
                    option.split(|part| parts.push(part));
                    by_options(parts, known)
                };
                key.options(player).map(value).collect::<Vec<_>>()
            });
            *known.entry(key.clone()).or_insert(Game::new(left, right))
        })
    };
    let signed = |part: Part<Key>| match part {
        Part::Plus(key) => of_key(&key),
        Part::Minus(key) => -of_key(&key),
    };
    parts.into_iter().map(signed).sum()
}

/// `form` makes the position anew, so that no value is remembered with it.
fn assert_same_winners(form: impl Fn() -> Form, value: Game, beside: impl IntoIterator<Item = Game>) {
    for rest in beside {
        assert_eq!((form() + Form::from(rest)).outcome(), (value + rest).outcome(), "{} + {rest}", form());
    }
}

#[test]
fn toads_and_frogs_is_won_as_its_value_says() {
    let (mut rng, mut known) = (Rng::with_seed(1), HashMap::new());
    let openings = [
        "tttttt...ffffff",
        "ttttt....fffff",
        "tttttt....ffff",
        "ttttttt..fffffff",
        &format!("t{}ff", ".".repeat(31)),
    ]
    .map(String::from);
    let strip = |index: usize| {
        // Long strips are crowded, and so have walls.
        let (half, gaps) = [(4, 4), (5, 3), (7, 3), (14, 2), (15, 2), (29, 2)][index % 6];
        let mut text = word(&mut rng, half, "ttf") + &word(&mut rng, half, "tff");
        (0..gaps).for_each(|_| text.insert(rng.usize(..=text.len()), '.'));
        text
    };
    for text in openings.into_iter().chain((0..48).map(strip)) {
        let form = || Form::position(text.parse::<ToadsAndFrogs>().unwrap());
        let value = by_options(form().keys(), &mut known);
        let stops = Player::BOTH.map(|player| -Game::from(value.stop(player).floor()));
        let near = games("0 1 -1 * 1* -1* -1/2 ^ +-1 {1000|-1000} {3||0|-2} 1000 -1000*");
        assert_same_winners(
            form,
            value,
            stops.iter().flat_map(|&stop| near.iter().map(move |&gap| stop + gap)),
        );
        assert_eq!(text.parse::<ToadsAndFrogs>().unwrap().value(), value, "{text}");
    }
}

#[test]
fn lines_of_clobber_are_won_as_their_values_say() {
    let mut rng = Rng::with_seed(2);
    let line = |letters| {
        let len = rng.usize(13..18);
        word(&mut rng, len, letters)
    };
    // These are too long for a value to decide how they compare with a remote star.
    let long = ["xxxxxooooooxxoxxxooooooxxx", "ooooooxxoxxxooooooxxooxoo", "xoxxooooxxxxxxooxoooxxxxxxox"];
    for text in ["xo", "xxo", "xoxoxoxo."].repeat(25).into_iter().map(line).chain(long.map(String::from)) {
        let form = || Form::position(text.parse::<Clobber>().unwrap());
        let value = form().value();
        // Beside these the weight of the sum is near 0, where a wrong bound would show.
        let weight = value.atomic_weight().unwrap();
        let ups = Player::BOTH.map(|player| Game::DOWN.times(weight.stop(player).floor()));
        let near = games("0 * *2 ^ v ^* v* ^^* vv {0|^*} {0||0|-1} -1/8");
        assert_same_winners(form, value, ups.iter().flat_map(|&ups| near.iter().map(move |&gap| ups + gap)));
    }
}

#[test]
fn a_bent_line_of_clobber_is_a_line() {
    let form = || Form::position("xoxxoo|.....x|oxooxo|x.....|oxx...".parse::<Clobber>().unwrap());
    let value = "xoxxooxoxooxoxoxx".parse::<Clobber>().unwrap().value();
    assert_same_winners(form, value, games("0 * ^ v ^^ vv*"));
}

#[test]
fn a_long_line_of_clobber_has_one_winning_move_on_any_threads() {
    let line: Clobber = "xoxxooxxooooxxooooooxooooooxoxoxooxxoooooxooxoooxxooxxxoxoxx".parse().unwrap();
    let winning = |threads| {
        let step = || Form::position(line.clone()).winning_move(Player::Right).map(|step| step.to_string());
        Budget::new().threads(threads).run(step).unwrap()
    };
    assert!(winning(3).is_some() && winning(3) == winning(1));
}

fn grid(rng: &mut Rng, rows: usize, columns: usize, letters: &str) -> String {
    Vec::from_iter((0..rows).map(|_| word(rng, columns, letters))).join("|")
}

#[test]
fn wide_boards_of_nogo_are_won_as_their_values_say() {
    let mut rng = Rng::with_seed(3);
    let board = |round: usize| {
        let (rows, columns, letters) =
            [(3, 4, "xo........"), (4, 4, "xo#......"), (3, 9, "xxoo#...")][round % 3];
        Some(grid(&mut rng, rows, columns, letters))
            .filter(|text| (10..12).contains(&text.matches('.').count()))
    };
    let boards =
        Vec::from_iter((0..600).filter_map(board).filter_map(|text| text.parse::<NoGo>().ok()).take(40));
    assert_eq!(boards.len(), 40);
    for board in boards {
        let outcome = Form::position(board.clone()).outcome();
        assert_eq!(outcome, board.value().outcome(), "{board}");
    }
}

/// The search leaves out the stones that have no liberty of their own, and the naive model keeps them.
#[test]
fn buried_stones_of_nogo_make_no_difference() {
    let mut rng = Rng::with_seed(5);
    let board = |round: usize| grid(&mut rng, 5, 5, ["xxxxxo..", "xxoo.", "ooooooox#."][round % 3]);
    let crowded = (0..20_000).map(board).filter(|text| text.matches('.').count() <= 6);
    let boards = Vec::from_iter(crowded.filter_map(|text| text.parse::<NoGo>().ok()).take(150));
    assert_eq!(boards.len(), 150);
    boards.iter().for_each(crate::naive::assert_agrees);
}

/// A long board has wide bands from the start, and one of two words has its pieces slid along by doubling.
#[test]
fn long_boards_are_worth_what_the_plain_search_finds() {
    let mut rng = Rng::with_seed(6);
    for round in 0..40 {
        let form = if round % 2 == 0 {
            let text = grid(&mut rng, 3 + round % 4 / 2, 13, "..#.#");
            Box::new(move || Form::position(text.parse::<Domineering>().unwrap())) as Box<dyn Fn() -> Form>
        } else {
            let text = word(&mut rng, 60 + 3 * round, "x..o.#..#");
            let rules = "left: x. -> .x; right: .o -> o.; right: xo -> .o";
            Box::new(move || Form::position(Rewrite::new(rules, &text).unwrap()))
        };
        let value = Budget::new().plain(true).run(|| form().value()).unwrap();
        assert_eq!(form().value(), value, "{}", form());
        assert_same_winners(form, value, games("0 * 1/2").into_iter().map(|gap| gap - value.mean().into()));
    }
}

/// A key that is taken as a user's position gets the general search.
#[test]
fn open_domineering_is_won_as_the_general_search_says_on_any_threads() {
    let (mut rng, near) = (Rng::with_seed(4), games("0 * -1/2 +-1 1"));
    for round in 0..20 {
        let (rows, columns) = [(7, 7), (6, 8), (4, 12), (5, 10)][round % 4];
        let text = grid(&mut rng, rows, columns, &(".".repeat(24) + "#"));
        let (form, rest) = (Form::position(text.parse::<Domineering>().unwrap()), near[round % 5]);
        let outcome =
            Budget::new().threads(1 + round % 3).run(|| (form.clone() + rest.into()).outcome()).unwrap();
        for player in Player::BOTH {
            let wins =
                left_wins(form.keys().into_iter().map(|key| player.view(key)).collect(), player.view(rest));
            assert_eq!(outcome.wins_first(player), wins, "{text} + {rest}");
        }
    }
}

#[test]
fn a_huge_number_settles_a_board_at_once() {
    for (rows, columns) in [(9, 9), (12, 12), (2, 40)] {
        for number in games("1000000000000 -1000000000000") {
            let sum = Form::position(Domineering::new(rows, columns).unwrap()) + number.into();
            assert_eq!(sum.outcome(), number.outcome(), "{sum}");
        }
    }
}
