//! The best guess, the best strategy, and how another guess compares.

use pions_mastermind::{self as game, Breaker, Method, Strategy, StrategyError, StrategyOptions};
use pyo3::prelude::*;

use super::{Codes, Number, RawClue, number, pegs, search};
use crate::refusal;

#[derive(IntoPyObject)]
pub struct Advice {
    guess: Vec<u8>,
    proven: bool,
    possible: bool,
    expected: Option<f64>,
}

#[pyfunction]
pub fn next_guess(
    py: Python,
    codes: &Codes,
    clues: Vec<RawClue>,
    turns: Option<usize>,
    seed: u64,
    threads: usize,
    seconds: Option<f64>,
) -> PyResult<Advice> {
    let clues = codes.clues(&clues)?;
    search(py, seconds, |control| {
        // A breaker's threads would not survive a fork of the interpreter, so none is kept.
        let breaker = Breaker::new(codes.0).with_seed(seed).with_threads(threads);
        let advice = breaker
            .next_guess(&clues, turns, control)
            .map_err(refusal)?;
        Ok(Advice {
            guess: pegs(&advice.guess),
            proven: advice.proven,
            possible: advice.possible,
            expected: advice.expected,
        })
    })
}

/// The least total, the least worst case, and whether both were proven within `seconds`. If not,
/// they are the best found.
#[pyfunction]
pub fn optimum(py: Python, codes: &Codes, seconds: f64) -> PyResult<(usize, usize, bool)> {
    let rules = codes.0;
    let proof = search(py, Some(seconds), |control| {
        let optimal = StrategyOptions::new(Method::Optimal);
        let Ok(best) = Strategy::build(rules, &optimal, control) else {
            return Ok(None);
        };
        let mut worst = best.worst();
        loop {
            match Strategy::build(rules, &optimal.clone().with_max_guesses(worst - 1), control) {
                Ok(shorter) => worst = shorter.worst(),
                Err(error) => {
                    let is_proven = matches!(error, StrategyError::Impossible { .. });
                    return Ok(Some((best.total(), worst, is_proven)));
                }
            }
        }
    })?;
    let found = || {
        search(py, None, |control| {
            let auto = StrategyOptions::new(Method::Auto);
            let best = Strategy::build(rules, &auto, control).map_err(refusal)?;
            Ok((best.total(), best.worst(), false))
        })
    };
    proof.map_or_else(found, Ok)
}

#[derive(IntoPyObject)]
pub struct Review {
    before: Option<Number>,
    after: Option<Number>,
    contradicts: Vec<usize>,
    /// `expected`, `best`, `best_expected` and `proven`.
    cost: Option<(f64, Vec<u8>, f64, bool)>,
    /// `better`, `worse`, `expected_remaining` and `proven`.
    luck: Option<(f64, f64, f64, bool)>,
}

#[pyfunction]
pub fn review_guess(
    py: Python,
    codes: &Codes,
    earlier: Vec<RawClue>,
    clue: RawClue,
    seconds: Option<f64>,
) -> PyResult<Review> {
    let (earlier, clue) = (codes.clues(&earlier)?, codes.clue(&clue)?);
    let review = search(py, seconds, |control| {
        game::review_guess(codes.0, &earlier, &clue, None, control).map_err(refusal)
    })?;
    Ok(Review {
        before: number(review.before),
        after: number(review.after),
        contradicts: review.contradicts,
        cost: (review.cost).map(|cost| {
            (
                cost.expected,
                pegs(&cost.best),
                cost.best_expected,
                cost.proven,
            )
        }),
        luck: (review.luck).map(|luck| {
            (
                luck.better,
                luck.worse,
                luck.expected_remaining,
                luck.proven,
            )
        }),
    })
}
