//! The simplest plan that holds in one position. No game is searched: a plan is its own proof.

use super::cover::Cover;
use super::goal::Goal;
use super::ground::{Ground, Mark};
use super::{Marks, Theme};
use crate::lookahead::Effort;
use crate::{Cell, Control, Outcome, Position};

/// How many times a finder may look at a line, over all its positions.
const WORK: u64 = 4_000_000;
/// The remedies tried for one goal, beyond one for each line. A plan that exists turns up early.
const GLANCE: usize = 50;
/// The remedies tried for one goal, to get rid of marks.
const POLISH: usize = 3000;

/// A plan without its line.
pub(super) struct Draft {
    pub marks: Marks,
    pub theme: Theme,
    pub cells: Vec<Cell>,
    /// How hard it is to learn.
    pub cost: usize,
}

impl Draft {
    fn new(ground: &Ground, goal: &Goal, placed: &[Mark]) -> Self {
        let mut marks = Marks::default();
        for &mark in placed {
            match mark {
                Mark::Claim(cell) => marks.claims.push(cell),
                Mark::Pair(first, second) => marks.pairs.push([first, second]),
            }
        }
        marks.claims.sort();
        marks.pairs.sort();
        let (theme, cells) = Theme::of(ground, goal, &marks);
        Self {
            cost: placed.len() + theme.difficulty(),
            marks,
            theme,
            cells,
        }
    }

    /// A plan that needs no marks.
    pub fn bare(theme: Theme) -> Self {
        Self {
            marks: Marks::default(),
            theme,
            cells: theme.cells(),
            cost: 0,
        }
    }
}

/// Finds plans for the player who has just moved.
pub(super) struct Finder<'a> {
    outcome: Outcome,
    effort: Effort<'a>,
}

impl<'a> Finder<'a> {
    pub fn new(outcome: Outcome, control: &Control<'a>) -> Self {
        let effort = Effort::new(WORK, control);
        Self { outcome, effort }
    }

    pub fn is_spent(&self) -> bool {
        self.effort.nodes_left() == 0
    }

    /// A plan if one is soon found, or else a guess at how far off one is.
    pub fn glance(&mut self, position: &Position) -> Result<Draft, usize> {
        self.find(position, GLANCE)
    }

    /// `draft`, or a simpler plan if some patience finds one.
    pub fn polish(&mut self, position: &Position, draft: Draft) -> Draft {
        let simpler = self.find(position, POLISH).ok();
        simpler.filter(|it| it.cost < draft.cost).unwrap_or(draft)
    }

    fn find(&mut self, position: &Position, tries: usize) -> Result<Draft, usize> {
        let ground = &Ground::new(position);
        let goals = match self.outcome {
            Outcome::Win => Goal::wins(ground),
            _ => vec![Goal::default()],
        };
        if let Some(goal) = goals.iter().find(|goal| goal.wins_next_move(ground)) {
            return Ok(Draft::new(ground, goal, &goal.marks));
        }
        let (mut drafts, mut distance) = (Vec::new(), usize::MAX);
        for goal in &goals {
            let Some(mut cover) = Cover::new(ground, goal, &mut self.effort) else {
                continue;
            };
            let Some(lines) = cover.open_lines() else {
                break;
            };
            // The fewer remedies a line has, the more it stands in the way.
            distance = distance.min(lines.iter().map(|it| 1000 / (1 + it.len()).pow(2)).sum());
            let marks = cover.search(&lines, tries + lines.len());
            drafts.extend(marks.map(|marks| Draft::new(ground, goal, &marks)));
        }
        (drafts.into_iter().min_by_key(|draft| draft.cost)).ok_or(distance)
    }
}
