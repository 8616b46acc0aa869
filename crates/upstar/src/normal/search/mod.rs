//! The searches for values, winners and nim values, and the way that threads share one.

pub(super) mod component;
mod gift_horse;
pub(super) mod lazy;
mod nimber;
pub(super) mod plain;
mod probe;
pub(super) mod solve;
mod teamwork;
pub(super) mod value;
pub(crate) mod whole_board;
