//! The code breaker: the next guess on any board, in the time allowed.

mod appraise;
mod chance;
mod lookahead;
mod notebook;
mod opening;
mod think;

use std::fmt;
use std::sync::{Mutex, MutexGuard};

pub(crate) use appraise::Appraisal;
use notebook::Notebook;
use opening::Opening;
use think::Position;
pub(crate) use think::tree;

use crate::list::CodeList;
use crate::one_step::OneStep;
use crate::symmetry::Symmetry;
use crate::workers::Workers;
use crate::{Clue, Code, CodeError, Control, Rules};

/// A guess, and how much is known about it.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Advice {
    /// The code to play.
    pub guess: Code,
    /// Whether the guess is proven optimal: none needs fewer guesses on average, among those that
    /// are sure to win in the turns left. If none is sure to, none has a better
    /// [`chance`](Self::chance).
    pub proven: bool,
    /// Whether the guess can be the secret. If not, it is only a probe.
    pub possible: bool,
    /// The guesses still needed on average, this one included, where that was worked out. It is an
    /// estimate unless the guess is proven.
    pub expected: Option<f64>,
    /// The share of the remaining codes that are found within the turns left, where those are
    /// limited and it was worked out. Unless the guess is proven, better play may find more.
    pub chance: Option<f64>,
}

impl Advice {
    /// Whether the guess is known to lead to a win within the turns left, whatever the secret.
    /// It is false when no limit was given.
    pub fn secured(&self) -> bool {
        self.chance == Some(1.0)
    }
}

/// Why there is no next guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum BreakError {
    /// It is proven that no code fits the clues.
    #[error("no code fits the clues")]
    Contradiction,
    /// The guess of a clue belongs to other rules.
    #[error("a guess does not follow the rules: {0}")]
    Guess(#[from] CodeError),
}

/// Finds a secret from the answers alone, on any board.
///
/// On boards of up to 2²⁰ codes it plays optimally where it can prove that in time, and looks
/// ahead elsewhere. On larger ones it searches for codes that fit the clues.
///
/// ```
/// use pions_mastermind::{Breaker, Control, Rules};
///
/// let advice = Breaker::new(Rules::new(4, 6)?).next_guess(&[], None, &Control::new())?;
/// assert_eq!(advice.guess.to_string(), "aabc");
/// assert!(advice.proven);
/// assert_eq!(advice.expected, Some(5625.0 / 1296.0));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Breaker {
    rules: Rules,
    seed: u64,
    workers: Workers,
    notebook: Option<Mutex<Notebook>>,
}

impl Breaker {
    /// A breaker with seed 0 that uses every core.
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            seed: 0,
            workers: Workers::new(0),
            notebook: None,
        }
    }

    /// Uses this many threads, with the `threads` feature; 0 is one for each core.
    #[must_use]
    pub fn with_threads(mut self, threads: usize) -> Self {
        self.workers = Workers::new(threads);
        self
    }

    /// Seeds the sampling that large boards need.
    #[must_use]
    pub fn with_seed(mut self, seed: u64) -> Self {
        self.seed = seed;
        self
    }

    /// Remembers its advice, in bounded memory, and repeats it at once when the same clues come
    /// again, even if it was cut short the first time. Games against many secrets share their
    /// first turns, so this makes them much faster.
    #[must_use]
    pub fn remembering(mut self) -> Self {
        self.notebook = Some(Mutex::default());
        self
    }

    /// The rules that it plays by.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// The guess to play after `clues`.
    ///
    /// `turns_left` counts this guess. Where a win within it can be secured, that comes before the
    /// lowest average. Where it cannot, the guess is the one that wins most often.
    ///
    /// There is always a guess, however soon `control` stops the search. If `control` has a stop
    /// callback, the search for a proof may go on until it fires. Without one, the work is bounded
    /// and the advice depends on nothing but the arguments and the seed.
    ///
    /// # Errors
    ///
    /// See [`BreakError`].
    pub fn next_guess(
        &self,
        clues: &[Clue],
        turns_left: Option<usize>,
        control: &Control,
    ) -> Result<Advice, BreakError> {
        self.rules.check(clues, None)?;
        if !self.rules.is_listable() {
            return self.unlisted(clues, control);
        }
        if let Some(advice) = self
            .notebook()
            .and_then(|notes| notes.advice(clues, turns_left))
        {
            return Ok(advice);
        }
        let codes = self.remaining(clues)?;
        let turns = turns_left.unwrap_or(usize::MAX);
        let choice = self.think(&codes, clues, turns, control, |at| {
            at.choose(control.can_stop())
        });
        let per_code = |count: usize| count as f64 / codes.len() as f64;
        let advice = Advice {
            possible: self.rules.fits(&choice.guess, clues),
            expected: choice.total.map(per_code),
            chance: turns_left.and(choice.found).map(per_code),
            proven: choice.proven,
            guess: choice.guess,
        };
        if let Some(mut notebook) = self.notebook() {
            notebook.write(clues, turns_left, codes, advice.clone());
        }
        Ok(advice)
    }

    fn unlisted(&self, clues: &[Clue], control: &Control) -> Result<Advice, BreakError> {
        let guess = crate::unlisted::next_guess(self.rules, clues, self.seed, control)
            .ok_or(BreakError::Contradiction)?;
        Ok(Advice {
            possible: self.rules.fits(&guess, clues),
            proven: false,
            expected: None,
            chance: None,
            guess,
        })
    }

    /// Prices `guess` against the best guess after `clues`, without a limit on the turns. There is
    /// no appraisal if too many codes remain, if none does, or if time runs out first.
    pub(crate) fn appraise(
        &self,
        clues: &[Clue],
        guess: &Code,
        control: &Control,
    ) -> Option<Appraisal> {
        control.check().ok()?;
        let codes = self
            .rules
            .is_listable()
            .then(|| self.remaining(clues))?
            .ok()?;
        self.think(&codes, clues, usize::MAX, control, |at| at.appraise(guess))
    }

    fn remaining(&self, clues: &[Clue]) -> Result<CodeList, BreakError> {
        let narrowed = clues.split_last().and_then(|(last, earlier)| {
            let before = self.notebook()?.codes(earlier)?;
            Some(before.narrowed(last))
        });
        let codes = narrowed.unwrap_or_else(|| CodeList::fitting(self.rules, clues));
        if codes.is_empty() {
            Err(BreakError::Contradiction)
        } else {
            Ok(codes)
        }
    }

    fn think<R>(
        &self,
        codes: &CodeList,
        clues: &[Clue],
        turns: usize,
        control: &Control,
        question: impl FnOnce(Position) -> R,
    ) -> R {
        question(Position {
            codes,
            symmetry: &Symmetry::new(self.rules, clues),
            opening: Opening::find(self.rules, clues),
            turns,
            seed: self.seed,
            player: &OneStep::new(&self.workers, control.silent()),
            workers: &self.workers,
            control: control.silent(),
        })
    }

    fn notebook(&self) -> Option<MutexGuard<'_, Notebook>> {
        self.notebook.as_ref()?.lock().ok()
    }
}

impl fmt::Debug for Breaker {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Breaker")
            .field("rules", &self.rules)
            .field("seed", &self.seed)
            .finish_non_exhaustive()
    }
}
