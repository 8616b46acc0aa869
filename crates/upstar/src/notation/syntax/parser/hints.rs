//! Spellings that are refused with the right one, because they come from another language or could be read in two ways.

use super::{Cursor, Expr, Kind, Parser};
use crate::Result;
use crate::error::excerpt;

impl Parser<'_> {
    /// Refuses CGSuite's `def f(x) := ...`.
    pub(super) fn refuse_def(&self) -> Result<()> {
        let mut ahead = self.text;
        if !ahead.keyword("def") {
            return Ok(());
        }
        let (keyword, start) = (ahead, ahead.skip().at);
        let (is_named, head) = (ahead.name().is_some(), ahead.eat_while(|letter| !":=\n".contains(letter)));
        if !is_named || !head.starts_with('(') {
            return Ok(());
        }
        let head = excerpt(
            &ahead.text[start..start + ahead.text[start..ahead.at].find(')').map_or(0, |end| end + 1)],
        );
        keyword.malformed(
            self.text.at,
            format!("a definition needs no def; write {head} := and then its formula"),
        )
    }

    /// Refuses arguments such as `2x3`, `1 2 6` and `1,000`, which are nothing but numbers.
    pub(super) fn refuse_uncommaed(&self) -> Result<()> {
        let mut ahead = *{ self.text }.skip();
        let (start, inside) =
            (ahead.at, ahead.eat_while(|letter| letter.is_ascii_digit() || " ,xX".contains(letter)));
        if ahead.peek() != Some(')') || !inside.starts_with(|letter: char| letter.is_ascii_digit()) {
            return Ok(());
        }
        let numbers =
            || inside.split(|letter: char| !letter.is_ascii_digit()).filter(|number| !number.is_empty());
        let is_run_on = |argument: &str| {
            let argument = argument.trim();
            argument.contains([' ', 'x', 'X'])
                && [argument.chars().next(), argument.chars().next_back()]
                    .iter()
                    .flatten()
                    .all(char::is_ascii_digit)
        };
        if inside.split(',').any(is_run_on) {
            let listed = excerpt(&Vec::from_iter(numbers()).join(", "));
            return ahead.malformed(start, format!("commas go between arguments; write ({listed})"));
        } else if inside
            .split(',')
            .skip(1)
            .any(|group| group.len() == 3 && group.starts_with('0') && !group.contains(' '))
        {
            return ahead.malformed(
                start,
                "a comma goes between arguments, and not inside a number; write 1000 for 1,000",
            );
        }
        Ok(())
    }

    /// Refuses `u+-u`, which is u ± u in the books and u + (-u) in most languages. The `+-` has just been passed, and
    /// stood at `before`.
    pub(super) fn refuse_added_negative(&self, mut left: &Expr, before: Cursor) -> Result<()> {
        let sign = &before.text[before.at..self.text.at];
        let term = loop {
            match &left.kind {
                Kind::Negative(inner) => left = inner,
                Kind::Chain(_, rest) => left = &rest[rest.len() - 1].1,
                kind => break kind,
            }
        };
        let is_at_name = { self.text }.literal(true)?.is_none() && { self.text }.name().is_some();
        let is_unclear = match term {
            Kind::Literal(_) | Kind::Options(_) | Kind::Switch(_) => false,
            _ => sign == "+-" || (sign.ends_with("+-") && is_at_name),
        };
        if !is_unclear {
            return Ok(());
        }
        let message = "this is ambiguous: write a + (-b) to add a negative, or a +- b with spaces for a plus the switch";
        self.text.malformed(self.text.at - "+-".len(), message)
    }
}
