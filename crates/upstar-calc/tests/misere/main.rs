//! The misère engine against a naive model. These tests are here because the calculator can make every ruleset.

mod naive;
mod quotients;

use std::collections::HashMap;
use std::time::Duration;

use fastrand::Rng;
use naive::Trees;
use upstar::internal::{CATALOGUE, FormExt};
use upstar::misere::{MisereValue, Solver};
use upstar::{Budget, Form, Limit, Outcome, Player};
use upstar_calc::Calculator;

fn form(expression: &str) -> Form {
    Calculator::new()
        .evaluate(expression)
        .and_then(|it| it.as_written())
        .unwrap_or_else(|e| panic!("{expression}: {e}"))
}

const WRITTEN: &[&str] = &[
    "{*1,*2}",
    "{|1*}",
    "{*2,*3|*3,*2}",
    "{* + *|{*}}",
    "3/4 + ^*",
    "1^^^",
    "{1,0,*|^,1/2}",
    "(* + *) : 1",
    "Kayles(4) : *2",
    "Impartial(ToadsAndFrogs(\"t.tf.f\"))",
    "Impartial(2 - Cutcake(2, 3))",
    "SelectiveSum(*2, {*2})",
    "ConjunctiveSum({2|0}, ^*)",
    "Hackenbush(\"g(gg;g)\")",
    "TopplingDominoes(\"eeee\")",
    "Cram(3, 5)",
    "3 * Nim(2)",
];

/// Small positions of every ruleset, and other small forms, each reached by random play.
fn samples(trees: &mut Trees, rng: &mut Rng) -> Vec<Form> {
    let starts = CATALOGUE.iter().map(|ruleset| ruleset.example).chain(WRITTEN.iter().copied());
    let mut samples = Vec::new();
    for start in starts.map(form).filter(Form::is_short) {
        for _ in 0..3 {
            let mut game = start.clone();
            while trees.within(&game, &mut 400).is_none_or(|tree| trees.followers(tree).len() > 24) {
                let moves: Vec<_> =
                    Player::BOTH.iter().flat_map(|&player| game.moves(player).take(300)).collect();
                game = moves[rng.usize(..moves.len())].after().clone();
            }
            samples.push(game);
        }
    }
    samples
}

fn some(games: &[Form], rng: &mut Rng) -> Form {
    let game = games[rng.usize(..games.len())].clone();
    if rng.bool() { game } else { -game }
}

#[test]
fn outcomes_and_winning_moves_of_sums_are_those_of_their_trees() {
    let (mut trees, mut rng) = (Trees::default(), Rng::with_seed(1));
    let (games, mut seen) = (samples(&mut trees, &mut rng), HashMap::<Outcome, usize>::new());
    for game in &games {
        let sums = [
            game.clone(),
            game.clone() - game.clone(),
            game.clone() + some(&games, &mut rng),
            game.clone() + some(&games, &mut rng) + form(["*", "*2", "1", "* + *"][rng.usize(..4)]),
        ];
        for sum in sums {
            let (tree, mut solver) = (trees.of(&sum), Solver::new());
            let outcome = trees.outcome(tree);
            assert_eq!(solver.outcome(&sum).unwrap(), outcome, "{sum}");
            *seen.entry(outcome).or_default() += 1;
            let player = Player::BOTH[rng.usize(..2)];
            let step = solver.winning_move(&sum, player).unwrap();
            assert_eq!(
                step.is_some(),
                outcome.wins_first(player) && sum.moves(player).next().is_some(),
                "{sum}"
            );
            if let Some(step) = step {
                let after = trees.of(&form(&step.after().exactly(usize::MAX)));
                assert!(!trees.outcome(after).wins_first(player.opponent()), "{sum}: {step}");
            }
        }
    }
    assert!(seen.len() == 4 && seen.values().all(|&count| count > 30), "{seen:?}");
}

#[test]
fn a_genus_lists_the_misere_nim_values_beside_twos() {
    let (mut trees, mut rng) = (Trees::default(), Rng::with_seed(2));
    let mut games = samples(&mut trees, &mut rng);
    games.retain(|game| {
        let tree = trees.of(game);
        assert_eq!(Solver::new().genus(game).is_ok(), trees.is_impartial(tree), "{game}");
        trees.is_impartial(tree)
    });
    for game in &games {
        let sum = game.clone() + form(["0", "*", "*3", "{*2}", "Kayles(5)"][rng.usize(..5)]);
        let genus = Solver::new().genus(&sum).unwrap().to_string();
        let (nim_value, digits) = genus.split_once('^').unwrap();
        assert_eq!(nim_value, sum.nim_value().unwrap().to_string(), "{sum}");
        let mut digits: Vec<usize> = match digits.strip_prefix('(') {
            Some(list) => list.trim_end_matches(')').split(',').map(|it| it.parse().unwrap()).collect(),
            None => digits.bytes().map(|digit| usize::from(digit - b'0')).collect(),
        };
        assert!(!matches!(digits[..], [.., a, _, b] if a == b), "{genus} is too long");
        digits.extend_from_within(digits.len() - 2..);
        let (mut tree, two) = (trees.of(&sum), trees.heap(2));
        for digit in digits {
            assert_eq!(trees.misere_nim_value(tree), digit, "{sum} has genus {genus}");
            tree = trees.sum(tree, two);
        }
    }
}

