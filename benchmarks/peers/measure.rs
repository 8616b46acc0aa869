//! The time and memory of a whole process.

use std::io::{self, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

use wait4::Wait4;

use crate::Result;

/// A run is stopped after this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Measured {
    pub seconds: f64,
    pub peak_bytes: u64,
    /// What it printed, unless it was stopped.
    pub output: Option<String>,
}

/// The median of five runs, or of as many as start within two seconds.
pub fn measure(command: &mut Command) -> Result<Measured> {
    let (mut runs, start) = (Vec::new(), Instant::now());
    while runs.len() < 5 && start.elapsed() < Duration::from_secs(2) {
        runs.push(measure_once(command)?);
    }
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    Ok(runs.swap_remove(runs.len() / 2))
}

fn measure_once(command: &mut Command) -> Result<Measured> {
    let start = Instant::now();
    let mut child = command.stdin(Stdio::null()).stdout(Stdio::piped()).spawn()?;
    let (pipe, (sender, receiver)) = (child.stdout.take().expect("it is piped"), mpsc::channel());
    thread::spawn(move || sender.send(io::read_to_string(pipe)));
    let output = receiver.recv_timeout(PATIENCE).ok().transpose()?;
    if output.is_none() {
        child.kill()?;
    }
    let end = child.wait4()?;
    let seconds = start.elapsed().as_secs_f64();
    match output {
        Some(output) if !end.status.success() => Err(format!("{command:?} failed: {output}").into()),
        output => Ok(Measured { seconds, peak_bytes: end.rusage.maxrss, output }),
    }
}

/// What a command prints, given this input. It must succeed.
pub fn run(command: &mut Command, input: &str) -> Result<String> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().expect("it is piped").write_all(input.as_bytes())?;
    let output = child.wait_with_output()?;
    if !output.status.success() {
        return Err(format!("{command:?} failed").into());
    }
    Ok(String::from_utf8(output.stdout)?)
}
