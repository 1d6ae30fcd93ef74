//! The rules: which rows are codes, and how they score.

use pions_mastermind::{Clue, Code, Control, Mark, Rules, Scoring, parse_clue, parse_code};
use pyo3::prelude::*;

use super::{RawClue, pegs, raw, search};
use crate::refusal;

/// The most codes that are gone through one by one.
const MOST_LISTED: u64 = 1 << 24;

/// A loop over so few codes needs no way to be interrupted, and so no thread to wait on.
const BRIEF: u64 = 1 << 14;

#[pyclass(frozen, module = "pions._native")]
pub struct Codes(pub Rules);

impl Codes {
    pub fn code(&self, pegs: &[u8]) -> PyResult<Code> {
        self.0.code(pegs).map_err(refusal)
    }

    pub fn clue(&self, (guess, (exact, misplaced)): &RawClue) -> PyResult<Clue> {
        Ok(Clue {
            guess: self.code(guess)?,
            feedback: self.0.feedback(*exact, *misplaced).map_err(refusal)?,
        })
    }

    pub fn clues(&self, clues: &[RawClue]) -> PyResult<Vec<Clue>> {
        clues.iter().map(|clue| self.clue(clue)).collect()
    }
}

/// Runs a loop over `count` codes.
fn go_through<R: Send>(
    py: Python,
    count: u64,
    work: impl FnOnce(&Control) -> PyResult<R> + Send,
) -> PyResult<R> {
    match count {
        ..=BRIEF => work(&Control::new()),
        _ => search(py, None, work),
    }
}

pub fn scoring_name(scoring: Scoring) -> &'static str {
    match scoring {
        Scoring::PerPeg => "per-peg",
        _ => "standard",
    }
}

fn mark_name(mark: Mark) -> &'static str {
    match mark {
        Mark::Exact => "exact",
        Mark::Misplaced => "misplaced",
        Mark::Absent => "absent",
    }
}

#[pymethods]
impl Codes {
    #[new]
    fn new(pegs: usize, colors: usize, repeats: bool, scoring: &str) -> PyResult<Self> {
        let scoring = [Scoring::Standard, Scoring::PerPeg]
            .into_iter()
            .find(|&known| scoring_name(known) == scoring)
            .ok_or_else(|| {
                refusal(format!(
                    "scoring is 'standard' or 'per-peg', not '{scoring}'"
                ))
            })?;
        let rules = Rules::new(pegs, colors)
            .map_err(refusal)?
            .with_scoring(scoring);
        match repeats {
            true => Ok(Self(rules)),
            false => rules.without_repeats().map(Self).map_err(refusal),
        }
    }

    fn check_code(&self, pegs: &[u8]) -> PyResult<()> {
        self.code(pegs).map(drop)
    }

    fn check_clue(&self, clue: RawClue) -> PyResult<()> {
        self.clue(&clue).map(drop)
    }

    fn parse_code(&self, text: &str) -> PyResult<Vec<u8>> {
        Ok(pegs(&parse_code(self.0, None, text).map_err(refusal)?.0))
    }

    fn parse_clue(&self, text: &str) -> PyResult<RawClue> {
        Ok(raw(&parse_clue(self.0, None, text).map_err(refusal)?.0))
    }

    fn random_code(&self, seed: u64) -> Vec<u8> {
        pegs(&self.0.random_code(seed))
    }

    fn score(&self, secret: &[u8], guess: &[u8]) -> PyResult<(usize, usize)> {
        let feedback = self.0.score(&self.code(secret)?, &self.code(guess)?);
        Ok((feedback.exact(), feedback.misplaced()))
    }

    fn marks(&self, secret: &[u8], guess: &[u8]) -> PyResult<Vec<&'static str>> {
        let marks = self.0.marks(&self.code(secret)?, &self.code(guess)?);
        Ok(marks.into_iter().map(mark_name).collect())
    }

    /// The two counts of each secret against the guess of the same rank.
    fn scores(&self, py: Python, secrets: &[u8], guesses: &[u8]) -> PyResult<Vec<u8>> {
        let pairs = secrets
            .chunks(self.0.pegs())
            .zip(guesses.chunks(self.0.pegs()));
        go_through(py, pairs.len() as u64, |control| {
            let mut counts = Vec::new();
            for (secret, guess) in pairs.take_while(|_| !control.should_stop()) {
                let (exact, misplaced) = self.score(secret, guess)?;
                counts.extend([exact as u8, misplaced as u8]);
            }
            Ok(counts)
        })
    }

    /// The codes that fit, end to end.
    fn fitting(&self, py: Python, clues: Vec<RawClue>) -> PyResult<Vec<u8>> {
        let count = self.0.count().unwrap_or(u64::MAX);
        if count > MOST_LISTED {
            return Err(refusal(format!(
                "more than {MOST_LISTED} codes are too many to list"
            )));
        }
        let clues = self.clues(&clues)?;
        go_through(py, count, |control| {
            let codes = self.0.codes().take_while(|_| !control.should_stop());
            let fitting = codes.filter(|code| self.0.fits(code, &clues));
            Ok(fitting.flat_map(|code| pegs(&code)).collect())
        })
    }
}
