//! Numbers with omega in them, ordinals, their signs, and play on infinite piles.

use std::cmp::Ordering;

use fastrand::Rng;
use upstar::internal::explain::endless;
use upstar::internal::{Argument, Arguments, CATALOGUE};
use upstar::number::{Natural, Ordinal, Rational, SignExpansion, Surreal, nim_product};
use upstar::{Form, Game, Player, Worth};

fn ratio(numerator: i32, denominator: u32) -> Surreal {
    Rational::from_parts(numerator.into(), denominator.into()).into()
}

fn omega_to(exponent: &Surreal) -> Surreal {
    Surreal::omega().pow(exponent).unwrap()
}

/// A series with exponents nested `depth` deep. Only its own coefficients have these denominators.
fn series(rng: &mut Rng, depth: usize, denominators: &[u32]) -> Surreal {
    let term = |rng: &mut Rng| {
        let coefficient = ratio(rng.i32(-4..5), denominators[rng.usize(..denominators.len())]);
        if depth == 0 { coefficient } else { coefficient * omega_to(&series(rng, depth - 1, &[1, 1, 2])) }
    };
    (0..rng.usize(1..=if depth == 0 { 1 } else { 3 })).map(|_| term(rng)).sum()
}

fn quotient(rng: &mut Rng, depth: usize) -> Surreal {
    loop {
        if let Ok(x) = series(rng, depth, &[1, 3]).checked_div(&series(rng, depth, &[1, 2])) {
            return x;
        }
    }
}

fn ordinal(rng: &mut Rng, depth: usize) -> Ordinal {
    if depth == 0 {
        return rng.usize(..5).into();
    }
    let terms = (0..rng.usize(..4)).map(|_| Surreal::from(ordinal(rng, depth - 1).power(rng.u8(1..6))));
    terms.sum::<Surreal>().to_ordinal().unwrap()
}

/// Any stack of nested runs, and with `cycles` of repeating groups too.
fn stack(rng: &mut Rng, cycles: bool) -> String {
    let group = |rng: &mut Rng| {
        let depth = [0, 0, 0, 1, 1, 2, 3][rng.usize(..7)];
        let nested = |letter| format!("{}{letter}{}", "(".repeat(depth), ")".repeat(depth));
        match rng.usize(..if cycles { 11 } else { 10 }) {
            10 => format!(
                "({})",
                ["LR", "RL", "LLR", "RLR"][rng.usize(..4)].chars().map(nested).collect::<String>()
            ),
            n => nested(['L', 'R'][n % 2]),
        }
    };
    (0..rng.usize(..7)).map(|_| group(rng)).collect()
}

fn value(stack: &str) -> Surreal {
    stack.parse::<SignExpansion>().unwrap().value()
}

/// The dictionary order of stacks of runs, from their text alone: a deeper group goes further its own way.
fn naive_order(a: &str, b: &str) -> Ordering {
    let groups = |text: &str| {
        let (mut groups, mut depth) = (Vec::<i32>::new(), 1);
        for letter in text.chars() {
            match letter {
                '(' => depth += 1,
                ')' => depth -= 1,
                _ => {
                    let group = if letter == 'L' { depth } else { -depth };
                    // A group swallows the shorter ones of its colour before it.
                    while groups.pop_if(|last| *last * group > 0 && last.abs() < depth).is_some() {}
                    groups.push(group);
                }
            }
        }
        groups.push(0);
        groups
    };
    groups(a).cmp(&groups(b))
}

#[test]
fn quotients_obey_the_laws_of_an_ordered_field() {
    let mut rng = Rng::with_seed(1);
    let zero = ratio(0, 1);
    for round in 0..150 {
        let [a, b, c] = [(); 3].map(|()| quotient(&mut rng, 1 + round % 3 / 2));
        assert_eq!((&a + &b, &a * &b), (&b + &a, &b * &a));
        assert_eq!(&(&a + &b) + &c, &a + &(&b + &c));
        assert_eq!(&(&a * &b) * &c, &a * &(&b * &c));
        assert_eq!(&a * &(&b + &c), &a * &b + &a * &c);
        assert_eq!(&(&a + &b) - &b, a);
        assert_eq!((&a * &b).checked_div(&b).ok(), (b != zero).then(|| a.clone()));
        assert_eq!((&a - &b).outcome().sign(), Some(a.cmp(&b)));
        assert_eq!((&a + &c).cmp(&(&b + &c)), a.cmp(&b));
        assert_eq!((&a * &b).cmp(&zero) as i8, a.cmp(&zero) as i8 * b.cmp(&zero) as i8);
    }
}

