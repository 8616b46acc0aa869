//! Pictures of positions, thermographs and game trees.
//!
//! A picture is a [`Scene`], which is written as SVG or TikZ. [`sum`] draws positions, [`thermograph()`] a
//! thermograph and [`Tree`] the first levels of play. For a terminal there is [`text`].
//!
//! ```
//! use upstar::draw::{self, Label, Term};
//! use upstar::rules::{Domineering, Nim};
//! use upstar::Form;
//!
//! let game = Form::position(Domineering::new(2, 3)?) + Form::position(Nim::new([3u8]));
//!
//! // Each term over its value, with the coordinates that the names of moves use.
//! let terms = game.terms();
//! let valued = terms.iter().map(|term| Term::from(term).valued(Some(Label::value(term.value()))));
//! let scene = draw::sum(valued, Some(Label::value(game.value())), true)?;
//! assert!(scene.to_svg().starts_with("<svg"));
//!
//! let thermograph = draw::thermograph(game.value(), false);
//! assert!(thermograph.to_tikz().contains("\\begin{tikzpicture}"));
//! # Ok::<(), upstar::Error>(())
//! ```

mod axes;
mod board;
mod graph;
mod infinite;
mod label;
pub(crate) mod layout;
pub(crate) mod loopy;
mod piles;
pub(crate) mod plot;
mod position;
pub(crate) mod scene;
pub(crate) mod series;
mod shading;
mod svg;
pub(crate) mod terminal;
mod thermograph;
mod tikz;
mod tree;

pub use label::Label;
pub use position::{Term, gallery, sum};
pub use scene::{Point, Scene};
pub use terminal::{text, thermograph_text};
pub use thermograph::{loopy_thermograph, thermograph, thermographs};
pub use tree::Tree;
