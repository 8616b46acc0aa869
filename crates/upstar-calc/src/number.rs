//! Numbers that are not written as short games.

use std::ops::{Add, Neg};

use upstar::Form;
use upstar::number::{SignExpansion, Surreal};

use crate::{Error, Result};

/// A number such as `1/3` or `omega`, or a sum that has infinite stacks of checkers in it.
#[derive(Clone, Debug)]
pub struct Number {
    value: Surreal,
    /// The stacks and short games that it is the sum of, if it was written as one.
    written: Option<(Vec<SignExpansion>, Vec<Form>)>,
}

impl Number {
    /// What it equals.
    pub fn value(&self) -> &Surreal {
        &self.value
    }

    pub(crate) fn stacks(stacks: Vec<SignExpansion>) -> Number {
        let value = stacks.iter().fold(Surreal::default(), |sum, stack| sum + stack.value());
        Number { value, written: Some((stacks, Vec::new())) }
    }

    /// A short game, if it equals a number.
    pub(crate) fn short(form: Form) -> Option<Number> {
        Some(Number { value: form.value().to_number()?.into(), written: Some((Vec::new(), vec![form])) })
    }

    /// The game that it stands for: some stacks, and short games beside them.
    pub(crate) fn to_game(&self) -> Result<(Vec<SignExpansion>, Vec<Form>)> {
        let as_stack = || SignExpansion::of(&self.value).map(|stack| (vec![stack], Vec::new()));
        self.written
            .clone()
            .map_or_else(as_stack, Ok)
            .map_err(|_| Error::invalid("to see the moves of this number, write it as CheckerStacks"))
    }
}

impl From<Surreal> for Number {
    fn from(value: Surreal) -> Number {
        Number { value, written: None }
    }
}

impl Add for Number {
    type Output = Number;

    fn add(self, other: Number) -> Number {
        let written = self.written.zip(other.written).map(|((mut stacks, mut forms), other)| {
            stacks.extend(other.0);
            forms.extend(other.1);
            (stacks, forms)
        });
        Number { value: self.value + other.value, written }
    }
}

impl Neg for Number {
    type Output = Number;

    fn neg(self) -> Number {
        let negated = |(stacks, forms): (Vec<SignExpansion>, Vec<Form>)| {
            (stacks.into_iter().map(Neg::neg).collect(), forms.into_iter().map(Neg::neg).collect())
        };
        Number { value: -self.value, written: self.written.map(negated) }
    }
}
