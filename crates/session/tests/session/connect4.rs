use pions_session::Activity::{Analysis, Connect4, Connect4Puzzle};
use pions_session::Button::*;
use pions_session::connect4::Outlook;
use pions_session::*;

use crate::driver::*;

#[test]
fn undo_and_redo_span_the_computers_reply() {
    let mut game = Driver::new(Connect4, "start=44");
    assert!(
        !game.offers(Undo),
        "the start is not the player's to take back"
    );
    game.send(Asker::Device, Action::Drop(2)).unwrap();
    assert_eq!(game.refusal(Action::Drop(2)), "It is the computer’s turn.");
    let replied = game.settle().board();
    assert_eq!(replied.len(), 4);

    assert_eq!(game.press(Undo).board(), "44");
    game.send(Asker::Device, Action::Press(Redo)).unwrap();
    assert_eq!(game.board(), replied);
    assert!(game.table.job().is_none() && !game.offers(Redo));
}

#[test]
fn a_refused_move_costs_nothing() {
    let mut game = Driver::new(Connect4, "second=human start=444444");
    for text in ["4", "8", "0", "", "x y", "99999999999999999999999"] {
        game.refusal(Action::Type(text.into()));
    }
    assert_eq!(game.status(), "Player 1 (X) to play.");
    assert_eq!(game.games(), []);
}

#[test]
fn a_late_answer_lands_nowhere() {
    let mut game = Driver::new(Connect4, "second=easy");
    game.send(Asker::Device, Action::Drop(0)).unwrap();
    let late = answer(game.table.job().unwrap());
    game.press(Undo)
        .send(Asker::Device, Action::Drop(6))
        .unwrap();
    game.table.accept(late);
    assert_eq!(game.board(), "7");
}

#[test]
fn a_hint_gives_the_idea_then_the_move() {
    let mut game = Driver::new(Connect4, "second=human start=112233");
    assert_eq!(
        game.press(Hint).view().notes,
        ["You can complete a line right now."]
    );
    assert_eq!(game.grid().suggestion, None);
    assert_eq!(
        game.press(Hint).view().notes,
        ["Play column 4: it wins in 1."]
    );
}

#[test]
fn values_are_in_words() {
    let view = Driver::new(Analysis, "start=44556")
        .table
        .view(Asker::Device, wording(Lang::Fr));
    let values = &view.grid().unwrap().values;
    assert_eq!(values.len(), 7);
    assert!(
        values
            .iter()
            .all(|it| it.text == "perd en 1" && it.short == "P1")
    );
}

#[test]
fn on_the_usual_board_values_and_hints_never_settle_for_an_estimate() {
    for activity in [Analysis, Connect4] {
        let mut board = Driver::new(activity, "start=112233");
        for button in [Values, Values, Hint] {
            board.send(Asker::Device, Action::Press(button)).unwrap();
            assert!(
                board
                    .table
                    .job()
                    .is_none_or(|job| job.time_limit(None).is_none())
            );
        }
    }
}

#[test]
fn elsewhere_the_analysis_board_shows_estimates_and_goes_on_refining() {
    let request = Request::New(Analysis, options("width=12 height=12"));
    let mut table = Table::open(&device(), request).unwrap();
    let mut engine = Engine::new(EngineOptions {
        threads: 1,
        memory_mib: Some(4),
    });
    let mut limits = Vec::new();
    while let Some(job) = table.job() {
        limits.push((job.time_limit(None).unwrap(), job.is_background()));
        table.accept(engine.run(job, &|| true));
        let view = table.view(Asker::Device, english());
        assert!(!view.thinking);
        let values = &view.grid().unwrap().values;
        assert!(
            values
                .iter()
                .all(|it| it.outlook == Outlook::Estimate && it.text.contains("estimate"))
        );
    }
    assert_eq!(limits[..3], [(0.15, false), (0.6, true), (2.4, true)]);
}

#[test]
fn a_rematch_swaps_the_sides_and_keeps_the_score() {
    let names = |game: &Driver| Vec::from_iter(game.view().players.into_iter().map(|it| it.name));
    let mut game = Driver::new(Connect4, "second=human first-name=Ana second-name=Ben");
    assert_eq!(
        game.refusal(Action::Press(Rematch)),
        "The game is not over yet."
    );
    assert_eq!(game.play("1 2 1 2 1 2 1").status(), "Ana (X) wins!");
    assert_eq!(game.view().score, None);
    assert_eq!(names(game.press(Rematch)), ["Ben", "Ana"]);
    assert_eq!(game.view().score.unwrap(), "Score: Ben 0, Ana 1");
    game.play("1 2 1 2 1 2 3 2").press(Rematch);
    assert_eq!(game.view().score.unwrap(), "Score: Ana 2, Ben 0");

    let mut unnamed = Driver::new(Connect4, "second=human");
    unnamed.play("1 2 1 2 1 2 1").press(Rematch);
    assert_eq!(unnamed.status(), "Player 2 (X) to play.");

    let mut alone = Driver::new(Connect4, "second=easy start=112233");
    assert_eq!(
        names(alone.enter("4").press(Rematch)),
        ["Computer (Easy)", "You"]
    );
}

#[test]
fn a_puzzle_refutes_a_wrong_try_and_goes_on_after_a_right_one() {
    let mut puzzle = Driver::at(&device(), "?puzzle=2233&moves=2&size=5x4");
    assert_eq!(puzzle.status(), "X to play and win in 2.");
    let notes = puzzle.enter("1").view().notes;
    assert!(
        puzzle.grid().wrong && notes[1].starts_with("The refutation: O 4"),
        "{notes:?}"
    );
    assert_eq!(puzzle.enter("4").status(), "X to play and win in 1.");
    assert_eq!(puzzle.reloaded_on(&device()).view(), puzzle.view());
    assert_eq!(puzzle.press(Undo).board(), "2233");
}

#[test]
fn a_second_try_waits_for_the_answer_to_the_first() {
    let mut puzzle = Driver::at(&device(), "?puzzle=44424467532124333522&moves=3");
    puzzle.send(Asker::Device, Action::Drop(4)).unwrap();
    assert!(puzzle.refusal(Action::Drop(2)).starts_with("One moment"));
    assert_eq!(puzzle.settle().status(), "X to play and win in 2.");
}

#[test]
fn the_hints_of_a_generated_puzzle_solve_it() {
    for difficulty in Difficulty::ALL {
        let mut puzzle = Driver::new(Connect4Puzzle, &format!("difficulty={}", difficulty.key()));
        assert_eq!(
            puzzle.reloaded_on(&device().with_seed(99)).view(),
            puzzle.view()
        );
        for _ in 0..puzzle.report()["moves"].as_u64().unwrap() {
            let column = puzzle
                .press(Hint)
                .press(Hint)
                .grid()
                .suggestion
                .unwrap()
                .column;
            puzzle.act(Action::Drop(column));
        }
        assert_eq!(puzzle.status(), "Solved. Well done!");
        assert!(!puzzle.press(Another).view().over);
    }
}

#[test]
fn a_shared_puzzle_with_no_win_blames_its_link() {
    assert_eq!(
        Driver::at(&device(), "?puzzle=44&moves=2")
            .view()
            .failure
            .unwrap(),
        "This link cannot be opened. The player to move has no win in 2 here."
    );
}