#[test]
fn values_are_the_same_just_when_conways_test_finds_the_games_equal() {
    let (mut trees, mut rng, mut known) = (Trees::default(), Rng::with_seed(3), HashMap::new());
    let mut games: Vec<(Form, MisereValue)> =
        (0..4u8).map(|n| (form(&format!("*{n}")), MisereValue::heap(n))).collect();
    let mut solver = Solver::new();
    while games.len() < 250 {
        let reach = games.len().min(40);
        let options: Vec<_> = (0..rng.usize(1..5)).map(|_| games[rng.usize(..reach)].clone()).collect();
        let forms = || options.iter().map(|option| option.0.clone());
        let is_sum = games.len() > reach && options.len() == 2;
        let game = if is_sum { forms().sum() } else { Form::new(forms(), forms()) };
        let value = solver.value(&game).unwrap();
        assert!(is_sum || value == MisereValue::new(options.iter().map(|option| option.1)), "{game}");
        games.push((game, value));
    }
    let listed: Vec<_> = games.iter().map(|(game, value)| (trees.of(game), *value)).collect();
    for (index, &(tree, value)) in listed.iter().enumerate() {
        let own = trees.of(&value.into());
        assert!(trees.are_equal(tree, own, &mut known), "{value}");
        for &(other, its_value) in &listed[..index] {
            assert_eq!(
                trees.are_equal(tree, other, &mut known),
                value == its_value,
                "{value} and {its_value}"
            );
        }
        assert_eq!(solver.is_tame(&games[index].0).unwrap(), value.is_tame(), "{value}");
        assert_eq!(value.misere_nim_value(), trees.misere_nim_value(tree) as u64, "{value}");
        // A game and its mate are a P-position, unless both have ended.
        let mate = trees.of(&value.mate().into());
        let sum = trees.sum(own, mate);
        assert!(trees.is_p(sum), "{value}");
    }
}

#[test]
fn large_heaps_and_counts_are_decided_as_small_ones_are() {
    let mut trees = Trees::default();
    for wild in ["Kayles(5)", "{*2}", "Cram(2, 5)"] {
        for (count, unit) in [(1, "Nim(64)"), (1, "*65 + *"), (101, "*"), (102, "Nim(1)"), (6, "*2")] {
            let (sum, unit) = (form(&format!("{wild} + {count} * ({unit})")), trees.of(&form(unit)));
            let tree = (0..count).fold(trees.of(&form(wild)), |tree, _| trees.sum(tree, unit));
            assert_eq!(Solver::new().outcome(&sum).unwrap(), trees.outcome(tree), "{sum}");
        }
    }
    let games = [
        "Nim(10^18, 10^18 + 1, 7)",
        "*(2^70) + Kayles(9)",
        "1001 * Nim(10^9, 1)",
        "-Impartial(Nim(10^9) + *)",
    ];
    for game in games.map(form) {
        let mut solver = Solver::new();
        let step = solver.winning_move(&game, Player::Right).unwrap().unwrap();
        assert!(solver.genus(step.after()).unwrap().misere_nim_value().is_zero(), "{game}: {step}");
    }
}

#[test]
fn a_limit_stops_every_kind_of_work() {
    let endless = [
        "MisereOutcome(10^30 - 10^30 + 1)",
        "MisereOutcome(Wythoff(10^30, 10^31))",
        "Genus(Kayles(10^6))",
        "MisereOutcome(Octal(\"0.3102\", [10^20, 10^20]))",
    ];
    for expression in endless {
        let budget = Budget::new().timeout(Duration::from_millis(50));
        let stopped = budget.run(|| Calculator::new().evaluate(expression)).unwrap_err();
        assert!(matches!(stopped.limit, Limit::Time(_)), "{expression}: {stopped}");
    }
}

#[test]
fn a_huge_tree_is_measured_and_not_printed() {
    let value = Solver::new().value(&form("20 * *2 + 6 * {*2}")).unwrap();
    let stopped = Budget::new().run(|| value.to_string()).unwrap_err();
    assert!(stopped.to_string().contains("would print as about"), "{stopped}");
    assert!(
        upstar_calc::Value::Misere(value)
            .abbreviated(upstar::Format::Text, 50)
            .unwrap_err()
            .starts_with("*[[")
    );
}
