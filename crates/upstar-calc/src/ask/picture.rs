//! The picture of a position, a thermograph or a game tree.

use std::path::PathBuf;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::{Context, Question, Subject};
use crate::document::picture::{self, Options, Picture, Values, View};
use crate::{Error, Result};

/// What does it look like?
#[derive(Clone, Deserialize)]
pub struct Draw {
    /// A position, a sum, a value, a thermograph or a list of these.
    pub expression: Subject,
    /// What to show of a game.
    #[serde(default)]
    pub of: Aspect,
    /// What the picture is made as.
    pub format: Medium,
    /// How many moves deep a tree goes. By default it is as deep as is easy to read.
    pub depth: Option<usize>,
    /// Whether a thermograph has the scaffolds of the options.
    #[serde(default)]
    pub scaffolds: bool,
    /// Whether cells, piles and vertices have the names that moves use.
    #[serde(default)]
    pub coordinates: bool,
    /// Which values are written.
    #[serde(default)]
    pub values: Values,
    /// How many times a PNG is enlarged.
    pub scale: Option<f64>,
}

/// What to show of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Aspect {
    /// Its positions, or its tree if it has none. A thermograph is shown as one.
    #[default]
    Position,
    /// Its thermograph.
    Thermograph,
    /// Its moves.
    Tree,
}

/// What a picture is made as.
#[derive(Clone, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Medium {
    /// An SVG document.
    Svg,
    /// A PNG file, in Base64.
    Png,
    /// A `tikzpicture`.
    Tikz,
    /// Plain characters.
    Text,
    /// Characters with ANSI colours.
    #[serde(skip)]
    Terminal,
    /// A file, in the format that its name asks for. JSON cannot ask for one.
    #[serde(skip)]
    File(PathBuf),
}

/// The answer to [`Draw`].
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Drawn {
    /// The picture, unless it went to a file.
    pub content: String,
    /// Whether a value that is slow to work out was left out.
    pub lacks_values: bool,
}

impl Draw {
    /// The request for the usual picture.
    pub fn new(expression: Subject, of: Aspect, format: Medium) -> Draw {
        let (depth, scaffolds, coordinates, values, scale) = Default::default();
        Draw { expression, of, format, depth, scaffolds, coordinates, values, scale }
    }

    /// The parts of the request that a picture of `value` would ignore.
    pub fn ignored(&self, value: &crate::Value) -> Result<picture::Ignored> {
        picture::Ignored::of(value, self.view()?)
    }

    fn view(&self) -> Result<View> {
        let is_text = matches!(self.format, Medium::Text | Medium::Terminal);
        match (self.of, self.depth, self.scaffolds) {
            (Aspect::Position, None, false) => Ok(View::Natural),
            (Aspect::Tree, depth, false) => Ok(View::Tree { depth }),
            (Aspect::Thermograph, None, true) if is_text => {
                Err(Error::invalid("scaffolds are not drawn in text"))
            }
            (Aspect::Thermograph, None, scaffolds) => Ok(View::Thermograph { scaffolds }),
            _ => Err(Error::invalid("only a tree has a depth, and only a thermograph has scaffolds")),
        }
    }
}

impl Question for Draw {
    type Answer = Drawn;

    fn answer(&self, context: &mut Context) -> Result<Drawn> {
        let options = Options { view: self.view()?, values: self.values, coordinates: self.coordinates };
        let value = context.evaluate(&self.expression)?;
        if let Medium::Text | Medium::Terminal = self.format {
            let content = picture::text(&value, options, self.format == Medium::Terminal)?;
            return Ok(Drawn { content, lacks_values: false });
        }
        let picture = Picture::of(&value, options)?;
        let content = match &self.format {
            Medium::Svg => picture.to_svg(),
            // The font would be a third of the download, and a browser can paint the SVG.
            Medium::Png | Medium::File(_) if cfg!(target_family = "wasm") => {
                return Err(Error::invalid("this engine makes no PNG"));
            }
            Medium::Png => BASE64_STANDARD.encode(picture.to_png(self.scale)?),
            Medium::File(path) => {
                picture.save(context.calculator.files(), path, self.scale).map(|()| String::new())?
            }
            _ => picture.to_tikz(),
        };
        Ok(Drawn { content, lacks_values: picture.lacks_values() })
    }
}
