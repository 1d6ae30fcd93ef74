//! Plans are played out: against every reply where the board is full enough, and against the solver
//! and random play elsewhere.

use std::collections::HashSet;
use std::mem::{Discriminant, discriminant};

use pions_connect4::{
    Cell, Column, Control, Key, Level, MoveReview, Outcome, Plan, Position, Rules, Solver, Status,
    Step, Theme, Verdict, choose_move, find_plan, review_move,
};
use proptest::prelude::*;
use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_chacha::ChaCha8Rng;

use crate::games::{any_position, casual_game, classic, rewind, rules, seeded, solver};
use crate::plain::Plain;

/// With no more empty cells than this, every game that a plan allows is played.
const EXHAUSTIVE: usize = 18;

/// The rule as the manual gives it, for a planner who remembers only the opponent's last disc.
fn allowed(plan: &Plan, position: &Position) -> Vec<Column> {
    let last = position.last_cell().unwrap();
    let above = |cell: Cell| Cell {
        row: cell.row + 1,
        ..cell
    };
    let pair = plan.marks.pairs.iter().find(|pair| pair.contains(&last));
    let other = pair.and_then(|pair| pair.iter().find(|&&cell| position.at(cell).is_none()));
    let wins: Vec<Column> = position.winning_moves().collect();
    if !wins.is_empty() {
        wins
    } else if plan.marks.claims.contains(&above(last)) {
        vec![last.column]
    } else if let Some(&other) = other {
        assert_eq!(position.landing(other.column), Some(other));
        vec![other.column]
    } else {
        let is_free = |&it: &Column| {
            let cell = position.landing(it).unwrap();
            !plan.marks.claims.contains(&above(cell))
        };
        position.playable().filter(is_free).collect()
    }
}

/// The moves to try next. None are left only if the game has ended as the plan promised.
fn next_moves(plan: &Plan, position: &Position) -> Vec<Column> {
    match position.status() {
        Status::Won(winner) => assert_eq!(winner, plan.player(), "{position}: {plan:?}"),
        Status::Draw => assert_eq!(plan.outcome, Outcome::Draw, "{position}: {plan:?}"),
        Status::Ongoing if position.to_move() == plan.player() => {
            let moves = allowed(plan, position);
            assert!(!moves.is_empty(), "{position}: no move is left: {plan:?}");
            assert_eq!(plan.marks.moves(position), moves);
            return moves;
        }
        Status::Ongoing => {}
    }
    position.playable().collect()
}

fn play_every_game(plan: &Plan, position: &mut Position, seen: &mut HashSet<Key>) {
    if position.to_move() != plan.player() && !seen.insert(position.key()) {
        return;
    }
    for column in next_moves(plan, position) {
        position.play(column).unwrap();
        play_every_game(plan, position, seen);
        position.undo();
    }
}

/// Plays one game, in which `defend` may choose the opponent's moves. The others are random.
fn play_one_game(plan: &Plan, seed: u64, mut defend: impl FnMut(&Position) -> Option<Column>) {
    let dice = &mut ChaCha8Rng::seed_from_u64(seed);
    let mut position = plan.position();
    while let Some(&column) = next_moves(plan, &position).choose(dice) {
        let chosen = (position.to_move() != plan.player()).then(|| defend(&position));
        position.play(chosen.flatten().unwrap_or(column)).unwrap();
    }
}

/// Random games, in which the opponent at least takes a win and avoids a loss at once.
fn play_random_games(plan: &Plan, games: u64) {
    for seed in 0..games {
        let dice = &mut ChaCha8Rng::seed_from_u64(!seed);
        play_one_game(plan, seed, |position| {
            let safe: Vec<Column> = position.safe_moves().collect();
            (position.winning_moves().next()).or(safe.choose(dice).copied())
        });
    }
}

