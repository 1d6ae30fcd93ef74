//! What one row of the Mastermind board holds.

use pions_mastermind::Mark;
use pions_session::mastermind::{PegsView, RowView, SuggestionView};

use super::draft::Draft;
use super::peg::Peg;
use crate::tui::keys::Action;

/// The label of the secret's row, which has no number.
pub const SECRET: &str = "=";

#[derive(Default)]
pub struct Row {
    pub label: String,
    pub pegs: Vec<Peg>,
    /// Exact then misplaced, where the row has an answer or waits for one.
    pub counts: Option<[Option<usize>; 2]>,
    /// The mark of each peg, in the place of the sorted feedback pegs.
    pub marks: Vec<Mark>,
    /// Written in the place of the answer.
    pub remark: String,
    /// The places of the pegs that a step of a deduction speaks of.
    pub lit: Vec<usize>,
    pub conflict: bool,
    /// The slot with the cursor, and the slot that the draft numbers 0.
    pub cursor: Option<(usize, usize)>,
    /// What a click on the row does.
    pub click: Option<Action>,
}

impl Row {
    pub fn of_code(label: impl ToString, code: &[u8]) -> Self {
        let pegs = code.iter().copied().map(Peg::Color).collect();
        Self {
            label: label.to_string(),
            pegs,
            ..Self::default()
        }
    }

    pub fn of_clue(index: usize, clue: &RowView) -> Self {
        let counts = Some([Some(clue.exact), Some(clue.misplaced)]);
        Self {
            counts,
            conflict: clue.conflict,
            marks: clue.marks.clone(),
            ..Self::of_code(index + 1, &clue.guess.pegs)
        }
    }

    pub fn all_of(board: &PegsView) -> Vec<Self> {
        let rows = board.rows.iter().enumerate();
        rows.map(|(index, clue)| Self::of_clue(index, clue))
            .collect()
    }

    /// `draft`, after the `given` pegs if it has none of its own.
    pub fn of_draft(label: impl ToString, draft: &Draft, given: &[u8]) -> Self {
        let mut row = Self::of_code(label, given);
        row.pegs.extend(
            draft
                .pegs
                .iter()
                .map(|peg| peg.map_or(Peg::Hole, Peg::Color)),
        );
        if let [exact, misplaced] = draft.counts[..] {
            row.counts = Some([exact, misplaced].map(|count| count.map(usize::from)));
        }
        let cursor = draft.cursor.min(draft.slots().saturating_sub(1));
        Self {
            cursor: Some((given.len() + cursor, given.len())),
            ..row
        }
    }

    /// The same row with the ghost of `suggestion`, as long as no peg is placed.
    pub fn suggesting(mut self, suggestion: Option<&SuggestionView>) -> Self {
        let empty = self.pegs.iter().all(|peg| matches!(peg, Peg::Hole));
        if let Some(suggestion) = suggestion.filter(|_| empty) {
            self.pegs = suggestion
                .guess
                .pegs
                .iter()
                .copied()
                .map(Peg::Ghost)
                .collect();
        }
        self
    }
}
