//! Heap games, against a plain mex and the naive model.

use std::collections::BTreeSet;
use std::fmt::Display;

use fastrand::Rng;
use upstar::heaps::{Rule, Sequence};
use upstar::internal::Written;
use upstar::number::mex;
use upstar::rules::{Heaps, PartizanSubtraction, Wythoff};
use upstar::{Budget, Form, Game, Limit, Player, Position};

use crate::naive::assert_agrees;

/// The values of an octal game by the definition, with no equal splits if `unequal`.
fn plain_values(code: &str, unequal: bool, count: usize) -> Vec<u32> {
    let digits: Vec<u32> = code.chars().filter_map(|digit| digit.to_digit(8)).collect();
    let mut values: Vec<u32> = Vec::new();
    for heap in 0..count {
        let mut reached = [false; 1024];
        for (digit, rest) in digits.iter().zip((0..=heap).rev()) {
            reached[0] |= digit & 1 != 0 && rest == 0;
            if digit & 2 != 0 && rest > 0 {
                reached[values[rest] as usize] = true;
            }
            let mut smaller = 1;
            while digit & 4 != 0 && 2 * smaller + usize::from(unequal) <= rest {
                reached[(values[smaller] ^ values[rest - smaller]) as usize] = true;
                smaller += 1;
            }
        }
        values.push(reached.iter().position(|reached| !reached).unwrap() as u32);
    }
    values
}

fn random_code(rng: &mut Rng) -> String {
    let digits: String = (0..rng.usize(1..=5)).map(|_| rng.digit(8)).collect();
    format!("{}.{digits}", [0, 0, 0, 4][rng.usize(..4)])
}

fn random_set(rng: &mut Rng) -> Vec<usize> {
    (0..rng.usize(..=3)).map(|_| rng.usize(1..=6)).collect()
}

fn rule(text: &str) -> Rule {
    text.parse().unwrap()
}

fn first_values(rule: &Rule, count: usize) -> Vec<u32> {
    Sequence::up_to(rule, count - 1).iter().take(count).collect()
}

fn period(sequence: &Sequence) -> Option<(usize, usize)> {
    sequence.period().map(|period| (period.length, period.preperiod))
}

#[test]
fn octal_values_are_the_mex_and_a_proved_period_is_the_least() {
    let (mut rng, mut proved) = (Rng::with_seed(1), 0);
    for code in (0..300).map(|_| random_code(&mut rng)) {
        let (sequence, plain) = (Sequence::up_to(&rule(&code), 199), plain_values(&code, false, 500));
        let known = if sequence.period().is_some() { 500 } else { 200 };
        assert_eq!(Vec::from_iter(sequence.iter().take(500)), plain[..known], "{code}");
        if let Some((length, from)) = period(&sequence) {
            let holds = |length: usize, from: usize| plain[from..].starts_with(&plain[from + length..]);
            assert!((1..length).all(|shorter| !holds(shorter, from)), "{code}");
            assert!(from == 0 || !holds(length, from - 1), "{code}");
            proved += 1;
        }
    }
    assert!(proved > 50);
}

#[test]
fn sparse_games_have_the_plain_mex() {
    // With and without parity in the mask, and with rare heaps that come late.
    for code in ["0.6", "0.56", "0.16", "0.127", "0.376", "0.106", "0.104", "0.45", "0.161", "4.045"] {
        assert_eq!(first_values(&rule(code), 6000), plain_values(code, false, 6000), "{code}");
    }
    assert_eq!(first_values(&Rule::grundys_game(), 3000), plain_values("4.", true, 3000));
}

/// The periods are those of Winning Ways, and of Gangolli and Plambeck.
#[test]
fn known_periods_are_proved() {
    let known = [
        ("0.77", 12, 71),
        ("0.07", 34, 53),
        ("0.137", 34, 52),
        ("0.16", 149_459, 105_351),
        ("0.56", 144, 326_640),
        ("0.127", 4, 46_578),
        ("1,3,4", 7, 0),
        ("2,4,7", 3, 8),
        ("0.0", 1, 0),
    ];
    for (text, length, preperiod) in known {
        assert_eq!(period(&Sequence::search(&rule(text))), Some((length, preperiod)), "{text}");
    }
}

#[test]
fn a_period_waits_for_the_last_heap_of_its_proof() {
    assert_eq!(period(&Sequence::up_to(&Rule::kayles(), 166)), None);
    assert_eq!(period(&Sequence::up_to(&Rule::kayles(), 167)), Some((12, 71)));
    // Its first thousand values are all 0.
    assert_eq!(period(&Sequence::up_to(&rule("1000"), 999)), None);
    assert_eq!(period(&Sequence::search(&rule("1000"))), Some((2000, 0)));
}

#[test]
fn rules_read_back() {
    for text in ["0.137", ".0700", "4.", "{3, 1,3}", "[]", "kayles", "Dawson's Kayles", "grundy", "Officers"]
    {
        assert_eq!(rule(&rule(text).to_string()), rule(text));
    }
    for text in ["", ".", "0.8", "1.3", "0.1.2", "1,0", "1,x", "-1", "Nim", "0.é", "Octal(", "1.5,2"] {
        assert!(text.parse::<Rule>().is_err(), "{text}");
    }
}

