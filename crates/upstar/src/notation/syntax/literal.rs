//! Run-together literals such as `-3/4v[3]*`, and the rules that tell a star from a product and an up
//! from a power.

use super::cursor::Cursor;
use super::latex::INVISIBLE_PLUS;
use super::{Literal, Ups};
use crate::Result;
use crate::budget::MAX_BITS;
use crate::notation::write::SUPERSCRIPTS;
use crate::number::fraction::{quotient, sum};
use crate::number::{Integer, Natural, Rational};
use crate::{Player, error::excerpt};

const VULGAR: [(&str, u8, u8); 7] =
    [("½", 1, 2), ("¼", 1, 4), ("¾", 3, 4), ("⅛", 1, 8), ("⅜", 3, 8), ("⅝", 5, 8), ("⅞", 7, 8)];

pub(super) const STARS: [&str; 3] = ["*", "∗", "⋆"];

impl<'a> Cursor<'a> {
    /// Reads the literal that starts here, up to any `Tiny`. Where a fraction would bind too tightly, as
    /// in `n/2/3`, `whole` is false and only its numerator is taken.
    pub(super) fn literal(&mut self, whole: bool) -> Result<Option<Literal>> {
        let start = self.at;
        let number = self.number(whole)?;
        let after_number = number.is_some();
        let ups = self.ups(start, after_number)?;
        let nimber = self.star(start, after_number && ups == Ups::None)?;
        Ok((self.at > start).then(|| Literal { number: number.unwrap_or_default(), ups, nimber, tiny: None }))
    }

    fn number(&mut self, whole: bool) -> Result<Option<Rational>> {
        let start = self.at;
        let Some(mut number) = self.power_of_digits()? else { return Ok(self.vulgar_fraction()) };
        if self.eat(INVISIBLE_PLUS) {
            let (Some(numerator), Some(denominator)) = (self.power_of_digits()?, self.denominator()?) else {
                return self
                    .malformed(start, "a mixed number needs a fraction of digits; for a product use \\cdot");
            };
            return Ok(Some(sum(&number, &quotient(&numerator, &denominator))));
        }
        if let Some(fraction) = self.vulgar_fraction() {
            number = sum(&number, &fraction);
        }
        if whole && let Some(fraction) = self.spaced_fraction(start)? {
            return Ok(Some(sum(&number, &fraction)));
        }
        if whole && let Some(denominator) = self.denominator()? {
            number = quotient(&number, &denominator);
        }
        Ok(Some(number))
    }

    /// The proper fraction of a mixed number such as `1 1/2`, whose whole part began at `start`.
    fn spaced_fraction(&mut self, start: usize) -> Result<Option<Rational>> {
        let mut ahead = *self;
        let is_spaced = !ahead.eat_while(|letter| " \u{a0}\u{2009}".contains(letter)).is_empty();
        if !is_spaced || !self.text[start..self.at].bytes().all(|byte| byte.is_ascii_digit()) {
            return Ok(None);
        }
        let fraction = match ahead.natural()? {
            Some(numerator) => {
                ahead.denominator()?.map(|denominator| quotient(&numerator.into(), &denominator))
            }
            None => ahead.vulgar_fraction(),
        };
        Ok(fraction.filter(|fraction| *fraction < Rational::ONE).inspect(|_| *self = ahead))
    }

    /// A `/` and digits. A zero, or the base of a power, is left for the division operator.
    fn denominator(&mut self) -> Result<Option<Rational>> {
        let mut ahead = *self;
        if !ahead.eat("/") {
            return Ok(None);
        }
        let start = ahead.at;
        let denominator = ahead.power_of_digits()?.filter(|denominator| !denominator.is_zero());
        if denominator.is_none() || (ahead.at_power() && !ahead.at_ambiguous_caret(start)) {
            return Ok(None);
        }
        *self = ahead;
        Ok(denominator)
    }

    /// Whether the caret after the number that began at `start` could as well be a power as an up.
    fn at_ambiguous_caret(&self, start: usize) -> bool {
        let mut ahead = *self;
        let base = self.text[start..self.at].rsplit(['/', '^']).next();
        ahead.eat("^")
            && (ahead.at_signed_operand() || (ahead.at_digit() && !matches!(base, Some("2" | "10"))))
    }

    fn at_digit(&self) -> bool {
        self.peek().is_some_and(|letter| letter.is_ascii_digit())
    }

    fn vulgar_fraction(&mut self) -> Option<Rational> {
        let &(_, numerator, denominator) = VULGAR.iter().find(|fraction| self.eat(fraction.0))?;
        Some(Rational::from_parts(numerator.into(), denominator.into()))
    }

