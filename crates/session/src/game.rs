//! A game of either kind.

use crate::{Activity, Answer, Job, Refusal, connect4, mastermind};

/// What a record holds and `resume` gives back.
#[derive(Clone, Debug)]
#[allow(
    clippy::large_enum_variant,
    reason = "both are large, and few exist at once"
)]
pub enum Game {
    /// A game of Connect Four.
    Connect4(connect4::Game),
    /// A game of Mastermind.
    Mastermind(mastermind::Game),
}

impl Game {
    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        match self {
            Self::Connect4(game) => game.is_over(),
            Self::Mastermind(game) => game.is_over(),
        }
    }

    /// Takes back a person's last move.
    pub fn undo(&mut self) -> Result<(), Refusal> {
        match self {
            Self::Connect4(game) => game.undo(),
            Self::Mastermind(game) => game.undo(),
        }
    }

    /// Another game with the same rules and players.
    #[must_use]
    pub fn rematch(&self, seed: u64) -> Self {
        match self {
            Self::Connect4(game) => Self::Connect4(game.rematch(seed)),
            Self::Mastermind(game) => Self::Mastermind(game.rematch(seed)),
        }
    }
}

impl Activity for Game {
    fn job(&self) -> Option<&Job> {
        match self {
            Self::Connect4(game) => game.job(),
            Self::Mastermind(game) => game.job(),
        }
    }

    fn accept(&mut self, answer: Answer) {
        match self {
            Self::Connect4(game) => game.accept(answer),
            Self::Mastermind(game) => game.accept(answer),
        }
    }
}
