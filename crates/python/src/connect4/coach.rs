//! Analyses, reviews and plans, as dictionaries with the fields of their Python classes.

use pions_connect4::{self as game, Position, Theme};
use pyo3::prelude::*;

use super::{Board, Place, indices, place, places};

#[derive(IntoPyObject)]
pub struct Value {
    score: Option<i32>,
    moves_to_end: Option<usize>,
    advantage: i32,
}

impl Value {
    pub fn new(position: &Position, value: game::Value) -> Self {
        Self {
            score: value.score().map(|score| score.value()),
            moves_to_end: value.score().and_then(|score| score.moves_to_end(position)),
            advantage: value.advantage(),
        }
    }
}

#[derive(IntoPyObject)]
pub struct Analysis {
    columns: Vec<(usize, Value)>,
    best: Vec<usize>,
    best_line: Vec<usize>,
}

impl Analysis {
    pub fn new(position: &Position, analysis: &game::Analysis) -> Self {
        let columns = analysis.columns.iter();
        Self {
            columns: columns
                .map(|&(column, value)| (column.index(), Value::new(position, value)))
                .collect(),
            best: indices(&analysis.best),
            best_line: indices(&analysis.best_line),
        }
    }
}

#[derive(IntoPyObject)]
pub struct Review {
    column: usize,
    verdict: &'static str,
    value: Value,
    best_value: Value,
    better: Option<usize>,
    reason: Option<&'static str>,
    cells: Vec<Place>,
    line: Vec<usize>,
    better_line: Vec<usize>,
    keeping: Vec<usize>,
    oversight: Option<&'static str>,
    plan: Option<Plan>,
    better_plan: Option<Plan>,
}

impl Review {
    pub fn new(position: &Position, review: &game::MoveReview) -> Self {
        let reason = review.reason.as_ref();
        Self {
            column: review.column.index(),
            verdict: review.verdict.name(),
            value: Value::new(position, review.value),
            best_value: Value::new(position, review.best_value),
            better: review.better.map(|column| column.index()),
            reason: reason.map(|reason| reason.name()),
            cells: places(
                position.rules(),
                reason.iter().flat_map(|reason| reason.cells()),
            ),
            line: indices(&review.line),
            better_line: indices(&review.better_line),
            keeping: indices(&review.keeping),
            oversight: review.oversight.as_ref().map(|reason| reason.name()),
            plan: review.plan.as_ref().map(Plan::new),
            better_plan: review.better_plan.as_ref().map(Plan::new),
        }
    }
}

#[derive(IntoPyObject)]
pub struct Plan {
    start: Board,
    outcome: i32,
    line: Vec<usize>,
    theme: &'static str,
    cells: Vec<Place>,
    claims: Vec<Place>,
    pairs: Vec<(Place, Place)>,
}

impl Plan {
    pub fn new(plan: &game::Plan) -> Self {
        let rules = plan.start.rules();
        let pairs = plan.marks.pairs.iter();
        Self {
            start: Board(plan.start.clone()),
            outcome: plan.outcome.value(),
            line: indices(&plan.line()),
            theme: theme_name(plan.theme),
            cells: places(rules, plan.theme.cells()),
            claims: places(rules, plan.marks.claims.iter().copied()),
            pairs: pairs
                .map(|pair| pair.map(|cell| place(rules, cell)).into())
                .collect(),
        }
    }
}

fn theme_name(theme: Theme) -> &'static str {
    match theme {
        Theme::Line { .. } => "line",
        Theme::DoubleThreat { .. } => "double_threat",
        Theme::StackedThreats { .. } => "stacked_threats",
        Theme::WaitingThreat { .. } => "waiting_threat",
        Theme::TwoWaitingThreats { .. } => "two_waiting_threats",
        Theme::Undercut { .. } => "undercut",
        Theme::WaitingLine { .. } => "waiting_line",
        Theme::TwoLines { .. } => "two_lines",
        Theme::HarmlessThreat { .. } => "harmless_threat",
        Theme::Blockade => "blockade",
        _ => "other",
    }
}
