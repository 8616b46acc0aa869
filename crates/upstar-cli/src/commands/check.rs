//! `upstar check`.

use crate::console::{Console, Done, Failure};

#[derive(clap::Args)]
pub(crate) struct Check {}

impl Check {
    pub fn run(self, _: &mut Console) -> Done {
        Err(Failure::Usage("this command is not available".into()))
    }
}
