//! The library, checked against a naive model.

mod naive;

mod catalogue;
mod course;
mod draw;
mod engine;
mod explain;
mod hackenbush;
mod heaps;
mod notation;
mod numbers;
mod search;
mod theory;
