//! The clues on the table, and the alphabet in which they are written.

use pions_mastermind::{Alphabet, Clue, Code, Rules, parse_clue, parse_code};
use serde::{Deserialize, Serialize};

use super::CodeView;
use super::stored::StoredBoard;
use crate::{Action, Phrase, Refusal, phrase};

/// Rules, clues, and the alphabet in which codes are written back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(into = "StoredBoard", try_from = "serde_json::Value")]
pub struct Board {
    pub(super) rules: Rules,
    /// The only alphabet, when the colours have names of their own.
    pub(super) symbols: Option<Alphabet>,
    /// `symbols`, or else the alphabet typed last.
    pub(super) alphabet: Alphabet,
    pub(super) clues: Vec<Clue>,
    /// The rows of a real board, where the assistant was told.
    pub(super) turns: Option<usize>,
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

    /// The colours of a real set, if they were given.
    pub fn symbols(&self) -> Option<&Alphabet> {
        self.symbols.as_ref()
    }

    /// The code that was typed, or placed peg by peg.
    pub(super) fn take_code(&mut self, action: &Action) -> Result<Code, Refusal> {
        match action {
            Action::Type(text) => self.read_code(text),
            Action::Pegs(pegs) => self.code_of(pegs),
            _ => Err(phrase!("not-offered").into()),
        }
    }

    /// The same for a secret, of which a refusal must quote nothing.
    pub(super) fn take_secret(&mut self, action: &Action) -> Result<Code, Refusal> {
        let secret = self.take_code(action);
        secret.map_err(|_| phrase!("mm-secret-refused", rules = self.describe()).into())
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

    /// Each clue, from 0, that would read otherwise if `code` were the secret, and how.
    pub(super) fn broken_by(&self, code: &Code) -> impl Iterator<Item = (usize, Phrase)> {
        self.clues.iter().enumerate().filter_map(|(index, clue)| {
            let feedback = self.rules.score(code, &clue.guess);
            let why = phrase!(
                "mm-puzzle-wrong",
                code = self.show(code).text,
                clue = index + 1
            );
            (feedback != clue.feedback)
                .then(|| (index, why.with("counts", super::counts(feedback))))
        })
    }

    /// The last guess, if it was answered with all pegs exact.
    pub(super) fn winning_guess(&self) -> Option<&Code> {
        self.clues
            .last()
            .filter(|clue| self.rules.is_win(clue.feedback))
            .map(|clue| &clue.guess)
    }

    /// Whether the last clue has all pegs exact, and agrees with the others.
    pub(super) fn is_solved(&self) -> bool {
        (self.winning_guess()).is_some_and(|code| self.rules.fits(code, &self.clues))
    }
}
