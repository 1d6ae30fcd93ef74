//! Everything that wakes the event loop comes down one channel, so an idle screen sleeps.

use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};
use std::{io, thread};

use crossterm::event::{self, Event as Input};
use pions_session::Answer;

use super::signals::{self, Signal};
use super::slips::{Debris, REPEAT_PACE, Repeats};

/// Inputs that follow each other more closely than this were sent together.
const BURST: Duration = Duration::from_millis(3);
/// A stream that never pauses is still handled, so many inputs at a time.
const LONGEST_BURST: usize = 4096;

pub enum Event {
    /// Keys, clicks and pastes, and when they came.
    Input(Vec<Input>, Instant),
    Signal(Signal),
    Answer(Box<Answer>),
    /// Something has happened at a table that is elsewhere.
    News,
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
    event::poll(Duration::ZERO)?;
    let watcher = Lifeline(events.clone());
    // Crossterm takes the end of its input for a pause, and would spin on it for ever.
    signals::on_hang_up(move || watcher.send(Event::Closed));
    thread::spawn(move || {
        let events = Lifeline(events);
        let (mut debris, mut repeats) = (Debris::default(), Repeats::default());
        let mut next = || -> io::Result<Vec<Input>> {
            if repeats.is_waiting() && !event::poll(REPEAT_PACE)? {
                return Ok(repeats.flush());
            }
            let mut burst = vec![event::read()?];
            while burst.len() < LONGEST_BURST && event::poll(BURST)? {
                burst.push(event::read()?);
            }
            burst.retain(|input| !input.is_key_release());
            Ok(repeats.feed(debris.sweep(burst), Instant::now()))
        };
        while let Ok(inputs) = next() {
            if !inputs.is_empty() {
                events.send(Event::Input(inputs, Instant::now()));
            }
        }
        events.send(Event::Closed);
    });
    Ok(())
}
