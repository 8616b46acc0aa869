//! The few forms of expression that a certificate may use. The calculator reads each of them alike.

use super::games::{Games, Sum, count};
use crate::error::excerpt;
use crate::number::{Dyadic, Integer, Natural};
use crate::relation::Relation;
use crate::{ByPlayer, Error, Form, Result, budget};

/// Reads the expression of one position of a short game, such as `Domineering("..|..")`.
pub type Catalogue<'a> = dyn Fn(&str) -> Result<Form> + 'a;

/// A relation, and the difference of its sides.
#[derive(PartialEq)]
pub(crate) struct Claim {
    pub relation: Relation,
    pub difference: Sum,
}

/// A longer number would be slow to read, and far too large to prove anything about.
const DIGITS: usize = 10_000;

pub(crate) struct Reader<'a> {
    pub rest: &'a str,
    pub games: &'a mut Games,
    /// What g1, g2 and so on stand for.
    pub names: &'a [Sum],
    pub catalogue: &'a Catalogue<'a>,
}

impl<'a> Reader<'a> {
    pub fn eat(&mut self, start: &str) -> bool {
        self.rest.strip_prefix(start).map(|rest| self.rest = rest).is_some()
    }

    pub fn unexpected(&self, wanted: &str) -> Error {
        let place = if self.rest.is_empty() { "the end".into() } else { format!("'{}'", excerpt(self.rest)) };
        Error::new(format!("expected {wanted} at {place}"))
    }

    pub fn expect(&mut self, start: &str) -> Result<()> {
        if self.eat(start) { Ok(()) } else { Err(self.unexpected(&format!("'{start}'"))) }
    }

    pub fn end(&self) -> Result<()> {
        if self.rest.is_empty() { Ok(()) } else { Err(self.unexpected("the end of the line")) }
    }

    fn run(&mut self, belongs: impl Fn(char) -> bool) -> &'a str {
        let run;
        (run, self.rest) = self.rest.split_at(self.rest.find(|c| !belongs(c)).unwrap_or(self.rest.len()));
        run
    }

    fn natural(&mut self) -> Result<Option<Natural>> {
        let digits = self.run(|c| c.is_ascii_digit());
        if digits.len() > DIGITS {
            return Err(Error::too_large(format!("a number in a proof has at most {DIGITS} digits")));
        }
        Ok(digits.parse().ok())
    }

    /// The item that a number from 1 refers to.
    pub fn earlier<'b, T>(&mut self, items: &'b [T], kind: &str) -> Result<&'b T> {
        let number = self.run(|c| c.is_ascii_digit());
        let item = number.parse::<usize>().ok().and_then(|number| items.get(number.checked_sub(1)?));
        item.ok_or_else(|| {
            Error::new(format!("it uses {kind}{}, which does not come before it", excerpt(number)))
        })
    }

    pub fn claim(&mut self) -> Result<Claim> {
        let left = self.sum()?;
        let relation = Relation::ALL.into_iter().find(|relation| self.eat(&format!(" {relation} ")));
        let relation = relation.ok_or_else(|| self.unexpected("a relation"))?;
        let difference = &left - &self.sum()?;
        self.end().map(|()| Claim { relation, difference })
    }

    pub fn sum(&mut self) -> Result<Sum> {
        let mut terms: Vec<_> = self.term()?.terms().collect();
        while let Some((_, sign)) = [(" + ", 1), (" - ", -1)].into_iter().find(|it| self.eat(it.0)) {
            terms.extend(self.term()?.times(sign).terms());
        }
        Ok(Sum::of(terms))
    }

    fn term(&mut self) -> Result<Sum> {
        budget::descend(|| {
            let sign = if self.eat("-") { -1 } else { 1 };
            match self.natural()?.map(|size| Integer::from(size) * sign) {
                Some(factor) if self.eat(" * ") => Ok(self.term()?.times(count(factor))),
                Some(numerator) => {
                    let places = if self.eat("/") { self.places()? } else { 0 };
                    let number = self.games.number(&Dyadic::new(numerator, places));
                    Ok(&number + &self.infinitesimal()?)
                }
                None => Ok(self.unsigned()?.times(sign)),
            }
        })
    }

    fn places(&mut self) -> Result<usize> {
        let places = |size: Natural| size.trailing_zeros().filter(|&zeros| size == Natural::ONE << zeros);
        self.natural()?.and_then(places).ok_or_else(|| Error::new("a denominator must be a power of two"))
    }

    /// Any ups or downs, and then any star.
    fn infinitesimal(&mut self) -> Result<Sum> {
        let ups = count(self.run(|c| c == '^').len());
        let ups = if ups > 0 { ups } else { -count(self.run(|c| c == 'v').len()) };
        let size = if self.eat("*") { self.natural()?.map_or(1, count) } else { 0 };
        Ok(&self.games.up().times(ups) + &self.games.nimber(size as usize))
    }

    fn unsigned(&mut self) -> Result<Sum> {
        if self.eat("g") {
            self.earlier(self.names, "g").cloned()
        } else if self.eat("(") {
            self.sum().and_then(|sum| self.expect(")").map(|()| sum))
        } else if self.eat("{") {
            let options = ByPlayer { left: self.options("|")?, right: self.options("}")? };
            Ok(self.games.braces(options))
        } else if self.rest.starts_with(['^', 'v', '*']) {
            self.infinitesimal()
        } else if self.rest.starts_with(|c: char| c.is_ascii_uppercase()) {
            let position = (self.catalogue)(self.call()?)?;
            Ok(self.games.split(&position))
        } else {
            Err(self.unexpected("a game"))
        }
    }

    fn options(&mut self, end: &str) -> Result<Vec<Sum>> {
        let mut options = Vec::new();
        while !self.eat(end) {
            if !options.is_empty() {
                self.expect(",")?;
            }
            options.push(self.sum()?);
        }
        Ok(options)
    }

    /// A name and its arguments. They may call nothing, so reading them computes no value.
    fn call(&mut self) -> Result<&'a str> {
        let (start, mut depth) = (self.rest, 0usize);
        self.run(|c| c.is_ascii_alphanumeric());
        while depth > 0 || self.rest.starts_with('(') {
            if self.eat("(") {
                depth += 1;
            } else if self.eat(")") {
                depth -= 1;
            } else if self.eat("\"") {
                self.run(|c| c != '"');
                self.expect("\"")?;
            } else if let word @ [_, ..] = self.run(|c| c.is_ascii_alphabetic()).as_bytes() {
                if word != b"true" && word != b"false" {
                    self.expect(" => ")?;
                }
            } else if self.run(|c| c.is_ascii_digit() || " ,.-[]".contains(c)).is_empty() {
                return Err(self.unexpected("a plain argument"));
            }
        }
        Ok(&start[..start.len() - self.rest.len()])
    }
}
