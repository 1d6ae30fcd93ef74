//! Who hides the code and who looks for it.

use crate::choice::choices;
use crate::{Choice, Phrase};

choices! {
    /// Who hides the code.
    pub enum Maker {
        /// Draws a secret at random.
        Computer = "computer",
        /// Types the secret for another person, or keeps it in mind against the computer.
        Human = "human",
        /// Never fixes a secret, and never lies.
        Adversary = "adversary",
    }
}

choices! {
    /// Who looks for the code.
    pub enum Breaker {
        /// A person.
        Human = "human",
        /// The engine.
        Computer = "computer",
    }
}

impl Maker {
    /// Its name in a menu.
    pub fn name(self) -> Phrase {
        Phrase::new(format!("seat-{}", self.key()))
    }
}
