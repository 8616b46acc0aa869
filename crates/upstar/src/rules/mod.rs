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

mod cake;
mod grid;
pub(crate) mod infinite;
mod loopy;
mod misere_value;
mod numbered;
mod placement;
mod primes;
pub(crate) mod stored;

pub use cake::CakeMove;

pub use crate::board::{Colour, GridMove};

/// Declares each module, exports its public items, and lists its descriptors.
macro_rules! catalogue {
    ($($module:ident: $($ruleset:ident),+;)*) => {
        $(pub(crate) mod $module; pub use $module::*;)*

        /// Every built-in ruleset, in the manual's order.
        pub(crate) static CATALOGUE: &[&crate::game::Ruleset] = &[$($(&$module::$ruleset),+),*];
    };
}

catalogue! {
    nim: NIM;
    checker_stacks: CHECKER_STACKS;
    hackenbush: HACKENBUSH, CHILDISH_HACKENBUSH;
    cutcake: CUTCAKE;
    maundy_cake: MAUNDY_CAKE;
    eatcake: EATCAKE;
    domineering: DOMINEERING;
    cram: CRAM;
    chomp: CHOMP;
    clobber: CLOBBER, CANNIBAL_CLOBBER;
    rewrite: KINGS, ROOKS, QUEENS, ANTI_CLOBBER, REWRITE;
    amazons: AMAZONS;
    konane: KONANE;
    nogo: NOGO;
    fission: FISSION;
    sheep: SHEEP;
    king_dirt: KING_DIRT;
    toads_and_frogs: TOADS_AND_FROGS, GEN_TOADS_AND_FROGS, ELEPHANTS_AND_RHINOS;
    toppling_dominoes: TOPPLING_DOMINOES;
    push: PUSH, SHOVE;
    colouring: SNORT, COL;
    graphs: NODE_KAYLES, ARC_KAYLES, PARTIZAN_ARC_KAYLES, GEOGRAPHY;
    take_and_break: KAYLES, DAWSONS_KAYLES, DAWSONS_CHESS, OFFICERS, TREBLECROSS, LASKERS_NIM, GRUNDYS_GAME, OCTAL,
        TAKE_AND_BREAK, SUBTRACTION;
    fibonacci_nim: FIBONACCI_NIM;
    coins: TURNING, SPAWNING;
    wythoff: WYTHOFF;
    partizan_subtraction: PARTIZAN_SUBTRACTION;
    digraph: DIGRAPH;
    backsliding: BACKSLIDING_TOADS_AND_FROGS;
    fox_and_geese: FOX_AND_GEESE, CEYLONESE_FOX_AND_GEESE;
}

#[cfg(doctest)]
#[doc = include_str!("../../../../docs/adding-a-ruleset.md")]
struct AddingARuleset;
