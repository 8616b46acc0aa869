//! `upstar explain`.

use upstar_calc::answer;

use super::moves::{show, writing};
use crate::args::expression;
use crate::console::{Console, Done};

#[derive(clap::Args)]
pub(crate) struct Explain {
    /// A game, a comparison such as '^ > *', Temperature(G) or AtomicWeight(G)
    #[arg(value_name = "EXPR", value_parser = expression)]
    expression: String,
    /// Show every step, and work out the options too, this many moves deep [default: what fits a screen]
    #[arg(long, value_name = "N")]
    depth: Option<usize>,
}

impl Explain {
    pub fn run(self, console: &mut Console) -> Done {
        let writing = writing(console);
        let explanation = console.answer(&self.expression, |calculator| {
            answer::explain(calculator, &self.expression, self.depth, writing)
        })?;
        if console.options.json {
            console.print_json(&explanation)
        } else {
            show(console, &explanation.page())
        }
    }
}
