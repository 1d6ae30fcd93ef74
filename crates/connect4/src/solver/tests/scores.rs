//! Whole searches, on every engine.

use super::reference::{minimax, quiet_positions, rules};
use crate::solver::bits::Wide;
use crate::solver::engine::Core;
use crate::solver::table::{KeyedTable, PackedTable};
use crate::{Control, Position, Rules, Score, Solver, SolverOptions};

fn solver(rules: Rules) -> Solver {
    Solver::new(rules, SolverOptions::default().with_memory_mib(16)).unwrap()
}

fn solve(solver: &mut Solver, position: &Position) -> i32 {
    solver.solve(position, &Control::new()).unwrap().value()
}

#[test]
fn every_position_of_small_boards_has_its_minimax_score() {
    for rules in [
        rules(4, 4, 4),
        rules(5, 3, 4),
        rules(4, 3, 3),
        rules(2, 5, 4),
        rules(3, 2, 3),
    ] {
        let mut solver = solver(rules);
        minimax(&Position::new(rules), |position, score, _| {
            assert_eq!(
                solve(&mut solver, position),
                score,
                "{position} on {rules:?}"
            );
        });
    }
}

#[test]
fn every_question_agrees_with_minimax_on_every_word() {
    let control = Control::new();
    let boards = [
        (7, 6, 4),
        (8, 7, 4),
        (6, 5, 5),
        (9, 7, 5),
        (3, 24, 4),
        (12, 12, 7),
        (26, 26, 12),
    ];
    for (width, height, connect) in boards {
        let rules = rules(width, height, connect);
        let mut solver = solver(rules);
        for root in quiet_positions(rules, rules.cells() - 9, 3).take(2) {
            minimax(&root, |position, score, move_scores| {
                let at_least = |solver: &mut Solver, value| {
                    solver.is_at_least(position, Score(value), &control)
                };
                assert_eq!(at_least(&mut solver, score + 1), Ok(false), "{position}");
                assert_eq!(at_least(&mut solver, score), Ok(true), "{position}");
                assert_eq!(
                    solver.solve_weak(position, &control),
                    Ok(Score(score).outcome()),
                    "{position}"
                );
                let columns = solver.solve_columns(position, &control).unwrap();
                let columns: Vec<_> = columns.into_iter().flatten().map(Score::value).collect();
                assert_eq!(columns, move_scores, "{position}");
            });
        }
    }
}

#[test]
fn all_the_engines_agree_on_middle_games() {
    let rules = Rules::default();
    let engines = [
        Core::<u64, PackedTable>::boxed(rules, 0, 1),
        Core::<u128, KeyedTable<2>>::boxed(rules, 1, 1),
        Core::<Wide<4>, KeyedTable<4>>::boxed(rules, 1, 1),
        crate::solver::engine::fastest(rules, 1, 1),
    ];
    let mut others = engines.map(|engine| Solver {
        engine: engine.unwrap(),
        ..solver(rules)
    });
    let mut fastest = solver(rules);
    for position in quiet_positions(rules, 18, 4).take(20) {
        let score = solve(&mut fastest, &position);
        for other in &mut others {
            assert_eq!(solve(other, &position), score, "{position}");
        }
    }
    // Vector instructions change the speed, and nothing else.
    assert_eq!(others[0].nodes(), fastest.nodes());
    assert_eq!(others[1].nodes(), others[3].nodes());
}

/// Where there is AVX-512, no other test would run the code for processors that lack it.
#[cfg(target_arch = "x86_64")]
#[test]
fn avx2_searches_the_same_nodes_as_the_fastest_engine() {
    use crate::solver::bits::Avx2;
    use crate::solver::engine::side_by_side;

    let boards = [(Rules::default(), 18, true), (rules(8, 8, 4), 44, false)];
    for (rules, discs, is_packed) in boards.into_iter().filter(|_| Avx2::is_available()) {
        let mut fastest = solver(rules);
        let mut avx2 = Solver {
            engine: side_by_side::<Avx2>(is_packed)(rules, 16, 1).unwrap(),
            ..solver(rules)
        };
        for position in quiet_positions(rules, discs, 4).take(20) {
            assert_eq!(solve(&mut avx2, &position), solve(&mut fastest, &position));
        }
        assert!(avx2.nodes() > 1000);
        assert_eq!(avx2.nodes(), fastest.nodes());
    }
}

#[test]
fn all_the_engines_agree_on_boards_that_cross_64_bits() {
    for rules in [rules(8, 8, 4), rules(16, 7, 4), rules(4, 26, 4)] {
        let mut fastest = solver(rules);
        let mut plain = Solver {
            engine: Core::<u128, KeyedTable<2>>::boxed(rules, 16, 1).unwrap(),
            ..solver(rules)
        };
        let control = Control::new().max_nodes(2000);
        for position in quiet_positions(rules, 30, 7).take(10) {
            let score = fastest.solve(&position, &control);
            assert_eq!(plain.solve(&position, &control), score, "{position}");
        }
        assert!(fastest.nodes() > 2000);
        assert_eq!(plain.nodes(), fastest.nodes());
    }
}

#[test]
fn quick_wins_are_found_on_boards_too_large_to_solve() {
    let control = Control::new().max_nodes(20_000);
    for rules in [rules(12, 9, 4), rules(26, 26, 4)] {
        let mut solver = solver(rules);
        for (moves, sign) in [("eeff", 1), ("eeffg", -1)] {
            let position = Position::parse(rules, moves).unwrap();
            let score = solver.solve(&position, &control).unwrap();
            assert_eq!(score.value().signum(), sign);
            assert_eq!(solver.solve_weak(&position, &control), Ok(score.outcome()));
        }
    }
}

/// A change that leaves this number alone has not changed the search.
#[test]
fn node_count_signature() {
    let mut nodes = 0;
    for (rules, discs) in [
        (Rules::default(), 14),
        (rules(6, 5, 4), 8),
        (rules(9, 7, 4), 40),
    ] {
        let mut solver = solver(rules);
        for position in quiet_positions(rules, discs, 5).take(10) {
            solve(&mut solver, &position);
        }
        nodes += solver.nodes();
    }
    assert_eq!(nodes, 149_626);
}
