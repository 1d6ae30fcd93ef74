//! The rules, the strategies and the breaker on boards that can be listed.

mod breaker;
mod exhaustive;
mod files;
mod large_boards;
mod one_step;
mod optimal;
mod proof;
mod rules;

use pions_mastermind::{
    Clue, Code, Control, Rules, Scoring, Strategy, StrategyError, StrategyOptions,
};

fn board(pegs: usize, colors: usize) -> Rules {
    Rules::new(pegs, colors).unwrap()
}

/// A board under both scoring rules, with and without repeats where that is possible.
fn variants(pegs: usize, colors: usize) -> impl Iterator<Item = Rules> {
    let rules = board(pegs, colors);
    let boards = [Some(rules), rules.without_repeats().ok()]
        .into_iter()
        .flatten();
    boards.flat_map(|rules| [rules, rules.with_scoring(Scoring::PerPeg)])
}

fn code(rules: Rules, letters: &str) -> Code {
    let pegs: Vec<u8> = letters.bytes().map(|letter| letter - b'a').collect();
    rules.code(&pegs).unwrap()
}

fn clue(rules: Rules, guess: &str, exact: usize, misplaced: usize) -> Clue {
    Clue {
        guess: code(rules, guess),
        feedback: rules.feedback(exact, misplaced).unwrap(),
    }
}

/// The clues of `count` random guesses against a random secret.
fn random_clues(rules: Rules, count: u64, seed: u64) -> Vec<Clue> {
    let secret = rules.random_code(seed);
    let guesses = (1..=count).map(|turn| rules.random_code(seed + 1000 * turn));
    guesses
        .map(|guess| Clue {
            feedback: rules.score(&secret, &guess),
            guess,
        })
        .collect()
}

fn fitting(rules: Rules, clues: &[Clue]) -> Vec<Code> {
    rules
        .codes()
        .filter(|code| rules.fits(code, clues))
        .collect()
}

/// The codes that give each answer to `guess`, the winning one included.
fn split(
    rules: Rules,
    codes: &[Code],
    guess: &Code,
) -> Vec<(pions_mastermind::Feedback, Vec<Code>)> {
    let mut parts = std::collections::BTreeMap::<_, Vec<_>>::new();
    for code in codes {
        parts
            .entry(rules.score(code, guess))
            .or_default()
            .push(code.clone());
    }
    parts.into_iter().collect()
}

/// Builds a strategy, and replays it against every secret.
fn build(rules: Rules, options: &StrategyOptions) -> Result<Strategy, StrategyError> {
    let strategy = Strategy::build(rules, options, &Control::new())?;
    assert_eq!(strategy.verify(), Ok(()), "{rules:?} {options:?}");
    assert_eq!(strategy.secrets(), fitting(rules, &options.clues).len());
    Ok(strategy)
}
