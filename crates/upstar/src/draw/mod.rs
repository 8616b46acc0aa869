//! Pictures of positions, thermographs and game trees.
//!
//! A picture is a [`Scene`], which is written as SVG or TikZ. For a terminal there is [`text`].

mod board;
mod graph;
mod label;
mod layout;
mod piles;
mod plot;
mod position;
mod scene;
mod svg;
mod terminal;
mod thermograph;
mod tikz;
mod tree;

pub use label::Label;
pub use layout::{Layout, layout};
pub use plot::scatter;
pub use position::{Term, gallery, sum};
pub use scene::{Point, Scene};
pub use terminal::{diagram_text, text, thermograph_text};
pub use thermograph::thermograph;
pub use tree::Tree;

/// The value of a form, unless it takes more than about this many steps to find.
pub fn value_within(form: &crate::Form, steps: u64) -> Option<crate::Game> {
    crate::budget::attempt(steps, || form.value())
}
