//! Numbers, against their definitions.

use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::ops::RangeBounds;

use fastrand::Rng;
use upstar::number::{
    Dyadic, Natural, Rational, SignExpansion, Surreal, mex, nim_product, nim_sum, simplest,
};
use upstar::{Outcome, Player};

fn ratio(numerator: i64, denominator: u64) -> Rational {
    Rational::from_parts(numerator.into(), denominator.into())
}

/// The numbers on the way down Conway's tree: `turn` says which way to go from each, or that it is the end.
fn descend(mut turn: impl FnMut(&Rational) -> Option<Player>) -> Rational {
    let (mut low, mut high, mut here) = (None, None, Rational::ZERO);
    while let Some(sign) = turn(&here) {
        *(if sign == Player::Left { &mut low } else { &mut high }) = Some(here.clone());
        here = match (&low, &high) {
            (Some(low), Some(high)) => (low + high) / ratio(2, 1),
            _ => here + sign.view(Rational::ONE),
        };
    }
    here
}

#[test]
fn dyadic_arithmetic_is_that_of_fractions() {
    let mut rng = Rng::with_seed(1);
    for _ in 0..2000 {
        let [x, y] = [(); 2].map(|()| Dyadic::new(rng.i128(..) >> rng.u32(..128), rng.usize(..140)));
        let [a, b] = [&x, &y].map(|x| Rational::from(x.clone()));
        assert_eq!(Dyadic::try_from(&(&a + &b)), Ok(&x + &y));
        assert_eq!(Dyadic::try_from(&(&a - &b)), Ok(&x - &y));
        assert_eq!(Dyadic::try_from(&(&a * &b)), Ok(&x * &y));
        assert_eq!((x.cmp(&y), x.floor(), x.ceil()), (a.cmp(&b), a.floor(), a.ceil()));
        assert_eq!((x.to_string(), x.is_integer()), (a.to_string(), a.is_int()));
        assert_eq!((x.clone() << 70) >> 70, x);
    }
    assert!(Dyadic::try_from(&ratio(1, 6)).unwrap_err().to_string().contains("not dyadic"));
}

#[test]
fn the_simplest_number_is_the_first_on_the_way_down_the_tree() {
    let mut rng = Rng::with_seed(2);
    for _ in 0..3000 {
        let [low, high]: [Bound<Rational>; 2] = [(); 2].map(|()| {
            let x = ratio(rng.i64(-20..=20), rng.u64(1..=8));
            [Included(x.clone()), Excluded(x.clone()), Excluded(x), Unbounded][rng.usize(..4)].clone()
        });
        let (above_low, below_high) = ((low.clone(), Unbounded), (Unbounded, high.clone()));
        let mut days = 0..60;
        let last = descend(|x| match (above_low.contains(x), below_high.contains(x)) {
            (true, true) => None,
            (false, _) => days.next().map(|_| Player::Left),
            (_, false) => days.next().map(|_| Player::Right),
        });
        let interval = (low, high);
        let expected = interval.contains(&last).then_some(last);
        assert_eq!(simplest(interval.clone()).map(Rational::from), expected, "{interval:?}");
    }
}

#[test]
fn a_sign_expansion_is_the_way_down_the_tree() {
    for (numerator, denominator) in (-40..=40).flat_map(|n| (1..=24).map(move |d| (n, d))) {
        let (x, mut way) = (ratio(numerator, denominator), Vec::new());
        descend(|here| {
            let sign = if *here < x { Player::Left } else { Player::Right };
            (*here != x && way.len() < 90).then_some(sign).inspect(|&sign| way.push(sign))
        });
        let expansion = SignExpansion::from(&x);
        assert_eq!(expansion.signs().take(90).collect::<Vec<_>>(), way, "{x}");
        assert_eq!(expansion.value(), x.into());
        assert_eq!(expansion.to_string().parse(), Ok(expansion));
    }
}

