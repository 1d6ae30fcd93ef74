//! The stack of screens, and the loop that feeds the one in front.

use std::io::{Error, Result};
use std::sync::mpsc::Receiver;
use std::time::{Duration, Instant};

use crossterm::event::{
    Event as Input, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent,
    MouseEventKind,
};
use pions_session::{Phrase, Refusal, phrase};
use ratatui::buffer::Buffer;
use ratatui::layout::Position;

use super::canvas::{Canvas, Drawn};
use super::events::Event;
use super::keys::{Action, Keys};
use super::screen::{Screen, Step};
use super::shell::Shell;
use super::signals::{self, Signal};
use super::slips::DOUBLE_CLICK;
use super::terminal::Terminal;
use super::worker::Worker;
use super::{ascii, chrome, screens};

const SCROLL_LINES: usize = 3;
/// The answers of a long review are drawn this often, and not one by one.
const GLIMPSE: Duration = Duration::from_millis(50);

/// Why the interface closed.
pub enum Ending {
    Quit,
    Signal(i32),
    /// Another thread panicked, and has said so.
    Panic,
}

pub struct App {
    shell: Shell,
    /// The menu first, the screen in front last.
    screens: Vec<Box<dyn Screen>>,
    worker: Worker,
    helping: bool,
    refusal: Option<Phrase>,
    scrolled: usize,
    drawn: Drawn,
    /// Whether the last action has put something else in the way of the same input.
    advanced: bool,
    /// Where and when the last click was, and what it did.
    click: Option<(Position, Instant, Option<Action>)>,
    ending: Option<Ending>,
}

impl App {
    pub fn new(mut shell: Shell, mut screens: Vec<Box<dyn Screen>>, worker: Worker) -> Self {
        front(&mut screens).enter(&mut shell);
        Self {
            shell,
            screens,
            worker,
            helping: false,
            refusal: None,
            scrolled: 0,
            drawn: Drawn::default(),
            advanced: false,
            click: None,
            ending: None,
        }
    }

    pub fn run(&mut self, terminal: &mut Terminal, events: &Receiver<Event>) -> Result<Ending> {
        loop {
            terminal.draw(|buffer| self.draw(buffer))?;
            self.worker.follow(front(&mut self.screens).job());
            let drawn_at = Instant::now();
            let mut next = match self.drawn.next_frame {
                Some(delay) => events.recv_timeout(delay).ok(),
                None => Some(events.recv().map_err(Error::other)?),
            };
            // Whatever has piled up is handled before the next frame, so drawing never lags.
            while let Some(event) = next {
                let is_answer = matches!(event, Event::Answer(_));
                self.handle(event, terminal)?;
                if let Some(ending) = self.ending.take() {
                    return Ok(ending);
                }
                let job = front(&mut self.screens).job();
                let mut patience = GLIMPSE.saturating_sub(drawn_at.elapsed());
                match job.filter(|job| is_answer && !job.is_move() && !patience.is_zero()) {
                    Some(_) => self.worker.follow(job),
                    None => patience = Duration::ZERO,
                }
                next = events.recv_timeout(patience).ok();
            }
        }
    }

    /// What to print once the terminal is given back.
    pub fn farewell(&mut self) -> Vec<String> {
        self.settle();
        let shell = &self.shell;
        let saved = shell.resumable.then(|| phrase!("tui-saved"));
        let mut lines = front(&mut self.screens).farewell(&shell.wording);
        lines.extend(shell.wording.say_all(shell.notices.iter().chain(&saved)));
        if !shell.theme.abilities.unicode {
            lines = Vec::from_iter(lines.iter().map(|line| ascii::transliterate(line)));
        }
        lines
    }

    fn handle(&mut self, event: Event, terminal: &mut Terminal) -> Result<()> {
        match event {
            Event::Input(inputs, time) => {
                for input in inputs {
                    self.settle();
                    match input {
                        _ if self.ending.is_some() => {}
                        Input::Key(key) => self.press(key, terminal)?,
                        Input::Mouse(mouse) => self.point(mouse, time),
                        Input::Paste(text) => self.paste(&text),
                        _ => {}
                    }
                }
            }
            Event::Answer(answer) => {
                self.worker.answered(answer.number());
                front(&mut self.screens).accept(*answer);
            }
            Event::Signal(Signal::End(number)) => self.ending = Some(Ending::Signal(number)),
            Event::Signal(Signal::Continue) if signals::in_foreground() => terminal.take()?,
            Event::Signal(Signal::Stop | Signal::Continue) => signals::stop()?,
            Event::News => {}
            Event::Closed => self.ending = Some(Ending::Quit),
            Event::Panicked => self.ending = Some(Ending::Panic),
        }
        Ok(())
    }

