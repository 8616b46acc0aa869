//! Numbers and nimbers beyond the short games.
//!
//! A [`Series`] is a finite sum of terms q·ω^x, with q rational and x a series. A [`Surreal`] number is a
//! quotient of two, and these make an ordered field.

mod factors;
mod gonshor;
mod ordinal;
mod polynomial;
mod runs;
mod series;

use std::cmp::Ordering;
use std::ops::{Add, Mul, Neg, Sub};

use dashu_base::{Inverse, UnsignedAbs};
pub use ordinal::Ordinal;
pub(crate) use runs::{Piece, Run, Runs};
pub(crate) use series::{Series, Term};

use self::factors::factors;
use super::fraction::quotient;
use super::{Dyadic, Integer, Natural, Rational, forward_operator};
use crate::{Error, Outcome, Player, Result};

/// A surreal number that arithmetic can make from the rationals and powers of ω.
///
/// Each is a quotient of two Conway normal forms with finitely many terms, so they make an ordered field. Arithmetic
/// is exact. A result that is too large to hold stops the computation with [`Limit::Size`](crate::Limit::Size).
///
/// ```
/// use upstar::number::{Dyadic, Surreal};
///
/// let (omega, one) = (Surreal::omega(), Surreal::from(Dyadic::ONE));
/// assert_eq!((&one - &Surreal::epsilon()).to_string(), "1 - 1/omega");
///
/// let product = (&omega + &one) * (&omega - &one);
/// assert_eq!(product.to_string(), "omega^2 - 1");
/// assert_eq!(product.checked_div(&(&omega + &one))?, omega - one);
/// # Ok::<(), upstar::Error>(())
/// ```
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Surreal {
    numerator: Series,
    /// It shares no factor with the numerator. Its first coefficient is 1 and its last exponent 0, so equal numbers
    /// are held alike.
    denominator: Series,
}

impl Surreal {
    /// The quotient of series with no common factor.
    fn coprime(numerator: Series, denominator: Series) -> Surreal {
        if denominator.is_one() || numerator.is_zero() {
            return numerator.into();
        }
        let terms = denominator.terms();
        let unit = Series::term((&terms[0].coefficient).inv(), -terms[terms.len() - 1].exponent.clone());
        Surreal { numerator: &numerator * &unit, denominator: &denominator * &unit }
    }

    /// ω, the simplest number above every integer.
    pub fn omega() -> Surreal {
        Series::term(1, Series::one()).into()
    }

    /// 1/ω, the simplest positive number below every positive fraction.
    pub fn epsilon() -> Surreal {
        Series::term(1, -Series::one()).into()
    }

    pub(crate) fn to_series(&self) -> Option<&Series> {
        self.denominator.is_one().then_some(&self.numerator)
    }

    /// The rational that it equals, if there is one.
    pub fn to_rational(&self) -> Option<Rational> {
        self.to_series()?.to_rational()
    }

    /// The rationals a, q and b, if it equals a·ω + q + b/ω.
    pub fn coefficients(&self) -> Option<[Rational; 3]> {
        let mut terms = <[Rational; 3]>::default();
        for Term { exponent, coefficient } in self.to_series()?.terms() {
            let place = Rational::ONE - exponent.to_rational().filter(Rational::is_int)?;
            *terms.get_mut(usize::try_from(place.numerator()).ok()?)? = coefficient.clone();
        }
        Some(terms)
    }

    /// The ordinal that it equals, if there is one.
    pub fn to_ordinal(&self) -> Option<Ordinal> {
        Ordinal::of(self.to_series()?)
    }

    /// The rational that it is infinitely close to, unless it is infinite.
    pub fn standard_part(&self) -> Option<Rational> {
        let Some(first) = self.numerator.terms().first() else { return Some(Rational::ZERO) };
        match first.exponent.cmp(&self.denominator.terms()[0].exponent) {
            Ordering::Less => Some(Rational::ZERO),
            Ordering::Equal => Some(first.coefficient.clone()),
            Ordering::Greater => None,
        }
    }

    /// Who wins it.
    pub fn outcome(&self) -> Outcome {
        Outcome::from_first_wins(|player: Player| player.view(self.numerator.sign() as i8) > 0)
    }

