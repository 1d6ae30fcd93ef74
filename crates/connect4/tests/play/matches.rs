//! The referee, against a recount with every column solved.

use std::collections::HashSet;

use pions_connect4::{Column, Control, EngineError, Level, Outcome, Position, Referee};
use pions_connect4::{Rules, Solver, choose_move};

use crate::games::{rules, solver};

/// Plays the game under way to its end, and returns A's moves.
fn play_out(
    referee: &mut Referee,
    solver: &mut Solver,
    [a, b]: [Level; 2],
) -> Vec<(Position, Column)> {
    let mut moves = Vec::new();
    while !referee.is_game_over() {
        let (position, seed) = (referee.position(), referee.game_seed());
        let level = if referee.is_a_to_move() { a } else { b };
        let column = choose_move(solver, position, level, seed, &Control::new()).unwrap();
        if referee.is_a_to_move() {
            moves.push((position.clone(), column));
        }
        referee.play(column).unwrap();
    }
    moves
}

#[test]
fn accuracy_and_mistakes_agree_with_a_recount() {
    let (rules, control) = (rules(5, 4, 4), Control::new());
    let (mut referee, mut solver) = (Referee::new(rules, 3), solver(rules));
    let (mut choices, mut correct) = (0, 0);
    for _ in 0..60 {
        let moves = play_out(&mut referee, &mut solver, [Level::Beginner, Level::Easy]);
        for (position, column) in moves {
            let scores = solver.solve_columns(&position, &control).unwrap();
            let outcomes = || scores.iter().flatten().map(|score| score.outcome());
            if outcomes().min() != outcomes().max() {
                let played = scores[column.index()].map(|score| score.outcome());
                choices += 1;
                correct += usize::from(played == outcomes().max());
            }
        }
        referee.end_game(&mut solver, &control).unwrap();
    }
    let report = referee.report();
    assert_eq!(report.won + report.drawn + report.lost, 60);
    assert_eq!((report.choices, report.correct), (choices, correct));
    assert_eq!(report.unjudged, 0);
    assert!(report.mistakes.len() > 10);

    let mut given_up = Vec::new();
    for mistake in &report.mistakes {
        let scores = solver.solve_columns(&mistake.position, &control).unwrap();
        assert_eq!(scores[mistake.column.index()], Some(mistake.score));
        assert_eq!(scores[mistake.better.index()], Some(mistake.best_score));
        assert_eq!(scores.iter().max(), Some(&Some(mistake.best_score)));
        given_up.push(mistake.best_score.outcome().value() - mistake.score.outcome().value());
    }
    assert!(given_up.is_sorted_by(|a, b| a >= b) && given_up.last() > Some(&0));
}

#[test]
fn each_opening_is_new_and_is_played_from_both_sides() {
    let rules = Rules::default();
    let (mut referee, mut solver) = (Referee::new(rules, 0), solver(rules));
    let mut seen = HashSet::new();
    for _ in 0..200 {
        let opening = referee.position().clone();
        assert!(!seen.contains(&opening.mirrored().grid()) && seen.insert(opening.grid()));
        // Whoever is to move forfeits.
        for result in [Outcome::Loss, Outcome::Win] {
            assert_eq!(referee.position(), &opening);
            assert_eq!(referee.end_game(&mut solver, &Control::new()), Ok(result));
        }
    }
    assert_eq!(referee.report().accuracy(), None);
    assert_ne!(
        Referee::new(rules, 1).position(),
        Referee::new(rules, 2).position()
    );
}

#[test]
fn a_level_takes_half_the_points_from_itself_on_any_board() {
    for rules in [
        rules(2, 3, 3),
        rules(4, 2, 4),
        rules(6, 5, 3),
        rules(9, 9, 5),
    ] {
        let (mut referee, mut solver) = (Referee::new(rules, 5), solver(rules));
        for _ in 0..6 {
            play_out(&mut referee, &mut solver, [Level::Beginner; 2]);
            referee.end_game(&mut solver, &Control::new()).unwrap();
        }
        let report = referee.report();
        assert_eq!((report.won, report.elo.estimate), (report.lost, 0.0));
    }
}

#[test]
fn a_game_that_cannot_be_judged_is_not_counted() {
    let (mut referee, mut right) = (Referee::new(rules(8, 8, 4), 0), solver(rules(8, 8, 4)));
    play_out(&mut referee, &mut right, [Level::Easy; 2]);
    let stopped = referee.end_game(&mut right, &Control::new().stop_when(&|| true));
    assert_eq!(stopped, Err(EngineError::Stopped));
    let wrong = referee.end_game(&mut solver(Rules::default()), &Control::new());
    assert_eq!(wrong, Err(EngineError::WrongRules));
    assert!(referee.is_game_over());

    referee.end_game(&mut right, &Control::new()).unwrap();
    let report = referee.report();
    assert_eq!(report.won + report.drawn + report.lost, 1);
    assert!(report.unjudged > 0);
}
