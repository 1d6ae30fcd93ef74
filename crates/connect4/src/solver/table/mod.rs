//! The transposition table: what is already proven about positions met before.
//!
//! An entry can be lost, but never mistaken for another position's. Threads share one table.

mod keyed;
mod memory;
mod packed;

pub(super) use keyed::KeyedTable;
pub(super) use packed::PackedTable;

/// A position's score is proven to lie in `lower..=upper`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Bounds {
    pub lower: i32,
    pub upper: i32,
}

impl Bounds {
    /// The bound that says whether the score is at least `target`, if one does.
    #[inline(always)]
    pub fn settle(self, target: i32) -> Option<i32> {
        if self.lower >= target {
            Some(self.lower)
        } else {
            (self.upper < target).then_some(self.upper)
        }
    }

    /// Adds what a search for `target` found: a lower bound if it got there, else an upper one.
    #[inline(always)]
    pub fn learn(&mut self, target: i32, found: i32) {
        if found >= target {
            self.lower = self.lower.max(found);
        } else {
            self.upper = self.upper.min(found);
        }
    }
}

/// What an entry says of its position, in `2 * BITS + 5` bits:
///
/// ```text
/// | work: 5 | lower: BITS | upper: BITS |
/// ```
///
/// The work is the logarithm of the nodes that the bounds cost. A bound is kept as its distance
/// from a limit beyond every score, so that zeroed memory claims nothing.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Note<const BITS: u32>(u32);

impl<const BITS: u32> Note<BITS> {
    const BLANK: Self = Self(0);
    const LIMIT: i32 = (1 << (BITS - 1)) - 1;
    const FIELD: u32 = (1 << BITS) - 1;

    #[inline(always)]
    const fn bounds(self) -> Bounds {
        Bounds {
            lower: (self.0 >> BITS & Self::FIELD) as i32 - Self::LIMIT,
            upper: Self::LIMIT - (self.0 & Self::FIELD) as i32,
        }
    }

    #[inline(always)]
    fn work(self) -> u32 {
        self.0 >> (2 * BITS) & 31
    }

    /// Adds what a search for `target` found, at a cost of `nodes`.
    #[inline(always)]
    fn learn(self, target: i32, found: i32, nodes: u64) -> Self {
        let mut bounds = self.bounds();
        bounds.learn(target, found);
        let work = (nodes + 1).ilog2().min(31).max(self.work());
        let bounds = (bounds.lower + Self::LIMIT) << BITS | (Self::LIMIT - bounds.upper);
        Self(work << (2 * BITS) | bounds as u32)
    }
}

pub(super) trait Table<W>: Send + Sync + Sized + 'static {
    /// Where a key's entry is or would be.
    type Place: Copy + Default + Send + Sync;

    /// The bounds of a position of which nothing is known.
    const UNKNOWN: Bounds;

    /// A table that starts small and grows to `mib` MiB, or `None` if the system refuses.
    fn new(mib: usize) -> Option<Self>;

    /// Finds a key's place, and starts fetching it from memory.
    fn locate(&self, key: W) -> Self::Place;

    fn get(&self, place: Self::Place) -> Bounds;

    /// Records what a search for `target` found, at a cost of `nodes`. When room runs short, the
    /// entries that cost least go first.
    fn put(&self, place: Self::Place, target: i32, found: i32, nodes: u64);

    /// Tells the table that `nodes` more were searched, so that it may grow. Growing takes a
    /// while; `stop` cuts it short, at the price of some entries.
    fn grow(&self, nodes: u64, stop: &dyn Fn() -> bool);

    fn clear(&self);
}
