//! What an answer took.

use std::fmt;

use serde::Serialize;
use upstar::internal;

/// The figures of `--stats`. They print as one line.
#[derive(Clone, Debug, Serialize)]
pub struct Stats {
    version: &'static str,
    positions: u64,
    seconds: f64,
    peak_memory: usize,
    threads: usize,
}

impl Stats {
    /// The work since `start`. Call it within the budget, which says how many threads there are.
    pub fn since(start: internal::Stats) -> Stats {
        let internal::Stats { positions, time, peak_memory, threads } = internal::Stats::now().since(start);
        let seconds = time.as_micros() as f64 / 1e6;
        Stats { version: env!("CARGO_PKG_VERSION"), positions, seconds, peak_memory, threads }
    }
}

impl fmt::Display for Stats {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Stats { version, positions, seconds, peak_memory, threads } = self;
        let megabytes = *peak_memory as f64 / f64::from(1 << 20);
        write!(
            f,
            "upstar {version}: {positions} positions in {seconds:.3} s, {megabytes:.0} MB at most, threads: {threads}"
        )
    }
}
