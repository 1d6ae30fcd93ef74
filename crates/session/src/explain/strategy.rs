//! Why there is no Mastermind strategy, or a saved one is refused.

use pions_mastermind::{LoadError, StrategyError};

use super::{Explain, untranslated};
use crate::{Phrase, phrase};

impl Explain for StrategyError {
    fn explain(&self) -> Phrase {
        match *self {
            Self::Guess(error) => error.explain(),
            Self::Contradiction => phrase!("mm-contradiction"),
            Self::Impossible { max_guesses } => phrase!("error-no-strategy", max = max_guesses),
            Self::OverLimit { max_guesses, worst } => {
                phrase!("error-over-limit", max = max_guesses, worst = worst)
            }
            Self::TooManyCodes { max_codes } => phrase!("error-too-many-codes", max = max_codes),
            Self::Memory {
                needed_mib,
                limit_mib,
            } => phrase!(
                "error-search-memory",
                needed = needed_mib,
                limit = limit_mib
            ),
            Self::OutOfMemory { needed_mib } => phrase!("error-out-of-memory", mib = needed_mib),
            Self::Stopped => phrase!("error-stopped"),
            _ => untranslated(self),
        }
    }

    fn flag_advice(&self) -> Option<Phrase> {
        match self {
            Self::Contradiction => Some(phrase!("error-assist-flag")),
            Self::OverLimit { .. } => Some(phrase!("error-optimal-flag")),
            Self::TooManyCodes { .. } => Some(phrase!("error-solve-flag")),
            Self::Memory { .. } => Some(phrase!("error-method-flag")),
            Self::Stopped => Some(phrase!("error-time-flag")),
            _ => None,
        }
    }
}

impl Explain for LoadError {
    fn explain(&self) -> Phrase {
        match self {
            &Self::Syntax { line, column, .. } => {
                phrase!("error-strategy-syntax", line = line, column = column)
            }
            Self::Format => phrase!("error-not-a-strategy"),
            Self::Version(version) => phrase!("error-strategy-version", version = *version),
            Self::Rules(error) => error.explain(),
            Self::TooManyCodes { max_codes } => phrase!("error-too-many-codes", max = *max_codes),
            Self::Guess(text) => phrase!("error-strategy-guess", text = text),
            Self::Answer(text) => phrase!("error-strategy-answer", text = text),
            Self::Contradiction => phrase!("mm-contradiction"),
            _ => untranslated(self),
        }
    }
}
