//! Developer commands: `cargo xtask --help` lists them.

mod bench;
mod deductions;
mod load;
mod opening;
mod plans;
mod screenshot;
mod web;

use clap::Parser;

/// Developer commands of Pions
#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Time an engine, beside other programs
    #[command(subcommand)]
    Bench(bench::Engine),
    /// Take the pictures of the full screen in docs/images
    Screenshot(screenshot::Args),
    /// Measure how far the steps of Mastermind's deductions reach
    Deductions(deductions::Args),
    /// Play many games at once on a server, then kill it again and again
    Load(load::Args),
    /// Search the opening of the Mastermind breaker on 5 pegs in 8 colours
    Opening(opening::Args),
    /// Measure how well Connect Four reviews explain the turning point
    Plans(plans::Args),
    /// Build the browser version into web/dist
    Web(web::Args),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Bench(engine) => bench::run(&engine),
        Task::Screenshot(args) => screenshot::run(&args),
        Task::Deductions(args) => deductions::run(&args),
        Task::Load(args) => load::run(&args),
        Task::Opening(args) => opening::run(&args),
        Task::Plans(args) => plans::run(&args),
        Task::Web(args) => web::run(&args),
    }
}
