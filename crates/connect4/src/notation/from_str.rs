//! The text forms that need no rules, for [`str::parse`].

use std::str::FromStr;

use crate::rules::MAX_SIDE;
use crate::{
    Column, Difficulty, Level, MoveError, Notation, Player, Position, PositionError, Rules,
    RulesError,
};

/// A word that names none of the choices, such as the [`Level`]s.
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

/// Moves on the classic board, or a board of any size, with lines of four.
///
/// ```
/// assert_eq!("4453".parse::<pions_connect4::Position>()?.discs(), 4);
/// # Ok::<(), pions_connect4::PositionError>(())
/// ```
impl FromStr for Position {
    type Err = PositionError;

    fn from_str(text: &str) -> Result<Self, PositionError> {
        Ok(Notation::new(Rules::default()).read(text)?.position)
    }
}

/// A size such as `7x6` or `8`, with lines of four.
impl FromStr for Rules {
    type Err = RulesError;

    fn from_str(text: &str) -> Result<Self, RulesError> {
        let (width, height) = Self::parse_size(text)?;
        Self::new(width, height, Self::default().connect())
    }
}

/// A number from 1 or a letter, on the widest board.
impl FromStr for Column {
    type Err = MoveError;

    fn from_str(text: &str) -> Result<Self, MoveError> {
        let widest = Rules::new(MAX_SIDE, MAX_SIDE, Rules::MIN_CONNECT);
        widest.unwrap_or_default().parse_column(text)
    }
}

/// `X` or `1`, and `O` or `2`.
impl FromStr for Player {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let (one, two) = (Self::One, Self::Two);
        choose(text, &[("X", one), ("1", one), ("O", two), ("2", two)])
    }
}

/// Its [name](Level::name), in either case.
impl FromStr for Level {
    type Err = UnknownWord;

    fn from_str(text: &str) -> Result<Self, UnknownWord> {
        let levels = Self::ALL.iter().map(|&level| (level.name(), level));
        choose(text, &Vec::from_iter(levels))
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
