//! Heap games, against a plain mex and the naive model.

use std::collections::BTreeSet;
use std::fmt::Display;

use fastrand::Rng;
use upstar::heaps::{Rule, Sequence};
use upstar::internal::{Recurrence, Written};
use upstar::number::mex;
use upstar::rules::{FibonacciNim, HeapMove, Heaps, PartizanSubtraction, Wythoff};
use upstar::{Budget, ByPlayer, Form, Game, Limit, Player, Position};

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

/// What a heap can become under a code, by the definition.
fn plain_options(code: &str, heap: usize) -> Vec<Vec<usize>> {
    let digits: Vec<u32> = code.chars().filter_map(|digit| digit.to_digit(16)).collect();
    let mut options = Vec::new();
    for (take, rest) in (0..=heap).map(|take| (take, heap - take)) {
        let digit = digits.get(take).or(digits.last().filter(|_| code.ends_with(']'))).unwrap_or(&0);
        options.extend((digit & 1 != 0 && rest == 0).then(Vec::new));
        options.extend((digit & 2 != 0 && rest > 0).then(|| vec![rest]));
        for a in (1..=rest / 2).filter(|_| digit & 12 != 0) {
            options.extend((digit & 4 != 0).then(|| vec![a, rest - a]));
            options.extend((a..=(rest - a) / 2).filter(|_| digit & 8 != 0).map(|b| vec![a, b, rest - a - b]));
        }
    }
    options
}

fn random_hexadecimal(rng: &mut Rng) -> String {
    let digits: String = (0..rng.usize(1..=3)).map(|_| rng.digit(16)).collect();
    let repeated = if rng.usize(..4) == 0 { format!("[{}]", rng.digit(16)) } else { String::new() };
    format!("{}.{digits}{repeated}", ["0", "0", "0", "0", "0", "4", "8", "C"][rng.usize(..8)])
}

#[test]
fn hexadecimal_and_repeating_codes_have_the_plain_moves_and_mex() {
    let mut rng = Rng::with_seed(3);
    for code in Vec::from_iter((0..120).map(|_| random_hexadecimal(&mut rng))) {
        let mut plain: Vec<usize> = Vec::new();
        for heap in 0..if code.ends_with(']') { 40 } else { 80 } {
            let sum = |heaps: Vec<usize>| heaps.iter().fold(0, |sum, &heap| sum ^ plain[heap]);
            plain.push(mex(plain_options(&code, heap).into_iter().map(sum)));
        }
        let values = first_values(&rule(&code), plain.len());
        assert_eq!(Vec::from_iter(values.into_iter().map(|value| value as usize)), plain, "{code}");
        let heap = rng.usize(..=12);
        let position = Heaps::new(rule(&code), [heap]);
        let left = |(step, _): (HeapMove, _)| step.leaves().iter().map(|it| it.try_into().unwrap()).collect();
        let (mut ours, mut theirs) =
            (Vec::from_iter(position.moves(Player::Left).map(left)), plain_options(&code, heap));
        [&mut ours, &mut theirs].into_iter().for_each(|options: &mut Vec<Vec<usize>>| options.sort());
        assert_eq!(ours, theirs, "{position}");
    }
}

/// The values under a code, from a table of what one, two and three heaps of each total can be worth.
fn tabled_values(code: &str, count: usize) -> Vec<u32> {
    let digits: Vec<u32> = code.chars().filter_map(|digit| digit.to_digit(16)).collect();
    let (mut values, mut sums) = (vec![0], vec![[vec![0], vec![], vec![], vec![]]]);
    for heap in 1..count {
        sums.push(Default::default());
        for heaps in [2, 3] {
            let mut reached = [false; 1024];
            for a in 1..=heap / heaps {
                sums[heap - a][heaps - 1].iter().for_each(|sum| reached[sum ^ values[a]] = true);
            }
            sums[heap][heaps] = (0..1024).filter(|&sum| reached[sum]).collect();
        }
        let digit =
            |take: usize| digits.get(take).or(digits.last().filter(|_| code.ends_with(']'))).unwrap_or(&0);
        let moves = (0..=heap).flat_map(|take| (0..4).map(move |heaps| (take, heaps)));
        let legal = moves.filter(|&(take, heaps)| digit(take) >> heaps & 1 == 1);
        values.push(mex(legal.flat_map(|(take, heaps)| sums[heap - take][heaps].iter().copied())));
        sums[heap][1] = vec![values[heap]];
    }
    values.into_iter().map(|value| value as u32).collect()
}

