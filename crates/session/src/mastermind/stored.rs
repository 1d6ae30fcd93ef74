//! Rules, clues and secrets as they stand in records, links and jobs.

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use pions_mastermind::{Alphabet, Clue, Code, Rules, parse_code};
use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Board;
use crate::json::Json;
use crate::{Choice, Field, Options, Refusal, phrase};

#[derive(Serialize)]
pub(crate) struct StoredBoard {
    rules: StoredRules,
    /// Whether the player writes codes in digits.
    #[serde(skip_serializing_if = "std::ops::Not::not")]
    digits: bool,
    clues: Vec<StoredClue>,
    /// The rows of a real board. A game has `turns` of its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    rows: Option<usize>,
}

#[derive(Serialize)]
struct StoredRules {
    #[serde(flatten)]
    rules: Rules,
    #[serde(skip_serializing_if = "Option::is_none")]
    symbols: Option<String>,
}

/// The guess is always in letters, whatever the player's alphabet.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct StoredClue {
    pub guess: String,
    pub exact: usize,
    pub misplaced: usize,
}

impl StoredClue {
    pub fn new(clue: &Clue) -> Self {
        Self {
            guess: clue.guess.to_string(),
            exact: clue.feedback.exact(),
            misplaced: clue.feedback.misplaced(),
        }
    }

    pub fn open(&self, rules: Rules) -> Result<Clue, Refusal> {
        let (guess, _) = parse_code(rules, None, &self.guess)?;
        Ok(Clue {
            guess,
            feedback: rules.feedback(self.exact, self.misplaced)?,
        })
    }
}

impl From<Board> for StoredBoard {
    fn from(board: Board) -> Self {
        Self {
            rules: StoredRules {
                rules: board.rules,
                symbols: board.symbols.as_ref().map(Alphabet::to_string),
            },
            rows: board.turns,
            digits: board.symbols.is_none() && board.alphabet.symbol(0) == '1',
            clues: board.clues.iter().map(StoredClue::new).collect(),
        }
    }
}

impl TryFrom<Value> for Board {
    type Error = Refusal;

    fn try_from(value: Value) -> Result<Self, Refusal> {
        Self::from_json(&Json::new(&value))
    }
}

impl Board {
    pub(crate) fn from_json(json: &Json) -> Result<Self, Refusal> {
        let rules = json.inside("rules");
        let colors: usize = rules.get("colors")?;
        let mut board = Options::default()
            .with(Field::Pegs, rules.get::<usize>("pegs")?)
            .with(Field::Colors, colors)
            .with(
                Field::Repeats,
                if rules.get("repeats")? { "yes" } else { "no" },
            )
            .with(
                Field::Scoring,
                rules.get::<pions_mastermind::Scoring>("scoring")?.key(),
            )
            .with_some(Field::Symbols, rules.get::<Option<String>>("symbols")?)
            .with_some(Field::Turns, json.get::<Option<usize>>("rows")?)
            .board()?;
        if board.rules.colors() != colors {
            return Err(phrase!("mm-symbols-mismatch", colors = colors).into());
        }
        for clue in json.items("clues")? {
            let (guess, exact) = (clue.get("guess")?, clue.get("exact")?);
            let misplaced = clue.get("misplaced")?;
            board.clues.push(
                StoredClue {
                    guess,
                    exact,
                    misplaced,
                }
                .open(board.rules)?,
            );
        }
        if json.or_default("digits")? && board.symbols.is_none() {
            board.alphabet = Alphabet::digits(colors)?;
        }
        Ok(board)
    }
}

/// Hides a code from a glance, not from a program. Each byte is its peg plus a scramble of
/// the byte before, so that equal pegs do not look alike.
pub(crate) fn seal(code: &Code) -> String {
    let mut previous = 0;
    let chain = |peg: &u8| {
        previous = peg.wrapping_add(scramble(previous));
        previous
    };
    BASE64_URL_SAFE_NO_PAD.encode(code.pegs().iter().map(chain).collect::<Vec<u8>>())
}

/// The reverse of [`seal`].
pub(crate) fn unseal(rules: Rules, sealed: &str) -> Result<Code, Refusal> {
    let open = || {
        let bytes = BASE64_URL_SAFE_NO_PAD.decode(sealed).ok()?;
        let before = std::iter::once(&0).chain(&bytes);
        let pegs: Vec<u8> = bytes
            .iter()
            .zip(before)
            .map(|(byte, &previous)| byte.wrapping_sub(scramble(previous)))
            .collect();
        rules.code(&pegs).ok()
    };
    open().ok_or(phrase!("mm-sealed-unreadable").into())
}

fn scramble(byte: u8) -> u8 {
    byte.wrapping_mul(37).wrapping_add(101)
}
