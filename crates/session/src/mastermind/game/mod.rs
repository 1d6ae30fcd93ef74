//! A game of Mastermind in progress: turns, undo and hints.

mod jobs;
mod view;

use pions_mastermind::{Clue, Code, Feedback, parse_feedback};

use super::findings::{self, Findings, Suggestion};
use super::{Breaker, Challenge, Play};
use crate::record::{self, Cast, Ending};
use crate::table::{Offer, when};
use crate::{
    Action, Aid, Asker, Button, Entry, Link, Phrase, Record, Refusal, Side, View, Wording, game,
    job, phrase,
};

/// A game between any maker and any breaker.
pub(crate) struct Game {
    play: Play,
    seed: u64,
    shows_count: bool,
    advice: Advice,
}

/// What was asked and found about the current clues only.
#[derive(Default)]
struct Advice {
    hints_asked: usize,
    findings: Option<Findings>,
    suggestion: Option<Suggestion>,
    failure: Option<Phrase>,
}

/// What a game is waiting for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// A person enters the secret, which must not be shown.
    Secret,
    /// A person enters a guess.
    Guess,
    /// A person enters the counts of the computer's guess.
    Counts,
    /// The computer guesses, the adversary answers, or a person's last counts are checked.
    Computer,
    /// No code fits a person's counts: they pick a correction, or undo.
    Conflict,
    Over(Ending),
}

impl Game {
    /// `seed` settles the computer's equal choices.
    pub fn new(play: Play, seed: u64) -> Self {
        Self {
            play,
            seed,
            shows_count: false,
            advice: Advice::default(),
        }
    }

    fn phase(&self) -> Phase {
        let play = &self.play;
        let is_contradicted = play.board.winning_guess().is_some() && !play.board.is_solved();
        if is_contradicted
            || self
                .advice
                .findings
                .as_ref()
                .is_some_and(Findings::is_conflict)
        {
            Phase::Conflict
        } else if let Some(ending) = play.ending() {
            Phase::Over(ending)
        } else if play.awaits_secret() {
            Phase::Secret
        } else if play.guess.is_some() && play.person_counts() {
            Phase::Counts
        } else if play.guess.is_some() || play.breaker == Breaker::Computer {
            Phase::Computer
        } else {
            Phase::Guess
        }
    }

    /// Takes what the phase calls for: a code, two counts, or a correction.
    fn enter(&mut self, action: Action) -> Result<(), Refusal> {
        let (phase, rules) = (self.phase(), self.play.board.rules);
        match (phase, action) {
            (Phase::Secret, action) => {
                self.play.secret = Some(self.play.board.take_secret(&action)?);
                self.play.asks_secret = false;
                self.clues_changed();
            }
            (Phase::Guess, action) => {
                let guess = self.play.board.take_code(&action)?;
                self.take_guess(guess);
            }
            (Phase::Counts, Action::Type(text)) => self.answer(parse_feedback(rules, &text)?),
            (_, Action::Counts((exact, misplaced))) => {
                self.answer(rules.feedback(exact, misplaced)?)
            }
            (_, Action::Type(text)) => self.correct(findings::choice_in(&text))?,
            (_, Action::Correct(choice)) => self.correct(Some(choice))?,
            _ => return Err(phrase!("not-offered").into()),
        }
        Ok(())
    }

    fn correct(&mut self, choice: Option<usize>) -> Result<(), Refusal> {
        let board = &mut self.play.board;
        findings::correct(self.advice.findings.as_ref(), choice, board)?;
        let is_win = |clue: &Clue| board.rules.is_win(clue.feedback);
        if let Some(win) = board.clues.iter().position(is_win) {
            board.clues.truncate(win + 1);
        }
        self.clues_changed();
        Ok(())
    }

    fn undo(&mut self) {
        let play = &mut self.play;
        if play.person_counts() {
            play.guess = play.board.clues.pop().map(|clue| clue.guess);
        } else if play.guess.take().is_none() {
            play.board.clues.pop();
        }
        self.clues_changed();
    }

    fn take_guess(&mut self, guess: Code) {
        let secret = self.play.secret.as_ref();
        let feedback = secret.map(|secret| self.play.board.rules.score(secret, &guess));
        self.play.guess = Some(guess);
        if let Some(feedback) = feedback {
            self.answer(feedback);
        }
    }

    fn answer(&mut self, feedback: Feedback) {
        let clue = self.play.guess.take().map(|guess| Clue { guess, feedback });
        self.play.board.clues.extend(clue);
        self.clues_changed();
    }

