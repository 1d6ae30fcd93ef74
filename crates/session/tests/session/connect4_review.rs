use std::collections::BTreeSet;

use pions_session::Activity::Connect4;
use pions_session::Button::*;
use pions_session::*;

use crate::driver::*;

fn review(moves: &str, board: &str) -> Driver {
    Driver::open(&device(), review_of(moves, board))
}

fn course(review: &Driver) -> Course {
    review.view().course.unwrap()
}

/// The review of a record between these seats, on 5 columns and 4 rows.
fn review_between(seats: [&str; 2], moves: &[usize]) -> Driver {
    let record = serde_json::json!({
        "format": "pions-game", "version": 1, "saved_at": 0, "game": "connect4",
        "rules": {"width": 5, "height": 4, "connect": 4}, "seats": seats, "start": [], "moves": moves,
    });
    review(&record.to_string(), "")
}

#[test]
fn a_review_finds_its_turning_point_before_the_early_moves() {
    let table = Table::open(&device(), review_of("1122334", "width=5 height=4")).unwrap();
    let mut review = Driver {
        device: device(),
        table,
    };
    while course(&review).headline.is_empty() {
        review.table.accept(answer(review.table.job().unwrap()));
    }
    let Course {
        headline,
        selected,
        steps,
        ..
    } = course(&review);
    assert_eq!(
        headline,
        ["Turning point: move 6, where O played column 3 and went from a draw to a loss."]
    );
    assert_eq!(
        (selected, review.grid().lit.len(), &steps[0].report),
        (5, 4, &None)
    );

    let view = review.press(Retry).view();
    assert_eq!(review.board(), "11223");
    assert_eq!(
        [&view.players[0].name, &view.players[1].name],
        ["Computer (Expert)", "You"]
    );
    assert!(view.practice.unwrap().contains("second try"));
}

#[test]
fn trying_again_gives_a_person_their_own_seat() {
    let mut review = review_between(["expert", "human"], &[1, 1, 2, 2, 3, 3, 4]);
    review.act(Action::Select(6)).press(Retry);
    assert_eq!(
        (review.board(), review.status()),
        ("11223".into(), "Your turn (O).".into())
    );
}

#[test]
fn with_no_move_to_blame_trying_again_leaves_something_to_try() {
    let record = serde_json::json!({
        "format": "pions-game", "version": 1, "saved_at": 0, "game": "connect4",
        "rules": {"width": 7, "height": 6, "connect": 4}, "seats": ["expert", "human"],
        "start": [], "moves": [4, 1, 4, 1, 5, 7, 3, 7, 2],
    });
    assert_eq!(
        review(&record.to_string(), "").press(Retry).board(),
        "41415"
    );
}

#[test]
fn jumping_between_mistakes_skips_the_computers() {
    let moves = [1, 1, 2, 2, 3, 3, 5, 5, 4];
    let visited = |seats| {
        let mut review = review_between(seats, &moves);
        BTreeSet::from_iter((0..9).map(|_| course(review.press(NextMistake)).selected % 2))
    };
    assert_eq!(visited(["human", "human"]), [0, 1].into());
    assert_eq!(visited(["human", "easy"]), [0].into());
    assert_eq!(visited(["easy", "human"]), [1].into());
}

#[test]
fn any_move_can_be_tried_and_gets_its_value() {
    let mut review = review("1122334", "width=5 height=4");
    assert_eq!(review.press(Undo).board(), "11223");
    assert!(
        review
            .enter("5")
            .status()
            .contains("O plays 5 (mistake, loses in 1)")
    );
    assert_eq!(review.press(Forward).board(), "1122354");
    assert_eq!(review.reloaded_on(&device()).board(), "1122354");
    assert_eq!(review.press(Better).board(), "112234");
    assert!(course(&review).exploring);
    assert_eq!(review.press(Return).board(), "112233");
}

#[test]
fn the_better_move_is_asked_for_and_not_given_away() {
    let mut review = review("1122334", "width=5 height=4");
    assert!(review.press(Find).status().ends_with("Find a better move."));
    assert!(
        review.grid().suggestion.is_none()
            && review.view().notes.is_empty()
            && !review.offers(Forward)
    );
    assert_eq!(
        review.enter("5").status(),
        "Not column 5: it loses in 1. Try another."
    );
    assert!(review.grid().wrong && review.grid().suggestion.is_none());
    assert_eq!(
        review.enter("4").status(),
        "Found! Column 4 keeps the result: it draws."
    );
    assert_eq!(review.board(), "112234");
}

