//! The one dialogue of every table: do its jobs, say what is new, ask, and act.

use pions_session::{
    Action, Activity, Button, Course, Entry, Refusal, Request, Scene, View, phrase,
};

use super::console::Console;
use super::flow::{Flow, Stop};
use super::prompt::{Prompt, Typed};
use super::question::number_in;
use super::seat::{self, Seat};
use super::telling::{self, Telling};
use super::word::Word;
use super::{asking, course, form, pegs};
use crate::exit::Failure;

/// What comes of a typed line.
enum Turn {
    /// Nothing has changed.
    Same,
    Changed,
    /// The table leads to another.
    Onward(Request),
    Done,
}

struct Dialogue<'a, 'b> {
    console: &'a mut Console<'b>,
    seat: Seat,
    telling: Telling,
    view: View,
    behind: Option<Button>,
}

/// Plays at the table of `request`, and at those that it leads to.
pub fn sit(console: &mut Console, request: Request) -> Flow {
    let seat = Seat::open(console, request)?;
    stay(console, seat, None)
}

/// `behind` is a button of the table that this one was opened from, which still works here.
fn stay(console: &mut Console, seat: Seat, behind: Option<Button>) -> Flow {
    let mut next = Some(seat);
    while let Some(seat) = next {
        let mut dialogue = Dialogue {
            view: seat.view(console),
            telling: Telling::default(),
            console,
            seat,
            behind,
        };
        let left = dialogue.converse();
        // A player who leaves in the middle is told how to find the game again.
        let View { saved, over, .. } = dialogue.view;
        if let (Err(Stop::Quit | Stop::Menu), Some(id), false) = (&left, saved, over) {
            console.say(&phrase!("line-saved", id = id))?;
        }
        next = left?;
    }
    Ok(())
}

impl Dialogue<'_, '_> {
    /// Gives the table that takes the place of this one, if any does.
    fn converse(&mut self) -> Flow<Option<Seat>> {
        let is_review = self.view.course.is_some();
        self.begin()?;
        let mut turn = Turn::Same;
        loop {
            turn = match turn {
                // In a pipe, a review or a finished game reads nothing.
                Turn::Same if self.console.attended => self.turn()?,
                Turn::Same if self.view.entry.is_some() && !is_review => self.turn()?,
                Turn::Same if self.view.is_exercise_done() && !self.view.over => {
                    self.act(Action::Press(Button::Another))?
                }
                Turn::Same | Turn::Done => return Ok(None),
                Turn::Changed => self.show().map(|()| Turn::Same)?,
                Turn::Onward(request) => {
                    let next = Seat::open(self.console, request)?;
                    // One comes back from a review, and from a game that a review led to.
                    if !is_review && next.view(self.console).course.is_none() {
                        return Ok(Some(next));
                    }
                    let behind = self.view.offers(Button::Rematch).map(|it| it.button);
                    match stay(self.console, next, behind) {
                        Err(Stop::Press(button)) => self.act(Action::Press(button))?,
                        left => left.map(|()| Turn::Same)?,
                    }
                }
            };
        }
    }

    fn begin(&mut self) -> Flow {
        let view = &self.view;
        match view.course {
            // "Find the better move" must not start by giving it.
            Some(_) if self.seat.is_under_way => telling::title(self.console, view)?,
            Some(_) => {
                course::write_out(self.console, &mut self.seat, view.clone())?;
                return self.catch_up();
            }
            None => {
                if view.entry.is_none() && view.players.is_empty() {
                    // There may turn out to be no puzzle to introduce.
                    self.catch_up()?;
                    seat::check(&self.view)?;
                }
                self.telling = Telling::introduce(self.console, &self.view)?;
            }
        }
        self.show()
    }

    /// Does every job, and shows the computer's moves as they come.
    fn catch_up(&mut self) -> Flow {
        while let Some(job) = self.seat.job() {
            if job.is_move() && !self.view.players.is_empty() {
                let view = self.seat.view(self.console);
                self.telling.glance(self.console, &view)?;
            }
            self.seat.work(self.console);
        }
        self.view = self.seat.view(self.console);
        Ok(())
    }

    fn show(&mut self) -> Flow {
        self.catch_up()?;
        let (console, view) = (&*self.console, &self.view);
        match view.course {
            Some(_) => course::show(console, view)?,
            None => self.telling.tell(console, view)?,
        }
        match seat::check(view) {
            Err(failure) if view.entry.is_none() && !view.over => return Err(failure.into()),
            Err(failure) => console.refuse(failure),
            Ok(()) if view.over && view.entry.is_none() => console.announce(&view.status)?,
            Ok(()) if view.is_exercise_done() => console.announce(&view.status)?,
            Ok(()) => {}
        }
        if view.over && view.activity == Activity::Challenge {
            telling::links(console, view)?;
        }
        let footnotes = view.score.iter().chain(&view.practice);
        console.write_all(footnotes.filter(|_| view.over && console.attended))
    }

