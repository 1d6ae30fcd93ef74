//! What the engine concluded from the clues, and what it advises.

use serde::{Deserialize, Serialize};

use super::reasons::Reasons;
use super::stored::StoredClue;
use super::{Board, CodeView};
use crate::{Phrase, Refusal, Wording, phrase};

/// What follows from the clues.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Findings {
    pub summary: Phrase,
    pub remaining: Option<u64>,
    pub codes: Vec<CodeView>,
    pub notes: Vec<Phrase>,
    /// Clues, from 0, that are proven not to hold together.
    pub conflict: Vec<usize>,
    pub corrections: Vec<Correction>,
    pub complete: bool,
    pub reasons: Reasons,
}

/// A change to one clue after which a code fits them all.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Correction {
    pub index: usize,
    pub clue: StoredClue,
    pub sentence: Phrase,
}

/// The codes left, or why none is.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FindingsView {
    /// "62 codes left", or which clues conflict.
    pub summary: String,
    /// The number of codes left, when it is known exactly.
    pub remaining: Option<u64>,
    /// The codes left, when they are few.
    pub codes: Vec<CodeView>,
    /// What is now certain, or what else would explain a conflict.
    pub notes: Vec<String>,
    /// A smallest set of clues, from 0, that no code fits. Empty when there is no conflict.
    pub conflict: Vec<usize>,
    /// The single changes that would end the conflict, nearest first.
    pub corrections: Vec<CorrectionView>,
}

/// One way to end a conflict.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CorrectionView {
    /// The clue to change, from 0.
    pub clue: usize,
    /// Its corrected count of exact pegs.
    pub exact: usize,
    /// Its corrected count of misplaced pegs.
    pub misplaced: usize,
    /// The same in words.
    pub text: String,
}

/// The guess that the engine would play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Suggestion {
    pub guess: CodeView,
    pub proven: bool,
    pub possible: bool,
    pub secured: bool,
    pub sentences: Vec<Phrase>,
}

/// The guess that the engine would play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SuggestionView {
    /// The guess.
    pub guess: CodeView,
    /// Whether it is proven optimal.
    pub proven: bool,
    /// Whether it can be the secret, rather than only a probe.
    pub possible: bool,
    /// Whether it is known to win within the turns left, whatever the secret.
    pub secured: bool,
    /// All of this in words.
    pub sentences: Vec<String>,
}

impl Findings {
    pub fn is_conflict(&self) -> bool {
        !self.conflict.is_empty()
    }

    pub fn view(&self, wording: &Wording) -> FindingsView {
        let correction = |correction: &Correction| CorrectionView {
            clue: correction.index,
            exact: correction.clue.exact,
            misplaced: correction.clue.misplaced,
            text: wording.say(&correction.sentence),
        };
        FindingsView {
            summary: wording.say(&self.summary),
            remaining: self.remaining,
            codes: self.codes.clone(),
            notes: wording.say_all(&self.notes),
            conflict: self.conflict.clone(),
            corrections: self.corrections.iter().map(correction).collect(),
        }
    }
}

/// The clues in conflict, if `findings` are in and name any.
pub(super) fn conflict_in(findings: Option<&Findings>) -> &[usize] {
    findings.map_or(&[], |findings| &findings.conflict)
}

/// The place from 0 of the correction whose number was typed.
pub(super) fn choice_in(text: &str) -> Option<usize> {
    text.trim().parse::<usize>().ok()?.checked_sub(1)
}

/// Applies the correction at `choice`, from 0, to `board`.
pub(super) fn correct(
    findings: Option<&Findings>,
    choice: Option<usize>,
    board: &mut Board,
) -> Result<(), Refusal> {
    let corrections = findings.map_or(&[][..], |findings| &findings.corrections);
    let correction = choice
        .and_then(|choice| corrections.get(choice))
        .ok_or(phrase!("mm-no-such-correction", count = corrections.len()))?;
    board.clues[correction.index] = correction.clue.open(board.rules)?;
    Ok(())
}

impl Suggestion {
    pub fn view(&self, wording: &Wording) -> SuggestionView {
        SuggestionView {
            guess: self.guess.clone(),
            proven: self.proven,
            possible: self.possible,
            secured: self.secured,
            sentences: wording.say_all(&self.sentences),
        }
    }
}
