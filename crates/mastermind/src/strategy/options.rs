//! What to build, and why it may not be possible.

use crate::control::Stopped;
use crate::{Clue, Code, CodeError};

/// How a [`Strategy`](crate::Strategy) chooses its guesses.
///
/// A guess cuts the remaining codes into *parts*, one for each answer, the winning one included.
/// The first four methods weigh every code of the board by the sizes of its parts. Ties go to a
/// code that is still possible, then to the first in alphabetical order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The smallest largest part.
    Knuth,
    /// The most parts.
    Parts,
    /// The least sum of n ln n over the sizes n of the parts.
    Entropy,
    /// The least sum of n², which is the smallest expected part.
    Expected,
    /// The first code that is still possible.
    First,
    /// The least total number of guesses, proven by exhaustive search.
    Optimal,
    /// What a [`Breaker`](crate::Breaker) plays: optimal wherever a fixed amount of work proves
    /// it, and a lookahead elsewhere.
    #[default]
    Auto,
}

/// The settings of [`Strategy::build`](crate::Strategy::build).
///
/// ```
/// use pions_mastermind::{Method, StrategyOptions};
///
/// let options = StrategyOptions::new(Method::Optimal).with_max_guesses(5).with_threads(1);
/// assert_eq!(options.max_guesses, Some(5));
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StrategyOptions {
    /// How guesses are chosen.
    pub method: Method,
    /// The first guess after the clues, if it is imposed.
    pub first: Option<Code>,
    /// The most guesses that any secret may take, after the clues.
    pub max_guesses: Option<usize>,
    /// What is known already. The strategy covers the secrets that fit these clues.
    pub clues: Vec<Clue>,
    /// The threads to use, with the `threads` feature; 0, the default, is one for each core. The
    /// strategy is the same for any number.
    pub threads: usize,
    /// Makes [`Method::Optimal`] try only about `effort / codes` guesses, the most promising,
    /// against each set of codes. That proves nothing, but reaches boards that no proof does. The
    /// strategy may then depend on the threads, and is not planned around `max_guesses`.
    pub effort: Option<usize>,
}

impl StrategyOptions {
    /// This method from the start of the game, without constraints.
    pub fn new(method: Method) -> Self {
        Self {
            method,
            ..Self::default()
        }
    }

    /// Sets [`first`](Self::first).
    #[must_use]
    pub fn with_first(mut self, first: Code) -> Self {
        self.first = Some(first);
        self
    }

    /// Sets [`max_guesses`](Self::max_guesses).
    #[must_use]
    pub fn with_max_guesses(mut self, max_guesses: usize) -> Self {
        self.max_guesses = Some(max_guesses);
        self
    }

    /// Sets [`clues`](Self::clues).
    #[must_use]
    pub fn with_clues(mut self, clues: impl Into<Vec<Clue>>) -> Self {
        self.clues = clues.into();
        self
    }

    /// Sets [`effort`](Self::effort).
    #[must_use]
    pub fn with_effort(mut self, effort: usize) -> Self {
        self.effort = Some(effort);
        self
    }

    /// Sets [`threads`](Self::threads).
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.threads = threads;
        self
    }
}

/// Why no strategy was built.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum StrategyError {
    /// The first guess, or the guess of a clue, belongs to other rules.
    #[error("a guess does not follow the rules: {0}")]
    Guess(#[from] CodeError),
    /// No code fits the clues.
    #[error("no code fits the clues")]
    Contradiction,
    /// It is proven that no strategy, with the imposed first guess if there is one, finds every
    /// secret in time.
    #[error("no strategy finds every secret within {max_guesses} guesses")]
    Impossible {
        /// The limit that was asked for.
        max_guesses: usize,
    },
    /// This method goes over the limit. Another may not.
    #[error("this method needs {worst} guesses, more than {max_guesses}")]
    OverLimit {
        /// The limit that was asked for.
        max_guesses: usize,
        /// The guesses that the method needs for its hardest secret.
        worst: usize,
    },
    /// The board has too many codes for a tree to fit in memory, and the clues are not known to
    /// rule out enough colours to make up for it.
    #[error("the board has more than {max_codes} codes, too many for a strategy tree")]
    TooManyCodes {
        /// The most codes that a board may have.
        max_codes: u64,
    },
    /// The table of the optimal search would not fit in memory.
    #[error("the search needs {needed_mib} MiB, more than the limit of {limit_mib} MiB")]
    Memory {
        /// The size of the table, in mebibytes.
        needed_mib: u64,
        /// The most that it may take.
        limit_mib: u64,
    },
    /// The system has too little memory to give.
    #[error("the system refuses the search another {needed_mib} MiB")]
    OutOfMemory {
        /// What was asked for, in mebibytes.
        needed_mib: u64,
    },
    /// The [`Control`](crate::Control) stopped the search.
    #[error("the search was stopped")]
    Stopped,
}

impl From<Stopped> for StrategyError {
    fn from(_: Stopped) -> Self {
        Self::Stopped
    }
}
