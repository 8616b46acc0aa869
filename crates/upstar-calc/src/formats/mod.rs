//! The files that the calculator reads and writes.

pub(crate) mod certificate;
pub mod mcgs;
pub mod pickle;
pub mod text;
