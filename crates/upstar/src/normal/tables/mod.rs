//! What the searches remember: the transposition tables, and the results that a checkpoint keeps.

mod registry;
pub(crate) mod saved;
pub(super) mod solved;
pub(super) mod transposition;