#[test]
fn an_infinite_stack_is_the_limit_of_its_beginnings() {
    let mut rng = Rng::with_seed(3);
    for _ in 0..400 {
        let [head, cycle] = [0, 1].map(|least| -> String {
            (0..rng.usize(least..5)).map(|_| if rng.bool() { 'L' } else { 'R' }).collect()
        });
        let stack: SignExpansion = format!("{head}({cycle})").parse().unwrap();
        // Its value lies above each number that it leaves by a plus, and below the others.
        let (value, mut signs) = (stack.value(), stack.signs().take(50));
        descend(|here| {
            signs.next().inspect(|sign| {
                assert!(sign.view(value.clone() - here.clone().into()) > Surreal::default(), "{stack}");
            })
        });
        assert!(SignExpansion::of(&value).unwrap().signs().take(50).eq(stack.signs().take(50)), "{stack}");
        assert_eq!((-stack.clone()).value(), -value);
    }
}

#[test]
fn a_malformed_stack_is_refused_at_its_fault() {
    for (text, span) in
        [("LX", 1..2), ("L(R", 1..2), ("L()", 2..3), ("(L)X", 3..4), ("L)", 1..2), ("Lé", 1..3)]
    {
        assert_eq!(text.parse::<SignExpansion>().unwrap_err().span(), Some(span), "{text}");
    }
}

#[test]
fn omega_and_its_inverse_have_their_places() {
    let (omega, epsilon, third) = (Surreal::omega(), Surreal::epsilon(), Surreal::from(ratio(1, 3)));
    assert!(epsilon < (Dyadic::ONE >> 500).into() && omega > (Dyadic::ONE << 500).into());
    assert_eq!([&epsilon, &-omega.clone()].map(Surreal::outcome), [Outcome::Left, Outcome::Right]);
    assert_eq!(&omega * &epsilon, Dyadic::ONE.into());
    assert_eq!(third.checked_div(&omega), Ok(&third * &epsilon));
    assert!(third.checked_div(&Surreal::default()).is_err());
    assert_eq!((&third - &epsilon).coefficients(), Some([ratio(0, 1), ratio(1, 3), ratio(-1, 1)]));
    assert_eq!((&omega * &omega).coefficients(), None);
}

#[test]
fn an_expansion_of_more_than_omega_signs_lists_its_first_omega() {
    for (text, start, length) in
        [("(L)R", "LLLLLL", "omega + 1"), ("L(RL)(R)", "LRLRLR", "2 * omega"), ("((R))", "RRRRRR", "omega^2")]
    {
        let letter = |sign| if sign == Player::Left { 'L' } else { 'R' };
        let expansion: SignExpansion = text.parse().unwrap();
        assert_eq!(expansion.signs().take(6).map(letter).collect::<String>(), start);
        assert_eq!((expansion.length().to_string(), expansion.is_finite()), (length.into(), false));
    }
}

#[test]
fn nim_arithmetic_follows_the_mex_rules() {
    const SIZE: usize = 24;
    let (mut sums, mut products) = ([[0; SIZE]; SIZE], [[0; SIZE]; SIZE]);
    for (a, b) in (0..SIZE).flat_map(|a| (0..SIZE).map(move |b| (a, b))) {
        sums[a][b] = mex((0..a).map(|x| sums[x][b]).chain((0..b).map(|y| sums[a][y])));
        let smaller = (0..a).flat_map(|x| (0..b).map(move |y| (x, y)));
        products[a][b] = mex(smaller.map(|(x, y)| products[x][b] ^ products[a][y] ^ products[x][y]));
        assert_eq!((nim_sum([a, b]), nim_product(a, b)), (sums[a][b].into(), products[a][b].into()));
    }
    assert_eq!(mex([Natural::ZERO, Natural::ONE << 100, Natural::ZERO]), 1);
}

#[test]
fn large_nimbers_are_a_field() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..5 {
        let [a, b, c] = [(); 3].map(|()| rng.u128(..) >> rng.u32(..70));
        assert_eq!(nim_product(nim_product(a, b), c), nim_product(a, nim_product(b, c)));
        assert_eq!(nim_product(a, b ^ c), nim_product(a, b) ^ nim_product(a, c));
    }
    assert_eq!(nim_product(1u128 << 64, 1u128 << 64), (3u128 << 63).into());
}
