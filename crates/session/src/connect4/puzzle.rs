//! A Connect Four puzzle being solved.

use pions_connect4::{Column, Position, Rules, Status};
use serde::Serialize;

use super::game::column_of;
use super::task::{Problem, Question};
use super::{GridView, Remark, Reply, coaching};
use crate::puzzle::{Order, Phase};
use crate::table::{Machine, Offer, Outcome, when};
use crate::{
    Action, Activity, Asker, Button, Entry, Link, Phrase, Refusal, Request, View, Wording, job,
    phrase,
};

/// A win in a given number of moves, played out against the best defence.
///
/// A wrong try stays on the board with its refutation, until the next try or an undo.
pub(crate) struct Puzzle {
    order: Order,
    /// The puzzle, then what was left of it after each right move and its defence.
    problems: Vec<Problem>,
    /// The board on show: the last problem, perhaps with a try on it.
    shown: Position,
    phase: Phase,
    remark: Remark,
    hints_asked: usize,
    question: Option<job::Task>,
}

#[derive(Serialize)]
struct Report {
    position: String,
    column: usize,
    moves: usize,
}

impl Puzzle {
    /// `moves` overrides the length that the order's difficulty implies.
    pub fn generate(rules: Rules, moves: Option<usize>, order: Order) -> Self {
        let question = order.recipe.map(|recipe| Question::Puzzle {
            difficulty: recipe.difficulty,
            moves,
            seed: recipe.seed,
        });
        Self::waiting(Position::new(rules), question, order)
    }

    /// The puzzle of winning in `moves` from `position`, if that can be done.
    pub fn open(position: Position, moves: usize, order: Order) -> Self {
        Self::waiting(position, Some(Question::Solve { moves }), order)
    }

    fn waiting(shown: Position, question: Option<Question>, order: Order) -> Self {
        Self {
            order,
            problems: Vec::new(),
            question: question.map(|question| question.about(&shown)),
            shown,
            phase: Phase::Preparing,
            remark: Remark::default(),
            hints_asked: 0,
        }
    }

    fn link(&self) -> Option<Link> {
        let Problem {
            position, moves, ..
        } = self.problems.first()?;
        Some(Link::Connect4Puzzle {
            position: position.clone(),
            moves: *moves,
        })
    }

    /// The problem to solve now.
    fn current(&self) -> Result<&Problem, Phrase> {
        self.phase.check_open()?;
        self.problems.last().ok_or(phrase!("puzzle-preparing"))
    }

    /// A second try must wait until the answer to the first has been seen.
    fn ready(&self) -> Result<(), Phrase> {
        self.current()?;
        when(self.question.is_none(), phrase!("puzzle-wait"))
    }

    fn holds_a_try(&self) -> bool {
        (self.current()).is_ok_and(|problem| problem.position != self.shown)
    }

    fn attempt(&mut self, column: Column) -> Result<(), Refusal> {
        let Problem {
            position, moves, ..
        } = self.current()?;
        let after = position.after(column)?;
        match after.status() {
            Status::Won(_) => self.phase = Phase::Solved,
            _ => {
                self.question = Some(
                    Question::Try {
                        moves: *moves,
                        column,
                    }
                    .about(position),
                )
            }
        }
        (self.shown, self.remark) = (after, Remark::default());
        Ok(())
    }

    fn press(&mut self, button: Button) -> Result<(), Refusal> {
        if button == Button::Undo && !self.holds_a_try() {
            self.problems.pop();
            self.hints_asked = 0;
        }
        let problem = self.current()?;
        let remark = match button {
            Button::Hint => problem.hints[self.hints_asked.min(1)].clone(),
            Button::Reveal => problem.solution.clone(),
            _ => Remark::default(),
        };
        (self.shown, self.remark) = (problem.position.clone(), remark);
        match button {
            Button::Hint => self.hints_asked += 1,
            Button::Reveal => self.phase = Phase::Revealed,
            _ => {}
        }
        Ok(())
    }

    fn pose(&mut self, problem: Problem, remark: Remark) {
        (self.shown, self.remark) = (problem.position.clone(), remark);
        self.problems.push(problem);
        (self.phase, self.hints_asked) = (Phase::Open, 0);
    }

    fn grid(&self) -> GridView {
        let mut grid = GridView::new(&self.shown).pointing_out(&self.remark);
        if let Ok(problem) = self.current() {
            grid = grid.playing_on(&problem.position);
            grid.wrong = self.holds_a_try() && self.question.is_none();
        }
        grid
    }
}

impl Machine for Puzzle {
    fn offers(&self, _: Asker) -> Vec<Offer> {
        (self.phase).offers(self.ready(), self.holds_a_try() || self.problems.len() > 1)
    }

    fn entry(&self, _: Asker) -> Result<Entry, Phrase> {
        self.ready().map(|()| Entry::Column)
    }

    fn act(&mut self, _: Asker, action: Action) -> Outcome {
        match action {
            Action::Press(Button::Another) => return self.order.another(),
            Action::Press(button) => self.press(button)?,
            _ => self.attempt(column_of(&self.shown, &action)?)?,
        }
        self.order.actions.push(action);
        Ok(None)
    }

    fn task(&self) -> Option<job::Task> {
        self.question.clone()
    }

    fn accept(&mut self, reply: job::Reply, _: f64) {
        self.question = None;
        match Reply::of(reply) {
            Some(Reply::Puzzle(problem)) => self.pose(*problem, Remark::default()),
            Some(Reply::Right(problem)) => {
                let remark = coaching::answered(&problem.position);
                self.pose(*problem, remark);
            }
            Some(Reply::Wrong(remark)) => self.remark = remark,
            Some(Reply::Failed(phrase)) if self.phase == Phase::Open => self.remark = phrase.into(),
            Some(Reply::Failed(phrase)) => self.phase = self.order.failed(phrase),
            _ => {}
        }
    }

    fn view(&self, _: Asker, wording: &Wording) -> View {
        let status = match self.current() {
            Ok(Problem {
                position, moves, ..
            }) => {
                phrase!(
                    "c4-puzzle-task",
                    symbol = position.to_move().symbol(),
                    moves = *moves
                )
            }
            Err(_) if self.phase == Phase::Solved => phrase!("c4-puzzle-solved"),
            Err(_) => phrase!("c4-puzzle-revealed"),
        };
        let view = View {
            status: wording.say(&status),
            notes: wording.say_all(&self.remark.sentences),
            ..(self.grid()).into_view(Activity::Connect4Puzzle, self.shown.rules(), wording)
        };
        self.order.frame(view, &self.phase, self.link(), wording)
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        self.order.bookmark(self.link())
    }

    fn report(&self, _: &Wording) -> Option<String> {
        let problem = self.problems.first()?;
        Some(crate::json::write(&Report {
            position: problem.position.to_string(),
            column: problem.solution.suggestion?.column + 1,
            moves: problem.moves,
        }))
    }
}
