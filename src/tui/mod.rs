//! The full-screen interface.
//!
//! [`app`] runs the loop: it turns keys and clicks into actions for the [`screen`] in front,
//! keeps that screen's job running on the [`worker`], and draws. Of the [`screens`], one is the
//! table: it draws the session's view of any activity with the [`widgets`].

mod abilities;
mod app;
mod ascii;
mod canvas;
mod chrome;
mod events;
mod keys;
mod screen;
mod screens;
mod shell;
pub mod signals;
mod slips;
mod terminal;
mod theme;
mod widgets;
mod worker;

use std::io;
use std::sync::mpsc;

use pions_session::phrase;

use crate::context::Context;
use crate::exit::{Exit, Failure, why};
use crate::visit::Visit;
use app::{App, Ending};
use screen::Place;
use shell::Shell;
use terminal::Terminal;
use worker::Worker;

/// Opens the screen of `visit`, over the menu, and runs until the player leaves. What cannot be
/// opened is refused while the terminal is still the shell's.
pub fn run(visit: Visit, context: &Context) -> Result<Exit, Failure> {
    let (sender, events) = mpsc::channel();
    let mut shell = Shell::new(context, sender.clone());
    let front = match visit {
        Visit::Menu => None,
        Visit::Games => Some(Place::Games),
        Visit::Progress => Some(Place::Progress),
        Visit::Form(activity, options) => Some(Place::Form(activity, options)),
        Visit::Table(request) => Some(Place::Table(request)),
        Visit::Room(invitation) => Some(Place::Room(invitation)),
    };
    let places = [Place::Menu].into_iter().chain(front);
    let screens = places.map(|place| screens::open(place, &shell));
    let screens = screens.collect::<Result<_, _>>().inspect_err(|_| {
        for notice in shell.device.take_notices() {
            context.warn(&notice.into());
        }
    })?;
    shell.gather_notices();
    let worker = Worker::spawn(context.engine(), context.time, sender.clone());
    let mut app = App::new(shell, screens, worker);
    let interact = || {
        events::forward_signals(sender.clone())?;
        let mut terminal = Terminal::open()?;
        events::forward_input(sender)?;
        app.run(&mut terminal, &events)
    };
    let failed = |error: io::Error| phrase!("tui-terminal-failed", why = why(&error));
    let ending = interact().map_err(failed)?;
    for line in app.farewell() {
        // A terminal that has hung up takes no farewell.
        let _ = context.print(line);
    }
    match ending {
        Ending::Quit => {}
        Ending::Signal(number) => signals::die_of(number).map_err(failed)?,
        Ending::Panic => std::panic::resume_unwind(Box::new(())),
    }
    Ok(Exit::Done)
}
