//! The common factor of two series.
//!
//! Exponents are sums of rational multiples of a few powers ω^e. So, up to a factor of one term, a series is a
//! polynomial with a variable for each e, which stands for a root of ω^(ω^e).

use std::collections::BTreeSet;

use dashu_base::UnsignedAbs;

use super::polynomial::Polynomial;
use super::{Series, Term};
use crate::budget::{self, Limit};
use crate::number::Rational;
use crate::number::fraction::{product, quotient, sum};
use crate::number::gcd::gcd;

const MAX_VARIABLES: usize = 64;
const MAX_DEGREE: usize = 10_000;

/// The largest rational of which all these are whole multiples; 1 if they are all zero.
fn measure<'a>(numbers: impl Iterator<Item = &'a Rational>) -> Rational {
    let common = |a: Rational, b: &Rational| {
        let below = a.denominator() / gcd(a.denominator(), b.denominator()) * b.denominator();
        quotient(&gcd(&a.numerator().unsigned_abs(), &b.numerator().unsigned_abs()).into(), &below.into())
    };
    let mut numbers = numbers.filter(|x| !x.is_zero()).peekable();
    numbers.peek().map(|&first| first.clone()).map_or(Rational::ONE, |first| numbers.fold(first, common))
}

fn out_of_reach(needs: String) -> ! {
    budget::exceed(Limit::Size(format!("to put this quotient in lowest terms needs polynomials {needs}")))
}

/// Their greatest common factor, and what is left of each.
pub(super) fn factors(pair: [&Series; 2]) -> (Series, [Series; 2]) {
    let coprime = || (Series::one(), pair.map(Series::clone));
    if pair.iter().any(|series| series.terms().len() < 2) {
        return coprime();
    } else if pair[0] == pair[1] {
        return (pair[0].clone(), [Series::one(), Series::one()]);
    }
    let exponents = pair.iter().flat_map(|series| series.terms()).flat_map(|term| term.exponent.terms());
    let scales: BTreeSet<&Series> = exponents.map(|term| &term.exponent).collect();
    if scales.len() > MAX_VARIABLES {
        out_of_reach(format!("in more than {MAX_VARIABLES} variables"));
    }
    // For each series, its least power of each variable; and each term's powers above those.
    let (mut least, mut powers) = ([vec![], vec![]], pair.map(|series| vec![vec![]; series.terms().len()]));
    let mut steps = Vec::new();
    for &scale in scales.iter().rev() {
        let term = |coefficient| Term { exponent: scale.clone(), coefficient };
        let rises = [0, 1].map(|side| {
            let all = Vec::from_iter(pair[side].terms().iter().map(|it| it.exponent.coefficient(scale)));
            let lowest = all.iter().min().expect("it has terms");
            least[side].push(term(lowest.clone()));
            Vec::from_iter(all.iter().map(|power| sum(power, &-lowest.clone())))
        });
        let step = measure(rises.iter().flatten());
        for (powers, rise) in powers.iter_mut().flatten().zip(rises.iter().flatten()) {
            let power =
                usize::try_from(quotient(rise, &step).numerator()).ok().filter(|&it| it <= MAX_DEGREE);
            powers.push(power.unwrap_or_else(|| out_of_reach(format!("of degree above {MAX_DEGREE}"))));
        }
        steps.push(term(step));
    }
    let contents = pair.map(|series| measure(series.terms().iter().map(|term| &term.coefficient)));
    let polynomials = [0, 1].map(|side| {
        let whole = |term: &Term| quotient(&term.coefficient, &contents[side]).into_parts().0;
        powers[side].drain(..).zip(pair[side].terms().iter().map(whole)).collect::<Polynomial>()
    });
    let Some(common) = Polynomial::common_factor(&polynomials) else { return coprime() };
    let series = |polynomial: &Polynomial| -> Series {
        let raised = |(step, &power): (&Term, &usize)| Term {
            exponent: step.exponent.clone(),
            coefficient: product(&step.coefficient, &power.into()),
        };
        let terms = polynomial.terms().map(|(powers, coefficient)| Term {
            exponent: Series::of(steps.iter().zip(powers).map(raised).collect()),
            coefficient: coefficient.clone().into(),
        });
        terms.collect()
    };
    let rest = [0, 1].map(|side| {
        let unit = Series::term(contents[side].clone(), Series::of(least[side].clone()));
        series(&polynomials[side].divided(&common).expect("it is a factor")) * unit
    });
    (series(&common), rest)
}