    fn press(&mut self, key: KeyEvent, terminal: &mut Terminal) -> Result<()> {
        match (key.modifiers, key.code) {
            _ if key.kind == KeyEventKind::Repeat && self.advanced => {}
            (KeyModifiers::CONTROL, KeyCode::Char('c')) => {
                self.ending = Some(Ending::Signal(signals::SIGINT));
            }
            (KeyModifiers::CONTROL, KeyCode::Char('d')) => self.ending = Some(Ending::Quit),
            (KeyModifiers::CONTROL, KeyCode::Char('z')) => match signals::can_suspend() {
                true => signals::suspend()?,
                false => self.refusal = Some(phrase!("tui-no-shell")),
            },
            (KeyModifiers::CONTROL, KeyCode::Char('l')) => terminal.take()?,
            _ => {
                if let Some(action) = self.keys().action(key) {
                    self.act(action);
                }
            }
        }
        Ok(())
    }

    fn point(&mut self, mouse: MouseEvent, time: Instant) {
        let position = Position::new(mouse.column, mouse.row);
        let mut zones = self.drawn.zones.iter().rev();
        let zone = zones.find(|zone| zone.area.contains(position));
        let action = match mouse.kind {
            MouseEventKind::Down(MouseButton::Left) => {
                let action = zone.map(|zone| zone.click);
                // The second click of a double one may repeat the first, and do nothing else.
                let is_slip = self.click.is_some_and(|(place, then, first)| {
                    let is_near = place.y == position.y && place.x.abs_diff(position.x) <= 1;
                    is_near && time - then < DOUBLE_CLICK && (self.advanced || first != action)
                });
                if is_slip {
                    return;
                }
                self.click = Some((position, time, action));
                action
            }
            MouseEventKind::Moved => zone.and_then(|zone| zone.hover),
            MouseEventKind::ScrollUp => Some(Action::ScrollUp),
            MouseEventKind::ScrollDown => Some(Action::ScrollDown),
            _ => None,
        };
        if let Some(action) = action {
            self.act(action);
        }
    }

    fn paste(&mut self, text: &str) {
        // Terminals paste the end of a line as the Enter key.
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        if !text.trim().is_empty() {
            self.turn_the_page();
            let step = front(&mut self.screens).paste(&text, &mut self.shell);
            self.take(step);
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
            (Action::ScrollUp, _) => self.scrolled = self.scrolled.saturating_sub(SCROLL_LINES),
            (Action::ScrollDown, _) => {
                self.scrolled = (self.scrolled + SCROLL_LINES).min(self.drawn.overflow);
            }
            // A mouse that drifts must not wipe a message.
            (Action::Point(_), _) => {}
            (Action::Help, _) | (_, true) => {
                (self.helping, self.scrolled, self.advanced) = (!self.helping, 0, true);
                return;
            }
            _ => self.turn_the_page(),
        }
        if !self.helping {
            let step = front(&mut self.screens).act(action, &mut self.shell);
            let is_leaving = action == Action::Back && matches!(step, Ok(Step::Stay));
            self.take(if is_leaving { Ok(Step::Close) } else { step });
        }
    }

    fn turn_the_page(&mut self) {
        (self.refusal, self.scrolled) = (None, 0);
        (self.helping, self.advanced) = (false, false);
        self.shell.notices.clear();
    }

    fn take(&mut self, step: std::result::Result<Step, Refusal>) {
        let open = |place| screens::open(place, &self.shell);
        let change = step.and_then(|step| {
            self.advanced |= !matches!(step, Step::Stay);
            Ok(match step {
                Step::Open(place) => (false, Some(open(place)?)),
                Step::Replace(place) => (true, Some(open(place)?)),
                Step::Close => (self.screens.len() > 1, None),
                Step::Stay | Step::Advance => (false, None),
            })
        });
        match change {
            Ok((false, None)) => {}
            Ok((closes, opened)) => {
                self.screens.pop_if(|_| closes);
                self.screens.extend(opened);
                self.drawn.zones.clear();
                front(&mut self.screens).enter(&mut self.shell);
            }
            Err(refusal) => self.refusal = Some(refusal.phrase),
        }
    }

    fn settle(&mut self) {
        let screen = front(&mut self.screens);
        let was_thinking = screen.is_thinking();
        screen.settle(&mut self.shell);
        // "It is the computer's turn" must not outlast that turn.
        (self.refusal).take_if(|_| was_thinking && !screen.is_thinking());
        self.shell.gather_notices();
    }

    fn keys(&mut self) -> Keys {
        let nested = self.screens.len() > 1;
        let keys = front(&mut self.screens).keys(&self.shell.wording);
        keys.when(nested, Action::Back, "tui-key-back")
            .with(Action::Help, "tui-key-help")
            .with(Action::Quit, "tui-key-quit")
    }

    fn draw(&mut self, buffer: &mut Buffer) -> bool {
        self.settle();
        let (keys, shell) = (self.keys(), &self.shell);
        let complaints = self.refusal.iter().chain(&shell.notices);
        let mut canvas = Canvas {
            buffer,
            theme: shell.theme,
            wording: &shell.wording,
            now: shell.animations.then(Instant::now),
            complaints: shell.wording.say_all(complaints),
            scrolled: self.scrolled,
            drawn: Drawn::default(),
        };
        chrome::draw(&mut canvas, front(&mut self.screens), &keys, self.helping);
        self.drawn = canvas.finish();
        self.drawn.selectable
    }
}

fn front(screens: &mut [Box<dyn Screen>]) -> &mut dyn Screen {
    screens.last_mut().expect("the menu never closes").as_mut()
}
