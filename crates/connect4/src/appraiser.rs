//! Proofs where there is time for them, and estimates where there is not.
//!
//! The crate has no clock, so it cannot plan how to spend its time. Instead the exact solver and
//! the estimating search take turns, with budgets that double, until the proof is done or the
//! caller says stop. Both keep what they learn, so a turn goes on from where the last one ended.

use crate::lookahead::{Board, Effort, Search};
use crate::{
    Column, Control, Estimate, MoveError, Outcome, Position, Rules, Score, SolveError, Solver,
    Status, Value,
};

/// The solver's first turn, in nodes of a small board.
const FIRST_BUDGET: u64 = 4096;

/// What one of the solver's nodes counts for. Beyond 128 bits it takes tens of times longer, and
/// the estimate's does not: by nodes alone, the solver's first turn would use up all the time.
pub(crate) fn node_cost(rules: Rules) -> u64 {
    match rules.width() * (rules.height() + 1) {
        ..=128 => 1,
        _ => rules.cells() as u64 / 8,
    }
}

/// Why the engine has no answer.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum EngineError {
    /// The solver was made for other rules than the position's.
    #[error("the solver is for other rules")]
    WrongRules,
    /// The move cannot be played, or the game is over.
    #[error(transparent)]
    Move(#[from] MoveError),
    /// The search was stopped, and no estimate can stand in for its answer.
    #[error("the search was stopped")]
    Stopped,
}

/// Checks that there is a move to look for, and that the solver is the one to look for it.
pub(crate) fn check_question(solver: &Solver, position: &Position) -> Result<(), EngineError> {
    if solver.rules() != position.rules() {
        Err(EngineError::WrongRules)
    } else if position.status() != Status::Ongoing {
        Err(MoveError::GameOver.into())
    } else {
        Ok(())
    }
}

/// Runs proofs, and between their turns improves the estimates of one position's moves.
pub(crate) struct Appraiser<'a> {
    solver: &'a mut Solver,
    control: Control<'a>,
    search: Search,
    budget: u64,
    /// The estimate's nodes for every 16 of the solver's.
    share: u64,
}

impl<'a> Appraiser<'a> {
    /// Estimates `moves`, with a `margin` as in [`Search::new`].
    pub(crate) fn new(
        solver: &'a mut Solver,
        position: &Position,
        moves: impl IntoIterator<Item = Column>,
        margin: i32,
        control: &Control<'a>,
    ) -> Self {
        let board = Board::new(position);
        // The emptier the board, the less likely a proof, and the more rests on the estimate.
        let share = match board.free_cells() {
            ..=42 => 1,
            43..=56 => 16,
            _ => 256,
        };
        let search = Search::new(board, moves, margin);
        Self {
            solver,
            control: *control,
            search,
            budget: FIRST_BUDGET / node_cost(position.rules()),
            share,
        }
    }

    /// Estimates every legal move.
    pub(crate) fn of_every_move(
        solver: &'a mut Solver,
        position: &Position,
        control: &Control<'a>,
    ) -> Self {
        Self::new(
            solver,
            position,
            position.playable(),
            Search::EVERY_MOVE,
            control,
        )
    }

    /// Repeats `attempt`, with more nodes each time, until it succeeds or the caller says stop.
    pub(crate) fn prove<T>(
        &mut self,
        mut attempt: impl FnMut(&mut Prover) -> Option<T>,
    ) -> Option<T> {
        let most = self.control.max_nodes.unwrap_or(u64::MAX);
        let cost = node_cost(self.solver.rules());
        loop {
            let before = self.solver.nodes();
            let control = self.control.max_nodes(self.budget.min(most));
            if let Some(proof) = attempt(&mut Prover {
                solver: self.solver,
                control,
                grace: before + FIRST_BUDGET / cost,
            }) {
                return Some(proof);
            }
            let spent = (self.solver.nodes() - before).max(self.budget);
            let spent = spent.saturating_mul(cost).min(most);
            let mut effort = Effort::new(spent.saturating_mul(self.share) / 16, &self.control);
            self.search.deepen(u8::MAX, &mut effort);
            if self.control.should_stop() || self.budget >= most {
                return None;
            }
            self.budget = self.budget.saturating_mul(2);
        }
    }

