//! Every verdict is held against the solver, and every reason against the plain rules.

use std::collections::BTreeMap;

use pions_connect4::{
    Cell, Column, Control, MoveReview, Outcome, Player, Position, Reason, Rules, Score, Solver,
    Status, Verdict, review_move, turning_point,
};

use crate::games::{casual_game, classic, rewind, rules, solver};
use crate::plain::Plain;
use crate::plans::check_plan;

/// Reviews the moves of seeded games from `first_disc` on, and counts the reasons of the mistakes.
fn check_games(rules: Rules, games: u64, first_disc: usize, reasons: &mut BTreeMap<&str, usize>) {
    let solver = &mut solver(rules);
    for seed in 0..games {
        let game = casual_game(solver, seed);
        for position in rewind(&game).filter(|position| position.discs() >= first_disc) {
            let review = review_move(
                solver,
                &position,
                game.moves()[position.discs()],
                &Control::new(),
            )
            .unwrap();
            check_verdict(solver, &position, &review);
            if review.verdict == Verdict::Mistake {
                check_mistake(solver, &position, &review);
                *reasons
                    .entry(review.reason.as_ref().map_or("none", Reason::name))
                    .or_default() += 1;
            }
        }
    }
}

fn check_verdict(solver: &mut Solver, position: &Position, review: &MoveReview) {
    let scores = solver.solve_columns(position, &Control::new()).unwrap();
    let (score, best) = (
        scores[review.column.index()].unwrap(),
        *scores.iter().flatten().max().unwrap(),
    );
    assert_eq!(
        (review.score(), review.best_score()),
        (Some(score), Some(best)),
        "{position}"
    );
    assert_eq!(review.verdict == Verdict::Best, score == best);
    assert_eq!(
        review.verdict == Verdict::Mistake,
        score.outcome() < best.outcome()
    );
    assert_eq!(
        review.better.and_then(|column| scores[column.index()]),
        (score < best).then_some(best)
    );
    assert!(review.verdict == Verdict::Mistake || review.reason.is_none());

    let keeps = |column: &Column| scores[column.index()].unwrap().outcome() == best.outcome();
    if review.verdict == Verdict::Mistake {
        assert!(position.playable().filter(keeps).eq(review.keeping.clone()));
    }
    let grid = Plain::of(position);
    let can_win = |grid: &Plain| !grid.wins_at_once(grid.to_move).is_empty();
    let is_careless = can_win(&grid) || can_win(&grid.after(review.column));
    assert_eq!(
        review.oversight.is_some(),
        review.verdict == Verdict::Good && is_careless
    );
    if let Some(reason) = &review.oversight {
        check_reason(position, review, reason);
    }
}

fn check_mistake(solver: &mut Solver, position: &Position, review: &MoveReview) {
    let (score, best) = (review.score().unwrap(), review.best_score().unwrap());
    assert_eq!(
        (review.line[0], Some(review.better_line[0])),
        (review.column, review.better)
    );
    check_best_play(solver, position, &review.line, score);
    check_best_play(solver, position, &review.better_line, best);
    if let Some(plan) = &review.plan {
        assert_eq!(Ok(&plan.start), position.after(review.column).as_ref());
        check_plan(solver, plan);
    }
    if let Some(plan) = &review.better_plan {
        assert_eq!(
            (&plan.start, Some(plan.line()[0])),
            (position, review.better)
        );
        check_plan(solver, plan);
    }
    match &review.reason {
        Some(Reason::MissedPlan { theme }) => {
            assert_eq!(*theme, review.better_plan.as_ref().unwrap().theme);
        }
        Some(Reason::AllowedPlan { theme }) => {
            assert_eq!(*theme, review.plan.as_ref().unwrap().theme);
        }
        Some(reason) => check_reason(position, review, reason),
        None => {
            let is_short =
                |score: Score| score.moves_to_end(position).is_some_and(|moves| moves <= 4);
            assert!(
                !is_short(score) && !is_short(best),
                "{position}: {review:?}"
            );
        }
    }
}

