//! Puzzles: a few clues that leave exactly one code, and none to spare.

use std::ops::ControlFlow;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::fitting::{OutOfWork, Sketch, Solver, Work};
use crate::{Clue, Code, Control, Reasoning, Rules, Technique, reasoning};

const FEWEST_CLUES: usize = 3;
/// The work of all the drafts, about a third of a second, and of any one proof among them.
const STEPS: u64 = 30_000_000;
const STEPS_A_PROOF: u64 = 600_000;
/// Drafts fail only on the smallest boards and the largest. Far fewer tries than this are enough
/// wherever a puzzle exists, which the tests check against an exhaustive search.
const TRIES: usize = 2000;

/// The hardest [`Technique`] that a puzzle needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Each step reads one clue at most, and counts its pegs or its exact pegs.
    Easy,
    /// Some step compares two clues, or goes by the misplaced pegs.
    #[default]
    Medium,
    /// Some step supposes something, and follows it until a clue fails.
    Hard,
}

/// At least three clues, none of them the secret, that only the secret fits. Without any one of
/// them, another code would fit too.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Puzzle {
    /// The clues.
    pub clues: Vec<Clue>,
    /// The only solution.
    pub secret: Code,
    /// The steps from the clues to the secret. On a large board they may stop short of it.
    pub solution: Reasoning,
}

/// Why there is no puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum PuzzleError {
    /// The board is so small that two clues always say all that three could.
    #[error("these rules allow no puzzle of three clues: add pegs or colours")]
    TooSmall,
    /// The caller stopped the search.
    #[error("the search for a puzzle was stopped")]
    Stopped,
}

impl Puzzle {
    /// Makes a puzzle. The same rules, difficulty and seed give the same one on every platform.
    ///
    /// Very small and large boards may yield no puzzle of that difficulty. They get the nearest
    /// that was found, and [`difficulty`](Self::difficulty) says what it is.
    ///
    /// ```
    /// use pions_mastermind::{Control, Difficulty, Puzzle, Rules};
    ///
    /// let rules = Rules::default();
    /// let puzzle = Puzzle::generate(rules, Difficulty::Hard, 2024, &Control::new())?;
    /// let solutions: Vec<_> = rules.codes().filter(|code| rules.fits(code, &puzzle.clues)).collect();
    /// assert_eq!(puzzle.difficulty(), Difficulty::Hard);
    /// assert_eq!(solutions, [puzzle.secret]);
    /// # Ok::<(), pions_mastermind::PuzzleError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// A few tiny boards have no puzzle, and `control` may stop the search.
    pub fn generate(
        rules: Rules,
        difficulty: Difficulty,
        seed: u64,
        control: &Control,
    ) -> Result<Self, PuzzleError> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        random.set_stream(difficulty as u64);
        let mut setter = Setter {
            rules,
            random,
            changes: rules.pegs(),
            work: Work::new(u64::MAX, control),
        };
        let mut best: Option<(_, Self)> = None;
        for _ in 0..TRIES {
            match setter.draft(difficulty) {
                Ok(Some(draft)) => {
                    let rank = (
                        doubts(rules, &draft.solution),
                        draft.difficulty() != difficulty,
                    );
                    if best.as_ref().is_none_or(|(best, _)| rank < *best) {
                        best = Some((rank, draft));
                    }
                }
                Ok(None) => {}
                // Guesses closer to the secret make shorter proofs.
                Err(OutOfWork) => setter.changes = (setter.changes * 3 / 4).max(2),
            }
            if control.should_stop() {
                return Err(PuzzleError::Stopped);
            }
            let tired = u64::MAX - setter.work.left() > STEPS;
            if (best.as_ref()).is_some_and(|&(rank, _)| tired || rank == (0, false)) {
                break;
            }
        }
        let (_, mut puzzle) = best.ok_or(PuzzleError::TooSmall)?;
        // The steps that a shared copy of the puzzle will get too.
        let work = &mut Work::new(reasoning::STEPS, &Control::new());
        puzzle.solution = Reasoning::within(rules, &puzzle.clues, Difficulty::Hard, work);
        Ok(puzzle)
    }

    /// The difficulty of the hardest technique that the solution needs. A puzzle that the
    /// techniques do not finish is hard.
    pub fn difficulty(&self) -> Difficulty {
        let hardest = self.solution.secret().and(self.solution.hardest());
        hardest.map_or(Difficulty::Hard, Technique::difficulty)
    }
}

/// The colours that `solution` leaves possible at each place, beyond the right one.
fn doubts(rules: Rules, solution: &Reasoning) -> usize {
    let colors =
        |place| (0..rules.colors() as u8).filter(move |&color| solution.allows(place, color));
    (0..rules.pegs()).flat_map(colors).count() - rules.pegs()
}

struct Setter<'a> {
    rules: Rules,
    random: ChaCha8Rng,
    /// How many pegs of the secret are redrawn to make a guess.
    changes: usize,
    work: Work<'a>,
}

impl Setter<'_> {
    /// Adds clues until one code is left, drops those that are spare, and solves the puzzle with
    /// the techniques up to `limit`. There is none if too few clues are left.
    fn draft(&mut self, limit: Difficulty) -> Result<Option<Puzzle>, OutOfWork> {
        let secret = self.rules.draw_code(&mut self.random);
        let mut clues = Vec::new();
        while let Some(rival) = self.rival(&clues, &secret)? {
            let clue = loop {
                let guess = self.guess(&secret);
                let feedback = self.rules.score(&secret, &guess);
                if guess != secret && feedback != self.rules.score(&rival, &guess) {
                    break Clue { guess, feedback };
                }
                if self.random.random_ratio(1, 200) {
                    return Ok(None);
                }
            };
            clues.push(clue);
        }
        // A clue that is needed now is still needed when others have gone, so one pass is enough.
        for index in (0..clues.len()).rev() {
            let clue = clues.remove(index);
            if self.rival(&clues, &secret)?.is_some() {
                clues.insert(index, clue);
            }
        }
        if clues.len() < FEWEST_CLUES {
            return Ok(None);
        }
        let solve = |work: &mut Work| Reasoning::within(self.rules, &clues, limit, work);
        Ok(Some(Puzzle {
            solution: self.work.lend(reasoning::STEPS, solve),
            clues,
            secret,
        }))
    }

    /// Another code than `secret` that fits the clues.
    fn rival(&mut self, clues: &[Clue], secret: &Code) -> Result<Option<Code>, OutOfWork> {
        let solver = Solver::new(self.rules, clues);
        let other = |pegs: &[u8]| match pegs == secret.pegs() {
            true => ControlFlow::Continue(()),
            false => ControlFlow::Break(Code::from_pegs(pegs)),
        };
        let blank = Sketch::blank(self.rules);
        let search = |work: &mut Work| solver.visit(blank, work, other);
        Ok(self.work.lend(STEPS_A_PROOF, search)?.break_value())
    }

    fn guess(&mut self, secret: &Code) -> Code {
        if self.changes >= self.rules.pegs() {
            return self.rules.draw_code(&mut self.random);
        }
        let mut pegs = secret.pegs().to_vec();
        for _ in 0..self.changes {
            let place = self.random.random_range(0..pegs.len() as u8).into();
            let color = self.random.random_range(0..self.rules.colors() as u8);
            match pegs.iter().position(|&peg| peg == color) {
                Some(taken) if !self.rules.repeats() => pegs.swap(place, taken),
                _ => pegs[place] = color,
            }
        }
        Code::from_pegs(pegs)
    }
}
