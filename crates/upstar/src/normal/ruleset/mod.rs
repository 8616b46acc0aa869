//! What a ruleset tells this engine beside its moves, and the keys by which the searches hold its positions.

pub(crate) mod grid;
pub(super) mod hooks;
pub(crate) mod position;
pub(super) mod theory;
pub(super) mod word;
