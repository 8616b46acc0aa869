//! Numbers that are not written as short games.

use std::ops::{Add, Neg};

use upstar::Form;
use upstar::explain::{Endless, Term};
use upstar::number::{Dyadic, SignExpansion, Surreal};

use crate::{Error, Result};

/// A number such as `1/3` or `omega`, or a sum that has infinite stacks of checkers in it.
#[derive(Clone, Debug)]
pub struct Number {
    value: Surreal,
    /// The terms that it was written as the sum of. A bare number has no moves of its own.
    terms: Vec<Result<Term, Box<Surreal>>>,
}

impl Number {
    /// What it equals.
    pub fn value(&self) -> &Surreal {
        &self.value
    }

    pub(crate) fn stacks(stacks: Vec<SignExpansion>) -> Number {
        Endless(vec![Term::Stacks(stacks)]).into()
    }

    /// Its sum with the short games on either side of it, which together are worth `short`.
    pub(crate) fn between(self, before: &[Form], after: &[Form], short: Dyadic) -> Number {
        let terms = |forms: &[Form]| -> Vec<_> {
            forms.iter().flat_map(Form::terms).map(|form| Ok(Term::Short(form))).collect()
        };
        Number { value: self.value + short.into(), terms: [terms(before), self.terms, terms(after)].concat() }
    }

    /// All its stacks, and the short games beside them.
    pub(crate) fn to_game(&self) -> Result<(Vec<SignExpansion>, Vec<Form>)> {
        let (mut stacks, mut forms) = (Vec::new(), Vec::new());
        for term in self.to_endless()?.0 {
            match term {
                Term::Stacks(more) => stacks.extend(more),
                Term::Short(form) => forms.push(form),
            }
        }
        Ok((stacks, forms))
    }

    /// The game that it stands for, in which a bare number is the stack that spells it.
    pub(crate) fn to_endless(&self) -> Result<Endless> {
        let spelled = |number: Box<Surreal>| {
            SignExpansion::of(&number).map(|stack| Term::Stacks(vec![stack])).map_err(|_| {
                Error::invalid(format!("no one stack is worth {number}; write it as a sum of CheckerStacks"))
            })
        };
        self.terms.iter().map(|term| term.clone().or_else(spelled)).collect::<Result<_>>().map(Endless)
    }
}

#[doc(hidden)]
impl From<Endless> for Number {
    fn from(game: Endless) -> Number {
        Number { value: game.value(), terms: game.0.into_iter().map(Ok).collect() }
    }
}

impl From<Surreal> for Number {
    fn from(value: Surreal) -> Number {
        Number { terms: vec![Err(Box::new(value.clone()))], value }
    }
}

impl Add for Number {
    type Output = Number;

    fn add(mut self, other: Number) -> Number {
        self.terms.extend(other.terms);
        Number { value: self.value + other.value, ..self }
    }
}

impl Neg for Number {
    type Output = Number;

    fn neg(self) -> Number {
        let negative = |term: Result<Term, Box<Surreal>>| match term {
            Ok(Term::Stacks(stacks)) => Ok(Term::Stacks(stacks.into_iter().map(Neg::neg).collect())),
            Ok(Term::Short(form)) => Ok(Term::Short(-form)),
            Err(number) => Err(Box::new(-*number)),
        };
        Number { value: -self.value, terms: self.terms.into_iter().map(negative).collect() }
    }
}
