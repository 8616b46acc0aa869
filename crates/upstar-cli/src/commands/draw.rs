//! `upstar draw`.

use std::io;
use std::path::PathBuf;

use serde_json::json;
use upstar_calc::picture::{self, FileKind, Options, Picture, Values, View};

use crate::args::{Style, expression};
use crate::console::{Console, Done, Failure, colours, note};

#[derive(clap::Args)]
#[command(after_help = "Try: upstar draw 'Domineering(2, 3) + Hackenbush(\"l(l;rl)\")' -o sum.svg")]
pub(crate) struct Draw {
    /// A position, a sum, a value, a thermograph or a list of these
    #[arg(value_name = "EXPR", value_parser = expression)]
    expression: String,
    /// Write a .svg, .png, .tex (a document) or .tikz (for \input) file [default: draw in text]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Draw the game tree
    #[arg(long)]
    tree: bool,
    /// Draw the game tree, this many moves deep [default: as deep as is easy to read]
    #[arg(long, value_name = "N", conflicts_with_all = ["thermograph", "scaffolds"])]
    depth: Option<usize>,
    /// Draw the thermograph
    #[arg(long, conflicts_with = "tree")]
    thermograph: bool,
    /// Draw the thermograph with the scaffolds of the options
    #[arg(long, conflicts_with = "tree")]
    scaffolds: bool,
    /// Label cells, piles and vertices as moves name them
    #[arg(long)]
    coordinates: bool,
    /// Write every value, however long it takes [default: those that are quick]
    #[arg(long)]
    values: bool,
    /// Write no values
    #[arg(long, conflicts_with = "values")]
    no_values: bool,
    /// Enlarge a PNG by this factor [default: 2]
    #[arg(long, value_name = "FACTOR", requires = "output")]
    scale: Option<f64>,
}

impl Draw {
    fn options(&self) -> Options {
        let view = if self.tree || self.depth.is_some() {
            View::Tree { depth: self.depth }
        } else if self.thermograph || self.scaffolds {
            View::Thermograph { scaffolds: self.scaffolds }
        } else {
            View::Natural
        };
        let values = match (self.values, self.no_values) {
            (true, _) => Values::All,
            (_, true) => Values::None,
            _ => Values::Quick,
        };
        Options { view, values, coordinates: self.coordinates }
    }

    pub fn run(self, console: &mut Console) -> Done {
        let (source, options, as_json) = (&self.expression, self.options(), console.options.json);
        let kind = self.output.as_deref().map(FileKind::of).transpose();
        let kind = kind.map_err(|error| Failure::Usage(error.to_string()))?;
        let in_text = kind.is_none() && console.options.format != Style::Latex;
        if self.scale.is_some() && kind != Some(FileKind::Png) {
            return Err(Failure::Usage("--scale is for PNG files; the other formats scale freely".into()));
        } else if console.options.format == Style::Latex
            && matches!(kind, Some(FileKind::Png | FileKind::Svg))
        {
            return Err(Failure::Usage("LaTeX goes in a .tex or .tikz file".into()));
        } else if self.scaffolds && in_text {
            return Err(Failure::Usage("scaffolds are not drawn in text; add -o FILE".into()));
        }

        let coloured = !as_json && colours(&io::stdout());
        let (text, lacks_values) = console.answer(source, |calculator| {
            let value = calculator.evaluate(source)?;
            if in_text {
                return Ok((Some(picture::text(&value, options, coloured)?), false));
            }
            let picture = Picture::of(&value, options)?;
            let text = match &self.output {
                Some(path) => picture.save(path, self.scale).map(|()| None)?,
                None => Some(picture.to_tikz()),
            };
            Ok((text, picture.lacks_values()))
        })?;
        if lacks_values {
            note("note: a value that is slow to work out was left out; --values waits for it\n");
        }
        match (text, self.output.filter(|_| as_json)) {
            (Some(text), _) if as_json => console.print_json(&json!({"input": source, "text": text})),
            (Some(text), _) => console.print(&text),
            (None, Some(path)) => {
                console.print_json(&json!({"input": source, "file": path.to_string_lossy()}))
            }
            (None, None) => Ok(()),
        }
    }
}
