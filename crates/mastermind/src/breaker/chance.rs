//! When no strategy is sure to win in time: the guess that wins against the most codes.
//!
//! A guess finds itself, if it is possible, and then what can be found in each of its parts with
//! one turn less. Branch and bound finds the largest such sum.

use std::cmp::Reverse;

use super::think::Position;
use crate::control::Stopped;
use crate::list::CodeList;
use crate::one_step::{Measure, Rule, work_per_guess};
use crate::vector::winning_class;
use crate::{Code, Feedback};

/// How much more [work](work_per_guess) it is to list the parts of a guess than to weigh it.
const SPLITTING: u64 = 60;

impl Position<'_> {
    /// A guess that finds the most codes in the turns left, and how many that is. The search stops
    /// once it has used the `work` given.
    pub fn best_chance(&self, work: &mut u64) -> Result<(Code, usize), Stopped> {
        let codes = self.codes;
        if self.turns == 1 || codes.len() <= self.turns {
            // Trying possible codes finds one a turn at least, and a last turn finds no more.
            return Ok((codes.code(0), codes.len().min(self.turns)));
        }
        self.control.check()?;
        *work = work.checked_sub(self.scan_work()).ok_or(Stopped)?;
        if self.turns == 2 {
            // Each part is one secret that the last guess will find.
            let rule = Rule::Lowest(Measure::Parts);
            let guess = self.player.choose(rule, codes, self.symmetry)?;
            let found = self.ceiling(&codes.split(guess.pegs()));
            return Ok((guess, found));
        }

        let pool = self.player.pool(codes, self.symmetry)?;
        let splitting = SPLITTING * work_per_guess(codes) * pool.codes().len() as u64;
        *work = work.checked_sub(splitting).ok_or(Stopped)?;
        let mut guesses = Vec::new();
        for guess in pool.codes().iter() {
            self.control.check()?;
            let parts = codes.split(guess);
            // A guess that learns nothing only wastes a turn.
            if parts.iter().all(|(_, part)| part.len() < codes.len()) {
                guesses.push((self.ceiling(&parts), parts.len(), guess));
            }
        }
        guesses.sort_by_key(|&(ceiling, parts, _)| Reverse((ceiling, parts)));

        let mut best = (codes.code(0), 0);
        for (ceiling, _, guess) in guesses {
            if ceiling <= best.1 {
                break;
            }
            let found = self.found_after(guess, best.1, work)?;
            if found > best.1 {
                best = (Code::from_pegs(guess), found);
            }
        }
        Ok(best)
    }

    /// The most codes found after opening with `guess`, if that is above `bar`.
    fn found_after(&self, guess: &[u8], bar: usize, work: &mut u64) -> Result<usize, Stopped> {
        let symmetry = &self.symmetry.after(guess);
        let mut parts = self.codes.split(guess);
        // The largest parts are the likeliest to fall short.
        parts.sort_by_key(|(_, part)| Reverse(part.len()));
        let mut found = self.ceiling(&parts);
        for (_, codes) in &parts {
            if found <= bar {
                break;
            }
            let next = Position {
                codes,
                symmetry,
                turns: self.turns - 1,
                ..*self
            };
            found -= self.reach(codes) - next.best_chance(work)?.1;
        }
        Ok(found)
    }

    /// At least as many codes as a guess with these `parts` finds.
    fn ceiling(&self, parts: &[(Feedback, CodeList)]) -> usize {
        let missed = |(_, part): &(_, CodeList)| part.len() - self.reach(part);
        self.codes.len() - parts.iter().map(missed).sum::<usize>()
    }

    /// At least as many codes of `part` as the turns after this one find: each guess is one code,
    /// and each answer but the win leads to one more guess.
    fn reach(&self, part: &CodeList) -> usize {
        let answers = usize::from(winning_class(part.rules()));
        (1..self.turns).fold(0, |guesses, _| part.len().min(1 + answers * guesses))
    }
}
