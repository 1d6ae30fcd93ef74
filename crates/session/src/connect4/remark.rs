//! Something that the coach says, with what it points at on the board.

use serde::{Deserialize, Serialize};

use super::{CellView, DiscView, MarksView};
use crate::Phrase;

/// Some sentences, and what they point at.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Remark {
    /// What is said, in order.
    pub sentences: Vec<Phrase>,
    /// The cells spoken of.
    pub lit: Vec<CellView>,
    /// The landing cell of a suggested or better move.
    pub suggestion: Option<CellView>,
    /// A line of play that is shown but not played.
    pub line: Vec<DiscView>,
    /// The marks of a plan.
    pub marks: MarksView,
}

impl Remark {
    /// More discs than this hide the board that they are drawn over, and nobody follows them in words.
    pub(super) const LONGEST_LINE: usize = 7;
}

impl From<Phrase> for Remark {
    fn from(sentence: Phrase) -> Self {
        Self {
            sentences: vec![sentence],
            ..Self::default()
        }
    }
}
