//! The theme of a puzzle: the hardest technique that its solution needs.

use pions_mastermind::{Control, Puzzle, Reasoning, Rules, Technique};

use crate::job::derive_seed;
use crate::{Refusal, phrase};

/// The techniques that are easier than the first of these count as it.
pub(crate) const THEMES: [Technique; 6] = [
    Technique::OnlyPlace,
    Technique::Count,
    Technique::Misplaced,
    Technique::OneChange,
    Technique::TwoClues,
    Technique::Suppose,
];

/// A board on which so many puzzles have other themes is taken to have none of this one.
const TRIES: usize = 300;

/// Steps that stop short of the secret leave nothing to do but suppose.
pub(super) fn of(solution: &Reasoning) -> Technique {
    let hardest = solution.secret().and(solution.hardest());
    hardest.map_or(Technique::Suppose, |hardest| hardest.max(THEMES[0]))
}

/// The first puzzle of this `theme` among those that follow from `seed`.
pub(super) fn generate(
    rules: Rules,
    theme: Technique,
    seed: u64,
    control: &Control,
) -> Result<Puzzle, Refusal> {
    for attempt in 0..TRIES {
        let seed = derive_seed(seed, attempt);
        let puzzle = Puzzle::generate(rules, theme.difficulty(), seed, control)?;
        if of(&puzzle.solution) == theme {
            return Ok(puzzle);
        }
    }
    Err(phrase!("mm-puzzle-no-theme").into())
}
