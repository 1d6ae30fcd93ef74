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

/// What the guesses of a small set's own codes say about its total, with the best of them if that
/// settles it.
///
/// A code that tells all the others apart gives 2n − 1, the least possible. Every other guess
/// gives at least 2n, and a code that leaves a single pair gives just that.
pub(super) fn obvious(table: &Table, set: &[Id], turns: usize) -> Option<(Bound, usize)> {
    let codes = set.len() as u32;
    if codes > u32::from(table.win).min(16) || turns < 2 || table.win >= 64 {
        return None;
    }
    let mut best = (Bound::at_least(2 * codes), 0);
    for &id in set {
        let guess = table.column(id);
        let seen = table
            .answers(set, guess)
            .fold(0, |seen, class| seen | 1u64 << class);
        if seen.count_ones() == codes {
            return Some((Bound::exactly(2 * codes - 1), guess));
        }
        if seen.count_ones() == codes - 1 && turns > 2 && !best.0.exact {
            best = (Bound::exactly(2 * codes), guess);
        }
    }
    Some(best)
}

/// How finely a set can be cut, and so its subsets too.
///
/// A part of `m` codes needs at least `2m − 1` guesses. After a guess that makes `p` parts, the win
/// aside, `n` codes therefore need `3n − p` in all, or 2 fewer if the guess can win. Call `p`, plus
/// those 2, the guess's *merit*.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    /// The most parts of any guess.
    parts: u8,
    /// The highest merit of any guess.
    pub merit: u8,
}

/// The least that a guess of this merit totals against so many codes.
pub(super) fn base(codes: usize, merit: u8) -> u32 {
    3 * codes as u32 - u32::from(merit)
}

impl Reach {
    /// From the most parts that a code of the set makes, and that any guess makes.
    pub fn new(own: u8, parts: u8) -> Self {
        let merit = parts.max(own + 2);
        Self { parts, merit }
    }

    /// A bound for any subset of this many codes.
    #[inline]
    pub fn subset(self, codes: usize, turns: usize) -> Bound {
        // The perfect tree takes it that a guess of the most parts can also win.
        let overflow = (codes + 1).saturating_sub(self.merit.into()) as u32;
        let shortfall = overflow.min(u32::from(self.parts + 2 - self.merit));
        Bound::at_least(perfect_total(codes, self.parts.into(), turns) + shortfall)
    }
}

/// A lower bound for every guess against one set, from the sizes of its parts.
///
/// With `M` the highest [merit](Reach), a part of `m` codes needs at least `3m − M` guesses: one
/// more than `2m − 1` for each code beyond `M − 1`. So a guess against `n` codes totals at least
///
/// ```text
/// 3n − its merit + the codes beyond M − 1 in each of its parts
/// ```
pub(super) struct GuessBounds<'a> {
    pub table: &'a Table,
    set: &'a [Id],
    pub reach: Reach,
    /// The number of parts of each guess.
    pub parts: Vec<Row>,
}

impl<'a> GuessBounds<'a> {
    pub fn new(table: &'a Table, set: &'a [Id]) -> Self {
        let count_parts = |tile| vector::parts(table.rows(set, tile), table.win);
        let parts: Vec<Row> = (0..table.tiles).map(count_parts).collect();
        let mut most = Row::ZERO;
        for parts in &parts {
            most.merge(parts, u8::max);
        }
        let own = set.iter().map(|&id| table.column(id));
        let own = own.map(|guess| parts[guess / LANES].0[guess % LANES]);
        Self {
            reach: Reach::new(own.fold(0, u8::max), most.max()),
            table,
            set,
            parts,
        }
    }

    /// The lowest bound of any guess.
    pub fn lowest(&self, crowding: &mut Crowding, control: Control) -> Result<Bound, Stopped> {
        let mut lowest = u8::MAX;
        for tile in 0..self.table.tiles {
            lowest = lowest.min(self.penalties(tile, lowest, crowding, control)?.min());
        }
        let base = base(self.set.len(), self.reach.merit);
        Ok(Bound::at_least(base + u32::from(lowest)))
    }

