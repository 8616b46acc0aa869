//! How each question is put to upstar and to its peer, and how their answers are compared.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::str::FromStr;

use cgt::short::partizan::canonical_form::CanonicalForm;
use cgt::short::partizan::games::amazons::Amazons;
use cgt::short::partizan::games::domineering::Domineering;
use cgt::short::partizan::games::toads_and_frogs::ToadsAndFrogs;
use cgt::short::partizan::partizan_game::PartizanGame;
use cgt::short::partizan::transposition_table::ParallelTranspositionTable;

use crate::measure::run;
use crate::{AS_CGT, BENCHMARKS, Result};

pub enum Workload {
    /// The canonical form of a board.
    Value { ruleset: &'static str, board: String },
    /// An octal game's nim values, up to a heap or a period. The method is ogsolve's fastest for that game.
    Heaps { code: &'static str, last: usize, method: &'static str },
    /// The nim value of an empty board.
    Cram { rows: usize, columns: usize },
}

impl Workload {
    /// The peer's crate and version.
    pub fn peer(&self) -> &'static str {
        match self {
            Workload::Value { .. } => "cgt@0.11.0",
            Workload::Heaps { .. } => "ogsolve@0.0.7",
            Workload::Cram { .. } => "igsolve@0.1.2",
        }
    }

    /// Builds the peer under `target/`, unless it is there already or is linked into this program.
    pub fn install(&self) -> Result<()> {
        if !matches!(self, Workload::Value { .. }) {
            run(
                Command::new(env!("CARGO")).args(["install", "--quiet", self.peer(), "--root"]).arg(peers()),
                "",
            )?;
        }
        Ok(())
    }

    /// upstar's arguments.
    pub fn arguments(&self) -> Vec<String> {
        match self {
            Workload::Value { ruleset, board } => vec!["eval".into(), format!("{ruleset}(\"{board}\")")],
            Workload::Heaps { code, last, .. } => words(&format!("heaps {code} --to {last}")),
            Workload::Cram { rows, columns } => words(&format!("eval NimValue(Cram({rows},{columns}))")),
        }
    }

    pub fn peer_command(&self) -> Result<Command> {
        let (program, arguments) = match self {
            Workload::Value { ruleset, board } => {
                (std::env::current_exe()?, format!("{AS_CGT} {ruleset} {board}"))
            }
            Workload::Heaps { code, last, method } => {
                (peers().join("bin/ogsolve"), format!("{code} -n {last} -m {method}"))
            }
            Workload::Cram { rows, columns } => {
                (peers().join("bin/igsolve"), format!("--tt hash-map cram --rows {rows} --cols {columns}"))
            }
        };
        let mut command = Command::new(program);
        command.args(words(&arguments));
        Ok(command)
    }

    /// Whether upstar's JSON and the peer's output give the same answer.
    pub fn agree(&self, upstar: &Path, ours: &serde_json::Value, theirs: &str) -> Result<bool> {
        Ok(match self {
            Workload::Value { .. } => {
                // The two order their options differently, so the peer's form is printed afresh.
                let reprinted = run(Command::new(upstar).arg("eval"), theirs)?;
                ours["text"] == reprinted.trim_end()
            }
            Workload::Heaps { .. } => {
                // The timed runs list no values, so both run again.
                let our_list =
                    run(Command::new(upstar).args(self.arguments()).args(["--json", "--values"]), "")?;
                let our_list: serde_json::Value = serde_json::from_str(&our_list)?;
                let their_list = run(self.peer_command()?.arg("--print-nimbers"), "")?;
                let their_values = numbers_after("nimbers:", &their_list);
                let our_period = [&ours["period"], &ours["preperiod"]].map(serde_json::Value::as_u64);
                our_list["values"] == serde_json::json!(their_values)
                    && our_period.into_iter().flatten().eq(numbers_after("found period", theirs))
            }
            Workload::Cram { .. } => {
                matches!(numbers_after("Nimber of initial position:", theirs)[..], [value] if ours["text"] == value.to_string())
            }
        })
    }
}

/// The canonical form that the cgt crate finds.
pub fn cgt_value(ruleset: &str, board: &str) -> Result<CanonicalForm> {
    fn value<G: PartizanGame + FromStr>(board: &str) -> Result<CanonicalForm> {
        let position: G = board.parse().map_err(|_| format!("cgt cannot read {board}"))?;
        // Freeing the table is no part of the work.
        Ok(position.canonical_form(Box::leak(Box::new(ParallelTranspositionTable::new()))))
    }
    match ruleset {
        "Domineering" => value::<Domineering>(board),
        "Amazons" => value::<Amazons>(board),
        "ToadsAndFrogs" => value::<ToadsAndFrogs>(board),
        _ => Err(format!("cgt is not run on {ruleset}").into()),
    }
}

fn peers() -> PathBuf {
    Path::new(BENCHMARKS).join("target/peers")
}

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(String::from).collect()
}

/// The numbers on the rest of the line that has `label`.
fn numbers_after(label: &str, output: &str) -> Vec<u64> {
    let line = output.split_once(label).and_then(|(_, rest)| rest.lines().next()).unwrap_or_default();
    line.split_whitespace().filter_map(|word| word.parse().ok()).collect()
}
