//! Every flag that `--help` lists has its effect, or is refused.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Command, Stdio};

use crate::output;

/// What a flag must do to a command.
#[derive(Clone, Copy, Debug)]
enum Effect {
    /// The output has this text, which it lacks without the flag.
    Adds(&'static str),
    Removes(&'static str),
    /// The command succeeds, with other output or other files.
    Changes,
    Writes(&'static str),
    /// The figures of `--stats` count more positions.
    SearchesMore,
    /// A limit is reached.
    Stops,
    /// It is accepted, and by design the answer stays as it is.
    Keeps,
    Refused,
}
use Effect::{Adds, Changes, Keeps, Refused, Removes, SearchesMore, Stops, Writes};

/// A small run of each command, and another `--format` that it has.
const COMMANDS: &[(&str, &str, Option<&str>)] = &[
    ("eval", "^", Some("latex")),
    ("moves", "^", Some("csv")),
    ("explain", "^", Some("html")),
    ("quiz", "--seed 1 --count 1", Some("latex")),
    ("mark", "{0|*} ^", Some("unicode")),
    ("play", "^*", Some("unicode")),
    ("solve", "^", None),
    ("prove", "^>0 -o new.proof", None),
    ("verify", "up.proof", None),
    ("draw", "^", Some("latex")),
    ("table", "n --for n=1", Some("csv")),
    ("heaps", "0.77", Some("csv")),
    ("quotient", "0.123 --to 4", Some("latex")),
    ("check", "one.test", None),
    ("find", "Nim --value *", Some("csv")),
    ("sweep", "Domineering --rows 2 --cols 2 --out new.sqlite", Some("csv")),
    ("sweep report", "old.sqlite", Some("csv")),
    ("sweep merge", "old.sqlite --out new.sqlite", Some("csv")),
    ("serve", "--port 0", None),
    ("rules", "Nim", None),
    ("completions", "bash", None),
];

/// Runs that only a limit ends.
const ENDLESS: &[(&str, &str)] = &[
    ("eval", "Domineering(12,12)"),
    ("moves", "Domineering(12,12)"),
    ("explain", "Domineering(12,12)"),
    ("mark", "Domineering(12,12) 0"),
    ("solve", "Domineering(12,12)"),
    ("prove", "Domineering(12,12)>0 -o new.proof"),
    ("draw", "Domineering(12,12) --values"),
    ("table", "Domineering(n,n) --for n=12"),
    ("heaps", "0.6 --to 2^26"),
    ("quotient", "0.3102"),
    ("find", "Domineering --value 1000"),
    ("sweep", "Domineering --rows 5 --cols 6 --out new.sqlite"),
];

/// A command, its other arguments, a flag with its value, and what that does.
const CASES: &[(&str, &str, &str, Effect)] = &[
    ("eval", "1", "--file one.txt", Adds("17")),
    ("eval", "1", "--checkpoint saved", Writes("saved")),
    ("eval", "1", "--stats", Adds("thread")),
    ("eval", "Cutcake(3,4) --stats --json", "--plain", SearchesMore),
    ("eval", "1 --stats --json", "--threads 997", Adds("\"threads\":997")),
    ("moves", "^", "--player left", Removes("Right has")),
    ("moves", "^", "--misere", Adds("misère")),
    ("moves", "^", "--output new.csv", Writes("new.csv")),
    ("explain", "Domineering(2,3)", "--depth 2", Changes),
    ("explain", "Hackenbush(\"l(l;r)\")", "--basic", Changes),
    ("explain", "^ --format latex", "--fragment", Removes("\\documentclass")),
    ("explain", "^", "--fragment", Refused),
    ("explain", "^ --format latex --json", "--fragment", Refused),
    ("explain", "^", "--misere", Adds("misère")),
    ("quiz", "numbers --seed 1", "--count 1", Changes),
    ("quiz", "numbers --seed 1 --count 1", "--level 1", Changes),
    ("quiz", "numbers --count 1", "--seed 7654321", Adds("7654321")),
    ("quiz", "Nim --seed 1 --count 4", "--kind move", Changes),
    ("quiz", "--seed 1 --count 1", "--output set.md", Writes("set.md")),
    ("quiz", "--seed 1 --count 1", "--key key.md", Writes("key.md")),
    ("quiz", "--seed 1 --count 1 --key key.tex", "--fragment", Changes),
    ("quiz", "--seed 1 --count 1 -o set.md", "--fragment", Refused),
    ("quiz", "--seed 1", "--file one.txt", Adds("value of 17")),
    ("quiz", "--seed 1 --count 1", "--within numbers", Removes("Nim")),
    ("quiz", "--seed 1 --count 1", "--title Homework", Adds("Homework")),
    ("quiz", "--seed 1 --count 1", "--students answers.csv", Adds("Student 1")),
    ("quiz", "--seed 1 --count 1", "--save new.json", Writes("new.json")),
    ("mark", "answers.csv", "--set set.json", Adds("1 out of 1")),
    ("mark", "answers.csv --set set.json", "--output marks.xlsx", Writes("marks.xlsx")),
    ("mark", "answers.csv --set set.json", "--kind move", Refused),
    ("mark", "^ ^", "--output marks.xlsx", Refused),
    ("mark", "^ L", "--kind winner", Changes),
    ("mark", "{1|-1} -1 --kind move", "--player right", Changes),
    ("mark", "^ ^", "--player right", Refused),
    ("play", "^*", "--player right", Changes),
    ("play", "^*", "--first right", Changes),
    ("play", "Nim(1,2)", "--coach", Changes),
    ("play", "Nim(1,2)", "--misere", Changes),
    ("solve", "^", "--first right", Changes),
    ("solve", "0", "--misere", Adds("N:")),
    ("solve", "^", "--checkpoint saved", Writes("saved")),
    ("solve", "^", "--stats", Adds("thread")),
    ("solve", "Cutcake(3,4) --stats --json", "--plain", SearchesMore),
    ("prove", "^>0", "--output new.proof", Writes("new.proof")),
    ("draw", "^", "--output new.svg", Writes("new.svg")),
    ("draw", "Nim(2)", "--tree", Changes),
    ("draw", "Nim(3) --tree", "--depth 1", Changes),
    ("draw", "{2|0}", "--thermograph", Changes),
    ("draw", "{2|0} --thermograph -o new.svg", "--scaffolds", Changes),
    ("draw", "{2|0}", "--scaffolds", Refused),
    ("draw", "Cram(2,2) -o new.svg", "--coordinates", Changes),
    ("draw", "Cram(2,2)", "--coordinates", Refused),
    ("draw", "Cram(2,2) --tree -o new.svg", "--coordinates", Refused),
    ("draw", "^ -o new.svg", "--coordinates", Refused),
    ("draw", "Domineering(12,12) --memory 1M --timeout 0.2", "--values", Stops),
    ("draw", "Thermograph(^)", "--values", Refused),
    ("draw", "Cram(2,2)", "--no-values", Removes("value")),
    ("draw", "^ --thermograph", "--no-values", Refused),
    ("draw", "^ -o new.png", "--scale 1", Changes),
    ("draw", "^ -o new.svg", "--scale 1", Refused),
    ("table", "n --for n=1", "--for m=17", Adds("17")),
    ("table", "n --for n=1", "--output new.csv", Writes("new.csv")),
    ("heaps", "0.77", "--to 7", Adds("heaps 0 to 7:")),
    ("heaps", "0.77 --json", "--values", Adds("\"values\"")),
    ("heaps", "0.77 --misere", "--values", Refused),
    ("heaps", "0.77", "--output new.csv", Writes("new.csv")),
    ("heaps", "0.77 -o new.csv", "--format latex", Refused),
    ("heaps", "0.77 --to 5", "--misere", Adds("4^146")),
    ("heaps", "0.77", "--checkpoint saved", Writes("saved")),
    ("quotient", "0.123", "--to 2", Adds("heaps 0 to 2")),
    ("find", "Nim", "--value *3", Adds("Nim(3)")),
    ("find", "Nim", "--where g==*3", Adds("Nim(3)")),
    ("find", "Domineering --value 1", "--count 2", Changes),
    ("find", "Nim --value *3", "--max-size 2", Removes("Nim(3)")),
    ("find", "Nim --value *", "--output new.csv", Writes("new.csv")),
    ("sweep", "Domineering --cols 2 --out new.sqlite", "--rows 2", Adds("temperature")),
    ("sweep", "Domineering --rows 2 --out new.sqlite", "--cols 2", Adds("temperature")),
    ("sweep", "Domineering --out new.sqlite", "--size 3", Adds("temperature")),
    ("sweep", "Snort --out new.sqlite", "--graphs one.g6", Adds("temperature")),
    ("sweep", "Domineering --size 3", "--out new.sqlite", Writes("new.sqlite")),
    ("sweep", "Domineering --size 3 --out new.sqlite", "--min-temperature 9", Removes("Domineering(")),
    ("sweep", "Domineering --rows 3 --cols 3 --out new.sqlite", "--shard 2/2", Adds("incomplete")),
    ("sweep report", "old.sqlite", "--top 1", Changes),
    ("sweep report", "old.sqlite", "--output new.csv", Writes("new.csv")),
    ("sweep merge", "old.sqlite", "--out new.sqlite", Writes("new.sqlite")),
    // Where the server listens is checked in serve.rs, which can speak to it.
    ("serve", "--host 127.0.0.1", "--port 0", Keeps),
    ("serve", "--port 0", "--host 127.0.0.1", Keeps),
    // A browser is opened only from a terminal.
    ("serve", "--port 0", "--no-open", Keeps),
];

#[derive(Debug, PartialEq)]
struct Seen {
    status: Option<i32>,
    text: String,
    files: BTreeMap<String, Vec<u8>>,
}

/// What a command does in a folder that has these files. A server is stopped once it has said where it listens.
fn run(line: &str, given: &BTreeMap<String, Vec<u8>>) -> Seen {
    let folder = tempfile::tempdir().unwrap();
    given.iter().for_each(|(name, bytes)| fs::write(folder.path().join(name), bytes).unwrap());
    let mut command = Command::new(env!("CARGO_BIN_EXE_upstar"));
    command.args(line.split_whitespace()).current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::piped());
    let mut child = command.stdin(fs::File::open(folder.path().join("typed.txt")).unwrap()).spawn().unwrap();
    let (mut text, mut out) = (String::new(), BufReader::new(child.stdout.take().unwrap()));
    let is_serving = line.starts_with("serve") && out.read_line(&mut text).unwrap() > 0;
    if is_serving {
        child.kill().unwrap();
        // Each server has a port of its own.
        text.truncate(text.rfind(':').unwrap() + 1);
    } else {
        out.chain(child.stderr.take().unwrap()).read_to_string(&mut text).unwrap();
    }
    let status = child.wait().unwrap().code().filter(|_| !is_serving).or(is_serving.then_some(0));
    let file =
        |entry: fs::DirEntry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).unwrap());
    Seen { status, text, files: fs::read_dir(&folder).unwrap().map(|entry| file(entry.unwrap())).collect() }
}