pub fn check_plan(solver: &mut Solver, plan: &Plan) {
    let control = &Control::new();
    let mut position = plan.start.clone();
    for column in plan.line() {
        let scores = solver.solve_columns(&position, control).unwrap();
        let score = scores[column.index()].unwrap();
        if position.to_move() == plan.player() {
            assert_eq!(score.outcome(), plan.outcome, "{plan:?}");
        } else {
            assert_eq!(Some(&Some(score)), scores.iter().max(), "{plan:?}");
        }
        position.play(column).unwrap();
    }
    assert_eq!(position, plan.position());
    check_theme(plan);
    if position.rules().cells() - position.discs() <= EXHAUSTIVE {
        play_every_game(plan, &mut position, &mut HashSet::new());
    } else {
        play_random_games(plan, 50);
        play_one_game(plan, 0, |position| {
            choose_move(solver, position, Level::Expert, 0, control).ok()
        });
    }
}

fn check_theme(plan: &Plan) {
    let (grid, me, marks) = (Plain::of(&plan.position()), plan.player(), &plan.marks);
    let is_mine = |&cell: &Cell| grid.is_threat(me, cell);
    let is_claimed = |cell: &Cell| marks.claims.contains(cell);
    let is_win = plan.outcome == Outcome::Win;
    let gaps = || plan.cells.iter().filter(|&&cell| grid.at(cell).is_none());
    let is_true = match plan.theme {
        Theme::Line { cell } => grid.winning_cells().contains(&cell),
        Theme::DoubleThreat { threats } => {
            is_win && threats.iter().all(|it| grid.wins_at_once(me).contains(it))
        }
        Theme::StackedThreats { threats: [a, b] } => {
            is_win && is_mine(&a) && is_mine(&b) && (a.column, a.row + 1) == (b.column, b.row)
        }
        Theme::WaitingThreat { cell } => {
            // On the usual board, X needs an odd row and O an even one.
            let is_usual = plan.start.rules() == Rules::default();
            let suits = !is_usual || (cell.row + 1) % 2 == me.number() % 2;
            is_win && is_mine(&cell) && is_claimed(&cell) && suits
        }
        Theme::TwoWaitingThreats { threats } => {
            is_win && threats.iter().all(|it| is_mine(it) && is_claimed(it))
        }
        Theme::Undercut { cell, above } => {
            let is_under = cell.column == above.column && cell.row < above.row;
            is_under && is_mine(&cell) && grid.is_threat(me.other(), above)
        }
        Theme::WaitingLine { ends, gap } => {
            let is_level = gaps().all(|it| is_claimed(it) && it.row % 2 == gap.row % 2);
            is_win && is_level && ends.iter().all(|it| plan.cells.contains(it))
        }
        Theme::TwoLines { pair } => {
            let is_marked = gaps().all(|it| is_claimed(it) || pair.contains(it));
            is_win && is_marked && marks.pairs.contains(&pair)
        }
        Theme::HarmlessThreat { cell } => {
            !is_win && grid.is_threat(me.other(), cell) && is_claimed(&cell)
        }
        Theme::Blockade => !is_win,
        _ => false,
    };
    assert!(is_true, "{plan:?}");
}

fn check_games(rules: Rules, games: u64, first: usize, themes: &mut HashSet<Discriminant<Theme>>) {
    let solver = &mut solver(rules);
    let mut plans = 0;
    for seed in 0..games {
        let game = casual_game(solver, seed);
        for position in rewind(&game).filter(|position| position.discs() >= first) {
            if let Some(plan) = find_plan(solver, &position, &Control::new()).unwrap() {
                check_plan(solver, &plan);
                themes.insert(discriminant(&plan.theme));
                plans += 1;
            }
        }
    }
    assert!(plans >= games, "{rules:?} has only {plans} plans");
}

#[test]
fn plans_hold_on_the_usual_board() {
    let mut themes = HashSet::new();
    check_games(Rules::default(), 40, 14, &mut themes);
    assert_eq!(themes.len(), 10, "every theme is met");
}

