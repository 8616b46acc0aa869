//! One file for each command.

pub(crate) mod check;
pub(crate) mod draw;
pub(crate) mod eval;
pub(crate) mod explain;
pub(crate) mod heaps;
pub(crate) mod moves;
pub(crate) mod play;
pub(crate) mod rules;
pub(crate) mod serve;
pub(crate) mod solve;
pub(crate) mod sweep;
pub(crate) mod table;

use std::io::{self, IsTerminal};

use clap::{CommandFactory, Subcommand};

use crate::args::Cli;
use crate::console::{Console, Done};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the result of each statement
    Eval(eval::Eval),
    /// List every legal move with its value, best first
    Moves(moves::Moves),
    /// Show the worked solution
    Explain(explain::Explain),
    /// Play a game against the engine
    Play(play::Play),
    /// Say who wins and with which move, by search
    Solve(solve::Solve),
    /// Draw a position, a thermograph or a game tree
    Draw(draw::Draw),
    /// Print a table of results over one or two ranges
    Table(table::Table),
    /// Print the nim values of a heap game, and their period
    Heaps(heaps::Heaps),
    /// Run MCGS test files
    Check(check::Check),
    /// Evaluate every position of a family into a database
    Sweep(sweep::Sweep),
    /// Open the workbench in a browser
    Serve(serve::Serve),
    /// List the rulesets, or give one's rules and syntax
    Rules(rules::Rules),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

pub(crate) fn run(command: Option<Command>, console: &mut Console) -> Done {
    match command {
        None if io::stdin().is_terminal() => crate::repl::run(console),
        None => eval::Eval::default().run(console),
        Some(Command::Eval(command)) => command.run(console),
        Some(Command::Moves(command)) => command.run(console),
        Some(Command::Explain(command)) => command.run(console),
        Some(Command::Play(command)) => command.run(console),
        Some(Command::Solve(command)) => command.run(console),
        Some(Command::Draw(command)) => command.run(console),
        Some(Command::Table(command)) => command.run(console),
        Some(Command::Heaps(command)) => command.run(console),
        Some(Command::Check(command)) => command.run(console),
        Some(Command::Sweep(command)) => command.run(console),
        Some(Command::Serve(command)) => command.run(console),
        Some(Command::Rules(command)) => command.run(console),
        Some(Command::Completions { shell }) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Cli::command(), "upstar", &mut script);
            console.print(&String::from_utf8_lossy(&script))
        }
    }
}
