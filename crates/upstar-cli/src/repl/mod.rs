//! The REPL.

mod command;
mod editing;
mod restart;

use std::path::PathBuf;

use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{CompletionType, Config, Editor};
use upstar_calc::Error;
use upstar_calc::language::builtins;

use crate::commands::{eval, rules};
use crate::console::{Console, Done, Failure};
use editing::Editing;

/// The commands that it shares with the shell, each with its line of help.
const SHARED: [(&str, &str); 9] = [
    ("moves", "moves EXPR     every legal move, best first; add --player left for one side"),
    ("explain", "explain EXPR   the worked solution; add --depth 1 to open the reasons"),
    ("play", "play EXPR      a game against the engine; add --first right to let it start"),
    ("solve", "solve EXPR     who wins, by search"),
    ("draw", "draw EXPR      a picture; add -o FILE to save it"),
    ("table", "table EXPR     a table; add a range such as --for n=1..8"),
    ("find", "find RULESET   the smallest position with --value G, or --where 'Mean(g) > 1'"),
    ("quiz", "quiz TOPIC...  problems with their solutions; a position is a topic too"),
    ("mark", "mark EXPR ANS  whether an answer is right; put it in quotes if it has spaces"),
];

/// The REPL's own words, each with its line of help.
const COMMANDS: [(&str, &str); 3] = [
    ("help", "help NAME      the rules of a game, or what a function does"),
    ("reset", "reset          forget all names and give back all memory"),
    ("quit", "quit           leave; so does Ctrl-D"),
];

/// The words of formulas, which [`FORMULAS`] explains.
const WORDS: [&str; 9] = ["if", "then", "else", "for", "in", "from", "to", "by", "where"];
const FORMULAS: &str = "\
f(n, m) := EXPR          a function; it may call itself, and its results are remembered
if C then A else B       only the branch taken is evaluated
[E for a from 1 to 9 for b in LIST where C]
1..9, 9..1 by -2         ranges, as lists
{LIST|LIST}, {LIST}      a list among options stands for its items";

fn history_file() -> Option<PathBuf> {
    std::env::var_os("UPSTAR_HISTORY")
        .map(PathBuf::from)
        .or_else(|| Some(std::env::home_dir()?.join(".upstar_history")))
}

pub(crate) fn run(console: &mut Console) -> Done {
    if restart::must_supervise() {
        return restart::supervise(console);
    }
    let broken = |error: ReadlineError| {
        Failure::from(Error::invalid(format!("cannot read from the terminal: {error}")))
    };
    let config =
        Config::builder().completion_type(CompletionType::List).max_history_size(5000).map_err(broken)?;
    let mut editor: Editor<Editing, FileHistory> = Editor::with_config(config.build()).map_err(broken)?;
    // The REPL is of use without its history, so trouble with that file is passed over.
    _ = history_file().map(|file| editor.load_history(&file));
    console.print(&format!(
        "upstar {}. Type an expression, such as Domineering(2, 3) + *, or help.",
        env!("CARGO_PKG_VERSION")
    ))?;
    loop {
        editor.set_helper(Some(Editing::new(&console.calculator)));
        let line = match editor.readline("> ") {
            Ok(line) => line,
            Err(ReadlineError::Interrupted) => continue,
            Err(ReadlineError::Eof) => return Ok(()),
            Err(error) => return Err(broken(error)),
        };
        _ = editor.add_history_entry(line.trim());
        _ = history_file().map(|file| editor.append_history(&file));
        let (word, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
        let result = match (word, rest.trim()) {
            (_, rest) if rest.starts_with(":=") => eval::statements(console, line.as_str().into()),
            ("quit" | "exit", "") => return Ok(()),
            ("reset", "") => Err(restart::restart(&console.invocation).into()),
            ("help" | "?", "") => console.print(&help()),
            ("help" | "?", name) if is_shared(name) => command::run(name, "--help", console),
            (name, rest) if is_shared(name) && !is_use_of_variable(name, rest, console) => {
                command::run(name, rest, console)
            }
            ("help" | "?", name) if let Some(function) = console.calculator.function(name) => {
                console.print(&function.to_string())
            }
            ("help" | "?", word) if WORDS.contains(&word) => console.print(FORMULAS),
            ("help" | "?" | "rules", name) => {
                rules::Rules { name: Some(name.to_owned()).filter(|name| !name.is_empty()) }.run(console)
            }
            _ => eval::statements(console, line.as_str().into()),
        };
        console.finish(result);
        console.status = 0;
    }
}

fn is_shared(name: &str) -> bool {
    SHARED.iter().any(|command| command.0 == name)
}

/// A variable may have the name of a command. It is meant when the whole line is an expression.
fn is_use_of_variable(name: &str, rest: &str, console: &Console) -> bool {
    console.calculator.variables().any(|variable| variable == name)
        && upstar::internal::syntax::parse(&format!("{name} {rest}")).is_ok()
}

fn help() -> String {
    let mut text = String::from(
        "Values         3  -5/8  *2  ^*  {0,*|-1}  +-1  Tiny(2)\n\
         Operators      +  -  :  ==  <  <=  <>  and  or      g := ... names a result\n\
         Ranges         [Cutcake(2, n) for n from 1 to 6]      [k % 3 for k in 1..9 where k > 2]\n\
         Formulas       f(n) := if n < 2 then n else f(n - 1) + f(n - 2)\n",
    );
    let mut topics = Vec::from_iter(builtins().map(|entry| entry.0));
    topics.dedup();
    for topic in topics {
        let names: Vec<&str> =
            builtins().filter(|entry| entry.0 == topic).map(|entry| entry.1.name).collect();
        text += &(crate::pages::wrap(&format!("{:15}", format!("{topic:?}")), &names.join(" ")) + "\n");
    }
    SHARED.iter().chain(&COMMANDS).fold(text, |text, (_, line)| text + "\n" + line)
}
