//! The seats, the secret and the clues of a game of Mastermind.

use std::ops::RangeInclusive;

use pions_mastermind::Code;

use super::{Board, Breaker, Maker};
use crate::record::Ending;
use crate::{Phrase, Side, phrase};

/// The numbers of turns that a game may have.
pub const TURNS: RangeInclusive<usize> = 1..=999;

#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub board: Board,
    /// How many guesses the breaker has in all.
    pub turns: usize,
    pub maker: Maker,
    pub breaker: Breaker,
    /// `None` until it is chosen, against the adversary, and when a person keeps it in mind.
    pub secret: Option<Code>,
    /// A code that fits every answer of the adversary.
    pub witness: Option<Code>,
    /// The guess that waits for its answer.
    pub guess: Option<Code>,
    /// Whether a person is to type a secret for the computer, rather than keep one in mind.
    pub asks_secret: bool,
    /// Whether a person's counts have used up the turns, and are not known to agree.
    pub unchecked: bool,
}

impl Play {
    pub fn new(board: Board, turns: usize, maker: Maker, breaker: Breaker) -> Self {
        Self {
            board: board.with_turns(None),
            turns,
            maker,
            breaker,
            secret: None,
            witness: None,
            guess: None,
            asks_secret: false,
            unchecked: false,
        }
    }

    /// The same, where the computer has drawn its secret if it had to.
    pub fn with_secret_from(mut self, seed: u64) -> Self {
        if self.maker == Maker::Computer {
            (self.secret).get_or_insert_with(|| self.board.rules.random_code(seed));
        }
        self
    }

    /// Whether a game can have come to this.
    pub fn validate(&self) -> Result<(), Phrase> {
        let (rules, clues) = (self.board.rules, self.board.clues());
        if !TURNS.contains(&self.turns) {
            return Err(phrase!(
                "mm-turns-out-of-range",
                min = *TURNS.start(),
                max = *TURNS.end()
            ));
        }
        if self.maker == Maker::Adversary && self.secret.is_some() {
            return Err(phrase!("mm-adversary-has-no-secret"));
        }
        let played = clues.len() + usize::from(self.guess.is_some());
        let before_the_last = &clues[..played.saturating_sub(1)];
        if played > self.turns
            || before_the_last
                .iter()
                .any(|clue| rules.is_win(clue.feedback))
        {
            return Err(phrase!("mm-played-after-end"));
        }
        let can_wait = self.maker == Maker::Adversary || self.person_counts();
        if (self.guess.is_some() && !can_wait) || (self.unchecked && !self.person_counts()) {
            return Err(phrase!("mm-answer-missing"));
        }
        match self.secret.as_ref().or(self.witness.as_ref()) {
            Some(secret) if !rules.fits(secret, clues) => Err(phrase!("mm-secret-does-not-fit")),
            None if self.maker == Maker::Computer
                || !(clues.is_empty() || self.person_counts()) =>
            {
                Err(phrase!("mm-secret-missing"))
            }
            _ => Ok(()),
        }
    }

    /// Whether the secret is only in a person's mind, so that they give the counts.
    pub fn person_counts(&self) -> bool {
        (self.maker, self.breaker) == (Maker::Human, Breaker::Computer)
            && self.secret.is_none()
            && !self.asks_secret
    }

    /// Whether a person has yet to type the secret.
    pub fn awaits_secret(&self) -> bool {
        self.maker == Maker::Human && self.secret.is_none() && !self.person_counts()
    }

    pub fn turns_left(&self) -> usize {
        self.turns - self.board.clues.len()
    }

    /// `None` also while the answers contradict each other.
    pub fn ending(&self) -> Option<Ending> {
        match self.board.winning_guess() {
            Some(_) => self.board.is_solved().then_some(Ending::Won(Side::BREAKER)),
            None => (self.turns_left() == 0 && !self.unchecked).then_some(Ending::Won(Side::MAKER)),
        }
    }

    /// The code to show once the game is over, unless it stayed in the maker's mind.
    pub fn solution(&self) -> Option<&Code> {
        let found = self.board.winning_guess();
        found.or(self.secret.as_ref()).or(self.witness.as_ref())
    }

    /// The rules and the turns, with no clue.
    pub fn empty_board(&self) -> Board {
        let board = self.board.clone().with_clues(Vec::new());
        board.with_turns(Some(self.turns))
    }

    /// A guess of the computer's that has no answer yet is nobody's move, and does not count.
    pub fn leads_to(&self, later: &Self) -> bool {
        let setting = |play: &Self| (play.board.rules, play.turns, play.maker, play.breaker);
        let Some(further) = later.board.clues.strip_prefix(self.board.clues()) else {
            return false;
        };
        let next_guess = further
            .first()
            .map(|clue| &clue.guess)
            .or(later.guess.as_ref());
        let own_guess = self
            .guess
            .as_ref()
            .filter(|_| self.breaker == Breaker::Human);
        setting(self) == setting(later)
            && (self.awaits_secret() || self.secret == later.secret)
            && own_guess.is_none_or(|guess| Some(guess) == next_guess)
    }

    /// The same rules and seats, and a new secret, chosen in the same way.
    pub fn rematch(&self, seed: u64) -> Self {
        let is_typed = self.maker == Maker::Human && !self.person_counts();
        Self {
            asks_secret: is_typed && self.breaker == Breaker::Computer,
            ..Self::new(self.empty_board(), self.turns, self.maker, self.breaker)
        }
        .with_secret_from(seed)
    }
}
