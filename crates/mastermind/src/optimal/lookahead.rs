//! Raising the bounds of a guess's parts without searching them.

use super::bound::{Bound, Crowding, GuessBounds, base};
use super::roster::Roster;
use super::search::{Study, Task};
use super::searcher::Searcher;
use super::split::Split;
use super::table::Id;
use crate::control::Stopped;

/// Up to this many codes, a set has a [`Roster`]. That of a larger one would copy much of the table.
const ROSTERED: usize = 2500;
/// Up to this many codes, a part is held against its own codes before the roster.
const GLANCED: usize = 12;

impl Searcher<'_> {
    /// Takes in what is obvious about the parts, then what is remembered, until the total reaches
    /// `bar`.
    pub fn look_up(&self, Split { ids, ledger, .. }: &mut Split, task: Task, bar: u32) {
        for index in 0..ledger.parts.len() {
            let part = task.part(&ids[ledger.parts[index].range.clone()]);
            if ledger.total >= bar || part.set.len() > GLANCED {
                break;
            }
            if let Some(bound) = self.glance(part) {
                ledger.raise(index, bound);
            }
        }
        for index in 0..ledger.parts.len() {
            let part = &mut ledger.parts[index];
            if ledger.total < bar
                && !part.studied
                && let Some(bound) = self.recall(task.part(&ids[part.range.clone()]))
            {
                part.studied = true;
                ledger.raise(index, bound);
            }
        }
    }

    /// Bounds every guess against each part, until the total reaches `bar`.
    pub fn look_ahead(
        &mut self,
        split: &mut Split,
        study: &Study,
        bar: u32,
    ) -> Result<(), Stopped> {
        let (task, GuessBounds { table, parts, .. }) = (study.task, &study.bounds);
        let mut roster = None;
        if task.set.len() <= ROSTERED && split.ledger.parts.iter().any(|part| !part.studied) {
            let mut work = 0;
            let built = roster.insert(study.roster.get_or_init(|| {
                work += table.guesses.len() / 2;
                Roster::new(table, task.set, parts)
            }));
            self.lower_merits(split, study, built, bar, &mut work);
            self.spend(work)?;
        }

        let Split {
            ids, ranks, ledger, ..
        } = split;
        for index in 0..ledger.parts.len() {
            let part = ledger.parts[index].clone();
            if part.studied || ledger.total >= bar {
                continue;
            }
            let (subtask, mut work) = (task.part(&ids[part.range.clone()]), 0);
            let bound = if let Some(roster) = roster {
                let crowding = &mut self.memory.crowding;
                roster.lowest(&ranks[part.range], part.look.merit, crowding, &mut work)
            } else {
                self.lowest(subtask.set)?
            };
            self.spend(work)?;
            self.remember(subtask, bound);
            ledger.raise(index, bound);
        }
        Ok(())
    }

    /// The lowest bound of any guess against `set`, from the whole table.
    pub fn lowest(&mut self, set: &[Id]) -> Result<Bound, Stopped> {
        let bounds = self.bound_guesses(set)?;
        bounds.lowest(&mut self.memory.crowding, self.prover.control)
    }

    /// Finds the highest merit that a guess has against each part. Each point that is ruled out
    /// adds one to the total, and takes more of the roster than the last. So all the parts come down
    /// together, a point at a time, and most guesses are refuted within the first tiles.
    fn lower_merits(
        &mut self,
        split: &mut Split,
        study: &Study,
        roster: &Roster,
        bar: u32,
        work: &mut usize,
    ) {
        let Split {
            ids, ranks, ledger, ..
        } = split;
        for merit in (3..=study.bounds.reach.merit).rev() {
            for index in (0..ledger.parts.len()).rev() {
                let part = &mut ledger.parts[index];
                let codes = part.range.len();
                if codes + 1 < usize::from(merit) {
                    break;
                }
                if part.studied || part.look.merit > merit {
                    continue;
                }
                if roster.rules_out(merit, &ranks[part.range.clone()], &mut part.look, work) {
                    ledger.raise(index, Bound::at_least(base(codes, merit - 1)));
                    if ledger.total >= bar {
                        return;
                    }
                } else if !Crowding::matters(codes, merit) {
                    let subtask = study.task.part(&ids[part.range.clone()]);
                    // A guess that leaves at most one pair does reach its bound.
                    let exact = usize::from(merit) >= codes && subtask.turns > 2;
                    let total = base(codes, merit);
                    part.studied = true;
                    self.remember(subtask, Bound { total, exact });
                    ledger.raise(index, Bound { total, exact });
                }
            }
        }
    }
}
