//! Which codes fit some clues: all of them where they can be listed, a fair sample where not.
//!
//! Only the [`Solver`] and a plain scan prove anything. Annealing finds codes that they would take
//! too long to reach, but its failure to find one means nothing.

mod annealing;
mod demand;
mod sketch;
mod solver;
mod squad;
mod work;

use std::ops::ControlFlow;

pub(crate) use demand::{color_counts, worth};
pub(crate) use sketch::Sketch;
pub(crate) use solver::Solver;
pub(crate) use work::{OutOfWork, Work};

use annealing::{AMPLE, Annealer};

use crate::list::CodeList;
use crate::{Clue, Code, Rules};

/// How many codes fit some clues, and how well that is known.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Count {
    /// Exactly this many. Always the case on boards of up to 2²⁰ codes.
    Exact(u64),
    /// At least one, and about this many.
    Estimate(f64),
    /// No code has been found yet, and no contradiction either.
    Unknown,
}

impl Count {
    /// The number, if it is proven.
    pub fn exact(self) -> Option<u64> {
        match self {
            Self::Exact(count) => Some(count),
            _ => None,
        }
    }

    /// The number, proven or not.
    pub fn approximate(self) -> Option<f64> {
        match self {
            Self::Exact(count) => Some(count as f64),
            Self::Estimate(count) => Some(count),
            Self::Unknown => None,
        }
    }
}

/// What a search learnt about the codes that fit some clues.
pub(crate) struct Survey {
    /// Distinct codes that fit.
    pub(crate) codes: CodeList,
    /// Whether there is provably no other.
    pub(crate) complete: bool,
    pub(crate) count: Count,
    /// If the survey is not complete, codes that fit or nearly fit, for when too few do.
    pub(crate) nearest: CodeList,
}

impl Survey {
    fn complete(codes: CodeList) -> Self {
        Self {
            complete: true,
            count: Count::Exact(codes.len() as u64),
            nearest: CodeList::new(codes.rules()),
            codes,
        }
    }

    /// A code that fits, if one was found.
    pub(crate) fn example(&self) -> Option<Code> {
        self.codes.iter().next().map(Code::from_pegs)
    }
}

/// Lists the codes that fit, always on a listable board, or else samples them within `work`.
pub(crate) fn survey(rules: Rules, clues: &[Clue], seed: u64, work: &mut Work) -> Survey {
    /// What the solver spends on each code that it lists, at best.
    const STEPS_A_CODE: f64 = 60.0;
    if rules.is_listable() {
        return Survey::complete(CodeList::fitting(rules, clues));
    }
    let budget = work.left();
    let solver = Solver::new(rules, clues);
    let mut listed = CodeList::new(rules);
    let mut list_all = |work: &mut Work| {
        listed = CodeList::new(rules);
        let collect = |pegs: &[u8]| {
            listed.push(pegs);
            ControlFlow::<()>::Continue(())
        };
        solver.visit(Sketch::blank(rules), work, collect).is_ok()
    };

    // 1. A short try by each method settles the easy cases, and sizes up the others.
    if work.lend(budget / 32, &mut list_all) {
        return Survey::complete(listed);
    }
    let mut annealer = Annealer::new(rules, clues, seed);
    // A run that is cut short keeps what it has met.
    let _ = work.lend(budget / 4, |work| annealer.run(work));
    // 2. The solver gets more time if it stands a chance.
    let within_reach =
        (annealer.estimate()).is_none_or(|codes| codes * STEPS_A_CODE < (budget / 5) as f64);
    if within_reach && work.lend(budget / 5, &mut list_all) {
        return Survey::complete(listed);
    }
    // 3. A second run, as long as it should take to fill the sample.
    if let missing @ 1.. = AMPLE.saturating_sub(annealer.codes.len()) {
        let runs = missing.div_ceil(annealer.codes.len().max(1)) as u64;
        let _ = work.lend(budget / 4 * runs, |work| annealer.run(work));
    }

    let seen = listed.len().max(annealer.codes.len());
    let count = match rules.count() {
        Some(all) if clues.is_empty() => Count::Exact(all),
        _ if seen == 0 => Count::Unknown,
        _ => Count::Estimate(
            (annealer.estimate()).map_or(seen as f64, |codes| codes.max(seen as f64)),
        ),
    };
    Survey {
        complete: false,
        count,
        nearest: annealer.nearest(),
        // The solver's first finds all look alike, so they only stand in for a failed sample.
        codes: match annealer.codes.is_empty() {
            true => listed,
            false => annealer.codes,
        },
    }
}