#[test]
fn a_player_is_left_to_find_their_better_move_before_it_is_shown() {
    let open = || review_between(["expert", "human"], &[1, 1, 2, 2, 3, 3, 4]);
    let tells = |review: &mut Driver| {
        let is_said = review.view().notes.concat().contains("Better was column 4");
        assert_eq!(is_said, review.grid().suggestion.is_some());
        is_said
    };
    assert!(!tells(&mut open()));
    assert!(open().press(Undo).status().ends_with("Find a better move."));
    assert!(tells(open().press(Find).press(Return)));
    assert!(tells(open().press(Better).press(Return)));
    assert!(tells(&mut review("1122334", "width=5 height=4")));
}

#[test]
fn a_missed_win_is_named_without_its_move() {
    let mut review = review("41414151", "");
    let view = review.act(Action::Select(6)).press(Find).enter("7").view();
    assert_eq!(view.notes, ["X could have won at once."]);
}

#[test]
fn a_defeat_leads_straight_to_the_question() {
    let mut game = Driver::new(Connect4, "first=expert second=human start=11223");
    assert!(game.enter("7").view().over);
    assert!(
        game.press(Find).status().ends_with("Find a better move."),
        "{}",
        game.status()
    );
}

#[test]
fn a_move_that_ignores_three_in_a_row_is_not_shown_as_good() {
    let review = review("4141474", "");
    let report = course(&review).steps.remove(5).report.unwrap();
    assert!(report.sign == Sign::Careless && report.verdict == "oversight");
    assert!(report.sentences[0].contains("column 4, row 4"));
    assert_eq!(review.report()["moves"][5]["verdict"], "good");
}

#[test]
fn a_review_gives_the_idea_first_and_programs_the_marks() {
    let last = &review("443554455451113", "").report()["moves"][14];
    assert_eq!(
        last["explanation"][0],
        "O now gets two threats: at column 2, row 3 and at column 6, row 3."
    );
    let cell = |column, row| serde_json::json!({"column": column, "row": row});
    assert_eq!(
        last["plan"],
        serde_json::json!({
            "player": 2, "outcome": "win", "after": [], "first": 3,
            "claims": [cell(2, 3), cell(6, 3), cell(7, 4)], "pairs": []
        })
    );
}

#[test]
fn a_plan_can_be_stepped_through_and_carried_out() {
    for moves in ["443554455451113", "25555253"] {
        let mut review = review(moves, "");
        let plan = review.report()["moves"][course(&review).selected]["plan"].clone();
        let winner = ["X", "O"][plan["player"].as_u64().unwrap() as usize - 1];
        let mut stepped = review.reloaded_on(&device());
        while stepped.offers(Forward) {
            stepped.press(Forward);
        }
        assert!(!stepped.grid().winning.is_empty());
        assert_eq!(["O", "X"][stepped.board().len() % 2], winner);

        let marks = review.press(Plan).grid().marks;
        assert!(!(marks.claims.is_empty() && marks.pairs.is_empty()));
        assert!(review.press(Marks).grid().marks.claims.is_empty());
        review.press(Marks);
        while !review.view().over {
            let grid = review.grid();
            let is_under_a_claim = |&column: &usize| {
                let above = grid.columns[column].discs.len() + 1;
                grid.marks
                    .claims
                    .iter()
                    .any(|it| (it.column, it.row) == (column, above))
            };
            let mut open = (0..7).filter(|&column| grid.columns[column].playable);
            let told = grid.suggestion.or(grid.line.first().map(|disc| disc.cell));
            let column = told
                .map(|cell| cell.column)
                .or(open.find(|it| !is_under_a_claim(it)));
            review.act(Action::Drop(column.unwrap()));
        }
        assert_eq!(review.status(), format!("You ({winner}) win!"));
    }
}

#[test]
fn leaving_a_plan_is_pointed_out_and_undo_comes_back_to_it() {
    let mut game = review("25555253", "");
    let marks = game.press(Plan).grid().marks;
    assert!(game.enter("1").view().notes[0].starts_with("The game has left the plan"));
    assert_eq!(game.press(Undo).grid().marks, marks);
}

#[test]
fn every_mistake_is_explained_in_both_languages() {
    let mut reasons = BTreeSet::new();
    for seed in 0..25 {
        let with = "width=5 height=4 first=beginner second=easy";
        let mut game = Driver::start(&device().with_seed(seed), Connect4, with);
        for report in course(game.press(Review))
            .steps
            .into_iter()
            .filter_map(|it| it.report)
        {
            assert!(
                report.sign != Sign::Fault || report.sentences.len() >= 2,
                "{report:?}"
            );
        }
        let moves = game.report()["moves"].as_array().unwrap().clone();
        reasons.extend(
            moves
                .iter()
                .filter_map(|it| Some(it["reason"].as_str()?.to_owned())),
        );
    }
    assert!(reasons.len() >= 3, "{reasons:?}");
}