#[test]
fn a_common_factor_always_cancels() {
    let mut rng = Rng::with_seed(2);
    for round in 0..300 {
        let [a, b, c] = [(); 3].map(|()| series(&mut rng, 1 + round % 3, &[1, 2, 3]));
        if let Ok(quotient) = (&a * &c).checked_div(&(&b * &c)) {
            assert_eq!(Ok(&quotient), a.checked_div(&b).as_ref());
            assert_eq!(quotient * b, a);
        }
    }
}

#[test]
fn powers_of_omega_multiply_and_outgrow_each_other() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..300 {
        let [x, y] = [(); 2].map(|()| series(&mut rng, 2, &[1, 3]));
        assert_eq!(omega_to(&x) * omega_to(&y), omega_to(&(&x + &y)));
        assert_eq!(omega_to(&x) > omega_to(&y) * ratio(1_000_000, 1), x > y);
        assert_eq!(x.pow(&ratio(3, 1)), Ok(&(&x * &x) * &x));
    }
}

#[test]
fn stacks_sort_as_their_numbers_do() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..3000 {
        let base = stack(&mut rng, false);
        let [a, b] = [(); 2].map(|()| base.clone() + &stack(&mut rng, false));
        assert_eq!(value(&a).cmp(&value(&b)), naive_order(&a, &b), "{a} and {b}");
        assert_eq!(
            naive_order(&SignExpansion::of(&value(&a)).unwrap().to_string(), &a),
            Ordering::Equal,
            "{a}"
        );
    }
}

#[test]
fn a_stack_lies_on_the_side_of_its_beginning_that_its_next_checker_says() {
    let mut rng = Rng::with_seed(5);
    for _ in 0..1500 {
        let (base, rest) = (stack(&mut rng, true), stack(&mut rng, true));
        let side =
            rest.chars().find(char::is_ascii_alphabetic).map_or(Ordering::Equal, |next| 'O'.cmp(&next));
        let whole = base.clone() + &rest;
        assert_eq!(value(&whole).cmp(&value(&base)), side, "{base} and {rest}");
        assert_eq!(value(&whole).birthday(), Ok(whole.parse::<SignExpansion>().unwrap().length()), "{whole}");
        if side.is_gt() && !rest.contains("R") && rest.len() > 1 {
            let between = Surreal::simplest([Some(&value(&base)), Some(&value(&whole))]);
            assert_eq!(between, Ok(value(&(base + "L"))));
        }
    }
}

#[test]
fn a_number_comes_back_from_its_expansion() {
    let (mut rng, mut written) = (Rng::with_seed(6), 0);
    for round in 0..2000 {
        let x = series(&mut rng, 1 + round % 2, &[1, 2, 4, 3, 7]);
        if let Ok(signs) = SignExpansion::of(&x) {
            assert_eq!((value(&signs.to_string()), Ok(signs.length())), (x.clone(), x.birthday()), "{signs}");
            assert_eq!((-signs.clone()).value(), -x);
            assert_eq!(signs.to_string().parse::<SignExpansion>().unwrap().length(), signs.length());
            written += 1;
        }
    }
    assert!(written > 1000);
}

#[test]
fn the_simplest_number_is_born_before_all_others_between_its_ends() {
    let mut rng = Rng::with_seed(7);
    for round in 0..1500 {
        let base = series(&mut rng, 1 + round % 3, &[1, 2, 3]);
        let mut three = [(); 3].map(|()| &base + &series(&mut rng, 1 + round % 3, &[1, 2, 4, 3]));
        three.sort();
        let [low, middle, high] = &three;
        if low < middle && middle < high {
            for ends @ [low, high] in [[Some(low), Some(high)], [None, Some(high)], [Some(low), None]] {
                let simplest = Surreal::simplest(ends).unwrap();
                assert!(low.is_none_or(|low| *low < simplest) && high.is_none_or(|high| simplest < *high));
                assert!(simplest == *middle || simplest.birthday().unwrap() < middle.birthday().unwrap());
            }
        }
    }
}

