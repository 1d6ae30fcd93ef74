//! `cargo xtask bench connect4`: times the solver, beside other programs if any are given.

mod latency;
mod program;
mod work;

use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::ValueEnum;

use super::build_release;
use program::Program;
use work::Work;

/// The options of `cargo xtask bench connect4`.
#[derive(clap::Args)]
pub struct Args {
    /// The work to time [default: all]
    work: Vec<Work>,
    /// The folder of the benchmark sets (Test_L1_R1.txt and so on)
    #[arg(
        long,
        value_name = "FOLDER",
        default_value = "../shared/connect4/benchmark"
    )]
    sets: PathBuf,
    /// The folder of the middle games on wide boards (8x8.txt and so on)
    #[arg(long, value_name = "FOLDER", default_value = "../shared/connect4/wide")]
    wide_sets: PathBuf,
    /// Another solver, as a shell command; may be repeated
    ///
    /// It reads a position a line, and writes lines that end in the score. WIDTH and HEIGHT are in
    /// its environment. If it writes seconds=S on stderr, that is its time, start-up left out.
    #[arg(long, value_name = "NAME=COMMAND", value_parser = Program::peer)]
    peer: Vec<Program>,
    /// The size of Pions's table
    #[arg(long, value_name = "MIB", default_value_t = 1024)]
    memory: usize,
    /// The runs for each figure, of which the best counts [default: 5 for the easy sets, else 1]
    #[arg(long, value_parser = clap::value_parser!(u16).range(1..))]
    runs: Option<u16>,
    /// Time this binary instead of a fresh release build
    #[arg(long, value_name = "FILE")]
    pions: Option<PathBuf>,
}

/// Prints a Markdown table of seconds of search. Every score is checked.
pub fn run(args: &Args) -> Result<()> {
    let pions = args.pions.clone().map_or_else(build_release, Ok)?;
    let works = if args.work.is_empty() {
        Work::value_variants()
    } else {
        &args.work
    };
    let names: String = args
        .peer
        .iter()
        .map(|peer| format!(" {} |", peer.name))
        .collect();
    if works != [Work::Latency] {
        println!("| Work | Nodes | 1 thread | 2 threads |{names}");
        println!("|{}", "---|".repeat(4 + args.peer.len()));
    }

    for work in works {
        let Some(task) = work.task(&args.sets, &args.wide_sets)? else {
            continue;
        };
        let runs = args.runs.unwrap_or(if work.is_easy() { 5 } else { 1 });
        let ours = |threads| Program::pions(&pions, threads, args.memory).best_of(runs, &task);
        let (one, two) = (ours(1)?, ours(2)?);
        ensure!(
            one.seconds > 0.0 && two.seconds > 0.0,
            "{work}: no time was measured"
        );
        let mut row = format!(
            "| {work} | {} | {:.4} | {:.4} ({:.2}×) |",
            one.nodes.unwrap_or_default(),
            one.seconds,
            two.seconds,
            one.seconds / two.seconds
        );
        for peer in &args.peer {
            let seconds = peer.best_of(runs, &task)?.seconds;
            row += &format!(" {seconds:.4} ({:.1}×) |", seconds / one.seconds);
        }
        println!("{row}");
    }
    if works.contains(&Work::Latency) {
        latency::run(&pions)?;
    }
    Ok(())
}
