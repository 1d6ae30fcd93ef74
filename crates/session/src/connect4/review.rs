//! A game of Connect Four, looked at again move by move.

use pions_connect4::{Column, Player, Position};
use serde::{Deserialize, Serialize};

use super::task::Question;
use super::{BoardView, Game, Plan, PlanJson, Remark, Reply, Seat, Setup};
use crate::job::Pending;
use crate::{Activity, Answer, Job, Phrase, Refusal, Wording, phrase};

/// What each move of a game was worth, and one move picked out to look at.
///
/// Moves are searched from the end back to the turning point, which is then known, and after
/// that from the start.
#[derive(Clone, Debug)]
pub struct Review {
    steps: Vec<Step>,
    end: Position,
    selected: usize,
    /// Until the player picks a move, the selection goes to the key move.
    picked: bool,
    failure: Option<Phrase>,
    pending: Pending,
}

#[derive(Clone, Debug)]
struct Step {
    before: Position,
    column: Column,
    report: Option<MoveReport>,
}

/// What the engine found about one move.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct MoveReport {
    pub verdict: Verdict,
    pub score: Option<i32>,
    pub best_score: Option<i32>,
    pub reason: Option<String>,
    pub advantage: f64,
    pub value: Phrase,
    /// "from a win to a draw", for a mistake.
    pub change: Phrase,
    pub remark: Remark,
    /// What the opponent can do after a mistake.
    pub plan: Option<Plan>,
    /// For a mistake, the columns from 0 that kept the result. Empty if that was not proven.
    pub keeping: Vec<usize>,
    /// Whether a good move missed or allowed a win at once.
    pub oversight: bool,
}

/// How a move compares with the best one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// No move is better.
    Best,
    /// The same result, by a longer or shorter road.
    Good,
    /// A worse result.
    Mistake,
    /// Time ran out before a proof.
    Unproven,
}

/// What a front end shows of a [`Review`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReviewView {
    /// The board after the selected move, with its reason pointed out.
    pub board: BoardView,
    /// Every move of the game.
    pub moves: Vec<MoveView>,
    /// The index in `moves` of the selected one.
    pub selected: usize,
    /// The index in `moves` of the last one that changed the result, once it is known.
    pub turning_point: Option<usize>,
    /// The turning point in words, or that there is none. `None` until that is known.
    pub headline: Option<String>,
    /// Whether moves remain to be reviewed.
    pub thinking: bool,
}

/// One move of a [`ReviewView`].
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct MoveView {
    /// Which disc of the board it is, from 1.
    pub number: usize,
    /// 1 or 2.
    pub player: usize,
    /// The column, from 0.
    pub column: usize,
    /// "Move 7: X plays 4".
    pub title: String,
    /// Its worth, once found.
    pub report: Option<ReportView>,
}

/// The worth of one move.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct ReportView {
    /// How it compares with the best move.
    pub verdict: Verdict,
    /// The verdict in a word.
    pub verdict_text: String,
    /// The score of the move for its player, if proven.
    pub score: Option<i32>,
    /// The score of the best move, if proven.
    pub best_score: Option<i32>,
    /// The kind of a mistake, the same in every language.
    pub reason: Option<String>,
    /// How the game stands after the move, from -1 (player 2 wins) to 1 (player 1 wins).
    pub advantage: f64,
    /// Where the move leads for its player: "loses in 5".
    pub value: String,
    /// Why it is a mistake, and what was better.
    pub sentences: Vec<String>,
    /// The plan that a mistake gives the opponent.
    pub plan: Option<PlanJson>,
}

impl Review {
    /// Reviews the moves that led to `end`, from the empty board.
    pub fn new(end: &Position) -> Self {
        Self::of_last(end, end.moves().len())
    }

    /// Reviews the moves of `game`.
    pub fn of(game: &Game) -> Self {
        Self::of_last(game.position(), game.moves().len())
    }

    fn of_last(end: &Position, count: usize) -> Self {
        let mut position = end.clone();
        let step_back = |_| {
            position.undo().map(|column| Step {
                before: position.clone(),
                column,
                report: None,
            })
        };
        let mut steps: Vec<Step> = (0..count).map_while(step_back).collect();
        steps.reverse();
        let selected = steps.len().saturating_sub(1);
        let mut review = Self {
            steps,
            end: end.clone(),
            selected,
            picked: false,
            failure: None,
            pending: Pending::default(),
        };
        review.schedule();
        review
    }

    /// Picks the move at `index`, or the last one if there are fewer.
    pub fn select(&mut self, index: usize) {
        self.selected = index.min(self.steps.len().saturating_sub(1));
        self.picked = true;
    }

    /// The board after the move at `index`.
    pub fn position_after(&self, index: usize) -> &Position {
        self.steps
            .get(index + 1)
            .map_or(&self.end, |next| &next.before)
    }

    /// The index of the last move that changed the result, once it is known.
    pub fn turning_point(&self) -> Option<usize> {
        self.last_open()
            .filter(|&index| self.steps[index].report.is_some())
    }

    /// The index of the move to look at first, once it is known: the turning point or, if none is
    /// proven, the last unproven move that has a reason against it.
    pub fn key_move(&self) -> Option<usize> {
        let has_reason = |step: &Step| step.report.as_ref().is_some_and(|it| it.reason.is_some());
        match self.last_open() {
            Some(_) => self.turning_point(),
            None => self.steps.iter().rposition(has_reason),
        }
    }

