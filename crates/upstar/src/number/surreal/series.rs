//! Conway normal forms with finitely many terms.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::ops::{Add, Mul, Neg, Sub};
use std::sync::Arc;

use dashu_base::BitTest;

use crate::budget::{self, Limit};
use crate::number::fraction::{product, sum};
use crate::number::{Natural, Rational, forward_operator};

/// The most terms of a series, with those of its exponents.
pub(super) const MAX_TERMS: usize = 100_000;
/// The most omegas in a tower. It bounds every recursion on a series.
const MAX_TOWER: usize = 100;
/// The most pairs of terms in one product.
const MAX_PAIRS: usize = 500_000;

/// `coefficient * omega^exponent`.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(crate) struct Term {
    pub exponent: Series,
    pub coefficient: Rational,
}

/// A finite sum of terms. Their exponents decrease, and no coefficient is zero.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(crate) struct Series(Option<Arc<SeriesData>>);

#[derive(PartialEq, Eq, Hash)]
struct SeriesData {
    /// Its terms and those of its exponents.
    size: usize,
    /// 1 for a rational, and one more for each level of exponents.
    height: usize,
    terms: Vec<Term>,
}

pub(super) fn too_many_terms() -> ! {
    budget::exceed(Limit::Size(format!(
        "a number has more than {MAX_TERMS} terms, with those of its exponents"
    )))
}

/// Stops a product of factors with so many terms, if it is too large.
pub(super) fn check_pairs(ours: usize, theirs: usize) {
    if ours.saturating_mul(theirs) > MAX_PAIRS {
        budget::exceed(Limit::Size(format!("a product has more than {MAX_PAIRS} pairs of terms")));
    }
}

impl Series {
    pub(crate) const ZERO: Series = Series(None);

    /// The exponents must already decrease.
    pub(super) fn of(mut terms: Vec<Term>) -> Series {
        terms.retain(|term| !term.coefficient.is_zero());
        let (mut size, mut height) = (terms.len(), 1);
        for Term { exponent, coefficient: q } in &terms {
            budget::check_bits(q.numerator().bit_len().max(q.denominator().bit_len() - 1));
            if let Some(node) = &exponent.0 {
                (size, height) = (size.saturating_add(node.size), height.max(node.height + 1));
            }
        }
        budget::spend(terms.len());
        if size > MAX_TERMS {
            too_many_terms();
        } else if height > MAX_TOWER + 1 {
            budget::exceed(Limit::Size(format!("a tower of exponents has more than {MAX_TOWER} omegas")));
        }
        Series((size > 0).then(|| Arc::new(SeriesData { size, height, terms })))
    }

    pub(crate) fn term(coefficient: impl Into<Rational>, exponent: Series) -> Series {
        Series::of(vec![Term { exponent, coefficient: coefficient.into() }])
    }

    pub(crate) fn one() -> Series {
        Rational::ONE.into()
    }

    /// The largest first.
    pub(crate) fn terms(&self) -> &[Term] {
        self.0.as_ref().map_or(&[], |node| &node.terms)
    }

    pub(crate) fn is_zero(&self) -> bool {
        self.0.is_none()
    }

    pub(crate) fn to_rational(&self) -> Option<Rational> {
        match self.terms() {
            [] => Some(Rational::ZERO),
            [only] if only.exponent.is_zero() => Some(only.coefficient.clone()),
            _ => None,
        }
    }

    pub(crate) fn is_one(&self) -> bool {
        matches!(self.terms(), [only] if only.exponent.is_zero() && only.coefficient.is_one())
    }

    pub(crate) fn sign(&self) -> Ordering {
        self.terms().first().map_or(Ordering::Equal, Term::sign)
    }

    /// The coefficient of `omega^exponent`.
    pub(super) fn coefficient(&self, exponent: &Series) -> Rational {
        let place = self.terms().binary_search_by(|term| exponent.cmp(&term.exponent));
        place.map_or(Rational::ZERO, |place| self.terms()[place].coefficient.clone())
    }

    /// The series with its exponents kept and each coefficient replaced.
    pub(super) fn map(&self, coefficient: impl Fn(&Term) -> Rational) -> Series {
        let term = |term: &Term| Term { exponent: term.exponent.clone(), coefficient: coefficient(term) };
        Series::of(self.terms().iter().map(term).collect())
    }

