//! What every command is given: the language, the general options and a way to write.

use std::fmt::Display;
use std::hash::{BuildHasher, RandomState};
use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant, SystemTime};

use pions_connect4::{Book, Rules};
use pions_session::{Answer, Device, Engine, EngineOptions, Job, Phrase, Storage, Wording};
use serde::Serialize;

use crate::exit::Failure;
use crate::harmless::harmless;
use crate::store::Folder;

/// The validated options that are not particular to one command.
pub struct Context {
    /// Every message, in the user's language.
    pub wording: Wording,
    /// Whether `--lang` chose it, which then wins over the choice that the menu remembers.
    pub lang_given: bool,
    /// `--seed`, or a fresh one.
    pub seed: u64,
    /// Whether `--seed` gave it.
    pub seed_given: bool,
    /// `--threads`, or the number of cores.
    pub threads: usize,
    /// `--time` in seconds. Each command has its own default.
    pub time: Option<f64>,
    /// `--json`.
    pub json: bool,
    /// Whether to play line by line: `--plain`, `--json`, or no terminal.
    pub plain: bool,
    /// Whether standard output may be coloured.
    pub color: bool,
    /// `--memory` in MiB.
    pub memory_mib: Option<usize>,
    /// The opening book: `--book`, else the built-in one, unless `--no-book`.
    pub book: Option<Book>,
}

impl Context {
    /// The data folder, the clock and the seeds. Make one for a whole run.
    pub fn device(&self) -> Device {
        self.device_on(Folder::open())
    }

    /// The same with other storage.
    pub fn device_on(&self, storage: impl Storage + 'static) -> Device {
        Device::new(storage, now, entropy()).with_seed(self.seed)
    }

    /// An engine that obeys these options.
    pub fn engine(&self) -> Engine {
        let mut engine = Engine::new(self.engine_options());
        if let Some(book) = &self.book {
            engine.set_book(book.clone());
        }
        engine
    }

    /// The threads and the memory that searches may use.
    pub fn engine_options(&self) -> EngineOptions {
        EngineOptions {
            threads: self.threads,
            memory_mib: self.memory_mib,
        }
    }

    /// The book, if it is for `rules`.
    pub fn book_for(&self, rules: Rules) -> Option<&Book> {
        self.book.as_ref().filter(|book| book.rules() == rules)
    }

    /// Writes a line to standard output at once. Unlike `println!`, it survives a closed pipe,
    /// and no escape sequence in the line reaches the terminal.
    pub fn print(&self, line: impl Display) -> Result<(), Failure> {
        self.print_painted(&harmless(&line.to_string()))
    }

    /// The same for a line that Pions has coloured. Any user's text in it must be [`harmless`].
    pub fn print_painted(&self, line: &str) -> Result<(), Failure> {
        let mut stdout = io::stdout().lock();
        writeln!(stdout, "{line}")
            .and_then(|()| stdout.flush())
            .map_err(Failure::output)
    }

    /// Writes a phrase as a line of standard output.
    pub fn say(&self, phrase: &Phrase) -> Result<(), Failure> {
        self.print(self.wording.say(phrase))
    }

    /// Writes a value as a line of JSON.
    pub fn print_json(&self, value: &impl Serialize) -> Result<(), Failure> {
        self.print(serde_json::to_string(value).map_err(|error| Failure::output(error.into()))?)
    }

    /// Tells of a failure on standard error.
    pub fn warn(&self, failure: &Failure) {
        failure.report(&self.wording);
    }
}

/// The seconds since 1970: `PIONS_NOW`, or else those of the system's clock.
pub fn now() -> u64 {
    let set = std::env::var("PIONS_NOW").ok();
    let clock = || (SystemTime::UNIX_EPOCH.elapsed()).map_or(0, |since| since.as_secs());
    set.and_then(|it| it.parse().ok()).unwrap_or_else(clock)
}

/// The keys of a `RandomState` come from the system's source of randomness.
pub fn entropy() -> u64 {
    RandomState::new().hash_one(())
}

/// A `should_stop` callback that turns true `seconds` from now, or never.
pub fn deadline(seconds: Option<f64>) -> impl Fn() -> bool + Sync {
    let end = seconds.map(|seconds| Instant::now() + Duration::from_secs_f64(seconds));
    move || end.is_some_and(|end| Instant::now() >= end)
}

/// Runs `job` until it is done, has used its part of `time`, or is `interrupted`.
pub fn run_job(
    engine: &mut Engine,
    job: &Job,
    time: Option<f64>,
    interrupted: impl Fn() -> bool + Sync,
) -> Answer {
    let (start, late) = (Instant::now(), deadline(job.time_limit(time)));
    let answer = engine.run(job, &|| interrupted() || late());
    answer.after(start.elapsed().as_secs_f64())
}

/// Whether standard output is a terminal that can do more than print lines.
pub fn capable_terminal() -> bool {
    io::stdout().is_terminal() && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}
