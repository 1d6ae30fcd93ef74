//! Line mode: everything interactive, as plain lines that are only ever added to.
//!
//! It serves pipes and screen readers, so it never moves the cursor or redraws, and colour only
//! repeats what the symbols say.

mod asking;
mod console;
mod course;
mod dialogue;
mod distant;
mod flow;
mod form;
mod games;
mod grid;
mod menu;
mod paint;
mod pegs;
mod progress;
mod prompt;
mod question;
mod seat;
mod telling;
mod unseen;
mod word;

use pions_session::{Activity, Request, phrase};

use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::store::Folder;
use crate::visit::Visit;
use console::Console;
use flow::{Flow, Stop};
use seat::Seat;

/// Serves `visit` on standard input and output.
pub fn run(visit: Visit, context: &Context) -> Result<Exit, Failure> {
    let mut console = Console::new(context);
    let is_review = matches!(visit, Visit::Table(Request::Review { .. }));
    match serve(&mut console, visit) {
        Err(Stop::Failed(failure)) => Err(failure),
        _ if is_review && console.unproven => Ok(Exit::No),
        _ => Ok(Exit::Done),
    }
}

fn serve(console: &mut Console, visit: Visit) -> Flow {
    let request = match visit {
        Visit::Games => return games::list(console),
        Visit::Progress => {
            // Even a piped run keeps its analyses, or each would make them again.
            console.device = console.context.device_on(Folder::writable());
            return progress::show(console);
        }
        Visit::Table(request) if console.context.json => return report(console, request),
        _ if console.context.json => return Err(phrase!("line-no-json").into()),
        Visit::Menu => return menu::run(console),
        Visit::Room(invitation) => return distant::sit(console, invitation),
        Visit::Form(Activity::Assistant, options) => form::real_set(console, options)?,
        Visit::Form(activity, options) => form::fill(console, activity, options)?,
        Visit::Table(request) => request,
    };
    dialogue::sit(console, request)
}

/// `--json`. A game is refused before anyone has moved in it.
fn report(console: &mut Console, request: Request) -> Flow {
    let mut seat = Seat::open(console, request)?;
    if seat.view(console).players.is_empty() {
        seat.finish_work(console);
        let view = seat.view(console);
        console.unproven = course::has_unproven(&view);
        if let Some(report) = seat.report() {
            return Ok(console.context.print(report)?);
        }
        seat::check(&view)?;
    }
    Err(phrase!("line-no-json").into())
}
