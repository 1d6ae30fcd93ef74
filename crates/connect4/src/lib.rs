#![doc = include_str!("../README.md")]

mod analysis;
mod appraiser;
mod book;
mod cases;
mod cell;
mod coach;
mod control;
mod grid;
mod lookahead;
mod notation;
mod opponent;
mod player;
mod position;
mod puzzle;
mod referee;
mod rules;
mod score;
#[cfg(feature = "serde")]
mod serial;
mod solver;
mod tactics;
mod text;
mod value;

pub use analysis::{Analysis, analyze};
pub use appraiser::EngineError;
pub use book::{Book, BookBuilder, BookError};
pub use cases::{CaseKind, TestCase, test_cases};
pub use cell::{Cell, Column};
pub use coach::{
    Hint, Idea, Marks, MoveReview, Plan, Reason, Step, Theme, Verdict, find_plan, hint,
    review_move, turning_point,
};
pub use control::{Control, Progress};
pub use grid::GridError;
pub use notation::{Notation, PositionError, Reading, UnknownWord};
pub use opponent::{Level, amateur_move, choose_move};
pub use player::{Player, Status};
pub use position::{MoveError, Position};
pub use puzzle::{
    Attempt, Difficulty, Motif, Puzzle, PuzzleError, find_study, judge_attempt, only_defence,
    winning_line, winning_threat,
};
pub use referee::{Elo, MatchMistake, MatchReport, Referee};
pub use rules::{Rules, RulesError};
pub use score::{Outcome, Score};
pub use solver::{MemoryError, SolveError, Solver, SolverOptions};
pub use tactics::Key;
pub use value::{Estimate, Value};
