//! A worker process. It reads a question on each line, and writes the answer on one line and
//! [`READY`] on the next. Instead of saying that it is ready it may end, to give its memory back.

use std::io::{self, Write};
use std::sync::mpsc;
use std::time::Duration;
use std::{process, thread};

use upstar::Budget;
use upstar_calc::ask::Request;

pub(crate) const READY: &str = "ready";

/// The most memory that an idle worker may hold.
const MAX_IDLE: usize = 128 << 20;

/// What one question may take.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    /// Its time.
    pub time: Duration,
    /// The bytes that its worker may hold.
    pub memory: usize,
    /// Its threads, if not all cores.
    pub threads: Option<usize>,
}

impl Limits {
    fn budget(self) -> Budget {
        self.threads.into_iter().fold(Budget::new().timeout(self.time).memory(self.memory), Budget::threads)
    }
}

/// Answers the questions on standard input.
pub fn work(limits: Limits) -> io::Result<()> {
    let (sender, lines) = mpsc::channel();
    // The input closes when the server ends, however it ends, and then no answer is wanted.
    thread::spawn(move || {
        _ = io::stdin().lines().map_while(Result::ok).try_for_each(|line| sender.send(line));
        process::exit(0)
    });
    let mut output = io::stdout().lock();
    for line in lines {
        writeln!(
            output,
            "{}",
            line.parse::<Request>()
                .map_err(io::Error::other)?
                .answer(&limits.budget(), Some(limits.time / 3))
        )?;
        let held = memory_stats::memory_stats().map_or(usize::MAX, |stats| stats.physical_mem);
        if held > MAX_IDLE.min(limits.memory / 4) {
            break;
        }
        writeln!(output, "{READY}")?;
    }
    Ok(())
}
