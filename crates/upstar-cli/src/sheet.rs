//! Where a command's rows go: to standard output or a file, as text or as a workbook.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use upstar_calc::document::picture::FileKind;
use upstar_calc::formats::workbook;

use crate::args::Style;
use crate::console::{Console, Done, Failure};

const OTHER_FORMATS: &str = "-o writes a .xlsx or .csv file, or the plot of a `table` as .svg, .png, .tex or .tikz; \
    the other formats go to standard output";

#[derive(clap::Args, Default)]
pub(crate) struct Sheet {
    /// Write a .xlsx or .csv file; a spreadsheet keeps 7/4 and +-1 as they are only in .xlsx
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

impl Sheet {
    /// The file, if its name is that of a picture.
    pub fn picture(&self) -> Option<&Path> {
        self.output.as_deref().filter(|path| FileKind::of(path).is_ok())
    }

    /// Sets its file aside, before any work is done.
    pub fn reserve(&self, console: &Console) -> Done {
        self.output.iter().try_for_each(|path| console.will_write(path))
    }

    /// The style to write in. A file's extension decides it, and `--format` then only the alphabet.
    pub fn style(&self, console: &Console) -> Done<Style> {
        let (asked, refuse) = (console.options.format, |message: &str| Err(Failure::Usage(message.into())));
        let Some(path) = &self.output else {
            let is_garbled = asked == Style::Xlsx && console.is_terminal;
            return if is_garbled {
                refuse("a workbook cannot be shown here; add -o FILE.xlsx")
            } else {
                Ok(asked)
            };
        };
        let style = match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "xlsx" => Style::Xlsx,
            Some(extension) if extension == "csv" => Style::Csv,
            _ => return refuse(OTHER_FORMATS),
        };
        if console.options.json || ![style, Style::Text, Style::Unicode].contains(&asked) {
            return refuse("the file's extension says how it is written; leave out --json and --format");
        }
        Ok(style)
    }

    /// Writes a heading and the rows under it.
    pub fn write(
        &self,
        console: &Console,
        style: Style,
        rows: impl Iterator<Item = Vec<String>> + Clone,
    ) -> Done {
        let workbook = (style == Style::Xlsx).then(|| workbook::of(rows.clone())).transpose()?;
        let write = |out: &mut dyn Write| {
            let mut out = BufWriter::new(out);
            match &workbook {
                Some(bytes) => out.write_all(bytes)?,
                None => style.layout().write(rows, &mut out)?,
            }
            out.flush()
        };
        let Some(path) = &self.output else { return Ok(write(&mut io::stdout().lock())?) };
        Ok(console.calculator.files().write(path, write)?)
    }
}
