//! Lower bounds on the guesses that a set of codes needs, summed over its codes.

use super::table::{Id, Table};
use crate::Control;
use crate::control::Stopped;
use crate::vector::{self, LANES, Row};

/// The total of a set that cannot be solved in the turns left. It exceeds any real total, and a
/// few hundred of them still add up without overflow.
pub(super) const UNSOLVABLE: u32 = 1 << 23;

/// The least total of a set is at least `total`. Of two bounds, the greater says more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Bound {
    pub total: u32,
    pub exact: bool,
}

impl Bound {
    pub fn at_least(total: u32) -> Self {
        Self {
            total: total.min(UNSOLVABLE),
            exact: total >= UNSOLVABLE,
        }
    }

    pub fn exactly(total: u32) -> Self {
        Self { total, exact: true }
    }
}

/// The total of a perfect tree: one code found by the first guess, `branches` by the second,
/// `branches`² by the third, and so on.
#[inline]
pub(super) fn perfect_total(codes: usize, branches: usize, turns: usize) -> u32 {
    let (mut left, mut found, mut total) = (codes, 1, 0);
    for _ in 0..turns {
        total += left;
        if left <= found {
            return total as u32;
        }
        left -= found;
        found *= branches;
    }
    UNSOLVABLE
}

/// The best guess of a small set, and its total, if one of the set's own codes settles it.
///
/// A code that tells all the others apart gives 2n − 1, the least possible. One that leaves a
/// single pair gives 2n, which a guess from outside the set can at best equal.
pub(super) fn obvious(table: &Table, set: &[Id], turns: usize) -> Option<(usize, u32)> {
    let codes = set.len() as u32;
    if codes > u32::from(table.win).min(16) || turns < 2 {
        return None;
    }
    let mut nearly = None;
    for &id in set {
        let guess = table.column(id);
        // Classes beyond 63 share bits, which can only hide a good guess from this shortcut.
        let seen = table
            .answers(set, guess)
            .fold(0, |seen, class| seen | 1u64 << (class % 64));
        if seen.count_ones() == codes {
            return Some((guess, 2 * codes - 1));
        }
        if seen.count_ones() == codes - 1 && turns > 2 && table.win < 64 {
            nearly = nearly.or(Some((guess, 2 * codes)));
        }
    }
    nearly
}

/// A rough figure for the total that `guess` leads to, used only to try good guesses first.
pub(super) fn forecast(table: &Table, set: &[Id], guess: usize) -> u32 {
    let mut sizes = [0u32; 256];
    for class in table.answers(set, guess) {
        sizes[usize::from(class)] += 1;
    }
    // A part of m codes counts m (log₂ m + 4) − 2, in sixteenths. The logarithm is drawn straight
    // between powers of two, which keeps the order the same on every platform.
    let log = |m: u32| 16 * m.ilog2() + ((16 * m) >> m.ilog2()) - 16;
    let parts = sizes[..usize::from(table.win)].iter().filter(|&&m| m > 0);
    parts.map(|&m| m * (log(m) + 64) - 32).sum()
}

/// A lower bound for every guess against one set, from the sizes of its parts.
///
/// Let no guess cut the set into more than `b` parts, the win aside. Then none cuts a subset into
/// more, so a part of `m` codes needs at least `2m − 1` guesses, and one more for each code beyond
/// `b + 1`. Summed over the parts, with one guess for each of the set's `n` codes, that is
///
/// ```text
/// 3n − parts − (2 if the guess can win) + the codes beyond b + 1 in each part
/// ```
#[derive(Default)]
pub(super) struct GuessBounds {
    /// `b` above.
    pub branches: usize,
    /// The bound of a guess is `base` plus its byte in `penalties`.
    base: u32,
    penalties: Vec<Row>,
    /// The classes, those that tend to hold large parts first.
    crowded: Vec<u8>,
}

