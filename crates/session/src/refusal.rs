//! Why an action or an input was turned down.

use crate::{Explain, Phrase};

/// An action that changed nothing, and the reason.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    /// The cause, and what would be accepted.
    pub phrase: Phrase,
    /// The flag under which the input would be accepted. Only the command line shows it.
    pub flag_advice: Option<Phrase>,
}

impl From<Phrase> for Refusal {
    fn from(phrase: Phrase) -> Self {
        Self {
            phrase,
            flag_advice: None,
        }
    }
}

impl<E: Explain> From<E> for Refusal {
    fn from(error: E) -> Self {
        Self {
            phrase: error.explain(),
            flag_advice: error.flag_advice(),
        }
    }
}

/// English, for the serde errors of a job that was not written by Pions.
impl std::fmt::Display for Refusal {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        // Nobody reads these in the page, whose modules must not carry every message.
        if cfg!(target_family = "wasm") {
            return f.write_str(self.phrase.id());
        }
        f.write_str(&crate::Wording::new(crate::Lang::En).say(&self.phrase))
    }
}
