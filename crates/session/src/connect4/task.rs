//! The searches that Connect Four asks for, and their replies.

use pions_connect4::{Column, Level, Motif, Position, Rules};
use serde::{Deserialize, Serialize};

use super::drill::Aim;
use super::review::MoveReport;
use super::{ColumnValue, Plan, Remark};
use crate::job::{self, PUZZLE_SECONDS, TURN_SECONDS};
use crate::{Difficulty, Phrase};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Task {
    pub position: Position,
    pub question: Question,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Question {
    /// The move of a computer seat.
    Move { level: Level, seed: u64 },
    /// The idea of the position, and the move.
    Hint { seed: u64 },
    /// The value of each column. With a `round`, estimates are searched for longer each time.
    Values { round: Option<u8> },
    /// The worth of the move that was played here.
    Review { column: Column },
    /// A plan for the player to move.
    Plan,
    /// A new puzzle under the same rules.
    Puzzle {
        motif: Option<Motif>,
        difficulty: Difficulty,
        moves: Option<usize>,
        seed: u64,
    },
    /// How to win in `moves` from here.
    Solve { moves: usize },
    /// The one move to find here, in a puzzle that is no win to play out.
    Study { motif: Motif },
    /// What is wrong with `column`, which is not that move.
    Refute { column: Column },
    /// Whether `column` wins within `moves`.
    Try { moves: usize, column: Column },
    /// Whether `column` meets the `aim` of an exercise. One that does comes back as the move.
    Exercise { aim: Aim, column: Column },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Reply {
    Move(Column),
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

/// A puzzle, with its answer.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Problem {
    pub position: Position,
    pub motif: Motif,
    /// The length of the win to play out. Without one, the key is all there is to find.
    pub moves: Option<usize>,
    pub key: Column,
    /// The idea, then the move.
    pub hints: [Remark; 2],
    /// The whole winning line, and why it works.
    pub solution: Remark,
}

/// The seconds after which the analysis board shows its first estimates.
const FIRST_GLANCE: f64 = 0.15;

impl Question {
    /// Each round is four times as long as the one before, so the last takes ten minutes.
    pub const ROUNDS: u8 = 7;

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
            Question::Move { level, .. } if level != Level::Expert => None,
            Question::Values { round: Some(round) } => {
                asked.or(turn_unless_proof.map(|_| FIRST_GLANCE * 4f64.powi(round.into())))
            }
            Question::Try { .. } | Question::Refute { .. } => asked.or(Some(TURN_SECONDS)),
            Question::Puzzle { .. } | Question::Solve { .. } | Question::Study { .. } => {
                asked.or(Some(PUZZLE_SECONDS))
            }
            _ => asked.or(turn_unless_proof),
        }
    }

    pub fn reply_at_once(&self) -> Option<Reply> {
        match self.question {
            Question::Move { level, seed } => {
                pions_connect4::amateur_move(&self.position, level, seed).map(Reply::Move)
            }
            _ => None,
        }
    }

    pub fn is_move(&self) -> bool {
        matches!(self.question, Question::Move { .. } | Question::Try { .. })
    }

    pub fn is_background(&self) -> bool {
        matches!(self.question, Question::Values { round: Some(1..) })
    }

    pub fn wants_book(&self) -> bool {
        let proves = matches!(
            self.question,
            Question::Move {
                level: Level::Expert,
                ..
            } | Question::Hint { .. }
                | Question::Values { .. }
                | Question::Review { .. }
                | Question::Exercise { .. }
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
