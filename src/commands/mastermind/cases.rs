//! `pions mastermind cases`: secrets and guesses to test a scoring function with.

use pions_mastermind::{Alphabet, Code, ParseError, Rules, parse_code, test_cases};
use serde::Serialize;

use crate::commands::Reply;
use crate::context::Context;
use crate::exit::{Exit, Failure};

#[derive(Serialize)]
struct Case {
    secret: String,
    guess: String,
    #[serde(flatten)]
    counts: Option<Counts>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
pub struct Counts {
    pub exact: i64,
    pub misplaced: i64,
}

impl Reply for Case {
    fn text(&self) -> String {
        let Self { secret, guess, .. } = self;
        match self.counts {
            Some(Counts { exact, misplaced }) => format!("{secret} {guess} {exact} {misplaced}"),
            None => format!("{secret} {guess}"),
        }
    }
}

/// The rules, and `--symbols`.
pub struct Exercise {
    pub rules: Rules,
    pub symbols: Option<Alphabet>,
}

impl Exercise {
    /// The right counts.
    pub fn counts(&self, secret: &Code, guess: &Code) -> Counts {
        let feedback = self.rules.score(secret, guess);
        Counts {
            exact: feedback.exact() as i64,
            misplaced: feedback.misplaced() as i64,
        }
    }

    pub fn read(&self, word: &str) -> Result<Code, ParseError> {
        Ok(parse_code(self.rules, self.symbols.as_ref(), word)?.0)
    }

    /// A character for each peg, even where colours have names, so that a code is one word.
    pub fn write(&self, code: &Code) -> String {
        match &self.symbols {
            Some(symbols) => code.pegs().iter().map(|&peg| symbols.symbol(peg)).collect(),
            None => code.to_string(),
        }
    }
}

pub fn run(exercise: &Exercise, with_counts: bool, context: &Context) -> Result<Exit, Failure> {
    for (secret, guess) in test_cases(exercise.rules) {
        let case = Case {
            counts: with_counts.then(|| exercise.counts(&secret, &guess)),
            secret: exercise.write(&secret),
            guess: exercise.write(&guess),
        };
        case.print(context)?;
    }
    Ok(Exit::Done)
}
