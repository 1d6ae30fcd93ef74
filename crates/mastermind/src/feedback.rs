//! What the maker answers to a guess.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::Code;

/// The two counts that a guess receives.
///
/// It comes from [`Rules::score`](crate::Rules::score) or, for counts that a person gave, from
/// [`Rules::feedback`](crate::Rules::feedback). It is shown as `exact,misplaced`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "crate::serial::Counts")]
pub struct Feedback {
    exact: u8,
    misplaced: u8,
}

impl Feedback {
    /// Wraps counts that the caller knows to fit the board.
    pub(crate) fn new(exact: usize, misplaced: usize) -> Self {
        debug_assert!(exact + misplaced <= crate::Rules::MAX_PEGS);
        Self {
            exact: exact as u8,
            misplaced: misplaced as u8,
        }
    }

    /// The pegs of the right colour in the right place.
    pub fn exact(self) -> usize {
        self.exact.into()
    }

    /// The pegs of a right colour in a wrong place.
    pub fn misplaced(self) -> usize {
        self.misplaced.into()
    }

    /// The pegs of a right colour, wherever they stand.
    pub(crate) fn total(self) -> usize {
        self.exact() + self.misplaced()
    }
}

impl fmt::Display for Feedback {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.exact, self.misplaced)
    }
}

/// Why two counts cannot be an answer, whatever the guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum FeedbackError {
    /// The counts add up to more than the pegs.
    #[error("{exact} exact and {misplaced} misplaced are more than the {pegs} pegs")]
    TooMany {
        /// The exact count that was given.
        exact: usize,
        /// The misplaced count that was given.
        misplaced: usize,
        /// The pegs in a code.
        pegs: usize,
    },
    /// Every peg but one is exact and the last is misplaced, which only
    /// [`Scoring::PerPeg`](crate::Scoring::PerPeg) can give.
    #[error("{exact} exact and 1 misplaced is only possible with per-peg scoring")]
    OnlyPerPeg {
        /// The exact count that was given.
        exact: usize,
    },
}

/// What one peg of a guess earns. The counts of a [`Feedback`] are the sums of the marks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mark {
    /// The secret has this colour in this place.
    Exact,
    /// The secret has this colour elsewhere.
    Misplaced,
    /// Neither.
    Absent,
}

/// A guess and the answer that it received, shown as `aabb=1,2`.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Clue {
    /// The code that was played.
    pub guess: Code,
    /// Its two counts.
    #[serde(flatten)]
    pub feedback: Feedback,
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.guess, self.feedback)
    }
}
