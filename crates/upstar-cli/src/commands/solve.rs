//! `upstar solve`.

use serde_json::json;
use upstar::Player;
use upstar_calc::answer::choose;
use upstar_calc::{Calculator, Error, Value};

use crate::args::{Side, expression};
use crate::console::{Console, Done};

#[derive(clap::Args)]
pub(crate) struct Solve {
    /// A position, a value or a sum of them
    #[arg(value_name = "EXPR", value_parser = expression)]
    expression: String,
    /// Say whether this player wins by moving first, and how
    #[arg(long, value_enum, ignore_case = true)]
    first: Option<Side>,
}

impl Solve {
    pub fn run(self, console: &mut Console) -> Done {
        let (text, object) = console.answer(&self.expression, |calculator| {
            let game = calculator.evaluate(&self.expression)?;
            match self.first {
                Some(first) => verdict(&game, first.into()),
                None => outcome(calculator, game),
            }
        })?;
        if console.options.json { console.print_json(&object) } else { console.print(&text) }
    }
}

type Answer = Result<(String, serde_json::Value), Error>;

fn outcome(calculator: &Calculator, game: Value) -> Answer {
    let Value::Outcome(outcome) = calculator.call("OutcomeClass", vec![game])? else {
        unreachable!("it gives an outcome")
    };
    Ok((format!("{outcome}: {}.", outcome.in_words()), json!({"outcome": outcome.to_string()})))
}

fn verdict(game: &Value, first: Player) -> Answer {
    let winning = match game {
        Value::Number(_) => choose(game, first)?.filter(|step| step.wins == Some(true)).map(|step| step.name),
        _ => game.to_form()?.winning_move(first).map(|step| step.to_string()),
    };
    let text = match &winning {
        Some(step) => format!("{first} wins by moving first: {step}"),
        None => format!("{first} loses by moving first."),
    };
    Ok((text, json!({"wins": winning.is_some(), "move": winning})))
}
