//! The commands that ask nothing, through the real program.

mod arguments;
mod batches;
mod books;
mod classroom;
mod connect4;
#[cfg(unix)]
mod docs;
mod inputs;
mod mastermind;
mod matches;
#[cfg(target_os = "linux")]
mod memory;
#[cfg(unix)]
mod outputs;
#[cfg(unix)]
mod progress;
mod proofs;
mod released;
mod run;
mod strategies;
mod terminal;
mod transfer;
