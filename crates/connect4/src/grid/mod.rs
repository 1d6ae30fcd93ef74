//! Positions drawn as grids, top row first.
//!
//! Reading goes in steps, and none knows a style by name. [`list`] finds the rows of a list, and
//! [`decoration`] those of a drawing. [`row`] cuts each into cells, [`frame`] tells cells from
//! what surrounds them, and [`margins`] settles a row's two ends. That gives a [`Table`] of symbols,
//! to which [`discs`] gives their meaning.

mod decoration;
mod discs;
mod frame;
mod list;
mod margins;
mod read;
mod row;
mod write;

pub(crate) use discs::check_mover;
pub(crate) use read::read;

use crate::{Cell, Rules, RulesError};

/// The size that a board is taken to have where its text does not show it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Expected {
    pub rules: Rules,
    /// Whether any other size is refused.
    pub is_required: bool,
}

impl Expected {
    fn check(self, width: usize, height: usize) -> Result<(), GridError> {
        match self.is_required && (width, height) != (self.rules.width(), self.rules.height()) {
            true => Err(GridError::OtherSize { width, height }),
            false => Ok(()),
        }
    }
}

/// The symbols of a board, and what its text says about them.
#[derive(Default)]
struct Table {
    /// From the top, each with the number of its line.
    rows: Vec<(usize, Vec<String>)>,
    /// Each name given to the side to move.
    to_move: Vec<String>,
    /// Whether the format itself says that the usual side began.
    first_began: bool,
    width_is_assumed: bool,
}

impl Table {
    /// The numbers of the lines that the rows are on.
    fn lines(&self) -> std::ops::RangeInclusive<usize> {
        self.rows[0].0..=self.rows[self.rows.len() - 1].0
    }

    fn cells(&self) -> impl Iterator<Item = &str> {
        self.rows
            .iter()
            .flat_map(|(_, cells)| cells)
            .map(String::as_str)
    }
}

/// Why a grid is refused. A `line` is a line of the text, counted from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum GridError {
    /// The text holds no row.
    #[error("there is no grid")]
    Empty,
    /// The text is above 1 MiB.
    #[error("the grid is longer than 1 MiB")]
    TooLong,
    /// The text is a list of moves, which [`Position::parse`](crate::Position::parse) reads.
    #[error("this looks like a list of moves, not a grid")]
    LooksLikeMoves,
    /// There are more than three symbols, of which this is the rarest.
    #[error(
        "line {line}: {symbol:?} is a fourth symbol: a grid has one for each side and one for empty"
    )]
    UnknownSymbol {
        /// Where it is.
        line: usize,
        /// What was written.
        symbol: String,
    },
    /// Two symbols do not go together. Never returned: any three do.
    #[error("line {line}: {second} cannot go with {first}")]
    MixedSymbols {
        /// Where the second symbol is.
        line: usize,
        /// The symbol met first.
        first: String,
        /// The symbol that does not go with it.
        second: String,
    },
    /// A row is longer or shorter than most. Spaces alone make no cell.
    #[error("line {line} has {found} cells where the other rows have {expected}")]
    Ragged {
        /// The odd row.
        line: usize,
        /// Its cells.
        found: usize,
        /// The cells of most rows.
        expected: usize,
    },
    /// There are more or fewer column labels than columns.
    #[error("line {line} labels {labels} columns, but the rows have {width} cells")]
    LabelCount {
        /// Where the labels are.
        line: usize,
        /// How many there are.
        labels: usize,
        /// The cells of a row.
        width: usize,
    },
    /// The rows stop and start again, as in a log of several boards.
    #[error("line {line} ends the grid, and another follows: give one board")]
    SeveralGrids {
        /// Where the break is.
        line: usize,
    },
    /// A list of rows lacks its last bracket, so that rows may be missing.
    #[error("the list is not closed: its last rows may be missing")]
    UnclosedList,
    /// A board on one line, with nothing between its rows, does not have the expected size.
    #[error("{found} cells on one line, where the board has {expected}")]
    CellCount {
        /// The cells on the line.
        found: usize,
        /// The cells of the board.
        expected: usize,
    },
    /// The blanks beyond the outer bars may be margins or empty columns.
    #[error("the grid may be {narrow} or {wide} columns wide: give its size or label its columns")]
    UnclearWidth {
        /// The width if they are margins.
        narrow: usize,
        /// The width if they are columns.
        wide: usize,
        /// The number of rows.
        height: usize,
    },
    /// The grid does not have the [size required](crate::Notation::of_fixed_size).
    #[error("the grid is {width}x{height}, which is not the size asked for")]
    OtherSize {
        /// Its columns.
        width: usize,
        /// Its rows.
        height: usize,
    },
    /// The text names another length of the winning line, as Kaggle's `"inarow"` does.
    #[error("the board is for lines of {connect}, which is not the length asked for")]
    OtherConnect {
        /// The length that it names.
        connect: usize,
    },
    /// Only a terminal's colours tell the cells apart.
    #[error("only colours tell the cells apart: give each side its own symbol")]
    OnlyColours,
    /// Gravity and the counts allow two symbols to be the empty cell, and neither is a usual one.
    #[error("two symbols could be the empty cell: write it as a dot")]
    UnclearEmpty,
    /// The discs lean to one side, as in a list of columns.
    #[error("each row of the grid seems to be a column: write the rows, top row first")]
    Sideways,
    /// The side said to be to move is not on the board.
    #[error("{symbol:?} is said to be to move, but is neither side")]
    UnknownMover {
        /// What was said.
        symbol: String,
    },
    /// The side said to be to move cannot be.
    #[error("it cannot be the turn of {symbol:?} in this position")]
    WrongMover {
        /// What was said.
        symbol: String,
    },
    /// The size is out of range, or the winning line does not fit it.
    #[error(transparent)]
    Rules(#[from] RulesError),
    /// A disc has an empty cell under it.
    #[error("the disc in column {}, row {} has nothing under it", cell.column.number(), cell.row + 1)]
    Floating {
        /// The first such disc.
        cell: Cell,
        /// Whether no disc would float if the rows were in the opposite order.
        upside_down: bool,
    },
    /// The side that began must have as many discs as the other, or one more.
    #[error("{crosses} discs against {circles}: the side that began has as many, or one more")]
    ImpossibleCounts {
        /// The discs of player 1.
        crosses: usize,
        /// The discs of player 2.
        circles: usize,
    },
    /// Both players have a line.
    #[error("both players have a line")]
    TwoWinners,
    /// A player has a line, but the last disc played cannot be the one that won.
    #[error("play went on after {} had won", winner.symbol())]
    PlayedAfterWin {
        /// Who has the line.
        winner: crate::Player,
    },
}

/// A heap takes far less code than a slice's sort, and the page has to download this reader.
fn sorted<T: Ord>(items: impl Iterator<Item = T>) -> Vec<T> {
    std::collections::BinaryHeap::from_iter(items).into_sorted_vec()
}
