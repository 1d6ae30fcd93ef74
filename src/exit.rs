//! How a command ends: its exit code, and what stopped it early.

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use pions_session::{Arg, Phrase, Refusal, Wording, phrase};

use crate::harmless::harmless;

/// The exit code. Where several apply, the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    /// 0: done.
    Done,
    /// 1: the answer is no.
    No,
    /// 2: bad input.
    BadInput,
}

impl From<Exit> for ExitCode {
    fn from(exit: Exit) -> Self {
        Self::from(exit as u8)
    }
}

/// What stopped a command, or one line of a batch.
///
/// `?` makes one from a [`Phrase`], a [`Refusal`] or an error of the games.
#[derive(Debug)]
pub enum Failure {
    /// Nobody reads the output any more, which needs no message.
    ClosedPipe,
    /// Something to tell the user.
    Refused {
        /// The cause, and what would be accepted.
        cause: Phrase,
        /// The flag that would accept the input.
        advice: Option<Phrase>,
        /// The exit code.
        exit: Exit,
    },
}

impl Failure {
    /// The input was good, and the answer is no.
    pub fn no(refusal: impl Into<Refusal>) -> Self {
        Self::refused(refusal.into(), Exit::No)
    }

    fn refused(refusal: Refusal, exit: Exit) -> Self {
        Self::Refused {
            cause: refusal.phrase,
            advice: refusal.flag_advice,
            exit,
        }
    }

    /// The file `name` cannot be read.
    pub fn unreadable(name: &str, error: &io::Error) -> Self {
        phrase!("cli-cannot-read", name = name, why = why(error)).into()
    }

    /// The file `name` cannot be written.
    pub fn unwritable(name: &str, error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => phrase!("cli-cannot-write", name = name, why = why(error)).into(),
        }
    }

    /// Standard output cannot be written.
    pub fn output(error: io::Error) -> Self {
        Self::unwritable("stdout", &error)
    }

    /// Says which flag, argument or line was at fault.
    #[must_use]
    pub fn at(mut self, place: impl Into<Arg>) -> Self {
        if let Self::Refused { cause, .. } = &mut self {
            *cause = phrase!("cli-at", place = place, cause = cause.clone());
        }
        self
    }

    /// Gives the way to have the input accepted.
    #[must_use]
    pub fn advising(mut self, phrase: Phrase) -> Self {
        if let Self::Refused { advice, .. } = &mut self {
            *advice = Some(phrase);
        }
        self
    }

    /// Drops advice that was meant for another command.
    #[must_use]
    pub fn without_advice(mut self) -> Self {
        if let Self::Refused { advice, .. } = &mut self {
            *advice = None;
        }
        self
    }

    /// The exit code that it calls for.
    pub fn exit(&self) -> Exit {
        match self {
            Self::ClosedPipe => Exit::Done,
            Self::Refused { exit, .. } => *exit,
        }
    }

    /// The cause followed by the advice, safe to print, unless there is nothing to say.
    pub fn message(&self, wording: &Wording) -> Option<String> {
        let Self::Refused { cause, advice, .. } = self else {
            return None;
        };
        let sentences = wording.say_all([cause].into_iter().chain(advice));
        Some(harmless(&sentences.join(" ")))
    }

    /// Writes the message to standard error. If that is closed, there is nobody to tell.
    pub fn report(&self, wording: &Wording) {
        if let Some(message) = self.message(wording) {
            writeln!(io::stderr(), "pions: {message}").ok();
        }
    }
}

impl<E: Into<Refusal>> From<E> for Failure {
    fn from(error: E) -> Self {
        Self::refused(error.into(), Exit::BadInput)
    }
}

/// The system's own messages are in English only, so the usual ones have ours.
pub fn why(error: &io::Error) -> Phrase {
    match error.kind() {
        ErrorKind::NotFound | ErrorKind::NotADirectory => phrase!("cli-io-not-found"),
        ErrorKind::PermissionDenied | ErrorKind::ReadOnlyFilesystem => phrase!("cli-io-denied"),
        ErrorKind::IsADirectory => phrase!("cli-io-folder"),
        ErrorKind::StorageFull | ErrorKind::QuotaExceeded => phrase!("cli-io-full"),
        _ => phrase!("cli-io-other", text = error.to_string()),
    }
}
