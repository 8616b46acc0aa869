//! The simplest number in an interval: the one that is born first.

use std::ops::Bound::{self, Excluded, Included, Unbounded};
use std::ops::RangeBounds;

use dashu_base::{BitTest, DivRemEuclid};

use super::{Dyadic, Integer, Rational};

/// The simplest number in an interval, or `None` if it holds no dyadic number.
///
/// ```
/// use std::ops::Bound::Excluded;
/// use upstar::number::{Dyadic, Rational, simplest};
///
/// let third: Rational = "1/3".parse().unwrap();
/// let half: Rational = "1/2".parse().unwrap();
/// assert_eq!(simplest((Excluded(&third), Excluded(&half))), Some(Dyadic::new(3, 3)));
/// assert_eq!(simplest(third..), Some(Dyadic::ONE));
/// ```
pub fn simplest(interval: impl RangeBounds<Rational>) -> Option<Dyadic> {
    let (low, high) = (interval.start_bound(), interval.end_bound());
    // On a grid this fine, two different ends have a grid point strictly between them.
    let exponent =
        1 + [low, high].into_iter().filter_map(end).map(|x| x.denominator().bit_len()).sum::<usize>();
    // The first grid point inside a lower end. Reducing the scaled fraction would cost far more than dividing.
    let first = |bound: Bound<Rational>| {
        let is_included = matches!(bound, Included(_));
        let (numerator, denominator) = end(bound)?.into_parts();
        crate::budget::spend(exponent / 256);
        let (floor, remainder) = (numerator << exponent).div_rem_euclid(Integer::from(denominator));
        Some(if is_included && remainder.is_zero() { floor } else { floor + 1 })
    };
    on_grid(first(low.cloned()), first(high.map(|x| -x.clone())).map(|n| -n), exponent)
}

fn end<T>(bound: Bound<T>) -> Option<T> {
    match bound {
        Included(x) | Excluded(x) => Some(x),
        Unbounded => None,
    }
}

impl Dyadic {
    /// The simplest number between two dyadic ends.
    pub(crate) fn simplest(low: Bound<&Dyadic>, high: Bound<&Dyadic>) -> Option<Dyadic> {
        let exponent = 1 + [low, high].into_iter().filter_map(end).map(Dyadic::exponent).max().unwrap_or(0);
        let nearest = |bound: Bound<&Dyadic>, inward: i8| {
            let step = if matches!(bound, Excluded(_)) { inward } else { 0 };
            end(bound).map(|x| (x.numerator() << (exponent - x.exponent())) + step)
        };
        on_grid(nearest(low, 1), nearest(high, -1), exponent)
    }
}

/// The simplest of first/2^exponent, ..., last/2^exponent.
fn on_grid(first: Option<Integer>, last: Option<Integer>, exponent: usize) -> Option<Dyadic> {
    match (first, last) {
        (Some(first), Some(last)) if first > last => None,
        (first, Some(last)) if last < Integer::ZERO => {
            on_grid(Some(-last), first.map(|n| -n), exponent).map(|x| -x)
        }
        (Some(first), last) if first > Integer::ZERO => {
            let before: Integer = first - 1;
            let next_integer: Integer = (&before >> exponent) + 1;
            Some(match last {
                Some(last) if last < &next_integer << exponent => {
                    // Keep the bits that the ends share, and the first on which they differ.
                    let dropped = (before ^ &last).bit_len() - 1;
                    Dyadic::new(last >> dropped, exponent - dropped)
                }
                _ => Dyadic::from(next_integer),
            })
        }
        _ => Some(Dyadic::ZERO),
    }
}
