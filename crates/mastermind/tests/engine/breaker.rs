use std::sync::atomic::{AtomicUsize, Ordering};

use pions_mastermind::{
    Advice, BreakError, Breaker, Clue, Code, Control, Method, Rules, StrategyOptions,
};

use crate::exhaustive::Exhaustive;
use crate::{board, build, clue, code, fitting, random_clues, variants};

/// The advice at each turn of a game against `secret`.
fn play(breaker: &Breaker, secret: &Code, turns: Option<usize>, control: &Control) -> Vec<Advice> {
    let rules = breaker.rules();
    let (mut clues, mut game) = (Vec::new(), Vec::new());
    while clues
        .last()
        .is_none_or(|clue: &Clue| !rules.is_win(clue.feedback))
    {
        assert!(
            clues.len() < turns.unwrap_or(rules.default_turns()),
            "{rules:?} {secret}"
        );
        let left = turns.map(|turns| turns - clues.len());
        let advice = breaker.next_guess(&clues, left, control).unwrap();
        assert_eq!(advice.possible, rules.fits(&advice.guess, &clues));
        let guess = rules.code(advice.guess.pegs()).unwrap();
        clues.push(Clue {
            feedback: rules.score(secret, &guess),
            guess,
        });
        game.push(advice);
    }
    game
}

/// The guesses summed over every secret, all of them proven.
fn proven_total(rules: Rules, turns: Option<usize>) -> usize {
    let breaker = Breaker::new(rules).remembering();
    let advice = rules
        .codes()
        .flat_map(|secret| play(&breaker, &secret, turns, &Control::new()));
    advice.inspect(|advice| assert!(advice.proven)).count()
}

#[test]
fn every_turn_of_the_classic_boards_is_proven_optimal() {
    assert_eq!(proven_total(board(4, 5), Some(10)), 2463);
    assert_eq!(proven_total(board(4, 6), None), 5625);
}

#[test]
fn a_sure_win_comes_before_the_average() {
    assert_eq!(proven_total(board(4, 6), Some(5)), 5626);
}

#[test]
fn advice_after_any_clues_is_that_of_a_plain_exhaustive_search() {
    for rules in variants(3, 5) {
        for seed in 0..6 {
            let clues = random_clues(rules, 1 + seed % 2, seed);
            let codes = fitting(rules, &clues);
            let advice = Breaker::new(rules)
                .next_guess(&clues, None, &Control::new())
                .unwrap();
            let plain = Exhaustive::new(rules, &codes);
            let best = plain.total(usize::MAX);
            assert_eq!(plain.total_after(&advice.guess, usize::MAX), best);
            assert_eq!(
                advice.expected,
                best.map(|total| total as f64 / codes.len() as f64)
            );
        }
    }
}

/// Holds the advice after `clues` against brute force, from one turn left until more change nothing.
fn check_every_limit(rules: Rules, clues: &[Clue]) {
    let codes = fitting(rules, clues);
    let plain = Exhaustive::new(rules, &codes);
    let per_code = |count: usize| count as f64 / codes.len() as f64;
    let (breaker, unhurried) = (Breaker::new(rules).with_threads(1), plain.total(usize::MAX));
    for turns in 1.. {
        let advice = breaker.next_guess(clues, Some(turns), &Control::new());
        let advice = advice.unwrap();
        let case = format!("{rules:?} {clues:?} in {turns}: {advice:?}");
        let total = plain.total(turns);
        assert!(advice.proven, "{case}");
        assert_eq!(advice.secured(), total.is_some(), "{case}");
        assert_eq!(advice.expected, total.map(per_code), "{case}");
        assert_eq!(plain.total_after(&advice.guess, turns), total, "{case}");
        if total.is_none() {
            let wins = plain.wins(None, turns);
            assert_eq!(plain.wins(Some(&advice.guess), turns), wins, "{case}");
            assert_eq!(advice.chance, Some(per_code(wins)), "{case}");
        }
        if total == unhurried {
            break;
        }
    }
}

#[test]
fn every_claim_holds_against_brute_force_at_every_number_of_turns() {
    for (pegs, colors) in [
        (1, 7),
        (2, 4),
        (2, 6),
        (2, 7),
        (3, 3),
        (3, 4),
        (4, 2),
        (5, 2),
    ] {
        for rules in variants(pegs, colors) {
            check_every_limit(rules, &[]);
            for seed in 0..12 {
                check_every_limit(rules, &random_clues(rules, 1 + seed % 2, seed));
            }
        }
    }
}

