//! What is known about one first guess.

use std::num::NonZeroUsize;

use super::super::bound::UNSOLVABLE;
use crate::tree::{self, Node};
use crate::{Code, Feedback};

/// Guesses are dealt out to this many *slices*, which are what a proof saves and shares out. It is
/// a prime, so that no peg decides the slice.
pub(super) const SLICES: usize = 101;

/// The slice of a guess: its pegs as a number in base 26, modulo [`SLICES`].
pub(super) fn slice(guess: &[u8]) -> usize {
    let append = |number, &peg| (number * 26 + usize::from(peg)) % SLICES;
    guess.iter().fold(0, append)
}

/// The slices that one machine works on.
#[derive(Clone, Copy, Debug)]
pub(super) struct Share {
    pub index: usize,
    pub count: NonZeroUsize,
}

impl Share {
    pub const WHOLE: Self = Self {
        index: 0,
        count: NonZeroUsize::MIN,
    };

    pub fn has(self, slice: usize) -> bool {
        slice % self.count == self.index
    }
}

#[derive(Clone, Debug)]
pub(super) struct Opening {
    /// A bound from the sizes of its parts alone.
    pub bound: u32,
    /// One for each answer but the win, in their order. None until it is studied in small steps.
    pub branches: Vec<Branch>,
}

impl Opening {
    /// No strategy that opens so totals less.
    pub fn floor(&self, codes: usize) -> u32 {
        let floors = self.branches.iter().map(Branch::floor);
        floors
            .fold(codes as u32, u32::saturating_add)
            .max(self.bound)
    }

    /// The total of the best strategy that its branches make up.
    pub fn ceiling(&self, codes: usize) -> u64 {
        let ceilings = self
            .branches
            .iter()
            .map(|branch| u64::from(branch.ceiling()));
        codes as u64 + ceilings.sum::<u64>()
    }

    /// That strategy, if there are branches and each has a tree.
    pub fn tree(&self, guess: &Code, codes: usize) -> Option<Node> {
        let reply = |branch: &Branch| Some((branch.answer, branch.best.as_ref()?.0.clone()));
        let replies: Vec<_> = self.branches.iter().map(reply).collect::<Option<_>>()?;
        let losing: usize = self.branches.iter().map(|branch| branch.codes).sum();
        (!replies.is_empty()).then(|| Node {
            guess: guess.clone(),
            wins: losing < codes,
            replies,
        })
    }

    /// What the first of these branches must be proven to total, if all of them must total
    /// `missing`. The last points of a proof are by far the dearest, and more so in a large branch,
    /// so what their trees have to spare goes by the square of the size.
    pub fn target(&self, indices: &[usize], missing: u32) -> u32 {
        let branches = indices.iter().map(|&index| &self.branches[index]);
        let ceiling = |branch: &Branch| u64::from(branch.ceiling());
        let weight = |branch: &Branch| (branch.codes as u64).pow(2);
        let expected: u64 = branches.clone().map(ceiling).sum();
        let (first, weights) = (&self.branches[indices[0]], branches.map(weight));
        let spare = expected.saturating_sub(missing.into()) * weight(first) / weights.sum::<u64>();
        ceiling(first).saturating_sub(spare) as u32
    }

    pub fn merge(&mut self, other: Self) {
        if self.branches.is_empty() {
            self.branches = other.branches;
            return;
        }
        for (mine, theirs) in self.branches.iter_mut().zip(other.branches) {
            mine.effort = mine.effort.max(theirs.effort);
            for (floor, other) in mine.floors.iter_mut().zip(theirs.floors) {
                *floor = other.max(*floor);
            }
            if let Some((tree, _)) = theirs.best {
                mine.offer(tree);
            }
        }
    }
}

/// What is known about the codes that give one answer to an opening.
#[derive(Clone, Debug)]
pub(super) struct Branch {
    pub answer: Feedback,
    pub codes: usize,
    /// The effort of its last draft.
    pub effort: Option<usize>,
    /// Its best tree so far, and the total of that.
    pub best: Option<(Node, u32)>,
    /// For each slice, a bound on the totals of its guesses. It leaves out those that are
    /// equivalent to an earlier guess, which some slice does cover.
    pub floors: [u32; SLICES],
}

impl Branch {
    pub fn new(answer: Feedback, codes: usize, floors: [u32; SLICES]) -> Self {
        Self {
            answer,
            codes,
            effort: None,
            best: None,
            floors,
        }
    }

    pub fn floor(&self) -> u32 {
        self.floors.into_iter().fold(UNSOLVABLE, u32::min)
    }

    pub fn ceiling(&self) -> u32 {
        self.best.as_ref().map_or(UNSOLVABLE, |best| best.1)
    }

    /// Keeps `tree` if it is better.
    pub fn offer(&mut self, tree: Node) {
        let total = tree::total(&tree.distribution()) as u32;
        if total < self.ceiling() {
            self.best = Some((tree, total));
        }
    }
}
