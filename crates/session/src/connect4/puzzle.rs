//! A Connect Four puzzle being solved.

use pions_connect4::{Column, Motif, Position, Rules, Status};
use serde::Serialize;

use super::game::column_of;
use super::task::{Problem, Question};
use super::{GridView, Remark, Reply, coaching};
use crate::puzzle::{self, Order, Phase};
use crate::table::{Machine, Offer, Outcome, when};
use crate::{
    Action, Activity, Asker, Button, Entry, Link, Phrase, Refusal, Request, View, Wording, job,
    phrase,
};

/// A win in a given number of moves, played out against the best defence, or one move to find.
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
    #[serde(skip_serializing_if = "Option::is_none")]
    moves: Option<usize>,
    theme: &'static str,
    hint: String,
    solution: Vec<String>,
}

impl Puzzle {
    /// `moves` overrides the length that the order's difficulty implies.
    pub fn generate(
        rules: Rules,
        motif: Option<Motif>,
        moves: Option<usize>,
        order: Order,
    ) -> Self {
        let question = order.recipe.map(|recipe| Question::Puzzle {
            motif,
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

    /// The puzzle of finding the one move of this `motif`, if `position` has it.
    pub fn study(position: Position, motif: Motif, order: Order) -> Self {
        Self::waiting(position, Some(Question::Study { motif }), order)
    }

    fn theme(&self) -> Option<&'static str> {
        Some(self.problems.first()?.motif.name())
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

    fn follow(&mut self) {
        let theme = self.theme().map(str::to_owned);
        self.order
            .follow(&self.phase, self.link(), theme.as_deref());
    }

    fn link(&self) -> Option<Link> {
        let problem = self.problems.first()?;
        let (position, motif) = (problem.position.clone(), problem.motif);
        Some(match problem.moves {
            Some(moves) => Link::Connect4Puzzle { position, moves },
            None => Link::Connect4Study { position, motif },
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
        let problem = self.current()?;
        let after = problem.position.after(column)?;
        let (question, remark) = match problem.moves {
            _ if matches!(after.status(), Status::Won(_)) => (None, Remark::default()),
            Some(moves) => (Some(Question::Try { moves, column }), Remark::default()),
            None if column == problem.key => (None, problem.solution.clone()),
            None => (Some(Question::Refute { column }), Remark::default()),
        };
        self.question = question.map(|question| question.about(&problem.position));
        (self.shown, self.remark) = (after, remark);
        self.remark.suggestion = None;
        if self.question.is_none() {
            self.phase = Phase::Solved;
        }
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
        (self.phase).offers(
            self.ready(),
            self.holds_a_try() || self.problems.len() > 1,
            self.theme(),
        )
    }

    fn entry(&self, _: Asker) -> Result<Entry, Phrase> {
        self.ready().map(|()| Entry::Column)
    }

    fn act(&mut self, _: Asker, action: Action) -> Outcome {
        match action {
            Action::Press(Button::Another) => return self.order.another(),
            Action::Press(Button::Lesson) => return Ok(puzzle::lesson(self.theme())),
            Action::Press(button) => self.press(button)?,
            _ => self.attempt(column_of(&self.shown, &action)?)?,
        }
        self.order.actions.push(action);
        self.follow();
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
            Some(Reply::Wrong(remark)) => {
                self.remark = remark;
                self.order.misses += 1;
            }
            Some(Reply::Failed(phrase)) if self.phase == Phase::Open => self.remark = phrase.into(),
            Some(Reply::Failed(phrase)) => self.phase = self.order.failed(phrase),
            _ => {}
        }
        self.follow();
    }

    fn view(&self, _: Asker, wording: &Wording) -> View {
        let status = match self.current() {
            Ok(problem) => match problem.moves {
                Some(moves) => phrase!("c4-puzzle-task", moves = moves),
                None => phrase!("c4-puzzle-study", theme = problem.motif.name()),
            }
            .with("symbol", problem.position.to_move().symbol()),
            Err(_) if self.phase == Phase::Solved => phrase!("c4-puzzle-solved"),
            Err(_) => phrase!("c4-puzzle-revealed"),
        };
        let theme = self.phase.naming(self.theme());
        let view = View {
            status: wording.say(&status),
            notes: wording.say_all(self.remark.sentences.iter().chain(&theme)),
            ..(self.grid()).into_view(Activity::Connect4Puzzle, self.shown.rules(), wording)
        };
        self.order.frame(view, &self.phase, self.link(), wording)
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        self.order.bookmark(self.link())
    }

    fn report(&self, english: &Wording) -> Option<String> {
        let problem = self.problems.first()?;
        Some(crate::json::write(&Report {
            position: problem.position.to_string(),
            column: problem.key.number(),
            moves: problem.moves,
            theme: problem.motif.name(),
            hint: english.say_all(&problem.hints[0].sentences).join(" "),
            solution: english.say_all(&problem.solution.sentences),
        }))
    }
}
