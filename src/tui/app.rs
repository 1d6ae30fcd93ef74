//! The stack of screens, and the loop that feeds the one in front.

use std::io::{Error, Result};
use std::sync::mpsc::Receiver;
use std::time::Instant;

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use pions_session::Phrase;
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::canvas::{Canvas, Drawn};
use super::chrome;
use super::events::Event;
use super::keys::{Action, Keys};
use super::screen::{Screen, Step};
use super::shell::Shell;
use super::signals::{self, Signal};
use super::terminal::Terminal;
use super::worker::Worker;

const SCROLL_LINES: usize = 3;

/// Why the interface closed.
pub enum Ending {
    Quit,
    Signal(i32),
    /// Another thread panicked, and has said so.
    Panic,
}

pub struct App {
    pub shell: Shell,
    /// The menu first, the screen in front last.
    screens: Vec<Box<dyn Screen>>,
    worker: Worker,
    helping: bool,
    refusal: Option<Phrase>,
    scrolled: usize,
    drawn: Drawn,
    ending: Option<Ending>,
}

impl App {
    pub fn new(shell: Shell, screens: Vec<Box<dyn Screen>>, worker: Worker) -> Self {
        let mut app = Self {
            shell,
            screens,
            worker,
            helping: false,
            refusal: None,
            scrolled: 0,
            drawn: Drawn::default(),
            ending: None,
        };
        front(&mut app.screens).enter(&mut app.shell);
        app.settle();
        app
    }

    pub fn run(&mut self, terminal: &mut Terminal, events: &Receiver<Event>) -> Result<Ending> {
        loop {
            terminal.draw(|buffer| self.draw(buffer))?;
            let activity = front(&mut self.screens).activity();
            self.worker
                .follow(activity.and_then(|activity| activity.job()));
            let first = match self.drawn.next_frame {
                Some(delay) => events.recv_timeout(delay).ok(),
                None => Some(events.recv().map_err(Error::other)?),
            };
            // Whatever has piled up is handled before the next frame, so drawing never lags.
            for event in first.into_iter().chain(events.try_iter()) {
                self.handle(event, terminal)?;
                if let Some(ending) = self.ending.take() {
                    return Ok(ending);
                }
            }
        }
    }

    fn handle(&mut self, event: Event, terminal: &mut Terminal) -> Result<()> {
        match event {
            Event::Input(Input::Key(key)) if key.kind != KeyEventKind::Release => {
                self.press(key, terminal)?;
            }
            Event::Input(Input::Mouse(mouse)) => self.point(mouse),
            Event::Input(_) => {}
            Event::Answer(answer) => {
                self.worker.answered(answer.number());
                if let Some(activity) = front(&mut self.screens).activity() {
                    activity.accept(*answer);
                    self.refusal = None;
                    self.settle();
                }
            }
            Event::Signal(Signal::End(number)) => self.ending = Some(Ending::Signal(number)),
            Event::Signal(Signal::Continue) if signals::in_foreground() => terminal.take()?,
            Event::Signal(Signal::Stop | Signal::Continue) => signals::stop()?,
            Event::Closed => self.ending = Some(Ending::Quit),
            Event::Panicked => self.ending = Some(Ending::Panic),
        }
        Ok(())
    }

    fn press(&mut self, key: KeyEvent, terminal: &mut Terminal) -> Result<()> {
        match (key.modifiers, key.code) {
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => {
                self.ending = Some(Ending::Signal(signals::SIGINT));
            }
            (KeyModifiers::CONTROL, KeyCode::Char('d')) => self.ending = Some(Ending::Quit),
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => signals::suspend()?,
            (KeyModifiers::CONTROL, KeyCode::Char('l')) => terminal.take()?,
            _ => {
                if let Some(action) = self.keys().action(key) {
                    self.act(action);
                }
            }
        }
        Ok(())
    }

    fn point(&mut self, mouse: MouseEvent) {
        let position = Position::new(mouse.column, mouse.row);
        let mut zones = self.drawn.zones.iter().rev();
        let zone = zones.find(|zone| zone.area.contains(position));
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => zone.map(|zone| zone.click),
            MouseEventKind::Moved => zone.and_then(|zone| zone.hover),
            MouseEventKind::ScrollUp => Some(Action::ScrollUp),
            MouseEventKind::ScrollDown => Some(Action::ScrollDown),
            _ => None,
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn act(&mut self, action: Action) {
        let reading = self.helping || front(&mut self.screens).is_text();
        let action = match action {
            Action::Up if reading => Action::ScrollUp,
            Action::Down if reading => Action::ScrollDown,
            _ => action,
        };
        match (action, self.helping) {
            (Action::Quit, _) => return self.ending = Some(Ending::Quit),
            (Action::ScrollUp, _) => {
                self.scrolled = self.scrolled.saturating_sub(SCROLL_LINES);
            }
            (Action::ScrollDown, _) => {
                self.scrolled = (self.scrolled + SCROLL_LINES).min(self.drawn.overflow);
            }
            // A mouse that drifts must not wipe a message.
            (Action::Point(_), _) => {}
            (Action::Help, _) | (_, true) => {
                (self.helping, self.scrolled) = (!self.helping, 0);
                return;
            }
            _ => (self.refusal, self.shell.warning, self.scrolled) = (None, None, 0),
        }
        if self.helping {
            return;
        }
        let screen = front(&mut self.screens);
        let step = match action {
            Action::Back if screen.cancel() => Ok(Step::Stay),
            Action::Back => Ok(Step::Close),
            _ => screen.act(action, &mut self.shell),
        };
        match step {
            Ok(step) => self.take(step),
            Err(refusal) => self.refusal = Some(refusal.phrase),
        }
        self.settle();
    }

    fn take(&mut self, step: Step) {
        match step {
            Step::Open(screen) => self.screens.push(screen),
            Step::Replace(screen) => {
                self.screens.pop();
                self.screens.push(screen);
            }
            Step::Close if self.screens.len() > 1 => drop(self.screens.pop()),
            Step::Close | Step::Stay => return,
        }
        self.drawn.zones.clear();
        self.shell.save_settings();
        front(&mut self.screens).enter(&mut self.shell);
    }

    fn settle(&mut self) {
        front(&mut self.screens).settle(&mut self.shell);
    }

    fn keys(&mut self) -> Keys {
        let nested = self.screens.len() > 1;
        let keys = front(&mut self.screens).keys(&self.shell.wording);
        keys.when(nested, Action::Back, "tui-key-back")
            .with(Action::Help, "tui-key-help")
            .with(Action::Quit, "tui-key-quit")
    }

    fn draw(&mut self, buffer: &mut Buffer) {
        let keys = self.keys();
        let wording = &self.shell.wording;
        let complaint = self.refusal.as_ref().or(self.shell.warning.as_ref());
        let mut canvas = Canvas {
            buffer,
            theme: self.shell.theme(),
            wording,
            now: self.shell.settings.animations.then(Instant::now),
            complaint: complaint.map(|phrase| wording.say(phrase)),
            scrolled: self.scrolled,
            drawn: Drawn::default(),
        };
        chrome::draw(&mut canvas, front(&mut self.screens), &keys, self.helping);
        self.drawn = canvas.finish();
    }
}

fn front(screens: &mut [Box<dyn Screen>]) -> &mut dyn Screen {
    screens.last_mut().expect("the menu never closes").as_mut()
}
