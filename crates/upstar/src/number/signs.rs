//! Sign expansions: the path from 0 to a number, which is also its stack of checkers.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use dashu_base::{BitTest, UnsignedAbs};

use super::{Dyadic, Natural, Ordinal, Rational, Runs, Surreal};
use crate::budget::{self, Limit};
use crate::{Error, Player, Result};

/// The most signs that an expansion may have.
pub(super) const MAX_SIGNS: usize = 1 << 24;

/// The path from 0 to a number: a sequence of signs, `L` for plus and `R` for minus.
///
/// A group in parentheses repeats ω times. It may be followed by more signs, or nested.
///
/// ```
/// use upstar::number::{Rational, SignExpansion, Surreal};
///
/// let two_thirds: Rational = "2/3".parse().unwrap();
/// assert_eq!(SignExpansion::from(&two_thirds).to_string(), "L(RL)");
/// assert_eq!("LLRLR".parse::<SignExpansion>()?.value().to_string(), "13/8");
/// assert_eq!("(L)R".parse::<SignExpansion>()?.value().to_string(), "omega - 1");
/// assert_eq!(SignExpansion::of(&(Surreal::omega() * Surreal::omega()))?.to_string(), "((L))");
/// # Ok::<(), upstar::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub struct SignExpansion {
    /// The first ω signs are the head and then the cycle for ever. At a byte each, a tall stack is quick to copy.
    pub(super) head: Vec<Player>,
    pub(super) cycle: Vec<Player>,
    /// If there are more than ω: all the signs, and the number that they lead to.
    beyond: Option<Arc<(Runs, Surreal)>>,
}

impl SignExpansion {
    pub(super) fn new(head: Vec<Player>, cycle: Vec<Player>) -> SignExpansion {
        SignExpansion { head, cycle, beyond: None }
    }

    /// The runs must be writable. Their `value` is asked for only if they have more than ω signs.
    fn from_runs(runs: Runs, value: impl FnOnce(&Runs) -> Result<Surreal>) -> Result<SignExpansion> {
        if let Some(expansion) = runs.to_expansion() {
            return Ok(expansion);
        }
        let value = value(&runs)?;
        let start = runs.cut(&Ordinal::omega()).and_then(|(start, _)| start.to_expansion());
        Ok(SignExpansion {
            beyond: Some(Arc::new((runs, value))),
            ..start.expect("it has more than ω signs")
        })
    }

    /// The first ω signs, from the bottom. They never end if a group repeats.
    pub fn signs(&self) -> impl Iterator<Item = Player> + '_ {
        self.head.iter().chain(self.cycle.iter().cycle()).copied()
    }

    /// Whether no group repeats.
    pub fn is_finite(&self) -> bool {
        self.cycle.is_empty()
    }

    pub(crate) fn is_beyond_omega(&self) -> bool {
        self.beyond.is_some()
    }

    /// How many signs it has, which is the birthday of its value.
    pub fn length(&self) -> Ordinal {
        match self.beyond.as_deref() {
            Some((runs, _)) => runs.length(),
            None if self.is_finite() => self.head.len().into(),
            None => Ordinal::omega(),
        }
    }

    /// The number that it leads to.
    pub fn value(&self) -> Surreal {
        if let Some((_, value)) = self.beyond.as_deref() {
            return value.clone();
        }
        let Some(&first) = self.cycle.first() else {
            return sign_rule(&self.head).into();
        };
        if self.cycle.contains(&first.opponent()) {
            // Once the sign has changed, each round of the cycle adds 1/2^length of the round before.
            let after = |rounds: usize| {
                Rational::from(sign_rule(&[&self.head[..], &self.cycle.repeat(rounds)].concat()))
            };
            let (once, scale) = (after(1), Rational::from(Natural::ONE << self.cycle.len()));
            return (&once + (after(2) - &once) * &scale / (&scale - Rational::ONE)).into();
        }
        // A constant tail approaches the place where the last opposite sign was played.
        match self.head.iter().rposition(|&sign| sign != first) {
            Some(last) => Surreal::from(sign_rule(&self.head[..last])) - first.view(Surreal::epsilon()),
            None => first.view(Surreal::omega()),
        }
    }

    /// The signs before the repeating group.
    pub(crate) fn head(&self) -> &[Player] {
        &self.head
    }

    /// Its first `length` signs.
    pub(crate) fn truncated(&self, length: usize) -> SignExpansion {
        SignExpansion::new(self.signs().take(length).collect(), Vec::new())
    }

    /// The expansion of `x`, if it can be written. That rules out a quotient whose series never ends, an exponent
    /// with a coefficient that is not dyadic, and a run of ω^ω signs or more.
    pub fn of(x: &Surreal) -> Result<SignExpansion> {
        match x.to_rational() {
            Some(x) => Ok((&x).into()),
            None => SignExpansion::from_runs(Runs::of(x)?, |_| Ok(x.clone())),
        }
    }
}

