//! `upstar draw`.

use std::borrow::Cow;
use std::io;
use std::path::PathBuf;

use serde::Serialize;
use upstar_calc::ask::Subject;
use upstar_calc::ask::picture::{self, Aspect, Medium};
use upstar_calc::document::picture::{FileKind, Values};

use crate::args::{Style, expression};
use crate::console::{Console, Done, Failure, colours, note, refuse_if};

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
    fn request(&self, format: Medium) -> picture::Draw {
        let of = if self.tree || self.depth.is_some() {
            Aspect::Tree
        } else if self.thermograph || self.scaffolds {
            Aspect::Thermograph
        } else {
            Aspect::Position
        };
        let values = match (self.values, self.no_values) {
            (true, _) => Values::All,
            (_, true) => Values::None,
            _ => Values::Quick,
        };
        let (expression, &Draw { depth, scaffolds, coordinates, scale, .. }) =
            (self.expression.as_str().into(), self);
        picture::Draw { expression, of, format, depth, scaffolds, coordinates, values, scale }
    }

    fn medium(&self, console: &Console) -> Done<Medium> {
        let kind = self.output.as_deref().map(FileKind::of).transpose();
        let kind = kind.map_err(|error| Failure::Usage(error.to_string()))?;
        let (is_latex, refuse) =
            (console.options.format == Style::Latex, |why: &str| Err(Failure::Usage(why.into())));
        match &self.output {
            _ if self.scale.is_some() && kind != Some(FileKind::Png) => {
                refuse("--scale is for PNG files; the other formats scale freely")
            }
            _ if is_latex && matches!(kind, Some(FileKind::Png | FileKind::Svg)) => {
                refuse("LaTeX goes in a .tex or .tikz file")
            }
            Some(path) => Ok(Medium::File(path.clone())),
            None if is_latex => Ok(Medium::Tikz),
            None if self.scaffolds => refuse("scaffolds are not drawn in text; add -o FILE"),
            None if self.coordinates => {
                refuse("a picture in text always has its coordinates; leave out --coordinates")
            }
            None if !console.options.json && colours(&io::stdout()) => Ok(Medium::Terminal),
            None => Ok(Medium::Text),
        }
    }

    pub fn run(self, console: &mut Console) -> Done {
        let input = &self.expression;
        let mut request = self.request(self.medium(console)?);
        self.output.iter().try_for_each(|path| console.will_write(path))?;
        if self.coordinates || self.values || self.no_values {
            let looked = console.compute(|calculator| {
                calculator.evaluate(input).and_then(|value| Ok((request.ignored(&value)?, value)))
            });
            let (ignored, value) = looked.or_else(|error| console.give_up(&error, input))?;
            refuse_if(
                self.coordinates && ignored.coordinates,
                "--coordinates labels the parts of a position, and this picture has none to label",
            )?;
            refuse_if(
                (self.values || self.no_values) && ignored.values,
                "a thermograph has no values under it; leave out --values and --no-values",
            )?;
            request.expression = Subject::Value(value);
        }
        let drawn = console.ask(&request, console.manner(), input)?;
        if drawn.lacks_values {
            note("note: a value that is slow to work out was left out; --values waits for it\n");
        }
        match &self.output {
            None => console.show(&Shown::Text { input, text: &drawn.content }, |_| drawn.content.clone()),
            Some(path) if console.options.json => {
                console.print_json(&Shown::File { input, file: path.to_string_lossy() })
            }
            Some(_) => Ok(()),
        }
    }
}

/// With `--json`, a picture is its text or the file that it went to.
#[derive(Serialize)]
#[serde(untagged)]
enum Shown<'a> {
    Text { input: &'a str, text: &'a str },
    File { input: &'a str, file: Cow<'a, str> },
}
