//! One move of a review, and what the engine found about it.

use pions_connect4::{Column, Position};
use serde::{Deserialize, Serialize};

use crate::choice::choices;
use crate::connect4::task::Question;
use crate::connect4::{Plan, Remark};
use crate::{Choice, CourseStep, Phrase, Sign, StepReport, Wording, job, phrase};

pub(super) struct Step {
    pub before: Position,
    pub column: Column,
    pub report: Option<MoveReport>,
    /// Whether, if this is a mistake, its player has yet to look for the better move or ask for it.
    pub is_riddle: bool,
}

/// What the engine found about one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MoveReport {
    pub verdict: Verdict,
    pub score: Option<i32>,
    pub best_score: Option<i32>,
    pub reason: Option<String>,
    /// What leads to the lesson for this mistake.
    pub topic: Option<String>,
    /// How the game stands after the move, from -1 (player 2 wins) to 1.
    pub advantage: f64,
    pub value: Phrase,
    /// "from a win to a draw", for a mistake.
    pub change: Phrase,
    /// What is wrong with the move, and what was better.
    pub remark: Remark,
    /// What the move allows the opponent, which does not name the better move.
    pub refutation: Remark,
    /// How the game goes on after a mistake.
    pub sequel: Guide,
    /// How it would have gone from the better move on.
    pub better: Guide,
    /// Whether a good move missed or allowed a win at once.
    pub oversight: bool,
}

/// A line to step through, and the plan that it leads to.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Guide {
    pub line: Vec<Column>,
    pub plan: Option<Plan>,
}

choices! {
    /// How a move compares with the best one.
    pub(crate) enum Verdict {
        /// No move is better.
        Best = "best",
        /// The same result, by a longer or shorter road.
        Good = "good",
        /// A worse result.
        Mistake = "mistake",
        /// Time ran out before a proof.
        Unproven = "unproven",
    }
}

impl Guide {
    /// The plan's own line, if there is a plan, or else `line`.
    pub fn new(line: Vec<Column>, plan: Option<Plan>) -> Self {
        let line = plan.as_ref().map_or(line, Plan::line);
        Self { line, plan }
    }
}

impl MoveReport {
    pub(super) fn verdict_name(&self) -> Phrase {
        match self.oversight {
            true => phrase!("c4-verdict-oversight"),
            false => Phrase::new(format!("c4-verdict-{}", self.verdict.key())),
        }
    }
}

impl Step {
    pub fn new(before: Position, column: Column) -> Self {
        Self {
            before,
            column,
            report: None,
            is_riddle: false,
        }
    }

    pub fn after(&self) -> Position {
        (self.before.after(self.column)).expect("a step is a legal move")
    }

    pub fn is(&self, verdict: Verdict) -> bool {
        (self.report.as_ref()).is_some_and(|report| report.verdict == verdict)
    }

    /// Whether the better move is left for the player to find.
    pub fn withholds(&self) -> bool {
        self.is_riddle && self.is(Verdict::Mistake)
    }

    /// What is said beside the board.
    pub fn remark(&self) -> Remark {
        match &self.report {
            Some(report) if self.withholds() => {
                let mut remark = report.refutation.clone();
                remark.sentences.push(phrase!("c4-find-invitation"));
                remark
            }
            Some(report) => report.remark.clone(),
            None => Remark::default(),
        }
    }

    pub fn question(&self) -> job::Task {
        let column = self.column;
        Question::Review { column }.about(&self.before)
    }

    /// The message `id`, with this move's `$number`, `$symbol` and `$column`.
    pub fn phrase(&self, id: &'static str) -> Phrase {
        Phrase::new(id)
            .with("number", self.before.discs() + 1)
            .with("symbol", self.before.to_move().symbol())
            .with("column", self.before.rules().label(self.column))
    }

    /// The move and, once it is known, its worth.
    pub fn status(&self) -> Phrase {
        let title = self.phrase("c4-move-title");
        match &self.report {
            Some(report) => phrase!(
                "c4-move-verdict",
                title = title,
                value = report.value.clone()
            )
            .with("verdict", report.verdict_name()),
            None => title,
        }
    }

    pub fn view(&self, wording: &Wording) -> CourseStep {
        let report = |report: &MoveReport| StepReport {
            height: report.advantage,
            estimated: report.score.is_none(),
            sign: match report.verdict {
                Verdict::Mistake => Sign::Fault,
                Verdict::Unproven => Sign::Unproven,
                _ if report.oversight => Sign::Careless,
                _ => Sign::Plain,
            },
            verdict: wording.say(&report.verdict_name()),
            value: wording.say(&report.value),
            sentences: wording.say_all(&report.remark.sentences),
        };
        CourseStep {
            number: self.before.discs() + 1,
            player: self.before.to_move().number(),
            label: self.before.rules().label(self.column).to_string(),
            title: wording.say(&self.phrase("c4-move-title")),
            report: self.report.as_ref().map(report),
        }
    }
}
