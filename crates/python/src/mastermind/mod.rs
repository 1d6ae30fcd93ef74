//! Mastermind. A code travels as bytes, one for each peg.

mod assistant;
mod breaker;
mod codes;

pub use assistant::{deduce, reason};
pub use breaker::{next_guess, optimum, review_guess};
pub use codes::Codes;

use pions_mastermind::{Clue, Code, Control, Count};
use pyo3::prelude::*;

use crate::waiting::wait_for;

/// A guess, then its exact and misplaced counts.
type RawClue = (Vec<u8>, (usize, usize));

fn raw(clue: &Clue) -> RawClue {
    let counts = (clue.feedback.exact(), clue.feedback.misplaced());
    (pegs(&clue.guess), counts)
}

fn pegs(code: &Code) -> Vec<u8> {
    code.pegs().to_vec()
}

/// An `int` if it is exact and a `float` if it is an estimate.
#[derive(IntoPyObject)]
pub enum Number {
    Exact(u64),
    Estimate(f64),
}

fn number(count: Count) -> Option<Number> {
    let exact = count.exact().map(Number::Exact);
    exact.or(count.approximate().map(Number::Estimate))
}

/// Runs a search, which may use all its `seconds`, or without them does a fixed amount of work.
fn search<R: Send>(
    py: Python,
    seconds: Option<f64>,
    work: impl FnOnce(&Control) -> PyResult<R> + Send,
) -> PyResult<R> {
    wait_for(py, seconds, |stop| match seconds {
        Some(_) => work(&Control::new().stop_when(stop)),
        None => work(&Control::new().interrupt_when(stop)),
    })
}