    fn clues_changed(&mut self) {
        // The computer has no turn left in which to notice a wrong count.
        let play = &mut self.play;
        play.unchecked = play.person_counts() && play.turns_left() == 0;
        play.unchecked &= play.board.winning_guess().is_none();
        self.advice = Advice::default();
    }
}

impl game::Game for Game {
    fn play(&self) -> record::Play {
        record::Play::Mastermind(self.play.clone())
    }

    fn entry(&self, asker: Asker) -> Result<Entry, Phrase> {
        let (entry, side) = match self.phase() {
            Phase::Secret => (Entry::Secret, Side::MAKER),
            Phase::Guess => (Entry::Code, Side::BREAKER),
            Phase::Counts => (Entry::Counts, Side::MAKER),
            Phase::Conflict => (Entry::Correction, Side::MAKER),
            Phase::Computer => return Err(phrase!("computers-turn")),
            Phase::Over(_) => return Err(phrase!("game-is-over")),
        };
        when(asker.holds(side), phrase!("not-your-turn")).map(|()| entry)
    }

    /// A wrong count can always be taken back; a guess cannot once the secret was shown.
    fn can_undo(&self, asker: Asker) -> bool {
        let play = &self.play;
        let has_clues = !play.board.clues.is_empty();
        match play.breaker {
            Breaker::Computer => play.person_counts() && has_clues && asker.holds(Side::MAKER),
            Breaker::Human => {
                (has_clues || play.guess.is_some())
                    && play.ending().is_none()
                    && asker.holds(Side::BREAKER)
            }
        }
    }

    fn offers(&self, record: &Record) -> Vec<Offer> {
        if record.play.is_watched() && !self.play.awaits_secret() {
            return Vec::new();
        }
        let undo = match self.can_undo(Asker::Device) {
            // Whoever set the challenge is not here to allow it.
            true => when(!record.is_challenge(), phrase!("mm-challenge-no-undo")),
            false if self.play.ending().is_some() => Err(phrase!("game-is-over")),
            false => Err(phrase!("nothing-to-undo")),
        };
        vec![
            Offer::new(Button::Hint, self.entry(Asker::Device).map(drop)),
            Offer::switch(Button::Count, self.shows_count),
            Offer::new(Button::Undo, undo),
        ]
    }

    fn act(&mut self, _: Asker, action: Action) -> Result<Option<Aid>, Refusal> {
        let aid = match action {
            Action::Press(Button::Undo) => {
                self.undo();
                Some(Aid::TakeBacks)
            }
            Action::Press(Button::Count) => {
                self.shows_count ^= true;
                Some(Aid::Values)
            }
            Action::Press(_) => {
                self.advice.hints_asked += 1;
                (self.phase() == Phase::Guess).then_some(Aid::Hints)
            }
            action => self.enter(action).map(|()| None)?,
        };
        // Only the breaker can be helped.
        Ok(aid.filter(|_| self.play.breaker == Breaker::Human))
    }

    fn task(&self) -> Option<job::Task> {
        let task = self.next_task().filter(|_| self.advice.failure.is_none());
        task.map(Into::into)
    }

    fn accept(&mut self, reply: job::Reply) {
        let taken = super::Reply::of(reply).map(|reply| self.take_reply(reply));
        self.advice.failure = taken.and_then(Result::err).map(|refusal| refusal.phrase);
    }

    fn view(&self, cast: Cast, wording: &Wording) -> View {
        self.describe(cast, wording)
    }

    fn to_move(&self) -> Option<Side> {
        match self.phase() {
            Phase::Over(_) => None,
            Phase::Guess => Some(Side::BREAKER),
            Phase::Computer if self.play.guess.is_none() => Some(Side::BREAKER),
            _ => Some(Side::MAKER),
        }
    }

    fn switches(&self) -> Vec<Button> {
        Vec::from_iter(self.shows_count.then_some(Button::Count))
    }

    fn link(&self, record: &Record) -> Option<Link> {
        // Whoever plays the challenge out is shown its secret, so only the maker may have it early.
        let may_share = record.is_over() || self.play.breaker == Breaker::Computer;
        Some(Link::Challenge(Challenge {
            board: self.play.empty_board().with_turns(None),
            turns: self.play.turns,
            secret: self.play.solution().filter(|_| may_share)?.clone(),
            id: Some(record.id.clone()),
        }))
    }
}
