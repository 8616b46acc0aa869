//! One file for each command.

pub(crate) mod check;
pub(crate) mod draw;
pub(crate) mod eval;
pub(crate) mod explain;
pub(crate) mod find;
pub(crate) mod heaps;
pub(crate) mod mark;
pub(crate) mod moves;
pub(crate) mod play;
pub(crate) mod proof;
pub(crate) mod quiz;
pub(crate) mod quotient;
pub(crate) mod rules;
pub(crate) mod serve;
pub(crate) mod solve;
pub(crate) mod sweep;
pub(crate) mod table;

use std::io::{self, IsTerminal};

use clap::{CommandFactory, Subcommand, ValueEnum};

use crate::args::{Cli, Options, Style};
use crate::console::{Console, Done, Failure, refuse_if};

#[derive(Subcommand)]
pub(crate) enum Command {
    /// Print the result of each statement
    Eval(eval::Eval),
    /// List every legal move with its value, best first
    Moves(moves::Moves),
    /// Show the worked solution
    Explain(explain::Explain),
    /// Make a problem set and its key of worked solutions
    Quiz(quiz::Quiz),
    /// Say whether an answer is right and why, or mark a whole class
    Mark(mark::Mark),
    /// Play a game against the engine
    Play(play::Play),
    /// Say who wins and with which move, by search
    Solve(solve::Solve),
    /// Write a certificate for a relation between two games
    Prove(proof::Prove),
    /// Check a certificate
    Verify(proof::Verify),
    /// Draw a position, a thermograph or a game tree
    Draw(draw::Draw),
    /// Print a table of results over one or two ranges
    Table(table::Table),
    /// Print the nim values of a heap game, and their period
    Heaps(heaps::Heaps),
    /// Compute the misère quotient of a heap game, and its period
    Quotient(quotient::Quotient),
    /// Run MCGS test files
    Check(check::Check),
    /// Find the smallest positions with a value, or for which a condition holds
    Find(find::Find),
    /// Evaluate every position of a family into a database
    Sweep(sweep::Sweep),
    /// Open the workbench in a browser
    Serve(serve::Serve),
    /// List the rulesets, or give one's rules and syntax
    Rules(rules::Rules),
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
}

/// The formats that a command can give.
fn formats(command: Option<&Command>) -> &'static [Style] {
    use Style::{Csv, Latex, Markdown, Text, Unicode, Xlsx};
    match command {
        Some(Command::Table(_) | Command::Moves(_) | Command::Find(_)) => {
            &[Text, Unicode, Latex, Markdown, Csv, Xlsx]
        }
        Some(Command::Sweep(sweep)) if sweep.is_report() => &[Text, Unicode, Latex, Markdown, Csv, Xlsx],
        Some(Command::Sweep(_) | Command::Heaps(_)) => &[Text, Unicode, Latex, Markdown, Csv],
        // The REPL hands its format on to the commands typed in it.
        None if io::stdin().is_terminal() => &[Text, Unicode, Latex, Markdown, Csv],
        Some(Command::Explain(_) | Command::Quiz(_)) => &[Text, Unicode, Latex, Markdown, Style::Html],
        None | Some(Command::Eval(_) | Command::Play(_) | Command::Draw(_) | Command::Quotient(_)) => {
            &[Text, Unicode, Latex]
        }
        Some(_) => &[Text, Unicode],
    }
}

/// Refuses any of the common flags that would have no effect.
pub(crate) fn check_common_flags(command: Option<&Command>, options: Options) -> Done {
    let is_script = matches!(command, Some(Command::Completions { .. }));
    let is_limited = options.timeout.is_some() || options.memory.is_some() || options.threads.is_some();
    refuse_if(
        is_limited && (is_script || matches!(command, Some(Command::Rules(_)))),
        "this command does not search, so it takes no --timeout, --memory or --threads",
    )?;
    refuse_if(is_script && options.json, "a completion script is not JSON; leave out --json")?;
    check_format(command, options)
}

/// Refuses a `--format` that would have no effect.
pub(crate) fn check_format(command: Option<&Command>, options: Options) -> Done {
    let name = |style: &Style| style.to_possible_value().map_or(String::new(), |it| it.get_name().to_owned());
    let is_alphabet = |style: &&Style| matches!(style, Style::Text | Style::Unicode | Style::Latex);
    let known: Vec<String> =
        formats(command).iter().filter(|it| !options.json || is_alphabet(it)).map(name).collect();
    let (asked, with) = (name(&options.format), if options.json { " with --json" } else { "" });
    if known.contains(&asked) {
        return Ok(());
    }
    Err(Failure::Usage(format!(
        "this command cannot write {asked}{with}; its formats are {}",
        known.join(", ")
    )))
}

pub(crate) fn run(command: Option<Command>, console: &mut Console) -> Done {
    match command {
        None if io::stdin().is_terminal() => crate::repl::run(console),
        None => eval::Eval::default().run(console),
        Some(Command::Eval(command)) => command.run(console),
        Some(Command::Moves(command)) => command.run(console),
        Some(Command::Explain(command)) => command.run(console),
        Some(Command::Quiz(command)) => command.run(console),
        Some(Command::Mark(command)) => command.run(console),
        Some(Command::Play(command)) => command.run(console),
        Some(Command::Solve(command)) => command.run(console),
        Some(Command::Prove(command)) => command.run(console),
        Some(Command::Verify(command)) => command.run(console),
        Some(Command::Draw(command)) => command.run(console),
        Some(Command::Table(command)) => command.run(console),
        Some(Command::Heaps(command)) => command.run(console),
        Some(Command::Quotient(command)) => command.run(console),
        Some(Command::Check(command)) => command.run(console),
        Some(Command::Find(command)) => command.run(console),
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
