//! A line that leaves the game: stepped through, tried disc by disc, or asked for.

use pions_connect4::{Column, Position};

use super::step::{Guide, MoveReport, Step, Verdict};
use crate::connect4::board::discs_of;
use crate::connect4::{GridView, Plan, Remark};
use crate::{Phrase, Refusal, job, phrase};

pub(super) struct Trail {
    base: Position,
    /// The discs since the base, and whether each was the player's own try, which gets a value.
    steps: Vec<(Step, bool)>,
    /// Its line starts at the base.
    guide: Guide,
    /// While the better move is asked for: the mistake in words.
    question: Option<Phrase>,
}

impl Trail {
    pub fn new(base: Position, guide: Guide) -> Self {
        Self {
            base,
            steps: Vec::new(),
            guide,
            question: None,
        }
    }

    /// Asks for a better move than `mistake`.
    pub fn asking(mistake: &Step) -> Self {
        Self {
            question: Some(mistake.phrase("c4-find-task")),
            ..Self::new(mistake.before.clone(), Guide::default())
        }
    }

    pub fn is_asking(&self) -> bool {
        self.question.is_some()
    }

    /// Whether the better move is asked for, and has not been found.
    pub fn hides_the_answer(&self) -> bool {
        self.is_asking() && !self.steps.first().is_some_and(|(step, _)| keeps(step))
    }

    pub fn position(&self) -> Position {
        (self.steps.last()).map_or_else(|| self.base.clone(), |(step, _)| step.after())
    }

    /// Where the next disc goes: a wrong answer makes way for the next one.
    pub fn open_position(&self) -> Position {
        match self.hides_the_answer() {
            true => self.base.clone(),
            false => self.position(),
        }
    }

    pub fn try_move(&mut self, column: Column) -> Result<(), Refusal> {
        let before = self.open_position();
        before.after(column)?;
        self.steps.truncate(before.discs() - self.base.discs());
        self.steps.push((Step::new(before, column), true));
        Ok(())
    }

    /// The next disc of the line or, past it, one that keeps to the plan or tests it.
    pub fn next(&self) -> Option<Column> {
        let position = self.position();
        let by_plan = || {
            let moves = self.guide.plan.as_ref()?.moves(&position)?;
            let safe = position.safe_moves().find(|column| moves.contains(column));
            safe.or(moves.first().copied())
        };
        let next = self.rest_of_line().first().copied().or_else(by_plan);
        next.filter(|&column| !self.hides_the_answer() && position.after(column).is_ok())
    }

    pub fn forward(&mut self) {
        let step = self.next().map(|column| Step::new(self.position(), column));
        self.steps.extend(step.map(|step| (step, false)));
    }

    pub fn back(&mut self) {
        self.steps.pop();
    }

    pub fn has_discs(&self) -> bool {
        !self.steps.is_empty()
    }

    pub fn plan(&self) -> Option<&Plan> {
        (self.guide.plan.as_ref()).filter(|plan| plan.moves(&self.position()).is_some())
    }

    pub fn task(&self) -> Option<job::Task> {
        let (step, is_a_try) = self.steps.last()?;
        (*is_a_try && step.report.is_none()).then(|| step.question())
    }

    /// A try that leaves the guide gets the one that answers it.
    pub fn accept(&mut self, report: MoveReport) {
        if self.rest_of_line().is_empty() && self.plan().is_none() {
            let played = self.steps.iter().map(|(step, _)| step.column);
            self.guide = Guide {
                line: played.chain(report.sequel.line.clone()).collect(),
                plan: report.sequel.plan.clone(),
            };
        }
        if let Some((step, _)) = self.steps.last_mut() {
            step.report = Some(report);
        }
    }

    /// The board, the status and the notes.
    pub fn view(&self) -> (GridView, Phrase, Vec<Phrase>) {
        let last = self.steps.last().map(|(step, _)| step);
        let report = last.and_then(|step| step.report.as_ref());
        let (status, remark) = match (&self.question, last, report) {
            (Some(question), _, None) if self.hides_the_answer() => {
                (question.clone(), Remark::default())
            }
            (_, Some(step), Some(report)) if self.is_asking() && self.steps.len() == 1 => {
                let id = if keeps(step) {
                    "c4-find-right"
                } else {
                    "c4-find-wrong"
                };
                (
                    step.phrase(id).with("value", report.value.clone()),
                    report.refutation.clone(),
                )
            }
            (_, Some(step), Some(report)) if self.plan_was_followed().is_none() => {
                (step.status(), report.remark.clone())
            }
            _ => (
                last.map_or(phrase!("c4-try-any"), Step::status),
                self.guidance(),
            ),
        };
        let mut grid = GridView::new(&self.position()).pointing_out(&remark);
        if self.hides_the_answer() {
            grid = grid.playing_on(&self.base);
            grid.wrong = report.is_some();
        }
        (grid, status, remark.sentences)
    }

    /// The plan, if the last disc was played under it rather than having led to it.
    fn plan_was_followed(&self) -> Option<&Plan> {
        (self.plan()).filter(|plan| plan.start().discs() < self.position().discs())
    }

    /// The rest of the line, and what the plan asks here.
    fn guidance(&self) -> Remark {
        let position = self.position();
        let mut remark = self
            .plan()
            .map(|plan| plan.advice(&position))
            .unwrap_or_default();
        if let Some(plan) = self
            .plan()
            .filter(|it| it.position().discs() == position.discs())
        {
            remark.sentences.extend(plan.rule());
        }
        let rest = self.rest_of_line();
        remark.line = discs_of(&position, &rest[..rest.len().min(Remark::LONGEST_LINE)]);
        if !remark.line.is_empty() {
            remark.suggestion = None;
        }
        remark
    }

    /// What is left of the guide's line, if the discs so far have kept to it.
    fn rest_of_line(&self) -> &[Column] {
        let played: Vec<Column> = self.steps.iter().map(|(step, _)| step.column).collect();
        self.guide
            .line
            .strip_prefix(&played[..])
            .unwrap_or_default()
    }
}

/// Whether the move is proven to keep the result.
fn keeps(step: &Step) -> bool {
    step.is(Verdict::Best) || step.is(Verdict::Good)
}