/// A code that fits, or `None` if there is provably none. Never fails on a listable board.
pub(crate) fn find(
    rules: Rules,
    clues: &[Clue],
    work: &mut Work,
) -> Result<Option<Code>, OutOfWork> {
    let solver = Solver::new(rules, clues);
    let solve = |work: &mut Work| solver.find(Sketch::blank(rules), work);
    if rules.is_listable() {
        return solve(&mut Work::unlimited());
    }
    work.spend(clues.len() * clues.len())?;
    // Each method is quick where the other is hopeless, so they take turns on growing budgets.
    let mut annealer = Annealer::new(rules, clues, 0);
    let mut steps = 50_000;
    while work.left() > 0 {
        if let Ok(outcome) = work.lend(steps, solve) {
            return Ok(outcome);
        }
        let _ = work.lend(steps, |work| annealer.run(work));
        if !annealer.codes.is_empty() {
            return Ok(Some(annealer.codes.code(0)));
        }
        steps *= 3;
    }
    Err(OutOfWork)
}

#[cfg(test)]
pub(crate) mod tests {
    use super::*;
    use crate::{Control, Scoring};

    /// The board under both scoring rules, with repeats and, if it can, without.
    pub(crate) fn variants(pegs: usize, colors: usize) -> impl Iterator<Item = Rules> {
        let rules = Rules::new(pegs, colors).unwrap();
        let boards = [rules].into_iter().chain(rules.without_repeats());
        boards.flat_map(|rules| [rules, rules.with_scoring(Scoring::PerPeg)])
    }

    /// Random guesses, with their true answers.
    pub(super) fn game(rules: Rules, turns: u64) -> Vec<Clue> {
        let secret = rules.random_code(0);
        let guesses = (1..=turns).map(|seed| rules.random_code(seed));
        let answer = |guess| Clue {
            feedback: rules.score(&secret, &guess),
            guess,
        };
        guesses.map(answer).collect()
    }

    /// A change that leaves these numbers alone has not changed the solver or the annealing.
    #[test]
    fn work_count_signature() {
        const BUDGET: u64 = 4_000_000;
        let spent_and_found = |(pegs, colors, turns)| {
            let rules = Rules::new(pegs, colors).unwrap();
            let mut work = Work::new(BUDGET, &Control::new());
            let found = survey(rules, &game(rules, turns), 0, &mut work).codes.len();
            (BUDGET - work.left(), found)
        };
        assert_eq!(
            [(8, 10, 7), (12, 12, 5)].map(spent_and_found),
            [(10_547, 76), (821_432, 4737)]
        );
    }

    #[test]
    fn annealing_counts_and_samples_as_a_scan_does() {
        for rules in variants(6, 10) {
            let clues = game(rules, 2);
            let all = CodeList::fitting(rules, &clues);
            let mut annealer = Annealer::new(rules, &clues, 0);
            let _ = annealer.run(&mut Work::new(1_000_000, &Control::new()));

            let ratio = annealer.estimate().unwrap() / all.len() as f64;
            assert!((0.85..1.15).contains(&ratio), "{rules:?}: {ratio}");
            for (place, color) in (0..6).flat_map(|place| (0..10).map(move |color| (place, color)))
            {
                let share = |codes: &CodeList| {
                    let there = codes.iter().filter(|code| code[place] == color);
                    there.count() as f64 / codes.len() as f64
                };
                let bias = share(&annealer.codes) - share(&all);
                assert!(bias.abs() < 0.03, "{rules:?}: {bias}");
            }
        }
    }
}
