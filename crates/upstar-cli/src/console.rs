//! Results, errors, progress and Ctrl-C: all that a command needs from the terminal.

use std::io::{self, IsTerminal, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use clap::builder::styling::{AnsiColor, Style};
use serde::Serialize;
use signal_hook::consts::{SIGINT, SIGTERM};
use upstar::{Budget, Progress};
use upstar_calc::ask::{Context, Job, Noted, Question, Stats};
use upstar_calc::document::Writing;
use upstar_calc::play::Play;
use upstar_calc::{Calculator, Error, ErrorKind, within};

use crate::Invocation;
use crate::args::Options;
use crate::audit::Audit;

/// Why a command ends early.
pub(crate) enum Failure {
    /// It is still to be reported.
    Error(Error),
    Usage(String),
    /// It has been reported, or needs no report.
    Quiet,
}

/// Refuses a command as bad usage, for this reason, if the condition holds.
pub(crate) fn refuse_if(condition: bool, why: &str) -> Done {
    if condition { Err(Failure::Usage(why.into())) } else { Ok(()) }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Failure {
        Failure::Error(error)
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Failure {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Failure::Quiet,
            _ => Error::invalid(error.to_string()).into(),
        }
    }
}

pub(crate) type Done<T = ()> = Result<T, Failure>;

/// The text that an error's span refers to.
#[derive(Clone, Copy, Default)]
pub(crate) struct Source<'a> {
    pub text: &'a str,
    /// The name of its file.
    pub file: Option<&'a str>,
    /// How many line breaks come before it.
    pub lines_before: usize,
}

impl<'a> Source<'a> {
    pub fn file(name: &'a str, text: &'a str) -> Source<'a> {
        Source { text, file: Some(name), lines_before: 0 }
    }

    /// The text from this byte on.
    pub fn skip(self, bytes: usize) -> Source<'a> {
        let (passed, text) = self.text.split_at(bytes);
        Source { text, lines_before: self.lines_before + passed.matches('\n').count(), ..self }
    }
}

impl<'a> From<&'a str> for Source<'a> {
    fn from(text: &'a str) -> Self {
        Source { text, ..Source::default() }
    }
}

/// How a question is asked: in which convention, and how its answer is written.
#[derive(Clone, Copy)]
pub(crate) struct Manner {
    pub play: Play,
    pub writing: Writing,
}

impl Manner {
    pub fn playing(self, play: Play) -> Manner {
        Manner { play, ..self }
    }

    /// With values and positions cut off after `longest` bytes.
    pub fn within(self, longest: usize) -> Manner {
        Manner { writing: Writing { longest, ..self.writing }, ..self }
    }

    pub fn with_every_move(self) -> Manner {
        Manner { writing: Writing { ranks_every_move: true, ..self.writing }, ..self }
    }

    pub fn in_full(self) -> Manner {
        self.within(usize::MAX)
    }

    pub fn context(self, calculator: &mut Calculator) -> Context<'_> {
        Context { play: self.play, writing: self.writing, ..Context::new(calculator) }
    }
}

/// An answer as it is printed with `--json`.
#[derive(Serialize)]
struct Audited<'a, A> {
    #[serde(flatten)]
    answer: &'a A,
    #[serde(skip_serializing_if = "Option::is_none")]
    stats: Option<Stats>,
}

/// An error as it is printed with `--json`.
#[derive(Serialize)]
struct Reported<'a> {
    input: &'a str,
    error: OnLine<'a>,
}

#[derive(Serialize)]
struct OnLine<'a> {
    #[serde(flatten)]
    error: &'a Error,
    line: Option<usize>,
}

pub(crate) struct Console {
    pub invocation: Invocation,
    pub options: Options,
    pub calculator: Calculator,
    pub audit: Audit,
    /// What the last computation took, if that is wanted.
    pub stats: Option<Stats>,
    /// The exit status so far.
    pub status: u8,
    /// Whether results go to a person.
    pub is_terminal: bool,
    /// For the next JSON object.
    notes: Vec<String>,
    interrupted: Arc<AtomicBool>,
    /// With nothing to stop cleanly, Ctrl-C ends the program at once.
    idle: Arc<AtomicBool>,
    /// Only once there has been work to save.
    termination: Option<Termination>,
}

/// The exit status after SIGTERM, as a shell gives it.
const TERMINATED: i32 = 128 + SIGTERM;

/// What SIGTERM does, and whether it has come.
#[derive(Clone)]
struct Termination {
    is_immediate: Arc<AtomicBool>,
    has_come: Arc<AtomicBool>,
}

impl Termination {
    fn new(interrupted: &Arc<AtomicBool>) -> Termination {
        let (is_immediate, has_come) = (Arc::<AtomicBool>::default(), Arc::<AtomicBool>::default());
        // Without the handlers the signal still ends the program.
        _ = signal_hook::flag::register_conditional_shutdown(SIGTERM, TERMINATED, is_immediate.clone());
        _ = signal_hook::flag::register(SIGTERM, has_come.clone());
        _ = signal_hook::flag::register(SIGTERM, interrupted.clone());
        Termination { is_immediate, has_come }
    }
}

