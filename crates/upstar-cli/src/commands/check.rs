//! `upstar check`.

use std::collections::BTreeMap;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex};

use serde::Serialize;
use upstar::internal::{exceed, parallel_map};
use upstar::{Budget, Limit};
use upstar_calc::formats::mcgs::{Command, Report, Status, TestFile};
use upstar_calc::formats::text::read_file;
use upstar_calc::{Error, ErrorKind};

use crate::console::{Console, Done, Source, note};

#[derive(clap::Args)]
pub(crate) struct Check {
    /// MCGS .test files, or folders to search for them
    #[arg(required = true, value_name = "FILE|DIR")]
    paths: Vec<PathBuf>,
}

/// A command's result, and where it is written.
#[derive(Serialize)]
struct Row<'a> {
    file: &'a str,
    line: usize,
    #[serde(flatten)]
    report: Report,
}

#[derive(Default, Serialize)]
struct Tally {
    passed: usize,
    failed: usize,
    undecided: usize,
    answered: usize,
}

/// Prints results in the order of their commands, whatever order they are found in.
#[derive(Default)]
struct Printer<'a> {
    json: bool,
    waiting: BTreeMap<usize, Row<'a>>,
    printed: usize,
    tally: Tally,
    failure: Option<io::Error>,
}

impl Check {
    pub fn run(self, console: &mut Console) -> Done {
        let (files, has_bad_file) = self.read(console)?;
        let commands: Vec<(usize, (&str, &Command))> = files
            .iter()
            .flat_map(|(name, file)| file.commands.iter().map(move |command| (name.as_str(), command)))
            .enumerate()
            .collect();
        let each = console.options.timeout.into_iter().fold(Budget::new(), Budget::timeout);
        let printer = Mutex::new(Printer { json: console.options.json, ..Printer::default() });
        let (done, total) = (Arc::new(AtomicUsize::new(0)), commands.len());
        let shown = done.clone();
        let progress = move |_| format!("{} of {total} commands", shown.load(Relaxed));
        let finished = console.compute_showing(console.untimed_budget(), progress, |_| {
            parallel_map(&commands, |&(index, (file, command))| {
                let row = Row { file, line: command.line, report: command.run(&each) };
                done.fetch_add(1, Relaxed);
                if !printer.lock().is_ok_and(|mut printer| printer.accept(index, row)) {
                    exceed(Limit::Interrupted);
                }
            });
            Ok(())
        });
        let Printer { tally, failure, .. } = printer.into_inner().expect("printing does not panic");
        // A wrong answer or a bad file matters more than a limit.
        if tally.failed > 0 || has_bad_file {
            console.status = 1;
        } else if tally.undecided > 0 {
            console.status = 3;
        }
        failure.map_or(Ok(()), Err)?;
        finished?;
        if console.options.json {
            return console.print_json(&tally);
        }
        let Tally { passed, failed, undecided, answered } = tally;
        let answered = if answered > 0 { format!(", {answered} answered") } else { String::new() };
        console.print(&format!("{passed} passed, {failed} failed, {undecided} undecided{answered}"))
    }

    /// Each file that can be read, with its name. The others are reported, and it says whether any
    /// of those is at fault rather than past a limit.
    fn read(&self, console: &mut Console) -> Done<(Vec<(String, TestFile)>, bool)> {
        let (mut files, mut has_bad_file) = (Vec::new(), false);
        for given in &self.paths {
            let paths = test_files(given).or_else(|error| {
                has_bad_file = true;
                console.report(&error, Source::default(), &given.to_string_lossy()).map(|()| Vec::new())
            })?;
            for path in paths {
                let (name, mut text) = (path.display().to_string(), String::new());
                let file = console.compute_within(console.untimed_budget(), |_| {
                    text = read_file(&path)?;
                    TestFile::read(&text)
                });
                match file {
                    Ok(file) => {
                        file.warnings
                            .iter()
                            .for_each(|warning| note(&format!("warning: {name}: {warning}\n")));
                        files.push((name, file));
                    }
                    Err(error) if error.kind() == ErrorKind::Interrupted => {
                        return Err(error.into());
                    }
                    Err(error) => {
                        has_bad_file |= error.kind() != ErrorKind::Limit;
                        console.report(&error, Source::file(&name, &text), &name)?
                    }
                }
            }
        }
        Ok((files, has_bad_file))
    }
}

/// The file itself, or the `.test` files anywhere in a folder, in order of name.
fn test_files(path: &Path) -> Result<Vec<PathBuf>, Error> {
    if !path.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let (mut files, mut folders) = (Vec::new(), vec![path.to_owned()]);
    while let Some(folder) = folders.pop() {
        let unreadable = |error| Error::invalid(format!("cannot read {}: {error}", folder.display()));
        for entry in folder.read_dir().map_err(unreadable)? {
            let entry = entry.map_err(unreadable)?;
            // Links to folders are not followed, because they may go round in a circle.
            if entry.file_type().map_err(unreadable)?.is_dir() {
                folders.push(entry.path());
            } else if entry.path().extension().is_some_and(|extension| extension.eq_ignore_ascii_case("test"))
            {
                files.push(entry.path());
            }
        }
    }
    files.sort();
    if files.is_empty() {
        Err(Error::invalid(format!("there is no .test file in {}", path.display())))
    } else {
        Ok(files)
    }
}

impl<'a> Printer<'a> {
    /// Takes the result of a command, and says whether the output is still open.
    fn accept(&mut self, index: usize, row: Row<'a>) -> bool {
        self.waiting.insert(index, row);
        while self.failure.is_none()
            && let Some(row) = self.waiting.remove(&self.printed)
        {
            self.printed += 1;
            *match row.report.status {
                Status::Passed => &mut self.tally.passed,
                Status::Failed => &mut self.tally.failed,
                Status::Undecided => &mut self.tally.undecided,
                Status::Answered => &mut self.tally.answered,
            } += 1;
            self.failure = self.print(&row).err();
        }
        self.failure.is_none()
    }

    fn print(&self, row: &Row) -> io::Result<()> {
        let Row { file, line, report: Report { command, status, expected, answer, limit } } = row;
        let [expected, answer, limit] =
            [expected, answer, limit].map(|text| text.as_deref().unwrap_or_default());
        let text = match status {
            _ if self.json => serde_json::to_string(row)?,
            Status::Passed => return Ok(()),
            Status::Failed => {
                format!("{file}:{line}: failed: {command} {answer}, but the file expects {expected}")
            }
            Status::Undecided => format!("{file}:{line}: undecided: {command}: {limit}"),
            Status::Answered => format!("{file}:{line}: {command} {answer}"),
        };
        if io::stderr().is_terminal() {
            // The line of progress makes way.
            note("\r\x1b[K");
        }
        writeln!(io::stdout().lock(), "{text}")
    }
}
