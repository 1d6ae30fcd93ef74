use std::collections::HashSet;
use std::mem::discriminant;

use pions_connect4::{
    Cell, Control, Hint, Idea, Outcome, Position, Rules, Score, Theme, Value, hint,
};

use crate::games::{casual_game, classic, rewind, rules, solver};
use crate::plain::Plain;

/// Whether a threat with every disc, starting in `cell`, wins within `moves`.
fn forces(grid: &Plain, cell: Cell, moves: usize) -> bool {
    let (me, next) = (grid.to_move, grid.after_cell(cell));
    let goes_on = |&block: &Cell| can_force(&next.after_cell(block), moves - 1);
    grid.wins_at(me, cell)
        || (moves > 1
            && next.wins_at_once(me.other()).is_empty()
            && next.wins_at_once(me).first().is_some_and(goes_on))
}

fn can_force(grid: &Plain, moves: usize) -> bool {
    grid.landings()
        .into_iter()
        .any(|cell| forces(grid, cell, moves))
}

fn is_true(position: &Position, hint: Hint, scores: &[Option<Score>]) -> bool {
    let (grid, me) = (Plain::of(position), position.to_move());
    let (cell, score) = (
        position.landing(hint.column).unwrap(),
        hint.value.score().unwrap(),
    );
    let after = grid.after_cell(cell);
    let stops = |moves| {
        let failing = grid
            .landings()
            .into_iter()
            .filter(|&other| can_force(&grid.after_cell(other), moves));
        !can_force(&after, moves) && 2 * failing.count() > grid.landings().len()
    };
    let is_left_alone = |threat: Cell| {
        threat.column != cell.column
            && position.landing(threat.column).unwrap().row + 1 == threat.row
    };
    let keeps = |cell: &Cell| scores[cell.column.index()].unwrap().outcome() == score.outcome();
    let looks_safe = |&cell: &Cell| grid.after_cell(cell).wins_at_once(me.other()).is_empty();
    let is_delicate = (grid.landings().iter()).any(|cell| looks_safe(cell) && !keeps(cell));
    let keeping = grid.landings().into_iter().filter(keeps).count();
    assert_eq!(
        hint.keeping,
        (score.outcome() != Outcome::Loss).then_some(keeping)
    );
    match hint.idea {
        Idea::Win => grid.wins_at(me, cell),
        Idea::Block => grid.wins_at(me.other(), cell),
        Idea::DoubleThreat => forces(&grid, cell, 2),
        Idea::ForcingRun { moves } => forces(&grid, cell, moves) && !forces(&grid, cell, moves - 1),
        Idea::Trap { moves } => {
            score.outcome() == Outcome::Win
                && score.moves_to_end(position) == Some(moves)
                && !forces(&grid, cell, moves)
        }
        Idea::OnlyMove => grid.landings().len() == 1,
        Idea::StopDoubleThreat => stops(2),
        Idea::StopForcingRun => stops(13),
        Idea::Resist => score.outcome() == Outcome::Loss,
        Idea::BuildThreat => grid.cells().into_iter().any(|threat| {
            after.is_threat(me, threat)
                && !grid.is_threat(me, threat)
                && !after.landings().contains(&threat)
        }),
        Idea::KeepThreat { cell } => grid.is_threat(me, cell) && is_left_alone(cell),
        Idea::AvoidCell { cell } => grid.is_threat(me.other(), cell) && is_left_alone(cell),
        Idea::Centre => (2 * cell.column.number()).abs_diff(position.rules().width() + 1) <= 2,
        Idea::Quiet => !is_delicate && grid.wins_at_once(me.other()).is_empty(),
        Idea::Careful => is_delicate,
        Idea::StopPlan { theme } => is_delicate && !theme.cells().is_empty(),
        Idea::Plan { theme } => {
            let is_draw = matches!(theme, Theme::HarmlessThreat { .. });
            matches!(theme, Theme::Undercut { .. }) || is_draw == (score == Score::DRAW)
        }
        _ => false,
    }
}

#[test]
fn the_move_is_best_and_the_idea_is_true() {
    let mut ideas = HashSet::new();
    for (rules, games, first_disc) in [
        (rules(5, 4, 4), 30, 4),
        (rules(5, 4, 3), 60, 1),
        (Rules::default(), 120, 21),
        (Rules::default(), 12, 12),
    ] {
        let solver = &mut solver(rules);
        for seed in 0..games {
            for position in
                rewind(&casual_game(solver, seed)).filter(|position| position.discs() >= first_disc)
            {
                let hint = hint(solver, &position, seed, &Control::new()).unwrap();
                let scores = solver.solve_columns(&position, &Control::new()).unwrap();
                assert_eq!(Some(&scores[hint.column.index()]), scores.iter().max());
                assert_eq!(
                    scores[hint.column.index()].map(Value::Proven),
                    Some(hint.value)
                );
                assert!(is_true(&position, hint, &scores), "{position}: {hint:?}");
                ideas.insert(discriminant(&hint.idea));
            }
        }
    }
    assert_eq!(
        ideas.len(),
        17,
        "every idea is met that has a proof: {ideas:?}"
    );
}

#[test]
fn a_hint_never_says_that_nothing_is_urgent_unless_it_is_proven() {
    let position = classic("24444637555");
    let solver = &mut solver(position.rules());
    let hurried = hint(solver, &position, 0, &Control::new().max_nodes(16)).unwrap();
    assert!(hurried.idea != Idea::Quiet && hurried.keeping.is_none());

    for position in [classic("244446375554"), position] {
        let hint = hint(solver, &position, 0, &Control::new()).unwrap();
        assert_ne!(hint.idea, Idea::Quiet);
        assert_eq!((hint.column.number(), hint.keeping), (2, Some(1)));
    }
}

#[test]
fn a_hint_without_a_proof_says_so() {
    let position = Position::parse(rules(20, 20, 4), "jjk").unwrap();
    let hint = hint(
        &mut solver(position.rules()),
        &position,
        0,
        &Control::new().max_nodes(4096),
    )
    .unwrap();
    assert_eq!(
        (hint.idea, hint.value.score()),
        (Idea::StopDoubleThreat, None)
    );
}