impl Console {
    pub fn new(invocation: Invocation, options: Options) -> Console {
        let (interrupted, idle) = (Arc::default(), Arc::new(AtomicBool::new(true)));
        // Without the handlers Ctrl-C still ends the program, so a failure to install them is passed over.
        _ = signal_hook::flag::register_conditional_shutdown(SIGINT, 130, idle.clone());
        _ = signal_hook::flag::register(SIGINT, Arc::clone(&interrupted));
        // Caught, this signal turns a write past the limit on a file's size into an error that is reported.
        #[cfg(unix)]
        let _ = signal_hook::flag::register(signal_hook::consts::SIGXFSZ, Arc::default());
        let (calculator, is_terminal) = (Calculator::new().with_files(), io::stdout().is_terminal());
        Console {
            invocation,
            options,
            calculator,
            audit: Audit::default(),
            stats: None,
            status: 0,
            is_terminal,
            notes: Vec::new(),
            interrupted,
            idle,
            termination: None,
        }
    }

    /// Runs a job that saves its work when it is stopped. SIGTERM stops it as Ctrl-C does, and then ends the program.
    pub fn saving_on_sigterm(&mut self, job: impl FnOnce(&mut Console) -> Done) -> Done {
        let signal = self.termination.get_or_insert_with(|| Termination::new(&self.interrupted)).clone();
        signal.is_immediate.store(false, Relaxed);
        let done = job(self);
        signal.is_immediate.store(true, Relaxed);
        if signal.has_come.load(Relaxed) {
            self.finish(done);
            std::process::exit(TERMINATED);
        }
        done
    }

    /// Sets a file aside as an output of this command, so that nothing else may read or write it.
    pub fn will_write(&self, path: &Path) -> Done {
        self.calculator.files().add_output(path).map_err(|error| Failure::Usage(error.to_string()))
    }

    /// The limits that the flags set, without the time limit.
    pub fn untimed_budget(&self) -> Budget {
        let budget =
            self.options.memory.into_iter().fold(Budget::new().plain(self.audit.plain), Budget::memory);
        self.options.threads.into_iter().map(usize::from).fold(budget, Budget::threads)
    }

    /// All the limits that the flags set.
    pub fn budget(&self) -> Budget {
        self.options.timeout.into_iter().fold(self.untimed_budget(), Budget::timeout)
    }

    /// Runs a computation within the limits. It shows its progress, and Ctrl-C stops it.
    pub fn compute<T>(&mut self, job: impl FnOnce(&mut Calculator) -> Result<T, Error>) -> Result<T, Error> {
        self.compute_within(self.budget(), job)
    }

    pub fn compute_within<T>(
        &mut self,
        budget: Budget,
        job: impl FnOnce(&mut Calculator) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.compute_showing(budget, steps, job)
    }

    /// Runs a computation, with `describe` to say how far it has come.
    pub fn compute_showing<T>(
        &mut self,
        budget: Budget,
        describe: impl Fn(Progress) -> String + Send + Sync + 'static,
        job: impl FnOnce(&mut Calculator) -> Result<T, Error>,
    ) -> Result<T, Error> {
        let (interrupted, ticks) = (self.interrupted.clone(), Arc::new(AtomicU64::new(0)));
        let shown = ticks.clone();
        let budget = budget.watch(move |progress| {
            let tick = progress.elapsed.as_millis() as u64 / 125;
            if tick >= 4 && io::stderr().is_terminal() && shown.swap(tick, Relaxed) != tick {
                let (spinner, seconds) =
                    (["|", "/", "-", "\\"][tick as usize % 4], progress.elapsed.as_secs());
                note(&format!(
                    "\r\x1b[K{spinner} {seconds} s, {}, {} MB (Ctrl-C stops)",
                    describe(progress),
                    progress.memory >> 20
                ));
            }
            !interrupted.load(Relaxed)
        });
        self.idle.store(false, Relaxed);
        let result = within(&budget, || {
            let start = self.audit.stats.then(upstar::internal::Stats::now);
            job(&mut self.calculator).inspect(|_| self.stats = start.map(Stats::since))
        });
        self.idle.store(true, Relaxed);
        if ticks.load(Relaxed) > 0 {
            note("\r\x1b[K");
        }
        let notes = self.calculator.take_notes();
        self.remark(notes);
        if !self.interrupted.swap(false, Relaxed) {
            return result;
        }
        // The job may have ended before it noticed.
        let noticed = result.err().filter(|error| error.kind() == ErrorKind::Interrupted);
        Err(noticed.unwrap_or_else(|| Error::new(ErrorKind::Interrupted, "interrupted")))
    }

    /// Normal play, in the alphabet of `--format`. Only programs need a value or a position in full.
    pub fn manner(&self) -> Manner {
        let longest = if self.options.json { usize::MAX } else { 200 };
        let writing = Writing { format: self.options.format.alphabet(), longest, ..Writing::default() };
        Manner { play: Play::Normal, writing }
    }

