//! `cargo xtask opening`: searches the first three guesses that the breaker plays on 5 pegs in 8
//! colours.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use pions_mastermind::{Clue, Code, Control, Method, Rules, Strategy, StrategyOptions};

/// Against this many codes or fewer, the breaker proves its guess at once.
const FEW: usize = 60;
const LARGE: usize = 2000;
/// The guesses that the opening holds for one game.
const DEPTH: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// The first guess
    #[arg(long, default_value = "aabbc")]
    first: Code,
    /// The effort of each search
    #[arg(long, default_value_t = 100_000)]
    effort: usize,
    /// The effort against more than 2,000 codes, where it is much dearer
    #[arg(long, default_value_t = 8000)]
    large_effort: usize,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = Rules::new(5, 8)?;
    let first = rules.code(args.first.pegs())?;
    let mut text = format!("{first}\n");
    follow(rules, &[], &first, args, &mut text)?;
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let path = root.join("crates/mastermind/src/breaker/opening-5x8.txt");
    Ok(std::fs::write(path, text)?)
}

/// Writes what follows each answer to `guess`.
fn follow(
    rules: Rules,
    clues: &[Clue],
    guess: &Code,
    args: &Args,
    text: &mut String,
) -> Result<()> {
    if clues.len() + 1 == DEPTH {
        return Ok(());
    }
    let mut sizes = BTreeMap::<_, usize>::new();
    for code in rules.codes().filter(|code| rules.fits(code, clues)) {
        *sizes.entry(rules.score(&code, guess)).or_default() += 1;
    }
    for (feedback, size) in sizes.into_iter().filter(|&(_, size)| size > FEW) {
        let guess = guess.clone();
        let clues = [clues, &[Clue { guess, feedback }]].concat();
        let effort = if size > LARGE {
            args.large_effort
        } else {
            args.effort
        };
        // One thread always finds the same strategy.
        let options = StrategyOptions::new(Method::Optimal).with_threads(1);
        let options = options.with_effort(effort).with_clues(&clues[..]);
        let strategy = Strategy::build(rules, &options, &Control::new())?;
        let indent = " ".repeat(clues.len());
        writeln!(text, "{indent}{feedback} {}", strategy.opening())?;
        follow(rules, &clues, strategy.opening(), args, text)?;
    }
    Ok(())
}
