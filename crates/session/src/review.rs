//! What the reviews of both games have in common: a course of steps, each with its worth.

use serde::{Deserialize, Serialize};

use crate::choice::choices;

/// Every move or guess of a game, for a graph and a list.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Course {
    /// From the first.
    pub steps: Vec<CourseStep>,
    /// The index of the one on show.
    pub selected: usize,
    /// The index of the one to look at first, once it is known.
    pub key: Option<usize>,
    /// How the game went. It is empty or grows while the review is under way.
    pub headline: Vec<String>,
    /// Whether heights run from -1 (the second side wins) to 1, rather than from 0 to 1.
    pub signed: bool,
    /// Whether the board has left the game, for a line that starts at the selected step.
    pub exploring: bool,
}

/// One move or guess.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct CourseStep {
    /// Which disc or guess it is, from 1.
    pub number: usize,
    /// Who played it: 1 or 2.
    pub player: usize,
    /// The column or the code.
    pub label: String,
    /// "Move 7: X plays 4".
    pub title: String,
    /// Its worth, once found.
    pub report: Option<StepReport>,
}

/// The worth of one move or guess.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct StepReport {
    /// How the game stands after it, or the codes left on a logarithmic scale.
    pub height: f64,
    /// Whether the height is an estimate.
    pub estimated: bool,
    /// How to mark it.
    pub sign: Sign,
    /// "mistake", or the counts that a guess got.
    pub verdict: String,
    /// "loses in 5", or how many codes it left.
    pub value: String,
    /// Why, and what was better.
    pub sentences: Vec<String>,
}

choices! {
    /// How a step is marked.
    pub enum Sign {
        /// Nothing against it.
        Plain = "plain",
        /// It did not change the result, but overlooked something plain.
        Careless = "careless",
        /// It changed the result, or the clues had ruled it out.
        Fault = "fault",
        /// Time ran out before a proof.
        Unproven = "unproven",
    }
}

/// The first index after `selected` that is `wanted`, going round to the start.
pub(crate) fn next_after(
    selected: usize,
    count: usize,
    wanted: impl Fn(usize) -> bool,
) -> Option<usize> {
    (1..=count)
        .map(|ahead| (selected + ahead) % count)
        .find(|&index| wanted(index))
}
