//! The workbench of upstar: a page, and the server that answers it.
//!
//! This crate serves `upstar serve`. Its Rust items are not part of any API.
