//! `pions mastermind score`, `cases`, `assist`, `solve`, `strategy` and `verify`.

mod assist;
mod cases;
mod check;
pub mod meant;
pub mod proof;
mod score;
mod solve;
pub mod strategy;

use pions_mastermind::{Code, Rules};
use pions_session::mastermind::{Board, RowView};
use pions_session::phrase;

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::Input;
pub use cases::Exercise;

/// A command and its validated arguments.
pub enum Command {
    Score {
        rules: Rules,
        secret: Code,
        guess: Code,
        marks: bool,
    },
    /// `score --check`.
    Check(Exercise, Input),
    Cases {
        exercise: Exercise,
        with_counts: bool,
    },
    /// The board holds the clues.
    Assist(Board),
    Solve {
        board: Board,
        turns: Option<usize>,
        input: Input,
    },
    Strategy(strategy::Options),
    Verify {
        /// The rules that the file must have, if flags gave any.
        board: Option<Board>,
        turns: Option<usize>,
        input: Input,
    },
}

pub fn run(command: Command, context: &Context) -> Result<Exit, Failure> {
    match command {
        Command::Score {
            rules,
            secret,
            guess,
            marks,
        } => score::run(rules, &secret, &guess, marks, context),
        Command::Check(exercise, input) => check::run(&exercise, input, context),
        Command::Cases {
            exercise,
            with_counts,
        } => cases::run(&exercise, with_counts, context),
        Command::Assist(board) => assist::run(board, context),
        Command::Solve {
            board,
            turns,
            input,
        } => solve::run(board, turns, input, context),
        Command::Strategy(options) => strategy::build(options, context),
        Command::Verify {
            board,
            turns,
            input,
        } => strategy::verify(board, turns, input, context),
    }
}

/// The rules, then each clue as it was read.
fn heading(board: &Board, context: &Context) -> Vec<String> {
    let clue = |(row, number): (&RowView, usize)| {
        context.wording.say(&phrase!(
            "cli-clue-read",
            number = number,
            guess = &row.guess.text,
            counts = &row.counts
        ))
    };
    let rows = board.view(&[], &context.wording).rows;
    let rules = context.wording.say(&board.describe());
    std::iter::once(rules)
        .chain(rows.iter().zip(1..).map(clue))
        .collect()
}
