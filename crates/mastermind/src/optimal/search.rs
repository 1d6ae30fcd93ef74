//! Branch and bound over sets of codes.

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};

use super::bound::{self, Bound, GuessBounds, UNSOLVABLE};
use super::roster::Roster;
use super::searcher::Searcher;
use super::split::Split;
use super::table::Id;
use crate::control::Stopped;
use crate::symmetry::Symmetry;

/// From this many codes, guesses are shared between threads.
pub(super) const LARGE: usize = 80;
/// From this many codes, the parts of one guess are shared between threads too.
const HUGE: usize = 250;

/// A set of codes to be found within some turns.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    pub set: &'a [Id],
    /// Never more than the codes, since that many always suffice. A set then has one entry in the
    /// memo for all the limits that do not bind.
    pub turns: usize,
    /// Makes the search a draft, which tries only about `effort / codes` guesses against each set
    /// that is not small. Its totals are then only the best that it finds, and its bounds prove
    /// nothing.
    pub effort: Option<usize>,
    pub symmetry: &'a Symmetry,
}

impl<'a> Task<'a> {
    pub fn new(set: &'a [Id], turns: usize, symmetry: &'a Symmetry) -> Self {
        Self {
            set,
            turns: turns.min(set.len()),
            effort: None,
            symmetry,
        }
    }

    pub fn with_effort(self, effort: Option<usize>) -> Self {
        Self { effort, ..self }
    }

    /// The task of one part, a guess later.
    pub fn part(self, set: &'a [Id]) -> Self {
        let turns = (self.turns - 1).min(set.len());
        Self { set, turns, ..self }
    }
}

/// A task under study, with what all its guesses share.
pub(super) struct Study<'a> {
    pub task: Task<'a>,
    pub bounds: GuessBounds<'a>,
    pub roster: OnceLock<Roster<'a>>,
}

impl<'a> Searcher<'a> {
    /// The least total of a task if it is below `bar`; otherwise a bound that reaches `bar`.
    pub fn solve(&mut self, task: Task, bar: u32) -> Result<Bound, Stopped> {
        let (prover, Task { set, turns, .. }) = (self.prover, task);
        // 1. The answer may be known.
        let known = self.glance(task).max(self.recall(task));
        if let Some(bound) = known.filter(|bound| bound.exact || bound.total >= bar) {
            return Ok(bound);
        }
        // 2. A strategy that keeps to the limit cannot total more than this.
        let (floor, ceiling) = (
            known.map_or(0, |bound| bound.total),
            (set.len() * turns) as u32,
        );
        let bar = bar.min(ceiling + 1);

        // 3. Each guess must beat the best before it.
        let study = self.study(task)?;
        let guesses = self.candidates(&study, bar, false)?;
        let (best, absent) = (AtomicU32::new(bar), prover.table.absent_colors(set));
        let attempt = |searcher: &mut Self, index: usize| {
            let ((bound, guess), bar) = (guesses[index], best.load(Relaxed));
            prover.control.check_now_and_then(index)?;
            prover.start_guess(set, index, guesses.len());
            if bound.max(floor) < bar
                && task.symmetry.keeps(prover.table.guesses.get(guess), absent)
            {
                best.fetch_min(searcher.try_guess(&study, guess, bar)?, Relaxed);
            }
            Ok(best.load(Relaxed) > floor)
        };
        // The first is often the best, so threads wait for the bar that it sets.
        self.in_turn(0..guesses.len().min(1), false, attempt)?;
        self.in_turn(1..guesses.len(), set.len() >= LARGE, attempt)?;

        let bound = match best.into_inner() {
            best if best < bar => Bound::exactly(best),
            best if best > ceiling => Bound::at_least(UNSOLVABLE),
            best => Bound::at_least(best),
        };
        self.remember(task, bound);
        Ok(bound)
    }

