//! The exhaustive search for the least total number of guesses.
//!
//! The total of a set of codes is its size, since every code costs the next guess, plus the totals
//! of the parts that the best guess leaves. [`search`] finds that minimum by branch and bound, on
//! the answers in a [`table`], with the bounds of [`bound`] and [`lookahead`], and the [`memo`] of
//! what is proven. A [`proof`] runs it in steps that can be saved and shared out.

mod bound;
mod lookahead;
mod memo;
mod order;
mod proof;
mod roster;
mod search;
mod searcher;
mod shape;
mod split;
mod table;

use std::sync::Mutex;

pub use proof::{OtherProof, Proof};

use bound::UNSOLVABLE;
use memo::Archive;
use search::Task;
use searcher::{Memory, Searcher};
use table::{Id, Table};

use crate::control::Stopped;
use crate::list::CodeList;
use crate::symmetry::Symmetry;
use crate::tree::Node;
use crate::workers::Workers;
use crate::{Code, Control, Progress, StrategyError, memory};

/// The turns and the [effort](Task::effort) of a search.
#[derive(Clone, Copy)]
struct Limits {
    turns: usize,
    effort: Option<usize>,
}

impl Limits {
    fn exact(turns: usize) -> Self {
        Self {
            turns,
            effort: None,
        }
    }

    /// A draft has no limit on its turns, since it could not be sure to keep to one.
    fn draft(effort: usize) -> Self {
        Self {
            turns: usize::MAX,
            effort: Some(effort),
        }
    }
}

/// The optimal search for one list of remaining codes. It keeps what it proves between questions.
///
/// Its questions answer `None` when no strategy finds every code within the turns.
pub(crate) struct Prover<'a> {
    table: Table,
    symmetry: &'a Symmetry,
    workers: &'a Workers,
    control: Control<'a>,
    budget: Option<u64>,
    archive: Archive,
    idle: Mutex<Vec<Memory>>,
    /// One step for each code under each first guess.
    progress: Mutex<Progress>,
}

impl<'a> Prover<'a> {
    /// Fails if the table does not fit in memory, or if the control stops it.
    pub fn new(
        codes: &CodeList,
        symmetry: &'a Symmetry,
        workers: &'a Workers,
        control: Control<'a>,
    ) -> Result<Self, StrategyError> {
        Ok(Self {
            table: Table::new(codes, workers, control)?,
            symmetry,
            workers,
            control,
            budget: None,
            archive: Archive::new(),
            idle: Mutex::default(),
            progress: Mutex::new(Progress {
                done: 0,
                total: codes.len(),
            }),
        })
    }

    /// Checks that there is room for what a search without a budget remembers.
    pub fn ask_memory(&self) -> Result<(), StrategyError> {
        memory::ask(Archive::bytes(self.table.codes.len()))
    }

    /// Gives up on each question after reading about this many rows of the table. A search with a
    /// budget runs on one thread, so that it always gives up at the same point.
    pub fn set_budget(&mut self, rows: Option<u64>) {
        self.budget = rows;
    }

    /// An optimal guess and its total.
    pub fn best(&self, turns: usize) -> Result<Option<(Code, usize)>, Stopped> {
        self.best_for(&self.table.codes, Limits::exact(turns), self.symmetry)
    }

    /// The least total that opens with `guess`.
    pub fn total_after(&self, guess: &Code, turns: usize) -> Result<Option<usize>, Stopped> {
        let codes = &self.table.codes;
        let Some(turns) = turns.checked_sub(1) else {
            return Ok(None);
        };
        let symmetry = self.symmetry.after(guess.pegs());
        Searcher::run(self, |searcher| {
            let mut total = codes.len();
            // The guess is scored afresh, because it need not be in the table.
            for (_, part) in codes.split(guess.pegs()) {
                let set = self.table.ids(&part);
                match searcher
                    .solve(Task::new(&set, turns, &symmetry), UNSOLVABLE)?
                    .total
                {
                    UNSOLVABLE => return Ok(None),
                    more => total += more as usize,
                }
                self.advance(|progress| progress.done += part.len());
            }
            Ok(Some(total))
        })
    }

    /// An optimal strategy, opening with `first` if that is given.
    pub fn tree(&self, first: Option<Code>, turns: usize) -> Result<Option<Node>, Stopped> {
        let opening = match first {
            Some(guess) => self.total_after(&guess, turns)?.map(|_| guess),
            None => self.best(turns)?.map(|(guess, _)| guess),
        };
        opening
            .map(|guess| {
                self.grow(
                    guess,
                    &self.table.codes,
                    Limits::exact(turns),
                    self.symmetry,
                )
            })
            .transpose()
    }

    /// The best strategy that a search of this [effort](Task::effort) finds, in any number of turns.
    pub fn draft(&self, first: Option<Code>, effort: usize) -> Result<Node, Stopped> {
        let (codes, limits) = (&self.table.codes, Limits::draft(effort));
        match first {
            Some(guess) => self.grow(guess, codes, limits, self.symmetry),
            None => self.subtree(codes, limits, self.symmetry),
        }
    }

    /// The best strategy for some codes that are known to have one.
    fn subtree(
        &self,
        codes: &CodeList,
        limits: Limits,
        symmetry: &Symmetry,
    ) -> Result<Node, Stopped> {
        let best = self.best_for(codes, limits, symmetry)?;
        let (guess, _) = best.expect("the guess before was proven to leave enough turns");
        self.grow(guess, codes, limits, symmetry)
    }

    fn grow(
        &self,
        guess: Code,
        codes: &CodeList,
        limits: Limits,
        symmetry: &Symmetry,
    ) -> Result<Node, Stopped> {
        let symmetry = symmetry.after(guess.pegs());
        let limits = Limits {
            turns: limits.turns - 1,
            ..limits
        };
        Node::grow(guess, codes, self.workers, |part| {
            self.subtree(part, limits, &symmetry)
        })
    }

    fn best_for(
        &self,
        codes: &CodeList,
        limits: Limits,
        symmetry: &Symmetry,
    ) -> Result<Option<(Code, usize)>, Stopped> {
        let set = self.table.ids(codes);
        let task = Task::new(&set, limits.turns, symmetry).with_effort(limits.effort);
        Searcher::run(self, |searcher| {
            match searcher.solve(task, UNSOLVABLE)?.total {
                UNSOLVABLE => Ok(None),
                total => {
                    let guess = searcher.best_guess(task, total)?;
                    Ok(Some((self.table.guesses.code(guess), total as usize)))
                }
            }
        })
    }

    /// Notes that the search of `set` has come to guess number `index` of `count`.
    fn start_guess(&self, set: &[Id], index: usize, count: usize) {
        if set.len() == self.table.codes.len() {
            self.advance(|progress| {
                progress.total = progress.total.max(count * set.len());
                progress.done = progress.done.max(index * set.len());
            });
        }
    }

    /// Notes that a part of `set` with this many codes has been searched.
    fn finish_part(&self, set: &[Id], codes: usize) {
        if set.len() == self.table.codes.len() {
            self.advance(|progress| progress.done += codes);
        }
    }

    fn advance(&self, step: impl FnOnce(&mut Progress)) {
        let mut progress = self.progress.lock().expect("no thread panics");
        step(&mut progress);
        self.control
            .report(progress.done.min(progress.total - 1), progress.total);
    }
}
