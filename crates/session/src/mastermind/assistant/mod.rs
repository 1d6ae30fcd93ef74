//! The assistant of someone at a real board.

mod notebook;
mod typing;

use pions_mastermind::{Clue, Code, parse_feedback};

use self::notebook::Page;
use self::typing::Typed;
use super::findings::{self, Findings, Suggestion, conflict_in};
use super::{Board, PegsView, Reply, Task};
use crate::table::{Machine, Offer, Opened, Outcome};
use crate::{
    Action, Activity, Asker, Button, Device, Entry, Memory, Options, Phrase, Refusal, Request,
    View, Wording, job, phrase,
};

/// Takes clues in any order, tells what follows from them, and suggests a guess.
pub(crate) struct Assistant {
    device: Device,
    page: Page,
    /// A guess that waits for its counts, and the clue that it is to replace.
    waiting: Option<(Code, Option<usize>)>,
    shows_why: bool,
    found: Found,
}

/// What was found about the present clues.
#[derive(Default)]
struct Found {
    findings: Option<Findings>,
    /// The seconds that the findings took.
    spent: f64,
    suggestion: Option<Suggestion>,
    failure: Option<Phrase>,
}

impl Assistant {
    #[expect(
        clippy::new_ret_no_self,
        reason = "each way of opening it gives a machine"
    )]
    pub fn new(device: &Device, options: &Options) -> Opened {
        let page = Page::new(device, options.board()?);
        Ok(Self::on(device, notebook::update(device, &page, |_| {})))
    }

    /// As it was left, or else with the rules used last.
    pub fn last(device: &Device) -> Opened {
        match notebook::pages(device).pop() {
            Some(page) => Ok(Self::on(device, page)),
            None => Self::new(device, &device.options(Activity::Assistant)),
        }
    }

    /// The one that has this identity, or else a new one.
    pub fn again(device: &Device, id: &str, options: &Options) -> Opened {
        match notebook::page(device, id) {
            Some(page) => Ok(Self::on(device, page)),
            None => Self::new(device, options),
        }
    }

    /// With the clues of `board`, and nothing stored.
    pub fn passing(device: &Device, board: Board) -> Opened {
        let page = Page::new(device, board);
        Ok(Self::on(&Device::new(Memory::default(), || 0, 0), page))
    }

    fn on(device: &Device, page: Page) -> Box<dyn Machine> {
        Box::new(Self {
            device: device.clone(),
            page,
            waiting: None,
            shows_why: false,
            found: Found::default(),
        })
    }

    fn options(&self) -> Options {
        Options::of_board(&self.page.board)
    }

    fn clue_at(&self, index: usize) -> Result<&Clue, Refusal> {
        let clues = self.page.board.clues();
        Ok((clues.get(index)).ok_or(phrase!("mm-no-such-clue", count = clues.len()))?)
    }

    /// Takes a typed line as a new clue, or in place of the one at `index`.
    fn enter(&mut self, text: &str, index: Option<usize>) -> Result<(), Refusal> {
        let mut board = self.page.board.clone();
        let known = match (index, &self.found.suggestion) {
            (Some(index), _) => Some(self.clue_at(index)?.guess.clone()),
            (None, Some(suggestion)) => Some(board.rules.code(&suggestion.guess.pegs)?),
            (None, None) => None,
        };
        let typed = typing::read(&mut board, text, known)?;
        self.page.board.alphabet = board.alphabet;
        match typed {
            Typed::Clue(clue) => return self.put(clue, index),
            Typed::Guess(guess) => self.waiting = Some((guess, index)),
        }
        Ok(())
    }

    /// A new clue goes after those that another tab has added.
    fn put(&mut self, clue: Clue, index: Option<usize>) -> Result<(), Refusal> {
        let Some(index) = index else {
            let alphabet = self.page.board.alphabet.clone();
            self.store(|page| {
                let clues = [page.board.clues(), std::slice::from_ref(&clue)].concat();
                page.change(
                    page.board
                        .clone()
                        .with_clues(clues)
                        .written_in(alphabet.clone()),
                );
            });
            return Ok(());
        };
        self.clue_at(index)?;
        let mut board = self.page.board.clone();
        board.clues[index] = clue;
        self.amend(|page| page.change(board.clone()))
    }

    /// A change to clues in sight is refused if another tab has changed them meanwhile.
    fn amend(&mut self, change: impl Fn(&mut Page)) -> Result<(), Refusal> {
        let seen = self.page.board.clues().to_vec();
        let is_stale = std::cell::Cell::new(false);
        self.store(|page| {
            is_stale.set(page.board.clues() != seen);
            if !is_stale.get() {
                change(page);
            }
        });
        match is_stale.get() {
            true => Err(phrase!("changed-elsewhere").into()),
            false => Ok(()),
        }
    }

    fn store(&mut self, change: impl Fn(&mut Page)) {
        self.page = notebook::update(&self.device, &self.page, change);
        (self.waiting, self.found) = (None, Found::default());
    }

    fn correct(&mut self, choice: Option<usize>) -> Result<(), Refusal> {
        let mut board = self.page.board.clone();
        findings::correct(self.found.findings.as_ref(), choice, &mut board)?;
        self.amend(|page| page.change(board.clone()))
    }

    /// Takes back the last change or, when none is remembered, the last clue.
    fn undo(&mut self) -> Result<(), Refusal> {
        if self.waiting.take().is_some() {
            return Ok(());
        }
        self.amend(|page| match page.history.pop() {
            Some(board) => page.board = board,
            None => drop(page.board.clues.pop()),
        })
    }

    fn status(&self) -> Phrase {
        let board = &self.page.board;
        match &self.waiting {
            Some((guess, _)) => phrase!("mm-assist-counts", guess = board.show(guess).text),
            None if self.is_in_conflict() => phrase!("mm-assist-conflict"),
            None if board.is_solved() => phrase!("mm-assist-solved", guesses = board.clues.len()),
            None => phrase!("mm-assist-next"),
        }
    }

    fn is_in_conflict(&self) -> bool {
        self.found
            .findings
            .as_ref()
            .is_some_and(Findings::is_conflict)
    }
}