/// Berlekamp's rule: each sign counts 1 until the first change, and from there half the one before.
pub(crate) fn sign_rule(signs: &[Player]) -> Dyadic {
    let Some(&first) = signs.first() else { return Dyadic::ZERO };
    let run = signs.iter().take_while(|&&sign| sign == first).count();
    let rest = &signs[run..];
    budget::check_bits(rest.len());
    // With a bit for each agreeing sign, the sum of their halves is (2 * bits + 1) / 2^length - 1.
    let mut bits = Natural::ONE;
    for (index, _) in rest.iter().enumerate().filter(|&(_, &sign)| sign == first) {
        bits.set_bit(rest.len() - index);
    }
    first.view(Dyadic::new(bits, rest.len()) + Dyadic::from(run - 1))
}

fn too_long() -> ! {
    budget::exceed(Limit::Size(format!("a sign expansion has more than {MAX_SIGNS} signs")))
}

impl From<&Rational> for SignExpansion {
    fn from(x: &Rational) -> SignExpansion {
        let first = if *x < Rational::ZERO { Player::Right } else { Player::Left };
        let sign = |bit: bool| if bit { first } else { first.opponent() };
        let (numerator, denominator) = (x.numerator().unsigned_abs(), x.denominator());
        let whole = usize::try_from(&numerator / denominator).ok().filter(|&whole| whole <= MAX_SIGNS);
        let mut head = vec![first; whole.unwrap_or_else(|| too_long())];
        let mut cycle = Vec::new();
        if x.is_int() {
            return SignExpansion::new(head, cycle);
        }
        // After the change of sign come the fraction's binary digits, less a final 1.
        head.extend([first, first.opponent()]);
        let places = denominator.trailing_zeros().unwrap_or(0);
        let odd = denominator >> places;
        let fraction = numerator % denominator;
        let (digits, start) = (&fraction / &odd, &fraction % &odd);
        head.extend((0..places).rev().map(|place| sign(digits.bit(place))));
        if start.is_zero() {
            head.pop();
            return SignExpansion::new(head, cycle);
        }
        let mut remainder = start.clone();
        while cycle.is_empty() || remainder != start {
            budget::spend(1 + odd.bit_len() / 256);
            remainder <<= 1;
            cycle.push(sign(remainder >= odd));
            if remainder >= odd {
                remainder -= &odd;
            }
            if cycle.len() > MAX_SIGNS {
                too_long();
            }
        }
        // Start the cycle as early as it can, above the bottom sign.
        let early =
            head[1..].iter().rev().zip(cycle.iter().rev().cycle()).take_while(|(a, b)| a == b).count();
        let turn = early % cycle.len();
        head.truncate(head.len() - early);
        cycle.rotate_right(turn);
        SignExpansion::new(head, cycle)
    }
}

impl std::ops::Neg for SignExpansion {
    type Output = SignExpansion;

    fn neg(self) -> SignExpansion {
        let [head, cycle] =
            [self.head, self.cycle].map(|signs| signs.into_iter().map(Player::opponent).collect());
        let beyond = self.beyond.map(Arc::unwrap_or_clone).map(|(runs, value)| Arc::new((-runs, -value)));
        SignExpansion { head, cycle, beyond }
    }
}

/// Whose checker the letter at this place is.
pub(super) fn checker(letter: char, at: usize) -> Result<Player> {
    match letter.to_ascii_uppercase() {
        'L' | 'B' => Ok(Player::Left),
        'R' => Ok(Player::Right),
        _ => {
            Err(Error::new(format!("{letter:?} is not a checker: use L or B for Left's, and R for Right's"))
                .at(at..at + letter.len_utf8()))
        }
    }
}

pub(super) fn letter(sign: Player) -> char {
    if sign == Player::Left { 'L' } else { 'R' }
}

impl FromStr for SignExpansion {
    type Err = Error;

    fn from_str(text: &str) -> Result<SignExpansion> {
        if text.contains('(') {
            let runs: Runs = text.parse()?;
            runs.check_writable()?;
            return SignExpansion::from_runs(runs, Runs::value);
        }
        let letters = text.char_indices().filter(|(_, letter)| !letter.is_whitespace());
        let head = letters.map(|(at, letter)| checker(letter, at)).collect::<Result<_>>()?;
        Ok(SignExpansion::new(head, Vec::new()))
    }
}

impl fmt::Display for SignExpansion {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some((runs, _)) = self.beyond.as_deref() {
            return runs.fmt(f);
        }
        let letters = |signs: &[Player]| -> String { signs.iter().map(|&sign| letter(sign)).collect() };
        f.write_str(&letters(&self.head))?;
        if self.is_finite() { Ok(()) } else { write!(f, "({})", letters(&self.cycle)) }
    }
}

crate::text::debug_as_display!(SignExpansion);
