//! The shortest line that leads to a plan, by a beam search.

use std::collections::HashSet;

use super::finder::{Draft, Finder};
use super::{Plan, Theme};
use crate::coach::referee::Referee;
use crate::lookahead::Board;
use crate::{Column, Outcome, Position, Status};

/// How many of the planner's moves are followed at each depth: those that come nearest to a plan.
const BEAM: usize = 8;

/// A plan that gives `outcome` to the player to move, after at most `longest` discs. If `opening`
/// is given, its line starts with that move.
pub(in crate::coach) fn search(
    referee: &mut Referee,
    start: &Position,
    mut opening: Option<Column>,
    outcome: Outcome,
    longest: usize,
) -> Option<Plan> {
    let mut finder = Finder::new(outcome, referee.control());
    let mut layer = vec![start.clone()];
    let mut seen = HashSet::new();
    for lead_in in (0..=longest).step_by(2) {
        // 1. Look for a plan after each move of the planner.
        let (mut found, mut nearly) = (Vec::new(), Vec::new());
        for position in &layer {
            let mut board = Board::new(position);
            for column in (opening.take()).map_or_else(|| board.sensible_moves(), |it| vec![it]) {
                let next = position.after(column).ok()?;
                if next.status() == Status::Won(start.to_move()) {
                    let cell = next.last_cell()?;
                    return plan(
                        start,
                        &next,
                        Outcome::Win,
                        Draft::bare(Theme::Line { cell }),
                    );
                }
                if seen.insert(next.key()) {
                    let their_prospects = board.after(column, |board| board.potential());
                    match finder.glance(&next) {
                        Ok(draft) => found.push((draft, next)),
                        Err(distance) => nearly.push(((distance, their_prospects), next)),
                    }
                }
            }
        }

        // 2. Take the simplest.
        found.sort_by_key(|(draft, _)| draft.cost);
        let polished = (found.into_iter().take(3))
            .map(|(draft, end)| (finder.polish(&end, draft), end))
            .min_by_key(|(draft, _)| draft.cost);
        if let Some((draft, end)) = polished {
            return plan(start, &end, outcome, draft);
        } else if lead_in + 2 > longest || finder.is_spent() {
            break;
        }

        // 3. Or else go on from the nearest misses that keep the result, by each best defence.
        nearly.sort_by_key(|&(rank, _)| rank);
        layer.clear();
        let mut followed = 0;
        for (_, position) in nearly {
            if followed < BEAM && referee.has_kept(&position, outcome)? {
                followed += 1;
                let defences = referee.best_moves(&position)?.into_iter();
                layer.extend(defences.filter_map(|column| position.after(column).ok()));
            }
        }
    }
    None
}

fn plan(start: &Position, end: &Position, outcome: Outcome, draft: Draft) -> Option<Plan> {
    let (&first, after) = end.moves()[start.moves().len()..].split_last()?;
    Some(Plan {
        start: start.clone(),
        outcome,
        after: after.to_vec(),
        first,
        marks: draft.marks,
        theme: draft.theme,
        cells: draft.cells,
    })
}