fn check_best_play(solver: &mut Solver, position: &Position, line: &[Column], mut score: Score) {
    let mut position = position.clone();
    for &column in line {
        position.play(column).unwrap();
        score = -score;
        assert!(
            position.status() != Status::Ongoing
                || solver.solve(&position, &Control::new()) == Ok(score)
        );
    }
    assert_ne!(position.status(), Status::Ongoing);
}

fn check_reason(position: &Position, review: &MoveReview, reason: &Reason) {
    let (before, me) = (Plain::of(position), position.to_move());
    let (after, opponent) = (before.after(review.column), me.other());
    let played = position.landing(review.column).unwrap();
    let above_played = Cell {
        row: played.row + 1,
        ..played
    };

    // What is missed is a win of the player's, and what is allowed is one of the opponent's.
    let is_missed = reason.name().starts_with("missed");
    let (start, best_play) = if is_missed {
        (&before, &review.better_line[..])
    } else {
        (&after, review.line.get(1..).unwrap_or_default())
    };
    let starts_right = |cell: &Cell| assert!(!is_missed || Some(cell.column) == review.better);
    if is_missed {
        assert_eq!(review.best_score().unwrap().outcome(), Outcome::Win);
    } else if !matches!(reason, Reason::SpoiledThreat { .. }) {
        assert_eq!(review.score().unwrap().outcome(), Outcome::Loss);
    }

    match reason {
        Reason::MissedLine { cell, line } => {
            check_line(&before, me, *cell, line);
            check_run(&before, &[*cell]);
            starts_right(cell);
        }
        Reason::LeftLineOpen { cell, line } => {
            check_line(&before, opponent, *cell, line);
            assert!(before.landings().contains(cell) && after.landings().contains(cell));
        }
        Reason::PlayedUnder { cell, line } => {
            check_line(&before, opponent, *cell, line);
            assert_eq!(*cell, above_played);
        }
        Reason::SpoiledThreat { cell, line } => {
            check_line(&before, me, *cell, line);
            assert_eq!(*cell, above_played);
            assert_eq!(
                review.line[1], cell.column,
                "{position}: the opponent takes the cell"
            );
        }
        Reason::MissedDoubleThreat { cell, threats }
        | Reason::AllowedDoubleThreat { cell, threats } => {
            check_run(start, &[*cell, threats[0], threats[1]]);
            assert!(
                threats
                    .iter()
                    .all(|&threat| start.after_cell(*cell).is_threat(start.to_move, threat))
            );
            starts_right(cell);
        }
        Reason::MissedForcingRun { play } | Reason::AllowedForcingRun { play } => {
            assert!(play.len() >= 5);
            check_run(start, play);
            starts_right(&play[0]);
        }
        Reason::MissedTrap { cell, play } | Reason::AllowedTrap { cell, play } => {
            assert!(play.len() <= 7 && play.iter().map(|cell| &cell.column).eq(best_play));
            let quiet = play.iter().position(|other| other == cell).unwrap();
            let then = play[..=quiet]
                .iter()
                .fold(start.clone(), |grid, &cell| grid.after_cell(cell));
            assert!(quiet % 2 == 0 && then.wins_at_once(start.to_move).is_empty());
        }
        Reason::MissedWaitingThreat { cell, line } | Reason::LostWaitingThreat { cell, line } => {
            check_line(&before, start.to_move, *cell, line);
            let [earlier @ .., under, last] = best_play else {
                panic!("{position}: {review:?}")
            };
            let stuck = earlier
                .iter()
                .fold(start.clone(), |grid, &column| grid.after(column));
            let end = stuck.after(*under).after_cell(*cell);
            assert_eq!(
                (*under, *last, end.status()),
                (cell.column, cell.column, Status::Won(start.to_move))
            );
            let loses = |&other: &Cell| {
                !stuck
                    .after_cell(other)
                    .wins_at_once(start.to_move)
                    .is_empty()
            };
            assert!(
                stuck.landings().iter().all(loses),
                "{position}: nothing else would hold"
            );
        }
        _ => panic!("{reason:?} is not checked"),
    }
}