    /// A numerator and a denominator as one would write them: with whole coefficients and no negative exponent.
    pub(crate) fn written_parts(&self) -> [Series; 2] {
        let parts = [&self.numerator, &self.denominator];
        let (mut multiple, mut lowest) = (Natural::ONE, &Series::ZERO);
        for term in parts.into_iter().flat_map(Series::terms) {
            let missing = quotient(&multiple.clone().into(), &term.coefficient.denominator().clone().into());
            (multiple, lowest) = (multiple * missing.denominator(), lowest.min(&term.exponent));
        }
        let unit = Series::term(multiple, -lowest.clone());
        parts.map(|part| part * &unit)
    }

    fn inverse(&self) -> Result<Surreal> {
        if self.numerator.is_zero() {
            return Err(Error::new("division by zero"));
        }
        Ok(Surreal::coprime(self.denominator.clone(), self.numerator.clone()))
    }

    /// The quotient, unless `other` is zero.
    pub fn checked_div(&self, other: &Surreal) -> Result<Surreal> {
        Ok(self * &other.inverse()?)
    }

    /// The number raised to a power. The exponent must be an integer, unless the number is ω: then it may be any finite
    /// sum of powers of ω, and the result is Conway's ω-map.
    pub fn pow(&self, exponent: &Surreal) -> Result<Surreal> {
        if let Some(n) = exponent.to_rational().filter(Rational::is_int) {
            let base = if *n.numerator() < Integer::ZERO { self.inverse()? } else { self.clone() };
            let n = n.numerator().unsigned_abs();
            return Ok(Surreal::coprime(base.numerator.pow(&n), base.denominator.pow(&n)));
        }
        match exponent.to_series() {
            _ if *self != Surreal::omega() => {
                Err(Error::new("expected a whole number as the exponent, since only omega takes any other"))
            }
            Some(exponent) => Ok(Series::term(1, exponent.clone()).into()),
            None => {
                Err(Error::new("an exponent must be a finite sum of powers of omega, and not a quotient"))
            }
        }
    }
}

impl From<Series> for Surreal {
    fn from(numerator: Series) -> Surreal {
        Surreal { numerator, denominator: Series::one() }
    }
}

impl From<Rational> for Surreal {
    fn from(x: Rational) -> Surreal {
        Series::from(x).into()
    }
}

impl From<Dyadic> for Surreal {
    fn from(x: Dyadic) -> Surreal {
        Rational::from(x).into()
    }
}

impl Default for Surreal {
    fn default() -> Surreal {
        Series::ZERO.into()
    }
}

impl TryFrom<&Surreal> for Dyadic {
    type Error = Error;

    fn try_from(x: &Surreal) -> Result<Dyadic> {
        let not_short = || Error::new("a number with omega in it is not dyadic, so it is not a short game");
        (&x.to_rational().ok_or_else(not_short)?).try_into()
    }
}

impl Ord for Surreal {
    fn cmp(&self, other: &Surreal) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
        }
        (&self.numerator * &other.denominator).cmp(&(&other.numerator * &self.denominator))
    }
}

impl PartialOrd for Surreal {
    fn partial_cmp(&self, other: &Surreal) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Surreal {
    type Output = Surreal;

    /// Only a factor that the denominators share can cancel.
    fn add(self, other: &Surreal) -> Surreal {
        let (shared, [ours, theirs]) = factors([&self.denominator, &other.denominator]);
        let numerator = &self.numerator * &theirs + &other.numerator * &ours;
        let (_, [numerator, shared]) = factors([&numerator, &shared]);
        Surreal::coprime(numerator, ours * theirs * shared)
    }
}

impl Sub for &Surreal {
    type Output = Surreal;

    fn sub(self, other: &Surreal) -> Surreal {
        self + &-other.clone()
    }
}

impl Mul for &Surreal {
    type Output = Surreal;

    fn mul(self, other: &Surreal) -> Surreal {
        let (_, [p, q]) = factors([&self.numerator, &other.denominator]);
        let (_, [r, s]) = factors([&other.numerator, &self.denominator]);
        Surreal::coprime(p * r, q * s)
    }
}

forward_operator!(Surreal: Add add, Sub sub, Mul mul);

impl Neg for Surreal {
    type Output = Surreal;

    fn neg(self) -> Surreal {
        Surreal { numerator: -self.numerator, ..self }
    }
}

impl std::iter::Sum for Surreal {
    /// The series are added all at once, which keeps a long sum from taking quadratic time.
    fn sum<I: Iterator<Item = Surreal>>(numbers: I) -> Surreal {
        let (series, quotients): (Vec<_>, Vec<_>) = numbers.partition(|x| x.denominator.is_one());
        let series: Series = series.iter().flat_map(|x| x.numerator.terms()).cloned().collect();
        quotients.into_iter().fold(series.into(), Add::add)
    }
}
