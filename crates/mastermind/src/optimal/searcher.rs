//! One thread of the search: its memory, its count of work, and how it calls on the others.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use super::Prover;
use super::bound::{self, Bound, Crowding, GuessBounds};
use super::memo::{Cache, Key, SMALL};
use super::search::Task;
use super::split::Split;
use super::table::Id;
use crate::control::Stopped;

/// The work between two looks at the control, in rows of the table: about 0.1 ms.
const POLL: u64 = 20_000;

/// What a thread keeps from task to task.
#[derive(Default)]
pub(super) struct Memory {
    cache: Cache,
    pub crowding: Crowding,
    pub splits: Vec<Split>,
}

pub(super) struct Searcher<'a> {
    pub prover: &'a Prover<'a>,
    pub memory: Memory,
    work: u64,
    next_poll: u64,
}

impl<'a> Searcher<'a> {
    /// Lends `work` a searcher, with the memory of an idle one if there is any.
    pub fn run<R>(prover: &'a Prover<'a>, work: impl FnOnce(&mut Self) -> R) -> R {
        let mut searcher = Self {
            prover,
            memory: Memory::default(),
            work: 0,
            next_poll: 0,
        };
        searcher.take_memory();
        let result = work(&mut searcher);
        searcher.leave_memory();
        result
    }

    fn take_memory(&mut self) {
        let idle = self.prover.idle.lock().expect("no thread panics").pop();
        let table = &self.prover.table;
        self.memory = idle.unwrap_or_else(|| Memory {
            cache: Cache::new(table.codes.len()),
            crowding: Crowding::new(table),
            splits: Vec::new(),
        });
    }

    fn leave_memory(&mut self) {
        let memory = std::mem::take(&mut self.memory);
        self.prover
            .idle
            .lock()
            .expect("no thread panics")
            .push(memory);
    }

    /// Calls `step` on each number of `steps` in turn, until it answers `false`. If the steps are
    /// `long`, every idle thread takes the next one, and may share it out again.
    pub fn in_turn(
        &mut self,
        steps: std::ops::Range<usize>,
        long: bool,
        step: impl Fn(&mut Self, usize) -> Result<bool, Stopped> + Sync,
    ) -> Result<(), Stopped> {
        let prover = self.prover;
        let threads = prover.workers.count().min(steps.len());
        if !long || threads < 2 || prover.budget.is_some() {
            for index in steps {
                if !step(self, index)? {
                    break;
                }
            }
            return Ok(());
        }
        let next = AtomicUsize::new(steps.start);
        let help = |helper: &mut Self| loop {
            let index = next.fetch_add(1, Relaxed);
            if index >= steps.end || !step(helper, index)? {
                return Ok(());
            }
        };
        self.leave_memory();
        let results = prover
            .workers
            .map(vec![(); threads], |()| Self::run(prover, help));
        self.take_memory();
        results.into_iter().collect()
    }

    /// Starts to bound every guess against `set`.
    pub fn bound_guesses<'s>(&mut self, set: &'s [Id]) -> Result<GuessBounds<'s>, Stopped>
    where
        'a: 's,
    {
        let table = &self.prover.table;
        self.spend(table.cost(set.len()) * table.tiles)?;
        Ok(GuessBounds::new(table, set))
    }

    /// The total of a task of very few codes, or else a bound from its own codes if it is small.
    pub fn glance(&self, Task { set, turns, .. }: Task) -> Option<Bound> {
        if set.len() <= 2 || turns < 2 {
            return Some(Bound::exactly(bound::perfect_total(set.len(), 1, turns)));
        }
        bound::obvious(&self.prover.table, set, turns).map(|(bound, _)| bound)
    }

    /// What an earlier search has proven about a task.
    pub fn recall(&self, task: Task) -> Option<Bound> {
        if task.set.len() > SMALL {
            self.prover.archive.get(&Key::new(&self.prover.table, task))
        } else {
            self.memory.cache.get(task.set, task.turns)
        }
    }

    pub fn remember(&mut self, task: Task, bound: Bound) {
        if task.set.len() > SMALL {
            let key = Key::new(&self.prover.table, task);
            self.prover.archive.put(key, bound);
        } else {
            self.memory.cache.put(task.set, task.turns, bound);
        }
    }

    /// Counts work, and ends the search if the budget is spent or the control says so.
    pub fn spend(&mut self, rows: usize) -> Result<(), Stopped> {
        self.work += rows as u64;
        if self.work >= self.next_poll {
            self.next_poll = self.work + POLL;
            self.prover.control.check()?;
            if self.prover.budget.is_some_and(|budget| self.work > budget) {
                return Err(Stopped);
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::super::bound::UNSOLVABLE;
    use super::*;
    use crate::list::CodeList;
    use crate::symmetry::Symmetry;
    use crate::workers::Workers;
    use crate::{Control, Rules};

    /// A change that leaves these numbers alone has not changed the search.
    #[test]
    fn work_count_signature() {
        let total_and_work = |(pegs, colors, turns)| {
            let rules = Rules::new(pegs, colors).unwrap();
            let (codes, symmetry) = (CodeList::fitting(rules, &[]), Symmetry::new(rules, &[]));
            let workers = Workers::new(1);
            let prover = Prover::new(&codes, &symmetry, &workers, Control::new()).unwrap();
            let set = prover.table.ids(&codes);
            Searcher::run(&prover, |searcher| {
                let bound = searcher.solve(Task::new(&set, turns, &symmetry), UNSOLVABLE);
                (bound.unwrap().total, searcher.work)
            })
        };
        assert_eq!(
            [(4, 6, 10), (4, 6, 5)].map(total_and_work),
            [(5625, 1_228_336), (5626, 1_669_625)]
        );
    }
}
