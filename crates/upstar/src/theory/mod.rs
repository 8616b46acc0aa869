//! Temperature theory, infinitesimals and products, as methods of [`Game`](crate::Game).

mod anatomy;
mod atomic;
mod heat;
mod product;
mod reduced;
mod thermograph;
mod uptimal;
mod wall;

pub use anatomy::Parity;
pub(crate) use atomic::{WeightCalculus, greatest_integer_short_of};
pub use thermograph::Thermograph;
pub(crate) use thermograph::ThermographCache;
pub(crate) use uptimal::{Uptimal, UptimalTerm};
pub use wall::{Corner, Wall};