#[test]
fn heap_positions_agree_with_their_moves() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..60 {
        let (octal, subtraction) = (rule(&random_code(&mut rng)), Rule::subtraction(random_set(&mut rng)));
        for rule in [octal, subtraction.unwrap(), Rule::grundys_game()] {
            assert_agrees(&Heaps::new(rule, (0..rng.usize(..=2)).map(|_| rng.usize(..=6))));
        }
        assert_agrees(&Wythoff::new(rng.usize(..=8), rng.usize(..=8)));
        let [left, right] = [(); 2].map(|()| random_set(&mut rng));
        assert_agrees(&PartizanSubtraction::new(left, right, rng.usize(..=14)).unwrap());
    }
}

#[test]
fn wythoff_values_are_the_mex() {
    let mut plain = vec![Vec::<usize>::new(); 50];
    for (a, b) in (0..50).flat_map(|a| (0..200).map(move |b| (a, b))) {
        let both = (1..=a.min(b)).map(|take| plain[a - take][b - take]);
        let value = mex(both.chain(plain[a].iter().copied()).chain(plain[..a].iter().map(|row| row[b])));
        plain[a].push(value);
        assert_eq!(Wythoff::new(b, a).value(), Game::nimber(value), "{a}, {b}");
    }
    // An odd-numbered Fibonacci number's successor and the next are cold.
    assert_eq!(Wythoff::new(1_100_087_778_366_101_931u64, 1_779_979_416_004_714_189u64).value(), Game::ZERO);
}

#[test]
fn a_long_partizan_heap_follows_its_recurrence() {
    for (left, right) in [([1, 4], [1, 4]), ([1, 2], [3, 4]), ([2, 4], [2, 6]), ([1, 3], [1, 5])] {
        let mut plain: Vec<Game> = Vec::new();
        for heap in 0..20_010usize {
            let options = |set: [usize; 2]| set.map(|take| heap.checked_sub(take).map(|rest| plain[rest]));
            plain.push(Game::new(options(left).into_iter().flatten(), options(right).into_iter().flatten()));
        }
        for (heap, &value) in plain.iter().enumerate().skip(20_002) {
            assert_eq!(PartizanSubtraction::new(left, right, heap).unwrap().value(), value);
        }
    }
}

/// Checks that the notable moves are legal, can be named, and win whenever any move does.
fn assert_notable_moves_suffice<P: Position<Move: Display> + Display>(position: &P) {
    let form = Form::position(position.clone());
    let all: Vec<_> = form.moves(Player::Left).collect();
    let names: BTreeSet<String> = all.iter().map(|step| format!("game 1: {step}")).collect();
    for rest in (0..20u8).map(Game::nimber).chain([Game::UP, Game::DOWN + Game::nimber(5u8), Game::from(1)]) {
        let mut notable = upstar::explain::rank(&(form.clone() + rest.into()), Player::Left);
        notable.moves.retain(|ranked| ranked.step.term() == 0);
        let wins = all.iter().any(|step| step.after().value() + rest >= Game::ZERO);
        assert!(notable.cut_short);
        assert_eq!(notable.moves.iter().any(|ranked| ranked.wins), wins, "beside {rest}");
        assert!(notable.moves.iter().all(|ranked| names.contains(&ranked.step.to_string())));
    }
    for step in all.iter().step_by(97) {
        assert_eq!(form.find_move(Player::Left, &step.to_string()).unwrap().after(), step.after(), "{step}");
    }
}

#[test]
fn notable_moves_include_a_winning_one() {
    assert_notable_moves_suffice(&Heaps::new(Rule::kayles(), [2101u32, 3]));
    assert_notable_moves_suffice(&Heaps::new(Rule::grundys_game(), [4100u32]));
    assert_notable_moves_suffice(&Wythoff::new(2050u32, 6u8));
    assert_notable_moves_suffice(&Wythoff::new(0u8, 2050u32));
}

#[test]
fn an_illegal_move_cannot_be_named() {
    let heap = Heaps::new(Rule::grundys_game(), [10u8]);
    for text in ["1 10 5 5", "1 10 10", "1 10 0", "1 10", "1 10 3 6", "2 10 3 7", "1 9 2 7", "1 10 1 2 7"] {
        assert!(
            Written::named_move(&heap, Player::Left, &Vec::from_iter(text.split(' '))).is_none(),
            "{text}"
        );
    }
}

#[test]
fn a_huge_heap_without_a_period_reaches_a_limit() {
    let stopped = Budget::new().run(|| Heaps::new(Rule::grundys_game(), [u64::MAX]).value()).unwrap_err();
    assert!(matches!(stopped.limit, Limit::Size(_)));
}

#[test]
fn wythoffs_winner_and_winning_move_follow_from_the_golden_ratio() {
    use upstar::internal::Theory;
    for (a, b) in (0..40u8).flat_map(|a| (0..40u8).map(move |b| (a, b))) {
        let game = Wythoff::new(a, b);
        let cold = |after: &Form| after.value() == Game::ZERO;
        let form = Form::position(game.clone());
        let winning: BTreeSet<String> =
            form.moves(Player::Left).filter(|step| cold(step.after())).map(|step| step.to_string()).collect();
        assert_eq!(game.is_zero(), Some(winning.is_empty()), "{game}");
        let notable = game.notable_moves(Player::Left, Game::ZERO, 0).into_iter().flatten();
        assert_eq!(
            BTreeSet::from_iter(notable.filter(|step| cold(step.after())).map(|step| step.to_string())),
            winning
        );
    }
    let step = Form::position(Wythoff::new(10u64.pow(6), 1_500_000u64)).winning_move(Player::Left).unwrap();
    assert_eq!(step.to_string(), "take 190984 from both");
}