#[test]
fn a_period_that_is_proved_early_goes_on_holding() {
    let (mut rng, mut proved) = (Rng::with_seed(4), [0, 0]);
    for code in (0..200).map(|_| random_hexadecimal(&mut rng)) {
        let sequence = Sequence::up_to(&rule(&code), 63);
        let Some(period) = sequence.period() else { continue };
        let plain = tabled_values(&code, 200);
        assert_eq!(Vec::from_iter(sequence.iter().take(200)), plain, "{code}");
        let gains = |length: usize, from: usize| {
            BTreeSet::from_iter(
                (from..200 - length).map(|heap| plain[heap + length].wrapping_sub(plain[heap])),
            )
        };
        assert!((1..period.length).all(|shorter| gains(shorter, period.preperiod).len() > 1), "{code}");
        assert!(period.preperiod == 0 || gains(period.length, period.preperiod - 1).len() > 1, "{code}");
        proved[period.saltus.min(1)] += 1;
    }
    assert!(proved[0] > 3 && proved[1] > 40, "{proved:?}");
}

/// Kenyon's game, Lasker's Nim, Nim, and two of Austin's in Winning Ways.
#[test]
fn known_arithmetic_periods_are_proved() {
    let known = [("0.3F", 6, 3), ("4.[3]", 4, 4), ("0.[3]", 1, 1), ("0.28", 53, 16), ("0.9C", 36, 16)];
    for (code, length, saltus) in known {
        let period = Sequence::search(&rule(code)).period().unwrap();
        assert_eq!((period.length, period.saltus), (length, saltus), "{code}");
    }
    let huge = 10u128.pow(30);
    assert_eq!(Heaps::new(rule("LaskersNim"), [huge + 3]).value(), Game::nimber(huge + 4));
}

#[test]
fn all_but_games_have_the_plain_mex() {
    let mut rng = Rng::with_seed(5);
    for set in (0..40).map(|_| random_set(&mut rng)) {
        let mut plain: Vec<usize> = Vec::new();
        for heap in 0..700 {
            plain.push(mex((0..heap).filter(|rest| !set.contains(&(heap - rest))).map(|rest| plain[rest])));
        }
        let sequence = Sequence::search(&Rule::all_but(set.clone()).unwrap());
        assert!(sequence.period().is_some_and(|period| period.saltus > 0), "{set:?}");
        assert!(sequence.iter().zip(plain).all(|(ours, plain)| ours as usize == plain), "{set:?}");
    }
}

#[test]
fn a_winning_move_is_found_in_a_huge_heap_of_any_code() {
    let mut rng = Rng::with_seed(6);
    let codes = Vec::from_iter((0..60).map(|_| random_hexadecimal(&mut rng)));
    for code in codes.into_iter().chain(["0.3F", "0.FF"].map(String::from)) {
        let is_proved = Sequence::up_to(&rule(&code), 127).period().is_some();
        let size = if is_proved { rng.u64(1 << 40..1 << 50) } else { 170 };
        let heap = Form::position(Heaps::new(rule(&code), [size]));
        let value: u64 = heap.nim_value().unwrap().try_into().unwrap();
        for target in [0, 1, value / 2, value.saturating_sub(2), value.saturating_sub(1)] {
            let game = heap.clone() + Game::nimber(target).into();
            let moves = upstar::explain::rank(&game, Player::Left).moves;
            let winning = moves.iter().find(|ranked| ranked.wins && ranked.step.term() == 0);
            assert!(target >= value || winning.is_some(), "{code} at {size} to {target}");
            // A move that can be named is legal.
            winning.inspect(|it| {
                assert!(game.find_move(Player::Left, &it.step.to_string()).is_ok(), "{}", it.step)
            });
        }
    }
}