    pub(crate) fn search(&self) -> &Search {
        &self.search
    }

    /// The estimate of one of the moves given to [`new`](Self::new).
    pub(crate) fn estimate(&self, column: Column) -> Estimate {
        let ranked = self
            .search
            .ranking()
            .iter()
            .find(|ranked| ranked.0 == column);
        Estimate(ranked.expect("the move was searched").1)
    }

    /// The value of a move: its score if that is known, or else its estimate.
    pub(crate) fn value(&self, column: Column, score: Option<Score>) -> Value {
        score.map_or_else(|| Value::Estimate(self.estimate(column)), Value::Proven)
    }

    /// A move that keeps `score`, which is the score of `position`.
    pub(crate) fn best_move(&mut self, position: &Position, score: Score) -> Option<Column> {
        let mut moves = Board::new(position).sensible_moves();
        let last = moves.pop()?;
        for column in moves {
            if self.prove(|prover| prover.reaches(position, column, score))? {
                return Some(column);
            }
        }
        Some(last)
    }

    /// `first`, whose score is `score`, and best play after it, to the end unless stopped.
    pub(crate) fn best_line(
        &mut self,
        position: &Position,
        first: Column,
        mut score: Score,
    ) -> Vec<Column> {
        let mut position = position.clone();
        let mut line = Vec::new();
        let mut next = Some(first);
        while let Some(column) = next.filter(|&column| position.play(column).is_ok()) {
            line.push(column);
            score = -score;
            let is_ongoing = position.status() == Status::Ongoing;
            next = is_ongoing
                .then(|| self.best_move(&position, score))
                .flatten();
        }
        line
    }
}

/// The solver for one turn. Each question gives `None` if its budget is not enough.
pub(crate) struct Prover<'a> {
    solver: &'a mut Solver,
    control: Control<'a>,
    /// Until the solver has searched this many nodes, it is asked even if the time is up, since an
    /// answer may cost nothing. After that, a question for each column would add up to a delay.
    grace: u64,
}

impl<'a> Prover<'a> {
    pub(crate) fn new(solver: &'a mut Solver, control: Control<'a>) -> Self {
        Self {
            solver,
            control,
            grace: 0,
        }
    }

    pub(crate) fn outcome(&mut self, position: &Position) -> Option<Outcome> {
        unless_stopped(self.solver.solve_weak(position, &self.control))
    }

    pub(crate) fn score(&mut self, position: &Position) -> Option<Score> {
        if self.solver.nodes() >= self.grace && self.control.should_stop() {
            return None;
        }
        unless_stopped(self.solver.solve(position, &self.control))
    }

    /// The score of a legal move, for the player who makes it.
    pub(crate) fn score_of(&mut self, position: &Position, column: Column) -> Option<Score> {
        match follow(position, column) {
            Ok(next) => self.score(&next).map(|score| -score),
            Err(ending) => Some(ending),
        }
    }

    /// Whether a legal move scores at least `score`.
    pub(crate) fn reaches(
        &mut self,
        position: &Position,
        column: Column,
        score: Score,
    ) -> Option<bool> {
        match follow(position, column) {
            Ok(next) => {
                let refutation = Score(1 - score.value());
                let is_refuted =
                    unless_stopped(self.solver.is_at_least(&next, refutation, &self.control))?;
                Some(!is_refuted)
            }
            Err(ending) => Some(ending >= score),
        }
    }
}

/// The position after a legal move, or the move's score if it ends the game.
fn follow(position: &Position, column: Column) -> Result<Position, Score> {
    let next = position.after(column).expect("the move is legal");
    match next.status() {
        Status::Ongoing => Ok(next),
        Status::Won(_) => Err(Score::win_in(1, position).expect("a disc was played")),
        Status::Draw => Err(Score::DRAW),
    }
}

fn unless_stopped<T>(result: Result<T, SolveError>) -> Option<T> {
    debug_assert!(matches!(result, Ok(_) | Err(SolveError::Stopped)));
    result.ok()
}