fn positions(seen: &Seen) -> u64 {
    serde_json::from_str::<serde_json::Value>(&seen.text).unwrap()["stats"]["positions"].as_u64().unwrap()
}

/// The files that the cases read.
fn inputs() -> BTreeMap<String, Vec<u8>> {
    let texts = [
        ("one.txt", "17"),
        ("answers.csv", "name,1\nStudent 1,17"),
        ("one.g6", "A_"),
        ("one.test", "[clobber] XO {B win}"),
        ("typed.txt", "moves\nheap 1: 1 -> 0\nquit\n"),
    ];
    let files = texts.map(|(name, text)| (name.to_owned(), text.into())).into();
    let files = run("quiz 17 --seed 1 --save set.json", &files).files;
    run("sweep Domineering --size 3 --out old.sqlite", &run("prove ^>0 -o up.proof", &files).files).files
}

/// The first word of each entry in the help of a command, under the headings that end so.
fn listed(command: &str, heading: &str) -> Vec<String> {
    let help = output(&Vec::from_iter(command.split_whitespace().chain(["--help"])));
    let (mut is_wanted, mut names) = (false, Vec::new());
    for line in help.lines().filter(|line| !line.is_empty()) {
        let indent = line.len() - line.trim_start().len();
        if indent == 0 {
            is_wanted = line.ends_with(heading);
        } else if is_wanted && indent <= 6 {
            names.extend(line.split_whitespace().find(|word| !word.ends_with(',')).map(str::to_owned));
        }
    }
    names.retain(|name| !["help", "--help"].contains(&name.as_str()));
    names
}