impl GuessBounds {
    pub fn new(table: &Table) -> Self {
        Self {
            branches: 0,
            base: 0,
            penalties: Vec::new(),
            crowded: (0..table.win).collect(),
        }
    }

    /// Starts on `set` by counting the parts of every guess.
    pub fn count_parts(&mut self, table: &Table, set: &[Id]) {
        let count_parts = |tile| vector::parts(table.rows(set, tile), table.win);
        self.penalties.clear();
        self.penalties.extend((0..table.tiles).map(count_parts));
        let mut most = Row::ZERO;
        for parts in &self.penalties {
            most.merge(parts, u8::max);
        }
        let branches = most.max();
        self.branches = branches.into();
        self.base = (3 * set.len() - self.branches - 2) as u32;
        for parts in self.penalties.iter_mut().flat_map(|row| &mut row.0) {
            *parts = (branches + 2).wrapping_sub(*parts);
        }
        for guess in set.iter().map(|&id| table.column(id)) {
            self.penalties[guess / LANES].0[guess % LANES] -= 2;
        }
    }

    /// Ends with the lowest bound of any guess.
    pub fn lowest(
        &mut self,
        table: &Table,
        set: &[Id],
        control: Control,
    ) -> Result<Bound, Stopped> {
        let mut lowest = u8::MAX;
        for tile in 0..table.tiles {
            lowest = lowest.min(self.add_excess(table, set, tile, lowest, control)?);
        }
        Ok(Bound::at_least(self.base + u32::from(lowest)))
    }

    /// Ends with the guesses whose bound is below `bar`, and that bound.
    pub fn below(
        &mut self,
        table: &Table,
        set: &[Id],
        bar: u32,
        control: Control,
    ) -> Result<Vec<(u32, usize)>, Stopped> {
        // No byte can reach a bar that is further off.
        let room = u8::try_from(bar.saturating_sub(self.base)).ok();
        let mut guesses = Vec::new();
        for tile in 0..table.tiles {
            control.check_now_and_then(tile)?;
            let hopeful = match room {
                Some(room) => self.add_excess(table, set, tile, room, control)? < room,
                None => true,
            };
            if hopeful {
                let lanes = (tile * LANES..table.guesses.len()).zip(self.penalties[tile].0);
                let bounds = lanes.map(|(guess, penalty)| (self.base + u32::from(penalty), guess));
                guesses.extend(bounds.filter(|&(bound, _)| bound < bar));
            }
        }
        Ok(guesses)
    }

    /// Adds the codes beyond `b + 1` to the penalties of a tile, and returns the least of them.
    /// This is the costly half of the work, so it ends once no penalty is below `room`, and is
    /// left out for sets whose parts are seldom that large.
    fn add_excess(
        &mut self,
        table: &Table,
        set: &[Id],
        tile: usize,
        room: u8,
        control: Control,
    ) -> Result<u8, Stopped> {
        let penalties = &mut self.penalties[tile];
        let mut least = penalties.min();
        if set.len() <= 3 * self.branches {
            return Ok(least);
        }
        if set.len() > 255 {
            control.check()?;
        }
        let cap = self.branches as u8 + 1;
        for index in 0..self.crowded.len() {
            if least >= room {
                break;
            }
            let sizes = part_sizes(table, set, tile, self.crowded[index]);
            if sizes.max() > cap {
                penalties.merge(&sizes, |sum, size| {
                    sum.saturating_add(size.saturating_sub(cap))
                });
                least = penalties.min();
                self.crowded[index / 2..=index].rotate_right(1);
            }
        }
        Ok(least)
    }
}

/// The size of one part for each guess of a tile, up to 255.
#[inline]
fn part_sizes(table: &Table, set: &[Id], tile: usize, class: u8) -> Row {
    let (first, rest) = set.split_at(set.len().min(255));
    let mut sizes = vector::count(table.rows(first, tile), class);
    for batch in rest.chunks(255) {
        sizes.merge(
            &vector::count(table.rows(batch, tile), class),
            u8::saturating_add,
        );
    }
    sizes
}
