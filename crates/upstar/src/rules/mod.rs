//! The rulesets. Each position prints as the expression that the calculator reads.
//!
//! ```
//! use upstar::Position;
//! use upstar::rules::{Domineering, Hackenbush, Nim};
//!
//! let board = Domineering::new(2, 2)?;
//! let picture: Hackenbush = "l(l;rl)".parse()?;
//! let sum = board.value() + picture.value() + Nim::new([1u8, 2, 6]).value();
//! assert_eq!(sum.to_string(), "{5/2*5|1/2*5}");
//! # Ok::<(), upstar::Error>(())
//! ```

mod amazons;
mod cake;
mod checker_stacks;
mod clobber;
mod colouring;
mod cram;
mod cutcake;
mod domineering;
mod fission;
mod hackenbush;
mod heap;
mod king_dirt;
mod konane;
mod maundy_cake;
mod nim;
mod nogo;
mod primes;
mod push;
mod sheep;
mod toads_and_frogs;
mod toppling_dominoes;

pub use amazons::Amazons;
pub use cake::CakeMove;
pub use checker_stacks::{CheckerStacks, StackMove};
pub use clobber::{CannibalClobber, Clobber};
pub use colouring::{Col, Snort, VertexMove};
pub use cram::Cram;
pub use cutcake::Cutcake;
pub use domineering::Domineering;
pub use fission::Fission;
pub use hackenbush::{ChildishHackenbush, Cut, Hackenbush};
pub use heap::*;
pub use king_dirt::KingDirt;
pub use konane::Konane;
pub use maundy_cake::MaundyCake;
pub use nim::{HeapMove, Nim};
pub use nogo::NoGo;
pub use push::{Push, Shove};
pub use sheep::Sheep;
pub use toads_and_frogs::{ElephantsAndRhinos, ToadsAndFrogs};
pub use toppling_dominoes::TopplingDominoes;

pub use crate::board::{Colour, GridMove};

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/adding-a-ruleset.md")]
struct AddingARuleset;

/// A position with more moves than this lists only its notable ones.
pub(crate) const MANY_MOVES: usize = 2000;

macro_rules! debug_as_display {
    ($($name:ident),*) => {$(
        impl std::fmt::Debug for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                std::fmt::Display::fmt(self, f)
            }
        }
    )*};
}
pub(crate) use debug_as_display;

/// The items, with `separator` between them.
pub(crate) fn join(items: impl IntoIterator<Item: std::fmt::Display>, separator: &str) -> String {
    items.into_iter().map(|item| item.to_string()).collect::<Vec<_>>().join(separator)
}

/// 0, 1, 2 and so on, below `end`.
pub(crate) fn below(end: crate::number::Natural) -> impl Iterator<Item = crate::number::Natural> {
    (0u64..).map(Into::into).take_while(move |n| *n < end)
}

/// The numbers among the words of a move.
pub(crate) fn numbers_in(words: &[&str]) -> Vec<crate::number::Natural> {
    words.iter().filter_map(|word| word.parse().ok()).collect()
}
