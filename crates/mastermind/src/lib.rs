#![doc = include_str!("../README.md")]

mod adversary;
mod assistant;
mod breaker;
mod cases;
mod code;
mod control;
mod feedback;
mod fitting;
mod list;
mod memory;
mod notation;
mod one_step;
mod optimal;
mod puzzle;
mod reasoning;
mod review;
mod rules;
mod scan;
mod scoring;
mod serial;
mod strategy;
mod symmetry;
mod tree;
mod unlisted;
mod vector;
mod workers;

pub use adversary::adversary_reply;
pub use assistant::{Certainty, Conflict, Correction, Deduction, Possibilities, deduce};
pub use breaker::{Advice, BreakError, Breaker};
pub use cases::{ScoringBug, test_cases};
pub use code::{Code, CodeError};
pub use control::{Control, Progress};
pub use feedback::{Clue, Feedback, FeedbackError, Mark};
pub use fitting::Count;
pub use notation::{
    Alphabet, AlphabetError, ParseError, UnknownWord, parse_clue, parse_code, parse_feedback,
};
pub use optimal::{OtherProof, Proof};
pub use puzzle::{Difficulty, Puzzle, PuzzleError};
pub use reasoning::{
    Argument, Fact, Merit, Miss, Reasoning, Share, Step, Tally, Technique, merits, reason,
};
pub use review::{Cost, Fortune, GuessReview, Luck, review_guess};
pub use rules::{Rules, RulesError};
pub use scoring::Scoring;
pub use strategy::{LoadError, Method, Strategy, StrategyError, StrategyOptions, VerifyError};
