//! Between normal forms and sign expansions (Gonshor, An Introduction to the Theory of Surreal Numbers,
//! chapter 5).
//!
//! The signs of a series are those of its terms in turn. Those of a positive term r·ω^a are:
//!
//! 1. a plus;
//! 2. each sign of a, ω^(p+1) times, where p counts the pluses of a before it;
//! 3. each sign of r after the first, ω^p times, where p counts all the pluses of a.
//!
//! The minuses of a are left out as far as it agrees with the exponent before. So is the minus that comes
//! straight after the whole of that exponent, if its coefficient is not dyadic.

use std::collections::VecDeque;

use dashu_base::{BitTest, UnsignedAbs};

use super::runs::{infinite_series, runs_of};
use super::{Ordinal, Piece, Run, Runs, Series, Surreal, Term};
use crate::Player::{self, Left, Right};
use crate::number::fraction::{quotient, sum};
use crate::number::{Dyadic, Integer, Natural, Rational, SignExpansion};
use crate::{Error, Result, budget};

fn is_dyadic(x: &Rational) -> bool {
    x.denominator().count_ones() == 1
}

/// Whether its coefficients are dyadic, in its exponents too.
fn is_all_dyadic(series: &Series) -> bool {
    series.terms().iter().all(|term| is_dyadic(&term.coefficient) && is_all_dyadic(&term.exponent))
}

/// The series whose signs can be worked out.
fn expandable(x: &Surreal) -> Result<&Series> {
    let refuse = |why: &str| Error::new(format!("the signs of this number are out of reach, since {why}"));
    match x.to_series() {
        Some(series) if series.terms().iter().all(|term| is_all_dyadic(&term.exponent)) => Ok(series),
        Some(_) => Err(refuse("an exponent has a coefficient that is not dyadic")),
        None => Err(refuse("it is a quotient, whose series has infinitely many terms")),
    }
}

fn signs_of(series: &Series) -> Runs {
    let (mut signs, mut before) = (Runs::default(), None::<(Runs, bool)>);
    for term in series.terms() {
        let sign = if term.sign().is_gt() { Left } else { Right };
        let (exponent, mut pluses) = (signs_of(&term.exponent), Ordinal::ZERO);
        let mut own = exponent.clone();
        if let Some((mut other, was_dyadic)) = before {
            let mut shared = own.part_from(&mut other);
            let runs = std::iter::from_fn(|| shared.pop());
            pluses = runs.filter(|run| run.sign == Left).fold(pluses, |all, run| all.then(&run.length));
            if !was_dyadic && other.is_empty() {
                own.skip();
            }
        }
        signs.push(Run { sign, length: pluses.power(1u8) });
        while let Some(run) = own.pop() {
            let length = if run.sign == Left {
                pluses = pluses.then(&run.length);
                pluses.power(1u8)
            } else {
                pluses.then(&Ordinal::one()).power(1u8).times(&run.length)
            };
            signs.push(Run { sign: sign.signed(run.sign), length });
        }
        // The whole part may be too large to spell out, so it is counted apart.
        let size = sign.view(term.coefficient.clone());
        let whole: Integer = size.ceil() - 1;
        signs.push(Run { sign, length: pluses.power((&whole).unsigned_abs()) });
        let fraction = SignExpansion::from(&sign.view(sum(&size, &(-whole).into())));
        runs_of(&fraction.head[1..], &pluses.power(1u8)).into_iter().for_each(|run| signs.push(run));
        signs.repeat(runs_of(&fraction.cycle, &pluses.power(1u8)));
        before = Some((exponent, fraction.is_finite()));
    }
    signs
}

/// Reads runs into terms. The length of a run tells whether it belongs to the exponent of the term being read,
/// to its coefficient, or to the next term.
#[derive(Default)]
struct Reader {
    terms: Vec<Term>,
    exponent: Runs,
    /// How many pluses the exponent has.
    pluses: Ordinal,
    /// The runs of the coefficient; none between terms.
    coefficient: Vec<(Player, Natural)>,
}

