//! `pions connect4 solve`, `analyze`, `move`, `match`, `cases` and `book`.

mod analyze;
mod book;
pub mod book_file;
pub mod cases;
mod choose;
pub mod entry;
pub mod matches;
pub mod solve;
mod spreadsheet;
mod stats;

use std::path::PathBuf;

use pions_connect4::{Level, Notation, Position, Reading, Rules, Solver, Status};
use pions_session::{phrase, reading_notes};

use crate::context::Context;
use crate::exit::{Exit, Failure};

/// A command and its validated arguments.
pub enum Command {
    Solve(solve::Options),
    Analyze(Notation, Reading),
    Move(Notation, Reading, Level),
    /// `move`, for each line of standard input.
    Moves(Notation, Level),
    Match(matches::Options),
    Cases(Rules, cases::Format),
    BookList {
        rules: Rules,
        discs: usize,
    },
    BookPack {
        rules: Rules,
        files: Vec<PathBuf>,
        output: PathBuf,
        min_moves: usize,
    },
}

pub fn run(command: Command, context: &Context) -> Result<Exit, Failure> {
    match command {
        Command::Solve(options) => solve::run(options, context),
        Command::Analyze(notation, reading) => analyze::run(&notation, &reading, context),
        Command::Move(notation, reading, level) => choose::one(&notation, reading, level, context),
        Command::Moves(notation, level) => choose::each(&notation, level, context),
        Command::Match(options) => matches::run(&options, context),
        Command::Cases(rules, format) => cases::run(rules, format, context),
        Command::BookList { rules, discs } => book::list(rules, discs, context),
        Command::BookPack {
            rules,
            files,
            output,
            min_moves,
        } => book::pack(rules, &files, &output, min_moves, context),
    }
}

/// A solver that obeys the options, with the book if there is one for `rules`.
fn solver(rules: Rules, context: &Context) -> Result<Solver, Failure> {
    let mut solver = context.engine_options().solver(rules)?;
    if let Some(book) = context.book_for(rules) {
        solver.set_book(book.clone())?;
    }
    Ok(solver)
}

/// Refuses a game that is over.
pub fn unfinished(reading: Reading) -> Result<Position, Failure> {
    match reading.position.status() {
        Status::Ongoing => Ok(reading.position),
        Status::Won(winner) => {
            Err(phrase!("cli-finished-won", winner = reading.side(winner).symbol()).into())
        }
        Status::Draw => Err(phrase!("cli-finished-drawn").into()),
    }
}

/// What had to be assumed to read a board, each with the flag that settles it.
fn assumptions(reading: &Reading) -> Vec<Failure> {
    let notes = reading_notes(reading).into_iter();
    let assumed = notes.filter_map(|(note, flag)| Some(Failure::from(note).advising(flag?)));
    assumed.collect()
}