    /// The first guess, in the order of the search, that reaches the least total of a task.
    ///
    /// That order depends on the task alone, so the answer does not depend on what the memo holds
    /// or on which thread got where first.
    pub fn best_guess(&mut self, task: Task, total: u32) -> Result<usize, Stopped> {
        let table = &self.prover.table;
        if task.set.len() == 1 {
            return Ok(table.column(task.set[0]));
        }
        if let Some((Bound { exact: true, .. }, guess)) =
            bound::obvious(table, task.set, task.turns)
        {
            return Ok(guess);
        }
        let study = self.study(task)?;
        // A draft may not find again what it found for a set of the same shape.
        for bar in [total + 1, UNSOLVABLE] {
            for (_, guess) in self.candidates(&study, bar, true)? {
                if self.try_guess(&study, guess, bar)? < bar {
                    return Ok(guess);
                }
            }
        }
        unreachable!("some guess reaches the least total")
    }

    /// Counts the parts of every guess against a task.
    pub fn study<'s>(&mut self, task: Task<'s>) -> Result<Study<'s>, Stopped>
    where
        'a: 's,
    {
        Ok(Study {
            task,
            bounds: self.bound_guesses(task.set)?,
            roster: OnceLock::new(),
        })
    }

    /// The least total of a task that opens with `guess` if it is below `bar`; otherwise a bound
    /// that reaches `bar`.
    pub fn try_guess(&mut self, study: &Study, guess: usize, bar: u32) -> Result<u32, Stopped> {
        let (table, task, set) = (&self.prover.table, study.task, study.task.set);
        self.spend(2 * set.len())?;
        let mut split = self.memory.splits.pop().unwrap_or_default();
        split.measure(
            table.answers(set, guess),
            table.win,
            study.bounds.reach,
            task.turns - 1,
        );
        if split
            .ledger
            .parts
            .iter()
            .any(|part| part.range.len() == set.len())
        {
            // The guess tells nothing.
            split.ledger.total = UNSOLVABLE;
        } else if split.ledger.total < bar {
            split.deal(set);
            self.tighten(&mut split, study, guess, bar)?;
        }
        let total = split.ledger.total;
        self.memory.splits.push(split);
        Ok(total)
    }

    /// Raises the bounds of the parts, by the cheapest means first, until they are exact or the
    /// total reaches `bar`.
    fn tighten(
        &mut self,
        split: &mut Split,
        study: &Study,
        guess: usize,
        bar: u32,
    ) -> Result<(), Stopped> {
        let (prover, task) = (self.prover, study.task);
        self.look_up(split, task, bar);
        if split.ledger.total < bar {
            self.look_ahead(split, study, bar)?;
        }
        if split.ledger.total >= bar {
            return Ok(());
        }
        let Split { ids, ledger, .. } = split;
        let (parts, long) = (0..ledger.parts.len(), task.set.len() >= HUGE);
        let ledger = Mutex::new(ledger);
        let ledger = || ledger.lock().expect("no thread panics");

        // A proof gets much dearer with each guess that it adds to a bound, so
        // every part is first asked for only its share of what is missing, and then for all of it.
        let symmetry = task.symmetry.after(prover.table.guesses.get(guess));
        for only_a_share in [true, false] {
            self.in_turn(parts.clone(), long && only_a_share, |searcher, index| {
                let mut open = ledger();
                let part = open.parts[index].clone();
                if part.bound.exact || open.total >= bar {
                    return Ok(open.total < bar);
                }
                let asked = if only_a_share {
                    open.share(index, bar)
                } else {
                    bar - open.total
                };
                open.pending += asked;
                drop(open);

                let set = &ids[part.range];
                let subtask = Task {
                    symmetry: &symmetry,
                    ..task.part(set)
                };
                let bound = searcher.solve(subtask, part.bound.total + asked)?;
                prover.finish_part(task.set, set.len());
                let mut open = ledger();
                open.pending -= asked;
                open.raise(index, bound);
                Ok(open.total < bar)
            })?;
        }
        Ok(())
    }
}
