//! Turns the errors of the two games into phrases.

mod coach;
mod connect4;
mod mastermind;
mod solver;
mod strategy;

pub use connect4::reading_notes;

use crate::{Arg, Phrase, phrase};

/// An error that can be told to a player.
pub trait Explain {
    /// The cause, and what would be accepted.
    fn explain(&self) -> Phrase;

    /// The flag that would accept the input. Only the command line shows it.
    fn flag_advice(&self) -> Option<Phrase> {
        None
    }
}

/// "`flag` would accept it."
fn accepted_with(flag: impl Into<Arg>) -> Phrase {
    phrase!("error-accepted-with", flag = flag)
}

/// The games' errors may grow: a kind that has no sentence yet is told in its English words.
fn untranslated(error: &impl std::error::Error) -> Phrase {
    phrase!("error-other", text = error.to_string())
}

/// Quotes control characters, such as those of an arrow key, so that no terminal obeys them.
fn visible(text: &str) -> String {
    let show = |character: char| match character.is_control() {
        true => character.escape_default().to_string(),
        false => character.to_string(),
    };
    text.chars().map(show).collect()
}