#[test]
fn cantors_arithmetic_is_that_of_runs_laid_end_to_end() {
    let mut rng = Rng::with_seed(8);
    for _ in 0..300 {
        let [a, b, c] = [(); 3].map(|()| ordinal(&mut rng, 2));
        assert_eq!(a.then(&b).then(&c), a.then(&b.then(&c)));
        assert_eq!(a.times(&b).times(&c), a.times(&b.times(&c)));
        assert_eq!(a.times(&b.then(&c)), a.times(&b).then(&a.times(&c)));
        assert_eq!(Surreal::from(a.clone()).birthday(), Ok(a));
        let [a, b] = [(); 2].map(|()| ordinal(&mut rng, 1).then(&1.into()));
        let [first, second] = [&a, &b].map(|it| SignExpansion::of(&it.clone().into()).unwrap().to_string());
        assert_eq!(value(&(first.clone() + &second)), a.then(&b).into());
        assert_eq!(value(&second.replace('L', &first)), a.times(&b).into());
    }
}

#[test]
fn nimbers_below_omega_to_the_omega_are_a_field_of_cube_roots() {
    let mut rng = Rng::with_seed(9);
    let product = |a: &Ordinal, b: &Ordinal| a.nim_product(b).unwrap();
    let mut below = Ordinal::from(2);
    for exponent in [1, 3, 9, 27] {
        let root = Ordinal::from(exponent).power(1u8);
        assert_eq!(product(&product(&root, &root), &root), std::mem::replace(&mut below, root));
    }
    for _ in 0..300 {
        let mut nimber =
            || Ordinal::nim_sum(&[(); 3].map(|()| Ordinal::from(rng.usize(..30)).power(rng.u8(..))));
        let (a, b, c) = (nimber(), nimber(), nimber());
        assert_eq!(product(&product(&a, &b), &c), product(&a, &product(&c, &b)));
        assert_eq!(
            product(&a, &Ordinal::nim_sum([&b, &c])),
            Ordinal::nim_sum(&[product(&a, &b), product(&a, &c)])
        );
        assert_eq!(product(&a, &b).is_zero(), a.is_zero() || b.is_zero());
        let (m, n) = (rng.usize(..999), rng.usize(..999));
        assert_eq!(product(&m.into(), &n.into()).to_natural(), Some(nim_product(m, n)));
    }
}

fn position(name: &str, arguments: Vec<Argument>) -> Form {
    (CATALOGUE.iter().find(|ruleset| ruleset.name == name).unwrap().build)(&Arguments::new(arguments))
        .unwrap()
}

/// Plays the engine's moves for whoever should win, against any moves, and finds each move by its name.
fn assert_the_winner_wins(mut game: Form, rng: &mut Rng) {
    let (mut turn, start) = (Player::BOTH[rng.usize(..2)], game.to_string());
    let winner = if game.worth().unwrap().outcome().wins_first(turn) { turn } else { turn.opponent() };
    while !game.is_short() && endless::can_move(&game, turn).unwrap() {
        let moves = endless::moves(&game, turn).unwrap().0;
        assert_eq!(moves[0].wins(turn), turn == winner, "{game}, from {start}");
        let step = &moves[if turn == winner { 0 } else { rng.usize(..moves.len()) }].step;
        let found = endless::find_move(&game, turn, &step.to_string()).unwrap().step;
        assert_eq!(found.after(), step.after());
        (game, turn) = (found.after().clone(), turn.opponent());
    }
    assert_eq!(game.is_short() && game.wins_first(turn), turn == winner, "{start}");
}

#[test]
fn the_winner_of_nested_stacks_wins_in_play() {
    let mut rng = Rng::with_seed(10);
    for _ in 0..150 {
        // Stacks that nearly cancel leave the winner little to give up.
        let base = stack(&mut rng, true);
        let mut stacks = || {
            position("CheckerStacks", vec![Argument::Text((base.clone() + &stack(&mut rng, true)).into())])
        };
        let game = stacks() - stacks() + Form::from(Game::from(rng.i32(-20..20)));
        assert_the_winner_wins(game, &mut rng);
    }
}

#[test]
fn the_winner_of_infinite_nim_wins_in_play() {
    let mut rng = Rng::with_seed(11);
    for _ in 0..100 {
        let heaps = [(); 2].map(|()| ordinal(&mut rng, 2));
        let third = Ordinal::nim_sum([&heaps[0], &heaps[1], &ordinal(&mut rng.clone(), rng.usize(..2))]);
        let argument =
            |heap: &Ordinal| heap.to_natural().map_or(Argument::Infinite(heap.clone()), Argument::Natural);
        let nim = position("Nim", heaps.iter().map(argument).collect());
        let beside = position("Kayles", vec![Argument::Natural(Natural::from(rng.u8(..9)))]);
        let game = nim + Form::from(Worth::nimber(third)) + beside;
        assert_the_winner_wins(game, &mut rng);
    }
}
