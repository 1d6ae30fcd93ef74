//! How an activity asks for a search without running it.

use std::sync::atomic::{AtomicU32, Ordering};

use serde::{Deserialize, Serialize};

use crate::{connect4, mastermind};

/// A numbered search, which can travel to a thread or a worker.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Job {
    number: u32,
    pub(crate) task: Task,
}

impl Job {
    /// A number that no other job of this process has.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// After how many seconds the front end should stop this job, given the time
    /// that the user asked for. Jobs bounded by work have no limit.
    pub fn time_limit(&self, asked: Option<f64>) -> Option<f64> {
        self.task.time_limit(asked)
    }

    /// Whether the opening book, if there is one for these rules, would help.
    pub fn wants_book(&self) -> bool {
        matches!(self.task.search(), Task::Connect4(task) if task.wants_book())
    }

    /// Whether this is the computer's turn. A front end that animates lets the last move be seen
    /// before it passes the answer on.
    pub fn is_move(&self) -> bool {
        match &self.task {
            Task::Connect4(task) => task.is_move(),
            Task::Mastermind(task) => task.is_move(),
            Task::Kept(_) => false,
        }
    }

    /// Whether it only improves on an answer that is already in the view. Such jobs may follow
    /// each other for as long as the player waits, so a front end that blocks leaves them undone.
    pub fn is_background(&self) -> bool {
        matches!(&self.task, Task::Connect4(task) if task.is_background())
    }

    /// The answer that an [`Engine`](crate::Engine) would give, if this is the move of a level
    /// below the expert. That takes an instant, and none of the solver's code or memory.
    pub fn answer_at_once(&self) -> Option<Answer> {
        match &self.task {
            Task::Connect4(task) => Some(self.answer(Reply::Connect4(task.reply_at_once()?))),
            Task::Mastermind(_) | Task::Kept(_) => None,
        }
    }

    pub(crate) fn answer(&self, reply: Reply) -> Answer {
        Answer {
            number: self.number,
            reply,
            seconds: 0.0,
        }
    }
}

/// The result of a [`Job`].
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answer {
    number: u32,
    reply: Reply,
    #[serde(default)]
    seconds: f64,
}

impl Answer {
    /// Notes how long the job ran, so that one that follows in the same turn gets only the rest.
    #[must_use]
    pub fn after(self, seconds: f64) -> Self {
        Self { seconds, ..self }
    }

    pub(crate) fn seconds(&self) -> f64 {
        self.seconds
    }

    /// The number of the job that this answers.
    pub fn number(&self) -> u32 {
        self.number
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    Connect4(connect4::Task),
    Mastermind(mastermind::Task),
    /// One whose answer is stored for good, so that a short `--time` must not spoil it.
    Kept(Box<Task>),
}

impl Task {
    fn time_limit(&self, asked: Option<f64>) -> Option<f64> {
        match self {
            Self::Connect4(task) => task.time_limit(asked),
            Self::Mastermind(task) => task.time_limit(asked),
            Self::Kept(task) => {
                let usual = task.time_limit(None)?;
                Some(usual.max(asked.unwrap_or(0.0)))
            }
        }
    }

    /// The search itself, whatever becomes of its answer.
    fn search(&self) -> &Self {
        match self {
            Self::Kept(task) => task,
            _ => self,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Connect4(connect4::Reply),
    Mastermind(mastermind::Reply),
}

/// The default `--time` in play, hints and reviews, in seconds.
pub(crate) const TURN_SECONDS: f64 = 1.0;
/// The default `--time` for a puzzle, in seconds.
pub(crate) const PUZZLE_SECONDS: f64 = 10.0;

/// The job that an activity is waiting for, if any.
#[derive(Clone, Debug, Default)]
pub(crate) struct Pending(Option<Job>);

impl Pending {
    pub fn job(&self) -> Option<&Job> {
        self.0.as_ref()
    }

    /// Waits for `task` from now on. Asking for the same again lets the running job finish.
    pub fn ask(&mut self, task: Option<Task>) {
        // One counter for all activities: a late answer cannot land in the next game either.
        static NEXT: AtomicU32 = AtomicU32::new(1);
        if task.as_ref() != self.job().map(|job| &job.task) {
            self.0 = task.map(|task| Job {
                number: NEXT.fetch_add(1, Ordering::Relaxed),
                task,
            });
        }
    }

    /// The reply in `answer`, unless it is stale.
    pub fn take(&mut self, answer: Answer) -> Option<Reply> {
        self.0
            .take_if(|job| job.number == answer.number)
            .map(|_| answer.reply)
    }
}

/// A seed of its own for the `step`-th choice of a game (SplitMix64).
pub(crate) fn derive_seed(seed: u64, step: usize) -> u64 {
    let mut bits = seed.wrapping_add((step as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15));
    bits = (bits ^ (bits >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    bits = (bits ^ (bits >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    bits ^ (bits >> 31)
}
