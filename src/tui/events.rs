//! Everything that wakes the event loop comes down one channel, so an idle screen sleeps.

use std::sync::mpsc::Sender;
use std::{io, thread};

use pions_session::Answer;

use super::signals::{self, Signal};

pub enum Event {
    Input(crossterm::event::Event),
    Signal(Signal),
    Answer(Box<Answer>),
    /// The terminal is gone.
    Closed,
    Panicked,
}

/// A thread's way to the event loop, which also tells it if the thread panics.
pub struct Lifeline(pub Sender<Event>);

impl Lifeline {
    pub fn send(&self, event: Event) {
        // Nobody listens once the program is ending.
        let _ = self.0.send(event);
    }
}

impl Drop for Lifeline {
    fn drop(&mut self) {
        if thread::panicking() {
            self.send(Event::Panicked);
        }
    }
}

pub fn forward_signals(events: Sender<Event>) -> io::Result<()> {
    let events = Lifeline(events);
    signals::listen(move |signal| events.send(Event::Signal(signal)))
}

/// Forwards keys, the mouse and changes of size.
pub fn forward_input(events: Sender<Event>) -> io::Result<()> {
    // This installs crossterm's handler for changes of size, before the first frame is measured.
    crossterm::event::poll(std::time::Duration::ZERO)?;
    thread::spawn(move || {
        let events = Lifeline(events);
        while let Ok(input) = crossterm::event::read() {
            events.send(Event::Input(input));
        }
        events.send(Event::Closed);
    });
    Ok(())
}
