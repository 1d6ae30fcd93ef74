//! The searches that Mastermind asks for, and their replies. Codes travel as colours from 0.

use serde::{Deserialize, Serialize};

use super::Board;
use super::findings::{Findings, Suggestion};
use super::reasons::Reasons;
use super::review::GuessReport;
use crate::job::{self, PUZZLE_SECONDS, TURN_SECONDS};
use crate::{Difficulty, Phrase};

/// The part of a turn after which a deduction gives way to the guess.
const DEDUCTION_SHARE: f64 = 0.7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Task {
    /// The next guess or, when no code fits, the conflict.
    Guess {
        board: Board,
        turns_left: Option<usize>,
        seed: u64,
        /// The seconds of this turn that went to the deduction.
        spent: f64,
        /// Whether the computer plays it, rather than suggests it.
        is_played: bool,
    },
    /// What follows from the clues, and by which steps. For a puzzle, these are its solution.
    Deduce { board: Board },
    /// The adversary's answer to `guess`.
    Answer {
        board: Board,
        guess: Vec<u8>,
        witness: Option<Vec<u8>>,
        seed: u64,
    },
    /// The worth of the guess at `index`, in a game that is still `open` or not.
    Review {
        board: Board,
        index: usize,
        open: bool,
    },
    /// What followed from the clues before the guess at `index`. The hint of these findings is
    /// the first step that the guess goes against, if there is one.
    Hindsight { board: Board, index: usize },
    /// A new puzzle.
    Puzzle {
        board: Board,
        /// The name of a theme, which then sets the difficulty.
        theme: Option<String>,
        difficulty: Difficulty,
        seed: u64,
    },
    /// The solution of a shared puzzle.
    Solve { board: Board },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Guess(Suggestion),
    Findings(Box<Findings>),
    /// The adversary answers as if this were the secret.
    Witness(Vec<u8>),
    Review(GuessReport),
    Puzzle {
        board: Board,
        secret: Vec<u8>,
        reasons: Box<Reasons>,
    },
    Failed(Phrase),
}

impl Task {
    pub fn is_move(&self) -> bool {
        matches!(
            self,
            Self::Answer { .. }
                | Self::Guess {
                    is_played: true,
                    ..
                }
        )
    }

    pub fn time_limit(&self, asked: Option<f64>) -> Option<f64> {
        let turn = asked.unwrap_or(TURN_SECONDS);
        match self {
            Self::Answer { .. } => None,
            Self::Puzzle { .. } | Self::Solve { .. } => asked.or(Some(PUZZLE_SECONDS)),
            Self::Deduce { .. } => Some(DEDUCTION_SHARE * turn),
            Self::Guess { spent, .. } => Some(turn - spent.min(DEDUCTION_SHARE * turn)),
            Self::Review { .. } | Self::Hindsight { .. } => Some(turn),
        }
    }
}

impl From<Task> for job::Task {
    fn from(task: Task) -> Self {
        Self::Mastermind(task)
    }
}

impl Reply {
    pub fn of(reply: job::Reply) -> Option<Self> {
        match reply {
            job::Reply::Mastermind(reply) => Some(reply),
            job::Reply::Connect4(_) => None,
        }
    }
}
