//! The rules, the notations, the opponents and the coach, through the public interface.

mod analysis;
mod boards;
mod cases;
mod counts;
mod games;
mod grids;
mod hints;
mod matches;
mod misuse;
mod notation;
mod opponents;
mod plain;
mod plans;
mod puzzles;
mod reviews;
mod rules;
mod styles;
