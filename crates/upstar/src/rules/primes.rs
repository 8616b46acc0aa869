//! Prime factors: by trial division until what is left fits in a word, and then by Pollard's rho.

use dashu_base::Gcd;

use crate::budget;
use crate::number::Natural;

/// As bases of the Miller-Rabin test, these leave no doubt about any word.
const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// The prime factors of a positive number, smallest first, with repeats.
pub(super) fn prime_factors(n: &Natural) -> Vec<Natural> {
    let (mut rest, mut primes, mut trial) = (n.clone(), Vec::new(), 2u64);
    let mut pending = loop {
        budget::spend(1 + rest.as_words().len() / 16);
        if &rest % trial == 0 {
            rest /= trial;
            primes.push(trial);
        } else if let Ok(word) = u64::try_from(&rest) {
            break vec![word];
        } else {
            trial += 1 + trial % 2;
        }
    };
    while let Some(word) = pending.pop() {
        match proper_factor(word) {
            Some(factor) => pending.extend([factor, word / factor]),
            None => primes.extend((word > 1).then_some(word)),
        }
    }
    primes.sort();
    primes.into_iter().map(Natural::from).collect()
}

/// Whether what the small primes leave of a positive number fits in a word, so that its factors come quickly.
pub(super) fn is_easy(n: &Natural) -> bool {
    let mut rest = n.clone();
    SMALL_PRIMES.into_iter().for_each(|prime| _ = rest.remove(&prime.into()));
    u64::try_from(rest).is_ok()
}

/// a b + c, modulo n.
fn multiply_add(a: u64, b: u64, c: u64, n: u64) -> u64 {
    ((u128::from(a) * u128::from(b) + u128::from(c)) % u128::from(n)) as u64
}

fn proves_composite(base: u64, n: u64) -> bool {
    let square = |x: u64| multiply_add(x, x, 0, n);
    let twos = (n - 1).trailing_zeros();
    let power = (twos..u64::BITS)
        .rev()
        .fold(1, |x, bit| multiply_add(square(x), if (n - 1) >> bit & 1 == 1 { base } else { 1 }, 0, n));
    power != 1
        && std::iter::successors(Some(power), |&x| Some(square(x))).take(twos as usize).all(|x| x != n - 1)
}

fn proper_factor(n: u64) -> Option<u64> {
    let small = SMALL_PRIMES.into_iter().find(|&prime| n.is_multiple_of(prime));
    if n == 1 || small.is_some() || !SMALL_PRIMES.into_iter().any(|base| proves_composite(base, n)) {
        return small.filter(|&prime| prime < n);
    }
    let rho = |constant| {
        let step = |x| multiply_add(x, x, constant, n);
        let walk = std::iter::successors(Some((step(2), step(step(2)))), |&(slow, fast)| {
            Some((step(slow), step(step(fast))))
        });
        walk.inspect(|_| budget::poll())
            .map(|(slow, fast)| slow.abs_diff(fast).gcd(n))
            .find(|&factor| factor > 1)
    };
    (1..).filter_map(rho).find(|&factor| factor < n)
}
