//! What stands in braces: options, and runs of bars between them.

use super::{Cursor, Expr, Kind, Level, Literal, Operator, Parser};
use crate::{ByPlayer, Result, budget};

/// Options between two runs of bars, and the length and place of the run after them.
struct Segment {
    options: Vec<Expr>,
    bars: usize,
    at: usize,
}

fn is_bar(letter: char) -> bool {
    "|‖∥∣│".contains(letter)
}

impl<'a> Parser<'a> {
    /// A name, with the braces that it labels or is applied to, or the star that runs on from it.
    pub(super) fn after_name(&mut self, start: usize, name: &'a str) -> Result<Kind> {
        let after = self.text.at;
        if self.eat("{") {
            let (opening, references) = (self.text.at - 1, *self.labels.entry(name).or_default());
            let span = Cursor { at: after, ..self.text }.span_from(start);
            let braces = self.braces().map(|braces| self.node(opening, braces))?;
            if self.labels[name] > references {
                return Ok(Kind::Labelled(name.to_owned(), Box::new(braces)));
            }
            let callee = Expr { kind: Kind::Name(self.mention(name)), span };
            return Ok(Kind::Call(Box::new(callee), vec![braces]));
        } else if let Some(references) = self.labels.get_mut(name) {
            *references += usize::from({ self.text }.skip().peek() != Some('('));
        }
        let named = Kind::Name(self.mention(name));
        if !["upon", "downon"].iter().any(|it| it.eq_ignore_ascii_case(name)) {
            return Ok(named);
        }
        let (named, size) = (self.node(start, named), self.text.star(start, true)?);
        let (operator, literal) = match self.text.text[after..self.text.at].chars().count() {
            0 => return Ok(Kind::Name(name.to_owned())),
            1 => (Operator::Add, Literal { nimber: size, ..Literal::default() }),
            _ => (Operator::Star, Literal { number: size.into(), ..Literal::default() }),
        };
        Ok(Kind::Chain(Box::new(named), vec![(operator, self.node(after, Kind::Literal(Box::new(literal))))]))
    }

    pub(super) fn braces(&mut self) -> Result<Kind> {
        let first = self.options()?;
        self.barred(first, "}")
    }

    /// What follows a `(`: an expression, a tuple, or a game as some books write it.
    pub(super) fn parentheses(&mut self) -> Result<Kind> {
        let at_bar = |mut ahead: Cursor| ahead.skip().peek().is_some_and(is_bar);
        let first =
            (!at_bar(self.text)).then(|| self.expression().and_then(|first| self.rest_of_list(first)));
        let items = first.transpose()?.unwrap_or_default();
        if at_bar(self.text) { self.barred(items, ")") } else { self.close(")").map(|()| Kind::Tuple(items)) }
    }

    /// What follows the first `options`, up to the `closing` bracket.
    fn barred(&mut self, mut options: Vec<Expr>, closing: &str) -> Result<Kind> {
        let mut segments = Vec::new();
        loop {
            let mut ahead = self.text;
            let at = ahead.skip().at;
            let bars =
                ahead.eat_while(is_bar).chars().map(|bar| if "‖∥".contains(bar) { 2 } else { 1 }).sum();
            if bars == 0 && segments.is_empty() {
                return self.close(closing).map(|()| Kind::Set(options));
            }
            segments.push(Segment { options, bars, at });
            if bars == 0 {
                self.close(closing)?;
                return self.split_at_bars(&mut segments);
            }
            self.text = ahead;
            options = self.options()?;
        }
    }

    /// The options up to the next bar. The books write none as `∅` or as a dot.
    fn options(&mut self) -> Result<Vec<Expr>> {
        let mut ahead = self.text;
        ahead.skip().eat_any(&["∅", "·", "⋅"]);
        if ahead.skip().peek().is_none_or(|letter| "})".contains(letter) || is_bar(letter)) {
            self.text = ahead;
            return Ok(Vec::new());
        }
        let mut options = vec![self.operation(Level::Range, true)?];
        while self.eat(",") {
            options.push(self.operation(Level::Range, true)?);
        }
        Ok(options)
    }

    /// The longest run of bars splits first.
    fn split_at_bars(&self, segments: &mut [Segment]) -> Result<Kind> {
        budget::spend(segments.len());
        let runs = &segments[..segments.len() - 1];
        let longest = runs.iter().map(|segment| segment.bars).max().unwrap_or(0);
        let mut places = (0..runs.len()).filter(|&index| runs[index].bars == longest);
        let split = places.next().unwrap_or(0);
        if let Some(second) = places.next() {
            let (at, bars) = (runs[second].at, "|".repeat(longest.min(8) + 1));
            let message = format!("these bars are ambiguous: use {bars} at the main split, or more braces");
            return Cursor { at: at + 1, ..self.text }.malformed(at, message);
        }
        let (left, right) = segments.split_at_mut(split + 1);
        let side = |segments: &mut [Segment]| match segments {
            [only] => Ok(std::mem::take(&mut only.options)),
            _ => budget::descend(|| Ok(vec![self.node(segments[0].at, self.split_at_bars(segments)?)])),
        };
        Ok(Kind::Options(ByPlayer { left: side(left)?, right: side(right)? }))
    }
}
