//! What a side can do at a table.

use serde::{Deserialize, Serialize};

use crate::choice::choices;
use crate::{Phrase, phrase};

/// One input. Columns, colours, clues, corrections and steps count from 0.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// One of the view's buttons.
    Press(Button),
    /// A typed line, read as whatever the view's entry calls for.
    Type(String),
    /// A disc in this column.
    Drop(usize),
    /// A secret or a guess.
    Pegs(Vec<u8>),
    /// The answer to the guess that is waiting.
    Counts(Counts),
    /// A clue for the assistant.
    Clue {
        /// The clue that it replaces, if it is not a new one.
        index: Option<usize>,
        /// The guess.
        pegs: Vec<u8>,
        /// Its answer.
        counts: Counts,
    },
    /// A typed line in place of one of the assistant's clues. What it leaves out is kept or
    /// asked for.
    Edit {
        /// The clue.
        index: usize,
        /// A clue, a guess, counts, or nothing.
        text: String,
    },
    /// Drops one of the assistant's clues.
    Remove(usize),
    /// Ends a conflict with one of its corrections.
    Correct(usize),
    /// Goes to a step of the view's course.
    Select(usize),
}

/// How many pegs are exact, then how many are misplaced.
pub type Counts = (usize, usize);

choices! {
    /// An action that needs no more than a press.
    pub enum Button {
        /// The idea first, then the move.
        Hint = "hint",
        /// Takes the last entry back. In a finished game or a review, steps back.
        Undo = "undo",
        /// Plays again what was taken back.
        Redo = "redo",
        /// Shows or hides what each column is worth.
        Values = "values",
        /// Shows or hides how many codes are left.
        Count = "count",
        /// Shows or hides the marks of a plan.
        Marks = "marks",
        /// Shows or hides the steps that lead to what is certain.
        Why = "why",
        /// Gives up, and shows the solution.
        Reveal = "reveal",
        /// Leads to the review of this game.
        Review = "review",
        /// Leads to the next game of the series.
        Rematch = "rematch",
        /// Leads to another puzzle, another challenge or the next exercise.
        Another = "another",
        /// Leads to an assistant with no clue.
        Restart = "restart",
        /// Gives up a game against someone elsewhere.
        Resign = "resign",
        /// Grants what the other side asked for.
        Agree = "agree",
        /// Turns down what the other side asked for.
        Decline = "decline",
        /// Goes to the turning point, or to the costliest guess.
        KeyMove = "key-move",
        /// Goes to a person's next mistake.
        NextMistake = "next-mistake",
        /// Plays the next disc of the line or the plan on show.
        Forward = "forward",
        /// Puts the better move in place of the one played.
        Better = "better",
        /// Hides the better move, and asks for it.
        Find = "find",
        /// Leads to a game from just before the selected move.
        Retry = "retry",
        /// Leads to a game in which to carry out the plan on show.
        Plan = "plan",
        /// Leaves the line being explored.
        Return = "return",
        /// Leads to the lesson that teaches what is on show.
        Lesson = "lesson",
    }
}

impl Button {
    /// Why it cannot be pressed where the view does not have it.
    pub(super) fn absence(self) -> Phrase {
        match self {
            Self::Undo => phrase!("nothing-to-undo"),
            Self::Redo => phrase!("nothing-to-redo"),
            Self::Review | Self::Rematch => phrase!("game-not-over"),
            _ => phrase!("not-offered"),
        }
    }
}

choices! {
    /// What the board is waiting for. Each also takes a typed line.
    pub enum Entry {
        /// A disc.
        Column = "column",
        /// Pegs that others at the screen must not see.
        Secret = "secret",
        /// Pegs.
        Code = "code",
        /// The counts of the guess that is waiting.
        Counts = "counts",
        /// A clue, a change to one, or a correction.
        Clue = "clue",
        /// A correction.
        Correction = "correction",
    }
}

impl Entry {
    pub(super) fn takes(self, action: &Action) -> bool {
        match action {
            Action::Type(_) => true,
            Action::Drop(_) => self == Self::Column,
            Action::Pegs(_) => matches!(self, Self::Secret | Self::Code),
            Action::Counts(_) => self == Self::Counts,
            Action::Clue { .. } | Action::Edit { .. } | Action::Remove(_) => self == Self::Clue,
            Action::Correct(_) => matches!(self, Self::Clue | Self::Correction),
            Action::Press(_) | Action::Select(_) => false,
        }
    }
}
