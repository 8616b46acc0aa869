//! The library, checked against a naive model.

mod naive;

mod anatomy;
mod catalogue;
mod course;
mod draw;
mod effort;
mod engine;
mod explain;
mod hackenbush;
mod heaps;
mod layers;
mod loopy;
mod misere;
mod notation;
mod numbers;
mod search;
mod theory;
mod transfinite;
