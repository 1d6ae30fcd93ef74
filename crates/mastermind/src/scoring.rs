//! The plain scorer: one secret against one guess, on any board.

use crate::{Clue, Code, CodeError, Feedback, FeedbackError, Mark, Rules};

/// How misplaced pegs are counted.
///
/// For the secret `ab` and the guess `aa`, both rules find one exact peg. The second `a` is absent
/// under [`Standard`](Self::Standard) and misplaced under [`PerPeg`](Self::PerPeg).
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Serialize, serde::Deserialize,
)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Scoring {
    /// A peg of the secret is matched once: exact matches first, then from left to right.
    #[default]
    Standard,
    /// A peg that is not exact is misplaced when its colour stands anywhere in the secret.
    PerPeg,
}

impl Rules {
    /// The answer that `guess` receives when the secret is `secret`.
    ///
    /// Here, in [`marks`](Self::marks) and in [`fits`](Self::fits), codes are not checked against
    /// the board. Of two codes of different lengths, the longer is cut short.
    /// [`checked_score`](Self::checked_score) refuses them.
    ///
    /// ```
    /// use pions_mastermind::Rules;
    ///
    /// let rules = Rules::default();
    /// let feedback = rules.score(&rules.code(&[0, 1, 2, 3])?, &rules.code(&[0, 0, 1, 1])?);
    /// assert_eq!((feedback.exact(), feedback.misplaced()), (1, 1));
    /// # Ok::<(), pions_mastermind::CodeError>(())
    /// ```
    pub fn score(self, secret: &Code, guess: &Code) -> Feedback {
        self.score_pegs(secret.pegs(), guess.pegs())
    }

    /// [`score`](Self::score), for codes that may not be of this board, such as parsed ones.
    ///
    /// ```
    /// use pions_mastermind::Rules;
    ///
    /// let (rules, secret) = (Rules::default(), "abcd".parse()?);
    /// assert_eq!(rules.checked_score(&secret, &"aabb".parse()?)?.exact(), 1);
    /// assert!(rules.checked_score(&secret, &"abc".parse()?).is_err());
    /// assert!(rules.checked_score(&"abcf".parse()?, &secret).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn checked_score(self, secret: &Code, guess: &Code) -> Result<Feedback, CodeError> {
        self.check(&[], [secret, guess])?;
        Ok(self.score(secret, guess))
    }

    /// [`score`](Self::score) for bare pegs.
    pub(crate) fn score_pegs(self, secret: &[u8], guess: &[u8]) -> Feedback {
        let (mut exact, mut misplaced) = (0, 0);
        for mark in self.mark_each(secret, guess) {
            exact += usize::from(mark == Mark::Exact);
            misplaced += usize::from(mark == Mark::Misplaced);
        }
        Feedback::new(exact, misplaced)
    }

    /// The mark of each peg of `guess`, from left to right.
    pub fn marks(self, secret: &Code, guess: &Code) -> Vec<Mark> {
        self.mark_each(secret.pegs(), guess.pegs()).collect()
    }

    fn mark_each(self, secret: &[u8], guess: &[u8]) -> impl Iterator<Item = Mark> {
        let matched_once = self.scoring() == Scoring::Standard;
        let mut available = [0u8; Rules::MAX_COLORS];
        for (&hidden, &played) in secret.iter().zip(guess) {
            available[usize::from(hidden)] += u8::from(hidden != played || !matched_once);
        }
        secret.iter().zip(guess).map(move |(&hidden, &played)| {
            let left = &mut available[usize::from(played)];
            if hidden == played {
                Mark::Exact
            } else if *left > 0 {
                *left -= u8::from(matched_once);
                Mark::Misplaced
            } else {
                Mark::Absent
            }
        })
    }

    /// Checks two counts that a person gave.
    ///
    /// # Errors
    ///
    /// Refuses counts that add up to more than the pegs and, under standard scoring, a single
    /// misplaced peg among exact ones. Other impossible answers show up as contradictions.
    pub fn feedback(self, exact: usize, misplaced: usize) -> Result<Feedback, FeedbackError> {
        let pegs = self.pegs();
        if exact.saturating_add(misplaced) > pegs {
            Err(FeedbackError::TooMany {
                exact,
                misplaced,
                pegs,
            })
        } else if (exact, misplaced) == (pegs - 1, 1) && self.scoring() == Scoring::Standard {
            Err(FeedbackError::OnlyPerPeg { exact })
        } else {
            Ok(Feedback::new(exact, misplaced))
        }
    }

    /// Whether every peg is exact.
    pub fn is_win(self, feedback: Feedback) -> bool {
        feedback.exact() == self.pegs()
    }

    /// Whether `code`, as the secret, would have given every one of these clues.
    pub fn fits(self, code: &Code, clues: &[Clue]) -> bool {
        clues
            .iter()
            .all(|clue| self.score(code, &clue.guess) == clue.feedback)
    }
}