/// `line` is straight, and holds discs of `player` but for the empty `cell`.
fn check_line(grid: &Plain, player: Player, cell: Cell, line: &[Cell]) {
    assert!(grid.is_threat(player, cell) && line.contains(&cell) && line.len() >= 3);
    assert!(
        line.iter()
            .all(|&other| other == cell || grid.at(other) == Some(player))
    );
    let step = |pair: &[Cell]| {
        (
            pair[1].column.index() - pair[0].column.index(),
            pair[1].row.wrapping_sub(pair[0].row),
        )
    };
    assert!(line.windows(2).all(|pair| step(pair) == step(line)));
}

/// Each reply in `play` is forced, and the last disc wins.
fn check_run(grid: &Plain, play: &[Cell]) {
    let attacker = grid.to_move;
    match play {
        [win] => assert!(grid.wins_at_once(attacker).contains(win)),
        [threat, block, rest @ ..] => {
            let next = grid.after_cell(*threat);
            assert!(next.wins_at_once(attacker).contains(block));
            assert!(next.wins_at_once(attacker.other()).is_empty());
            check_run(&next.after_cell(*block), rest);
        }
        [] => panic!("the run does not end in a win"),
    }
}

#[test]
fn reasons_are_true_over_thousands_of_games() {
    let mut reasons = BTreeMap::new();
    check_games(rules(5, 4, 4), 500, 4, &mut reasons);
    check_games(rules(4, 5, 3), 400, 2, &mut reasons);
    check_games(rules(6, 5, 4), 500, 14, &mut reasons);
    check_games(Rules::default(), 800, 24, &mut reasons);
    reasons.retain(|&name, _| !["none", "allowed_attack", "allowed_blockade"].contains(&name));
    assert_eq!(reasons.len(), 17, "every common reason is met: {reasons:?}");
}

#[test]
fn the_turning_point_is_the_last_mistake() {
    let solver = &mut solver(rules(5, 4, 4));
    let mut with_several = 0;
    for seed in 0..40 {
        let game = casual_game(solver, seed);
        let review = |position: Position| {
            review_move(
                solver,
                &position,
                game.moves()[position.discs()],
                &Control::new(),
            )
        };
        let mut reviews: Vec<_> = rewind(&game).map(review).map(Result::unwrap).collect();
        reviews.reverse();
        let result = reviews.last().unwrap().graph_value();
        let settled = turning_point(&reviews).unwrap_or(0);
        assert!(
            reviews[settled..]
                .iter()
                .all(|review| review.graph_value() == result)
        );
        assert!(settled == 0 || reviews[settled - 1].graph_value() != result);
        with_several += usize::from(turning_point(&reviews[..settled]).is_some());
    }
    assert!(with_several > 0);
}

#[test]
fn on_a_large_board_a_blunder_is_explained_but_not_called_proven() {
    let rules = rules(12, 12, 4);
    for (moves, reason) in [
        ("ffg", "allowed_double_threat"),
        ("fgfgf", "left_line_open"),
        ("fgfgfb", "missed_line"),
    ] {
        let position = Position::parse(rules, moves).unwrap();
        let hurry = Control::new().max_nodes(4096);
        let review = review_move(
            &mut solver(rules),
            &position,
            rules.column(12).unwrap(),
            &hurry,
        )
        .unwrap();
        assert_eq!(review.verdict, Verdict::Unproven, "{moves}");
        assert_eq!(review.reason.as_ref().map(Reason::name), Some(reason));
        assert!(review.better.is_some());
    }
}

#[test]
fn an_illegal_move_is_an_error() {
    let rules = Rules::default();
    assert!(
        review_move(
            &mut solver(rules),
            &classic("444444"),
            rules.column(4).unwrap(),
            &Control::new()
        )
        .is_err()
    );
}