    fn natural(&mut self) -> Result<Option<Natural>> {
        let (start, digits) = (self.at, self.digits());
        self.check_size(start, bits_in_digits(digits.len().saturating_sub(1)))?;
        Ok(digits.parse().ok())
    }

    fn check_size(&self, start: usize, bits: usize) -> Result<()> {
        if bits > MAX_BITS {
            return self.too_large(start, format!("this number passes the limit of {MAX_BITS} bits"));
        }
        crate::budget::spend(bits / 256);
        Ok(())
    }

    /// Digits with any decimal places, or a power of 2 or 10.
    fn power_of_digits(&mut self) -> Result<Option<Rational>> {
        let (start, base) = (self.at, self.natural()?);
        let written = &self.text[start..self.at];
        let mut ahead = *self;
        if ahead.eat(".")
            && let Some(decimals) = ahead.natural()?
        {
            let places = ahead.at - self.at - 1;
            *self = ahead;
            self.check_size(start, bits_in_digits(places))?;
            let fraction = quotient(&decimals.into(), &Natural::from(10u8).pow(places).into());
            return Ok(Some(fraction + base.unwrap_or_default()));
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
            self.check_size(start, if written == "2" { exponent } else { bits_in_digits(exponent) })?;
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
        let is_up =
            ahead.rest().starts_with(['*', '∗', '⋆', '^']) || { ahead }.order().is_some() || { ahead }
                .endless_order()
                .is_some();
        !is_up && ahead.skip().at_operand() && !ahead.at_plain_infix()
    }

    /// Whether a space and a function between its arguments come before an operand that no operator could be.
    fn at_plain_infix(&self) -> bool {
        let mut ahead = *self;
        self.text[..self.at].ends_with(' ') && ahead.infix().is_some() && ahead.skip().at_plain_operand()
    }

    /// Takes any raised digits, and gives them as plain ones.
    fn raised_digits(&mut self) -> String {
        let digit = |letter| char::from_digit(SUPERSCRIPTS.iter().position(|&it| it == letter)? as u32, 10);
        self.eat_while(|letter| SUPERSCRIPTS.contains(&letter)).chars().filter_map(digit).collect()
    }

    /// The exponent of `ω²`.
    pub(super) fn raised_number(&mut self) -> Result<Option<Rational>> {
        let (start, digits) = (self.at, self.raised_digits());
        self.check_size(start, bits_in_digits(digits.len().saturating_sub(1)))?;
        Ok(digits.parse::<Natural>().ok().map(Rational::from))
    }

    /// The `<n>`, `[n]` or raised digits after an arrow, and whether it is `[n]`.
    fn order(&mut self) -> Option<(usize, bool)> {
        let raised = self.raised_digits();
        if !raised.is_empty() {
            return Some((raised.parse().unwrap_or(usize::MAX), false));
        }
        let (digits, cumulative) = self.bracketed(Cursor::digits)?;
        Some((digits.parse().unwrap_or(usize::MAX), cumulative))
    }

    /// The `<on>` or `[on]` after an arrow, and whether it is `[on]`.
    fn endless_order(&mut self) -> Option<bool> {
        let on =
            |inside: &mut Self| inside.name().filter(|name| name.eq_ignore_ascii_case("on")).unwrap_or("");
        self.bracketed(on).map(|(_, cumulative)| cumulative)
    }

    /// Passes what `inside` reads, if it stands in `<>` or `[]`; and says whether in `[]`.
    fn bracketed(&mut self, inside: impl Fn(&mut Self) -> &'a str) -> Option<(&'a str, bool)> {
        for (open, close) in [("<", ">"), ("[", "]")] {
            let mut ahead = *self;
            let text = if ahead.eat(open) { inside(&mut ahead) } else { "" };
            if !text.is_empty() && ahead.eat(close) {
                *self = ahead;
                return Some((text, open == "["));
            }
        }
        None
    }

    /// Refuses the `*` or `^` that comes next, offering both readings.
    fn ambiguous<T>(&self, start: usize) -> Result<T> {
        let mut end = *self;
        let before = excerpt(&self.text[start..self.at]);
        let (symbol, operation, other) =
            if end.eat("^") { ("^", "power", "ups") } else { ("*", "product", "a star") };
        end.at = self.at + symbol.len();
        let signs = excerpt(end.skip().eat_while(|letter| "+-−±*".contains(letter)));
        let operand = match end.eat_while(|letter| letter.is_alphanumeric() || "^/.".contains(letter)) {
            "" => "(..)".to_owned(),
            operand => excerpt(operand),
        };
        let advice = match signs.as_str() {
            "*" => {
                format!("{before} ^ {operand} for a power, or {before} * *{operand} for copies of a nimber")
            }
            "" if symbol == "^" => {
                format!("{before} ^ {operand} for a power, or {before} + ^{operand} for ups")
            }
            "" if !operand.bytes().all(|byte| byte.is_ascii_alphanumeric()) && !operand.starts_with('(') => {
                format!("{before} * {operand} for a product, because a * with no spaces can be a star")
            }
            "" => format!("{before} * {operand} for a product, or {before} + *{operand} for a star"),
            _ => format!(
                "{before} {symbol} ({signs}{operand}) for a {operation}, or {before}{symbol} {signs} {operand} for {other}"
            ),
        };
        end.malformed(start, format!("this is ambiguous: write {advice}"))
    }

    /// Whether a sign follows with its operand hard against it, so that it may be a unary one.
    pub(super) fn at_signed_operand(&self) -> bool {
        let mut ahead = *self;
        ahead.skip().eat_any(&["+-", "-", "−"]) && ahead.at_operand()
    }

    fn ups(&mut self, start: usize, after_number: bool) -> Result<Ups> {
        if after_number && self.at_ambiguous_caret(start) {
            return self.ambiguous(start);
        }
        if after_number && self.peek() == Some('^') && self.at_power() {
            return Ok(Ups::None);
        }
        let words = [("over", Player::Left), ("under", Player::Right)];
        if let Some((word, sign)) =
            words.into_iter().find(|it| after_number && self.word().eq_ignore_ascii_case(it.0))
        {
            self.at += word.len();
            return Ok(Ups::Over(sign));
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
        if let Some(cumulative) = self.endless_order() {
            return Ok(Ups::Endless(sign, cumulative));
        }
        // Read as two comparisons, `^<n>*` would be true or false.
        let mut ahead = *self;
        if let Some((name, cumulative)) = ahead.bracketed(|inside| inside.name().unwrap_or("")) {
            let (function, name) = (if cumulative { "PowTo" } else { "Pow" }, excerpt(name));
            return ahead
                .malformed(start, format!("only digits can stand here; write {function}(^, {name})"));
        }
        Ok(match self.order() {
            Some((0, false)) => return self.malformed(start, "the powers of up start from ^<1>"),
            Some((n, false)) => Ups::Power(sign, n),
            Some((n, true)) => Ups::PowerSum(sign, n),
            None => Ups::Copies(sign.view(self.natural()?.map_or(Integer::ONE, Integer::from))),
        })
    }

    pub(super) fn star(&mut self, start: usize, after_number: bool) -> Result<Natural> {
        let mut ahead = *self;
        if !ahead.eat_any(&STARS) {
            return Ok(Natural::ZERO);
        }
        // Only the ASCII star, and only after something, can be a product.
        let may_multiply = self.at > start && self.peek() == Some('*');
        if let Some(nimber) = ahead.natural()? {
            let refuse = |message: &str| Cursor { at: ahead.at + 1, ..ahead }.malformed(start, message);
            return match ahead.peek() {
                _ if ahead.at_more_digits() && may_multiply => self.ambiguous(start),
                _ if ahead.at_more_digits() => {
                    refuse("a nimber of more than digits needs parentheses: *(2^10)")
                }
                Some('*') => {
                    refuse("this is ambiguous: put spaces around a * that multiplies, and + before a star")
                }
                _ => {
                    *self = ahead;
                    Ok(nimber)
                }
            };
        }
        if may_multiply {
            let mut next = ahead;
            let is_spaced = next.skip().at > ahead.at;
            // Where a product would be refused as ambiguous, any function between its arguments will do.
            let is_infix =
                next.at_plain_infix() || (is_spaced && !after_number && { next }.infix().is_some());
            let is_product = next.at_operand() && !next.rest().starts_with("* ") && !is_infix;
            let is_ambiguous = if after_number { ahead.at_signed_operand() } else { is_product };
            if is_ambiguous || ahead.peek() == Some('*') {
                return self.ambiguous(start);
            }
            if is_product {
                return Ok(Natural::ZERO);
            }
        }
        *self = ahead;
        Ok(Natural::ONE)
    }

    /// Whether the digits just read go on as a fraction, a decimal or a power, which no nimber's may.
    fn at_more_digits(&self) -> bool {
        let mut ahead = *self;
        ahead.eat_any(&["/", ".", "^"]) && ahead.at_digit()
    }
}

/// A little less than the bits that so many decimal digits hold.
fn bits_in_digits(digits: usize) -> usize {
    digits.saturating_mul(332) / 100
}
