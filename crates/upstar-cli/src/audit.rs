//! `--stats` and `--plain`, for whoever doubts an answer.

use crate::console::{Console, Done};

#[derive(clap::Args, Clone, Copy, Default)]
pub(crate) struct Audit {
    /// Also give the version, positions searched, seconds, peak memory and threads
    #[arg(long)]
    pub stats: bool,
    /// Search with moves and exact splitting alone, as a cross-check
    #[arg(long, conflicts_with = "checkpoint")]
    pub plain: bool,
}

impl Audit {
    /// Runs one command with these flags.
    pub fn during(self, console: &mut Console, job: impl FnOnce(&mut Console) -> Done) -> Done {
        console.audit = self;
        let result = job(console);
        console.audit = Audit::default();
        console.stats = None;
        result
    }
}
