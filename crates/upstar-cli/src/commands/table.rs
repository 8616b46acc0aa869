//! `upstar table`.

use crate::console::{Console, Done, Failure};

#[derive(clap::Args)]
pub(crate) struct Table {}

impl Table {
    pub fn run(self, _: &mut Console) -> Done {
        Err(Failure::Usage("this command is not available".into()))
    }
}
