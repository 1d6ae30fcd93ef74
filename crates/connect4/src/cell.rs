//! Places on the board.

/// The ways a line can run, as steps to the right and up.
pub(crate) const DIRECTIONS: [(isize, isize); 4] = [(1, 0), (0, 1), (1, 1), (1, -1)];

/// A column. [`Rules::column`](crate::Rules::column) makes one from its number.
///
/// It is not tied to a board: one that is beyond the edge is refused when it is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Column(u8);

impl Column {
    pub(crate) const fn from_index(index: usize) -> Self {
        debug_assert!(index < crate::rules::MAX_SIDE);
        Self(index as u8)
    }

    /// Its place from the left, counted from 0.
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    /// Its place from the left, counted from 1, as players count.
    pub const fn number(self) -> usize {
        self.index() + 1
    }
}

/// A place for one disc.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// Its column.
    pub column: Column,
    /// Its row, 0 being the bottom one.
    pub row: usize,
}

impl Cell {
    /// The cell on top of this one, which may be off the board.
    pub(crate) const fn above(self) -> Self {
        Self {
            row: self.row + 1,
            ..self
        }
    }

    /// The cell under this one, which must not be on the bottom row.
    pub(crate) const fn below(self) -> Self {
        Self {
            row: self.row - 1,
            ..self
        }
    }

    /// Whether it is lower than `other` in the same column, and so has to be filled first.
    pub(crate) fn is_under(self, other: Self) -> bool {
        self.column == other.column && self.row < other.row
    }
}
