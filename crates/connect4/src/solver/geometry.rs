//! The board as bits, and what shifts and carries can tell about it.
//!
//! Each column takes one bit more than its height. That spare bit, the *gap*, is never a cell, so
//! no line wraps from one column into the next, and a carry stops there. On 7x6:
//!
//! ```text
//!  6 13 20 27 34 41 48   <- gaps
//!  5 12 19 26 33 40 47   <- even (the top row, and every second row below it)
//!  4 11 18 25 32 39 46      odd
//!  3 10 17 24 31 38 45      even
//!  2  9 16 23 30 37 44      odd
//!  1  8 15 22 29 36 43      even
//!  0  7 14 21 28 35 42      odd
//! ```
//!
//! A row is called *even* if an even number of rows lie above it. On an even height this is the
//! usual meaning; on an odd height it is the one under which the same theory holds.

use super::bits::{Cells, Word};
use crate::Rules;

/// A way in which a line can run.
#[derive(Clone, Copy)]
pub(super) struct Direction<C: Cells> {
    /// From a cell to the next one in the line.
    step: C::Distance,
    two_steps: C::Distance,
}

/// The masks and distances of one set of rules. A line is named by its *start*, its lowest bit.
pub(super) struct Geometry<C: Cells> {
    pub board: C,
    pub even_rows: C,
    pub bottom: C,
    gaps: C,
    first_column: C,
    /// Vertical, horizontal and the two diagonals.
    pub directions: [Direction<C>; 4],
    pub row: C::Distance,
    height: C::Distance,
    pub connect: usize,
    /// The cells of each column, from the centre outwards.
    pub columns: Vec<C::Word>,
}

impl<C: Cells> Geometry<C> {
    pub fn new(rules: Rules) -> Self {
        let (width, height) = (rules.width(), rules.height());
        let row = |row| union((0..width).map(|column| cell(rules, column, row)));
        let column = |column| union((0..height).map(|row| cell(rules, column, row)));
        let columns = (0..width).flat_map(|distance| {
            (0..width).filter(move |column| (2 * column + 1).abs_diff(width) == distance)
        });
        let stride = height as u32 + 1;
        Self {
            board: C::splat(union((0..height).map(row))),
            even_rows: C::splat(union((0..height).rev().step_by(2).map(row))),
            bottom: C::splat(row(0)),
            gaps: C::splat(row(height)),
            first_column: C::splat(column(0) | cell(rules, 0, height)),
            directions: [1, stride, stride - 1, stride + 1].map(|step| Direction {
                step: C::distance(step),
                two_steps: C::distance(2 * step),
            }),
            row: C::distance(1),
            height: C::distance(height as u32),
            connect: rules.connect(),
            columns: columns.map(column).collect(),
        }
    }

    /// The lowest empty cell of each column.
    #[inline(always)]
    pub fn playable(&self, filled: C) -> C {
        filled.plus(self.bottom) & self.board
    }

    /// The cells that have one of `cells` somewhere below them.
    #[inline(always)]
    pub fn above(&self, cells: C) -> C {
        // Subtracting 1 from a column flips its bits up to the lowest one that is set.
        let stops = cells | self.gaps;
        self.board & !(stops ^ stops.minus(self.bottom))
    }

    /// The whole of each column that has one of `cells`.
    #[inline(always)]
    pub fn columns_of(&self, cells: C) -> C {
        let carried = cells.plus(self.board) & self.gaps;
        carried.minus(carried.down(self.height))
    }

    /// The same cells, gaps included, with left and right exchanged.
    #[inline(always)]
    pub fn mirror(&self, mut cells: C) -> C {
        let column = self.directions[1].step;
        let mut mirrored = C::none();
        for _ in 0..self.columns.len() {
            mirrored = mirrored.up(column) | (cells & self.first_column);
            cells = cells.down(column);
        }
        mirrored
    }

    #[inline(always)]
    fn is_four(&self) -> bool {
        C::ONLY_FOUR || self.connect == 4
    }

    /// The starts of the lines that lie wholly in `cells`.
    #[inline(always)]
    pub fn lines_in(&self, cells: C, direction: &Direction<C>) -> C {
        let mut starts = cells & cells.down(direction.step);
        if self.is_four() {
            return starts & starts.down(direction.two_steps);
        }
        for _ in 2..self.connect {
            starts = starts & starts.down(direction.step);
        }
        starts
    }

    /// The starts of the lines, in any direction, that lie wholly in `cells`.
    #[inline(always)]
    pub fn any_lines_in(&self, cells: C) -> C {
        let mut starts = C::none();
        for direction in &self.directions {
            starts = starts | self.lines_in(cells, direction);
        }
        starts
    }

    /// The cells of the lines that have these starts.
    #[inline(always)]
    pub fn cells_of(&self, starts: C, direction: &Direction<C>) -> C {
        let mut cells = starts | starts.up(direction.step);
        if self.is_four() {
            return cells | cells.up(direction.two_steps);
        }
        for _ in 2..self.connect {
            cells = cells | cells.up(direction.step);
        }
        cells
    }

    /// The starts of the runs of a line's length, on the board or off it, that lack at most one,
    /// and at most two, of `discs`.
    #[inline(always)]
    pub fn lacking(&self, discs: C, direction: &Direction<C>) -> [C; 2] {
        let mut next = discs.down(direction.step);
        let (both, either) = (discs & next, discs | next);
        if self.is_four() {
            let far_both = both.down(direction.two_steps);
            let far_either = either.down(direction.two_steps);
            return [
                (both & far_either) | (either & far_both),
                both | far_both | (either & far_either),
            ];
        }
        let (mut none, mut one, mut two) = (both, either, !C::none());
        for _ in 2..self.connect {
            next = next.down(direction.step);
            (none, one, two) = (none & next, (one & next) | none, (two & next) | one);
        }
        [one, two]
    }

    /// The empty cells that would complete a line of `discs`.
    #[inline(always)]
    pub fn threats(&self, discs: C, empty: C) -> C {
        let mut threats = C::none();
        for direction in &self.directions {
            let starts =
                self.lines_in(discs | empty, direction) & self.lacking(discs, direction)[0];
            threats = threats | self.cells_of(starts, direction);
        }
        threats & empty
    }

    /// The moves after which the other player, who has these `threats`, does not win at once.
    #[inline(always)]
    pub fn safe_moves(&self, filled: C, threats: C) -> C {
        let playable = self.playable(filled);
        let urgent = playable & threats;
        // One urgent threat must be blocked, and two cannot be.
        let moves = urgent.if_empty(playable) | (urgent ^ urgent.lowest()).if_empty(urgent);
        moves & !threats.down(self.row)
    }
}

/// The bit of one cell.
pub(super) fn cell<W: Word>(rules: Rules, column: usize, row: usize) -> W {
    W::bit((column * (rules.height() + 1) + row) as u32)
}

pub(super) fn union<W: Word>(sets: impl Iterator<Item = W>) -> W {
    sets.fold(W::EMPTY, |all, set| all | set)
}
