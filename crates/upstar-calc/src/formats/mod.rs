//! The files that the calculator reads and writes.

pub(crate) mod certificate;
mod files;
pub mod mcgs;
pub mod pickle;
pub mod replace;
#[cfg(not(target_family = "wasm"))]
pub(crate) mod rows;
pub mod set;
pub mod text;
#[cfg(not(target_family = "wasm"))]
pub mod workbook;

pub use files::Files;
