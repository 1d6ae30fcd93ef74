//! Notation, the assistant, the adversary, reviews, puzzles and the breaker on large boards.

mod adversary;
mod assistant;
mod boards;
mod large_boards;
mod notation;
mod other_rules;
mod puzzle;
mod reasoning;
mod review;
