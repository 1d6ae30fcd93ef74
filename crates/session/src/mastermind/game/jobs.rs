//! What a game of Mastermind asks of the engine, and what it does with the replies.

use pions_mastermind::Code;

use super::{Advice, Game, Phase};
use crate::job::derive_seed;
use crate::mastermind::{Reply, Task};
use crate::{Refusal, Side, record::Ending};

impl Game {
    pub(super) fn next_task(&self) -> Option<Task> {
        let Advice {
            hints_asked,
            findings,
            suggestion,
            ..
        } = &self.advice;
        let (play, board) = (&self.play, self.play.board.clone());
        // The breaker must not know the seed that drew the secret.
        let seed = derive_seed(self.seed, 0);
        let pegs = |code: &Code| code.pegs().to_vec();
        let guess = || Task::Guess {
            board: play.board.clone(),
            turns_left: Some(play.turns_left()),
            seed,
            spent: 0.0,
            is_played: self.phase() == Phase::Computer,
        };
        let wants_findings = match (self.phase(), &play.guess) {
            (Phase::Computer, _) if play.unchecked => true,
            (Phase::Computer, Some(guess)) => {
                return Some(Task::Answer {
                    board,
                    guess: pegs(guess),
                    witness: play.witness.as_ref().map(pegs),
                    seed,
                });
            }
            (Phase::Computer, None) => return Some(guess()),
            (Phase::Guess, _) if *hints_asked > 1 && suggestion.is_none() => return Some(guess()),
            (Phase::Guess, _) => self.shows_count || *hints_asked > 0,
            (Phase::Counts, _) => self.shows_count,
            (Phase::Over(Ending::Won(Side::MAKER)), _) => play.person_counts(),
            (Phase::Conflict, _) => true,
            (Phase::Secret | Phase::Over(_), _) => false,
        };
        (wants_findings && findings.is_none()).then_some(Task::Deduce { board })
    }

    pub(super) fn take_reply(&mut self, reply: Reply) -> Result<(), Refusal> {
        let rules = self.play.board.rules;
        match reply {
            Reply::Guess(suggestion) if self.phase() == Phase::Computer => {
                self.take_guess(rules.code(&suggestion.guess.pegs)?);
            }
            Reply::Guess(suggestion) => self.advice.suggestion = Some(suggestion),
            Reply::Findings(findings) => {
                self.play.guess.take_if(|_| findings.is_conflict());
                self.play.unchecked &= findings.is_conflict();
                self.advice.findings = Some(*findings);
            }
            Reply::Witness(pegs) => {
                let witness = self.play.witness.insert(rules.code(&pegs)?);
                let guess = self.play.guess.as_ref();
                if let Some(feedback) = guess.map(|guess| rules.score(witness, guess)) {
                    self.answer(feedback);
                }
            }
            Reply::Failed(phrase) => return Err(phrase.into()),
            Reply::Review(_) | Reply::Puzzle { .. } => {}
        }
        Ok(())
    }
}
