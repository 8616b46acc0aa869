//! The searches for values, winners and nim values.

mod endgame;
mod gift_horse;
pub(super) mod lazy;
mod nimber;
pub(super) mod plain;
mod probe;
pub(super) mod solve;
mod twins;
pub(super) mod value;
