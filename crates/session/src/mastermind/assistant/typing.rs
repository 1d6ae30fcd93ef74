//! What a line typed at the assistant means.

use pions_mastermind::{Clue, Code, parse_feedback};

use crate::mastermind::Board;
use crate::{Refusal, phrase};

pub enum Typed {
    Clue(Clue),
    /// A guess whose counts are still to come.
    Guess(Code),
}

/// A whole clue, a guess alone, or counts alone for the `known` guess.
pub fn read(board: &mut Board, text: &str, known: Option<Code>) -> Result<Typed, Refusal> {
    let refusal = match board.read_clue(text) {
        Ok(clue) => return Ok(Typed::Clue(clue)),
        Err(refusal) => refusal,
    };
    match (parse_feedback(board.rules, text), known) {
        (_, Some(guess)) if text.trim().is_empty() => Ok(Typed::Guess(guess)),
        (Ok(feedback), Some(guess)) => Ok(Typed::Clue(Clue { guess, feedback })),
        (counts, known) => match (board.read_code(text), counts) {
            (Ok(guess), _) => Ok(Typed::Guess(guess)),
            (_, Ok(_)) => Err(phrase!("mm-counts-without-guess").into()),
            (_, Err(error)) if known.is_some() && looks_like_counts(text) => Err(error.into()),
            _ => Err(refusal),
        },
    }
}

/// Whether unreadable `text` was meant as counts rather than as a guess: it starts with a
/// number and holds at most two, both short.
fn looks_like_counts(text: &str) -> bool {
    let text = text.trim_start_matches([' ', '(']);
    let numbers: Vec<&str> = text
        .split(|c: char| !c.is_ascii_digit())
        .filter(|run| !run.is_empty())
        .collect();
    text.starts_with(|c: char| c.is_ascii_digit())
        && !text.contains('=')
        && numbers.len() <= 2
        && numbers.iter().all(|run| run.len() <= 2)
}
