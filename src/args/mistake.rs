//! Tells clap's errors in the user's language.

use std::collections::VecDeque;
use std::error::Error as _;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{Command, CommandFactory};
use pions_connect4::{Position, Rules};
use pions_session::{Arg, Phrase, phrase};

use super::definition::Pions;
use super::value::{Refused, excerpt};
use crate::exit::Failure;

/// What is wrong with the command line, and what was probably meant.
pub fn explain(error: &clap::Error) -> Failure {
    let invalid = texts(error, ContextKind::InvalidArg);
    let first = invalid.first().map_or("", String::as_str);
    // clap names a flag with its value, as in `--size <SIZE>`.
    let flag = first.split([' ', '=']).next().unwrap_or_default();
    if let Some(Refused(cause)) = error.source().and_then(|source| source.downcast_ref()) {
        return Failure::from(cause.clone()).at(flag);
    }
    let command = texts(error, ContextKind::InvalidSubcommand).concat();
    let cause = match error.kind() {
        ErrorKind::UnknownArgument if flag.starts_with('-') => {
            phrase!("cli-unknown-flag", flag = excerpt(flag))
        }
        ErrorKind::UnknownArgument => phrase!("cli-extra-argument", text = excerpt(first)),
        ErrorKind::InvalidSubcommand => phrase!("cli-unknown-command", name = excerpt(&command)),
        ErrorKind::MissingSubcommand | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            let choices = Arg::any(texts(error, ContextKind::ValidSubcommand));
            phrase!("cli-missing-command", choices = choices)
        }
        ErrorKind::MissingRequiredArgument => {
            phrase!("cli-missing-argument", names = Arg::all(&invalid))
        }
        ErrorKind::InvalidValue => phrase!("cli-missing-value", flag = flag),
        ErrorKind::TooManyValues => phrase!("cli-extra-value", flag = flag),
        ErrorKind::ArgumentConflict => conflict(error, flag),
        ErrorKind::InvalidUtf8 => phrase!("cli-argument-not-text"),
        _ => phrase!("cli-bad-arguments"),
    };
    let place = match error.kind() {
        ErrorKind::UnknownArgument => place_of_flag(flag),
        ErrorKind::InvalidSubcommand => place_of_command(&command),
        _ => None,
    };
    Failure::from(cause).advising(place.unwrap_or_else(|| likely_spelling(error)))
}

/// Where a flag belongs that exists, but not on the command that was given it.
fn place_of_flag(flag: &str) -> Option<Phrase> {
    let name = flag.strip_prefix("--")?;
    let place = place(&|command| {
        command
            .get_arguments()
            .any(|arg| arg.get_long() == Some(name))
    })?;
    Some(match name {
        "level" => phrase!("cli-level-in-play", place = place),
        _ => place,
    })
}

/// The same for a command, or for a size or a position typed where a command goes.
fn place_of_command(name: &str) -> Option<Phrase> {
    let classic = Rules::default();
    let is_size = Rules::parse_size(name)
        .is_ok_and(|(width, height)| Rules::new(width, height, classic.connect()).is_ok());
    if is_size {
        return Some(phrase!("cli-size-as-command", size = name));
    }
    if name.parse::<u128>().is_ok() && Position::parse(classic, name).is_ok() {
        return Some(phrase!("cli-position-as-command", position = name));
    }
    place(&|command| command.find_subcommand(name).is_some())
}

/// Names the commands that `take` what was misplaced, if any does.
fn place(take: &dyn Fn(&Command) -> bool) -> Option<Phrase> {
    let mut found = Vec::new();
    let root = Pions::command();
    let mut left = VecDeque::from([(root.get_name().to_owned(), &root)]);
    while let Some((path, command)) = left.pop_front() {
        for below in command.get_subcommands() {
            left.push_back((format!("{path} {}", below.get_name()), below));
        }
        if take(command) {
            found.push(phrase!("cli-quoted", text = path));
        }
    }
    (!found.is_empty()).then(|| phrase!("cli-goes-after", commands = Arg::any(found)))
}

fn likely_spelling(error: &clap::Error) -> Phrase {
    let meant: Vec<String> = [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand]
        .into_iter()
        .flat_map(|kind| texts(error, kind))
        .collect();
    match meant.is_empty() {
        true => phrase!("cli-see-help"),
        false => phrase!("cli-did-you-mean", names = Arg::any(meant)),
    }
}

fn conflict(error: &clap::Error, flag: &str) -> Phrase {
    let prior = texts(error, ContextKind::PriorArg).join(" ");
    match prior.split(' ').next().unwrap_or_default() {
        other if other == flag => phrase!("cli-flag-twice", flag = flag),
        other => phrase!("cli-flags-conflict", flag = flag, other = other),
    }
}

fn texts(error: &clap::Error, kind: ContextKind) -> Vec<String> {
    match error.get(kind) {
        Some(ContextValue::String(text)) => vec![text.clone()],
        Some(ContextValue::Strings(texts)) => texts.clone(),
        _ => Vec::new(),
    }
}
