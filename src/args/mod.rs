//! Turns raw arguments into a validated action. Nothing outside this module sees a raw one.

mod classroom;
mod clues;
mod connect4;
mod definition;
mod help;
mod language;
mod mastermind;
mod matches;
mod mistake;
mod value;
mod words;

use std::ffi::OsString;
use std::io::{self, IsTerminal};
use std::path::Path;

use clap::error::ErrorKind;
use clap::{CommandFactory, FromArgMatches};
use pions_session::remote::RoomLink;
use pions_session::{Arg, Choice, Field, GameKind, Lesson, Options, Request, Wording, phrase};

use crate::commands::{self, manual::Page, transfer};
use crate::context::{Context, capable_terminal, entropy};
use crate::exit::Failure;
use crate::input::Input;
use crate::remote::Invitation;
use crate::store::game_source;
use crate::visit::Visit;
use definition::{Command, Pions};
pub use language::language;

/// What the user asked for.
pub enum Action {
    /// Something that line mode or the full screen does.
    Interactive(Visit),
    Connect4(commands::connect4::Command),
    Mastermind(commands::mastermind::Command),
    Transfer(transfer::Command),
    /// Lessons to describe in JSON.
    Lessons(Vec<&'static Lesson>),
    Manual(Page),
}

/// Every command and flag, with its help in the language of `wording`.
fn definition(wording: &Wording) -> clap::Command {
    help::translate(Pions::command(), wording)
}

/// Parses and validates the arguments, the program's name first.
pub fn read(arguments: Vec<OsString>, wording: Wording) -> Result<(Action, Context), Failure> {
    let parsed = definition(&wording)
        .try_get_matches_from(arguments)
        .and_then(|matches| Pions::from_arg_matches(&matches));
    let raw = match parsed {
        Ok(raw) => raw,
        Err(error)
            if matches!(
                error.kind(),
                ErrorKind::DisplayHelp | ErrorKind::DisplayVersion
            ) =>
        {
            let context = context(&Pions::default(), wording);
            return Ok((Action::Manual(Page::Help(error)), context));
        }
        Err(error) => return Err(mistake::explain(&error)),
    };
    let mut context = context(&raw, wording);
    let action = match raw.command {
        None => with_book(Visit::Menu, &mut context)?,
        Some(Command::Resume { game, memory }) => {
            context.memory_mib = memory.or(raw.memory);
            let source = game_source(game.as_deref(), Some(Default::default()))?;
            with_book(Visit::Table(Request::Resume(source)), &mut context)?
        }
        Some(Command::Open { text }) => with_book(Visit::open(&text.join(" "))?, &mut context)?,
        Some(Command::Join { link, name }) => {
            with_book(join(&link.join(" "), name, &context)?, &mut context)?
        }
        Some(Command::Connect4(raw)) => connect4::validate(raw, &mut context)?,
        Some(_) if raw.memory.is_some() => {
            return Err(phrase!("cli-unknown-flag", flag = "--memory").into());
        }
        Some(Command::Games) => Action::Interactive(Visit::Games),
        Some(Command::Progress) => with_book(Visit::Progress, &mut context)?,
        Some(Command::Export { game }) => Action::Transfer(transfer::Command::Export(game)),
        Some(Command::Import { files }) => Action::Transfer(transfer::Command::Import(files)),
        Some(Command::Mastermind(raw)) => mastermind::validate(raw, &context)?,
        Some(Command::Completions { shell }) => Action::Manual(Page::Completions(
            definition(&context.wording).into(),
            shell,
        )),
        Some(Command::Man { output }) => {
            Action::Manual(Page::Man(definition(&context.wording).into(), output))
        }
        Some(Command::Help { command }) => {
            let words = command.iter().flat_map(|text| text.split_whitespace());
            let again = ["pions"].into_iter().chain(words).chain(["--help"]);
            return read(again.map(OsString::from).collect(), context.wording);
        }
    };
    Ok((action, context))
}

fn context(raw: &Pions, wording: Wording) -> Context {
    let cores = || std::thread::available_parallelism().map_or(1, usize::from);
    let no_color = anstyle_query::no_color() || anstyle_query::clicolor() == Some(false);
    Context {
        wording,
        lang_given: raw.lang.is_some(),
        seed: raw.seed.unwrap_or_else(entropy),
        seed_given: raw.seed.is_some(),
        threads: raw.threads.unwrap_or_else(cores),
        time: raw.time,
        json: raw.json,
        plain: raw.plain || raw.json || !io::stdin().is_terminal() || !capable_terminal(),
        color: capable_terminal() && !no_color && !raw.json,
        memory_mib: raw.memory,
        book: None,
    }
}

/// For a request that may lead to a game of Connect Four.
fn with_book(visit: Visit, context: &mut Context) -> Result<Action, Failure> {
    context.book = Some(connect4::built_in_book()?);
    Ok(Action::Interactive(visit))
}

/// `pions join`. Without a link, it goes on with the last game.
fn join(link: &str, name: Option<String>, context: &Context) -> Result<Visit, Failure> {
    let last = || context.device().rooms().into_iter().next();
    let link = match link {
        "" => last().ok_or(phrase!("remote-none"))?.link,
        link => link.to_owned(),
    };
    Ok(Visit::Room(Invitation::Join(RoomLink::parse(&link)?, name)))
}

/// A new game: on this machine, or with `--server` in a room.
fn play(game: GameKind, options: Options, raw: definition::Hosting) -> Result<Action, Failure> {
    match (raw.server, raw.name) {
        (None, None) => table(Request::New(game.play(), options)),
        (None, Some(_)) => Err(phrase!("remote-name-alone").into()),
        (Some(server), name) => {
            let invitation = Invitation::Host(server, game, options.with_some(Field::Name, name));
            Ok(Action::Interactive(Visit::Room(invitation)))
        }
    }
}

fn table(request: Request) -> Result<Action, Failure> {
    Ok(Action::Interactive(Visit::Table(request)))
}

/// `pions GAME learn`. Lessons are on the usual board, so flags may not ask for another.
fn learn(
    raw: definition::Learn,
    game: GameKind,
    has_other_rules: bool,
    context: &Context,
) -> Result<Action, Failure> {
    if has_other_rules {
        return Err(phrase!("cli-lesson-rules").into());
    }
    let is_asked = |lesson: &&Lesson| raw.lesson.as_ref().is_none_or(|id| *id == lesson.id);
    let lessons = Vec::from_iter(Lesson::of(game).filter(is_asked));
    match lessons[..] {
        [] => {
            let ids = Arg::any(Lesson::of(game).map(|lesson| &lesson.id));
            Err(phrase!("cli-unknown-lesson", ids = ids).into())
        }
        _ if context.json => Ok(Action::Lessons(lessons)),
        [lesson] => table(lesson.request()),
        _ => Ok(Action::Interactive(Visit::Form(
            game.lessons(),
            Options::default(),
        ))),
    }
}

fn puzzle_options(raw: definition::PuzzleFlags, theme: Field, rules: Options) -> Options {
    rules
        .with_some(theme, raw.theme)
        .with_some(Field::Difficulty, raw.difficulty.map(Choice::key))
        .with_some(Field::Day, raw.daily)
}

/// `--names`, for a game whose `seats` must both be a person's.
fn with_names(
    options: Options,
    names: Option<String>,
    seats: [Field; 2],
    fields: [Field; 2],
) -> Result<Options, Failure> {
    let Some(names) = names else {
        return Ok(options);
    };
    let are_people = seats.iter().all(|&seat| options.value(seat) == "human");
    match names.split(',').collect::<Vec<_>>()[..] {
        [first, second] if are_people => Ok(options.with(fields[0], first).with(fields[1], second)),
        _ => Err(phrase!("cli-names").into()),
    }
}

/// Opens the list of `pions GAME solve`, where people also try a position or a secret itself.
fn open_list(file: Option<&Path>, game: &str) -> Result<Input, Failure> {
    Input::open(file).map_err(|failure| match file.and_then(Path::to_str) {
        Some(text) if text.chars().all(char::is_alphanumeric) => {
            failure.advising(phrase!("cli-not-a-list", text = text, game = game))
        }
        _ => failure,
    })
}

/// Refuses the first flag that was given, among those that only set up a game to play.
fn refuse_play_flags(flags: [(&str, bool); 6]) -> Result<(), Failure> {
    match flags.into_iter().find(|&(_, given)| given) {
        Some((flag, _)) => Err(phrase!("cli-play-only", flag = flag).into()),
        None => Ok(()),
    }
}

#[cfg(test)]
mod tests {
    use pions_session::Lang;

    use super::*;

    /// A missing text fails an assertion of `Wording`.
    #[test]
    fn the_definition_is_sound_and_has_every_text_in_both_languages() {
        for lang in Lang::ALL {
            definition(&crate::wording(lang)).debug_assert();
        }
    }
}
