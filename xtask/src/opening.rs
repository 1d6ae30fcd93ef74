//! `cargo xtask opening`: searches the first guesses that the breaker plays on 5 pegs in 8 colours.
//!
//! After each answer to the first guess, the second guesses run a race. Each round drafts a
//! strategy for those that are left, with more effort than the last, and keeps the best of them.

use std::collections::{BTreeMap, HashSet};
use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use pions_mastermind::{Clue, Code, Control, Feedback, Method, Rules, Strategy, StrategyOptions};

/// Against this many codes or fewer, the breaker proves its guess at once.
const FEW: usize = 60;
/// The guesses that enter each round, and the effort of their drafts.
const ROUNDS: [(usize, usize); 3] = [(60, 1500), (6, 20_000), (1, 200_000)];

#[derive(clap::Args)]
pub struct Args {
    /// The first guess
    #[arg(long, default_value = "aabcd")]
    first: Code,
}

pub fn run(args: &Args) -> Result<()> {
    let rules = Rules::new(5, 8)?;
    let (first, codes) = (
        rules.code(args.first.pegs())?,
        Vec::from_iter(rules.codes()),
    );
    let mut text = format!("{first}\n");
    for (feedback, part) in large_parts(rules, &codes, &first) {
        let guess = first.clone();
        let strategy = race(rules, Clue { guess, feedback }, &part)?;
        eprintln!(
            "{feedback}: {} totals {}",
            strategy.opening(),
            strategy.total()
        );
        describe(&strategy, &[feedback], &part, &mut text)?;
    }
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    let path = root.join("crates/mastermind/src/breaker/opening-5x8.txt");
    Ok(std::fs::write(path, text)?)
}

fn race(rules: Rules, clue: Clue, codes: &[Code]) -> Result<Strategy> {
    // One thread always finds the same strategy.
    let options = StrategyOptions::new(Method::Optimal).with_threads(1);
    let options = options.with_clues([clue]);
    let (mut guesses, mut drafts) = (by_entropy(rules, codes), Vec::new());
    for (count, effort) in ROUNDS {
        drafts.clear();
        for guess in guesses.into_iter().take(count) {
            let options = options.clone().with_effort(effort).with_first(guess);
            drafts.push(Strategy::build(rules, &options, &Control::new())?);
        }
        drafts.sort_by_key(Strategy::total);
        guesses = drafts.iter().map(|draft| draft.opening().clone()).collect();
    }
    Ok(drafts.swap_remove(0))
}

/// One guess for each way to size the parts of `codes`, those that tell the most first.
fn by_entropy(rules: Rules, codes: &[Code]) -> Vec<Code> {
    let (mut seen, mut ranked) = (HashSet::new(), Vec::new());
    for guess in rules.codes() {
        let mut sizes = [[0_u32; 6]; 6];
        for answer in codes.iter().map(|code| rules.score(code, &guess)) {
            sizes[answer.exact()][answer.misplaced()] += 1;
        }
        if seen.insert(sizes) {
            let sizes = sizes.as_flattened().iter().map(|&size| f64::from(size));
            let doubt: f64 = sizes.map(|size| size * size.max(1.0).ln()).sum();
            ranked.push((doubt, guess));
        }
    }
    ranked.sort_by(|one, other| one.0.total_cmp(&other.0));
    ranked.into_iter().map(|(_, guess)| guess).collect()
}

/// Writes the guess of `strategy` after these `answers`, the first of which it starts from, then
/// all that follows it.
fn describe(
    strategy: &Strategy,
    answers: &[Feedback],
    codes: &[Code],
    text: &mut String,
) -> Result<()> {
    let guess = (strategy.guess_after(&answers[1..])).expect("some codes give these answers");
    let (indent, last) = (" ".repeat(answers.len()), answers[answers.len() - 1]);
    writeln!(text, "{indent}{last} {guess}")?;
    for (answer, part) in large_parts(strategy.rules(), codes, guess) {
        describe(strategy, &[answers, &[answer]].concat(), &part, text)?;
    }
    Ok(())
}

fn large_parts(rules: Rules, codes: &[Code], guess: &Code) -> BTreeMap<Feedback, Vec<Code>> {
    let mut parts = BTreeMap::<_, Vec<_>>::new();
    for code in codes {
        let part = parts.entry(rules.score(code, guess)).or_default();
        part.push(code.clone());
    }
    parts.retain(|_, part| part.len() > FEW);
    parts
}
