//! The best move, and the reason.

/// What a ruleset has to say about the value of one of its positions.
#[doc(hidden)]
pub struct Working;
