//! The clues on the table, and how the front ends draw them.

use pions_mastermind::{Alphabet, Clue, Code, Rules, parse_clue, parse_code};
use serde::{Deserialize, Serialize};

use super::stored::StoredBoard;
use crate::{Phrase, Refusal, Wording};

/// Rules, clues, and the alphabet in which codes are written back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredBoard", try_from = "StoredBoard")]
pub struct Board {
    pub(super) rules: Rules,
    /// The only alphabet, when the colours have names of their own.
    pub(super) symbols: Option<Alphabet>,
    /// `symbols`, or else the alphabet typed last.
    pub(super) alphabet: Alphabet,
    pub(super) clues: Vec<Clue>,
    /// The rows of a real board, where the assistant was told. They are not stored.
    pub(super) turns: Option<usize>,
}

/// The rows of a [`Board`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct BoardView {
    /// Pegs, colours and scoring in a few words.
    pub rules: String,
    /// The length of a code.
    pub pegs: usize,
    /// The symbol of each colour.
    pub symbols: Vec<char>,
    /// Whether a colour may stand twice in a code.
    pub repeats: bool,
    /// The oldest first.
    pub rows: Vec<RowView>,
}

/// A guess and its answer.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct RowView {
    /// The guess.
    pub guess: CodeView,
    /// Pegs of the right colour in the right place.
    pub exact: usize,
    /// Pegs of a right colour in a wrong place.
    pub misplaced: usize,
    /// Both counts in words.
    pub counts: String,
    /// Whether the row is one of those that a note says cannot hold together.
    pub conflict: bool,
}

/// A code, as pegs and as text.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct CodeView {
    /// Colours, from 0.
    pub pegs: Vec<u8>,
    /// In the alphabet of the board.
    pub text: String,
}

impl Board {
    /// A board with no clue. `symbols`, if given, name each colour of `rules`.
    pub fn new(rules: Rules, symbols: Option<Alphabet>) -> Self {
        let alphabet = symbols
            .clone()
            .unwrap_or_else(|| Alphabet::letters(rules.colors()));
        Self {
            rules,
            symbols,
            alphabet,
            clues: Vec::new(),
            turns: None,
        }
    }

    /// The same board holding `clues`.
    #[must_use]
    pub fn with_clues(self, clues: Vec<Clue>) -> Self {
        Self { clues, ..self }
    }

    /// The same board with room for `turns` guesses, within which the assistant tries to win.
    #[must_use]
    pub fn with_turns(self, turns: Option<usize>) -> Self {
        Self { turns, ..self }
    }

    /// The guesses that there is room for, if that was said.
    pub fn turns(&self) -> Option<usize> {
        self.turns
    }

    /// The same board, writing codes in `alphabet` until another is typed.
    #[must_use]
    pub fn written_in(self, alphabet: Alphabet) -> Self {
        Self { alphabet, ..self }
    }

    /// Pegs, colours and scoring.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The oldest first.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Reads a code, and from then on writes codes the way it was typed.
    pub fn read_code(&mut self, text: &str) -> Result<Code, Refusal> {
        let code;
        (code, self.alphabet) = parse_code(self.rules, self.symbols.as_ref(), text)?;
        Ok(code)
    }

    /// Reads a clue, and from then on writes codes the way it was typed.
    pub fn read_clue(&mut self, text: &str) -> Result<Clue, Refusal> {
        let clue;
        (clue, self.alphabet) = parse_clue(self.rules, self.symbols.as_ref(), text)?;
        Ok(clue)
    }

    /// The colour, from 0, that one key names.
    pub fn color_of(&self, key: char) -> Result<u8, Refusal> {
        let one_peg = Rules::new(1, self.rules.colors())?;
        let (code, _) = parse_code(one_peg, self.symbols.as_ref(), &key.to_string())?;
        Ok(code.pegs()[0])
    }

    /// Checks pegs placed one by one, so that a refusal names them by their symbols.
    pub(super) fn code_of(&self, pegs: &[u8]) -> Result<Code, Refusal> {
        let text: String = pegs
            .iter()
            .flat_map(|&color| [self.alphabet.symbol(color), ','])
            .collect();
        Ok(parse_code(self.rules, Some(&self.alphabet), &text)?.0)
    }

    /// `code` for a front end.
    pub fn show(&self, code: &Code) -> CodeView {
        CodeView {
            pegs: code.pegs().to_vec(),
            text: self.alphabet.write(code),
        }
    }

    /// The rules in a few words.
    pub fn describe(&self) -> Phrase {
        super::describe(self.rules, &self.alphabet)
    }

    /// The last guess, if it was answered with all pegs exact.
    pub(super) fn winning_guess(&self) -> Option<&Code> {
        self.clues
            .last()
            .filter(|clue| self.rules.is_win(clue.feedback))
            .map(|clue| &clue.guess)
    }

    /// The rows, with those at `conflict` (from 0) pointed out.
    pub fn view(&self, conflict: &[usize], wording: &Wording) -> BoardView {
        let row = |(index, clue): (usize, &Clue)| RowView {
            guess: self.show(&clue.guess),
            exact: clue.feedback.exact(),
            misplaced: clue.feedback.misplaced(),
            counts: wording.say(&super::counts(clue.feedback)),
            conflict: conflict.contains(&index),
        };
        BoardView {
            rules: wording.say(&self.describe()),
            pegs: self.rules.pegs(),
            symbols: self.alphabet.symbols().to_vec(),
            repeats: self.rules.repeats(),
            rows: self.clues.iter().enumerate().map(row).collect(),
        }
    }
}
