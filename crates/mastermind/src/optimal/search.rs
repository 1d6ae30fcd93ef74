//! Branch and bound over sets of codes.

use std::sync::Mutex;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use super::bound::{self, Bound, UNSOLVABLE};
use super::searcher::Searcher;
use super::split::{Ledger, Split};
use super::table::Id;
use crate::control::Stopped;
use crate::symmetry::Symmetry;

/// From this many codes, guesses are ordered with care and shared between threads.
const LARGE: usize = 80;
/// From this many codes, the parts of one guess are shared between threads too.
const HUGE: usize = 250;

/// A set of codes to be found within some turns.
#[derive(Clone, Copy)]
pub(super) struct Task<'a> {
    set: &'a [Id],
    /// Never more than the codes, since that many always suffice. A set then has one entry in the
    /// memo for all the limits that do not bind.
    turns: usize,
    symmetry: &'a Symmetry,
}

impl<'a> Task<'a> {
    pub fn new(set: &'a [Id], turns: usize, symmetry: &'a Symmetry) -> Self {
        let turns = turns.min(set.len());
        Self {
            set,
            turns,
            symmetry,
        }
    }
}

/// The guesses that might total less than some bar.
struct Candidates {
    /// The bound and the number of each, the most promising first.
    guesses: Vec<(u32, usize)>,
    /// The most parts that any guess makes.
    branches: usize,
}

impl Searcher<'_> {
    /// The least total of a task if it is below `bar`; otherwise a bound that reaches `bar`.
    pub fn solve(&mut self, task: Task, bar: u32) -> Result<Bound, Stopped> {
        let (prover, Task { set, turns, .. }) = (self.prover, task);
        // 1. The answer may be known.
        let known = self.recall(set, turns);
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
        let Candidates { guesses, branches } = self.candidates(task, bar)?;
        let (best, absent) = (AtomicU32::new(bar), prover.table.absent_colors(set));
        let attempt = |searcher: &mut Self, index: usize| {
            let ((bound, guess), bar) = (guesses[index], best.load(Relaxed));
            prover.control.check_now_and_then(index)?;
            prover.start_guess(set, index, guesses.len());
            if bound.max(floor) < bar
                && task.symmetry.keeps(prover.table.guesses.get(guess), absent)
            {
                best.fetch_min(searcher.try_guess(task, guess, branches, bar)?, Relaxed);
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
        self.remember(set, turns, bound);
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
        if let Some((guess, _)) = bound::obvious(table, task.set, task.turns) {
            return Ok(guess);
        }
        let Candidates { guesses, branches } = self.candidates(task, total + 1)?;
        for (_, guess) in guesses {
            if self.try_guess(task, guess, branches, total + 1)? == total {
                return Ok(guess);
            }
        }
        unreachable!("some guess reaches the least total")
    }

    fn candidates(&mut self, task: Task, bar: u32) -> Result<Candidates, Stopped> {
        let (table, control, set) = (&self.prover.table, self.prover.control, task.set);
        let bounds = self.bound_guesses(set)?;
        let (mut guesses, branches) = (bounds.below(table, set, bar, control)?, bounds.branches);
        if set.len() < LARGE {
            guesses.sort_by_key(|&(bound, _)| bound);
        } else {
            let (absent, mut ranked) = (table.absent_colors(set), Vec::new());
            for (index, (bound, guess)) in guesses.into_iter().enumerate() {
                control.check_now_and_then(index)?;
                if task.symmetry.keeps(table.guesses.get(guess), absent) {
                    self.spend(set.len() / 4)?;
                    ranked.push((bound::forecast(table, set, guess), guess, bound));
                }
            }
            ranked.sort_unstable();
            guesses = ranked
                .into_iter()
                .map(|(_, guess, bound)| (bound, guess))
                .collect();
        }
        Ok(Candidates { guesses, branches })
    }

    /// The least total of a task that opens with `guess` if it is below `bar`; otherwise a bound
    /// that reaches `bar`.
    fn try_guess(
        &mut self,
        task: Task,
        guess: usize,
        branches: usize,
        bar: u32,
    ) -> Result<u32, Stopped> {
        let (table, set) = (&self.prover.table, task.set);
        self.spend(2 * set.len())?;
        let mut split = self.memory.splits.pop().unwrap_or_default();
        split.measure(
            table.answers(set, guess),
            table.win,
            branches,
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
            self.tighten(&mut split, task, guess, bar)?;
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
        task: Task,
        guess: usize,
        bar: u32,
    ) -> Result<(), Stopped> {
        let (prover, Split { ids, ledger, .. }) = (self.prover, split);
        let (parts, long) = (0..ledger.parts.len(), task.set.len() >= HUGE);
        let turns = |set: &[Id]| (task.turns - 1).min(set.len());

        // 1. What is known already.
        for index in parts.clone() {
            let set = &ids[ledger.parts[index].range.clone()];
            if let Some(bound) = self.recall(set, turns(set)) {
                ledger.raise(index, bound);
                if ledger.total >= bar {
                    return Ok(());
                }
            }
        }

        // 2. One guess ahead.
        let ledger = Mutex::new(ledger);
        let ledger = || ledger.lock().expect("no thread panics");
        let raise = |ledger: &mut Ledger, index, bound| {
            ledger.raise(index, bound);
            Ok(ledger.total < bar)
        };
        self.in_turn(parts.clone(), long, |searcher, index| {
            let part = ledger().parts[index].clone();
            if part.studied {
                return Ok(true);
            }
            let set = &ids[part.range];
            let bound = searcher
                .bound_guesses(set)?
                .lowest(&prover.table, set, prover.control)?;
            searcher.remember(set, turns(set), bound);
            raise(&mut ledger(), index, bound)
        })?;
        if ledger().total >= bar {
            return Ok(());
        }

        // 3. The full search. A proof gets much dearer with each guess that it adds to a bound, so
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
                let subtask = Task::new(set, task.turns - 1, &symmetry);
                let bound = searcher.solve(subtask, part.bound.total + asked)?;
                prover.finish_part(task.set, set.len());
                let mut open = ledger();
                open.pending -= asked;
                raise(&mut open, index, bound)
            })?;
        }
        Ok(())
    }
}
