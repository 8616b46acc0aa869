//! The greatest common divisor of polynomials in several variables over the integers.

use std::collections::BTreeMap;

use dashu_base::{BitTest, DivRem, DivRemEuclid, UnsignedAbs};

use super::series::{MAX_TERMS, too_many_terms};
use crate::budget::{self, Limit, MAX_BITS};
use crate::number::gcd::gcd;
use crate::number::{Integer, Natural};

/// Products of two residues fit a word.
const PRIME: u64 = (1 << 31) - 1;

/// The power of each variable.
type Powers = Vec<usize>;

/// No coefficient is zero.
#[derive(Clone, Default)]
pub(super) struct Polynomial(BTreeMap<Powers, Integer>);

impl FromIterator<(Powers, Integer)> for Polynomial {
    fn from_iter<I: IntoIterator<Item = (Powers, Integer)>>(terms: I) -> Polynomial {
        let mut sum = Polynomial::default();
        terms.into_iter().for_each(|(powers, coefficient)| sum.add(powers, coefficient));
        sum
    }
}

fn with(powers: &Powers, variable: usize, power: usize) -> Powers {
    let mut powers = powers.clone();
    powers[variable] = power;
    powers
}

impl Polynomial {
    pub(super) fn terms(&self) -> impl Iterator<Item = (&Powers, &Integer)> {
        self.0.iter()
    }

    fn add(&mut self, powers: Powers, coefficient: Integer) {
        budget::spend(1 + coefficient.bit_len() / 256);
        let sum = self.0.remove(&powers).unwrap_or_default() + coefficient;
        if !sum.is_zero() {
            self.0.insert(powers, sum);
        }
    }

    /// Its degree in each variable. It must not be zero.
    fn degrees(&self) -> Powers {
        let higher = |a: Powers, b: Powers| a.into_iter().zip(b).map(|(a, b)| a.max(b)).collect();
        self.0.keys().cloned().reduce(higher).expect("it is not zero")
    }

    /// The greatest common divisor of its coefficients, and what is left of it.
    fn primitive(&self) -> (Natural, Polynomial) {
        let content = self.0.values().map(UnsignedAbs::unsigned_abs).reduce(|a, b| gcd(&a, &b));
        let content = content.expect("it is not zero");
        let rest =
            self.terms().map(|(powers, coefficient)| (powers.clone(), coefficient / &content)).collect();
        (content, rest)
    }

    /// The quotient, if there is no remainder. Neither may be zero.
    pub(super) fn divided(&self, divisor: &Polynomial) -> Option<Polynomial> {
        let less = |a: &Powers, b: &Powers| a.iter().zip(b).map(|(a, b)| a.checked_sub(*b)).collect();
        let room: Option<Powers> = less(&self.degrees(), &divisor.degrees());
        let (room, (first, lead)) = (room?, divisor.0.last_key_value()?);
        let (mut rest, mut quotient) = (self.clone(), Polynomial::default());
        while let Some((powers, coefficient)) = rest.0.last_key_value() {
            let (powers, (times, remainder)) = (less(powers, first)?, coefficient.div_rem(lead));
            less(&room, &powers).filter(|_| remainder.is_zero())?;
            for (own, coefficient) in divisor.terms() {
                rest.add(own.iter().zip(&powers).map(|(a, b)| a + b).collect(), -(coefficient * &times));
            }
            quotient.add(powers, times);
            if quotient.0.len() > MAX_TERMS {
                too_many_terms();
            }
        }
        Some(quotient)
    }

    /// The greatest common divisor of two primitive polynomials, unless it is 1.
    pub(super) fn common_factor(pair: &[Polynomial; 2]) -> Option<Polynomial> {
        let variables = 0..pair[0].degrees().len();
        let is_shared = Vec::from_iter(variables.map(|variable| may_share(pair, variable)));
        if !is_shared.contains(&true) {
            return None;
        }
        // A factor that lacks some variables divides the coefficient of each of their powers.
        let mut parts = BTreeMap::<(usize, Powers), Polynomial>::new();
        for (side, polynomial) in pair.iter().enumerate() {
            for (powers, coefficient) in polynomial.terms() {
                let kept = |shared| {
                    powers.iter().zip(&is_shared).map(|(n, &is)| n * usize::from(is == shared)).collect()
                };
                parts.entry((side, kept(false))).or_default().add(kept(true), coefficient.clone());
            }
        }
        let common = |a: Polynomial, b: Polynomial| match () {
            _ if b.divided(&a).is_some() => a,
            _ if a.divided(&b).is_some() => b,
            _ => a.gcd(&b),
        };
        parts.into_values().reduce(common)
    }

