//! The text forms that need no rules, for [`str::parse`].

use std::str::FromStr;

use super::{Alphabet, AlphabetError, ParseError, content, parse_code, parse_feedback, words};
use crate::{Clue, Code, Difficulty, Feedback, Method, Rules, Scoring};

/// A word that names none of the choices, such as the [`Method`]s.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected one of {}", choices.join(", "))]
pub struct UnknownWord {
    choices: Vec<&'static str>,
}

fn choose<T: Copy>(text: &str, choices: &[(&'static str, T)]) -> Result<T, UnknownWord> {
    let is_meant = |(word, _): &&(&str, T)| word.eq_ignore_ascii_case(text.trim());
    let found = choices.iter().find(is_meant).map(|&(_, choice)| choice);
    found.ok_or_else(|| UnknownWord {
        choices: choices.iter().map(|&(word, _)| word).collect(),
    })
}

/// The rules that allow the most codes and answers of this length.
fn widest(pegs: usize, colors: usize) -> Rules {
    let rules = Rules::new(pegs.clamp(1, Rules::MAX_PEGS), colors).unwrap_or_default();
    rules.with_scoring(Scoring::PerPeg)
}

/// As [`Alphabet::custom`].
impl FromStr for Alphabet {
    type Err = AlphabetError;

    fn from_str(text: &str) -> Result<Self, AlphabetError> {
        Self::custom(text)
    }
}

/// Letters or digits, of any length. [`parse_code`] also checks them against a board.
///
/// ```
/// assert_eq!("aabe".parse::<pions_mastermind::Code>()?.pegs(), [0, 0, 1, 4]);
/// # Ok::<(), pions_mastermind::ParseError>(())
/// ```
impl FromStr for Code {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let text = content(text);
        let pegs = words(&text).flat_map(str::chars).count();
        let in_digits = text.contains(|c: char| c.is_ascii_digit());
        let colors = if in_digits { 10 } else { Rules::MAX_COLORS };
        Ok(parse_code(widest(pegs, colors), None, &text)?.0)
    }
}

/// Any counts that some board gives. [`parse_feedback`] also checks them against one.
impl FromStr for Feedback {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        parse_feedback(widest(Rules::MAX_PEGS, Rules::MAX_COLORS), text)
    }
}

/// `aabb=1,2`, as a clue is shown. [`parse_clue`](super::parse_clue) reads many more forms.
impl FromStr for Clue {
    type Err = ParseError;

    fn from_str(text: &str) -> Result<Self, ParseError> {
        let (guess, counts) = text.split_once('=').ok_or(ParseError::NoCounts)?;
        let guess: Code = guess.parse()?;
        let feedback = parse_feedback(widest(guess.pegs().len(), Rules::MAX_COLORS), counts)?;
        Ok(Self { guess, feedback })
    }
}

/// `standard` or `per-peg`.
impl FromStr for Scoring {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        choose(
            text,
            &[("standard", Self::Standard), ("per-peg", Self::PerPeg)],
        )
    }
}

/// The name of the method, in either case.
impl FromStr for Method {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let methods = [
            ("knuth", Self::Knuth),
            ("parts", Self::Parts),
            ("entropy", Self::Entropy),
            ("expected", Self::Expected),
            ("first", Self::First),
            ("optimal", Self::Optimal),
            ("auto", Self::Auto),
        ];
        choose(text, &methods)
    }
}

/// `easy`, `medium` or `hard`.
impl FromStr for Difficulty {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let difficulties = [
            ("easy", Self::Easy),
            ("medium", Self::Medium),
            ("hard", Self::Hard),
        ];
        choose(text, &difficulties)
    }
}
