//! Puzzles: win in so many moves, or find one move.

mod generate;
mod judge;
mod motif;
mod study;

pub use judge::{Attempt, judge_attempt, winning_line};
pub use motif::Motif;
pub use study::{find_study, only_defence, winning_threat};

use crate::{Column, Position};

/// A position from a plausible game, in which exactly one move wins within [`moves`](Self::moves).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    position: Position,
    column: Column,
    moves: usize,
}

/// How hard a puzzle is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// A win in 2, starting with a threat.
    Easy,
    /// A win in 3.
    #[default]
    Medium,
    /// A win in 5, or in 4 on boards wider than 9, starting with a move that threatens nothing.
    Hard,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The length asked for is 0, above [`Puzzle::MAX_MOVES`] or too long for the board.
    #[error("there is no win in {moves}: puzzles on this board take 1 to {most} moves")]
    MovesOutOfRange {
        /// The length asked for.
        moves: usize,
        /// The greatest length that may be asked for.
        most: usize,
    },
    /// None turned up. Fewer moves, another seed or a more usual board may give one.
    #[error("no puzzle was found for these rules")]
    NotFound,
    /// The search was stopped.
    #[error("the search for a puzzle was stopped")]
    Stopped,
}

impl Puzzle {
    /// The longest win that a puzzle may ask for.
    pub const MAX_MOVES: usize = 10;

    /// The position, with the moves that led to it. The solver of the puzzle is to move.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The one move that wins in time.
    pub fn column(&self) -> Column {
        self.column
    }

    /// How many discs the winner needs against the best defence, the last included.
    pub fn moves(&self) -> usize {
        self.moves
    }
}
