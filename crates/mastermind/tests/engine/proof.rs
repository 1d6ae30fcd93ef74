use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};

use pions_mastermind::{Control, LoadError, Method, Proof, Rules, StrategyError, StrategyOptions};

use crate::exhaustive::Exhaustive;
use crate::{board, build, clue, code, fitting, random_clues, variants};

/// A proof of 3 pegs in 6 colours that was stopped, as the first version of the format has it.
const FROZEN: &str = include_str!("proof-v1.json");

fn new(rules: Rules, options: &StrategyOptions) -> Proof {
    Proof::new(rules, options, &Control::new()).unwrap()
}

fn in_small_steps(proof: Proof) -> Proof {
    proof.with_share(0, NonZeroUsize::MIN)
}

/// The proven total, from a tree that is replayed against every secret.
fn finish(mut proof: Proof) -> Option<usize> {
    let outcome = proof.run(&Control::new(), |_| {});
    assert!(proof.is_complete());
    let reread = Proof::from_json(&proof.to_json()).unwrap();
    assert_eq!(reread.best(), proof.best());
    let Some(best) = proof.best() else {
        assert!(matches!(outcome, Err(StrategyError::Impossible { .. })));
        return None;
    };
    assert_eq!((outcome, best.verify()), (Ok(()), Ok(())));
    assert_eq!(proof.lower_bound(), best.total());
    Some(best.total())
}

/// Runs a proof for this many steps, and reads back its file.
fn sit(mut proof: Proof, steps: usize) -> Proof {
    let done = AtomicUsize::new(0);
    let stop = || done.load(Relaxed) >= steps;
    let outcome = proof.run(&Control::new().stop_when(&stop), |_| {
        done.fetch_add(1, Relaxed);
    });
    assert!(matches!(outcome, Ok(()) | Err(StrategyError::Stopped)));
    Proof::from_json(&proof.to_json()).unwrap()
}

#[test]
fn totals_are_those_of_a_plain_exhaustive_search() {
    for (pegs, colors, clues) in [
        (1, 2, 0),
        (1, 5, 0),
        (2, 5, 0),
        (5, 2, 0),
        (3, 4, 0),
        (3, 6, 2),
        (4, 4, 2),
    ] {
        for rules in variants(pegs, colors) {
            let start = StrategyOptions::default().with_clues(random_clues(rules, clues, 3));
            let plain = Exhaustive::new(rules, &fitting(rules, &start.clues));
            for turns in [0, 1, 2, 3, 4, 99] {
                let (free, first) = (start.clone().with_max_guesses(turns), rules.random_code(7));
                let after = (turns > 0)
                    .then(|| plain.total_after(&first, turns))
                    .flatten();
                for (options, total) in [
                    (free.clone(), plain.total(turns)),
                    (free.with_first(first), after),
                ] {
                    let proof = new(rules, &options);
                    assert_eq!(finish(proof.clone()), total, "{rules:?} {options:?}");
                    assert_eq!(
                        finish(in_small_steps(proof)),
                        total,
                        "{rules:?} {options:?}"
                    );
                }
            }
        }
    }
}

#[test]
fn a_proof_that_is_stopped_again_and_again_closes_in_on_the_optimum() {
    for (options, optimum) in [
        (StrategyOptions::default(), 5625),
        (StrategyOptions::default().with_max_guesses(5), 5626),
    ] {
        let mut proof = new(board(4, 6), &options);
        let mut bounds = vec![(0, usize::MAX)];
        while !proof.is_complete() {
            proof = sit(in_small_steps(proof), 500);
            let best = proof.best().map_or(usize::MAX, |best| best.total());
            let (lower, upper) = bounds[bounds.len() - 1];
            assert!((lower..=optimum).contains(&proof.lower_bound()));
            assert!((optimum..=upper).contains(&best));
            bounds.push((proof.lower_bound(), best));
        }
        assert!(bounds.len() > 5, "{bounds:?}");
        assert_eq!(finish(proof), Some(optimum));
    }
}

#[test]
fn shares_add_up_to_the_whole_proof() {
    let rules = board(4, 6);
    let many_openings = vec![clue(rules, "aabc", 0, 1)];
    for clues in [Vec::new(), many_openings] {
        let options = StrategyOptions::new(Method::Optimal).with_clues(clues);
        let optimum = build(rules, &options).unwrap().total();
        let (mut whole, count) = (new(rules, &options), NonZeroUsize::new(3).unwrap());
        // A share that misses a better tree aims too low elsewhere, which a second pass mends.
        for _ in 0..3 {
            let start = whole.clone();
            for index in 0..count.get() {
                let share = sit(start.clone().with_share(index, count), usize::MAX);
                assert!(share.lower_bound() <= optimum);
                assert!(!share.is_complete() || start.best().is_some());
                whole.merge(share).unwrap();
            }
        }
        assert!(whole.is_complete());
        assert_eq!(finish(whole), Some(optimum));
    }
}

#[test]
fn the_tree_is_the_same_on_any_number_of_threads() {
    for rules in variants(4, 6) {
        let tree = |threads| {
            sit(
                new(rules, &StrategyOptions::default().with_threads(threads)),
                usize::MAX,
            )
        };
        assert_eq!(tree(1).best(), tree(4).best());
    }
}

#[test]
fn proofs_of_other_questions_do_not_merge() {
    let (rules, plain) = (board(3, 4), StrategyOptions::default());
    for other in [
        new(board(3, 5), &plain),
        new(rules, &plain.clone().with_max_guesses(4)),
        new(rules, &plain.clone().with_first(code(rules, "aab"))),
        new(rules, &plain.clone().with_clues([clue(rules, "aab", 1, 0)])),
    ] {
        assert!(new(rules, &plain).merge(other).is_err());
    }
}

#[test]
fn a_first_version_file_is_written_back_unchanged_and_can_be_finished() {
    let proof = Proof::from_json(FROZEN).unwrap();
    assert_eq!(proof.to_json(), FROZEN.trim_end());
    assert!(!proof.is_complete());
    let optimal = build(board(3, 6), &StrategyOptions::new(Method::Optimal)).unwrap();
    assert_eq!(finish(in_small_steps(proof)), Some(optimal.total()));
}

#[test]
fn a_damaged_file_is_refused() {
    let refusal = |from, to| Proof::from_json(&FROZEN.replacen(from, to, 1)).unwrap_err();
    assert_eq!(
        refusal("\"version\": 1", "\"version\": 2"),
        LoadError::Version(2)
    );
    assert_eq!(refusal("-proof", "-strategy"), LoadError::Format);
    for (from, to) in [
        ("\"best\": \"", "\"best\": \"aaa aaa "),
        ("\"101*", "\"100*"),
        ("\"101*", "\"101*9"),
        ("\"0,0\"", "\"9,9\""),
        ("\"first\": null", "\"first\": \"fff\""),
        ("\"max_guesses\": null", "\"max_guesses\": 2"),
    ] {
        assert_eq!(refusal(from, to), LoadError::Damaged, "{to}");
    }
}

#[test]
fn a_draft_nears_the_optimum_as_its_effort_grows() {
    let total = |effort| {
        let options = StrategyOptions::new(Method::Optimal).with_threads(1);
        build(board(4, 6), &options.with_effort(effort))
            .unwrap()
            .total()
    };
    assert!((5626..5801).contains(&total(0)));
    assert_eq!(total(usize::MAX), 5625);
}