    fn turn(&mut self) -> Flow<Turn> {
        let (wording, view) = (self.console.wording, &self.view);
        if view.entry.is_none() || view.course.is_some() {
            self.console.gap()?;
        }
        let prompt = Prompt {
            question: &asking::question(view, wording),
            help: &asking::help(view, wording),
            words: &asking::words(view, self.behind),
            secret: view.entry == Some(Entry::Secret),
        };
        let turn = match self.console.ask(&prompt)? {
            Typed::Word(Word::Press(Button::Hint), _) if !asking::has(view, Button::Hint) => {
                if view.entry.is_none() || view.course.is_some() {
                    return self.console.help(&prompt).map(|()| Turn::Same);
                }
                // Where nothing is held back, a hint says it all again.
                self.telling.forget();
                Ok(Turn::Changed)
            }
            Typed::Word(Word::Press(button), _) if self.behind == Some(button) => {
                return Err(Stop::Press(button));
            }
            Typed::Word(word, rest) => self.obey(word, &rest),
            Typed::Text(text) => self.enter(text),
        };
        match turn {
            Err(Stop::Failed(failure @ Failure::Refused { .. })) => self.console.refuse(failure),
            Err(Stop::Back) => {}
            turn => return turn,
        }
        // A refused word may have selected a step first.
        self.view = self.seat.view(self.console);
        Ok(Turn::Same)
    }

    /// A line that is no word. In a review it names a step, unless the board has left the game.
    fn enter(&mut self, text: String) -> Flow<Turn> {
        let action = match (&self.view.course, text.is_empty()) {
            (
                Some(Course {
                    exploring: true, ..
                }),
                true,
            ) => Action::Press(asking::way_on(&self.view)),
            (Some(course), false) if !course.exploring => course::select(course, &text)?,
            (Some(_), true) => return Ok(Turn::Done),
            (None, true) if self.view.over && self.view.entry.is_none() => return Ok(Turn::Done),
            (None, true) if self.view.is_exercise_done() => Action::Press(Button::Another),
            _ => Action::Type(text),
        };
        self.act(action)
    }

    fn obey(&mut self, word: Word, rest: &str) -> Flow<Turn> {
        let (console, view) = (&mut *self.console, &self.view);
        let action = match (word, &view.course, &view.scene) {
            (Word::Press(button), course, _) => {
                if let Some(course) = course.as_ref().filter(|_| !rest.is_empty()) {
                    let is_on = view.offers(button).is_some_and(|it| it.on == Some(true));
                    let selected = self.act(course::select(course, rest)?)?;
                    if is_on {
                        return Ok(selected);
                    }
                }
                Action::Press(button)
            }
            (Word::Move, Some(course), _) => course::select(course, rest)?,
            (Word::Play, ..) => Action::Type(rest.to_owned()),
            (Word::Remove, ..) => Action::Remove(index(rest)),
            (Word::Edit, ..) => {
                let (number, text) = rest.split_once(char::is_whitespace).unwrap_or((rest, ""));
                let (index, text) = (index(number), text.trim().to_owned());
                Action::Edit { index, text }
            }
            (Word::Options, ..) => {
                return form::fill(console, view.activity, view.options.clone()).map(Turn::Onward);
            }
            (Word::Step, _, Scene::Pegs(board)) => {
                let index = number_in(rest, &(1..=board.steps.len()))? - 1;
                pegs::step(console, board, index)?;
                return pegs::light(console, board, index).map(|()| Turn::Same);
            }
            (Word::Link, ..) => return telling::links(console, view).map(|()| Turn::Same),
            // The assistant's board goes with what follows from it.
            _ if view.entry == Some(Entry::Clue) => {
                self.telling.forget();
                return Ok(Turn::Changed);
            }
            _ => return telling::read_out(console, view).map(|()| Turn::Same),
        };
        self.act(action)
    }

    fn act(&mut self, action: Action) -> Flow<Turn> {
        if action == Action::Press(Button::Hint) {
            self.telling.forget_suggestion();
        }
        let (console, before) = (&*self.console, &self.view);
        let next = self.seat.act(console, action.clone());
        if let Some(request) = next.map_err(|refusal| mistyped(refusal, before))? {
            return Ok(Turn::Onward(request));
        }
        telling::acknowledge(console, &action, before, &self.seat.view(console))
            .map(|()| Turn::Changed)
    }
}

/// The place in a list of the item that has this number. Any other text is beyond every list, so
/// that the table refuses it and says which numbers there are.
fn index(number: &str) -> usize {
    (number.parse().unwrap_or(0_usize)).wrapping_sub(1)
}

/// No flag can widen a board that is in play, and a letter beyond it is mostly a word misspelt.
fn mistyped(mut refusal: Refusal, view: &View) -> Refusal {
    if let (Some(advice), Scene::Grid(_)) = (&mut refusal.flag_advice, &view.scene) {
        *advice = phrase!("line-see-help");
    }
    refusal
}