#[test]
fn where_no_win_is_secured_the_guess_wins_most_often() {
    let rules = board(2, 6);
    let clues = [clue(rules, "bd", 1, 0)];
    let advice = Breaker::new(rules).next_guess(&clues, Some(3), &Control::new());
    let advice = advice.unwrap();
    assert_eq!((advice.secured(), advice.chance), (false, Some(0.9)));
    let plain = Exhaustive::new(rules, &fitting(rules, &clues));
    assert_eq!(plain.wins(Some(&advice.guess), 3), 9);
    assert_eq!(plain.wins(Some(&code(rules, "ad")), 3), 8);
}

#[test]
fn the_last_turn_is_never_spent_on_a_probe() {
    let rules = board(4, 6);
    let clues = [
        clue(rules, "aabc", 3, 0),
        clue(rules, "aabb", 3, 0),
        clue(rules, "aaba", 3, 0),
    ];
    let advice = |turns| {
        Breaker::new(rules)
            .next_guess(&clues, Some(turns), &Control::new())
            .unwrap()
    };
    assert!(!advice(2).possible && advice(2).proven);
    assert!(advice(1).possible && !advice(1).secured());
}

#[test]
fn a_breaker_that_is_stopped_at_once_still_wins() {
    for rules in [(4, 6), (5, 8), (1, 26), (2, 26), (12, 2)]
        .into_iter()
        .flat_map(|(p, c)| variants(p, c))
    {
        let game = play(
            &Breaker::new(rules),
            &rules.random_code(3),
            None,
            &Control::new().stop_when(&|| true),
        );
        assert!(!game[0].proven && game[0].expected.is_none());
    }
}

#[test]
fn a_proof_that_is_cut_short_is_not_claimed() {
    let polls = AtomicUsize::new(0);
    let stop = || polls.fetch_add(1, Ordering::Relaxed) > 6000;
    let advice = Breaker::new(board(4, 8)).next_guess(&[], None, &Control::new().stop_when(&stop));
    assert!(!advice.unwrap().proven);
}

#[test]
fn the_lookahead_is_the_same_on_any_number_of_threads() {
    let rules = board(5, 7);
    let clues = [clue(rules, "aabbc", 1, 1)];
    let advice = |threads| {
        Breaker::new(rules)
            .with_threads(threads)
            .next_guess(&clues, None, &Control::new())
    };
    assert_eq!(advice(1), advice(3));
}

#[test]
fn auto_is_optimal_on_a_small_board() {
    let auto = build(board(4, 5), &StrategyOptions::default()).unwrap();
    assert_eq!(auto.total(), 2463);
}

#[test]
fn bad_clues_are_refused() {
    let rules = board(4, 6);
    let advice = |clues: &[Clue]| Breaker::new(rules).next_guess(clues, None, &Control::new());
    assert_eq!(
        advice(&[clue(rules, "aabb", 0, 0), clue(rules, "abef", 2, 1)]),
        Err(BreakError::Contradiction)
    );
    assert!(matches!(
        advice(&[clue(board(4, 9), "iiii", 0, 0)]),
        Err(BreakError::Guess(_))
    ));
}

#[test]
fn auto_beats_the_one_step_rules_on_a_middle_board_and_can_keep_to_a_limit() {
    let rules = board(5, 7);
    let options = |method| StrategyOptions::new(method).with_clues([clue(rules, "aabbc", 0, 2)]);
    let auto = build(rules, &options(Method::Auto)).unwrap();
    for method in [
        Method::Knuth,
        Method::Parts,
        Method::Entropy,
        Method::Expected,
    ] {
        assert!(auto.total() < build(rules, &options(method)).unwrap().total());
    }
    let hurried = build(rules, &options(Method::Auto).with_max_guesses(5)).unwrap();
    assert_eq!((auto.worst(), hurried.worst()), (6, 5));
}

#[test]
fn no_turns_at_all_is_an_answer_and_not_a_panic() {
    use pions_mastermind::{Method, StrategyError};

    for rules in [(1, 2), (2, 2), (3, 4)]
        .into_iter()
        .flat_map(|(p, c)| variants(p, c))
    {
        let secret = rules.random_code(0);
        let won = clue(rules, &secret.to_string(), rules.pegs(), 0);
        for clues in [vec![], vec![won]] {
            let advice = Breaker::new(rules).next_guess(&clues, Some(0), &Control::new());
            assert!(advice.unwrap().possible);
            for method in [Method::Optimal, Method::Auto, Method::Knuth] {
                let options = StrategyOptions::new(method).with_clues(clues.clone());
                let options = options.with_max_guesses(0);
                for options in [options.clone().with_first(rules.random_code(1)), options] {
                    assert!(matches!(
                        build(rules, &options),
                        Err(StrategyError::Impossible { .. } | StrategyError::OverLimit { .. })
                    ));
                }
            }
        }
    }
}
