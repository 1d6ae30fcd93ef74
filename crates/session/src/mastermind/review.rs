//! A game of Mastermind, looked at again guess by guess.

use pions_mastermind::{Clue, Code, Mark};
use serde::{Deserialize, Serialize};

use super::reasons::Reasons;
use super::{Board, Breaker, Maker, PegsView, Play, Reply, Task, words};
use crate::record::{self, Identity};
use crate::review::next_after;
use crate::table::{Machine, Offer, Outcome, when};
use crate::{
    Action, Activity, Aid, Asker, Button, Course, CourseStep, Entry, Field, Lesson, Link, Options,
    Phrase, Record, Refusal, Request, Sign, StepReport, View, Wording, job, phrase,
};

/// What each guess of a game was worth. Guesses are ready one after the other.
pub(crate) struct Review {
    /// What opened it.
    request: Request,
    link: Option<Link>,
    pub(super) board: Board,
    /// `None` while it is still in play, or if it stayed in the maker's mind.
    pub(super) secret: Option<Code>,
    turns: usize,
    against_adversary: bool,
    pub(super) reports: Vec<GuessReport>,
    /// Until the player picks a guess, the costliest is selected.
    picked: Option<usize>,
    shows_why: bool,
    /// What followed from the clues before the guess at this index.
    hindsight: Option<(usize, Reasons)>,
    failure: Option<Phrase>,
}

/// What the engine found about one guess.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct GuessReport {
    pub remaining_before: Option<u64>,
    pub remaining: Option<u64>,
    /// The codes left on a logarithmic scale, from 0 (one code) to 1 (all of them).
    pub doubt: Option<f64>,
    /// The guesses lost on average, if that is enough to speak of.
    pub loss: Option<f64>,
    /// The guesses that the best play needed on average, from before this one.
    pub par: Option<f64>,
    /// The earlier clues, from 0, that had already ruled this guess out.
    pub contradicts: Vec<usize>,
    pub narrowing: Phrase,
    pub sentences: Vec<Phrase>,
}

impl Review {
    /// Reviews a game, without giving away a secret that is still in play.
    pub fn of(play: &Play, record: &Record) -> Self {
        let secret = play.solution().filter(|_| record.is_over()).cloned();
        Self {
            link: Some(Link::Game(record.clone())),
            turns: play.turns,
            against_adversary: play.maker == Maker::Adversary,
            ..Self::new(Request::review_of(record), play.board.clone(), secret)
        }
    }

    /// Reviews typed `guesses` against the secret of `options`.
    pub fn of_guesses(options: Options, guesses: Vec<String>) -> Result<Self, Refusal> {
        let mut board = options.board()?;
        let secret = board.read_code(&options.value(Field::Secret))?;
        for guess in &guesses {
            if board.winning_guess().is_some() {
                return Err(phrase!("mm-guess-after-win", number = board.clues.len()).into());
            }
            let guess = board.read_code(guess)?;
            let feedback = board.rules.score(&secret, &guess);
            board.clues.push(Clue { guess, feedback });
        }
        Ok(Self::new(
            Request::ReviewGuesses(options, guesses),
            board,
            Some(secret),
        ))
    }

    fn new(request: Request, board: Board, secret: Option<Code>) -> Self {
        Self {
            request,
            link: None,
            turns: (board.rules.default_turns().max(board.clues.len())).min(*super::TURNS.end()),
            board,
            secret,
            against_adversary: false,
            reports: Vec::new(),
            picked: None,
            shows_why: false,
            hindsight: None,
            failure: None,
        }
    }

    fn selected(&self) -> usize {
        self.picked.or(self.costliest()).unwrap_or(0)
    }

    /// The first guess that lost the most against the best one, once all are reviewed.
    fn costliest(&self) -> Option<usize> {
        let losses = (self.reports.iter().enumerate())
            .filter_map(|(index, report)| Some((index, report.loss?)));
        let (index, _) = losses.rev().max_by(|(_, a), (_, b)| a.total_cmp(b))?;
        (self.reports.len() == self.board.clues.len()).then_some(index)
    }