/// The cases of every command, with those of the common flags.
fn cases() -> Vec<(&'static str, &'static str, String, Effect)> {
    let mut cases =
        Vec::from_iter(CASES.iter().map(|&(name, rest, flag, effect)| (name, rest, flag.into(), effect)));
    for &(name, rest, format) in COMMANDS {
        let mut add = |rest, flag: &str, effect| cases.push((name, rest, flag.to_owned(), effect));
        add(rest, "--json", if name == "completions" { Refused } else { Adds("{\"") });
        add(rest, &format!("--format {}", format.unwrap_or("latex")), format.map_or(Refused, |_| Changes));
        for limit in ["--timeout 1000", "--memory 4G", "--threads 1"] {
            add(rest, limit, if ["rules", "completions"].contains(&name) { Refused } else { Keeps });
        }
        for &(_, rest) in ENDLESS.iter().filter(|endless| endless.0 == name) {
            add(rest, "--timeout 0.05", Stops);
            add(rest, "--memory 1M", Stops);
        }
    }
    cases
}

#[test]
fn every_flag_of_every_command_has_a_case() {
    let covered = BTreeSet::from_iter(
        cases().into_iter().map(|(name, _, flag, _)| format!("{name} {}", flag.split(' ').next().unwrap())),
    );
    let (mut commands, mut offered) = (listed("", "Commands:"), BTreeSet::new());
    while let Some(command) = commands.pop() {
        offered.extend(listed(&command, "ptions:").iter().map(|flag| format!("{command} {flag}")));
        commands.extend(listed(&command, "Commands:").iter().map(|action| format!("{command} {action}")));
    }
    assert_eq!(Vec::from_iter(offered.symmetric_difference(&covered)), Vec::<&String>::new());
}

#[test]
fn each_flag_has_its_effect_or_is_refused() {
    let (inputs, mut faults) = (inputs(), Vec::new());
    for (name, rest, flag, effect) in cases() {
        let (with, without) =
            (run(&format!("{name} {rest} {flag}"), &inputs), || run(&format!("{name} {rest}"), &inputs));
        let succeeds = with.status == Some(0);
        let holds = match effect {
            Adds(text) => succeeds && with.text.contains(text) && !without().text.contains(text),
            Removes(text) => {
                with.status != Some(2) && !with.text.contains(text) && without().text.contains(text)
            }
            Changes => succeeds && with != without(),
            Writes(file) => succeeds && with.files.get(file).is_some_and(|bytes| !bytes.is_empty()),
            SearchesMore => positions(&with) > positions(&without()),
            Stops => with.status == Some(3),
            Keeps => succeeds && with.text.lines().last() == without().text.lines().last(),
            Refused => with.status == Some(2) && with.files == inputs && without().status != Some(2),
        };
        if !holds {
            faults.push(format!(
                "{name} {rest} {flag}: expected {effect:?}, but got {:?}, {:.300}",
                with.status, with.text
            ));
        }
    }
    assert!(faults.is_empty(), "{}", faults.join("\n"));
}
