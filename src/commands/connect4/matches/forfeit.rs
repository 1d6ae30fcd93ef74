//! A game that a program loses by not playing, with what it was sent and what it wrote.

use pions_session::{Phrase, phrase};
use serde::{Serialize, Serializer};

use crate::context::Context;
use crate::exit::Failure;

/// The lines that are kept from the start of an answer, and from the end of standard error.
const LINES_KEPT: usize = 5;
/// The characters that are kept of an answer.
const ANSWER_KEPT: usize = 200;

#[derive(Clone, Copy)]
pub enum Fault {
    /// No whole line within these seconds.
    Timeout(f64),
    /// It closed its output, and exited with this code unless a signal ended it.
    Crash(Option<i32>),
    /// More than one short line.
    Flood,
    /// The line names none of the `width` columns, which are numbered from `first`.
    NoColumn {
        first: usize,
        width: usize,
    },
    FullColumn,
}

impl Fault {
    fn words(self) -> Phrase {
        match self {
            Self::Timeout(seconds) => phrase!("match-timeout", seconds = seconds),
            Self::Crash(Some(code)) => phrase!("match-exit", code = code.to_string()),
            Self::Crash(None) => phrase!("match-crash"),
            Self::Flood => phrase!("match-flood"),
            Self::NoColumn { first, width } => {
                phrase!("match-no-column", first = first, last = first + width - 1)
            }
            Self::FullColumn => phrase!("match-full-column"),
        }
    }
}

impl Serialize for Fault {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(match self {
            Self::Timeout(_) => "timeout",
            Self::Crash(_) => "crash",
            Self::Flood => "flood",
            Self::NoColumn { .. } | Self::FullColumn => "illegal",
        })
    }
}

#[derive(Serialize)]
pub struct Exchange {
    cause: Fault,
    sent: String,
    stdout: String,
    stderr: String,
}

impl Exchange {
    pub fn new(cause: Fault, sent: String, stdout: &str, stderr: &str) -> Self {
        let stdout = Vec::from_iter(stdout.lines().take(LINES_KEPT)).join("\n");
        let stderr = Vec::from_iter(stderr.trim_end().lines());
        Self {
            cause,
            sent,
            stdout: stdout.chars().take(ANSWER_KEPT).collect(),
            stderr: stderr[stderr.len().saturating_sub(LINES_KEPT)..].join("\n"),
        }
    }
}

#[derive(Serialize)]
pub struct Forfeit {
    game: usize,
    /// `A` or `B`.
    pub player: &'static str,
    #[serde(flatten)]
    exchange: Exchange,
}

impl Forfeit {
    pub fn new(game: usize, is_a: bool, exchange: Exchange) -> Self {
        Self {
            game,
            player: if is_a { "A" } else { "B" },
            exchange,
        }
    }

    pub fn print(&self, context: &Context) -> Result<(), Failure> {
        let Exchange {
            cause,
            sent,
            stdout,
            stderr,
        } = &self.exchange;
        context.say(&phrase!(
            "match-forfeit",
            game = self.game,
            player = self.player,
            cause = cause.words()
        ))?;
        for (pipe, text) in [("stdin", sent), ("stdout", stdout), ("stderr", stderr)] {
            for line in text.lines() {
                context.print(format_args!("  {pipe:<6} | {line}"))?;
            }
        }
        if matches!(cause, Fault::NoColumn { first: 1, .. }) && stdout == "0" {
            context.say(&phrase!("match-from-zero"))?;
        }
        context.print("")
    }
}
