//! The moves of a game, reviewed from the end back to the turning point, which is then known, and
//! after that from the start.

use serde::Serialize;

use super::step::{Step, Verdict};
use crate::connect4::{CellView, PlanJson, Play};
use crate::{Phrase, Side, Wording, phrase};

pub(super) struct Steps(pub Vec<Step>);

/// What `review --json` prints. `docs/reviews.md` describes it.
#[derive(Serialize)]
pub(super) struct Report {
    position: String,
    moves: Vec<MoveJson>,
    turning_point: Option<usize>,
}

#[derive(Serialize)]
struct MoveJson {
    number: usize,
    player: usize,
    column: usize,
    score: Option<i32>,
    best_score: Option<i32>,
    verdict: Verdict,
    reason: Option<String>,
    better: Option<usize>,
    cells: Vec<CellView>,
    line: Vec<usize>,
    explanation: Vec<String>,
    plan: Option<PlanJson>,
}

impl Steps {
    /// The mistakes of the `pupil` are riddles.
    pub fn new(play: &Play, pupil: Option<Side>) -> Self {
        let mut position = play.start.clone();
        let step = |&column| {
            let mut step = Step::new(position.clone(), column);
            step.is_riddle = pupil == Some(position.to_move().into());
            position = step.after();
            step
        };
        Self(play.moves().iter().map(step).collect())
    }

    /// The index of the move to review next.
    pub fn next(&self) -> Option<usize> {
        let mut order = self.last_open().into_iter().chain(0..self.0.len());
        order.find(|&index| self.0[index].report.is_none())
    }

    /// The index of the move to look at first, once it is known: the turning point or, if none is
    /// proven, the last unproven move that has a reason against it.
    pub fn key_move(&self) -> Option<usize> {
        let has_reason = |step: &Step| step.report.as_ref().is_some_and(|it| it.reason.is_some());
        match self.last_open() {
            Some(_) => self.turning_point(),
            None => self.0.iter().rposition(has_reason),
        }
    }

    /// The turning point in words, or that there is none. `None` until that is known.
    pub fn headline(&self) -> Option<Phrase> {
        let unproven = |steps: &[Step]| steps.iter().filter(|it| it.is(Verdict::Unproven)).count();
        Some(match (self.last_open(), self.key_move()) {
            _ if self.0.is_empty() => phrase!("review-empty"),
            (Some(index), _) => {
                let step = &self.0[index];
                (step.phrase("c4-turning-point"))
                    .with("change", step.report.as_ref()?.change.clone())
                    .with("unproven", unproven(&self.0[index..]))
            }
            (None, Some(index)) => self.0[index].phrase("c4-likely-turning-point"),
            (None, None) => phrase!("c4-no-turning-point", unproven = unproven(&self.0)),
        })
    }

    /// `None` until every move is reviewed.
    pub fn report(&self, position: String, english: &Wording) -> Option<Report> {
        let from_one = |cell: &CellView| CellView {
            column: cell.column + 1,
            row: cell.row + 1,
        };
        let json = |step: &Step| {
            let report = step.report.as_ref()?;
            let remark = &report.remark;
            Some(MoveJson {
                number: step.before.discs() + 1,
                player: step.before.to_move().number(),
                column: step.column.number(),
                score: report.score,
                best_score: report.best_score,
                verdict: report.verdict,
                reason: report.reason.clone(),
                better: remark.suggestion.map(|cell| cell.column + 1),
                cells: remark.lit.iter().map(from_one).collect(),
                line: remark
                    .line
                    .iter()
                    .map(|disc| disc.cell.column + 1)
                    .collect(),
                explanation: english.say_all(&remark.sentences),
                plan: report.sequel.plan.as_ref().map(|plan| plan.json()),
            })
        };
        Some(Report {
            position,
            moves: self.0.iter().map(json).collect::<Option<_>>()?,
            turning_point: (self.turning_point()).map(|index| self.0[index].before.discs() + 1),
        })
    }

    /// The index of the last move that changed the result, once it is known.
    fn turning_point(&self) -> Option<usize> {
        (self.last_open()).filter(|&index| self.0[index].report.is_some())
    }

    /// The last move that is a mistake or may still turn out to be one.
    fn last_open(&self) -> Option<usize> {
        (self.0.iter()).rposition(|step| step.report.is_none() || step.is(Verdict::Mistake))
    }
}
