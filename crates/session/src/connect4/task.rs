//! The searches that Connect Four asks for, and their replies. Columns travel as numbers from 1.

use pions_connect4::{Position, Rules};
use serde::{Deserialize, Serialize};

use super::review::MoveReport;
use super::{ColumnValue, Plan, Remark, Seat, stored};
use crate::job::{self, PUZZLE_SECONDS, TURN_SECONDS};
use crate::{Difficulty, Phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Task {
    #[serde(with = "stored")]
    pub position: Position,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// The move of a computer seat.
    Move { seat: Seat, seed: u64 },
    /// The idea of the position, and the move.
    Hint { seed: u64 },
    /// The value of each column.
    Values,
    /// The worth of the move that was played here.
    Review { column: usize },
    /// A plan for the player to move.
    Plan,
    /// A new puzzle under the same rules.
    Puzzle {
        difficulty: Difficulty,
        moves: Option<usize>,
        seed: u64,
    },
    /// How to win in `moves` from here.
    Solve { moves: usize },
    /// Whether `column` wins within `moves`.
    Try { moves: usize, column: usize },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Move(usize),
    Hints(Box<[Remark; 2]>),
    Values(Vec<ColumnValue>),
    Review(Box<MoveReport>),
    /// `None` if the position is lost, or no plan is near.
    Plan(Option<Box<Plan>>),
    Puzzle(Box<Problem>),
    /// The try was right; the defence leads to this shorter problem.
    Right(Box<Problem>),
    Wrong(Remark),
    Failed(Phrase),
}

/// A win in `moves`, with its answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Problem {
    #[serde(with = "stored")]
    pub position: Position,
    pub moves: usize,
    /// The idea, then the move.
    pub hints: [Remark; 2],
    /// The whole winning line.
    pub solution: Remark,
}

impl Question {
    pub fn about(self, position: &Position) -> job::Task {
        job::Task::Connect4(Task {
            position: position.clone(),
            question: self,
        })
    }
}

impl Task {
    pub fn time_limit(&self, asked: Option<f64>) -> Option<f64> {
        // The book makes every proof quick on the usual board.
        let turn_unless_proof = (self.position.rules() != Rules::default()).then_some(TURN_SECONDS);
        match self.question {
            Question::Move {
                seat: Seat::Expert, ..
            }
            | Question::Review { .. }
            | Question::Plan => asked.or(turn_unless_proof),
            Question::Move { .. } => None,
            Question::Hint { .. } | Question::Values | Question::Try { .. } => {
                asked.or(Some(TURN_SECONDS))
            }
            Question::Puzzle { .. } | Question::Solve { .. } => asked.or(Some(PUZZLE_SECONDS)),
        }
    }

    pub fn wants_book(&self) -> bool {
        let proves = matches!(
            self.question,
            Question::Move {
                seat: Seat::Expert,
                ..
            } | Question::Hint { .. }
                | Question::Values
                | Question::Review { .. }
                | Question::Plan
        );
        proves && self.position.rules() == Rules::default()
    }
}

impl Reply {
    pub fn of(reply: job::Reply) -> Option<Self> {
        match reply {
            job::Reply::Connect4(reply) => Some(reply),
            job::Reply::Mastermind(_) => None,
        }
    }
}
