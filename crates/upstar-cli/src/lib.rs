//! The `upstar` command, as a function, so that the Python package can offer it too.
//!
//! Its Rust items are not part of any API.

mod args;
mod audit;
mod checkpoint;
mod commands;
mod console;
mod input;
mod pages;
mod repl;
mod sheet;

use std::ffi::OsString;

use console::Console;

/// How the command was started.
pub struct Invocation {
    /// The program, and any first arguments, that start another copy of it.
    pub launcher: Vec<OsString>,
    /// The user's arguments.
    pub arguments: Vec<OsString>,
    /// How to evaluate a heap game that is written in Python, if Python started the command.
    pub python_heaps: Option<PythonHeaps>,
}

/// It loads a ruleset, given its file and its name there.
pub type PythonHeaps = fn(&str, &str) -> upstar_calc::Result<upstar_calc::ask::heaps::HeapFunction>;

/// Runs the command, and gives its exit status.
pub fn run(invocation: Invocation) -> u8 {
    match args::parse(["upstar".into()].into_iter().chain(invocation.arguments.clone())) {
        Ok(cli) => {
            let mut console = Console::new(invocation, cli.options);
            let result = commands::check_common_flags(cli.command.as_ref(), cli.options)
                .and_then(|()| commands::run(cli.command, &mut console));
            console.finish(result)
        }
        Err(error) => {
            // A closed pipe is no reason to say more.
            _ = error.print();
            error.exit_code() as u8
        }
    }
}
