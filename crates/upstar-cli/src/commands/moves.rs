//! `upstar moves`.

use serde::Serialize;
use upstar_calc::ask::moves::{self, AllMoves, MoveList};

use crate::args::{Convention, Side, Style, expression};
use crate::console::{Console, Done};
use crate::pages::shown;
use crate::sheet::Sheet;

#[derive(clap::Args)]
pub(crate) struct Moves {
    /// The game: a position, or any sum, negative or braces
    #[arg(value_name = "EXPR", value_parser = expression)]
    expression: String,
    /// Whose moves to list [default: both sides]
    #[arg(long, value_enum, ignore_case = true)]
    player: Option<Side>,
    #[command(flatten)]
    convention: Convention,
    #[command(flatten)]
    sheet: Sheet,
}

impl Moves {
    pub fn run(self, console: &mut Console) -> Done {
        let (style, manner) = (self.sheet.style(console)?, console.manner().playing(self.convention.play()));
        self.sheet.reserve(console)?;
        let (manner, expression) = (
            if is_rows(style) { manner.in_full().with_every_move() } else { manner },
            self.expression.as_str().into(),
        );
        match self.player {
            Some(player) => {
                let list = console.ask(
                    &moves::Moves { expression, player: player.into() },
                    manner,
                    &self.expression,
                )?;
                self.show(console, style, &list, &[&list])
            }
            None => {
                let both = console.ask(&AllMoves { expression }, manner, &self.expression)?;
                self.show(console, style, &both, &[&both.left, &both.right])
            }
        }
    }

    fn show(
        &self,
        console: &mut Console,
        style: Style,
        answer: &impl Serialize,
        lists: &[&MoveList],
    ) -> Done {
        if is_rows(style) {
            return self.sheet.write(console, style, moves::rows(lists)?);
        }
        console.show(answer, |console| shown(console, &moves::page(lists), false))
    }
}

fn is_rows(style: Style) -> bool {
    matches!(style, Style::Csv | Style::Xlsx)
}
