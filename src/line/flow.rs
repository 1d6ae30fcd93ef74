//! How a dialogue is left.

use pions_session::Button;

use crate::exit::Failure;

/// Why a dialogue was left before its end. `?` carries it up to whoever goes on from there.
pub enum Stop {
    /// `quit`, or the end of the input.
    Quit,
    /// `menu`.
    Menu,
    /// `undo` at a question: the one before it is asked again.
    Back,
    /// A button of the table that this one was opened from.
    Press(Button),
    Failed(Failure),
}

pub type Flow<T = ()> = Result<T, Stop>;

impl<E: Into<Failure>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}
