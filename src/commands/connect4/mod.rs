//! `pions connect4 solve`, `analyze`, `move` and `book`.

mod analyze;
mod book;
pub mod book_file;
mod choose;
mod entry;
pub mod solve;
mod spreadsheet;
mod stats;

use std::path::PathBuf;

use pions_connect4::{Level, Position, Rules, Solver, Status};
use pions_session::phrase;

use crate::context::Context;
use crate::exit::{Exit, Failure};

/// A command and its validated arguments.
pub enum Command {
    Solve(solve::Options),
    Analyze(Position),
    Move(Position, Level),
    /// `move`, for each line of standard input.
    Moves(Rules, Level),
    BookList {
        rules: Rules,
        discs: usize,
    },
    BookPack {
        rules: Rules,
        files: Vec<PathBuf>,
        output: PathBuf,
    },
}

pub fn run(command: Command, context: &Context) -> Result<Exit, Failure> {
    match command {
        Command::Solve(options) => solve::run(options, context),
        Command::Analyze(position) => analyze::run(&position, context),
        Command::Move(position, level) => choose::one(position, level, context),
        Command::Moves(rules, level) => choose::each(rules, level, context),
        Command::BookList { rules, discs } => book::list(rules, discs, context),
        Command::BookPack {
            rules,
            files,
            output,
        } => book::pack(rules, &files, &output, context),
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
pub fn unfinished(position: Position) -> Result<Position, Failure> {
    match position.status() {
        Status::Ongoing => Ok(position),
        Status::Won(winner) => Err(phrase!("cli-finished-won", winner = winner.symbol()).into()),
        Status::Draw => Err(phrase!("cli-finished-drawn").into()),
    }
}
