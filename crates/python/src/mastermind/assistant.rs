//! What clues leave, or the slip that leaves nothing.

use pions_mastermind::{self as game, Certainty};
use pyo3::prelude::*;

use super::codes::scoring_name;
use super::{Codes, Number, RawClue, number, pegs, search};
use crate::refusal;

/// Its kind, its colour, and its place or count.
type Fact = (&'static str, u8, Option<usize>, Option<usize>);

/// The clue, its other answer, the codes that would fit, and one of them.
type Correction = (usize, (usize, usize), Option<Number>, Vec<u8>);

#[derive(IntoPyObject)]
pub enum Deduction {
    Open {
        remaining: Option<Number>,
        codes: Vec<Vec<u8>>,
        example: Option<Vec<u8>>,
        facts: Vec<Fact>,
    },
    Conflict {
        clues: Vec<usize>,
        corrections: Vec<Correction>,
        other_scoring: Option<&'static str>,
        one_more_color: bool,
    },
}

fn fact(certainty: Certainty) -> Option<Fact> {
    Some(match certainty {
        Certainty::Absent { color } => ("absent", color, None, None),
        Certainty::At { place, color } => ("at", color, Some(place), None),
        Certainty::Exactly { color, count } => ("exactly", color, None, Some(count)),
        Certainty::AtLeast { color, count } => ("at_least", color, None, Some(count)),
        _ => return None,
    })
}

fn correction(correction: &game::Correction) -> Correction {
    let counts = (correction.feedback.exact(), correction.feedback.misplaced());
    let remaining = number(correction.remaining);
    (
        correction.clue,
        counts,
        remaining,
        pegs(&correction.example),
    )
}

#[pyfunction]
pub fn deduce(py: Python, codes: &Codes, clues: Vec<RawClue>) -> PyResult<Deduction> {
    let clues = codes.clues(&clues)?;
    let deduction = search(py, None, |control| {
        game::deduce(codes.0, &clues, control).map_err(refusal)
    })?;
    Ok(match deduction {
        game::Deduction::Open(open) => Deduction::Open {
            remaining: number(open.remaining),
            codes: open.codes.iter().map(pegs).collect(),
            example: open.example.as_ref().map(pegs),
            facts: open.certainties.into_iter().filter_map(fact).collect(),
        },
        game::Deduction::Conflict(conflict) => Deduction::Conflict {
            corrections: conflict.corrections.iter().map(correction).collect(),
            other_scoring: conflict.other_scoring.map(scoring_name),
            one_more_color: conflict.one_more_color,
            clues: conflict.clues,
        },
    })
}

#[derive(IntoPyObject)]
pub struct Step {
    technique: &'static str,
    clues: Vec<usize>,
    uses: Vec<usize>,
    places: Vec<usize>,
    colors: Vec<usize>,
    least: usize,
    most: usize,
}

#[pyfunction]
pub fn reason(py: Python, codes: &Codes, clues: Vec<RawClue>) -> PyResult<Vec<Step>> {
    let clues = codes.clues(&clues)?;
    let reasoning = search(py, None, |control| {
        game::reason(codes.0, &clues, control).map_err(refusal)
    })?;
    let step = |step: &game::Step| Step {
        technique: step.technique.name(),
        clues: step.clues.clone(),
        uses: step.uses.clone(),
        places: step.fact.places().collect(),
        colors: step.fact.colors().map(usize::from).collect(),
        least: step.fact.min(),
        most: step.fact.max(),
    };
    Ok(reasoning.steps().iter().map(step).collect())
}
