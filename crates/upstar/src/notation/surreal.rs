//! Writing numbers with omega in them, and reading the ordinals in the names of moves.

use std::fmt;

use dashu_base::UnsignedAbs;

use super::Format;
use super::syntax::{self, Expr, Kind, Operator};
use super::write::{Writer, raised};
use crate::number::{Integer, Ordinal, Series, Surreal, Term};
use crate::{Player, budget};

impl Writer {
    fn omega(&mut self) {
        self.symbol("omega", "ω", "\\omega");
    }

    /// ω to a positive power.
    fn power(&mut self, exponent: &Series) {
        self.omega();
        match exponent.to_rational().filter(|n| n.is_int()) {
            Some(n) if n.is_one() => {}
            Some(n) => self.symbol(&format!("^{n}"), &raised(&n.to_string()), &format!("^{{{n}}}")),
            None => {
                let is_bare = Surreal::omega().to_series() == Some(exponent);
                let [open, close] = if is_bare { ["^", ""] } else { ["^(", ")"] };
                self.symbol(open, open, "^{");
                self.series(exponent);
                self.symbol(close, close, "}");
            }
        }
    }

    /// A term without its sign.
    fn term(&mut self, Term { exponent, coefficient }: &Term) {
        let size = Integer::from(coefficient.numerator().unsigned_abs());
        let (is_whole, denominator) = (coefficient.is_int(), coefficient.denominator().to_string());
        if exponent.sign().is_lt() && is_whole {
            self.symbol(&format!("{size}/"), &format!("{size}/"), &format!("\\frac{{{size}}}{{"));
            self.power(&-exponent.clone());
            return self.symbol("", "", "}");
        } else if exponent.sign().is_gt() && is_whole && size.is_one() {
            return self.power(exponent);
        }
        self.fraction(&size, &denominator);
        if exponent.sign().is_gt() {
            self.symbol(" * ", "·", " \\cdot ");
            self.power(exponent);
        } else if exponent.sign().is_lt() {
            self.push("/");
            self.power(&-exponent.clone());
        }
    }

    fn series(&mut self, series: &Series) {
        for (index, term) in series.terms().iter().enumerate() {
            budget::spend(1 + term.coefficient.numerator().as_sign_words().1.len());
            match (index, term.sign().is_lt()) {
                _ if self.text.len() > self.most => return,
                (0, false) => {}
                (0, true) => self.symbol("-", "−", "-"),
                (_, false) => self.push(" + "),
                (_, true) => self.symbol(" - ", " − ", " - "),
            }
            self.term(term);
        }
        if series.is_zero() {
            self.push("0");
        }
    }

    fn quotient(&mut self, x: &Surreal) {
        if let Some(series) = x.to_series() {
            return self.series(series);
        }
        let [numerator, denominator] = x.written_parts();
        let [open, close] = if numerator.terms().len() > 1 { ["(", ")/("] } else { ["", "/("] };
        let sign = if numerator.terms().len() == 1 && numerator.sign().is_lt() {
            Player::Right
        } else {
            Player::Left
        };
        if sign == Player::Right {
            self.symbol("-", "−", "-");
        }
        self.symbol(open, open, "\\frac{");
        self.series(&sign.view(numerator));
        self.symbol(close, close, "}{");
        self.series(&denominator);
        self.symbol(")", ")", "}");
    }
}

impl Surreal {
    /// The number written in `format`.
    pub fn format(&self, format: Format) -> String {
        self.written(format, usize::MAX)
    }

    /// The start of the number, written in `format`. Writing stops soon after `most` bytes.
    pub fn written(&self, format: Format, most: usize) -> String {
        let mut writer = Writer::new(format, most);
        writer.quotient(self);
        writer.text
    }
}

impl Ordinal {
    /// The nimber of this infinite heap, as [`Surreal::written`] writes a number.
    pub fn written_as_nimber(&self, format: Format, most: usize) -> String {
        let mut writer = Writer::new(format, most);
        writer.symbol("*", "∗", "{\\ast}");
        let size = Surreal::from(self.clone()).written(format, most);
        writer.push(&if *self == Ordinal::omega() { size } else { format!("({size})") });
        writer.text
    }

    /// The ordinal that arithmetic on numbers and omega comes to.
    pub(crate) fn read(text: &str) -> Option<Ordinal> {
        fn number(expr: &Expr) -> Option<Surreal> {
            budget::descend(|| match &expr.kind {
                Kind::Literal(literal) if literal.is_number() => Some(literal.number.clone().into()),
                Kind::Name(name) if name.eq_ignore_ascii_case("omega") => Some(Surreal::omega()),
                Kind::Tuple(inside) if inside.len() == 1 => number(&inside[0]),
                Kind::Chain(first, rest) => {
                    rest.iter().try_fold(number(first)?, |a, (operator, b)| match operator {
                        Operator::Add => Some(a + number(b)?),
                        Operator::Subtract => Some(a - number(b)?),
                        Operator::Multiply => Some(a * number(b)?),
                        Operator::Power => a.pow(&number(b)?).ok(),
                        _ => None,
                    })
                }
                _ => None,
            })
        }
        number(&syntax::parse(text).ok()?)?.to_ordinal()
    }
}

macro_rules! display {
    ($($type:ident),*) => {$(
        impl fmt::Display for $type {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                let number: Surreal = self.clone().into();
                f.write_str(&number.written(Format::Text, usize::MAX))
            }
        }

        crate::text::debug_as_display!($type);
    )*};
}
display!(Surreal, Ordinal);
