//! The commands that ask nothing: they read arguments or a file, and write their answer.

mod batch;
pub mod connect4;
pub mod lessons;
pub mod manual;
pub mod mastermind;
mod output_file;
pub mod transfer;

use serde::Serialize;

use crate::context::Context;
use crate::exit::Failure;

/// The default `--time` for a move or a guess, in seconds.
const TURN_SECONDS: f64 = 1.0;

/// A result that has a line of text, and whose fields are those of `--json`.
trait Reply: Serialize {
    fn text(&self) -> String;

    /// What was assumed on the way, for standard error.
    fn take_assumptions(&mut self) -> Vec<Failure> {
        Vec::new()
    }

    fn print(&self, context: &Context) -> Result<(), Failure>
    where
        Self: Sized,
    {
        match context.json {
            true => context.print_json(self),
            false => context.print(self.text()),
        }
    }
}
