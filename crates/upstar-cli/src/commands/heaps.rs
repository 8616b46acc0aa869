//! `upstar heaps`.

mod listing;
mod plot;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::json;
use upstar_calc::Error;
use upstar_calc::answer::NimValues;
use upstar_calc::picture::FileKind;

use crate::args::{Style, expression};
use crate::console::{Console, Done, Failure, note};

/// An abbreviated listing has at most this many values.
const SCREENFUL: usize = 400;

#[derive(clap::Args)]
#[command(after_help = "Try: upstar heaps 0.77")]
pub(crate) struct Heaps {
    /// An octal code (0.137), a subtraction set (1,3,4), or Kayles, DawsonsKayles, DawsonsChess,
    /// GrundysGame, Officers or Treblecross
    #[arg(value_name = "RULE", required = true, value_parser = expression)]
    rule: Vec<String>,
    /// The last heap, such as 5000 or 2^21 [default: until a period is proved, or else heap 250,000;
    /// 5,000,000 if few values are rare; 100,000,000 if no move splits a heap]
    #[arg(long, value_name = "N", value_parser = heap)]
    to: Option<usize>,
    /// List every value, even at a terminal or in JSON
    #[arg(long)]
    values: bool,
    /// Write a scatter plot (.svg, .png, .tex or .tikz) or the values (.csv)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
}

fn heap(text: &str) -> Result<usize, &'static str> {
    let text = text.replace(['_', ',', ' '], "");
    let (base, power) = text.split_once('^').unwrap_or((&text, "1"));
    let heap = || base.parse::<usize>().ok()?.checked_pow(power.parse().ok()?);
    heap().filter(|&heap| heap < usize::MAX).ok_or("give a heap from 0 to 10^19, such as 5000 or 2^21")
}

fn save(found: &NimValues, path: &Path) -> Result<(), Error> {
    if is_csv(path) {
        let write = |file| listing::write(found, found.heaps, Style::Csv, BufWriter::new(file));
        let failed = |error| Error::invalid(format!("cannot write {}: {error}", path.display()));
        return File::create(path).and_then(write).map_err(failed);
    }
    found.picture().save(path, None)
}

/// The values may be too many to hold, so they are written as they come.
fn write_json(found: &NimValues, with_values: bool, mut out: impl Write) -> io::Result<()> {
    let period = found.sequence.period();
    let object = json!({
        "rule": found.rule.to_string(),
        "heaps": found.heaps,
        "largest": found.largest.0,
        "period": period.map(|period| period.length),
        "preperiod": period.map(|period| period.preperiod),
    });
    if with_values {
        write!(out, "{},\"values\":", object.to_string().trim_end_matches('}'))?;
        let values = found.sequence.iter().take(found.heaps).inspect(|_| upstar::internal::poll());
        serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut out), values)?;
        writeln!(out, "}}")?;
    } else {
        writeln!(out, "{object}")?;
    }
    out.flush()
}

fn is_csv(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
}

impl Heaps {
    pub fn run(self, console: &mut Console) -> Done {
        if let Some(path) = self.output.as_deref().filter(|path| !is_csv(path)) {
            FileKind::of(path).map_err(|error| Failure::Usage(format!("{error}; the values go in .csv")))?;
        }
        let source = self.rule.join(" ");
        let found = console.answer(&source, |_| {
            let found = NimValues::of(&source, self.to)?;
            self.output.iter().try_for_each(|path| save(&found, path))?;
            Ok(found)
        })?;

        let (options, is_terminal) = (console.options, console.is_terminal);
        let is_listed = !options.json && (self.output.is_none() || self.values);
        let is_whole = self.values || options.format == Style::Csv || self.to.is_some() && !is_terminal;
        let listed = if is_whole { found.heaps } else { found.heaps.min(SCREENFUL) };
        console.compute(|_| {
            let out = BufWriter::new(io::stdout().lock());
            Ok(match (options.json, is_listed) {
                (true, _) => write_json(&found, self.values, out),
                (_, true) => listing::write(&found, listed, options.format, out),
                _ => Ok(()),
            })
        })??;
        match options.format {
            _ if options.json => Ok(()),
            // These are for a program to read.
            Style::Csv | Style::Latex if is_listed => {
                note(&(found.summary() + "\n"));
                Ok(())
            }
            Style::Text | Style::Unicode if is_listed && is_terminal => {
                console.print(&format!("\n{}\n\n{}", plot::text(&found), found.summary()))
            }
            _ => console.print(&format!("{}{}", if is_listed { "\n" } else { "" }, found.summary())),
        }
    }
}
