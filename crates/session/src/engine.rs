//! Runs the jobs that activities hand out.

use pions_connect4::{Book, MemoryError, Rules, Solver, SolverOptions};

use crate::job::{Reply, Task};
use crate::{Answer, Job, connect4, mastermind};

/// What an [`Engine`] may use.
#[derive(Clone, Copy, Debug)]
pub struct EngineOptions {
    /// The most threads at work at once.
    pub threads: usize,
    /// The most memory for the Connect Four solver's table, in MiB. Without it, the solver's
    /// default, or less if the system has less to give.
    pub memory_mib: Option<usize>,
}

impl EngineOptions {
    /// A Connect Four solver within these limits.
    pub fn solver(self, rules: Rules) -> Result<Solver, MemoryError> {
        let options = SolverOptions::default().with_threads(self.threads);
        let with = |mib| Solver::new(rules, options.with_memory_mib(mib));
        if let Some(mib) = self.memory_mib {
            return with(mib);
        }
        with(options.memory_mib).or_else(|error| {
            let mut smaller = (1..options.memory_mib.ilog2()).rev().map(|log| 1 << log);
            // Half of what can be had is left to the rest of the program.
            with(smaller.find(|&mib| with(mib).is_ok()).ok_or(error)? / 2)
        })
    }
}

impl Default for EngineOptions {
    fn default() -> Self {
        Self {
            threads: 1,
            memory_mib: None,
        }
    }
}

/// Both games' engines. Keep one for many jobs: each search helps with the next.
pub struct Engine {
    connect4: connect4::Worker,
    mastermind: mastermind::Worker,
}

impl Engine {
    /// An engine with no book. It takes its memory when a job needs it.
    pub fn new(options: EngineOptions) -> Self {
        Self {
            connect4: connect4::Worker::new(options),
            mastermind: mastermind::Worker::new(options),
        }
    }

    /// Uses `book` for the jobs that have its rules.
    pub fn set_book(&mut self, book: Book) {
        self.connect4.set_book(book);
    }

    /// Searches until the job is done or `should_stop` says so, and gives the best answer found.
    ///
    /// `should_stop` is where a front end enforces [`Job::time_limit`] and cancels stale jobs.
    pub fn run(&mut self, job: &Job, should_stop: &(dyn Fn() -> bool + Sync)) -> Answer {
        job.answer(self.reply(&job.task, should_stop))
    }

    fn reply(&mut self, task: &Task, should_stop: &(dyn Fn() -> bool + Sync)) -> Reply {
        match task {
            Task::Connect4(task) => Reply::Connect4(self.connect4.run(task, should_stop)),
            Task::Mastermind(task) => Reply::Mastermind(self.mastermind.run(task, should_stop)),
            Task::Kept(task) => self.reply(task, should_stop),
        }
    }
}