    pub(crate) fn times(&self, factor: &Rational) -> Series {
        self.map(|term| product(&term.coefficient, factor))
    }

    /// Its power, by squaring.
    pub(super) fn pow(&self, n: &Natural) -> Series {
        /// The thousandth power of two terms is about the most that [`MAX_PAIRS`] allows.
        const HIGHEST: usize = 1000;
        if let [Term { exponent, coefficient }] = self.terms() {
            let coefficient = crate::number::fraction::power(coefficient, n);
            return Series::term(coefficient, exponent.times(&n.clone().into()));
        } else if !self.is_zero() && *n > HIGHEST.into() {
            budget::exceed(Limit::Size(format!("a sum of terms is raised to a power above {HIGHEST}")));
        }
        (0..n.bit_len()).rev().fold(Series::one(), |power, bit| {
            let square = &power * &power;
            if n.bit(bit) { &square * self } else { square }
        })
    }
}

impl Term {
    pub(crate) fn sign(&self) -> Ordering {
        self.coefficient.numerator().cmp(&0.into())
    }
}

impl From<Rational> for Series {
    fn from(x: Rational) -> Series {
        Series::term(x, Series::ZERO)
    }
}

/// The sum of terms in any order.
impl FromIterator<Term> for Series {
    fn from_iter<I: IntoIterator<Item = Term>>(terms: I) -> Series {
        let mut sums = BTreeMap::<Series, Rational>::new();
        for Term { exponent, coefficient } in terms {
            let total = sums.entry(exponent).or_default();
            *total = sum(total, &coefficient);
            if sums.len() > MAX_TERMS {
                too_many_terms();
            }
        }
        Series::of(
            sums.into_iter().rev().map(|(exponent, coefficient)| Term { exponent, coefficient }).collect(),
        )
    }
}

/// The largest term in which two series differ decides.
impl Ord for Series {
    fn cmp(&self, other: &Series) -> Ordering {
        let (ours, theirs) = (self.terms(), other.terms());
        if std::ptr::eq(ours, theirs) {
            return Ordering::Equal;
        }
        budget::poll();
        for (a, b) in ours.iter().zip(theirs) {
            match a.exponent.cmp(&b.exponent) {
                Ordering::Greater => return a.sign(),
                Ordering::Less => return b.sign().reverse(),
                Ordering::Equal if a.coefficient != b.coefficient => {
                    return a.coefficient.cmp(&b.coefficient);
                }
                Ordering::Equal => {}
            }
        }
        let next = |of: &[Term], after: &[Term]| of.get(after.len()).map_or(Ordering::Equal, Term::sign);
        next(ours, theirs).then(next(theirs, ours).reverse())
    }
}

impl PartialOrd for Series {
    fn partial_cmp(&self, other: &Series) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Add for &Series {
    type Output = Series;

    fn add(self, other: &Series) -> Series {
        match (self.terms(), other.terms()) {
            ([], _) => other.clone(),
            (_, []) => self.clone(),
            ([a], [b]) if a.exponent == b.exponent => {
                Series::term(sum(&a.coefficient, &b.coefficient), a.exponent.clone())
            }
            (ours, theirs) => ours.iter().chain(theirs).cloned().collect(),
        }
    }
}

impl Sub for &Series {
    type Output = Series;

    fn sub(self, other: &Series) -> Series {
        self + &-other.clone()
    }
}

impl Mul for &Series {
    type Output = Series;

    fn mul(self, other: &Series) -> Series {
        let pair = |a: &Term, b: &Term| Term {
            exponent: &a.exponent + &b.exponent,
            coefficient: product(&a.coefficient, &b.coefficient),
        };
        match (self.terms(), other.terms()) {
            _ if self.is_one() => other.clone(),
            _ if other.is_one() => self.clone(),
            ([only], terms) | (terms, [only]) => {
                Series::of(terms.iter().map(|term| pair(term, only)).collect())
            }
            (ours, theirs) => {
                check_pairs(ours.len(), theirs.len());
                ours.iter().flat_map(|a| theirs.iter().map(move |b| pair(a, b))).collect()
            }
        }
    }
}

forward_operator!(Series: Add add, Sub sub, Mul mul);

impl Neg for Series {
    type Output = Series;

    fn neg(self) -> Series {
        self.map(|term| -term.coefficient.clone())
    }
}
