//! The command, run as a user runs it.

mod answers;
mod cases;
mod check;
mod checkpoint;
mod class;
mod docs;
mod draw;
mod eval;
mod files;
mod find;
mod flags;
mod formats;
mod forms;
mod formulas;
mod heaps;
#[cfg(target_os = "linux")]
mod limits;
mod loopy;
mod misere;
mod moves;
#[path = "../../../upstar/tests/it/naive.rs"]
#[allow(dead_code, missing_docs, reason = "the library's tests use the rest")]
mod naive;
mod nodes;
mod notes;
mod passing;
mod plots;
mod proof;
mod quiz;
mod readers;
mod reasons;
mod serve;
mod solve;
mod sweep;
mod table;
mod teaching;

use upstar_calc::Calculator;
use upstar_calc::ask::{Context, Question};

/// What a run of the command gave.
pub struct Run {
    /// Its exit status.
    pub status: i32,
    /// Its standard output.
    pub out: String,
    /// Its standard error.
    pub err: String,
}

/// Runs `upstar` with these arguments and this standard input.
pub fn upstar(arguments: &[&str], input: &str) -> Run {
    let output = assert_cmd::Command::new(env!("CARGO_BIN_EXE_upstar"))
        .args(arguments)
        .write_stdin(input)
        .output()
        .unwrap();
    let [out, err] = [output.stdout, output.stderr].map(|bytes| String::from_utf8(bytes).unwrap());
    Run { status: output.status.code().unwrap(), out, err }
}

/// The output of a run that must succeed.
pub fn output(arguments: &[&str]) -> String {
    let run = upstar(arguments, "");
    assert_eq!(run.status, 0, "{arguments:?}: {}{}", run.out, run.err);
    run.out
}

/// The last JSON object of a run that must succeed.
pub fn json(arguments: &[&str]) -> serde_json::Value {
    serde_json::from_str(output(&[arguments, &["--json"]].concat()).lines().last().unwrap()).unwrap()
}

/// The answer to a question in normal play, with no front end.
pub fn ask<Q: Question>(question: Q) -> upstar_calc::Result<Q::Answer> {
    Context::new(&mut Calculator::new()).ask(&question)
}
