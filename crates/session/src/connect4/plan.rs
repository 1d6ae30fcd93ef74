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

/// The marks of a [`Plan`] on the board.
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
