//! Prime factors: by trial division until what is left fits in a word, and then by `num-prime`.

use std::iter::repeat_n;

use num_prime::nt_funcs::factorize64;

use crate::budget;
use crate::number::Natural;

const SMALL_PRIMES: [u64; 12] = [2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37];

/// The prime factors of a positive number, smallest first, with repeats.
pub(super) fn prime_factors(n: &Natural) -> Vec<Natural> {
    let (mut rest, mut primes, mut trial) = (n.clone(), Vec::new(), 2u64);
    let word = loop {
        budget::spend(1 + rest.as_words().len() / 16);
        if &rest % trial == 0 {
            rest /= trial;
            primes.push(trial);
        } else if let Ok(word) = u64::try_from(&rest) {
            break word;
        } else {
            trial += 1 + trial % 2;
        }
    };
    primes.extend(factorize64(word).into_iter().flat_map(|(prime, power)| repeat_n(prime, power)));
    primes.into_iter().map(Natural::from).collect()
}

/// Whether what the small primes leave of a positive number fits in a word, so that its factors come quickly.
pub(super) fn is_easy(n: &Natural) -> bool {
    let mut rest = n.clone();
    SMALL_PRIMES.into_iter().for_each(|prime| _ = rest.remove(&prime.into()));
    u64::try_from(rest).is_ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_factors_are_the_primes_that_were_multiplied() {
        let cases: [&[u64]; 6] = [
            &[],
            &[2, 2, 3, 3, 3, 41],
            // A strong pseudoprime to the first nine prime bases.
            &[149_491, 747_451, 34_233_211],
            &[4_294_967_291, 4_294_967_291],
            &[u64::MAX - 58],
            &[2, 3, 1009, 4_294_967_279, 4_294_967_291],
        ];
        for primes in cases {
            let primes = Vec::from_iter(primes.iter().map(|&prime| Natural::from(prime)));
            assert_eq!(prime_factors(&primes.iter().product()), primes);
        }
    }
}