impl Machine for Assistant {
    fn offers(&self, _: Asker) -> Vec<Offer> {
        let Page { board, history, .. } = &self.page;
        let has_clues = !board.clues().is_empty();
        vec![
            Offer::switch(Button::Why, self.shows_why),
            Offer::greyed_unless(
                Button::Undo,
                has_clues || !history.is_empty() || self.waiting.is_some(),
            ),
            match board.is_solved() {
                true => Offer::primary(Button::Restart),
                false => Offer::open(Button::Restart),
            },
        ]
    }

    fn entry(&self, _: Asker) -> Result<Entry, Phrase> {
        Ok(if self.waiting.is_some() {
            Entry::Counts
        } else {
            Entry::Clue
        })
    }

    fn act(&mut self, _: Asker, action: Action) -> Outcome {
        let rules = self.page.board.rules;
        match (action, self.waiting.clone()) {
            (Action::Press(Button::Restart), _) => {
                return Ok(Some(Request::New(Activity::Assistant, self.options())));
            }
            (Action::Press(Button::Why), _) => self.shows_why ^= true,
            (Action::Press(_), _) => self.undo()?,
            (Action::Type(text), Some((guess, index))) => {
                let feedback = parse_feedback(rules, &text)?;
                self.put(Clue { guess, feedback }, index)?;
            }
            (Action::Counts((exact, misplaced)), Some((guess, index))) => {
                let feedback = rules.feedback(exact, misplaced)?;
                self.put(Clue { guess, feedback }, index)?;
            }
            (Action::Type(text), _) => match findings::choice_in(&text) {
                Some(choice) if self.is_in_conflict() && text.trim().len() <= 2 => {
                    self.correct(Some(choice))?;
                }
                _ => self.enter(&text, None)?,
            },
            (Action::Edit { index, text }, _) => self.enter(&text, Some(index))?,
            (
                Action::Clue {
                    index,
                    pegs,
                    counts: (exact, misplaced),
                },
                _,
            ) => {
                let guess = self.page.board.code_of(&pegs)?;
                let feedback = rules.feedback(exact, misplaced)?;
                self.put(Clue { guess, feedback }, index)?;
            }
            (Action::Remove(index), _) => {
                self.clue_at(index)?;
                let mut board = self.page.board.clone();
                board.clues.remove(index);
                self.amend(|page| page.change(board.clone()))?;
            }
            (Action::Correct(choice), _) => self.correct(Some(choice))?,
            _ => return Err(phrase!("not-offered").into()),
        }
        Ok(None)
    }

