//! The solver as the coach consults it: only while a budget lasts.

use crate::appraiser::node_cost;
use crate::{Column, Control, Outcome, Position, Score, Solver, Status};

/// The solver's nodes, on a small board, for the plan that is asked for or that explains a mistake.
/// Only a lead-in that crosses the positions just past the opening book comes near it.
pub(super) const PATIENT: u64 = 5_000_000;
/// The same for a question on the side.
pub(super) const BRIEF: u64 = 700_000;

/// Each question gives `None` once the budget is spent, or when the caller's control stops it.
pub(super) struct Referee<'a> {
    solver: &'a mut Solver,
    control: Control<'a>,
    last_node: u64,
}

impl<'a> Referee<'a> {
    pub fn new(solver: &'a mut Solver, control: &Control<'a>, nodes: u64) -> Self {
        let budget = nodes / node_cost(solver.rules());
        Self {
            last_node: solver.nodes() + control.max_nodes.map_or(budget, |most| most.min(budget)),
            control: *control,
            solver,
        }
    }

    pub fn control(&self) -> &Control<'a> {
        &self.control
    }

    /// How an ongoing game ends for the player to move.
    pub fn outcome(&mut self, position: &Position) -> Option<Outcome> {
        self.solver.solve_weak(position, &self.what_is_left()?).ok()
    }

    /// Whether the player who has just moved gets `outcome` or better.
    pub fn has_kept(&mut self, position: &Position, outcome: Outcome) -> Option<bool> {
        self.has_scored(position, Score(outcome.value()))
    }

    /// The moves that give `outcome` or better, from left to right.
    pub fn keeping(&mut self, position: &Position, outcome: Outcome) -> Option<Vec<Column>> {
        self.moves_scoring(position, Score(outcome.value()))
    }

    /// The moves with the best score, from left to right.
    pub fn best_moves(&mut self, position: &Position) -> Option<Vec<Column>> {
        let score = self.solver.solve(position, &self.what_is_left()?).ok()?;
        self.moves_scoring(position, score)
    }

    fn moves_scoring(&mut self, position: &Position, score: Score) -> Option<Vec<Column>> {
        let mut moves = Vec::new();
        for column in position.playable() {
            if self.has_scored(&position.after(column).ok()?, score)? {
                moves.push(column);
            }
        }
        Some(moves)
    }

    fn has_scored(&mut self, position: &Position, score: Score) -> Option<bool> {
        if position.status() != Status::Ongoing {
            return Some(position.status() != Status::Draw || score <= Score::DRAW);
        }
        let (refutation, control) = (Score(1 - score.value()), self.what_is_left()?);
        Some(
            !self
                .solver
                .is_at_least(position, refutation, &control)
                .ok()?,
        )
    }

    fn what_is_left(&self) -> Option<Control<'a>> {
        let nodes = self.last_node.checked_sub(self.solver.nodes())?;
        (!self.control.should_stop()).then(|| self.control.max_nodes(nodes))
    }
}
