//! Runs upstar beside its peers, checks that they agree, and prints a Markdown table.
//!
//! Arguments are filters: a workload runs if its name or its peer's name contains one of them.

mod measure;
mod peer;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};

use measure::{Measured, measure, run};
use peer::Workload;

type Result<T> = std::result::Result<T, Box<dyn std::error::Error>>;

const BENCHMARKS: &str = env!("CARGO_MANIFEST_DIR");
/// The flag with which this program runs itself, so that cgt is a process to measure like the others.
const AS_CGT: &str = "--as-cgt";

/// The flag that makes this program measure one workload.
const AS_ROW: &str = "--as-row";

fn workloads() -> Vec<(&'static str, Workload)> {
    let value = |ruleset, board: &str| Workload::Value { ruleset, board: board.into() };
    let domineering = |rows, columns| value("Domineering", &vec![".".repeat(columns); rows].join("|"));
    vec![
        ("Domineering 5x5", domineering(5, 5)),
        ("Domineering 4x7", domineering(4, 7)),
        ("Domineering 3x10", domineering(3, 10)),
        ("Amazons 2x7", value("Amazons", "x......|o......")),
        ("Toads and Frogs 5+5+5", value("ToadsAndFrogs", "TTTTT.....FFFFF")),
        ("Octal 0.6 to 2^21", Workload::Heaps { code: "0.6", last: 1 << 21, method: "rc2" }),
        ("Octal 0.56, its period", Workload::Heaps { code: "0.56", last: 700_000, method: "rcs" }),
        ("Octal 0.007 to 2^16", Workload::Heaps { code: "0.007", last: 1 << 16, method: "rcs" }),
        ("Cram 5x7", Workload::Cram { rows: 5, columns: 7 }),
        ("Cram 4x9", Workload::Cram { rows: 4, columns: 9 }),
    ]
}

fn main() -> ExitCode {
    // Cargo adds this flag.
    let arguments: Vec<String> = std::env::args().skip(1).filter(|argument| argument != "--bench").collect();
    let result = match &arguments[..] {
        [flag, ruleset, board] if flag == AS_CGT => {
            peer::cgt_value(ruleset, board).map(|value| println!("{value}"))
        }
        [flag, upstar, name] if flag == AS_ROW => print_row(Path::new(upstar), name),
        filters => compare(filters),
    };
    result.inspect_err(|error| eprintln!("error: {error}")).map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}

fn compare(filters: &[String]) -> Result<()> {
    let mut workloads = workloads();
    let names = Vec::from_iter(workloads.iter().map(|workload| workload.0)).join("; ");
    workloads.retain(|(name, workload)| {
        let label = format!("{name} {}", workload.peer()).to_lowercase();
        filters.is_empty() || filters.iter().any(|filter| label.contains(&filter.to_lowercase()))
    });
    if workloads.is_empty() {
        return Err(format!("no workload matches; they are {names}").into());
    }
    // Everything is built before anything is timed.
    let upstar = upstar()?;
    workloads.iter().try_for_each(|(_, workload)| workload.install())?;

    println!(
        "| Workload | Peer | Peer's time | 1 thread | 2 threads | Ratio, 1 | Ratio, 2 | Peer's memory | Memory, 2 |"
    );
    println!("|---|---|{}", "--:|".repeat(7));
    // A child's peak memory starts from its parent's, so each row is measured from a fresh process.
    for (name, _) in &workloads {
        print!("{}", run(Command::new(std::env::current_exe()?).arg(AS_ROW).arg(&upstar).arg(name), "")?);
    }
    Ok(())
}

fn print_row(upstar: &Path, name: &str) -> Result<()> {
    let (_, workload) = workloads().into_iter().find(|known| known.0 == name).ok_or("no such workload")?;
    let cells = row(upstar, &workload).map_err(|error| format!("{name}: {error}"))?;
    println!("| {name} | {} | {} |", workload.peer(), cells.join(" | "));
    Ok(())
}

/// The binary that `UPSTAR` names, or else a release build of this checkout.
fn upstar() -> Result<PathBuf> {
    let root = Path::new(BENCHMARKS).join("..");
    if let Some(path) = std::env::var_os("UPSTAR") {
        return Ok(root.join(path));
    }
    let build = ["build", "--release", "--bin", "upstar", "--target-dir", "target"];
    run(Command::new(env!("CARGO")).args(build).current_dir(&root), "")?;
    Ok(root.join("target/release/upstar"))
}

fn row(upstar: &Path, workload: &Workload) -> Result<[String; 7]> {
    let ours = |threads| {
        measure(Command::new(upstar).args(workload.arguments()).args(["--json", "--threads", threads]))
    };
    let (one, two, peer) = (ours("1")?, ours("2")?, measure(&mut workload.peer_command()?)?);
    let answer = one.output.as_ref().ok_or("upstar ran out of time")?;
    if one.output != two.output {
        return Err("upstar's answer depends on its threads".into());
    }
    if let Some(theirs) = &peer.output
        && !workload.agree(upstar, &serde_json::from_str(answer)?, theirs)?
    {
        return Err(format!("upstar and {} disagree", workload.peer()).into());
    }
    // The figures of a peer that was stopped are lower bounds.
    let over = if peer.output.is_none() { "over " } else { "" };
    let time = |run: &Measured| format!("{:.*} s", if run.seconds < 1.0 { 3 } else { 1 }, run.seconds);
    let memory = |run: &Measured| format!("{} MB", run.peak_bytes.div_ceil(1 << 20));
    let ratio = |run: &Measured| match peer.seconds / run.seconds {
        ratio @ ..10.0 => format!("{over}{ratio:.1}x"),
        ratio => format!("{over}{ratio:.0}x"),
    };
    let (peer_time, peer_memory) = (format!("{over}{}", time(&peer)), format!("{over}{}", memory(&peer)));
    Ok([peer_time, time(&one), time(&two), ratio(&one), ratio(&two), peer_memory, memory(&two)])
}
