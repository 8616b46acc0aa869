//! `upstar heaps`.

use crate::console::{Console, Done, Failure};

#[derive(clap::Args)]
pub(crate) struct Heaps {}

impl Heaps {
    pub fn run(self, _: &mut Console) -> Done {
        Err(Failure::Usage("this command is not available".into()))
    }
}
