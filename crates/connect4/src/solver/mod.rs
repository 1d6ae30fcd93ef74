//! The exact solver.
//!
//! From the outside in: `engine` finds a score by asking `search` whether it reaches one target
//! after another. At each `node`, `expand` tries the bounds of `follow_up` and `pairing`, asks the
//! `table` what is already proven, and puts the remaining moves in the order of `ordering`.
//! `geometry` and `bits` are the arithmetic beneath; `team` and `batch` add threads.

mod batch;
mod bits;
mod engine;
mod expand;
mod follow_up;
mod geometry;
mod node;
mod options;
mod ordering;
mod pairing;
mod search;
mod table;
mod team;
#[cfg(test)]
mod tests;

use std::fmt;
use std::ops::RangeInclusive;

pub use options::SolverOptions;

use crate::{Book, BookError, Column, Control, Outcome, Position, Rules, Score, Status};
use engine::{Engine, Job};

/// A window that holds every score.
const ANY_SCORE: RangeInclusive<i32> = -i32::MAX..=i32::MAX;

/// The system refused the memory that a [`Solver`] was to use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("cannot reserve {mib} MiB of memory")]
#[non_exhaustive]
pub struct MemoryError {
    /// What was asked for.
    pub mib: usize,
}

/// Why a [`Solver`] gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SolveError {
    /// The [`Control`] stopped the search before the proof was complete.
    #[error("the search was stopped")]
    Stopped,
    /// The game is over.
    #[error("the game is over")]
    Finished,
    /// The position is not played under the solver's rules.
    #[error("the position and the solver have different rules")]
    WrongRules,
}

/// Finds the exact [`Score`] of positions, on any board.
///
/// It remembers what it proves, so that later questions about the same game are quicker, and a
/// search that was stopped picks up nearly where it was.
///
/// ```
/// use pions_connect4::{Control, Position, Rules, Solver, SolverOptions};
///
/// let rules = Rules::default();
/// let mut solver = Solver::new(rules, SolverOptions::default())?;
/// let position = Position::parse(rules, "4455")?;
/// let score = solver.solve(&position, &Control::new())?;
/// assert_eq!(score.moves_to_end(&position), Some(2));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Solver {
    rules: Rules,
    threads: usize,
    engine: Box<dyn Engine>,
    book: Option<Book>,
    nodes: u64,
}

impl Solver {
    /// A solver with an empty table and no book. This is cheap: memory is reserved at once, but
    /// used only as searches need it.
    pub fn new(rules: Rules, options: SolverOptions) -> Result<Self, MemoryError> {
        let (mib, threads) = (options.memory_mib, options.usable_threads());
        let engine = engine::fastest(rules, mib, threads).ok_or(MemoryError { mib })?;
        Ok(Self {
            rules,
            threads,
            engine,
            book: None,
            nodes: 0,
        })
    }

    /// The rules of the positions that it solves.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// Answers from `book` the positions that it holds. A book for other rules is refused.
    pub fn set_book(&mut self, book: Book) -> Result<(), BookError> {
        book.expect_rules(self.rules)?;
        self.book = Some(book);
        Ok(())
    }

    /// The book in use, if any.
    pub fn book(&self) -> Option<&Book> {
        self.book.as_ref()
    }

    /// The number of positions searched so far, by all threads.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Forgets what earlier searches proved. The book stays.
    pub fn clear(&mut self) {
        self.engine.clear();
    }

    /// The score of a position, for the player to move.
    pub fn solve(&mut self, position: &Position, control: &Control) -> Result<Score, SolveError> {
        self.run(position, control, |solver, job| {
            solver.clamped(position, ANY_SCORE, job)
        })
    }

    /// Who wins, without when. This is quicker than [`solve`](Self::solve).
    pub fn solve_weak(
        &mut self,
        position: &Position,
        control: &Control,
    ) -> Result<Outcome, SolveError> {
        self.run(position, control, |solver, job| {
            solver.clamped(position, -1..=1, job)
        })
        .map(Score::outcome)
    }

    /// Whether the score of a position is `score` or better. This is the quickest question, above
    /// all about a win or a loss that is near.
    pub fn is_at_least(
        &mut self,
        position: &Position,
        score: Score,
        control: &Control,
    ) -> Result<bool, SolveError> {
        let window = score.0 - 1..=score.0;
        self.run(position, control, |solver, job| {
            solver.clamped(position, window, job)
        })
        .map(|clamped| clamped == score)
    }

    /// The score that the player to move gets by playing each column, from left to right, with
    /// `None` for a full one.
    pub fn solve_columns(
        &mut self,
        position: &Position,
        control: &Control,
    ) -> Result<Vec<Option<Score>>, SolveError> {
        self.run(position, control, |solver, job| {
            let columns = position.rules().columns();
            columns
                .map(|column| solver.column(position, column, job))
                .collect()
        })
    }

    fn column(
        &mut self,
        position: &Position,
        column: Column,
        job: &Job,
    ) -> Result<Option<Score>, SolveError> {
        let Ok(after) = position.after(column) else {
            return Ok(None);
        };
        Ok(match after.status() {
            Status::Won(_) => Score::win_in(1, position),
            Status::Draw => Some(Score::DRAW),
            Status::Ongoing => Some(-self.clamped(&after, ANY_SCORE, job)?),
        })
    }

    /// Checks the position, and counts the nodes of `work`.
    fn run<R>(
        &mut self,
        position: &Position,
        control: &Control,
        work: impl FnOnce(&mut Self, &Job) -> Result<R, SolveError>,
    ) -> Result<R, SolveError> {
        if position.rules() != self.rules {
            return Err(SolveError::WrongRules);
        }
        if position.status() != Status::Ongoing {
            return Err(SolveError::Finished);
        }
        let job = Job {
            control,
            nodes: 0.into(),
        };
        let answer = work(self, &job);
        self.nodes += job.nodes.into_inner();
        answer
    }

    fn clamped(
        &mut self,
        position: &Position,
        window: RangeInclusive<i32>,
        job: &Job,
    ) -> Result<Score, SolveError> {
        let score = match self.book.as_ref().and_then(|book| book.get(position)) {
            Some(score) => Some(score.0.clamp(*window.start(), *window.end())),
            None => self.engine.solve(position, window, job),
        };
        score.map(Score).ok_or(SolveError::Stopped)
    }

    /// A solver on the same table and book, for another thread.
    fn fork(&self) -> Self {
        Self {
            engine: self.engine.fork(),
            book: self.book.clone(),
            nodes: 0,
            ..*self
        }
    }
}

impl fmt::Debug for Solver {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("Solver")
            .field("rules", &self.rules)
            .field("threads", &self.threads)
            .field("nodes", &self.nodes)
            .finish_non_exhaustive()
    }
}
