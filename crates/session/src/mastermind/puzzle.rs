//! A Mastermind puzzle being solved.

use pions_mastermind::Code;

use super::reasons::Reasons;
use super::{Board, PegsView, Reply, Task};
use crate::puzzle::{self, Order, Phase};
use crate::table::{Machine, Offer, Outcome};
use crate::{
    Action, Activity, Arg, Asker, Button, Entry, Link, Phrase, Request, View, Wording, job, phrase,
};

/// Clues that one code alone fits.
pub(crate) struct Puzzle {
    order: Order,
    board: Board,
    phase: Phase,
    /// What makes or solves the puzzle, until it is ready.
    task: Option<Task>,
    secret: Option<Code>,
    reasons: Reasons,
    /// The last code tried, if it was wrong.
    wrong: Option<Code>,
    /// Each hint gives one more step of the solution and, past the last, one more peg.
    hints_asked: usize,
}

impl Puzzle {
    pub fn generate(board: Board, theme: Option<&str>, order: Order) -> Self {
        let task = order.recipe.map(|recipe| Task::Puzzle {
            board: board.clone(),
            theme: theme.map(Into::into),
            difficulty: recipe.difficulty,
            seed: recipe.seed,
        });
        Self::waiting(board, task, order)
    }

    /// The puzzle made of the clues on `board`, if exactly one code fits them.
    pub fn open(board: Board, order: Order) -> Self {
        Self::waiting(board.clone(), Some(Task::Solve { board }), order)
    }

    fn waiting(board: Board, task: Option<Task>, order: Order) -> Self {
        Self {
            order,
            board,
            phase: Phase::Preparing,
            task,
            secret: None,
            reasons: Reasons::default(),
            wrong: None,
            hints_asked: 0,
        }
    }

    fn theme(&self) -> Option<&str> {
        self.secret.as_ref().map(|_| &*self.reasons.theme)
    }

    /// What to look for, which comes with the first step.
    fn idea(&self) -> Phrase {
        Phrase::new(format!("theme-{}-hint", self.reasons.theme))
    }

    fn follow(&mut self) {
        let theme = self.theme().map(str::to_owned);
        self.order
            .follow(&self.phase, self.link(), theme.as_deref());
    }

    fn link(&self) -> Option<Link> {
        let board = self.secret.as_ref().map(|_| self.board.clone());
        board.map(Link::MastermindPuzzle)
    }

    /// The pegs that hints have given, once the steps ran out.
    fn given_pegs(&self) -> Option<Phrase> {
        let count = self.hints_asked.saturating_sub(self.reasons.steps.len());
        let pegs = self.secret.as_ref()?.pegs().iter().take(count);
        let names: Vec<&str> = pegs.map(|&peg| self.board.alphabet.name(peg)).collect();
        let pegs = match self.board.alphabet.has_names() {
            true => Arg::all(names),
            false => names.concat().into(),
        };
        (count > 0).then(|| phrase!("mm-puzzle-hint", pegs = pegs))
    }
}

impl Machine for Puzzle {
    fn offers(&self, _: Asker) -> Vec<Offer> {
        (self.phase).offers(self.phase.check_open(), self.wrong.is_some(), self.theme())
    }

    fn entry(&self, _: Asker) -> Result<Entry, Phrase> {
        self.phase.check_open().map(|()| Entry::Code)
    }

    fn act(&mut self, _: Asker, action: Action) -> Outcome {
        let mut wrong = None;
        match action {
            Action::Press(Button::Another) => return self.order.another(),
            Action::Press(Button::Lesson) => return Ok(puzzle::lesson(self.theme())),
            Action::Press(Button::Hint) => self.hints_asked += 1,
            Action::Press(Button::Reveal) => self.phase = Phase::Revealed,
            Action::Press(_) => {}
            _ => match self.board.take_code(&action)? {
                code if Some(&code) == self.secret.as_ref() => self.phase = Phase::Solved,
                code => wrong = Some(code),
            },
        }
        self.order.misses += usize::from(wrong.is_some());
        self.wrong = wrong;
        self.order.actions.push(action);
        self.follow();
        Ok(None)
    }

    fn task(&self) -> Option<job::Task> {
        self.task.clone().map(Into::into)
    }

    fn accept(&mut self, reply: job::Reply, _: f64) {
        self.task = None;
        match Reply::of(reply) {
            Some(Reply::Puzzle {
                board,
                secret,
                reasons,
            }) => {
                self.secret = board.rules.code(&secret).ok();
                (self.board, self.reasons, self.phase) = (board, *reasons, Phase::Open);
            }
            Some(Reply::Failed(phrase)) => self.phase = self.order.failed(phrase),
            _ => {}
        }
        self.follow();
    }

    fn view(&self, _: Asker, wording: &Wording) -> View {
        let is_over = self.phase.is_over();
        let secret = self.secret.as_ref().filter(|_| is_over);
        let secret = secret.map(|secret| self.board.show(secret));
        let status = match (&self.phase, &secret) {
            (Phase::Solved, Some(secret)) => phrase!("mm-puzzle-solved", secret = &secret.text),
            (_, Some(secret)) => phrase!("mm-puzzle-revealed", secret = &secret.text),
            (_, None) => phrase!("mm-puzzle-task"),
        };
        let broken = self
            .wrong
            .iter()
            .flat_map(|code| self.board.broken_by(code));
        let (broken, why): (Vec<usize>, Vec<Phrase>) = broken.unzip();
        let (shown, closing) = match is_over {
            true => (usize::MAX, self.reasons.hardest.clone()),
            false => {
                let idea = (self.hints_asked == 1).then(|| self.idea());
                (self.hints_asked, self.given_pegs().or(idea))
            }
        };
        let steps = self.reasons.steps.iter().take(shown);
        let pegs = PegsView {
            secret,
            steps: steps.map(|step| step.view(wording)).collect(),
            ..self.board.view(&broken, wording)
        };
        let view = View {
            status: wording.say(&status),
            notes: wording.say_all(why.first().into_iter().chain(&closing)),
            ..self.board.frame(pegs, Activity::MastermindPuzzle, wording)
        };
        self.order.frame(view, &self.phase, self.link(), wording)
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        self.order.bookmark(self.link())
    }

    fn report(&self, english: &Wording) -> Option<String> {
        Some(super::report::puzzle(
            &self.board,
            self.secret.as_ref()?,
            &self.reasons,
            &self.idea(),
            english,
        ))
    }
}