    /// Char, Geddes and Gonnet: put a large integer for a variable, and read the digits of the divisor of what
    /// results. If that divides both, it is the greatest divisor, and it does once the integer is large enough.
    fn gcd(&self, other: &Polynomial) -> Polynomial {
        if self.0.is_empty() || other.0.is_empty() {
            return if self.0.is_empty() { other } else { self }.clone();
        }
        let ((ours, a), (theirs, b)) = (self.primitive(), other.primitive());
        let content = Integer::from(gcd(&ours, &theirs));
        let degrees = Powers::from_iter(a.degrees().into_iter().zip(b.degrees()).map(|(a, b)| a.max(b)));
        let Some(variable) = degrees.iter().position(|&degree| degree > 0) else {
            return [(degrees, content)].into_iter().collect();
        };
        let norm = |of: &Polynomial| of.0.values().map(UnsignedAbs::unsigned_abs).max().unwrap_or_default();
        let mut base = Integer::from(norm(&a).min(norm(&b)) * 2u8 + 29u8);
        loop {
            if base.bit_len().saturating_mul(degrees[variable]) > MAX_BITS {
                let reason = format!("to put this quotient in lowest terms needs more than {MAX_BITS} bits");
                budget::exceed(Limit::Size(reason));
            }
            let image = budget::descend(|| a.at(variable, &base).gcd(&b.at(variable, &base)));
            let (_, guess) = image.digits(variable, &base).primitive();
            if a.divided(&guess).is_some() && b.divided(&guess).is_some() {
                return guess.0.into_iter().map(|(powers, it)| (powers, it * &content)).collect();
            }
            base = (&base << (2 + base.bit_len() / 4)) + 1;
        }
    }

    fn at(&self, variable: usize, value: &Integer) -> Polynomial {
        let term = |(powers, it): (&Powers, _)| (with(powers, variable, 0), value.pow(powers[variable]) * it);
        self.terms().map(term).collect()
    }

    /// Undoes [`at`](Self::at), with coefficients as near to 0 as they can be.
    fn digits(self, variable: usize, base: &Integer) -> Polynomial {
        let (mut polynomial, half) = (Polynomial::default(), base >> 1);
        for (powers, mut rest) in self.0 {
            let mut power = 0;
            while !rest.is_zero() {
                budget::spend(rest.bit_len() / 256);
                let (above, digit) = (rest + &half).div_rem_euclid(base);
                polynomial.add(with(&powers, variable, power), Integer::from(digit) - &half);
                (rest, power) = (above, power + 1);
            }
        }
        polynomial
    }

    /// Its coefficients in one variable, modulo the prime, with arbitrary residues for the other variables.
    fn image(&self, variable: usize) -> Vec<u64> {
        let mut image = vec![0; self.degrees()[variable] + 1];
        for (powers, coefficient) in self.terms() {
            budget::spend(powers.len());
            let mut residue = u64::try_from(coefficient.div_rem_euclid(Integer::from(PRIME)).1).unwrap_or(0);
            for (other, &n) in powers.iter().enumerate().filter(|&(other, _)| other != variable) {
                residue = residue * power(power(other as u64 + 7, 65_537), n as u64) % PRIME;
            }
            image[powers[variable]] = (image[powers[variable]] + residue) % PRIME;
        }
        image
    }
}

fn power(base: u64, n: u64) -> u64 {
    let step =
        |so_far: u64, bit: u32| so_far * so_far % PRIME * if n >> bit & 1 == 1 { base } else { 1 } % PRIME;
    (0..u64::BITS - n.leading_zeros()).rev().fold(1, step)
}

/// False only if no common factor has this variable. One that had would divide both images, and would keep its
/// degree wherever the first polynomial does.
fn may_share(pair: &[Polynomial; 2], variable: usize) -> bool {
    let [mut a, mut b] = pair.each_ref().map(|polynomial| polynomial.image(variable));
    if a.last() == Some(&0) {
        return true;
    }
    // Euclid's algorithm. The divisor `a` never ends in a zero.
    loop {
        let inverse = power(a[a.len() - 1], PRIME - 2);
        while let Some(top) = b.last().copied().filter(|&top| top == 0 || b.len() >= a.len()) {
            if top != 0 {
                budget::spend(1 + a.len() / 16);
                let times = PRIME - top * inverse % PRIME;
                b.iter_mut().rev().zip(a.iter().rev()).for_each(|(b, a)| *b = (*b + times * a) % PRIME);
            }
            b.pop();
        }
        if b.is_empty() {
            return a.len() > 1;
        }
        std::mem::swap(&mut a, &mut b);
    }
}
