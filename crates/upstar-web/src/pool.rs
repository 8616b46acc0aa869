//! The worker processes, as the server sees them.

use std::io;
use std::process::{Command, Stdio};
use std::time::Duration;

use tokio::io::{AsyncBufReadExt, AsyncWriteExt, BufReader, Lines};
use tokio::process::{Child, ChildStdin, ChildStdout};
use tokio::sync::{Mutex, Semaphore};
use upstar::Limit;
use upstar_calc::{Error, ErrorKind, Result};

use crate::Limits;
use crate::worker::READY;

/// Further questions wait their turn.
const MAX_WORKERS: usize = 4;

/// Before it waits, a question is tried for this long by a spare worker, so that an easy one never waits
/// for hard ones to end.
const TRIAL: Duration = Duration::from_millis(500);
const MAX_TRIALS: usize = 4;

/// How long a worker has, after its time limit, to stop by itself and say what it had proved.
const GRACE: Duration = Duration::from_secs(1);

/// Dropping it kills the process.
struct Worker {
    _process: Child,
    input: ChildStdin,
    output: Lines<BufReader<ChildStdout>>,
}

impl Worker {
    fn start(command: Command) -> io::Result<Worker> {
        let mut command = tokio::process::Command::from(command);
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).kill_on_drop(true).spawn()?;
        let (input, output) = process.stdin.take().zip(process.stdout.take()).expect("both are piped");
        Ok(Worker { _process: process, input, output: BufReader::new(output).lines() })
    }

    /// Its answer, and whether it can take another question.
    async fn ask(&mut self, question: &str) -> io::Result<(String, bool)> {
        self.input.write_all(format!("{question}\n").as_bytes()).await?;
        self.input.flush().await?;
        let answer = self.output.next_line().await?.ok_or(io::ErrorKind::UnexpectedEof)?;
        Ok((answer, self.output.next_line().await?.is_some_and(|line| line == READY)))
    }
}

pub(crate) struct Pool {
    limits: Limits,
    command: Box<dyn Fn() -> Command + Send + Sync>,
    turns: Semaphore,
    trials: Semaphore,
    /// The last to answer is the first to be asked, because it remembers the positions that it searched.
    idle: Mutex<Vec<Worker>>,
}

impl Pool {
    pub fn new(limits: Limits, command: impl Fn() -> Command + Send + Sync + 'static) -> Pool {
        Pool {
            limits,
            command: Box::new(command),
            turns: Semaphore::new(MAX_WORKERS),
            trials: Semaphore::new(MAX_TRIALS),
            idle: Mutex::default(),
        }
    }

    /// The answer, as JSON.
    pub async fn ask(&self, question: &str) -> Result<String> {
        if let Ok(_turn) = self.turns.try_acquire() {
            return self.answer(question).await;
        }
        let trial = self.trials.acquire().await;
        if let Ok(answer) = tokio::time::timeout(TRIAL, self.answer(question)).await {
            return answer;
        }
        drop(trial);
        let _turn = self.turns.acquire().await;
        self.answer(question).await
    }

    async fn answer(&self, question: &str) -> Result<String> {
        let idle = self.idle.lock().await.pop();
        let mut worker = idle
            .map_or_else(|| Worker::start((self.command)()), Ok)
            .map_err(|error| Error::invalid(format!("the engine could not be started: {error}")))?;
        let (answer, is_ready) =
            tokio::time::timeout(self.limits.time.saturating_add(GRACE), worker.ask(question))
                .await
                .map_err(|_| Error::new(ErrorKind::Limit, Limit::Time(self.limits.time).to_string()))?
                .map_err(|_| {
                    Error::new(ErrorKind::Interrupted, "the engine stopped before it had an answer")
                })?;
        let mut idle = self.idle.lock().await;
        if is_ready && idle.len() < MAX_WORKERS {
            idle.push(worker);
        }
        Ok(answer)
    }
}
