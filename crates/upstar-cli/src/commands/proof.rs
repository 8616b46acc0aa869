//! `upstar prove` and `upstar verify`.

use std::path::PathBuf;

use upstar_calc::ask::{prove, verify};

use crate::args::expression;
use crate::console::{Console, Done};

#[derive(clap::Args)]
pub(crate) struct Prove {
    /// A relation between two short games, such as 'Domineering(4,5) == 1'
    #[arg(value_name = "CLAIM", value_parser = expression)]
    claim: String,
    /// Where to write the certificate; a name that ends in .gz is compressed
    #[arg(short, long, value_name = "FILE")]
    output: PathBuf,
}

fn counted(steps: usize) -> String {
    format!("{steps} step{}", if steps == 1 { "" } else { "s" })
}

impl Prove {
    pub fn run(self, console: &mut Console) -> Done {
        console.will_write(&self.output)?;
        let request = prove::Prove { claim: self.claim, output: Some(self.output) };
        let proved = console.ask(&request, console.manner(), &request.claim)?;
        console.show(&proved, |_| format!("Proved in {}: {}", counted(proved.steps), proved.claim))
    }
}

#[derive(clap::Args)]
pub(crate) struct Verify {
    /// A certificate, as `upstar prove` writes it
    file: PathBuf,
}

impl Verify {
    pub fn run(self, console: &mut Console) -> Done {
        let request = verify::Verify { certificate: verify::Certificate::File(self.file) };
        let checked = console.try_ask(&request, console.manner())?;
        console.status = console.status.max(u8::from(!checked.valid));
        console.show(&checked, |_| match &checked.reason {
            None => format!("Valid, in {}: {}", counted(checked.steps), checked.claim),
            Some(reason) => format!("Not a proof of {}\n{reason}", checked.claim),
        })
    }
}
