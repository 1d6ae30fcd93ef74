//! Who plays each side.

use pions_connect4::Level;

use crate::choice::choices;
use crate::{Choice, Phrase};

choices! {
    /// A person, or the computer at one of its levels.
    #[expect(missing_docs, reason = "the variants are the levels")]
    pub enum Seat {
        Human = "human",
        Beginner = "beginner",
        Easy = "easy",
        Medium = "medium",
        Hard = "hard",
        Expert = "expert",
    }
}

impl Seat {
    /// Its name in a menu: "Human", "Medium".
    pub fn name(self) -> Phrase {
        Phrase::new(format!("seat-{}", self.key()))
    }

    /// The computer's level, unless a person sits here.
    pub fn level(self) -> Option<Level> {
        Some(match self {
            Self::Human => return None,
            Self::Beginner => Level::Beginner,
            Self::Easy => Level::Easy,
            Self::Medium => Level::Medium,
            Self::Hard => Level::Hard,
            Self::Expert => Level::Expert,
        })
    }
}
