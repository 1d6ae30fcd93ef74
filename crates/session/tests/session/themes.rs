//! Puzzles of a chosen theme.

use std::collections::BTreeSet;

use pions_connect4::{Control, Motif, Position, Solver, SolverOptions};
use pions_session::*;

use crate::driver::*;

#[test]
fn every_connect4_theme_is_made_hinted_explained_and_taught() {
    let mut hints = BTreeSet::new();
    for motif in Motif::ALL {
        let with = format!("theme={} difficulty=easy", motif.name());
        let mut puzzle = Driver::new(Activity::Connect4Puzzle, &with);
        let report = puzzle.report();
        assert_eq!(report["theme"], motif.name());
        assert_eq!(report.get("moves").is_some(), motif.is_win());
        assert_eq!(Driver::at(&device(), &puzzle.link(0)).report(), report);
        hints.insert(puzzle.press(Button::Hint).view().notes);
        assert!(!puzzle.offers(Button::Lesson));
        assert!(puzzle.press(Button::Reveal).view().notes.len() >= 2);
        assert_eq!(
            puzzle.press(Button::Lesson).view().activity,
            Activity::Connect4Lesson
        );
    }
    assert_eq!(hints.len(), Motif::ALL.len());
}

#[test]
fn a_puzzle_of_one_move_has_one_answer_and_refutes_the_others() {
    let mut solver = Solver::new(Default::default(), SolverOptions::default()).unwrap();
    for (theme, least) in [("defence", 0), ("waiting-threat", 1)] {
        let mut positions = BTreeSet::new();
        for difficulty in ["easy", "medium", "hard"] {
            let with = format!("theme={theme} difficulty={difficulty}");
            let mut puzzle = Driver::new(Activity::Connect4Puzzle, &with);
            let position = Position::parse(Default::default(), &puzzle.board()).unwrap();
            positions.insert(puzzle.board());
            let scores = solver.solve_columns(&position, &Control::new()).unwrap();
            let is_right = |index: usize| scores[index].unwrap().value() >= least;
            let columns = position.playable().map(|column| column.index());
            let (right, wrong): (Vec<_>, Vec<_>) = columns.partition(|&it| is_right(it));
            for column in wrong {
                let view = puzzle.act(Action::Drop(column)).view();
                assert!(
                    view.grid().unwrap().wrong && view.notes.len() >= 2,
                    "{view:?}"
                );
            }
            assert_eq!(right.len(), 1);
            assert_eq!(
                puzzle.act(Action::Drop(right[0])).status(),
                "Solved. Well done!"
            );
            assert_eq!(
                puzzle.reloaded_on(&device()).view().notes,
                puzzle.view().notes
            );
        }
        assert_eq!(positions.len(), 3);
    }
}

#[test]
fn a_solution_says_why_it_works() {
    let notes = |link| {
        Driver::at(&device(), link)
            .press(Button::Reveal)
            .view()
            .notes
    };
    assert_eq!(
        notes("?puzzle=3444433344377&moves=2")[1..],
        [
            "After the disc in column 6, row 1, X has to block in column 5, row 1, and O wins just above.",
            "Theme: Stacked threats."
        ]
    );
    assert!(notes("?defence=5344344334355")[0].starts_with("Only column 7 holds."));
    for link in ["?defence=44", "?threat=44", "?defence=1212121"] {
        assert!(
            Driver::at(&device(), link)
                .view()
                .failure
                .unwrap()
                .contains("no single")
        );
    }
}

#[test]
fn every_mastermind_theme_is_the_hardest_step_of_its_puzzle() {
    let form = Options::default().form(Activity::MastermindPuzzle, wording(Lang::Fr));
    let Input::Choice(themes) = &form.sections[0].last().unwrap().input else {
        panic!("the theme is a choice");
    };
    for (index, theme) in themes.iter().enumerate().skip(1) {
        let with = format!("technique={}", theme.key);
        let mut puzzle = Driver::new(Activity::MastermindPuzzle, &with);
        let report = puzzle.report();
        assert_eq!(report["theme"], theme.key);
        let steps = report["steps"].as_array().unwrap();
        let needs = |it: &ChoiceView| steps.iter().any(|step| step["technique"] == it.key);
        assert!(needs(theme) && !themes[index + 1..].iter().any(needs));
        assert_eq!(puzzle.press(Button::Hint).view().notes[0], report["hint"]);
        assert!(puzzle.press(Button::Reveal).offers(Button::Lesson));
    }
}