impl Reader {
    fn read(&mut self, run: &Run) -> Result<()> {
        run.length.terms().try_for_each(|(scale, count)| self.read_groups(run.sign, scale, count))
    }

    /// Reads `count` groups of ω^`scale` signs.
    fn read_groups(&mut self, sign: Player, scale: Ordinal, mut count: Natural) -> Result<()> {
        if scale < self.pluses {
            // The next exponent parts from this one at a plus.
            self.finish(Vec::new())?;
            let mut old = std::mem::take(&mut self.exponent);
            self.pluses = Ordinal::ZERO;
            while let Some(mut run) = old.pop() {
                if run.sign == Left && self.pluses.then(&run.length) > scale {
                    (run.length, old) = (scale.after(&self.pluses), Runs::default());
                }
                self.extend(run.sign, run.length);
            }
        } else if scale > self.pluses {
            if let [(_, first), rest @ ..] = &self.coefficient[..]
                && !(rest.is_empty() && first.is_one())
            {
                // No coefficient ends in so long a run. The sign before it was the first of the next term.
                self.coefficient.last_mut().expect("it has runs").1 -= 1u8;
                self.finish(Vec::new())?;
                self.coefficient.push((sign.opponent(), Natural::ONE));
            }
            if self.coefficient.first().is_some_and(|first| first.0 != sign) {
                self.extend(Right, scale.after(&self.pluses.then(&Ordinal::one())).power(count));
                return Ok(());
            }
            self.extend(Left, scale.after(&self.pluses));
            count -= self.coefficient.len();
        }
        match self.coefficient.last_mut() {
            Some((last, all)) if *last == sign => *all += count,
            _ => self.coefficient.push((sign, count)),
        }
        Ok(())
    }

    fn extend(&mut self, sign: Player, length: Ordinal) {
        if sign == Left {
            self.pluses = self.pluses.then(&length);
        }
        self.exponent.push(Run { sign, length });
    }

    /// Reads the repeating end of a coefficient.
    fn read_cycle(&mut self, runs: &VecDeque<Run>) -> Result<()> {
        let mut cycle = Vec::new();
        for run in runs {
            match &Vec::from_iter(run.length.terms())[..] {
                [(scale, count)] if *scale == self.pluses => spell(&mut cycle, run.sign, count),
                _ => return Err(infinite_series()),
            }
        }
        self.finish(cycle)?;
        self.extend(Right, Ordinal::one());
        Ok(())
    }

    /// Ends the term that is being read, if there is one.
    fn finish(&mut self, cycle: Vec<Player>) -> Result<()> {
        let runs = std::mem::take(&mut self.coefficient);
        let Some(((sign, whole), rest)) = runs.split_first() else { return Ok(()) };
        let mut head = vec![*sign];
        rest.iter().for_each(|(sign, count)| spell(&mut head, *sign, count));
        let fraction = SignExpansion::new(head, cycle).value().standard_part().unwrap_or_default();
        let coefficient = sum(&fraction, &sign.view((whole - 1u8).into()));
        self.terms.push(Term { exponent: budget::descend(|| series_of(&self.exponent))?, coefficient });
        Ok(())
    }
}

/// Adds signs of a fraction, each of which takes a bit.
fn spell(signs: &mut Vec<Player>, sign: Player, count: &Natural) {
    let count = usize::try_from(count).unwrap_or(usize::MAX);
    if signs.len().saturating_add(count) > budget::MAX_BITS + 1 {
        budget::check_bits(usize::MAX);
    }
    signs.extend(std::iter::repeat_n(sign, count));
}

