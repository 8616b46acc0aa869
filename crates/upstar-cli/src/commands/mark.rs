//! `upstar mark`.

use upstar_calc::ask::mark;
use upstar_calc::teach::ProblemKind;

use crate::args::{Side, expression};
use crate::console::{Console, Done, refuse_if};
use crate::pages::shown;

#[derive(clap::Args)]
#[command(
    after_help = "The exit status is 1 if the answer is wrong, or cannot be read.\nTry: upstar mark '{1/4|1}' 5/8"
)]
pub(crate) struct Mark {
    /// A game, or a function such as NimSum(1, 2, 6), OutcomeClass(G) or Compare(G, H)
    #[arg(value_name = "EXPR", value_parser = expression)]
    expression: String,
    /// What the student says that it comes to
    #[arg(value_name = "ANSWER", value_parser = expression)]
    answer: String,
    /// What was asked: value, winner, move or compare
    #[arg(long, default_value = "value")]
    kind: ProblemKind,
    /// Who is to move, if a move was asked for [default: left]
    #[arg(long, value_enum, ignore_case = true)]
    player: Option<Side>,
}

impl Mark {
    pub fn run(self, console: &mut Console) -> Done {
        refuse_if(
            self.player.is_some() && !matches!(self.kind, ProblemKind::Move),
            "--player says who is to move, so it needs --kind move",
        )?;
        let (expression, player) = (self.expression.into(), self.player.map(Into::into));
        let request = mark::Mark { expression, answer: self.answer, kind: self.kind, player };
        let marked = console.ask(&request, console.manner(), &request.answer)?;
        console.status = console.status.max(u8::from(!marked.correct));
        console.show(&marked, |console| shown(console, &marked.page, false))
    }
}
