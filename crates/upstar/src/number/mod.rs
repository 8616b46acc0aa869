//! Exact numbers of any size.

mod dyadic;
mod nim;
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
pub use surreal::Surreal;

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
