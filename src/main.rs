//! The `pions` program: reads the arguments, then hands over to a command or a front end.

mod args;
mod chart;
mod commands;
mod context;
mod exit;
mod harmless;
mod input;
mod line;
mod progress;
mod remote;
mod store;
mod tui;
mod visit;

use std::ffi::OsString;
use std::process::ExitCode;

use pions_session::{Lang, Wording, catalog};

use args::Action;
use context::Context;
use exit::{Exit, Failure};
use visit::Visit;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let lang = args::language(&arguments);
    let ended = args::read(arguments, wording(lang)).and_then(|(action, context)| match action {
        Action::Interactive(visit) => interact(visit, &context),
        Action::Connect4(command) => commands::connect4::run(command, &context),
        Action::Mastermind(command) => commands::mastermind::run(command, &context),
        Action::Transfer(command) => commands::transfer::run(command, &context),
        Action::Lessons(lessons) => commands::lessons::run(&lessons, &context),
        Action::Manual(page) => commands::manual::run(page, &context),
    });
    ExitCode::from(ended.unwrap_or_else(|failure| {
        failure.report(&wording(lang));
        failure.exit()
    }))
}

/// Every message of the program.
fn wording(lang: Lang) -> Wording {
    Wording::new(lang)
        .with(catalog!("classroom"))
        .with(catalog!("cli"))
        .with(catalog!("help"))
        .with(catalog!("line"))
        .with(catalog!("matches"))
        .with(catalog!("remote"))
        .with(catalog!("store"))
        .with(catalog!("tui"))
}

fn interact(visit: Visit, context: &Context) -> Result<Exit, Failure> {
    if context.plain || matches!(visit, Visit::Games) {
        line::run(visit, context)
    } else {
        tui::run(visit, context)
    }
}
