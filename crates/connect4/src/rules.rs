//! The size of the board and the length of a winning line.

use std::ops::RangeInclusive;

use crate::{Cell, Column, MoveError};

/// The longest side of a board: one column for each letter of the alphabet.
pub(crate) const MAX_SIDE: usize = 26;

/// The size of the board and the length of a winning line. The default is 7x6, connect 4.
///
/// ```
/// use pions_connect4::Rules;
///
/// let (width, height) = Rules::parse_size("8")?;
/// assert_eq!(Rules::new(width, height, 5)?.cells(), 64);
/// assert!(Rules::new(3, 3, 4).is_err());
/// # Ok::<(), pions_connect4::RulesError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    width: u8,
    height: u8,
    connect: u8,
}

/// Why there is no such game.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum RulesError {
    /// The text is neither `N` nor `WxH`.
    #[error("{text:?} is not a size: write N or WxH, such as 8 or 7x6")]
    UnreadableSize {
        /// What was written.
        text: String,
    },
    /// A side is outside [`Rules::SIDES`].
    #[error("a side of {side} is out of range: sides run from 2 to 26")]
    SideOutOfRange {
        /// The side, as text because it may be too large for any integer.
        side: String,
    },
    /// The line is shorter than [`Rules::MIN_CONNECT`].
    #[error("a line of {connect} is too short: the least is 3")]
    ConnectTooShort {
        /// The length asked for.
        connect: usize,
    },
    /// The line fits in no direction.
    #[error("a line of {connect} does not fit on a {width}x{height} board")]
    ConnectTooLong {
        /// The length asked for.
        connect: usize,
        /// The number of columns.
        width: usize,
        /// The number of rows.
        height: usize,
    },
}

impl Rules {
    /// The widths and heights that a board may have.
    pub const SIDES: RangeInclusive<usize> = 2..=MAX_SIDE;
    /// The shortest winning line.
    pub const MIN_CONNECT: usize = 3;

    /// A board of `width` columns and `height` rows, where `connect` discs in a line win.
    pub fn new(width: usize, height: usize, connect: usize) -> Result<Self, RulesError> {
        for side in [width, height] {
            if !Self::SIDES.contains(&side) {
                let side = side.to_string();
                return Err(RulesError::SideOutOfRange { side });
            }
        }
        if connect < Self::MIN_CONNECT {
            return Err(RulesError::ConnectTooShort { connect });
        }
        if connect > width.max(height) {
            return Err(RulesError::ConnectTooLong {
                connect,
                width,
                height,
            });
        }
        Ok(Self {
            width: width as u8,
            height: height as u8,
            connect: connect as u8,
        })
    }

    /// Reads `N` (a square) or `WxH` as a width and a height within [`Rules::SIDES`].
    pub fn parse_size(text: &str) -> Result<(usize, usize), RulesError> {
        let side = |side: &str| {
            let side = side.trim();
            if side.is_empty() || !side.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(RulesError::UnreadableSize {
                    text: excerpt(text.trim()),
                });
            }
            let number = side.parse().ok().filter(|n| Self::SIDES.contains(n));
            number.ok_or_else(|| RulesError::SideOutOfRange {
                side: excerpt(side),
            })
        };
        let (width, height) = text
            .split_once(['x', 'X', '×', '*'])
            .unwrap_or((text, text));
        Ok((side(width)?, side(height)?))
    }

    /// The number of columns.
    pub const fn width(self) -> usize {
        self.width as usize
    }

    /// The number of rows.
    pub const fn height(self) -> usize {
        self.height as usize
    }

    /// How many discs in a line win.
    pub const fn connect(self) -> usize {
        self.connect as usize
    }

    /// The number of cells.
    pub const fn cells(self) -> usize {
        self.width() * self.height()
    }

    /// Every column, from left to right.
    pub fn columns(self) -> impl DoubleEndedIterator<Item = Column> + ExactSizeIterator + Clone {
        (0..self.width()).map(Column::from_index)
    }

    /// The column with this number, counted from 1.
    pub fn column(self, number: usize) -> Result<Column, MoveError> {
        self.named_column(number, || number.to_string())
    }

    /// Reads one column, as a number from 1 or as a letter in either case.
    ///
    /// ```
    /// let rules = pions_connect4::Rules::default();
    /// assert_eq!(rules.parse_column(" D "), rules.column(4));
    /// ```
    pub fn parse_column(self, text: &str) -> Result<Column, MoveError> {
        let text = text.trim();
        let number = match text.as_bytes() {
            [] => return Err(MoveError::Empty),
            [letter] if letter.is_ascii_alphabetic() => {
                usize::from(letter.to_ascii_lowercase() - b'a') + 1
            }
            digits if digits.iter().all(u8::is_ascii_digit) => text.parse().unwrap_or(usize::MAX),
            _ => {
                return Err(MoveError::Unreadable {
                    text: excerpt(text),
                });
            }
        };
        self.named_column(number, || excerpt(text))
    }

    /// How a column is written: a digit on boards up to 9 wide, a letter on wider ones.
    pub fn label(self, column: Column) -> char {
        let first = if self.labels_are_digits() { b'1' } else { b'a' };
        char::from(first + column.index() as u8)
    }

    /// Every cell, column by column from the bottom up.
    pub(crate) fn all_cells(self) -> impl Iterator<Item = Cell> + Clone {
        self.columns()
            .flat_map(move |column| (0..self.height()).map(move |row| Cell { column, row }))
    }

    pub(crate) fn labels_are_digits(self) -> bool {
        self.width <= 9
    }

    /// The column at the same distance from the other edge.
    pub(crate) fn mirror(self, column: Column) -> Column {
        Column::from_index(self.width() - 1 - column.index())
    }

    /// The cell `steps` away from `cell` along a direction, if it is on the board.
    pub(crate) fn step(
        self,
        cell: Cell,
        (right, up): (isize, isize),
        steps: isize,
    ) -> Option<Cell> {
        let column = cell.column.index().checked_add_signed(right * steps)?;
        let row = cell.row.checked_add_signed(up * steps)?;
        (column < self.width() && row < self.height()).then(|| Cell {
            column: Column::from_index(column),
            row,
        })
    }

    pub(crate) fn named_column(
        self,
        number: usize,
        name: impl Fn() -> String,
    ) -> Result<Column, MoveError> {
        match number {
            0 => Err(MoveError::Zero),
            _ if number <= self.width() => Ok(Column::from_index(number - 1)),
            _ => Err(MoveError::NoSuchColumn {
                name: name(),
                width: self.width(),
                needed_width: (number <= MAX_SIDE).then_some(number),
            }),
        }
    }
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            width: 7,
            height: 6,
            connect: 4,
        }
    }
}

/// The start of a refused input, short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    match text.char_indices().nth(24) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