    /// The guesses whose bound is below `bar`, each after that bound.
    pub fn below(
        &self,
        bar: u32,
        crowding: &mut Crowding,
        control: Control,
    ) -> Result<Vec<(u32, usize)>, Stopped> {
        let base = base(self.set.len(), self.reach.merit);
        // No byte can reach a bar that is further off, so none is worth raising.
        let room = u8::try_from(bar.saturating_sub(base)).unwrap_or(0);
        let mut guesses = Vec::new();
        for tile in 0..self.table.tiles {
            control.check_now_and_then(tile)?;
            let penalties = self.penalties(tile, room, crowding, control)?;
            if base + u32::from(penalties.min()) < bar {
                let lanes = (tile * LANES..self.table.guesses.len()).zip(penalties.0);
                let bounds = lanes.map(|(guess, penalty)| (base + u32::from(penalty), guess));
                guesses.extend(bounds.filter(|&(bound, _)| bound < bar));
            }
        }
        Ok(guesses)
    }

    /// What the guesses of a tile add to the base. They are left short once all reach `room`.
    fn penalties(
        &self,
        tile: usize,
        room: u8,
        crowding: &mut Crowding,
        control: Control,
    ) -> Result<Row, Stopped> {
        let (table, set) = (self.table, self.set);
        let mut penalties = Row([self.reach.merit; LANES]);
        penalties.merge(&self.parts[tile], u8::wrapping_sub);
        let first = set.partition_point(|&id| table.column(id) < tile * LANES);
        let own = set[first..]
            .iter()
            .map(|&id| table.column(id) - tile * LANES);
        for lane in own.take_while(|&lane| lane < LANES) {
            penalties.0[lane] -= 2;
        }
        if Crowding::matters(set.len(), self.reach.merit) {
            if set.len() > 255 {
                control.check()?;
            }
            crowding.add(
                &mut penalties,
                table.rows(set, tile),
                self.reach.merit,
                room,
            );
        }
        Ok(penalties)
    }
}

/// Counts the codes that overflow the parts of guesses.
#[derive(Default)]
pub(super) struct Crowding {
    /// The classes, those that have lately held large parts first.
    classes: Vec<u8>,
    /// The answers of one tile, side by side, since they are read once for each class.
    answers: Vec<Row>,
}

impl Crowding {
    pub fn new(table: &Table) -> Self {
        Self {
            classes: (0..table.win).collect(),
            answers: Vec::new(),
        }
    }

    /// Whether so many codes overflow often enough to pay for counting.
    pub fn matters(codes: usize, merit: u8) -> bool {
        codes > 3 * usize::from(merit)
    }

    /// Adds the codes that overflow each part to the penalties of a tile, and returns the least of
    /// them. This is costly, so it ends once none is below `room`.
    pub fn add<'a>(
        &mut self,
        penalties: &mut Row,
        answers: impl Iterator<Item = &'a Row>,
        merit: u8,
        room: u8,
    ) -> u8 {
        let (cap, mut least) = (merit - 1, penalties.min());
        self.answers.clear();
        if least < room {
            self.answers.extend(answers);
        }
        for index in 0..self.classes.len() {
            if least >= room {
                break;
            }
            let mut sizes = Row::ZERO;
            for batch in self.answers.chunks(255) {
                let counts = vector::count(batch.iter(), self.classes[index]);
                sizes.merge(&counts, u8::saturating_add);
            }
            if sizes.max() > cap {
                penalties.merge(&sizes, |sum, size| {
                    sum.saturating_add(size.saturating_sub(cap))
                });
                least = penalties.min();
                self.classes[index / 2..=index].rotate_right(1);
            }
        }
        least
    }
}
