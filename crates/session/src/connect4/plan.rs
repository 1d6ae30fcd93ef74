//! A plan as people meet it: its idea, its marks, and what it asks as a game goes on.

use pions_connect4::{self as game, Cell, Column, Outcome, Player, Position, Status, Step};
use serde::{Deserialize, Serialize};

use super::board::discs_of;
use super::theme::{Stage, idea, named};
use super::words::{cell, line_words};
use super::{CellView, Remark};
use crate::{Arg, Phrase, phrase};

/// A way to win or to draw. Following it takes no search, so an activity can hold one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan(pub(super) game::Plan);

/// The marks of a plan on the board.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MarksView {
    /// Cells to take as soon as the opponent plays under them.
    pub claims: Vec<CellView>,
    /// Two cells, either of which answers the other.
    pub pairs: Vec<[CellView; 2]>,
}

/// A [`Plan`] as a review's JSON gives it, counting from 1.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PlanJson {
    player: Player,
    outcome: Outcome,
    after: Vec<Column>,
    first: Column,
    #[serde(flatten)]
    marks: game::Marks,
}

impl From<game::Plan> for Plan {
    fn from(plan: game::Plan) -> Self {
        Self(plan)
    }
}

impl Plan {
    /// Whose plan it is.
    pub fn player(&self) -> Player {
        self.0.player()
    }

    /// Where it starts, with its player to move.
    pub fn start(&self) -> &Position {
        &self.0.start
    }

    /// The lead-in, and then the first move of the plan proper.
    pub fn line(&self) -> Vec<Column> {
        self.0.line()
    }

    /// The position after the line. From there the plan holds against every move.
    pub fn position(&self) -> Position {
        self.0.position()
    }

    /// The moves that keep to the plan in a later position, or `None` if the game has left it.
    pub fn moves(&self, position: &Position) -> Option<Vec<Column>> {
        self.0.moves(position)
    }

    /// The marks that still matter in a later position.
    pub fn marks(&self, position: &Position) -> MarksView {
        let marks = self.0.marks.remaining(position, self.player());
        MarksView {
            claims: marks.claims.into_iter().map(Into::into).collect(),
            pairs: (marks.pairs.into_iter().map(|pair| pair.map(Into::into))).collect(),
        }
    }

    /// What programs are told.
    pub fn json(&self) -> PlanJson {
        PlanJson {
            player: self.player(),
            outcome: self.0.outcome,
            after: self.0.after.clone(),
            first: self.0.first,
            marks: self.0.marks.clone(),
        }
    }

    /// The idea and the line, for the board at the [`start`](Self::start).
    pub fn remark(&self) -> Remark {
        let plan = &self.0;
        let (stage, start) = match plan.after[..] {
            [] => (
                Stage::Next,
                phrase!(
                    "c4-plan-first",
                    column = plan.start.rules().label(plan.first)
                ),
            ),
            _ => (
                Stage::Later,
                phrase!(
                    "c4-plan-lead-in",
                    play = line_words(&plan.start, &self.line())
                ),
            ),
        };
        let mut sentences = self.idea(stage);
        sentences.push(named(
            start.with("wins", plan.outcome == Outcome::Win),
            self.player(),
        ));
        Remark {
            sentences,
            lit: plan.cells.iter().copied().map(Into::into).collect(),
            suggestion: None,
            line: discs_of(&plan.start, &self.line()),
            marks: self.marks(&plan.start),
        }
    }

    pub(super) fn idea(&self, stage: Stage) -> Vec<Phrase> {
        let game::Plan { outcome, theme, .. } = self.0;
        idea(self.start(), self.player(), outcome, theme, stage)
    }

