//! Numbers that are not written as short games.

use std::ops::{Add, Neg};

use upstar::Form;
use upstar::number::Surreal;

/// A number such as `1/3` or `omega`, or a sum that has infinite stacks of checkers in it.
#[derive(Clone, Debug)]
pub struct Number {
    pub(crate) value: Surreal,
    /// How it was written.
    pub(crate) form: Form,
}

impl Number {
    /// What it equals.
    pub fn value(&self) -> &Surreal {
        &self.value
    }
}

impl From<Surreal> for Number {
    fn from(value: Surreal) -> Number {
        Number { form: Form::number(value.clone()), value }
    }
}

impl Add for Number {
    type Output = Number;

    fn add(self, other: Number) -> Number {
        Number { value: self.value + other.value, form: self.form + other.form }
    }
}

impl Neg for Number {
    type Output = Number;

    fn neg(self) -> Number {
        Number { value: -self.value, form: -self.form }
    }
}
