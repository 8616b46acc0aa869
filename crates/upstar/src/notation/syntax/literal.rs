//! Run-together literals such as `-3/4v[3]*`, and the rules that tell a star from a product and an up
//! from a power.

use dashu_base::BitTest;

use super::cursor::Cursor;
use super::{Literal, Ups};
use crate::Result;
use crate::budget::MAX_BITS;
use crate::notation::write::SUPERSCRIPTS;
use crate::number::{Integer, Natural, Rational};
use crate::{Player, error::excerpt};

const VULGAR: [(&str, u8, u8); 7] =
    [("½", 1, 2), ("¼", 1, 4), ("¾", 3, 4), ("⅛", 1, 8), ("⅜", 3, 8), ("⅝", 5, 8), ("⅞", 7, 8)];

impl Cursor<'_> {
    /// Reads the literal that starts here, up to any `Tiny`. Where a fraction would bind too tightly, as
    /// in `n/2/3`, `whole` is false and only its numerator is taken.
    pub(super) fn literal(&mut self, whole: bool) -> Result<Option<Literal>> {
        let start = self.at;
        let number = self.number(whole)?;
        let after_number = number.is_some();
        let ups = self.ups(start, after_number)?;
        let nimber = self.star(start, self.at > start)?;
        Ok((self.at > start).then(|| Literal { number: number.unwrap_or_default(), ups, nimber, tiny: None }))
    }

    fn number(&mut self, whole: bool) -> Result<Option<Rational>> {
        let start = self.at;
        let Some(mut number) = self.power_of_digits()? else { return Ok(self.vulgar_fraction()) };
        // LaTeX's mixed numbers are marked with an invisible plus.
        if self.eat("\u{2064}") {
            return Ok(Some(
                number + self.number(true)?.map_or_else(|| self.expected("a fraction of digits"), Ok)?,
            ));
        }
        number += self.vulgar_fraction().unwrap_or_default();
        let mut ahead = *self;
        if whole
            && ahead.eat("/")
            && let Some(denominator) = ahead.power_of_digits()?
            && !ahead.at_power()
        {
            *self = ahead;
            if denominator.is_zero() {
                return self.malformed(start, "division by zero");
            }
            number /= denominator;
        }
        Ok(Some(number))
    }

    fn vulgar_fraction(&mut self) -> Option<Rational> {
        let &(_, numerator, denominator) = VULGAR.iter().find(|fraction| self.eat(fraction.0))?;
        Some(Rational::from_parts(numerator.into(), denominator.into()))
    }

    fn natural(&mut self) -> Result<Option<Natural>> {
        let (start, digits) = (self.at, self.digits());
        // A decimal digit holds more than 3.32 bits.
        self.check_size(start, digits.len().saturating_sub(1) * 332 / 100)?;
        Ok(digits.parse().ok())
    }

    fn check_size(&self, start: usize, bits: usize) -> Result<()> {
        if bits > MAX_BITS {
            self.too_large(start, format!("this number passes the limit of {MAX_BITS} bits"))
        } else {
            Ok(())
        }
    }

    /// Digits with any decimal places, or a power of 2 or 10.
    fn power_of_digits(&mut self) -> Result<Option<Rational>> {
        let (start, base) = (self.at, self.natural()?);
        let written = &self.text[start..self.at];
        let mut ahead = *self;
        if ahead.eat(".")
            && let (places, Some(decimals)) = ({ ahead }.digits().len(), ahead.natural()?)
        {
            *self = ahead;
            self.check_size(start, places * 332 / 100)?;
            return Ok(Some(
                Rational::from_parts(decimals.into(), Natural::from(10u8).pow(places))
                    + base.unwrap_or_default(),
            ));
        }
        let Some(base) = base else { return Ok(None) };
        ahead = *self;
        if matches!(written, "2" | "10")
            && ahead.eat("^")
            && let Some(exponent) = ahead.natural()?
            && !ahead.at_power()
        {
            *self = ahead;
            let exponent = usize::try_from(exponent).unwrap_or(usize::MAX);
            self.check_size(
                start,
                exponent.saturating_mul(if base.bit_len() == 2 { 100 } else { 332 }) / 100,
            )?;
            return Ok(Some(base.pow(exponent).into()));
        }
        Ok(Some(base.into()))
    }

    /// Whether a caret that is not an up follows the number just read.
    fn at_power(&self) -> bool {
        let mut ahead = *self;
        if !ahead.eat("^") {
            return ahead.skip().peek() == Some('^');
        }
        let is_up = ahead.rest().starts_with(['*', '∗', '^']) || { ahead }.order().is_some();
        !is_up && ahead.skip().at_operand()
    }

    /// The `<n>`, `[n]` or raised digits after an arrow, and whether it is `[n]`.
    fn order(&mut self) -> Option<(usize, bool)> {
        let mut ahead = *self;
        let raised = ahead.eat_while(|letter| SUPERSCRIPTS.contains(&letter));
        let (digits, cumulative) = if raised.is_empty() {
            let (close, cumulative) =
                if ahead.eat("<") { (">", false) } else { ahead.eat("[").then_some(("]", true))? };
            (
                Some(ahead.digits().to_owned()).filter(|digits| !digits.is_empty() && ahead.eat(close))?,
                cumulative,
            )
        } else {
            let digit = |letter| {
                SUPERSCRIPTS.iter().position(|&raised| raised == letter).map(|digit| digit.to_string())
            };
            (raised.chars().filter_map(digit).collect(), false)
        };
        *self = ahead;
        Some((digits.parse().unwrap_or(usize::MAX), cumulative))
    }

    /// Refuses the `symbol` at `self.at`, offering both readings.
    fn ambiguous<T>(&self, start: usize, symbol: &str, operation: &str) -> Result<T> {
        let mut end = *self;
        let before = excerpt(&self.text[start..self.at]);
        end.at += end.peek().map_or(0, char::len_utf8);
        let from = end.skip().at;
        end.eat_while(|letter| "+-−±*".contains(letter));
        end.eat_while(|letter| letter.is_alphanumeric() || letter == '^');
        let after = Some(excerpt(&self.text[from..end.at]))
            .filter(|after| !after.is_empty())
            .unwrap_or("(..)".into());
        let (operated, added) = match after.strip_prefix('*') {
            Some(exponent) => (format!("{before} ^ {exponent}"), format!("{before} * *{exponent}")),
            None if after.starts_with(['+', '-', '−', '±']) => {
                let signs = after.len() - after.trim_start_matches(['+', '-', '−', '±']).len();
                (
                    format!("{before} {symbol} ({after})"),
                    format!("{before}{symbol} {} {}", &after[..signs], &after[signs..]),
                )
            }
            None => (format!("{before} {symbol} {after}"), format!("{before} + {symbol}{after}")),
        };
        let (operation, other) = match symbol {
            _ if after.starts_with('*') => ("power", "a multiple of a nimber"),
            "^" => (operation, "ups"),
            _ => (operation, "a star"),
        };
        end.malformed(
            start,
            format!("this is ambiguous: write {operated} for a {operation}, or {added} for {other}"),
        )
    }

    /// Whether a sign follows with its operand hard against it, so that it may be a unary one.
    fn at_signed_operand(&self) -> bool {
        let mut ahead = *self;
        ahead.skip().eat_any(&["+-", "-", "−"]) && ahead.at_operand()
    }

    fn ups(&mut self, start: usize, after_number: bool) -> Result<Ups> {
        if after_number && self.peek() == Some('^') {
            let ahead = Cursor { at: self.at + 1, ..*self };
            let base = self.text[start..self.at].rsplit(['/', '^']).next();
            let before_digits = ahead.peek().is_some_and(|letter| letter.is_ascii_digit());
            if ahead.at_signed_operand() || (before_digits && !matches!(base, Some("2" | "10"))) {
                return self.ambiguous(start, "^", "power");
            }
            if self.at_power() {
                return Ok(Ups::None);
            }
        }
        let downs = self.word().trim_end_matches(|letter: char| letter.is_ascii_digit());
        let is_down = !downs.is_empty() && downs.bytes().all(|letter| letter == b'v');
        let (sign, arrows) = match self.eat_while(|letter| "^↑⇑".contains(letter)) {
            "" => {
                (Player::Right, self.eat_while(|letter| "↓⇓".contains(letter) || (is_down && letter == 'v')))
            }
            arrows => (Player::Left, arrows),
        };
        let count: usize = arrows.chars().map(|arrow| if "⇑⇓".contains(arrow) { 2 } else { 1 }).sum();
        if count != 1 {
            return Ok(if count == 0 { Ups::None } else { Ups::Copies(sign.view(count.into())) });
        }
        Ok(match self.order() {
            Some((0, false)) => return self.malformed(start, "the powers of up start from ^<1>"),
            Some((n, false)) => Ups::Power(sign, n),
            Some((n, true)) => Ups::PowerSum(sign, n),
            None => Ups::Copies(sign.view(self.natural()?.map_or(Integer::ONE, Integer::from))),
        })
    }

    fn star(&mut self, start: usize, run_together: bool) -> Result<Natural> {
        let mut ahead = *self;
        if !ahead.eat_any(&["*", "∗"]) {
            return Ok(Natural::ZERO);
        }
        let nimber = ahead.natural()?;
        if nimber.is_none() && run_together && self.peek() == Some('*') {
            let after_number = self.text[..self.at].ends_with(|letter: char| letter.is_numeric())
                && !self.text[start..self.at].contains(['v', '↑', '↓'])
                && !self.text[start..].starts_with('^');
            let is_product = { ahead }.skip().at_operand() && !{ ahead }.skip().rest().starts_with("* ");
            if ahead.peek() == Some('*')
                || (after_number && ahead.at_signed_operand())
                || (is_product && !after_number)
            {
                return self.ambiguous(start, "*", "product");
            }
            if is_product {
                return Ok(Natural::ZERO);
            }
        }
        *self = ahead;
        Ok(nimber.unwrap_or(Natural::ONE))
    }
}