    /// The next guess that cost something, or that the clues had ruled out.
    fn next_mistake(&self) -> Option<usize> {
        let is_faulty = |it: &GuessReport| it.loss.is_some() || !it.contradicts.is_empty();
        next_after(self.selected(), self.reports.len(), |index| {
            is_faulty(&self.reports[index])
        })
    }

    /// Puts the player back before the selected guess. They have seen the secret, so the
    /// adversary answers from there: any code that fits the earlier clues may now be the one.
    fn retry(&self) -> Request {
        let earlier = self.board.clues[..self.selected().min(self.turns - 1)].to_vec();
        let board = self.board.clone().with_clues(earlier);
        let play = Play {
            witness: self.secret.clone(),
            ..Play::new(board, self.turns, Maker::Adversary, Breaker::Human)
        };
        let record = Record::new(
            record::Play::Mastermind(play),
            [None, None],
            Identity::new(0),
        );
        Request::start(record.aided(Aid::Retry))
    }

    pub(super) fn marks(&self, clue: &Clue) -> Vec<Mark> {
        let marks = |secret| self.board.rules.marks(secret, &clue.guess);
        self.secret.as_ref().map(marks).unwrap_or_default()
    }

    fn headline(&self) -> Vec<Phrase> {
        let guesses = self.board.clues.len();
        let left = |count| {
            self.reports
                .iter()
                .position(|it| it.remaining == Some(count))
        };
        let result = match &self.secret {
            _ if guesses == 0 => phrase!("review-empty"),
            Some(code) => match self.board.is_solved() {
                true => phrase!("mm-review-found"),
                false => phrase!("mm-review-not-found"),
            }
            .with("secret", self.board.show(code).text),
            _ => phrase!("mm-review-open"),
        };
        let closing = match (left(0), left(1)) {
            (Some(index), _) => Some(phrase!("mm-review-conflict", clue = index + 1)),
            _ if self.reports.len() < guesses => None,
            (None, Some(index)) if self.board.is_solved() && index + 1 == guesses => {
                Some(phrase!("mm-review-found-early"))
            }
            (None, index) => {
                index.map(|it| phrase!("mm-review-certain", clue = it + 1, turn = it + 2))
            }
        };
        let adversary = self.against_adversary && guesses > 0;
        let adversary = adversary.then(|| phrase!("mm-review-adversary"));
        let sentences = [Some(result.with("guesses", guesses)), adversary, closing];
        sentences.into_iter().flatten().collect()
    }

    fn step(&self, index: usize, wording: &Wording) -> CourseStep {
        let clue = &self.board.clues[index];
        let (label, marks) = (self.board.show(&clue.guess).text, self.marks(clue));
        let marks = (!marks.is_empty()).then(|| words::marks(&self.board, &clue.guess, &marks));
        let report = |report: &GuessReport| StepReport {
            height: report.doubt.unwrap_or(1.0),
            estimated: report.remaining.is_none(),
            sign: if report.contradicts.is_empty() {
                Sign::Plain
            } else {
                Sign::Fault
            },
            verdict: wording.say(&words::counts(clue.feedback)),
            value: wording.say(&report.narrowing),
            sentences: wording.say_all(
                marks
                    .iter()
                    .chain([&report.narrowing])
                    .chain(&report.sentences),
            ),
        };
        CourseStep {
            number: index + 1,
            player: 1,
            title: wording.say(&phrase!(
                "mm-guess-title",
                number = index + 1,
                guess = &label
            )),
            label,
            report: self.reports.get(index).map(report),
        }
    }

    /// The lesson for what is wrong with the selected guess.
    fn lesson(&self) -> Option<&'static Lesson> {
        let report = self.reports.get(self.selected())?;
        Lesson::teaching(match report.contradicts[..] {
            [] => report.loss.map(|_| "weak_guess")?,
            _ => "ignored_clue",
        })
    }

    /// The steps would spell out a secret that is still in play.
    fn can_explain(&self) -> bool {
        self.secret.is_some() && !self.board.clues.is_empty()
    }

    fn reasons(&self) -> Option<&Reasons> {
        let (index, reasons) = self.hindsight.as_ref()?;
        (self.shows_why && *index == self.selected()).then_some(reasons)
    }
}

