//! Why a written position is refused.

use crate::{GridError, MoveError, Rules};

/// Why a written position is refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PositionError {
    /// One move cannot be read or played.
    #[error("move {number}: {error}")]
    Move {
        /// Which move, counted from 1.
        number: usize,
        /// What is wrong with it.
        error: MoveError,
    },
    /// The same, where columns [count from 0](crate::Notation::zero_based).
    #[error("move {number}, with columns from 1: {error}")]
    ZeroBasedMove {
        /// Which move, counted from 1.
        number: usize,
        /// What is wrong with it.
        error: MoveError,
    },
    /// A move such as `d3` names a row where its disc does not land.
    #[error("move {number}: {text} lands on row {row}")]
    WrongRow {
        /// Which move, counted from 1.
        number: usize,
        /// The move as it was written.
        text: String,
        /// Where the disc lands, counted from 1 at the bottom.
        row: usize,
    },
    /// In a numbered list, a number is out of turn or has no move after it.
    #[error("{expected}. and its move should come next in this numbered list")]
    Numbering {
        /// The number that is missing, or whose move is.
        expected: usize,
    },
    /// On a board wider than 9, digits were run together as on a narrow one.
    #[error("{text:?} is one number on a board this wide: separate the moves, or use letters")]
    DigitRun {
        /// The digits.
        text: String,
    },
    /// Some moves are run together and others separated, as in `44 53`.
    #[error("{text:?} may be one column or several: write 4453 or 4 4 5 3")]
    MixedSeparators {
        /// The digits that are run together.
        text: String,
    },
    /// Letters and digits touch, as in `44d`, and not as a column and its row.
    #[error("{text:?} mixes letters and digits: write each move as its column alone")]
    MixedAlphabets {
        /// The word that mixes them.
        text: String,
    },
    /// The text looks like a position and its score, which
    /// [`parse_scored`](crate::Position::parse_scored) reads.
    #[error("this looks like a position followed by its score, {score}")]
    UnexpectedScore {
        /// The last field.
        score: i32,
    },
    /// The text does not end in a space and a score.
    #[error("the position is not followed by a score")]
    MissingScore,
    /// The text is a web address with no `pos=`.
    #[error("this address holds no position: ?pos= is missing")]
    AddressWithoutPosition,
    /// The `size=` or the `connect=` of a web address names other rules, under which its moves
    /// would be another game.
    #[error("this address is for {}x{}, connect {}", named.width(), named.height(), named.connect())]
    AddressForOtherRules {
        /// The rules that would read it.
        named: Rules,
    },
    /// The `size=` and the `connect=` of a web address name no possible game.
    #[error("this address names no possible board")]
    AddressForNoRules,
    /// The text looks like a grid, or a row of one, which
    /// [`parse_grid`](crate::Position::parse_grid) reads.
    #[error("this looks like a grid, not a list of moves")]
    LooksLikeGrid,
    /// The text is a board, which is refused.
    #[error(transparent)]
    Grid(#[from] GridError),
    /// The text is above 1 MiB.
    #[error("the position is longer than 1 MiB")]
    TooLong,
}

impl PositionError {
    /// Whether the text starts as a list of moves, and goes wrong otherwise than a grid would.
    pub(super) fn follows_a_move(&self) -> bool {
        match self {
            Self::Move { number, error } => {
                *number > 1 && matches!(error, MoveError::NoSuchColumn { .. } | MoveError::GameOver)
            }
            _ => matches!(self, Self::WrongRow { .. } | Self::Numbering { .. }),
        }
    }
}
