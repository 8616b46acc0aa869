//! Estimates that order the moves of a search and end its lines early: means, temperatures and atomic weights.

pub(super) mod outlook;
pub(super) mod pool;
pub(super) mod tiles;
pub(super) mod weight;
