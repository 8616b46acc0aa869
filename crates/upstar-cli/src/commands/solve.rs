//! `upstar solve`.

use upstar_calc::ask::winner::Winner;

use crate::args::{Convention, Side, expression};
use crate::audit::Audit;
use crate::checkpoint::Checkpoint;
use crate::console::{Console, Done};

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// A position, a value or a sum of them
    #[arg(value_name = "EXPR", value_parser = expression)]
    expression: String,
    /// Say whether this player wins by moving first, and how
    #[arg(long, value_enum, ignore_case = true)]
    first: Option<Side>,
    #[command(flatten)]
    convention: Convention,
    #[command(flatten)]
    checkpoint: Checkpoint,
    #[command(flatten)]
    audit: Audit,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Done {
        let manner = console.manner().playing(self.convention.play());
        self.checkpoint.refuse_in(manner.play)?;
        let request =
            Winner { expression: self.expression.as_str().into(), player: self.first.map(Into::into) };
        self.checkpoint.keep(&format!("solve {}", self.expression), console, |console| {
            self.audit.during(console, |console| {
                let answer = console.ask(&request, manner, &self.expression)?;
                console.show(&answer, |_| answer.to_string())
            })
        })
    }
}
