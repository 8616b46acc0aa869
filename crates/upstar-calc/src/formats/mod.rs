//! The files that the calculator reads and writes.

pub(crate) mod certificate;
mod files;
pub mod mcgs;
pub mod pickle;
pub mod replace;
pub mod text;

pub use files::Files;
