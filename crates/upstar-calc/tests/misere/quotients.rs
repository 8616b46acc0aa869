//! Quotients against plain search on small sums of heaps.

use std::collections::HashMap;

use fastrand::Rng;
use upstar::heaps::Rule;
use upstar::misere::{Quotient, Solver};
use upstar::rules::Heaps;
use upstar::{Form, Outcome, Player, Position};

/// Whether whoever starts loses, by trying every move.
fn is_p(rule: &Rule, mut heaps: Vec<usize>, known: &mut HashMap<Vec<usize>, bool>) -> bool {
    heaps.sort_unstable();
    if let Some(&found) = known.get(&heaps) {
        return found;
    }
    let mut options = Vec::new();
    for (place, &heap) in heaps.iter().enumerate() {
        for (step, _) in Heaps::new(rule.clone(), [heap]).moves(Player::Left) {
            let leaves = step.leaves().iter().map(|left| usize::try_from(left).unwrap());
            options.push([&heaps[..place], &leaves.collect::<Vec<_>>(), &heaps[place + 1..]].concat());
        }
    }
    let found = !options.is_empty() && options.into_iter().all(|option| !is_p(rule, option, known));
    *known.entry(heaps).or_insert(found)
}

/// How many of each generator.
fn read(word: &str) -> [usize; 26] {
    let mut powers = [0; 26];
    for (at, letter) in word.char_indices().filter(|(_, letter)| letter.is_alphabetic()) {
        let digits: String = word[at + 1..].chars().take_while(char::is_ascii_digit).collect();
        powers[letter as usize - 'a' as usize] = digits.parse().unwrap_or(1);
    }
    powers
}

/// A quotient as a reader of its printed words would use it.
struct Printed {
    relations: Vec<[[usize; 26]; 2]>,
    p_portion: Vec<[usize; 26]>,
}

impl Printed {
    fn of(quotient: &Quotient) -> Printed {
        Printed {
            relations: quotient.relations().into_iter().map(|pair| pair.map(|word| read(&word))).collect(),
            p_portion: quotient.p_portion().iter().map(|word| read(word)).collect(),
        }
    }

    fn product(&self, a: [usize; 26], b: [usize; 26]) -> [usize; 26] {
        let mut word: [usize; 26] = std::array::from_fn(|at| a[at] + b[at]);
        while let Some([from, to]) =
            self.relations.iter().find(|[from, _]| (0..26).all(|at| from[at] <= word[at]))
        {
            word = std::array::from_fn(|at| word[at] - from[at] + to[at]);
        }
        word
    }
}

#[test]
fn a_printed_quotient_decides_small_sums_and_no_smaller_monoid_does() {
    let mut rng = Rng::with_seed(4);
    let rules = [
        ("0.75", 30),
        ("0.123", 40),
        ("0.512", 22),
        ("0.53", 22),
        ("0.72", 20),
        ("0.15", 22),
        ("0.77", 16),
        ("0.07", 26),
        ("4.7", 11),
        ("0.3F", 7),
        ("4.[3]", 4),
        ("0.3[2]", 6),
        ("0.1[1]", 9),
        ("0.0", 5),
        ("GrundysGame", 17),
        ("2,4,7", 40),
        ("allbut 1,3", 9),
    ];
    for (rule, last) in rules {
        let rule: Rule = rule.parse().unwrap();
        let (quotient, mut known) = (Quotient::of(&rule, Some(last)), HashMap::new());
        let printed = Printed::of(&quotient);
        for _ in 0..100 {
            let (mut heaps, mut room) = (Vec::new(), last + 6);
            while room > 0 && rng.usize(..7) > 0 {
                heaps.push(rng.usize(1..=room.min(last)));
                room -= heaps[heaps.len() - 1];
            }
            let words = heaps.iter().map(|&heap| read(&quotient.pretending(heap).unwrap()));
            let word = words.fold([0; 26], |all, word| printed.product(all, word));
            let wanted = is_p(&rule, heaps.clone(), &mut known);
            assert_eq!(printed.p_portion.contains(&word), wanted, "{rule}: {heaps:?}");
            let outcome = Solver::new().outcome(&Form::position(Heaps::new(rule.clone(), heaps.clone())));
            assert_eq!(outcome.unwrap() == Outcome::Previous, wanted, "{rule}: {heaps:?}");
        }
        let (mut elements, mut next) = (vec![[0; 26]], 0);
        while next < elements.len() {
            for generator in quotient.generators() {
                let product = printed.product(elements[next], read(&generator));
                elements.extend((!elements.contains(&product)).then_some(product));
            }
            next += 1;
        }
        assert_eq!(elements.len(), quotient.order(), "{rule}");
        if elements.len() <= 50 {
            let row = |&a: &_| {
                elements.iter().map(|&b| printed.p_portion.contains(&printed.product(a, b))).collect()
            };
            let rows: std::collections::HashSet<Vec<bool>> = elements.iter().map(row).collect();
            assert_eq!(rows.len(), elements.len(), "{rule} has two elements that nothing tells apart");
        }
    }
}

#[test]
fn with_a_proved_period_heaps_of_any_size_are_played_to_a_win() {
    let mut rng = Rng::with_seed(5);
    for rule in ["0.77", "0.123", "0.15", "0.75", "2,4,7"] {
        let (rule, mut solver) = (rule.parse::<Rule>().unwrap(), Solver::new());
        for round in 0..12 {
            // Heaps of a few thousand have too many moves to list, but not too many to try.
            let largest = if round < 2 { 3000 } else { u64::MAX };
            let heaps = [rng.u64(largest / 2..largest), rng.u64(largest / 2..largest), rng.u64(..30)];
            let game = Form::position(Heaps::new(rule.clone(), heaps));
            let step = solver.winning_move(&game, Player::Left).unwrap();
            assert_eq!(step.is_some(), solver.outcome(&game).unwrap() == Outcome::Next, "{game}");
            if round < 2 {
                let wins = |step: &upstar::Move| solver.outcome(step.after()).unwrap() == Outcome::Previous;
                let first = game.moves(Player::Left).find(wins);
                assert_eq!(step.map(|it| it.to_string()), first.map(|it| it.to_string()), "{game}");
            }
        }
    }
}
