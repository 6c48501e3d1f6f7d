//! Runs the program under test once, within limits.

use crate::{
    cli::Failure,
    messages::say,
    text::contest_test::{Halt, OUTPUT_LIMIT},
};
use process_wrap::std::{ChildWrapper, CommandWrap};
use signal_hook::consts::TERM_SIGNALS;
use std::{
    ffi::OsString,
    io::{self, Read, Write},
    process::{self, ExitStatus, Stdio},
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering},
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

/// In bytes, of the end of standard error.
const LAST_WORDS: usize = 8_000;
const POLL: Duration = Duration::from_millis(1);
/// How long the pipes are read after the end, should a process that has got away hold them open.
const GRACE: Duration = Duration::from_millis(500);
const INTERRUPTED_STATUS: i32 = 130;
#[cfg(unix)]
const HANG_UP: &[i32] = &[signal_hook::consts::SIGHUP];
#[cfg(not(unix))]
const HANG_UP: &[i32] = &[];

pub struct Program {
    command: Vec<OsString>,
    time_limit: Duration,
    is_interrupted: Arc<AtomicBool>,
}

pub enum Ending {
    Crashed { status: ExitStatus, last_words: String },
    OutOfTime,
    TooMuchOutput,
}

impl Halt for Ending {
    fn is_a_crash(&self) -> bool {
        matches!(self, Self::Crashed { .. })
    }
}

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

#[derive(Default)]
struct Printed {
    output: Vec<u8>,
    errors: Vec<u8>,
}

impl Printed {
    fn add(&mut self, chunk: Chunk) {
        match chunk {
            Chunk::Output(bytes) => self.output.extend(bytes),
            Chunk::Errors(bytes) => {
                self.errors.extend(bytes);
                self.errors.drain(..self.errors.len().saturating_sub(LAST_WORDS));
            }
        }
    }

    fn is_too_much(&self) -> bool {
        self.output.len() > OUTPUT_LIMIT
    }
}

impl Program {
    pub fn new(command: Vec<OsString>, time_limit: Duration) -> Result<Self, Failure> {
        let program = Self { command, time_limit, is_interrupted: Arc::default() };
        // The program runs in a process group of its own, which the terminal's keys do not reach.
        for &signal in TERM_SIGNALS.iter().chain(HANG_UP) {
            signal_hook::flag::register(signal, program.is_interrupted.clone())
                .map_err(|error| program.cannot_run(error))?;
        }
        Ok(program)
    }

    /// The output of a run that ends well.
    pub fn run(&self, input: &str) -> Result<Result<String, Ending>, Failure> {
        self.try_run(input.to_owned()).map_err(|error| self.cannot_run(error))
    }

    fn cannot_run(&self, error: io::Error) -> Failure {
        Failure::Input(say!(
            "Cannot run “{program}”: {error}.",
            program = self.command[0].display().to_string(),
            error = error.to_string(),
        ))
    }

    fn try_run(&self, input: String) -> io::Result<Result<String, Ending>> {
        let mut child = self.spawn()?;
        let chunks = connect(&mut *child, input);
        let mut printed = Printed::default();
        let status = self.watch(&mut *child, &chunks, &mut printed);
        // This ends all that the program has started, and fails if nothing is left.
        let _ = child.kill();
        if self.is_interrupted.load(Ordering::Relaxed) {
            process::exit(INTERRUPTED_STATUS);
        }
        let status = status?;
        let ended = Instant::now();
        while let Some(left) = GRACE.checked_sub(ended.elapsed())
            && let Ok(chunk) = chunks.recv_timeout(left)
            && !printed.is_too_much()
        {
            printed.add(chunk);
        }
        let text = |bytes| encoding_rs::UTF_8.decode(bytes).0.into_owned();
        Ok(match status {
            _ if printed.is_too_much() => Err(Ending::TooMuchOutput),
            None => Err(Ending::OutOfTime),
            Some(status) if status.success() => Ok(text(&printed.output)),
            Some(status) => Err(Ending::Crashed { status, last_words: text(&printed.errors) }),
        })
    }

    fn spawn(&self) -> io::Result<Box<dyn ChildWrapper>> {
        let mut command = CommandWrap::with_new(&self.command[0], |command| {
            command.args(&self.command[1..]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        command.spawn()
    }

    /// Gathers what the program prints until it ends, or else has to be stopped.
    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        chunks: &Receiver<Chunk>,
        printed: &mut Printed,
    ) -> io::Result<Option<ExitStatus>> {
        let started = Instant::now();
        loop {
            // The program itself: the wrapper would also wait for what it has left running.
            let status = child.inner_mut().try_wait()?;
            let must_stop = started.elapsed() > self.time_limit
                || printed.is_too_much()
                || self.is_interrupted.load(Ordering::Relaxed);
            if status.is_some() || must_stop {
                return Ok(status);
            }
            match chunks.recv_timeout(POLL) {
                Ok(chunk) => printed.add(chunk),
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(POLL),
            }
        }
    }
}

/// Each pipe gets a thread that is never waited for, so none can hold up the test.
fn connect(child: &mut dyn ChildWrapper, input: String) -> Receiver<Chunk> {
    let (sender, chunks) = mpsc::sync_channel(64);
    if let Some(mut stdin) = child.stdin().take() {
        // A program need not read all of its input.
        thread::spawn(move || stdin.write_all(input.as_bytes()));
    }
    if let (Some(stdout), Some(stderr)) = (child.stdout().take(), child.stderr().take()) {
        forward(stdout, Chunk::Output, sender.clone());
        forward(stderr, Chunk::Errors, sender);
    }
    chunks
}

fn forward(
    mut pipe: impl Read + Send + 'static,
    wrap: fn(Vec<u8>) -> Chunk,
    to: SyncSender<Chunk>,
) {
    thread::spawn(move || {
        let mut buffer = [0; 65_536];
        loop {
            match pipe.read(&mut buffer) {
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Ok(0) | Err(_) => break,
                Ok(length) if to.send(wrap(buffer[..length].to_vec())).is_err() => break,
                Ok(_) => {}
            }
        }
    });
}
