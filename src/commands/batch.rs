//! Answers a list: each entry gets exactly one line, and a bad one does not stop the others.

use std::cell::LazyCell;

use pions_session::{Lang, Wording, phrase};
use serde::Serialize;

use super::Reply;
use crate::context::Context;
use crate::exit::{Exit, Failure};
use crate::input::Input;
use crate::progress::Progress;

/// The line that a bad entry gets.
#[derive(Serialize)]
struct BadEntry {
    line: usize,
    error: String,
}

impl Reply for BadEntry {
    fn text(&self) -> String {
        "error".to_owned()
    }
}

/// Writes the lines of a batch, and keeps its exit code.
pub(super) struct Batch<'a> {
    context: &'a Context,
    progress: &'a Progress<'a>,
    /// JSON is the same in every language.
    english: LazyCell<Wording>,
    exit: Exit,
    has_assumed: bool,
}

impl<'a> Batch<'a> {
    pub fn new(context: &'a Context, progress: &'a Progress<'a>) -> Self {
        Self {
            context,
            progress,
            english: LazyCell::new(|| crate::wording(Lang::En)),
            exit: Exit::Done,
            has_assumed: false,
        }
    }

    /// Writes the answer to input line `line`, or `error` and its cause.
    pub fn reply(
        &mut self,
        line: usize,
        reply: Result<impl Reply, Failure>,
    ) -> Result<(), Failure> {
        self.progress.set(phrase!("cli-after-line", line = line));
        match reply {
            Ok(mut reply) => {
                self.mention(line, reply.take_assumptions());
                self.progress.erased(|| reply.print(self.context))
            }
            Err(failure) => {
                let error = failure.message(&self.english).unwrap_or_default();
                self.complain(line, failure);
                BadEntry { line, error }.print(self.context)
            }
        }
    }

    /// Tells what is wrong with input line `line`.
    pub fn complain(&mut self, line: usize, failure: Failure) {
        self.raise(failure.exit());
        self.warn(line, failure);
    }

    /// Tells what was assumed, for the first line only: the others are read the same way.
    fn mention(&mut self, line: usize, assumptions: Vec<Failure>) {
        if !self.has_assumed && !assumptions.is_empty() {
            self.has_assumed = true;
            assumptions
                .into_iter()
                .for_each(|note| self.warn(line, note));
        }
    }

    fn warn(&self, line: usize, failure: Failure) {
        let failure = failure.at(phrase!("cli-line", line = line.to_string()));
        self.progress.erased(|| self.context.warn(&failure));
    }

    /// Makes the exit code at least `exit`.
    pub fn raise(&mut self, exit: Exit) {
        self.exit = self.exit.max(exit);
    }

    /// The exit code, once the input has ended or `ended` has cut it short.
    pub fn finish(self, ended: Result<(), Failure>) -> Result<Exit, Failure> {
        match ended {
            Ok(()) | Err(Failure::ClosedPipe) => Ok(self.exit),
            Err(failure) => Err(failure),
        }
    }
}

/// Answers the entries of `input` one after the other.
pub(super) fn answer_each<R: Reply>(
    input: Input,
    context: &Context,
    mut answer: impl FnMut(&str, &Progress) -> Result<R, Failure>,
) -> Result<Exit, Failure> {
    let progress = Progress::new(&context.wording);
    let mut batch = Batch::new(context, &progress);
    let ended = input.entries().try_for_each(|line| {
        let line = line?;
        let text = line.text.map_err(Failure::from);
        batch.reply(line.number, text.and_then(|text| answer(&text, &progress)))
    });
    batch.finish(ended)
}
