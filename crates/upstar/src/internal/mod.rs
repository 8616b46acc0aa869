//! What the other upstar crates share. It is not part of the API, and may change in any release.

mod methods;

pub use methods::{FormExt, MoveExt, SceneExt, SolverExt, StepExt, StrategyExt, StrokeExt};

pub use crate::board::graph::GraphFamily;
pub use crate::board::{Cell, Diagram, Pile, Played, Row, Vertex};
pub use crate::budget::Stats;
pub use crate::budget::cache::Shedder;
pub use crate::budget::{
    MAX_BITS, check_bits, descend, exceed, parallel_map, poll, reporting, reserve, spend, steps_of_thread,
    with_stack,
};
pub use crate::error::excerpt;
pub use crate::game::{
    Argument, Arguments, Brush, Kind, Look, Parameter, Rules, Ruleset, Shorthand, Style, Written,
};
pub use crate::game::{Boards, Listing, Marks, Turn};
pub use crate::game::{BraceOption, LoopyBraces};
pub use crate::heaps::partizan::Recurrence;
pub use crate::heaps::rule::read_set;
pub use crate::ledger::{Holdings, Ledger};
pub use crate::loopy_value::Graph;
pub use crate::normal::{Effort, Fuel, Key, LazySearch, Theory, left_wins};
pub use crate::notation::{abbreviate, latex_text, syntax, write_string};
pub use crate::number::fraction::remainder;
pub use crate::number::nim::nim_inverse;
pub use crate::rules::stored::respelled;

/// Every built-in ruleset, in the manual's order.
pub static CATALOGUE: &[&Ruleset] = crate::rules::CATALOGUE;

/// The parts of a picture, for a writer of another format, and the pictures of tables and graphs.
pub mod draw {
    pub use crate::draw::layout::{Layout, layout};
    pub use crate::draw::loopy::{loopy_positions, position_graph};
    pub use crate::draw::plot::{Datum, Plot, scatter};
    pub use crate::draw::scene::{Anchor, BASELINE, Ink, Mark, Paint, Shape};
    pub use crate::draw::series::MOST_SERIES;
    pub use crate::draw::terminal::diagram_text;
}

/// Whole worked solutions, and play against the engine.
pub mod explain {
    pub use crate::explain::claim::{Claim, MOST_LISTED};
    pub use crate::explain::play::{cheap, guess, winning_moves};
    pub use crate::explain::solution::{Entry, Likeness, Solution};
    pub use crate::explain::step::sign_terms;
    pub use crate::explain::theory::{atomic_weight_steps, temperature_steps};
    pub use crate::explain::working::{Tools, pieces};

    /// Play in sums with infinite piles in them.
    pub mod endless {
        pub use crate::explain::endless::{Valued, can_move, find_move, moves, spelled};
        pub use crate::explain::transfinite::steps;
    }
}

/// A quotient that is found a few steps at a time, and the theory that decides a sum.
pub mod misere {
    pub use crate::misere::quotient::Builder;
    pub use crate::misere::reason::{Piece, Reason};
}