#[test]
fn fibonacci_nim_values_are_the_mex() {
    let mut plain = vec![Vec::<usize>::new(); 120];
    for (heap, taken) in (0..120).flat_map(|heap| (0..120).map(move |taken| (heap, taken))) {
        let value = mex((1..=heap.min(2 * taken)).map(|take| plain[heap - take][take]));
        plain[heap].push(value);
        assert_eq!(FibonacciNim::new(heap, taken).value(), Game::nimber(value), "{heap}, {taken}");
    }
    assert_agrees(&FibonacciNim::new(12u8, 2u8));
    (0..=13u8).for_each(|heap| assert_agrees(&FibonacciNim::opening(heap)));
    assert_notable_moves_suffice(&FibonacciNim::new(2100u32, 1020u32));
    let step =
        Form::position(FibonacciNim::new(10u64.pow(18), 10u64.pow(17))).winning_move(Player::Left).unwrap();
    assert!(!step.after().wins_first(Player::Right));
}

#[test]
fn a_partizan_period_holds_of_the_values_and_of_the_outcomes() {
    let (mut rng, mut proved) = (Rng::with_seed(7), 0);
    for _ in 0..60 {
        let [left, right] = [(); 2].map(|()| Vec::from_iter(BTreeSet::from_iter(random_set(&mut rng))));
        let sets = ByPlayer { left: &left[..], right: &right[..] };
        let (values, outcomes) = (Recurrence::of_values(sets, 40), Recurrence::of_outcomes(sets, 1000));
        proved += usize::from(values.period.is_some());
        for heap in 0..if values.period.is_some() { 90usize } else { 41 } {
            let value = PartizanSubtraction::new(left.clone(), right.clone(), heap).unwrap().value();
            assert_eq!((values.get(&heap.into()), outcomes.get(&heap.into())), (value, value.outcome()));
        }
    }
    assert!(proved > 5);
}

#[test]
fn rules_are_read_from_codes_sets_and_names() {
    for (text, printed) in [
        ("c.3f0", r#"TakeAndBreak("C.3F")"#),
        ("4.33[3]", r#"TakeAndBreak("4.[3]")"#),
        ("0.7[0]", r#"Octal("0.7")"#),
        ("all but 1,4", "Subtraction([1, 4], allbut => true)"),
        ("Lasker's Nim", r#"TakeAndBreak("4.[3]")"#),
        ("0.137", r#"Octal("0.137")"#),
        (".0700", r#"Octal("0.07")"#),
        ("{3, 1,3}", "Subtraction([1, 3])"),
        ("[]", "Subtraction([])"),
        ("kayles", "Kayles"),
        ("Dawson's Kayles", "DawsonsKayles"),
        ("grundy", "GrundysGame"),
        ("Officers", r#"Octal("0.6")"#),
    ] {
        assert_eq!(rule(text).to_string(), printed);
        if printed.contains('(') {
            assert!(printed.parse::<Rule>().unwrap_err().to_string().contains("is a call"), "{printed}");
        }
    }
    assert_eq!(rule("4."), rule("4.0"));
    for text in [
        "", ".", "0.G", "4.[33]", "4.[3]3", "4.[]", "allbut 0", "1.3", "0.1.2", "1,0", "1,x", "-1", "Nim",
        "0.é", "Octal(", "1.5,2",
    ] {
        assert!(text.parse::<Rule>().is_err(), "{text}");
    }
}

#[test]
fn a_position_gives_its_rule() {
    let row = Form::position(Heaps::new(rule("0.137"), [5u8]));
    assert_eq!(row.as_position().map(Heaps::rule), Some(&rule("0.137")));
    let heap = PartizanSubtraction::new([3, 1], [2], 1u8).unwrap();
    assert_eq!((&heap.sets().left[..], &heap.sets().right[..]), (&[1, 3][..], &[2][..]));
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
pub fn assert_notable_moves_suffice<P: Position<Move: Display> + Display>(position: &P) {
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
    assert_notable_moves_suffice(&Heaps::new(rule("4.[3]"), [1403u32, 6]));
    assert_notable_moves_suffice(&Heaps::new(rule("0.B7"), [170u32]));
    assert_notable_moves_suffice(&Heaps::new(rule("0.1F"), [170u32]));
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
