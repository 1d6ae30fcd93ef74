//! Puts the session's questions to the Mastermind crate.

use pions_mastermind::{self as game, BreakError, Code, Control, Deduction};

use super::reasons::Reasons;
use super::{Board, Reply, THEMES, Task, coaching, deduction, hindsight, theme};
use crate::{Difficulty, EngineOptions, Refusal, phrase};

pub(crate) struct Worker {
    threads: usize,
}

impl Worker {
    pub fn new(options: EngineOptions) -> Self {
        Self {
            threads: options.threads,
        }
    }

    pub fn run(&self, task: &Task, should_stop: &(dyn Fn() -> bool + Sync)) -> Reply {
        self.answer(task, &Control::new().stop_when(should_stop))
            .unwrap_or_else(|refusal| Reply::Failed(refusal.phrase))
    }

    fn answer(&self, task: &Task, control: &Control) -> Result<Reply, Refusal> {
        Ok(match task {
            Task::Guess {
                board,
                turns_left,
                seed,
                ..
            } => {
                let breaker = game::Breaker::new(board.rules)
                    .with_threads(self.threads)
                    .with_seed(*seed);
                match breaker.next_guess(&board.clues, *turns_left, control) {
                    // The proof may have taken all the time, and the conflict still has to be named.
                    Err(BreakError::Contradiction) => conflict(board),
                    advice => Reply::Guess(coaching::suggestion(board, &advice?)),
                }
            }
            Task::Deduce { board } => explained(board, None, control)?,
            Task::Hindsight { board, index } => {
                let clue = board.clues.get(*index).ok_or(phrase!("review-empty"))?;
                let before = board.clone().with_clues(board.clues[..*index].to_vec());
                explained(&before, Some(&clue.guess), control)?
            }
            Task::Answer {
                board,
                guess,
                witness,
                seed,
            } => {
                let rules = board.rules;
                let witness = witness
                    .as_deref()
                    .map(|pegs| rules.code(pegs))
                    .transpose()?;
                let reply = game::adversary_reply(
                    rules,
                    &board.clues,
                    &rules.code(guess)?,
                    witness.as_ref(),
                    *seed,
                )?;
                let (_, witness) = reply.ok_or(phrase!("mm-secret-does-not-fit"))?;
                Reply::Witness(witness.pegs().to_vec())
            }
            Task::Review { board, index, open } => {
                let clue = board.clues.get(*index).ok_or(phrase!("review-empty"))?;
                let earlier = &board.clues[..*index];
                // This comes first because the search for the best guess may take all the time.
                let reasoning = game::reason(board.rules, earlier, control)?;
                let review = game::review_guess(board.rules, earlier, clue, None, control)?;
                let mut report = coaching::report(board, *index, *open, &review);
                let remarks =
                    hindsight::remarks(board, *index, *open, &reasoning, &review, control);
                // They follow the guess's cost, which they explain.
                let at = report.sentences.len().min(1);
                report.sentences.splice(at..at, remarks?);
                Reply::Review(report)
            }
            Task::Puzzle {
                board,
                theme,
                difficulty,
                seed,
            } => {
                let difficulty = match difficulty {
                    Difficulty::Easy => game::Difficulty::Easy,
                    Difficulty::Medium => game::Difficulty::Medium,
                    Difficulty::Hard => game::Difficulty::Hard,
                };
                let puzzle = match THEMES.iter().find(|it| Some(it.name()) == theme.as_deref()) {
                    Some(&theme) => theme::generate(board.rules, theme, *seed, control)?,
                    None => game::Puzzle::generate(board.rules, difficulty, *seed, control)?,
                };
                posed(
                    board.clone().with_clues(puzzle.clues),
                    &puzzle.secret,
                    control,
                )?
            }
            Task::Solve { board } => match game::deduce(board.rules, &board.clues, control)? {
                Deduction::Open(left) if left.codes.len() == 1 => {
                    posed(board.clone(), &left.codes[0], control)?
                }
                _ => Reply::Failed(phrase!("mm-puzzle-not-unique")),
            },
        })
    }
}

/// The findings on `board`, with their reasons. Their hint is about `guess` if that is given, and
/// otherwise about the last clue.
fn explained(board: &Board, guess: Option<&Code>, control: &Control) -> Result<Reply, Refusal> {
    let deduction = game::deduce(board.rules, &board.clues, control)?;
    let mut findings = deduction::findings(board, &deduction);
    if let Deduction::Open(left) = &deduction {
        findings.reasons = Reasons::find(board, &left.certainties, guess, control)?;
    }
    Ok(Reply::Findings(Box::new(findings)))
}

fn posed(board: Board, secret: &Code, control: &Control) -> Result<Reply, Refusal> {
    Ok(Reply::Puzzle {
        reasons: Box::new(Reasons::find(&board, &[], None, control)?),
        board,
        secret: secret.pegs().to_vec(),
    })
}

/// The findings on clues that are proven to conflict. The search for them is bounded by work.
fn conflict(board: &Board) -> Reply {
    Reply::Findings(Box::new(
        match game::deduce(board.rules, &board.clues, &Control::new()) {
            Ok(conflict @ Deduction::Conflict(_)) => deduction::findings(board, &conflict),
            _ => deduction::conflict_among((0..board.clues.len()).collect()),
        },
    ))
}
