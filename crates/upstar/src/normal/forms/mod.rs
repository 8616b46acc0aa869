//! Questions about a [`Form`](crate::Form): its value, its winner and its notable moves. Each takes the form apart and
//! hands its positions to a search.

mod compound;
mod endless;
pub(super) mod fuel;
mod impartial;
pub(super) mod notable;
mod subordinate;
mod sum;
mod value;
mod winner;
