//! Arithmetic on fractions that a budget can stop. The library's operators reduce in one long call.

use dashu_base::{BitTest, DivEuclid, Inverse, UnsignedAbs};
use dashu_ratio::Relaxed;

use super::gcd::{QUICK_BITS, gcd};
use super::{Integer, Natural, Rational};

fn is_small(x: &Rational) -> bool {
    x.numerator().bit_len().max(x.denominator().bit_len()) <= QUICK_BITS
}

/// The fraction of parts that have no common factor.
pub(super) fn coprime(numerator: Integer, denominator: Natural) -> Rational {
    // SAFETY: in the version that Cargo.toml pins, both are transparent wrappers of one representation. The library
    // has no other way to make a `Rational` without reducing it again.
    unsafe { std::mem::transmute::<Relaxed, Rational>(Relaxed::from_parts(numerator, denominator)) }
}

fn cancel(numerator: &Integer, denominator: &Natural) -> (Integer, Natural) {
    let common = gcd(&numerator.unsigned_abs(), denominator);
    (numerator / &common, denominator / &common)
}

pub(crate) fn sum(a: &Rational, b: &Rational) -> Rational {
    if is_small(a) && is_small(b) {
        return a + b;
    }
    // Only a factor that the denominators share can cancel.
    let shared = gcd(a.denominator(), b.denominator());
    let (a_own, b_own) = (a.denominator() / &shared, b.denominator() / &shared);
    let (numerator, shared) = cancel(&(a.numerator() * &b_own + b.numerator() * &a_own), &shared);
    coprime(numerator, a_own * b_own * shared)
}

pub(super) fn product(a: &Rational, b: &Rational) -> Rational {
    if is_small(a) && is_small(b) {
        return a * b;
    }
    let ((p, q), (r, s)) = (cancel(a.numerator(), b.denominator()), cancel(b.numerator(), a.denominator()));
    coprime(p * r, q * s)
}

/// `b` must not be zero.
pub(crate) fn quotient(a: &Rational, b: &Rational) -> Rational {
    product(a, &b.inv())
}

pub(super) fn power(x: &Rational, n: &Natural) -> Rational {
    let largest = x.numerator().unsigned_abs().max(x.denominator().clone());
    let n = if largest.is_one() && !n.is_zero() {
        // For 0, 1 and -1, only its parity matters.
        2 - usize::from(n.bit(0))
    } else {
        usize::try_from(n).unwrap_or(usize::MAX)
    };
    // Beyond the range of f64, a count of its words is close enough.
    let bits = largest.to_f64().value().log2().min((largest.as_words().len() * 64) as f64);
    crate::budget::check_bits((bits * n as f64) as usize);
    x.pow(n as isize)
}

/// What is left of `a` after a whole number of `b`, with the sign of `b`; `None` if that is zero.
pub fn remainder(a: &Rational, b: &Rational) -> Option<Rational> {
    let (above, below) = (a.numerator() * b.denominator(), b.numerator() * a.denominator());
    let whole =
        (!b.is_zero()).then(|| (above * below.sign()).div_euclid(Integer::from(below.unsigned_abs())))?;
    Some(sum(a, &product(&(-whole).into(), b)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn large_fractions_come_out_in_lowest_terms() {
        let large = Rational::from(Natural::ONE << (QUICK_BITS + 1));
        let small = ["0", "1", "-5/6", "7/12", "9/10", "-3"].map(|text| text.parse::<Rational>().unwrap());
        for (a, b) in small.iter().flat_map(|a| small.iter().map(move |b| (a, b))) {
            for a in [a.clone(), a * &large, a + &large] {
                assert!(sum(&a, b) == &a + b && product(&a, b) == &a * b);
                assert!(sum(&a, &-a.clone()).into_parts() == Rational::ZERO.into_parts());
                assert!(b.is_zero() || quotient(&a, b) == &a / b);
                assert!(remainder(&a, b) == (!b.is_zero()).then(|| &a - (&a / b).floor() * b));
            }
        }
    }
}
