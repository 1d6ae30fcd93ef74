//! The `pions` program: reads the arguments, then hands over to a command or a front end.

mod args;
mod commands;
mod context;
mod exit;
mod harmless;
mod input;
mod line;
mod progress;
mod request;
mod store;
mod tui;

use std::ffi::OsString;
use std::process::ExitCode;

use pions_session::{Lang, Wording, catalog};

use args::Action;
use context::Context;
use exit::{Exit, Failure};
use request::Request;

fn main() -> ExitCode {
    let arguments: Vec<OsString> = std::env::args_os().collect();
    let lang = args::language(&arguments);
    let ended = args::read(arguments, wording(lang)).and_then(|(action, context)| match action {
        Action::Interactive(request) => interact(request, &context),
        Action::Connect4(command) => commands::connect4::run(command, &context),
        Action::Mastermind(command) => commands::mastermind::run(command, &context),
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
        .with(catalog!("store"))
        .with(catalog!("tui"))
}

fn interact(request: Request, context: &Context) -> Result<Exit, Failure> {
    if context.plain || matches!(request, Request::Games) {
        line::run(request, context)
    } else {
        tui::run(request, context)
    }
}
