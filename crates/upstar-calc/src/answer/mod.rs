//! The moves and explanations that the front ends show.
