//! What the front ends of Pions share: games in progress, records and wording.
//!
//! **This crate is internal.** Its API changes whenever the front ends need it to.
//! Programs should use `pions-connect4` and `pions-mastermind`.

pub mod connect4;
pub mod mastermind;

mod actions;
mod command;
mod date;
mod engine;
mod explain;
mod game;
mod job;
mod link;
mod puzzle;
mod record;
mod refusal;
mod wording;

pub use actions::Actions;
pub use command::Command;
pub use date::Date;
pub use engine::{Engine, EngineOptions};
pub use explain::{Explain, reading_notes};
pub use game::Game;
pub use job::{Activity, Answer, Job};
pub use link::Link;
pub use puzzle::{Difficulty, PuzzlePhase};
pub use record::{Record, Summary, Tally, TallyRow};
pub use refusal::Refusal;
pub use wording::{Arg, Catalog, Lang, Phrase, Wording};
