//! `--checkpoint FILE`: what a command proves is saved as it goes, and a later run goes on from it.

mod file;
mod lock;

use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use file::CheckpointFile;
use upstar::internal::Ledger;
use upstar_calc::play::Play;

use crate::console::{Console, Done, Failure, note};

/// Saves come this far apart: an eighth of the time so far, within these bounds.
const SOONEST: Duration = Duration::from_secs(1);
const LATEST: Duration = Duration::from_secs(60);
/// The search waits during a save, so after a slow one it gets this many times as long.
const RESPITE: u32 = 20;

#[derive(clap::Args, Default)]
pub(crate) struct Checkpoint {
    /// Save what is proved to this file as it goes, and go on from it if it exists
    #[arg(long = "checkpoint", id = "checkpoint", value_name = "FILE")]
    path: Option<PathBuf>,
}

impl Checkpoint {
    pub fn is_wanted(&self) -> bool {
        self.path.is_some()
    }

    /// Refuses to keep one in a convention whose results it cannot hold.
    pub fn refuse_in(&self, play: Play) -> Done {
        if self.is_wanted() && play != Play::Normal {
            return Err(Failure::Usage("--checkpoint saves the results of normal play only".into()));
        }
        Ok(())
    }

    /// Runs `job`, which answers `question`, from the checkpoint if there is one.
    pub fn keep(
        &self,
        question: &str,
        console: &mut Console,
        job: impl FnOnce(&mut Console) -> Done,
    ) -> Done {
        let Some(path) = &self.path else { return job(console) };
        console.will_write(path)?;
        console.saving_on_sigterm(|console| keep_in(path, question, console, job))
    }
}

fn keep_in(
    path: &Path,
    question: &str,
    console: &mut Console,
    job: impl FnOnce(&mut Console) -> Done,
) -> Done {
    // Under the time limit, a large file might leave no time to add to it.
    let budget = console.untimed_budget();
    let (mut file, ledger) = console.compute_within(budget, |_| CheckpointFile::open(path, question))?;
    match ledger.holdings().results {
        0 => {}
        count => note(&format!("checkpoint: going on from {} in {}\n", results(count), path.display())),
    }
    let done = thread::scope(|scope| {
        let (_running, ended) = mpsc::channel();
        thread::Builder::new().spawn_scoped(scope, || save_until(ended, &mut file, &ledger))?;
        job(console)
    });
    if let Err(error) = file.save(&ledger) {
        console.finish(done);
        return Err(error.into());
    }
    let held = ledger.holdings();
    let (count, steps) = (results(held.results), held.steps);
    note(&format!("checkpoint: {count} saved in {}, after {steps} steps in this run\n", path.display()));
    done
}

fn results(count: usize) -> String {
    format!("{count} result{}", if count == 1 { "" } else { "s" })
}

/// Saves now and then, until the channel is closed. A full disk is no reason to give up a long search.
fn save_until(ended: Receiver<()>, file: &mut CheckpointFile, ledger: &Ledger) {
    let (started, mut wait, mut was_saved) = (Instant::now(), SOONEST, true);
    while ended.recv_timeout(wait) == Err(RecvTimeoutError::Timeout) {
        let saving = Instant::now();
        let saved = file.save(ledger);
        if let (Err(error), true) = (&saved, was_saved) {
            note(&format!("warning: {error}; the search goes on, and will try again\n"));
        }
        was_saved = saved.is_ok();
        wait = (started.elapsed() / 8).clamp(SOONEST, LATEST).max(saving.elapsed() * RESPITE);
    }
}
