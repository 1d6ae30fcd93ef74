//! The dialogue of a game at a distance, where news can come while a line is being typed.

use std::sync::mpsc::{self, Receiver, Sender};
use std::thread;

use pions_session::{Action, Button, Entry, View, phrase};

use super::console::Console;
use super::flow::{Flow, Stop};
use super::prompt::{Prompt, Typed};
use super::telling::{self, Telling};
use super::word::Word;
use super::{asking, dialogue};
use crate::exit::Failure;
use crate::input::{BadLine, Input, Line};
use crate::remote::{Invitation, Remote};

enum Event {
    News,
    /// The input comes back with the line that was read from it.
    Line(Box<Input>, Result<Option<Line>, Failure>),
}

/// `None` at the end of the input.
type Read = Option<Result<String, BadLine>>;

struct Distant<'a, 'b> {
    console: &'a mut Console<'b>,
    remote: Remote,
    events: (Sender<Event>, Receiver<Event>),
    telling: Telling,
    /// What has been told of the room.
    told: Option<View>,
    /// Whether both seats have been seen taken.
    has_begun: bool,
    /// The question on the screen, if nothing has been written since.
    asked: Option<String>,
    /// Whether a thread has the input.
    is_reading: bool,
    /// A line that has yet to be used.
    held: Option<Read>,
}

/// Plays or watches until the player leaves. In a pipe, that is at the end of the game.
pub fn sit(console: &mut Console, invitation: Invitation) -> Flow {
    let events = mpsc::channel();
    let news = events.0.clone();
    let wake = move || drop(news.send(Event::News));
    let remote = Remote::connect(&console.device, invitation, console.wording, wake)?;
    let mut distant = Distant {
        console,
        remote,
        events,
        telling: Telling::default(),
        told: None,
        has_begun: false,
        asked: None,
        is_reading: false,
        held: None,
    };
    let left = distant.converse();
    if let Some(farewell) = distant.remote.farewell() {
        distant
            .console
            .draw(&distant.console.wording.say(&farewell))?;
    }
    left
}

impl Distant<'_, '_> {
    fn converse(&mut self) -> Flow {
        loop {
            // The view is taken last, so that it is the one that follows an answered action.
            let is_busy = self.remote.client().is_busy();
            let view = self.remote.view(self.console.wording);
            self.tell(&view)?;
            let is_piped = !self.console.attended;
            // A line that is being read would be lost to the menu.
            let can_leave = !(self.console.has_menu && self.is_reading);
            if let Some(reason) = self.remote.client().shut_out().filter(|_| can_leave) {
                return Err(Failure::no(reason).into());
            }
            if is_piped && view.over && !is_busy {
                return self.console.announce(&view.status);
            }
            let is_cut_off = self.remote.client().trouble().is_some();
            let is_due = |line: &mut Read| match is_piped {
                true => !is_busy && is_wanted(line, &view),
                false => !is_busy || is_cut_off,
            };
            if !is_busy {
                self.ask(&view)?;
            }
            match self.held.take_if(is_due) {
                Some(line) => self.obey(line.ok_or(Stop::Quit)?, &view)?,
                None => self.wait()?,
            }
        }
    }

    /// Waits for news or a line.
    fn wait(&mut self) -> Flow {
        if self.held.is_none() && !std::mem::replace(&mut self.is_reading, true) {
            let mut input = Box::new(std::mem::replace(&mut self.console.input, Input::stdin()));
            let events = self.events.0.clone();
            thread::spawn(move || {
                let line = input.line();
                events.send(Event::Line(input, line)).ok();
            });
        }
        if let Ok(Event::Line(input, line)) = self.events.1.recv() {
            (self.console.input, self.is_reading) = (*input, false);
            self.held = Some(line?.map(|line| line.text));
        }
        Ok(())
    }

