//! A program that cannot block the referee, fill its memory, or outlive it.

use std::io::{self, Read, Write};
use std::process::ExitStatus;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::family::Family;

/// The bytes of standard error that are kept, from its end.
const ERRORS_KEPT: usize = 1000;
/// The time that a program has to finish once its input or its output is closed.
const LAST_WORDS: Duration = Duration::from_secs(1);

/// A running command. Each of its pipes has a thread, so nothing here waits without a limit.
pub struct Process {
    family: Family,
    input: Option<Sender<String>>,
    output: Receiver<Vec<u8>>,
    errors: Arc<Mutex<Vec<u8>>>,
    error_reader: JoinHandle<()>,
}

impl Process {
    pub fn start(command: &str) -> io::Result<Self> {
        let mut family = Family::start(command)?;
        let shell = &mut family.shell;
        let pipes = (shell.stdin.take(), shell.stdout.take(), shell.stderr.take());
        let (Some(mut stdin), Some(stdout), Some(stderr)) = pipes else {
            unreachable!("three pipes were asked for");
        };

        let (input, lines) = mpsc::channel::<String>();
        thread::Builder::new().spawn(move || {
            lines
                .iter()
                .try_for_each(|line| stdin.write_all(line.as_bytes()))
        })?;
        let (chunks, output) = mpsc::sync_channel(1);
        thread::Builder::new()
            .spawn(move || each_chunk(stdout, |chunk| chunks.send(chunk.to_vec()).is_ok()))?;
        let errors = Arc::new(Mutex::new(Vec::new()));
        let kept = Arc::clone(&errors);
        let keep = move |chunk: &[u8]| {
            kept.lock().is_ok_and(|mut kept| {
                kept.extend(chunk);
                let excess = kept.len().saturating_sub(ERRORS_KEPT);
                kept.drain(..excess);
                true
            })
        };
        let error_reader = thread::Builder::new().spawn(move || each_chunk(stderr, keep))?;
        Ok(Self {
            family,
            input: Some(input),
            output,
            errors,
            error_reader,
        })
    }

    /// Writes a line. If the program has gone, its output says so.
    pub fn send(&self, line: &str) {
        if let Some(input) = &self.input {
            input.send(format!("{line}\n")).ok();
        }
    }

    /// The next bytes that it writes.
    pub fn receive(&self, timeout: Duration) -> Result<Vec<u8>, RecvTimeoutError> {
        self.output.recv_timeout(timeout)
    }

    /// How it ended, if it has.
    pub fn status(&mut self) -> Option<ExitStatus> {
        self.family.shell.try_wait().ok()?
    }

    /// Closes its input, and gives it a moment to end by itself.
    pub fn finish(&mut self) -> Option<ExitStatus> {
        self.input = None;
        soon(|| self.status())
    }

    /// Ends it, and returns the last of what it wrote on standard error.
    pub fn kill(self) -> String {
        drop(self.family);
        soon(|| self.error_reader.is_finished().then_some(()));
        let errors = self.errors.lock();
        errors.map_or_else(
            |_| String::new(),
            |errors| String::from_utf8_lossy(&errors).into_owned(),
        )
    }
}

/// Reads until the pipe closes or `take` returns false.
fn each_chunk(mut pipe: impl Read, mut take: impl FnMut(&[u8]) -> bool) {
    let mut buffer = [0; 4096];
    while let Ok(count @ 1..) = pipe.read(&mut buffer)
        && take(&buffer[..count])
    {}
}

/// What `poll` gives within [`LAST_WORDS`].
fn soon<T>(mut poll: impl FnMut() -> Option<T>) -> Option<T> {
    let start = Instant::now();
    loop {
        match poll() {
            None if start.elapsed() < LAST_WORDS => thread::sleep(Duration::from_millis(2)),
            result => return result,
        }
    }
}
