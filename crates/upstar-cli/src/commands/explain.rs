//! `upstar explain`.

use upstar_calc::ask::explain;

use crate::args::{Convention, expression};
use crate::console::{Console, Done};
use crate::pages::{check_fragment, shown};

#[derive(clap::Args)]
pub(crate) struct Explain {
    /// A game, a comparison such as '^ > *', or a function such as NimSum(1, 2, 6) or Temperature(G)
    #[arg(value_name = "EXPR", value_parser = expression)]
    expression: String,
    /// Show every step, and open the reasons for it, this many levels deep [default: what fits a screen]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
    /// Use only options, sums, the simplicity rule, domination, reversal, XOR and mex
    #[arg(long)]
    basic: bool,
    /// Leave out the document around LaTeX or HTML
    #[arg(long)]
    fragment: bool,
    #[command(flatten)]
    convention: Convention,
}

impl Explain {
    pub fn run(self, console: &mut Console) -> Done {
        check_fragment(self.fragment, (!console.options.json).then_some(console.options.format))?;
        let request = explain::Explain {
            expression: self.expression.as_str().into(),
            depth: self.depth,
            basic: self.basic,
        };
        let answer =
            console.ask(&request, console.manner().playing(self.convention.play()), &self.expression)?;
        console.show(&answer, |console| shown(console, &answer.page, self.fragment))
    }
}