    /// Says what is new in `view`.
    fn tell(&mut self, view: &View) -> Flow {
        let refusal = self.remote.client().take_refusal();
        if refusal.is_none() && self.told.as_ref() == Some(view) {
            return Ok(());
        }
        let console = &*self.console;
        if self.asked.take().is_some() && console.attended {
            console.draw("")?;
        }
        refusal.into_iter().for_each(|it| console.refuse(it));
        console.pass_on_notices();
        let before = self.told.replace(view.clone());
        match self.remote.invitation() {
            Some((link, advice)) if before.is_none() => {
                telling::title(console, view)?;
                console.write_all(view.links.first().map(|it| &it.label))?;
                console.draw(&link)?;
                advice.iter().try_for_each(|it| console.say(it))?;
            }
            Some(_) => {}
            None => {
                let cast = |it: &View| Vec::from_iter(it.players.iter().map(|it| it.name.clone()));
                let is_same = |it: &View| cast(it) == cast(view) && it.over <= view.over;
                let goes_on = std::mem::replace(&mut self.has_begun, true);
                if !(goes_on && before.as_ref().is_some_and(is_same)) {
                    self.telling = Telling::introduce(console, view)?;
                }
                self.telling.board(console, view)?;
            }
        }
        let said = before.as_ref().map_or(&[][..], |before| &before.notes);
        console.write_all(view.notes.iter().filter(|note| !said.contains(note)))?;
        if console.attended && view.over && before.is_none_or(|before| !before.over) {
            console.announce(&view.status)?;
            console.write_all(&view.score)?;
        }
        Ok(())
    }

    fn ask(&mut self, view: &View) -> Flow {
        let wording = self.console.wording;
        let question = match view.offers(Button::Agree) {
            Some(_) => wording.say(&phrase!("line-ask-consent", status = &view.status)),
            None if view.over => wording.say(&phrase!("line-ask-after-room")),
            None => view.status.clone(),
        };
        if self.asked.as_ref() != Some(&question) {
            self.console.put(&question)?;
            self.asked = Some(question);
        }
        Ok(())
    }

    fn obey(&mut self, line: Result<String, BadLine>, view: &View) -> Flow {
        self.asked = None;
        let console = &mut *self.console;
        let Ok(text) = line.map_err(|bad| console.refuse(bad)) else {
            return Ok(());
        };
        if view.entry != Some(Entry::Secret) {
            console.echo(&text)?;
        }
        let mut words = asking::words(view, None);
        words.retain(|&word| word != Word::Options);
        let prompt = Prompt {
            help: &asking::help(view, console.wording),
            words: &words,
            ..Prompt::default()
        };
        let action = match console.interpret(&prompt, text)? {
            None => return Ok(()),
            Some(Typed::Text(text)) if text.is_empty() => return Ok(()),
            Some(Typed::Text(text)) => Action::Type(text),
            Some(Typed::Word(Word::Press(button), _)) => Action::Press(button),
            Some(Typed::Word(Word::Link, _)) => return telling::links(console, view),
            Some(Typed::Word(..)) => return telling::read_out(console, view),
        };
        let review = {
            let mut client = self.remote.client();
            (client.trouble().filter(|_| client.is_busy()))
                .inspect(|it| console.refuse(it.clone()));
            client.act(action)
        };
        review.map_or(Ok(()), |request| dialogue::sit(console, request))
    }
}

/// A pipe does not wait for its turn, so its moves, its answers and its end do.
fn is_wanted(line: &Read, view: &View) -> bool {
    let is = |word: Word| matches!(line, Some(Ok(text)) if word.read(text).is_some());
    let is_asked = view.offers(Button::Agree).is_some();
    if [Button::Agree, Button::Decline]
        .map(Word::Press)
        .into_iter()
        .any(is)
    {
        return is_asked;
    }
    let buttons = view.buttons.iter().map(|it| Word::Press(it.button));
    let mut at_any_time = buttons.chain([Word::Quit, Word::Help, Word::Board, Word::Link]);
    view.entry.is_some() || at_any_time.any(is) || (line.is_none() && is_asked)
}
