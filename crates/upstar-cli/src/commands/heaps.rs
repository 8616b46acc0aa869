//! `upstar heaps`.

mod listing;
mod plot;

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use listing::{Extent, list};
use upstar_calc::Error;
use upstar_calc::ask::heaps::{self, HeapList, HeapRule, HeapValues};
use upstar_calc::document::picture::FileKind;
use upstar_calc::formats::Files;
use upstar_calc::play::Play;

use crate::PythonHeaps;
use crate::args::{Convention, Style, expression};
use crate::checkpoint::Checkpoint;
use crate::console::{Console, Done, Failure, note, refuse_if};

#[derive(clap::Args)]
#[command(
    after_help = "With --misere it lists the genus of each heap, by default up to heap 30.\n\nTry: upstar heaps 0.77"
)]
pub(crate) struct Heaps {
    /// A code (0.137, 0.3F, '4.[3]'), a subtraction set (1,3,4), an all-but set (allbut 1,4), Left's set and
    /// Right's (1,3/2,3), or Kayles, DawsonsKayles, DawsonsChess, GrundysGame, LaskersNim, Officers or Treblecross;
    /// or a ruleset in a Python file (rules.py:dawson)
    #[arg(value_name = "RULE", required = true, value_parser = expression)]
    rule: Vec<String>,
    /// The last heap, such as 5000 or 2^21 [default: until a period is proved, or else heap 250,000;
    /// 5,000,000 if few values are rare; 100,000,000 if no move splits a heap; 8,191 if it is hexadecimal;
    /// 32,767 if it is all-but or a digit repeats; 1,000 if it is partizan]
    #[arg(long, value_name = "N", value_parser = heap)]
    to: Option<usize>,
    /// List every value, even at a terminal or in JSON
    #[arg(long)]
    values: bool,
    /// Write a scatter plot (.svg, .png, .tex or .tikz) or the values (.csv)
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    convention: Convention,
    #[command(flatten)]
    checkpoint: Checkpoint,
}

pub(super) fn heap(text: &str) -> Result<usize, &'static str> {
    let text = text.replace(['_', ',', ' '], "");
    let (base, power) = text.split_once('^').unwrap_or((&text, "1"));
    let heap = || base.parse::<usize>().ok()?.checked_pow(power.parse().ok()?);
    heap().filter(|&heap| heap < usize::MAX).ok_or("give a heap from 0 to 10^19, such as 5000 or 2^21")
}

fn save(found: &HeapList, files: &Files, path: &Path) -> Result<(), Error> {
    if is_csv(path) {
        return files.write(path, |out| list(found.values(), Extent::Everything, Style::Csv, out));
    }
    found.picture()?.save(files, path, None)
}

/// The rule that `source` spells, or the ruleset in a Python file that it names.
fn rule(source: &str, python: Option<PythonHeaps>, files: &Files) -> Result<HeapRule, Error> {
    let script = source.rsplit_once(':').filter(|(path, _)| path.ends_with(".py"));
    match (script, python) {
        (None, _) if source.ends_with(".py") => {
            Err(Error::invalid("name the ruleset too, as in rules.py:dawson"))
        }
        (None, _) => Ok(source.to_owned().into()),
        (Some((path, name)), Some(python)) => {
            files.add_input(Path::new(path))?;
            Ok(HeapRule::Function(name.to_owned(), python(path, name)?))
        }
        (Some(_), None) => Err(Error::invalid(
            "this upstar has no Python; install the Python package, and run python -m upstar heaps",
        )),
    }
}

fn is_csv(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("csv"))
}

impl Heaps {
    pub fn run(self, console: &mut Console) -> Done {
        self.checkpoint.refuse_in(self.convention.play())?;
        refuse_if(
            self.values && self.output.is_none() && self.convention.play() == Play::Misere,
            "--misere always lists every genus; leave out --values",
        )?;
        refuse_if(
            self.output.is_some()
                && !self.values
                && !console.options.json
                && ![Style::Text, Style::Unicode].contains(&console.options.format),
            "the file's extension says how it is written; leave out --format, or add --values for a listing too",
        )?;
        self.output.iter().try_for_each(|path| console.will_write(path))?;
        self.checkpoint
            .keep(&format!("heaps {}", self.rule.join(" ")), console, |console| self.answer(console))
    }

    fn answer(&self, console: &mut Console) -> Done {
        if let Some(path) = self.output.as_deref().filter(|path| !is_csv(path)) {
            FileKind::of(path).map_err(|error| Failure::Usage(format!("{error}; the values go in .csv")))?;
        }
        let (source, python) = (self.rule.join(" "), console.invocation.python_heaps);
        let manner = console.manner().playing(self.convention.play());
        let found = console.compute(|calculator| {
            let request = heaps::Heaps {
                rule: rule(&source, python, calculator.files())?,
                to: self.to,
                values: self.values,
            };
            let found = manner.context(calculator).ask(&request)?;
            self.output.iter().try_for_each(|path| save(&found, calculator.files(), path))?;
            Ok(found)
        });
        let found = found.or_else(|error| console.give_up(&error, &source))?;

        let (options, is_terminal) = (console.options, console.is_terminal);
        let is_listed = !options.json && (self.output.is_none() || self.values);
        let extent = match self.to {
            _ if self.values || options.format == Style::Csv => Extent::Everything,
            Some(_) if !is_terminal => Extent::EveryHeap,
            _ => Extent::FirstHeaps,
        };
        console.compute(|_| {
            let mut out = BufWriter::new(io::stdout().lock());
            Ok(match (options.json, is_listed) {
                (true, _) => serde_json::to_writer(&mut out, &found)
                    .map_err(io::Error::from)
                    .and_then(|()| writeln!(out)),
                (_, true) => list(found.values(), extent, options.format, &mut out),
                _ => Ok(()),
            }
            .and_then(|()| out.flush()))
        })??;
        let Some(summary) = found.in_words().filter(|_| !options.json) else { return Ok(()) };
        match options.format {
            // These are for a program to read.
            Style::Csv | Style::Latex if is_listed => {
                note(&(summary + "\n"));
                Ok(())
            }
            Style::Text | Style::Unicode
                if is_listed
                    && is_terminal
                    && let HeapValues::Impartial(values) = found.values() =>
            {
                console.print(&format!("\n{}\n\n{summary}", plot::text(values)))
            }
            _ => console.print(&format!("{}{summary}", if is_listed { "\n" } else { "" })),
        }
    }
}
