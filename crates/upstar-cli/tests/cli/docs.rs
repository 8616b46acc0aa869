//! Every example in the manual gives the output that is printed under it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;
use upstar_calc::language::{Topic, builtins};

const BINARY: &str = env!("CARGO_BIN_EXE_upstar");

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

/// A scratch folder that holds the sample files.
pub fn with_samples() -> TempDir {
    let folder = TempDir::new().unwrap();
    for sample in fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples")).unwrap() {
        let sample = sample.unwrap();
        fs::copy(sample.path(), folder.path().join(sample.file_name())).unwrap();
    }
    folder
}

struct Example<'a> {
    line: usize,
    input: &'a str,
    output: String,
}

/// In the blocks of this language, each line after `prompt`, with the lines under it.
fn examples<'a>(page: &'a str, language: &str, prompt: &str) -> Vec<Example<'a>> {
    let (mut examples, mut is_inside) = (Vec::<Example>::new(), false);
    for (line, text) in (1..).zip(page.lines()) {
        if let Some(name) = text.strip_prefix("```") {
            is_inside = name == language;
        } else if is_inside && let Some(input) = text.strip_prefix(prompt) {
            examples.push(Example { line, input, output: String::new() });
        } else if is_inside {
            let example = examples.last_mut().unwrap_or_else(|| panic!("line {line} follows no prompt"));
            example.output += &format!("{text}\n");
        }
    }
    examples
}

/// What a command line writes to both streams.
fn shell(line: &str, folder: &Path) -> String {
    let mut command = Command::new("sh");
    let script = format!("upstar() {{ \"$UPSTAR\" \"$@\"; }}; exec 2>&1; {line}");
    command.args(["-c", &script]).env("UPSTAR", BINARY).current_dir(folder).stdin(Stdio::null());
    String::from_utf8(command.output().unwrap().stdout).unwrap()
}

/// What each input gives, in one calculator.
fn results(inputs: &[&str], folder: &Path) -> Vec<String> {
    const END: &str = "\"the end of an example\"";
    let arguments = inputs.iter().flat_map(|&input| [input, END]);
    let mut command = Command::new(BINARY);
    command.args(["eval", "--json", "--"]).args(arguments).current_dir(folder).stdin(Stdio::null());
    let mut results = vec![String::new()];
    for line in String::from_utf8(command.output().unwrap().stdout).unwrap().lines() {
        let answer: Value = serde_json::from_str(line).unwrap();
        let error = || format!("error: {}", answer["error"]["message"].as_str().unwrap());
        match answer["text"].as_str().map_or_else(error, str::to_owned) {
            text if text == END => results.push(String::new()),
            text => *results.last_mut().unwrap() += &(text + "\n"),
        }
    }
    results.pop();
    assert_eq!(results.len(), inputs.len());
    results
}

/// What the changelog says that a released manual no longer promises.
fn listed_breaks() -> String {
    let read = |manual| fs::read_to_string(PathBuf::from(manual).join("breaks.md")).unwrap();
    std::env::var_os("UPSTAR_MANUAL").map(read).unwrap_or_default()
}

/// The examples of a page that give something else, and how many it has.
fn faults(path: &Path) -> (Vec<String>, usize) {
    let (page, folder) = (fs::read_to_string(path).unwrap(), with_samples());
    let commands = if cfg!(unix) { examples(&page, "console", "$ ") } else { Vec::new() };
    let expressions = examples(&page, "upstar", "> ");
    let mut outputs: Vec<String> =
        commands.iter().map(|example| shell(example.input, folder.path())).collect();
    outputs
        .extend(results(&expressions.iter().map(|example| example.input).collect::<Vec<_>>(), folder.path()));
    let lines =
        |text: &str| text.trim_end().lines().map(|line| line.trim_end().to_owned()).collect::<Vec<_>>();
    let breaks = listed_breaks();
    let faults = (commands.iter().chain(&expressions).zip(&outputs))
        .filter(|(example, output)| lines(&example.output) != lines(output))
        .filter(|(example, _)| !breaks.contains(&format!("`{}`", example.input)))
        .map(|(Example { line, input, output: shown }, output)| {
            format!("{}:{line}: {input}\n-- the page shows\n{shown}-- but it gives\n{output}", path.display())
        });
    (faults.collect(), outputs.len())
}

#[test]
fn the_examples_give_what_they_show() {
    // .ci/release runs a released manual's examples too.
    let manual = std::env::var_os("UPSTAR_MANUAL").map_or_else(root, PathBuf::from);
    let pages = fs::read_dir(manual.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let pages =
        pages.filter(|path| path.extension().is_some_and(|it| it == "md")).chain([manual.join("README.md")]);
    let (faults, counts): (Vec<_>, Vec<usize>) = std::thread::scope(|scope| {
        let jobs: Vec<_> = pages.map(|page| scope.spawn(move || faults(&page))).collect();
        jobs.into_iter().map(|job| job.join().unwrap()).unzip()
    });
    assert!(faults.concat().is_empty(), "\n{}", faults.concat().join("\n"));
    assert!(counts.iter().sum::<usize>() > 0);
}

#[test]
fn every_example_in_the_help_has_a_result() {
    let examples: Vec<&str> = builtins().map(|(_, builtin)| builtin.example).collect();
    for (example, result) in examples.iter().zip(results(&examples, with_samples().path())) {
        assert!(!result.starts_with("error"), "{example}: {result}");
    }
}

#[test]
fn the_page_of_functions_is_the_calculators_table() {
    let page = fs::read_to_string(root().join("docs/functions.md")).unwrap();
    let (shown, mut count) = (examples(&page, "upstar", "> "), 0);
    for (_, function) in builtins().filter(|&(topic, _)| topic != Topic::Rulesets) {
        let row = format!("| `{}` | {} |", function.usage(), function.about);
        assert!(page.replace('\\', "").contains(&row), "docs/functions.md needs the row\n{row}");
        assert!(shown.iter().any(|example| example.input == function.example), "and > {}", function.example);
        count += 1;
    }
    assert_eq!(page.lines().filter(|line| line.starts_with("| `")).count(), count);
}

#[test]
fn the_page_of_commands_names_every_command() {
    let (page, help) =
        (fs::read_to_string(root().join("docs/commands.md")).unwrap(), crate::output(&["--help"]));
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let names: Vec<&str> = listed
        .filter(|line| !line.starts_with("   "))
        .filter_map(|line| line.split_whitespace().next())
        .collect();
    assert!(names.contains(&"eval"));
    for name in names.into_iter().filter(|&name| name != "help") {
        assert!(page.contains(&format!("`upstar {name}")), "docs/commands.md does not name {name}");
    }
}
