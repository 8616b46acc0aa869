//! The workbench of upstar: a page, and the server that answers it.
//!
//! The server computes nothing. Values are never freed, so it hands each question to a worker process,
//! which it kills when the page no longer waits for the answer and replaces when it has grown.
//!
//! This crate serves `upstar serve`. Its Rust items are not part of any API.

mod guard;
mod page;
mod pool;
mod server;
mod worker;

pub use server::{open_browser, serve};
pub use worker::{Limits, work};
