//! A mistake of the player's own, as a puzzle: any move that keeps the result solves it.

use pions_connect4::{Column, Position};

use super::game::column_of;
use super::review::{MoveReport, Verdict};
use super::{GridView, Play, Question, Remark, Reply};
use crate::puzzle::{self, Order, Phase};
use crate::table::{Machine, Offer, Outcome, when};
use crate::{Action, Activity, Asker, Button, Entry, Link, Phrase, Request, View, Wording};
use crate::{job, phrase};

pub(crate) struct SecondChance {
    order: Order,
    before: Position,
    played: Column,
    /// What was wrong with it.
    mistake: Option<MoveReport>,
    phase: Phase,
    /// The idea, then the move.
    hints: Vec<Remark>,
    hints_asked: usize,
    /// The try on the board, and its worth once that is known.
    tried: Option<(Column, Option<MoveReport>)>,
    remark: Remark,
    question: Option<Question>,
}

impl SecondChance {
    /// For the move of `play` that came after `turn` others.
    pub fn new(play: &Play, turn: usize, order: Order) -> Self {
        let mut before = play.position.clone();
        for _ in turn..play.moves().len() {
            before.undo();
        }
        let played = play.moves()[turn];
        Self {
            order,
            before,
            played,
            mistake: None,
            phase: Phase::Preparing,
            hints: Vec::new(),
            hints_asked: 0,
            tried: None,
            remark: Remark::default(),
            question: Some(Question::Review { column: played }),
        }
    }

    fn ready(&self) -> Result<(), Phrase> {
        self.phase.check_open()?;
        when(self.question.is_none(), phrase!("puzzle-wait"))
    }

    fn judge(&mut self, report: MoveReport) {
        match report.verdict {
            Verdict::Best | Verdict::Good => self.phase = Phase::Solved,
            Verdict::Mistake => self.order.misses += 1,
            Verdict::Unproven => {}
        }
        self.remark = report.refutation.clone();
        if let Some((_, worth)) = &mut self.tried {
            *worth = Some(report);
        }
    }

    fn topic(&self) -> Option<&str> {
        self.mistake.as_ref()?.topic.as_deref()
    }

    /// Once the puzzle is over: what was wrong with the move of the game.
    fn moral(&self) -> Vec<Phrase> {
        let Some(mistake) = self.mistake.as_ref().filter(|_| self.phase.is_over()) else {
            return Vec::new();
        };
        let column = self.before.rules().label(self.played);
        let lead = phrase!(
            "c4-in-the-game",
            column = column,
            value = mistake.value.clone()
        );
        let why = mistake.remark.sentences.iter().take(1).cloned();
        [lead].into_iter().chain(why).collect()
    }

    fn status(&self) -> Phrase {
        let (phrase, column) = match (&self.phase, &self.tried) {
            (Phase::Revealed, _) => return phrase!("c4-puzzle-revealed"),
            (phase, Some((column, Some(report)))) => {
                let verdict = match phase {
                    Phase::Solved => phrase!("c4-find-right"),
                    _ => phrase!("c4-find-wrong"),
                };
                (verdict.with("value", report.value.clone()), *column)
            }
            _ => (phrase!("c4-find-task"), self.played),
        };
        phrase
            .with("number", self.before.discs() + 1)
            .with("symbol", self.before.to_move().symbol())
            .with("column", self.before.rules().label(column))
    }

    fn follow(&mut self) {
        let link = Link::Position(self.before.clone());
        self.order.follow(&self.phase, Some(link), None);
    }
}

impl Machine for SecondChance {
    fn offers(&self, _: Asker) -> Vec<Offer> {
        self.phase
            .offers(self.ready(), self.tried.is_some(), self.topic())
    }

    fn entry(&self, _: Asker) -> Result<Entry, Phrase> {
        self.ready().map(|()| Entry::Column)
    }

    fn act(&mut self, _: Asker, action: Action) -> Outcome {
        let (mut tried, mut remark) = (None, None);
        match action {
            Action::Press(Button::Hint) => {
                remark = self.hints.get(self.hints_asked).or(self.hints.last());
                self.hints_asked += 1;
            }
            Action::Press(Button::Reveal) => {
                (self.phase, remark) = (Phase::Revealed, self.hints.last());
            }
            Action::Press(Button::Lesson) => return Ok(puzzle::lesson(self.topic())),
            Action::Press(_) => {}
            _ => {
                let column = column_of(&self.before, &action)?;
                self.before.after(column)?;
                (self.question, tried) = (Some(Question::Review { column }), Some((column, None)));
            }
        }
        (self.tried, self.remark) = (tried, remark.cloned().unwrap_or_default());
        self.order.actions.push(action);
        self.follow();
        Ok(None)
    }

    fn task(&self) -> Option<job::Task> {
        Some(self.question?.about(&self.before))
    }

    fn accept(&mut self, reply: job::Reply, _: f64) {
        self.question = None;
        match Reply::of(reply) {
            Some(Reply::Hints(hints)) => (self.hints, self.phase) = (hints.to_vec(), Phase::Open),
            Some(Reply::Review(report)) if self.phase == Phase::Preparing => {
                (self.mistake, self.question) = (Some(*report), Some(Question::Hint { seed: 0 }));
            }
            Some(Reply::Review(report)) => self.judge(*report),
            Some(Reply::Failed(why)) => self.phase = Phase::Unavailable(why),
            _ => {}
        }
        self.follow();
    }

    fn view(&self, _: Asker, wording: &Wording) -> View {
        let after = (self.tried.as_ref()).and_then(|(column, _)| self.before.after(*column).ok());
        let shown = after.as_ref().unwrap_or(&self.before);
        let mut grid = GridView::new(shown).pointing_out(&self.remark);
        if self.phase == Phase::Open {
            grid = grid.playing_on(&self.before);
            grid.wrong = matches!(self.tried, Some((_, Some(_))));
        }
        let view = View {
            status: wording.say(&self.status()),
            notes: wording.say_all(self.remark.sentences.iter().chain(&self.moral())),
            ..grid.into_view(Activity::Connect4Puzzle, shown.rules(), wording)
        };
        let link = Link::Position(self.before.clone());
        self.order.frame(view, &self.phase, Some(link), wording)
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        self.order.bookmark(None)
    }
}
