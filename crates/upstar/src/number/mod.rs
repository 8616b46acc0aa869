//! Exact numbers of any size.
//!
//! A [`Dyadic`] is a number that is also a short game. A [`Surreal`] may be any rational, or infinite, or infinitesimal,
//! and an [`Ordinal`] is the size of a heap or the length of a [`SignExpansion`].

mod dyadic;
pub(crate) mod fraction;
mod gcd;
pub(crate) mod nim;
mod signs;
mod simplest;
mod surreal;

pub use dashu_int::{IBig as Integer, UBig as Natural};
pub use dashu_ratio::RBig as Rational;
pub use dyadic::Dyadic;
pub use nim::{mex, nim_product, nim_sum};
pub use signs::SignExpansion;
pub(crate) use signs::sign_rule;
pub use simplest::simplest;
pub use surreal::{Ordinal, Surreal};
pub(crate) use surreal::{Piece, Run, Runs, Series, Term};

/// 0, 1, 2 and so on, below `end`.
pub(crate) fn below(end: Natural) -> impl Iterator<Item = Natural> {
    (0u64..).map(Into::into).take_while(move |n| *n < end)
}

/// The numbers among some words.
pub(crate) fn numbers_in(words: &[&str]) -> Vec<Natural> {
    words.iter().filter_map(|word| word.parse().ok()).collect()
}

/// Implements an operator for owned operands from its implementation for references.
macro_rules! forward_operator {
    ($type:ty: $($trait:ident $method:ident),*) => {$(
        impl std::ops::$trait for $type {
            type Output = $type;

            fn $method(self, other: $type) -> $type {
                std::ops::$trait::$method(&self, &other)
            }
        }
    )*};
}
use forward_operator;
