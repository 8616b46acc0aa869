//! A greatest common divisor that a budget can stop.
//!
//! The library's takes quadratic time in one call, which is seconds for the largest numbers. So those are first
//! shortened by Lehmer's method: the leading bits alone decide a run of Euclid's steps, which is then applied to the
//! whole pair at once. Any such run keeps the divisor, so a poor one costs only time.

use dashu_base::{BitTest, DivRem, Gcd, UnsignedAbs};

use super::{Integer, Natural};
use crate::budget::spend;

/// Up to here the library takes some tens of milliseconds.
pub(super) const QUICK_BITS: usize = 1 << 18;

/// How to get each number of a later pair from an earlier pair.
type Steps = [[Integer; 2]; 2];

pub(super) fn gcd(a: &Natural, b: &Natural) -> Natural {
    gcd_beyond(QUICK_BITS, a, b)
}

fn gcd_beyond(quick: usize, a: &Natural, b: &Natural) -> Natural {
    let (Some(a_twos), Some(b_twos)) = (a.trailing_zeros(), b.trailing_zeros()) else { return a + b };
    let mut pair = [a >> a_twos, b >> b_twos].map(Integer::from);
    shorten(&mut pair, quick, None);
    let [a, b] = pair.map(Integer::unsigned_abs);
    a.gcd(b) << a_twos.min(b_twos)
}

/// Takes steps until the smaller of the pair has at most `bits` bits, and adds them to `taken`.
fn shorten(pair: &mut [Integer; 2], bits: usize, mut taken: Option<&mut Steps>) {
    /// Fewer bits than this are taken off one step at a time.
    const LEAST_RUN: usize = 24;
    loop {
        for place in 0..2 {
            if pair[place] < Integer::ZERO {
                let factors = taken.iter_mut().flat_map(|taken| &mut taken[place]);
                factors.chain([&mut pair[place]]).for_each(|x| *x = -std::mem::take(x));
            }
        }
        if pair[0] < pair[1] {
            pair.swap(0, 1);
            taken.iter_mut().for_each(|taken| taken.swap(0, 1));
        }
        let [long, short] = [pair[0].bit_len(), pair[1].bit_len()];
        if short <= bits {
            return;
        }
        spend(1 + long / 256);
        let run = (long - bits).min(long / 4);
        if run >= LEAST_RUN && long - short < run / 2 {
            let mut steps = [[Integer::ONE, Integer::ZERO], [Integer::ZERO, Integer::ONE]];
            shorten(&mut pair.each_ref().map(|x| x >> (long - 2 * run)), run, Some(&mut steps));
            let combine = |[x, y]: [&Integer; 2]| steps.each_ref().map(|[p, q]| p * x + q * y);
            *pair = combine(pair.each_ref());
            if let Some(taken) = &mut taken {
                let [[a, c], [b, d]] = [0, 1].map(|column| combine([&taken[0][column], &taken[1][column]]));
                **taken = [[a, b], [c, d]];
            }
        } else {
            let (quotient, remainder) = (&pair[0]).div_rem(&pair[1]);
            pair[0] = remainder;
            if let Some([first, second]) = &mut taken {
                first.iter_mut().zip(second).for_each(|(x, y)| *x -= &quotient * &*y);
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_is_the_librarys() {
        let mut rng = fastrand::Rng::with_seed(1);
        for _ in 0..300 {
            // Runs of zeros and ones make large quotients, and leading bits that mislead.
            let mut number = || {
                let (length, runs) = (rng.usize(..200), rng.bool());
                let byte = |_| if runs && rng.u8(..20) > 0 { [0, 255][length % 2] } else { rng.u8(..) };
                Natural::from_le_bytes(&(0..length).map(byte).collect::<Vec<_>>())
            };
            let (common, a, b) = (number() + 1u8, number() + 1u8, number());
            for (a, b) in [(&a * &common, &b * &common), (&a * &common + &b, &a * &common)] {
                assert_eq!(gcd_beyond(64, &a, &b), (&a).gcd(&b), "{a} {b}");
            }
        }
    }

    #[test]
    fn a_budget_stops_it() {
        let (a, b) = (Natural::from(3u8).pow(9000), Natural::from(7u8).pow(5000));
        let spent = crate::Budget::new().timeout(std::time::Duration::ZERO);
        assert!(spent.run(|| gcd_beyond(64, &a, &b)).is_err());
    }
}
