//! `upstar serve`.

use crate::console::{Console, Done, Failure};

#[derive(clap::Args)]
pub(crate) struct Serve {}

impl Serve {
    pub fn run(self, _: &mut Console) -> Done {
        Err(Failure::Usage("this command is not available".into()))
    }
}
