//! Dyadic rationals m/2^k: the numbers that are short games.

use std::cmp::Ordering;
use std::fmt;
use std::iter::Sum;
use std::ops::{Add, Mul, Neg, Shl, Shr, Sub};

use dashu_base::{BitTest, UnsignedAbs};

use super::{Integer, Natural, Rational};
use crate::budget::check_bits;
use crate::{Error, error::excerpt};

/// A fraction whose denominator is a power of two, always in lowest terms.
///
/// ```
/// use upstar::number::Dyadic;
///
/// let x = Dyadic::new(3, 2) + Dyadic::new(1, 200);
/// assert!(x > Dyadic::new(3, 2));
/// assert_eq!(Dyadic::new(6, 4).to_string(), "3/8");
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct Dyadic {
    numerator: Integer,
    exponent: usize,
}

impl Dyadic {
    /// The number 0.
    pub const ZERO: Dyadic = Dyadic { numerator: Integer::ZERO, exponent: 0 };
    /// The number 1.
    pub const ONE: Dyadic = Dyadic { numerator: Integer::ONE, exponent: 0 };

    /// `numerator` / 2^`exponent`.
    pub fn new(numerator: impl Into<Integer>, exponent: usize) -> Dyadic {
        let numerator = numerator.into();
        let twos = numerator.trailing_zeros().map_or(exponent, |zeros| zeros.min(exponent));
        let (numerator, exponent) = (numerator >> twos, exponent - twos);
        check_bits(numerator.bit_len().max(exponent));
        Dyadic { numerator, exponent }
    }

    /// The m of m/2^k.
    pub fn numerator(&self) -> &Integer {
        &self.numerator
    }

    /// The k of m/2^k.
    pub fn exponent(&self) -> usize {
        self.exponent
    }

    /// Whether it is a whole number.
    pub fn is_integer(&self) -> bool {
        self.exponent == 0
    }

    /// The greatest integer that is not above it.
    pub fn floor(&self) -> Integer {
        &self.numerator >> self.exponent
    }

    /// The least integer that is not below it.
    pub fn ceil(&self) -> Integer {
        -(-self).floor()
    }

    /// The nearest `f64`, for drawing.
    pub fn to_f64(&self) -> f64 {
        Rational::from(self.clone()).to_f64().value()
    }

    pub(crate) fn sign(&self) -> Ordering {
        self.numerator.cmp(&Integer::ZERO)
    }

    /// The length of its sign expansion.
    pub(crate) fn birthday(&self) -> Natural {
        let whole = (&self.numerator).unsigned_abs() >> self.exponent;
        if self.is_integer() { whole } else { whole + self.exponent + 1u8 }
    }

    /// Left's option in its canonical form.
    pub(crate) fn left_option(&self) -> Option<Dyadic> {
        (!self.is_integer() || self.sign().is_gt()).then(|| Dyadic::new(&self.numerator - 1, self.exponent))
    }

    /// The ordinal sum x:y, whose sign expansion is that of x followed by that of y.
    pub(crate) fn ordinal_sum(&self, branch: &Dyadic) -> Dyadic {
        if branch.sign().is_lt() {
            return -(-self).ordinal_sum(&-branch);
        }
        if self.is_integer() && self.sign().is_ge() {
            return self + branch;
        }
        // n pluses climb 1 - 1/2^n of the last step, and the fraction interpolates to the next.
        let pluses = usize::try_from(branch.floor()).unwrap_or(usize::MAX);
        check_bits(pluses);
        let fraction = branch - &Dyadic::from(branch.floor());
        let climb = Dyadic::ONE - ((Dyadic::from(2) - fraction) >> (pluses + 1));
        self + &(climb >> self.exponent)
    }

    /// Both numerators over the common denominator, and its exponent.
    fn aligned(&self, other: &Dyadic) -> (Integer, Integer, usize) {
        let exponent = self.exponent.max(other.exponent);
        (
            &self.numerator << (exponent - self.exponent),
            &other.numerator << (exponent - other.exponent),
            exponent,
        )
    }
}

macro_rules! from_integers {
    ($($type:ty),*) => {$(
        impl From<$type> for Dyadic {
            fn from(n: $type) -> Dyadic {
                Dyadic::new(n, 0)
            }
        }
    )*};
}
from_integers!(i32, i64, usize, Integer);

impl From<Dyadic> for Rational {
    fn from(x: Dyadic) -> Rational {
        super::fraction::coprime(x.numerator, Natural::ONE << x.exponent)
    }
}

impl TryFrom<&Rational> for Dyadic {
    type Error = Error;

    fn try_from(x: &Rational) -> Result<Dyadic, Error> {
        let exponent = x.denominator().bit_len() - 1;
        if x.denominator().trailing_zeros() == Some(exponent) {
            return Ok(Dyadic::new(x.numerator().clone(), exponent));
        }
        let x = excerpt(&x.to_string());
        Err(Error::new(format!(
            "{x} is not dyadic (its denominator is not a power of two), so it is not a short game"
        )))
    }
}

impl Ord for Dyadic {
    fn cmp(&self, other: &Dyadic) -> Ordering {
        if self.exponent == other.exponent {
            return self.numerator.cmp(&other.numerator);
        }
        let (a, b, _) = self.aligned(other);
        a.cmp(&b)
    }
}

impl PartialOrd for Dyadic {
    fn partial_cmp(&self, other: &Dyadic) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Dyadic {
    type Output = Dyadic;

    fn add(self, other: &Dyadic) -> Dyadic {
        let (a, b, exponent) = self.aligned(other);
        Dyadic::new(a + b, exponent)
    }
}

impl Sub for &Dyadic {
    type Output = Dyadic;

    fn sub(self, other: &Dyadic) -> Dyadic {
        let (a, b, exponent) = self.aligned(other);
        Dyadic::new(a - b, exponent)
    }
}

impl Mul for &Dyadic {
    type Output = Dyadic;

    fn mul(self, other: &Dyadic) -> Dyadic {
        Dyadic::new(&self.numerator * &other.numerator, self.exponent + other.exponent)
    }
}

super::forward_operator!(Dyadic: Add add, Sub sub, Mul mul);

impl Neg for Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        Dyadic { numerator: -self.numerator, exponent: self.exponent }
    }
}

impl Neg for &Dyadic {
    type Output = Dyadic;

    fn neg(self) -> Dyadic {
        -self.clone()
    }
}

/// Multiplies by a power of two.
impl Shl<usize> for Dyadic {
    type Output = Dyadic;

    fn shl(self, places: usize) -> Dyadic {
        let cancelled = places.min(self.exponent);
        check_bits(places - cancelled);
        Dyadic::new(self.numerator << (places - cancelled), self.exponent - cancelled)
    }
}

/// Divides by a power of two, exactly.
impl Shr<usize> for Dyadic {
    type Output = Dyadic;

    fn shr(self, places: usize) -> Dyadic {
        Dyadic::new(self.numerator, self.exponent.saturating_add(places))
    }
}

impl Sum for Dyadic {
    fn sum<I: Iterator<Item = Dyadic>>(terms: I) -> Dyadic {
        terms.fold(Dyadic::ZERO, Add::add)
    }
}

impl fmt::Display for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.exponent {
            0 => write!(f, "{}", self.numerator),
            k => write!(f, "{}/{}", self.numerator, Natural::ONE << k),
        }
    }
}

impl fmt::Debug for Dyadic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