    fn task(&self) -> Option<job::Task> {
        let Found {
            findings,
            spent,
            suggestion,
            failure,
        } = &self.found;
        let board: Board = self.page.board.clone();
        let turns_left = (board.turns)
            .and_then(|turns| turns.checked_sub(board.clues.len()))
            .filter(|&left| left > 0);
        let task = match findings {
            _ if failure.is_some() => return None,
            None => Task::Deduce { board },
            Some(findings) if findings.is_conflict() || suggestion.is_some() => return None,
            Some(_) => Task::Guess {
                board,
                turns_left,
                seed: self.page.seed,
                spent: *spent,
                is_played: false,
            },
        };
        Some(task.into())
    }

    fn accept(&mut self, reply: job::Reply, seconds: f64) {
        let found = &mut self.found;
        match Reply::of(reply) {
            Some(Reply::Findings(findings)) => {
                (found.findings, found.spent) = (Some(*findings), seconds)
            }
            Some(Reply::Guess(suggestion)) => found.suggestion = Some(suggestion),
            Some(Reply::Failed(phrase)) => found.failure = Some(phrase),
            _ => {}
        }
    }

    fn view(&self, _: Asker, wording: &Wording) -> View {
        let (
            board,
            Found {
                findings,
                suggestion,
                failure,
                ..
            },
        ) = (&self.page.board, &self.found);
        let is_open = !board.is_solved();
        let reasons = findings.as_ref().map(|findings| &findings.reasons);
        let reasons = reasons.filter(|_| self.shows_why && !self.is_in_conflict());
        let steps = reasons.iter().flat_map(|reasons| &reasons.why);
        let pegs = PegsView {
            guess: self.waiting.as_ref().map(|(guess, _)| board.show(guess)),
            findings: findings
                .as_ref()
                .filter(|_| is_open)
                .map(|it| it.view(wording)),
            suggestion: suggestion
                .as_ref()
                .filter(|_| is_open)
                .map(|it| it.view(wording)),
            steps: steps.map(|step| step.view(wording)).collect(),
            ..board.view(conflict_in(findings.as_ref()), wording)
        };
        View {
            status: wording.say(&self.status()),
            notes: wording.say_all(&reasons.map(|it| it.explanations()).unwrap_or_default()),
            failure: failure.as_ref().map(|failure| wording.say(failure)),
            options: self.options(),
            address: Some("#assistant".to_owned()),
            over: !is_open,
            ..board.frame(pegs, Activity::Assistant, wording)
        }
    }

    fn bookmark(&self) -> (Request, Vec<Action>) {
        let request = Request::assistant(self.page.id.to_string(), self.options());
        (
            request,
            Vec::from_iter(self.shows_why.then_some(Action::Press(Button::Why))),
        )
    }

    fn refresh(&mut self) {
        let stored = notebook::page(&self.device, self.page.id.as_str());
        if let Some(page) = stored.filter(|page| page.board.clues() != self.page.board.clues()) {
            (self.page, self.waiting, self.found) = (page, None, Found::default());
        }
    }

    fn report(&self, english: &Wording) -> Option<String> {
        let findings = self.found.findings.as_ref()?;
        Some(super::report::assist(
            &self.page.board,
            findings,
            self.found.suggestion.as_ref(),
            english,
        ))
    }
}
