//! The parts into which a guess cuts a set, with a bound for each.

use std::ops::Range;

use super::bound::{Bound, Reach};
use super::roster::Look;
use super::table::Id;

/// A part whose total is not obvious from its size.
#[derive(Clone)]
pub(super) struct Part {
    /// Where its codes are in [`Split::ids`].
    pub range: Range<usize>,
    pub bound: Bound,
    /// Whether looking one guess ahead has nothing to add to the bound.
    pub studied: bool,
    pub look: Look,
}

/// What is proven about a guess so far.
#[derive(Default)]
pub(super) struct Ledger {
    /// The parts of three codes or more.
    pub parts: Vec<Part>,
    /// A lower bound on the total of the guess: one for each code, plus the bound of each part.
    pub total: u32,
    /// What other threads are trying to add to the total at this moment.
    pub pending: u32,
}

impl Ledger {
    /// What a part must add for the total to reach `bar`, if the open parts after it do their
    /// share too. Shares go by size.
    pub fn share(&self, part: usize, bar: u32) -> u32 {
        let size = |part: &Part| part.range.len() as u64;
        let open = self.parts[part..].iter().filter(|part| !part.bound.exact);
        let missing = bar.saturating_sub(self.total + self.pending).max(1);
        (u64::from(missing) * size(&self.parts[part])).div_ceil(open.map(size).sum()) as u32
    }

    /// Takes in what has been proven about a part.
    pub fn raise(&mut self, part: usize, bound: Bound) {
        let part = &mut self.parts[part];
        let bound = bound.max(part.bound);
        self.total += bound.total - part.bound.total;
        part.bound = bound;
        part.studied |= bound.exact;
    }
}

/// The search keeps these and refills them, to spare the allocator.
#[derive(Default)]
pub(super) struct Split {
    /// The codes of the set, part by part.
    pub ids: Vec<Id>,
    /// Where each of them stands in the set.
    pub ranks: Vec<Id>,
    pub ledger: Ledger,
    classes: Vec<u8>,
    starts: Vec<usize>,
}

impl Split {
    /// Bounds each part by its size, given the class of each code's answer, for a guess that
    /// leaves `turns`.
    pub fn measure(
        &mut self,
        answers: impl Iterator<Item = u8>,
        win: u8,
        reach: Reach,
        turns: usize,
    ) {
        self.classes.clear();
        self.classes.extend(answers);
        self.starts.clear();
        self.starts.resize(usize::from(win) + 1, 0);
        for &class in &self.classes {
            self.starts[usize::from(class)] += 1;
        }
        let Ledger { parts, total, .. } = &mut self.ledger;
        parts.clear();
        *total = self.classes.len() as u32;
        let mut end = 0;
        for (class, start) in (0..=win).zip(&mut self.starts) {
            let size = std::mem::replace(start, end);
            end += size;
            if size > 0 && class != win {
                let bound = reach.subset(size, turns);
                *total += bound.total;
                if size > 2 {
                    parts.push(Part {
                        range: *start..end,
                        bound,
                        studied: false,
                        look: Look::default(),
                    });
                }
            }
        }
    }

    /// Deals the codes of the measured set out to their parts, and puts the small parts first:
    /// their bounds rise the most for the work.
    pub fn deal(&mut self, set: &[Id]) {
        self.ids.resize(set.len(), 0);
        self.ranks.resize(set.len(), 0);
        for ((&id, rank), &class) in set.iter().zip(0..).zip(&self.classes) {
            let next = &mut self.starts[usize::from(class)];
            (self.ids[*next], self.ranks[*next]) = (id, rank);
            *next += 1;
        }
        self.ledger.parts.sort_by_key(|part| part.range.len());
    }
}