#[test]
fn plans_hold_on_boards_of_every_parity() {
    for (width, height, connect, first_disc) in [
        (4, 4, 3, 0),
        (5, 4, 4, 0),
        (4, 5, 4, 0),
        (5, 5, 4, 3),
        (6, 5, 4, 8),
        (6, 6, 5, 20),
        (9, 2, 3, 0),
        (2, 7, 3, 0),
        (7, 3, 4, 8),
    ] {
        let rules = rules(width, height, connect);
        check_games(rules, 8, first_disc, &mut HashSet::new());
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn plans_found_without_the_solver_hold_on_any_board(mut position in any_position()) {
        for _ in 0..3 {
            position.undo();
        }
        let hurry = Control::new().max_nodes(0);
        if let Some(plan) = find_plan(&mut solver(position.rules()), &position, &hurry).unwrap() {
            check_theme(&plan);
            play_random_games(&plan, 2);
        }
    }
}

#[test]
fn a_board_too_large_to_solve_can_have_a_plan() {
    let position = Position::parse(rules(7, 26, 4), "334234423").unwrap();
    let hurry = Control::new().max_nodes(0);
    let plan = find_plan(&mut solver(position.rules()), &position, &hurry).unwrap();
    play_random_games(&plan.expect("O has a threat on an even row"), 20);
}

fn review_last(moves: &str) -> MoveReview {
    let (mut position, solver) = (classic(moves), &mut solver(Rules::default()));
    let column = position.undo().unwrap();
    review_move(solver, &position, column, &Control::new()).unwrap()
}

#[test]
fn a_long_loss_is_put_down_to_a_threat_on_the_right_row() {
    for (moves, threats) in [
        ("443554455451113", &[(2, 3), (6, 3)][..]),
        ("25555253", &[(4, 3)]),
    ] {
        let review = review_last(moves);
        assert_eq!(review.reason.unwrap().name(), "allowed_waiting_threat");
        let plan = review.plan.unwrap();
        let numbers = |cell: Cell| (cell.column.number(), cell.row + 1);
        assert!(
            plan.theme
                .cells()
                .into_iter()
                .map(numbers)
                .eq(threats.iter().copied())
        );
        assert_eq!(plan.after, []);
        check_theme(&plan);
        play_random_games(&plan, 200);
    }
}

#[test]
fn a_win_given_up_is_put_down_to_the_plan_missed_or_else_to_the_draw_allowed() {
    for (moves, reason) in [
        ("244446375554", "missed_plan"),
        ("444442565556", "allowed_blockade"),
    ] {
        let review = review_last(moves);
        assert_eq!(review.reason.unwrap().name(), reason);
        assert_eq!(review.plan.unwrap().outcome, Outcome::Draw);
    }
}

#[test]
fn ignoring_three_in_a_row_is_an_oversight_even_in_a_lost_game() {
    let review = review_last("414147");
    assert_eq!((review.verdict, review.reason), (Verdict::Good, None));
    assert_eq!(review.oversight.unwrap().name(), "left_line_open");
}

#[test]
fn a_plan_follows_the_game_until_the_game_leaves_it() {
    let start = classic("244446336333746646");
    let solver = &mut solver(start.rules());
    let plan = find_plan(solver, &start, &Control::new()).unwrap().unwrap();
    assert_eq!(plan.moves(&start), Some(vec![plan.first]));
    assert_eq!(plan.moves(&classic("4")), None);
    assert_eq!(plan.moves(&plan.position().mirrored()), None);

    let mut game = plan.position();
    let mut steps = HashSet::new();
    while let Some(&column) = plan.moves(&game).unwrap().first() {
        if game.to_move() == plan.player() {
            let (step, moves) = (plan.marks.step(&game), allowed(&plan, &game));
            steps.insert(discriminant(&step));
            for other in game.playable().filter(|other| !moves.contains(other)) {
                assert_eq!(plan.moves(&game.after(other).unwrap()), None);
            }
            let left = plan
                .marks
                .remaining(&game.after(column).unwrap(), plan.player());
            if let Step::Claim(cell) | Step::Answer(cell) = step {
                assert!(!left.claims.contains(&cell) && !left.pairs.concat().contains(&cell));
            }
        }
        game.play(column).unwrap();
    }
    assert_eq!(game.status(), Status::Won(plan.player()));
    assert!(steps.len() >= 3);
}