impl Machine for Review {
    fn offers(&self, _: Asker) -> Vec<Offer> {
        let retry = when(!self.board.clues.is_empty(), phrase!("review-empty")).and(when(
            self.secret.is_some(),
            phrase!("mm-retry-needs-secret"),
        ));
        let mut offers = vec![
            Offer::greyed_unless(Button::KeyMove, self.costliest().is_some()),
            Offer::greyed_unless(Button::NextMistake, self.next_mistake().is_some()),
            Offer::new(Button::Retry, retry),
        ];
        offers.extend(
            self.can_explain()
                .then(|| Offer::switch(Button::Why, self.shows_why)),
        );
        offers.extend(self.lesson().map(|_| Offer::open(Button::Lesson)));
        offers
    }

    fn entry(&self, _: Asker) -> Result<Entry, Phrase> {
        Err(phrase!("not-offered"))
    }

    fn act(&mut self, _: Asker, action: Action) -> Outcome {
        match action {
            Action::Select(index) => {
                self.picked = Some(index.min(self.board.clues.len().saturating_sub(1)));
            }
            Action::Press(Button::KeyMove) => self.picked = self.costliest(),
            Action::Press(Button::NextMistake) => self.picked = self.next_mistake(),
            Action::Press(Button::Why) => self.shows_why ^= true,
            Action::Press(Button::Lesson) => return Ok(self.lesson().map(Lesson::request)),
            _ => return Ok(Some(self.retry())),
        }
        Ok(None)
    }

    fn task(&self) -> Option<job::Task> {
        let (board, index) = (self.board.clone(), self.reports.len());
        let task = if self.failure.is_some() {
            return None;
        } else if self.shows_why && self.reasons().is_none() {
            let index = self.selected();
            Task::Hindsight { board, index }
        } else if index < board.clues.len() {
            let open = self.secret.is_none() && board.winning_guess().is_none();
            Task::Review { board, index, open }
        } else {
            return None;
        };
        Some(task.into())
    }

    fn accept(&mut self, reply: job::Reply, _: f64) {
        match Reply::of(reply) {
            Some(Reply::Review(report)) => self.reports.push(report),
            Some(Reply::Findings(found)) => self.hindsight = Some((self.selected(), found.reasons)),
            Some(Reply::Failed(phrase)) => self.failure = Some(phrase),
            _ => {}
        }
    }

    fn view(&self, _: Asker, wording: &Wording) -> View {
        let mut pegs = self.board.view(&[], wording);
        for (row, clue) in pegs.rows.iter_mut().zip(&self.board.clues) {
            row.marks = self.marks(clue);
        }
        let steps = self
            .reasons()
            .into_iter()
            .flat_map(|reasons| &reasons.steps);
        let pegs = PegsView {
            secret: self.secret.as_ref().map(|secret| self.board.show(secret)),
            steps: steps.map(|step| step.view(wording)).collect(),
            ..pegs
        };
        let course = Course {
            steps: (0..pegs.rows.len())
                .map(|index| self.step(index, wording))
                .collect(),
            selected: self.selected(),
            key: self.costliest(),
            headline: wording.say_all(&self.headline()),
            signed: false,
            exploring: false,
        };
        let step = course.steps.get(course.selected);
        let mut notes =
            (step.and_then(|step| step.report.clone())).map_or(Vec::new(), |it| it.sentences);
        if self
            .reasons()
            .is_some_and(|reasons| reasons.steps.is_empty())
        {
            notes.push(wording.text("mm-steps-none"));
        }
        View {
            subtitle: Some(wording.text("review")),
            status: step.map_or_else(|| wording.text("review-empty"), |it| it.title.clone()),
            notes,
            failure: self.failure.as_ref().map(|failure| wording.say(failure)),
            course: Some(course),
            links: self.link.iter().map(|link| link.view(wording)).collect(),
            ..self.board.frame(pegs, Activity::Mastermind, wording)
        }
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        let why = self.shows_why.then_some(Action::Press(Button::Why));
        let actions = self.picked.map(Action::Select).into_iter().chain(why);
        (self.request.clone(), actions.collect())
    }

    fn has_course(&self) -> bool {
        true
    }

    fn report(&self, english: &Wording) -> Option<String> {
        (self.reports.len() == self.board.clues.len()).then(|| super::report::review(self, english))
    }
}
