//! `upstar sweep`.

mod summary;

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use upstar::Budget;
use upstar::number::Rational;
use upstar_calc::formats::text::read_text;
use upstar_calc::positions::Positions;
use upstar_sweep::{Extent, Family, Shard, Store, merge};

use crate::args::{Style, expression};
use crate::console::{Console, Done, Failure, note, refuse_if};
use crate::sheet::Sheet;
use summary::show;

/// Seconds between lines of progress in a log.
const LOG_INTERVAL: u64 = 10;
/// The hottest positions that are shown when a sweep ends.
const SHOWN: usize = 5;

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub(crate) struct Sweep {
    #[command(subcommand)]
    action: Option<Action>,
    /// A ruleset, such as Domineering or 'Subtraction([1, 3])'
    #[arg(required = true, value_parser = expression)]
    ruleset: Option<String>,
    /// The most rows that a position may have; a strip needs none
    #[arg(long, value_name = "N")]
    rows: Option<usize>,
    /// The most columns that a position may have
    #[arg(long, value_name = "N", aliases = ["columns", "length"], required_unless_present_any = ["size", "graphs"])]
    cols: Option<usize>,
    /// Instead of a box, the most cells in play, edges, vertices, checkers or counters
    #[arg(long, value_name = "N", aliases = ["max-size", "to"], conflicts_with_all = ["rows", "cols"])]
    size: Option<usize>,
    /// Instead of either, a file with a graph in graph6 on each line; - is standard input
    #[arg(long, value_name = "FILE", conflicts_with_all = ["rows", "cols", "size"])]
    graphs: Option<PathBuf>,
    /// The SQLite file; if it holds part of this sweep, the rest is added
    #[arg(short, long, value_name = "FILE", required = true)]
    out: Option<PathBuf>,
    /// Store only positions at least this hot
    #[arg(long, value_name = "T", value_parser = temperature)]
    min_temperature: Option<Rational>,
    /// Do only the I-th of N equal shares
    #[arg(long, value_name = "I/N")]
    shard: Option<Shard>,
}

#[derive(clap::Subcommand)]
enum Action {
    /// Print a sweep's counts and its hottest positions
    Report {
        /// The SQLite file
        file: PathBuf,
        /// How many positions to list
        #[arg(long, value_name = "N", default_value_t = 10)]
        top: usize,
        /// The same as --format csv
        #[arg(long, hide = true)]
        csv: bool,
        #[command(flatten)]
        sheet: Sheet,
    },
    /// Put the shards of a sweep into one file
    Merge {
        /// The shards' files
        #[arg(required = true)]
        files: Vec<PathBuf>,
        /// The file to add them to
        #[arg(short, long, value_name = "FILE")]
        out: PathBuf,
    },
}

fn temperature(text: &str) -> upstar_calc::Result<Rational> {
    let Ok(text) = expression(text);
    upstar_calc::within(&Budget::new().timeout(Duration::from_secs(1)), || upstar_sweep::temperature(&text))
}

impl Sweep {
    pub fn is_report(&self) -> bool {
        matches!(self.action, Some(Action::Report { .. }))
    }

    pub fn run(self, console: &mut Console) -> Done {
        match (self.action, self.ruleset, self.out) {
            (Some(Action::Report { file, top, csv, sheet }), ..) => {
                let is_other = ![Style::Text, Style::Csv].contains(&console.options.format);
                refuse_if(
                    csv && (console.options.json || is_other),
                    "--csv is a format; leave out --json and --format",
                )?;
                console.calculator.files().add_input(&file)?;
                sheet.reserve(console)?;
                console.options.format = if csv { Style::Csv } else { console.options.format };
                show(console, &file, top, &sheet)
            }
            (Some(Action::Merge { files, out }), ..) => {
                console.compute(|_| merge(&files, &out))?;
                show(console, &out, SHOWN, &Sheet::default())
            }
            (None, Some(ruleset), Some(out)) => {
                let positions = console.compute(|calculator| Positions::new(calculator.variant(&ruleset)?));
                let positions = positions.or_else(|error| console.give_up(&error, &ruleset))?;
                let extent = match (self.graphs, self.size) {
                    (Some(path), _) if path == Path::new("-") => {
                        Extent::Graphs(read_text(Ok(io::stdin()), "standard input")?)
                    }
                    (Some(path), _) => Extent::Graphs(console.calculator.files().read(&path)?),
                    (_, Some(size)) => Extent::Size(size),
                    _ => Extent::Box(self.rows, self.cols.unwrap_or_default()),
                };
                console.will_write(&out)?;
                let family = console.compute(|_| Family::new(positions, extent, self.min_temperature))?;
                console.saving_on_sigterm(|console| {
                    sweep(console, &family, &out, self.shard.unwrap_or(Shard::ALL))
                })?;
                show(console, &out, SHOWN, &Sheet::default())
            }
            _ => Err(Failure::Usage("a sweep needs a ruleset and --out".into())),
        }
    }
}

/// How far a sweep has come.
struct Pace {
    started: Instant,
    chunks: usize,
    done: AtomicUsize,
    logged: AtomicU64,
}

impl Pace {
    fn describe(&self) -> String {
        let share = self.done.load(Relaxed) as f64 / self.chunks as f64;
        let left = match (self.started.elapsed().as_secs_f64() * (1.0 - share) / share).ceil() {
            _ if share == 0.0 => return "starting".to_owned(),
            seconds @ ..100.0 => format!("{seconds} s"),
            seconds @ ..6000.0 => format!("{:.0} min", seconds / 60.0),
            seconds => format!("{:.1} h", seconds / 3600.0),
        };
        format!("{:.1}% done, about {left} left", 100.0 * share)
    }

    /// Counts a chunk. With no terminal to redraw a line on, progress is logged now and then.
    fn advance(&self) {
        self.done.fetch_add(1, Relaxed);
        let period = self.started.elapsed().as_secs() / LOG_INTERVAL;
        if self.logged.fetch_max(period, Relaxed) < period && !io::stderr().is_terminal() {
            note(&format!("{}\n", self.describe()));
        }
    }
}

fn sweep(console: &mut Console, family: &Family, out: &Path, shard: Shard) -> Done {
    let (chunks, mut store) = console.compute(|_| {
        let mut store = Store::resume(out, &family.description())?;
        Ok((store.pending(shard)?, store))
    })?;
    let pace =
        Arc::new(Pace { started: Instant::now(), chunks: chunks.len(), done: 0.into(), logged: 0.into() });
    let (budget, watched) = (console.budget(), pace.clone());
    let result = console.compute_showing(
        budget,
        move |_| watched.describe(),
        |_| family.run(&chunks, &mut store, || pace.advance()),
    );
    if result.as_ref().is_err_and(|error| error.kind() != upstar_calc::ErrorKind::Invalid) {
        let kept = if store.commit_if_free()? {
            "keeps what is done"
        } else {
            "is in use by another program, so it lacks the latest results"
        };
        note(&format!("{} {kept}; the same command carries on\n", out.display()));
    }
    Ok(result?)
}
