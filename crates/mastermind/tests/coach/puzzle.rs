use pions_mastermind::{
    Clue, Control, Count, Deduction, Difficulty, Puzzle, PuzzleError, Rules, deduce, reason,
};

use crate::boards::{answer, board, fitting, subset, variants, without};
use crate::reasoning::prove;

const DIFFICULTIES: [Difficulty; 3] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

fn generate(rules: Rules, difficulty: Difficulty, seed: u64) -> Result<Puzzle, PuzzleError> {
    Puzzle::generate(rules, difficulty, seed, &Control::new())
}

fn is_puzzle(clues: &[Clue], solutions: impl Fn(&[Clue]) -> usize) -> bool {
    clues.len() >= 3
        && solutions(clues) == 1
        && (0..clues.len()).all(|index| solutions(&without(clues, index)) > 1)
}

fn check(rules: Rules, puzzle: &Puzzle, solutions: impl Fn(&[Clue]) -> usize) {
    assert!(rules.fits(&puzzle.secret, &puzzle.clues));
    assert!(puzzle.clues.iter().all(|clue| clue.guess != puzzle.secret));
    assert!(is_puzzle(&puzzle.clues, solutions), "{rules:?} {puzzle:?}");
}

#[test]
fn a_puzzle_has_one_solution_and_no_spare_clue() {
    for (pegs, colors) in [(4, 5), (4, 6), (5, 6), (8, 2), (2, 26), (1, 26)] {
        for rules in variants(pegs, colors) {
            for (seed, difficulty) in (0..).zip(DIFFICULTIES) {
                let puzzle = generate(rules, difficulty, seed).unwrap();
                check(rules, &puzzle, |clues| fitting(rules, clues).len());
            }
        }
    }
}

#[test]
fn a_puzzle_is_solved_by_its_steps_and_is_as_hard_as_the_hardest() {
    for rules in [variants(4, 5), variants(4, 6)].concat() {
        for (seed, difficulty) in (0..9).zip(DIFFICULTIES.into_iter().cycle()) {
            let puzzle = generate(rules, difficulty, seed).unwrap();
            let steps = puzzle.solution.steps();
            prove(rules, &puzzle.clues, steps);
            let left =
                (rules.codes()).filter(|code| steps.iter().all(|step| step.fact.holds(code)));
            assert_eq!(Vec::from_iter(left), std::slice::from_ref(&puzzle.secret));
            let hardest = steps.iter().map(|step| step.technique.difficulty()).max();
            assert_eq!(
                (hardest, puzzle.difficulty()),
                (Some(difficulty), difficulty)
            );
            assert_eq!(
                reason(rules, &puzzle.clues, &Control::new()),
                Ok(puzzle.solution)
            );
        }
    }
}

#[test]
fn large_boards_have_puzzles_too() {
    for rules in [board(8, 12), board(64, 26)] {
        let puzzle = generate(rules, Difficulty::Medium, 1).unwrap();
        check(rules, &puzzle, |clues| {
            match deduce(rules, clues, &Control::new()).unwrap() {
                Deduction::Open(open) if open.remaining == Count::Exact(1) => 1,
                Deduction::Open(open) if open.remaining.approximate() > Some(1.0) => 2,
                _ => 0,
            }
        });
    }
}

#[test]
fn only_boards_without_any_puzzle_are_refused() {
    let sizes = [
        (1, 2),
        (1, 3),
        (1, 4),
        (2, 2),
        (2, 3),
        (3, 2),
        (3, 3),
        (4, 2),
        (2, 4),
        (4, 4),
    ];
    for rules in sizes
        .into_iter()
        .flat_map(|(pegs, colors)| variants(pegs, colors))
    {
        let solutions = |clues: &[Clue]| fitting(rules, clues).len();
        match generate(rules, Difficulty::Easy, 0) {
            Ok(puzzle) => check(rules, &puzzle, solutions),
            Err(error) => {
                assert_eq!(error, PuzzleError::TooSmall);
                for secret in rules.codes() {
                    let guesses = rules.codes().filter(|guess| *guess != secret);
                    let all: Vec<_> = guesses.map(|guess| answer(rules, &secret, guess)).collect();
                    let mut sets = (0..1 << all.len()).map(|mask| subset(&all, mask));
                    assert!(!sets.any(|clues| is_puzzle(&clues, solutions)), "{rules:?}");
                }
            }
        }
    }
    assert!(generate(board(1, 3), Difficulty::Easy, 0).is_err());
}

#[test]
fn the_seed_and_the_difficulty_decide_the_puzzle() {
    let [easy, medium, hard] = DIFFICULTIES.map(|level| generate(board(4, 6), level, 9));
    assert_eq!(easy, generate(board(4, 6), Difficulty::Easy, 9));
    assert_ne!(easy, generate(board(4, 6), Difficulty::Easy, 10));
    assert!(easy != medium && medium != hard);
}

#[test]
fn a_stopped_search_says_so() {
    let stopped = Control::new().stop_when(&|| true);
    let outcome = Puzzle::generate(board(20, 20), Difficulty::Hard, 0, &stopped);
    assert_eq!(outcome, Err(PuzzleError::Stopped));
}