fn series_of(signs: &Runs) -> Result<Series> {
    let (mut reader, mut rest, mut in_cycle) = (Reader::default(), signs.clone(), 0);
    loop {
        // A round of a cycle ends any exponent that it is in.
        if rest.period().is_some_and(|period| in_cycle > period)
            && let Some(Piece::Cycle(runs)) = rest.0.pop_front()
        {
            let mut round = Runs::default();
            runs.into_iter().for_each(|run| round.push(run));
            reader.read_cycle(&std::iter::from_fn(|| round.pop()).collect())?;
            in_cycle = 0;
            continue;
        }
        in_cycle += usize::from(rest.period().is_some());
        let Some(run) = rest.pop() else { break };
        reader.read(&run)?;
    }
    reader.finish(Vec::new())?;
    Ok(Series::of(reader.terms))
}

impl Runs {
    /// The sign expansion of `x`, if it can be written.
    pub fn of(x: &Surreal) -> Result<Runs> {
        // A rational's cycle may start among the signs of its whole part.
        let signs = match x.to_rational() {
            Some(x) => (&SignExpansion::from(&x)).into(),
            None => signs_of(expandable(x)?),
        };
        signs.check_writable().map(|()| signs)
    }

    /// The number that they lead to, unless its series has infinitely many terms.
    pub fn value(&self) -> Result<Surreal> {
        series_of(self).map(Surreal::from)
    }

    /// The height at which these signs, which are those of `own`, part from those of `other`.
    pub(crate) fn parting(&self, own: &Surreal, other: &Surreal) -> Result<Ordinal> {
        // A coefficient's period may be astronomical. Enough of its digits to tell it from ours will do.
        let own = expandable(own)?;
        let near = expandable(other)?.map(|Term { exponent, coefficient: theirs }| {
            let ours = own.coefficient(exponent);
            if is_dyadic(theirs) || *theirs == ours {
                return theirs.clone();
            }
            let places = theirs.denominator().bit_len() + ours.denominator().bit_len() + 1;
            let cell = quotient(theirs, &Dyadic::new(1, places).into()).floor();
            Dyadic::new(cell * 2 + 1, places + 1).into()
        });
        Ok(self.clone().part_from(&mut signs_of(&near)).length())
    }
}

impl Surreal {
    /// The day on which it is born, which is the length of its sign expansion. It is refused for a quotient whose
    /// series never ends, and where an exponent has a coefficient that is not dyadic.
    pub fn birthday(&self) -> Result<Ordinal> {
        // Every coefficient that is not dyadic has ω signs, and those of 2/3 are quick to find.
        let two_thirds = Rational::from_parts(2.into(), 3u8.into());
        let quick =
            |term: &Term| if is_dyadic(&term.coefficient) { &term.coefficient } else { &two_thirds }.clone();
        Ok(signs_of(&expandable(self)?.map(quick)).length())
    }

    /// The simplest number strictly between two ends, the lower first. An end that is missing is infinite.
    pub fn simplest(ends: [Option<&Surreal>; 2]) -> Result<Surreal> {
        let [low, high] = ends.map(|end| end.map(|x| expandable(x).map(signs_of)).transpose());
        let (mut path, beyond) = match (low?, high?) {
            (None, None) => (Runs::default(), None),
            (Some(low), None) => (Runs::default(), Some((Left, low))),
            (None, Some(high)) => (Runs::default(), Some((Right, high))),
            (Some(mut low), Some(mut high)) => {
                let mut path = low.part_from(&mut high);
                let mut beyond = match (low.is_empty(), high.is_empty()) {
                    (true, _) => Some((Right, high)),
                    (_, true) => Some((Left, low)),
                    _ => None,
                };
                // If the path has come to one end, it takes a step towards the other.
                if let Some((back, end)) = &mut beyond {
                    end.skip();
                    path.push(Run { sign: back.opponent(), length: Ordinal::one() });
                }
                (path, beyond)
            }
        };
        // It follows the other end for as long as that leads back, and a step further if that stops there.
        if let Some((sign, mut end)) = beyond {
            if end.first() == Some(sign) {
                path.push(end.pop().expect("it has a sign"));
            }
            path.push(Run { sign, length: usize::from(end.is_empty()).into() });
        }
        path.value()
    }
}
