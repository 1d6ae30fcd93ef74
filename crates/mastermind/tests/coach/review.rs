use pions_mastermind::{Control, Count, Fortune, GuessReview, Mark, Rules, review_guess};

use crate::boards::{board, clues, code, random_game};

/// The review of the last of these clues.
fn review(rules: Rules, text: &str) -> GuessReview {
    let clues = clues(rules, text);
    let (last, earlier) = clues.split_last().unwrap();
    review_guess(rules, earlier, last, None, &Control::new()).unwrap()
}

#[test]
fn counts_the_codes_and_names_the_ignored_clues() {
    let found = review(board(4, 6), "aabb=0,2 bbcc=0,1 cdaa=2,2");
    assert_eq!(found.after, Count::Exact(1));
    assert_eq!(found.contradicts, [0usize; 0]);
    assert!(!found.secret_was_certain());
    use Mark::{Exact, Misplaced};
    assert_eq!(found.marks.unwrap(), [Misplaced, Misplaced, Exact, Exact]);

    let wasted = review(board(4, 6), "aabb=0,2 bbcc=0,1 cdaa=2,2 ddaa=3,0");
    assert!(wasted.secret_was_certain());
    assert_eq!((wasted.contradicts, wasted.luck), (vec![1, 2], None));
    let cost = wasted.cost.unwrap();
    assert_eq!((cost.expected, cost.best_expected), (2.0, 1.0));
    assert!(cost.proven && cost.best == code(board(4, 6), "dcaa"));
}

#[test]
fn the_cost_is_proven_against_optimal_play() {
    let best = review(board(4, 6), "aabc=0,0").cost.unwrap();
    assert!(best.proven && best.loss() == 0.0);
    assert_eq!(best.expected, 5625.0 / 1296.0);
    let poor = review(board(4, 5), "aaaa=0,0").cost.unwrap();
    assert!(poor.proven && poor.loss() > 0.5, "{poor:?}");
}

#[test]
fn luck_ranks_the_answer_among_the_others() {
    // `aaaa` leaves 256, 256, 96, 16 or, when it wins, none of the 625 codes.
    let luck = |text| review(board(4, 5), text).luck.unwrap();
    let two = luck("aaaa=2,0");
    assert_eq!((two.better, two.worse), (17.0 / 625.0, 512.0 / 625.0));
    assert_eq!(
        two.expected_remaining,
        f64::from(2 * 256 * 256 + 96 * 96 + 16 * 16) / 625.0
    );
    assert_eq!(two.fortune(), Fortune::Lucky);
    assert_eq!(luck("aaaa=1,0").fortune(), Fortune::Ordinary);
    assert_eq!(luck("aabc=1,1").fortune(), Fortune::Unlucky);
    assert_eq!(luck("aabc=4,0").better, 0.0);
}

#[test]
fn a_contradiction_leaves_nothing_to_judge() {
    let found = review(board(4, 5), "aaaa=0,1 abcd=1,0");
    assert_eq!(found.before, Count::Exact(0));
    assert_eq!((found.cost, found.luck, found.marks), (None, None, None));
}

#[test]
fn a_large_board_gets_estimates() {
    let rules = board(12, 12);
    let (secret, clues) = random_game(rules, 2, 4);
    let again = review_guess(rules, &clues, &clues[0], Some(&secret), &Control::new()).unwrap();
    assert!(matches!(again.before, Count::Estimate(_)));
    assert_eq!(again.marks, Some(rules.marks(&secret, &clues[0].guess)));
    let cost = again.cost.unwrap();
    assert!(!cost.proven && (cost.loss() - 1.0).abs() < 0.01, "{cost:?}");
}

#[test]
fn an_estimate_never_prefers_a_guess_to_its_like() {
    let stopped = Control::new().stop_when(&|| true);
    for (pegs, colors, control) in [
        (4, 10, stopped),
        (4, 10, Control::new()),
        (8, 12, Control::new()),
    ] {
        let rules = board(pegs, colors).without_repeats().unwrap();
        for seed in 0..3 {
            let (_, clues) = random_game(rules, 1, seed);
            let review = review_guess(rules, &[], &clues[0], None, &control).unwrap();
            let cost = review.cost.unwrap();
            assert_eq!((cost.loss(), &cost.best), (0.0, &clues[0].guess));
        }
    }
}
