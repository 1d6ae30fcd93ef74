//! Marks one player's moves against perfect play.

use std::cmp::Reverse;
use std::collections::HashSet;

use crate::appraiser::Prover;
use crate::lookahead::Board;
use crate::{Column, Control, EngineError, Outcome, Player, Position, Rules, Score, Solver};

/// The work for each question where a proof may never end, in nodes times cells: the larger the
/// board, the dearer a node.
const WORK: u64 = 2_000_000;

/// A move that gave up a win or a draw. Scores are for the player who made it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MatchMistake {
    /// The position before the move.
    pub position: Position,
    /// The move.
    pub column: Column,
    /// What it is worth.
    pub score: Score,
    /// A best move.
    pub better: Column,
    /// What that one is worth.
    pub best_score: Score,
}

impl MatchMistake {
    /// Greater is worse: the points given up, then how near the win missed or the loss allowed is.
    fn gravity(&self) -> (i32, Reverse<Option<usize>>) {
        let scores = [self.best_score, self.score];
        let [best, played] = scores.map(|score| score.outcome().value());
        let ends = scores.map(|score| score.moves_to_end(&self.position));
        (best - played, Reverse(ends.into_iter().flatten().min()))
    }
}

/// What some moves were worth. Those where the choice did not matter leave no trace.
#[derive(Clone, Debug, Default)]
pub(super) struct Marks {
    pub(super) correct: usize,
    pub(super) unjudged: usize,
    pub(super) mistakes: Vec<MatchMistake>,
}

impl Marks {
    /// Marks the moves that `player` made in `game`, after the `opening` discs.
    pub(super) fn of_game(
        solver: &mut Solver,
        game: &Position,
        opening: usize,
        player: Player,
        control: &Control,
    ) -> Result<Self, EngineError> {
        let rules = game.rules();
        if solver.rules() != rules {
            return Err(EngineError::WrongRules);
        }
        let control = match solver.book() {
            Some(_) if rules == Rules::default() => *control,
            _ => control.max_nodes(WORK / rules.cells() as u64),
        };
        let mut prover = Prover::new(solver, control);
        let mut marks = Self::default();
        // From the end: each proof helps with the next, and once one is too hard so are the rest.
        let mut position = game.clone();
        while position.discs() > opening
            && let Some(column) = position.undo()
        {
            if position.to_move() == player
                && (marks.unjudged > 0
                    || mark(&mut prover, &position, column, &mut marks).is_none())
            {
                marks.unjudged += 1;
            }
        }
        if marks.unjudged > 0 && control.should_stop() {
            return Err(EngineError::Stopped);
        }
        Ok(marks)
    }

    pub(super) fn add(&mut self, other: Self) {
        self.correct += other.correct;
        self.unjudged += other.unjudged;
        self.mistakes.extend(other.mistakes);
    }

    pub(super) fn worst_first(&self) -> Vec<MatchMistake> {
        let mut seen = HashSet::new();
        let mut mistakes = self.mistakes.clone();
        mistakes.retain(|wrong| seen.insert((Board::new(&wrong.position).key(), wrong.column)));
        mistakes.sort_by_key(|mistake| Reverse(mistake.gravity()));
        mistakes
    }
}

/// Adds one move to `marks`, unless it is too hard to prove.
fn mark(prover: &mut Prover, position: &Position, column: Column, marks: &mut Marks) -> Option<()> {
    // The least score that has the position's outcome.
    let due = match prover.outcome(position)? {
        Outcome::Loss => return Some(()),
        outcome => Score(outcome.value()),
    };
    if prover.reaches(position, column, due)? {
        for other in position.playable() {
            if !prover.reaches(position, other, due)? {
                marks.correct += 1;
                break;
            }
        }
        return Some(());
    }
    let score = prover.score_of(position, column)?;
    let best_score = prover.score(position)?;
    for better in position.playable() {
        if prover.reaches(position, better, best_score)? {
            marks.mistakes.push(MatchMistake {
                position: position.clone(),
                column,
                score,
                better,
                best_score,
            });
            break;
        }
    }
    Some(())
}