    /// Asks a question within the limits.
    pub fn try_ask<Q: Question>(&mut self, question: &Q, manner: Manner) -> Result<Q::Answer, Error> {
        self.compute(|calculator| manner.context(calculator).ask(question))
    }

    /// Asks a question about `input`, and reports any error.
    pub fn ask<Q: Question>(&mut self, question: &Q, manner: Manner, input: &str) -> Done<Q::Answer> {
        self.try_ask(question, manner).or_else(|error| self.give_up(&error, input))
    }

    /// Reports an error under the text that it is in, which is `input` unless it says otherwise.
    pub fn give_up<T>(&mut self, error: &Error, input: &str) -> Done<T> {
        let input = error.input().unwrap_or(input);
        self.report(error, input.into(), input)?;
        Err(Failure::Quiet)
    }

    /// Runs a job within `budget`. It gives what was found, and how the work ended.
    pub fn pursue<J: Job>(
        &mut self,
        job: &mut J,
        manner: Manner,
        budget: Budget,
    ) -> Done<(J::Answer, Result<(), Error>)> {
        let progress = job.progress();
        let describe = move |so_far| progress.as_ref().map_or_else(|| steps(so_far), |progress| progress());
        let ending =
            self.compute_showing(budget, describe, |calculator| job.run(&mut manner.context(calculator)));
        // Even writing a value may take long.
        let found =
            self.compute(|calculator| job.finish(ending.clone().err(), &mut manner.context(calculator)))?;
        Ok((found, ending))
    }

    /// Passes on notes about input that is easily misread.
    fn remark(&mut self, notes: Vec<String>) {
        if self.options.json {
            self.notes.extend(notes);
        } else {
            notes.iter().for_each(|text| note(&format!("note: {text}\n")));
        }
    }

    pub fn print(&self, text: &str) -> Done {
        Ok(writeln!(io::stdout().lock(), "{}", text.strip_suffix('\n').unwrap_or(text))?)
    }

    /// Prints an object, with any notes and figures that wait for one.
    pub fn print_json(&mut self, answer: &impl Serialize) -> Done {
        let mut out = io::BufWriter::new(io::stdout().lock());
        let answer = Noted {
            answer: Audited { answer, stats: self.stats.take() },
            notes: std::mem::take(&mut self.notes),
        };
        serde_json::to_writer(&mut out, &answer).map_err(io::Error::from)?;
        Ok(writeln!(out).and_then(|()| out.flush())?)
    }

    /// Prints an answer as JSON, or else as this `text`, with any figures on standard error.
    pub fn show(&mut self, answer: &impl Serialize, text: impl FnOnce(&Console) -> String) -> Done {
        if self.options.json {
            return self.print_json(answer);
        }
        self.print(&text(self))?;
        self.stats.take().into_iter().for_each(|stats| note(&format!("{stats}\n")));
        Ok(())
    }

    /// Shows an error in the statement `input`, and raises the exit status to match.
    pub fn report(&mut self, error: &Error, source: Source, input: &str) -> Done {
        self.status = self.status.max(match error.kind() {
            ErrorKind::Limit => 3,
            ErrorKind::Interrupted => 130,
            _ => 1,
        });
        let line = error.line(source.text).map(|line| line + source.lines_before);
        if self.options.json && error.kind() != ErrorKind::Interrupted {
            self.stats = None;
            return self.print_json(&Reported { input, error: OnLine { error, line } });
        }
        let red = if colours(&io::stderr()) { AnsiColor::Red.on_default().bold() } else { Style::new() };
        let mut text = format!("{red}error{red:#}: {error}\n");
        if let (Some(name), Some(line)) = (source.file, line) {
            text += &format!("  {name}, line {line}\n");
        }
        if let Some([excerpt, carets]) = error.underline(source.text) {
            text += &format!("  | {excerpt}\n  | {red}{carets}{red:#}\n");
        }
        note(&text);
        Ok(())
    }

    /// Reports how a command ended, and gives the exit status.
    pub fn finish(&mut self, result: Done) -> u8 {
        match result {
            Err(Failure::Error(error)) => {
                // If even the report cannot be written, it goes where errors go.
                if self.report(&error, Source::default(), "").is_err() {
                    note(&format!("error: {error}\n"));
                }
            }
            Err(Failure::Usage(message)) => {
                note(&format!("error: {message}\n"));
                self.status = 2;
            }
            Ok(()) | Err(Failure::Quiet) => {}
        }
        self.status
    }
}

fn steps(progress: Progress) -> String {
    format!("{:.1} million steps", progress.steps as f64 / 1e6)
}

pub(crate) fn colours(stream: &impl IsTerminal) -> bool {
    stream.is_terminal() && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
}

/// Writes to standard error. If that is closed there is nobody to tell.
pub(crate) fn note(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}
