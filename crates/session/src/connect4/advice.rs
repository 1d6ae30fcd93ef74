//! The help that a person can ask for on their turn: hints, values and the marks of a plan.

use pions_connect4::Position;

use super::task::Question;
use super::{ColumnValue, GridView, Outlook, Plan, Remark, Reply};
use crate::{Button, Phrase, Wording, phrase};

#[derive(Default)]
pub(super) struct Advice {
    pub shows_values: bool,
    pub shows_marks: bool,
    /// Whether estimates are searched again, for longer each time, while the position stays.
    pub refines: bool,
    plan: Option<Plan>,
    found: Found,
}

/// What was asked and found about the present position only.
#[derive(Default)]
struct Found {
    hints_asked: usize,
    /// The idea, then the move.
    hints: Option<[Remark; 2]>,
    values: Option<Vec<ColumnValue>>,
    /// How many times the values have been searched.
    rounds: u8,
    has_sought_a_plan: bool,
}

impl Advice {
    pub fn position_changed(&mut self) {
        self.found = Found::default();
    }

    pub fn press(&mut self, button: Button) {
        match button {
            Button::Values => self.shows_values ^= true,
            Button::Marks => self.shows_marks ^= true,
            _ => self.found.hints_asked += 1,
        }
    }

    pub fn switches(&self) -> Vec<Button> {
        let switches = [
            self.shows_values.then_some(Button::Values),
            self.shows_marks.then_some(Button::Marks),
        ];
        switches.into_iter().flatten().collect()
    }

    pub fn question(&self, position: &Position, seed: u64) -> Option<Question> {
        let Found { values, rounds, .. } = &self.found;
        let is_rough = |value: &ColumnValue| value.outlook == Outlook::Estimate;
        let can_improve = self.refines && values.iter().flatten().any(is_rough);
        if self.found.hints_asked > 0 && self.found.hints.is_none() {
            Some(Question::Hint { seed })
        } else if self.shows_marks
            && self.followed(position).is_none()
            && !self.found.has_sought_a_plan
        {
            Some(Question::Plan)
        } else if self.shows_values && (values.is_none() || can_improve) {
            let round = self.refines.then_some(*rounds);
            round
                .is_none_or(|round| round < Question::ROUNDS)
                .then_some(Question::Values { round })
        } else {
            None
        }
    }

    pub fn accept(&mut self, reply: Reply) {
        match reply {
            Reply::Hints(hints) => self.found.hints = Some(*hints),
            Reply::Values(values) => {
                self.found.values = Some(values);
                self.found.rounds += 1;
            }
            Reply::Plan(plan) => {
                // With no new plan the old one is kept, for whoever takes the move back.
                self.plan = plan.map(|plan| *plan).or(self.plan.take());
                self.found.has_sought_a_plan = true;
            }
            _ => {}
        }
    }

    /// The board with what is pointed out on it, and what is said.
    pub fn view(&self, position: &Position, wording: &Wording) -> (GridView, Vec<Phrase>) {
        let hint = (self.found.hints.as_ref())
            .map(|hints| hints[self.found.hints_asked.min(hints.len()) - 1].clone());
        let remark = hint
            .or_else(|| self.plan_remark(position))
            .unwrap_or_default();
        let values = self
            .found
            .values
            .iter()
            .flatten()
            .filter(|_| self.shows_values);
        let grid = GridView {
            values: values.map(|value| value.view(wording)).collect(),
            ..GridView::new(position).pointing_out(&remark)
        };
        (grid, remark.sentences)
    }

    fn plan_remark(&self, position: &Position) -> Option<Remark> {
        let remark = match self.followed(position) {
            Some(plan) if plan.start().discs() == position.discs() => {
                let mut remark = plan.remark();
                remark.sentences.extend(plan.rule());
                remark
            }
            Some(plan) => plan.advice(position),
            None if self.found.has_sought_a_plan => {
                let left = self.plan.as_ref().map(|_| phrase!("c4-step-left"));
                Remark {
                    sentences: left.into_iter().chain([phrase!("c4-plan-none")]).collect(),
                    ..Remark::default()
                }
            }
            None => return None,
        };
        self.shows_marks.then_some(remark)
    }

    /// The plan, unless the game has left it.
    fn followed(&self, position: &Position) -> Option<&Plan> {
        (self.plan.as_ref()).filter(|plan| plan.moves(position).is_some())
    }
}
