//! `upstar heaps`.

mod listing;
mod plot;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use serde_json::json;
use upstar::heaps::{Rule, Sequence};
use upstar_calc::Error;
use upstar_calc::picture::{FileKind, Picture};

use crate::args::{Style, expression};
use crate::console::{Console, Done, Failure, note};

/// An abbreviated listing has at most this many values.
const SCREENFUL: usize = 400;
/// A plot goes on past the proof of a period for at most this many heaps.
const PLOTTED: usize = 1_000_000;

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

/// The nim values of the heaps that were asked for.
struct Found {
    rule: Rule,
    sequence: Sequence,
    /// How many, heap 0 included.
    heaps: usize,
    /// The largest value, and the first heap that has it.
    largest: (u32, usize),
}

impl Found {
    fn new(rule: Rule, last: Option<usize>) -> Found {
        let sequence = last.map_or_else(|| Sequence::search(&rule), |last| Sequence::up_to(&rule, last));
        let heaps = last.map_or(sequence.computed(), |last| last + 1);
        let values = sequence.iter().zip(0..sequence.computed());
        let largest = values.fold((0, 0), |most, next| if next.0 > most.0 { next } else { most });
        Found { rule, sequence, heaps, largest }
    }

    fn plotted(&self) -> usize {
        self.heaps.min(self.sequence.computed().max(PLOTTED))
    }

    fn summary(&self) -> String {
        let (Found { rule, heaps, largest: (largest, first), .. }, last) =
            (self, self.sequence.computed() - 1);
        let period = self.sequence.period().map_or("No period is proved".into(), |period| {
            format!(
                "Period {} from heap {}, proved by the heaps up to {last}",
                period.length, period.preperiod
            )
        });
        format!(
            "{rule}, heaps 0 to {}: the largest value is {largest}, first at heap {first}.\n{period}.",
            heaps - 1
        )
    }

    fn save(&self, path: &Path) -> Result<(), Error> {
        if is_csv(path) {
            let write = |file| listing::write(self, self.heaps, Style::Csv, BufWriter::new(file));
            let failed = |error| Error::invalid(format!("cannot write {}: {error}", path.display()));
            return File::create(path).and_then(write).map_err(failed);
        }
        let points = (0..self.plotted() as u64).zip(self.sequence.iter().map(u64::from));
        Picture::from(upstar::draw::scatter(points, ["heap", &format!("nim value in {}", self.rule)]))
            .save(path, None)
    }

    /// The values may be too many to hold, so they are written as they come.
    fn write_json(&self, with_values: bool, mut out: impl Write) -> io::Result<()> {
        let period = self.sequence.period();
        let object = json!({
            "rule": self.rule.to_string(),
            "heaps": self.heaps,
            "largest": self.largest.0,
            "period": period.map(|period| period.length),
            "preperiod": period.map(|period| period.preperiod),
        });
        if with_values {
            write!(out, "{},\"values\":", object.to_string().trim_end_matches('}'))?;
            let values = self.sequence.iter().take(self.heaps).inspect(|_| upstar::internal::poll());
            serde::Serializer::collect_seq(&mut serde_json::Serializer::new(&mut out), values)?;
            writeln!(out, "}}")?;
        } else {
            writeln!(out, "{object}")?;
        }
        out.flush()
    }
}

/// The error, pointing at its place in the rule.
fn placed(error: upstar::Error) -> Error {
    error.span().iter().fold(error.into(), Error::or_at)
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
            let found = Found::new(source.parse().map_err(placed)?, self.to);
            self.output.iter().try_for_each(|path| found.save(path))?;
            Ok(found)
        })?;

        let (options, is_terminal) = (console.options, console.is_terminal);
        let is_listed = !options.json && (self.output.is_none() || self.values);
        let is_whole = self.values || options.format == Style::Csv || self.to.is_some() && !is_terminal;
        let listed = if is_whole { found.heaps } else { found.heaps.min(SCREENFUL) };
        console.compute(|_| {
            let out = BufWriter::new(io::stdout().lock());
            Ok(match (options.json, is_listed) {
                (true, _) => found.write_json(self.values, out),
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