    /// How many of the moves reviewed so far were not proven in time.
    pub fn unproven(&self) -> usize {
        unproven(&self.steps)
    }

    /// Puts the player back before the move at `index`, against the expert.
    pub fn try_again(&self, index: usize, seed: u64) -> Result<Game, Refusal> {
        let start = self
            .steps
            .get(index)
            .ok_or(phrase!("review-empty"))?
            .before
            .clone();
        let seats = match start.to_move() {
            Player::One => [Seat::Human, Seat::Expert],
            Player::Two => [Seat::Expert, Seat::Human],
        };
        Ok(Game::new(Setup { start, seats }, seed))
    }

    /// Everything to draw.
    pub fn view(&self, wording: &Wording) -> ReviewView {
        let mut board = BoardView::new(self.position_after(self.selected));
        if let Some(report) = self
            .steps
            .get(self.selected)
            .and_then(|step| step.report.as_ref())
        {
            board = board.pointing_out(&report.remark);
        }
        ReviewView {
            board,
            moves: self.steps.iter().map(|step| step.view(wording)).collect(),
            selected: self.selected,
            turning_point: self.turning_point(),
            headline: self.headline().map(|phrase| wording.say(&phrase)),
            thinking: self.job().is_some(),
        }
    }

    /// The last move that is a mistake or may still turn out to be one.
    fn last_open(&self) -> Option<usize> {
        self.steps.iter().rposition(|step| {
            step.verdict()
                .is_none_or(|verdict| verdict == Verdict::Mistake)
        })
    }

    fn headline(&self) -> Option<Phrase> {
        match self.last_open() {
            _ if self.failure.is_some() => self.failure.clone(),
            _ if self.steps.is_empty() => Some(phrase!("review-empty")),
            Some(index) => {
                let step = &self.steps[index];
                let change = step.report.as_ref()?.change.clone();
                Some(
                    step.phrase("c4-turning-point")
                        .with("change", change)
                        .with("unproven", unproven(&self.steps[index..])),
                )
            }
            None => Some(match self.key_move() {
                Some(index) => self.steps[index].phrase("c4-likely-turning-point"),
                None => phrase!("c4-no-turning-point", unproven = self.unproven()),
            }),
        }
    }

    fn next_step(&self) -> Option<usize> {
        let to_do = |index: &usize| self.steps[*index].report.is_none();
        self.last_open()
            .into_iter()
            .chain(0..self.steps.len())
            .find(to_do)
            .filter(|_| self.failure.is_none())
    }

    fn schedule(&mut self) {
        let step = self.next_step().map(|index| &self.steps[index]);
        self.pending.ask(step.map(|step| {
            Question::Review {
                column: step.column.number(),
            }
            .about(&step.before)
        }));
    }
}

fn unproven(steps: &[Step]) -> usize {
    let is_unproven = |step: &&Step| step.verdict() == Some(Verdict::Unproven);
    steps.iter().filter(is_unproven).count()
}

impl Step {
    fn verdict(&self) -> Option<Verdict> {
        self.report.as_ref().map(|report| report.verdict)
    }

    fn phrase(&self, id: &'static str) -> Phrase {
        Phrase::new(id)
            .with("number", self.before.discs() + 1)
            .with("symbol", self.before.to_move().symbol())
            .with("column", self.before.rules().label(self.column))
    }

    fn view(&self, wording: &Wording) -> MoveView {
        let report_view = |report: &MoveReport| ReportView {
            verdict: report.verdict,
            verdict_text: wording.say(&match report.oversight {
                true => phrase!("c4-verdict-oversight"),
                false => report.verdict.name(),
            }),
            score: report.score,
            best_score: report.best_score,
            reason: report.reason.clone(),
            advantage: report.advantage,
            value: wording.say(&report.value),
            sentences: wording.say_all(&report.remark.sentences),
            plan: report.plan.as_ref().map(Plan::json),
        };
        MoveView {
            number: self.before.discs() + 1,
            player: self.before.to_move().number(),
            column: self.column.index(),
            title: wording.say(&self.phrase("c4-move-title")),
            report: self.report.as_ref().map(report_view),
        }
    }
}

impl Verdict {
    /// The verdict in a word.
    pub fn name(self) -> Phrase {
        match self {
            Self::Best => phrase!("c4-verdict-best"),
            Self::Good => phrase!("c4-verdict-good"),
            Self::Mistake => phrase!("c4-verdict-mistake"),
            Self::Unproven => phrase!("c4-verdict-unproven"),
        }
    }
}

impl Activity for Review {
    fn job(&self) -> Option<&Job> {
        self.pending.job()
    }

    fn accept(&mut self, answer: Answer) {
        match (
            self.pending.take(answer).and_then(Reply::of),
            self.next_step(),
        ) {
            (Some(Reply::Review(report)), Some(index)) => self.steps[index].report = Some(*report),
            (Some(Reply::Failed(phrase)), _) => self.failure = Some(phrase),
            _ => return,
        }
        if !self.picked {
            self.selected = self.key_move().unwrap_or(self.selected);
        }
        self.schedule();
    }
}