    /// The rule to follow after the line, with every mark in words.
    pub fn rule(&self) -> Vec<Phrase> {
        let (rules, marks) = (self.start().rules(), &self.0.marks);
        let rows = |cells: &[Cell]| {
            phrase!(
                "c4-rule-cells",
                column = rules.label(cells[0].column),
                rows = Arg::all(cells.iter().map(|cell| cell.row + 1)),
                count = cells.len()
            )
        };
        let pair = |pair: &[Cell; 2]| match pair.map(|it| cell(rules, it)) {
            _ if pair[0].column == pair[1].column => rows(pair),
            [first, second] => phrase!("c4-rule-apart", first = first, second = second),
        };
        let list = |rest, last| phrase!("c4-rule-list", rest = rest, last = last);
        let claims = marks.claims.chunk_by(|a, b| a.column == b.column).map(rows);
        let pairs = marks.pairs.iter().map(pair).reduce(list);
        [
            Some(phrase!("c4-rule-win")),
            (claims.reduce(list)).map(|cells| phrase!("c4-rule-claims", cells = cells)),
            pairs.map(|cells| phrase!("c4-rule-pairs", cells = cells)),
            Some(phrase!("c4-rule-wait", claims = marks.claims.len())),
        ]
        .into_iter()
        .flatten()
        .map(|sentence| named(sentence, self.player()))
        .collect()
    }

    /// What the plan asks in a later position, with the marks that are left.
    pub fn advice(&self, position: &Position) -> Remark {
        let rules = position.rules();
        let Some(moves) = self.moves(position) else {
            return phrase!("c4-step-left").into();
        };
        let is_in_line = position.discs() <= self.start().discs() + self.0.after.len();
        let at = |phrase: Phrase, key| phrase.with("cell", cell(rules, key));
        let columns = Arg::any(moves.iter().map(|&column| rules.label(column)));
        let sentence = match self.0.marks.step(position) {
            _ if position.status() != Status::Ongoing => phrase!("c4-step-done"),
            _ if is_in_line => phrase!(
                "c4-step-line",
                mover = position.to_move().symbol(),
                column = columns
            ),
            _ if position.to_move() != self.player() => phrase!("c4-step-theirs"),
            Step::Win(key) => at(phrase!("c4-step-win"), key),
            Step::Claim(key) => at(phrase!("c4-step-claim"), key),
            Step::Answer(key) => at(phrase!("c4-step-answer"), key),
            _ => phrase!(
                "c4-step-wait",
                columns = columns,
                anywhere = moves.len() == position.playable().count()
            ),
        };
        Remark {
            suggestion: match moves[..] {
                [only] => position.landing(only).map(Into::into),
                _ => None,
            },
            marks: self.marks(position),
            ..named(sentence, self.player()).into()
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use pions_connect4::{Control, Rules, Solver, SolverOptions, find_plan};

    use super::*;
    use crate::{Lang, Wording};

    fn usual(moves: &str) -> Position {
        Position::parse(Rules::default(), moves).unwrap()
    }

    #[test]
    fn a_plan_is_advised_to_its_end_in_both_languages() {
        let mut solver = Solver::new(Rules::default(), SolverOptions::default()).unwrap();
        let mut steps = BTreeSet::new();
        let games = ["244446336333746646", "44444555545252", "5455444525522244"];
        for moves in games {
            let plan = find_plan(&mut solver, &usual(moves), &Control::new()).unwrap();
            let plan = Plan::from(plan.unwrap());
            let mut said = [plan.remark().sentences, plan.rule()].concat();
            let mut position = plan.start().clone();
            while position.status() == Status::Ongoing {
                let (advice, moves) = (plan.advice(&position), plan.moves(&position).unwrap());
                let suggested = advice.suggestion.map(|cell| cell.column);
                assert_eq!(suggested, (moves.len() == 1).then(|| moves[0].index()));
                said.extend(advice.sentences);
                // The opponent goes for the pairs when that is safe, and the planner keeps away from them.
                let paired = advice.marks.pairs.concat();
                let is_planner = position.to_move() == plan.player();
                let suits = |&column: &Column| {
                    let is_paired = paired.contains(&position.landing(column).unwrap().into());
                    (
                        position.safe_moves().any(|it| it == column),
                        is_paired != is_planner,
                    )
                };
                position
                    .play(moves.into_iter().max_by_key(suits).unwrap())
                    .unwrap();
            }
            assert_ne!(position.status(), Status::Won(plan.player().other()));
            said.extend(plan.advice(&position).sentences);
            said.extend(plan.advice(&usual("1")).sentences);
            for lang in Lang::ALL {
                // Saying a phrase checks its arguments.
                Wording::new(lang).say_all(&said);
            }
            let ids = said.iter().map(|phrase| phrase.id().to_owned());
            steps.extend(ids.filter(|id| id.starts_with("c4-step")));
        }
        assert_eq!(steps.len(), 8, "every step is met: {steps:?}");
    }
}
