//! Games on heaps of counters, other than Nim.

mod impartial;
mod partizan;
mod wythoff;

pub use impartial::Heaps;
pub use partizan::PartizanSubtraction;
pub use wythoff::{Wythoff, WythoffMove};
