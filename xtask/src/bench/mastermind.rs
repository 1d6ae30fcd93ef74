//! `cargo xtask bench mastermind`: times whole strategies, beside other programs if any are given.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use clap::ValueEnum;

use super::build_release;

/// The options of `cargo xtask bench mastermind`.
#[derive(clap::Args)]
pub struct Args {
    /// The work to time [default: all but optimal-4x9, optimal-5x6 and auto-5x8, which take minutes]
    work: Vec<Work>,
    /// A shell command that does the same work on one thread; may be repeated
    #[arg(long, value_name = "WORK=COMMAND", value_parser = parse_peer)]
    peer: Vec<(Work, String)>,
    /// The runs of Pions for each figure, of which the median counts
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u16).range(1..))]
    runs: u16,
    /// The runs of each peer
    #[arg(long, default_value_t = 1, value_parser = clap::value_parser!(u16).range(1..))]
    peer_runs: u16,
    /// Time this binary instead of a fresh release build
    #[arg(long, value_name = "FILE")]
    pions: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Work {
    #[value(name = "knuth-5x8")]
    Knuth5x8,
    #[value(name = "knuth-6x6")]
    Knuth6x6,
    #[value(name = "optimal-4x6")]
    Optimal4x6,
    #[value(name = "optimal-5x5")]
    Optimal5x5,
    #[value(name = "optimal-4x7")]
    Optimal4x7,
    #[value(name = "optimal-4x9")]
    Optimal4x9,
    #[value(name = "optimal-5x6")]
    Optimal5x6,
    BullsAndCows,
    #[value(name = "auto-5x8")]
    Auto5x8,
}

impl Work {
    /// The flags of `pions mastermind strategy`, and the reference total.
    fn definition(self) -> (&'static str, u64) {
        match self {
            Self::Knuth5x8 => ("--pegs 5 --colors 8 --method knuth --first aabbc", 183_775),
            Self::Knuth6x6 => ("--pegs 6 --colors 6 --method knuth --first aaabcd", 248_146),
            Self::Optimal4x6 => ("--pegs 4 --colors 6 --method optimal", 5625),
            Self::Optimal5x5 => ("--pegs 5 --colors 5 --method optimal", 13_496),
            Self::Optimal4x7 => ("--pegs 4 --colors 7 --method optimal", 11_228),
            Self::Optimal4x9 => ("--pegs 4 --colors 9 --method optimal", 34_666),
            Self::Optimal5x6 => ("--pegs 5 --colors 6 --method optimal", 36_721),
            Self::BullsAndCows => ("--pegs 4 --colors 10 --no-repeats --method optimal", 26_274),
            // The total of the best one-step rule, which the breaker has to beat.
            Self::Auto5x8 => ("--pegs 5 --colors 8 --method auto", 179_747),
        }
    }

    fn name(self) -> String {
        let value = self.to_possible_value().expect("no variant is skipped");
        value.get_name().to_owned()
    }
}

fn parse_peer(text: &str) -> Result<(Work, String), String> {
    let (work, command) = text.split_once('=').ok_or("expected WORK=COMMAND")?;
    Ok((Work::from_str(work, true)?, command.to_owned()))
}

/// Prints a Markdown table of wall-clock seconds, start-up included.
pub fn run(args: &Args) -> Result<()> {
    let pions = args.pions.clone().map_or_else(build_release, Ok)?;
    let mut works = args.work.clone();
    if works.is_empty() {
        works.extend(
            Work::value_variants().iter().filter(|&&work| {
                !matches!(work, Work::Optimal4x9 | Work::Optimal5x6 | Work::Auto5x8)
            }),
        );
    }
    println!("| Work | Total | 1 thread | 2 threads | Gain | Peer | Peer ÷ 1 thread |");
    println!("|---|---|---|---|---|---|---|");
    for work in works {
        let (one, total) = time_pions(&pions, work, 1, args.runs)?;
        let (two, same) = time_pions(&pions, work, 2, args.runs)?;
        ensure!(
            total == same,
            "{}: the total depends on the threads",
            work.name()
        );
        let peer = match args.peer.iter().find(|peer| peer.0 == work) {
            Some((_, command)) => {
                let (seconds, _) = time(Command::new("sh").args(["-c", command]), args.peer_runs)?;
                format!("{seconds:.2} | {:.1}×", seconds / one)
            }
            None => " | ".to_owned(),
        };
        println!(
            "| {} | {total} | {one:.3} | {two:.3} | {:.2}× | {peer} |",
            work.name(),
            one / two
        );
    }
    Ok(())
}

/// The seconds that Pions takes and the total that it finds, which is checked.
fn time_pions(pions: &Path, work: Work, threads: usize, runs: u16) -> Result<(f64, u64)> {
    let (flags, reference) = work.definition();
    let mut command = Command::new(pions);
    command.args([
        "mastermind",
        "strategy",
        "--json",
        "--threads",
        &threads.to_string(),
    ]);
    let (seconds, output) = time(command.args(flags.split(' ')), runs)?;
    let figures: serde_json::Value = serde_json::from_slice(&output)?;
    let total = figures["total"]
        .as_u64()
        .context("the output has no total")?;
    let right = if work == Work::Auto5x8 {
        total < reference
    } else {
        total == reference
    };
    ensure!(
        right,
        "{}: the total is {total}, against {reference}",
        work.name()
    );
    Ok((seconds, total))
}

/// The median seconds of a command, and its last output.
fn time(command: &mut Command, runs: u16) -> Result<(f64, Vec<u8>)> {
    let (mut seconds, mut stdout) = (Vec::new(), Vec::new());
    for _ in 0..runs {
        let start = Instant::now();
        let output = command
            .output()
            .with_context(|| format!("cannot run {command:?}"))?;
        seconds.push(start.elapsed().as_secs_f64());
        let complaint = String::from_utf8_lossy(&output.stderr);
        ensure!(output.status.success(), "{command:?} failed: {complaint}");
        stdout = output.stdout;
    }
    seconds.sort_by(f64::total_cmp);
    Ok((seconds[seconds.len() / 2], stdout))
}
