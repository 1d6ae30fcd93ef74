//! The secrets that a strategy has to find.

use std::ops::ControlFlow;

use super::StrategyError;
use crate::fitting::{Sketch, Solver, Work};
use crate::list::{CodeList, colors_of};
use crate::{Clue, Control, Rules};

/// The work of listing the secrets of a larger board: a few seconds.
const STEPS: u64 = 400_000_000;

/// The codes that fit `clues`, in alphabetical order. There is at least one.
///
/// A strategy weighs every guess, so the guesses must fit in memory too. On a board of too many
/// codes they do once the clues have ruled out enough colours, since those all score alike.
pub(crate) fn list(
    rules: Rules,
    clues: &[Clue],
    control: &Control,
) -> Result<CodeList, StrategyError> {
    let codes = if is_small(rules) {
        CodeList::fitting(rules, clues)
    } else {
        let codes = search(rules, clues, control);
        control.check()?;
        codes.ok_or(StrategyError::TooManyCodes {
            max_codes: CodeList::MAX_CODES,
        })?
    };
    if codes.is_empty() {
        return Err(StrategyError::Contradiction);
    }
    Ok(codes)
}

/// Whether every code of the board can be written out.
pub(super) fn is_small(rules: Rules) -> bool {
    rules.guesses_without(0) <= CodeList::MAX_CODES
}

fn search(rules: Rules, clues: &[Clue], control: &Control) -> Option<CodeList> {
    let (mut found, mut absent) = (CodeList::new(rules), rules.palette());
    // The codes are among the guesses, so this bounds them too.
    let collect = |pegs: &[u8]| {
        found.push(pegs);
        absent &= !colors_of(pegs);
        match rules.guesses_without(absent) {
            ..=CodeList::MAX_CODES => ControlFlow::Continue(()),
            _ => ControlFlow::Break(()),
        }
    };
    let work = &mut Work::new(STEPS, control);
    let visit = Solver::new(rules, clues).visit(Sketch::blank(rules), work, collect);
    visit.ok()?.continue_value()?;

    let mut codes: Vec<&[u8]> = found.iter().collect();
    codes.sort_unstable();
    let mut sorted = CodeList::new(rules);
    codes.into_iter().for_each(|code| sorted.push(code));
    Some(sorted)
}
