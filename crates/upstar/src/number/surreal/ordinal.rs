//! The ordinals below ε₀, with Cantor's arithmetic and nim arithmetic.

use std::collections::BTreeMap;

use dashu_base::UnsignedAbs;

use super::series::check_pairs;
use super::{Series, Surreal, Term};
use crate::number::{Natural, Rational, nim_product};
use crate::{Error, Result, budget};

/// An ordinal below ε₀, held as its Cantor normal form.
///
/// Cantor's sum and product do not commute, so they are the methods [`then`](Self::then) and [`times`](Self::times).
/// For the sum and product of numbers, convert it to a [`Surreal`].
///
/// ```
/// use upstar::number::Ordinal;
///
/// let (omega, two) = (Ordinal::omega(), Ordinal::from(2));
/// assert_eq!(omega.then(&two).to_string(), "omega + 2");
/// assert_eq!(two.then(&omega), omega);
/// assert_eq!(Ordinal::nim_sum([&omega.then(&two), &omega]), two);
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ordinal(Series);

fn is_ordinal(series: &Series) -> bool {
    series
        .terms()
        .iter()
        .all(|term| term.coefficient.is_int() && term.sign().is_gt() && is_ordinal(&term.exponent))
}

impl Ordinal {
    /// The least ordinal, 0.
    pub const ZERO: Ordinal = Ordinal(Series::ZERO);

    pub(super) fn of(series: &Series) -> Option<Ordinal> {
        is_ordinal(series).then(|| Ordinal(series.clone()))
    }

    /// ω^`self` · `count`.
    pub fn power(&self, count: impl Into<Natural>) -> Ordinal {
        Ordinal(Series::term(count.into(), self.0.clone()))
    }

    pub(crate) fn one() -> Ordinal {
        Ordinal(Series::one())
    }

    /// ω, the first infinite ordinal.
    pub fn omega() -> Ordinal {
        Ordinal::one().power(1u8)
    }

    /// Whether it is 0.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The natural number that it is, if it is finite.
    pub fn to_natural(&self) -> Option<Natural> {
        self.0.to_rational().map(|n| n.numerator().unsigned_abs())
    }

    /// The exponent and the coefficient of each term, the largest first.
    pub fn terms(&self) -> impl Iterator<Item = (Ordinal, Natural)> + '_ {
        let parts =
            |term: &Term| (Ordinal(term.exponent.clone()), term.coefficient.numerator().unsigned_abs());
        self.0.terms().iter().map(parts)
    }

    /// Cantor's sum: `self`, and then `other`, which swallows the terms that are smaller than its first.
    #[must_use]
    pub fn then(&self, other: &Ordinal) -> Ordinal {
        let Some(first) = other.0.terms().first() else { return self.clone() };
        let kept = self.0.terms().partition_point(|term| term.exponent >= first.exponent);
        let mut terms = [&self.0.terms()[..kept], other.0.terms()].concat();
        if kept > 0 && terms[kept - 1].exponent == first.exponent {
            let merged = terms.remove(kept).coefficient;
            terms[kept - 1].coefficient += merged;
        }
        Ordinal(Series::of(terms))
    }

    /// What is left of it after a `start` that is no larger.
    pub(crate) fn after(&self, start: &Ordinal) -> Ordinal {
        let (whole, start) = (self.0.terms(), start.0.terms());
        let same = whole.iter().zip(start).take_while(|(a, b)| a == b).count();
        let mut rest = whole[same..].to_vec();
        if let (Some(first), Some(taken)) = (rest.first_mut(), start.get(same))
            && first.exponent == taken.exponent
        {
            first.coefficient -= &taken.coefficient;
        }
        Ordinal(Series::of(rest))
    }

    /// Cantor's product: `copies` copies of `self`, one after another.
    #[must_use]
    pub fn times(&self, copies: &Ordinal) -> Ordinal {
        let Some((degree, lead)) = self.terms().next() else { return Ordinal::ZERO };
        let part = |(exponent, count): (Ordinal, Natural)| match exponent.is_zero() {
            true => degree.power(&lead * (count - 1u8)).then(self),
            false => degree.then(&exponent).power(count),
        };
        Ordinal(copies.terms().flat_map(|term| part(term).0.terms().to_vec()).collect())
    }

    /// The nim sum. Each ω^e is a power of 2, so the coefficients add without carrying.
    pub fn nim_sum<'a>(heaps: impl IntoIterator<Item = &'a Ordinal>) -> Ordinal {
        Ordinal::nim_total(heaps.into_iter().flat_map(Ordinal::terms))
    }

    fn nim_total(terms: impl Iterator<Item = (Ordinal, Natural)>) -> Ordinal {
        let mut sums = BTreeMap::<Ordinal, Natural>::new();
        terms.for_each(|(exponent, count)| *sums.entry(exponent).or_default() ^= count);
        let term =
            |(exponent, count): (Ordinal, Natural)| Term { exponent: exponent.0, coefficient: count.into() };
        Ordinal(Series::of(sums.into_iter().rev().map(term).collect()))
    }

    /// The nim product, below ω^ω. There (Conway, On Numbers and Games, chapter 6) ω is a cube root of 2, ω³
    /// of ω, ω⁹ of ω³, and so on. So exponents add in base 3, but each carry goes down a place.
    pub fn nim_product(&self, other: &Ordinal) -> Result<Ordinal> {
        let digits = |(exponent, count): (Ordinal, Natural)| {
            let too_high = || Error::new("the nim product is known here only for ordinals below omega^omega");
            let written = exponent.to_natural().ok_or_else(too_high)?.in_radix(3).to_string();
            Ok((Vec::from_iter(written.bytes().rev().map(|digit| digit - b'0')), count))
        };
        let [ours, theirs] =
            [self, other].map(|factor| factor.terms().map(digits).collect::<Result<Vec<_>>>());
        let (ours, theirs) = (ours?, theirs?);
        check_pairs(ours.len(), theirs.len());
        let product = |(a, m): &(Vec<u8>, Natural), (b, n): &(Vec<u8>, Natural)| {
            let (mut written, mut carry) = (String::new(), 0);
            budget::spend(a.len().max(b.len()));
            for place in (0..a.len().max(b.len())).rev() {
                let sum = a.get(place).unwrap_or(&0) + b.get(place).unwrap_or(&0) + carry;
                written.push(char::from(b'0' + sum % 3));
                carry = sum / 3;
            }
            let exponent = Natural::from_str_radix(&written, 3).expect("these are digits");
            (exponent.into(), nim_product(nim_product(m.clone(), n.clone()), 1 + carry))
        };
        Ok(Ordinal::nim_total(ours.iter().flat_map(|a| theirs.iter().map(move |b| product(a, b)))))
    }
}

impl From<Natural> for Ordinal {
    fn from(n: Natural) -> Ordinal {
        Ordinal(Rational::from(n).into())
    }
}

impl From<usize> for Ordinal {
    fn from(n: usize) -> Ordinal {
        Natural::from(n).into()
    }
}

impl From<Ordinal> for Surreal {
    fn from(ordinal: Ordinal) -> Surreal {
        ordinal.0.into()
    }
}
