//! Every lesson is taken, with wrong tries and with hints. The exercises' own claims are checked
//! beside the drills.

use pions_session::*;

use crate::driver::*;

/// What the hints end by saying to play.
fn hinted(driver: &mut Driver) -> Action {
    for _ in 0..30 {
        let view = driver.press(Button::Hint).view();
        let last = view.notes.last().cloned().unwrap_or_default();
        if let Some(cell) = view.grid().and_then(|grid| grid.suggestion) {
            return Action::Drop(cell.column);
        } else if let Some(code) = last.strip_prefix("Try ").filter(|it| it.len() == 5) {
            return Action::Type(code[..4].into());
        } else if last.starts_with("Pegs") {
            let count = |mark| last.matches(mark).count();
            return Action::Counts((count("exact"), count("misplaced")));
        }
    }
    panic!("the hints never give the answer: {:?}", driver.view().notes);
}

#[test]
fn the_hints_lead_through_every_lesson_and_on_to_a_game() {
    for (game, least) in [(GameKind::Connect4, 8), (GameKind::Mastermind, 5)] {
        assert!(Lesson::of(game).count() >= least);
        let device = device();
        let mut driver = Driver::open(&device, Request::Again(game.lessons()));
        for lesson in Lesson::of(game) {
            assert_eq!(driver.view().address, Some(lesson.address()));
            let form = device
                .options(game.lessons())
                .form(game.lessons(), wording(Lang::Fr));
            assert_eq!(form.sections[0][0].value, lesson.id);
            let (title, mut exercises) = (driver.view().title, 0);
            while driver.view().title == title {
                assert!(!device.lessons_done(game).contains(&lesson.id));
                while !driver.view().is_exercise_done() {
                    let action = hinted(&mut driver);
                    let view = driver.act(action).view();
                    let goes_on = view.grid().is_some_and(|grid| !grid.wrong);
                    assert!(goes_on || view.is_exercise_done(), "{view:?}");
                }
                exercises += 1;
                driver.press(Button::Another);
            }
            assert!(exercises >= 3 && device.lessons_done(game).contains(&lesson.id));
        }
        assert_eq!(driver.view().players.len(), 2);
    }
}

#[test]
fn every_wrong_first_move_is_answered_with_why() {
    let device = device();
    for lesson in Lesson::of(GameKind::Connect4) {
        let mut address = Some(lesson.address());
        for number in 2.. {
            let Some(here) = address else { break };
            let open = Driver::at(&device, &here).grid().columns;
            let mut wrong = 0;
            for column in (0..7).filter(|&column| open[column].playable) {
                let view = Driver::at(&device, &here).act(Action::Drop(column)).view();
                if view.grid().unwrap().wrong {
                    // The verdict, the reason and the idea. A line of play alone is no reason.
                    let is_bare = view.notes[1].starts_with("The refutation");
                    assert!(
                        view.notes.len() >= 3 && !is_bare,
                        "{here}: {:?}",
                        view.notes
                    );
                    assert!(lesson.id != "centre" || view.notes[1].contains("lines of four"));
                    wrong += 1;
                }
            }
            assert!(wrong > 0, "{here}");
            let next = format!("{}/{number}", lesson.address());
            let exists = Table::open(&device, Request::at(&next).unwrap()).is_ok();
            address = exists.then_some(next);
        }
    }
}

#[test]
fn a_wrong_try_says_why_and_gives_way_to_the_next() {
    let mut driver = Driver::at(&device(), "#learn/open-three");
    assert_eq!(driver.status(), "You are X. Win in 2.");
    assert_eq!(
        driver.enter("7").view().notes[1],
        "O blocks your threat in column 6, and you have no second one."
    );
    assert_eq!(driver.enter("3").status(), "You are X. Win in 1.");
    assert_eq!(driver.board().len(), 6);

    let mut driver = Driver::at(&device(), "#learn/counts/3");
    assert!(driver.enter("1 3").view().notes[0].contains("one for one"));
    assert!(driver.enter("2 0").view().notes[0].contains("in one place"));
    assert!(driver.enter("1 1").view().is_exercise_done());

    let mut driver = Driver::at(&device(), "#learn/colours");
    assert!(driver.enter("aabc").pegs().rows[1].conflict);
    assert!(driver.enter("dcaa").view().is_exercise_done());

    let mut driver = Driver::at(&device(), "#learn/telling-guess/2");
    assert_eq!(
        driver.enter("aaab").view().notes,
        ["If aaab got 3 exact, 0 misplaced, 2 codes would be left: aaac and aaad."]
    );
    assert!(driver.enter("dddb").view().is_exercise_done());
}

#[test]
fn an_exercise_survives_a_reload() {
    let mut driver = Driver::at(&device(), "#learn/follow-up/4");
    driver.enter("1").press(Button::Hint).press(Button::Hint);
    assert_eq!(driver.reloaded_on(&device()).view(), driver.view());
}

#[test]
fn an_address_that_names_no_exercise_is_refused() {
    for address in [
        "#learn/chess",
        "#learn/centre/0",
        "#learn/centre/9",
        "#learn/centre/x",
    ] {
        let request = Request::at(address).unwrap();
        assert_eq!(refusal(request), "There is no such lesson or exercise.");
    }
    let other_game = Request::New(Activity::Connect4Lesson, options("connect4-lesson=places"));
    assert!(refusal(other_game).starts_with("Lesson: choose win-and-block, centre"));
}

#[test]
fn in_a_run_the_hint_is_about_the_move_at_hand() {
    let mut driver = Driver::at(&device(), "#learn/forcing-run/1");
    let view = driver.enter("7").press(Button::Hint).view();
    assert_eq!(view.notes, ["One disc can make two threats at once."]);
    assert!(driver.press(Button::Hint).grid().suggestion.is_some());
}

#[test]
fn what_the_words_say_of_other_guesses_is_true() {
    for (place, right, wrong) in [
        (
            "telling-guess/1",
            "cbab acab abcb abac",
            "abab abba baab baba",
        ),
        ("telling-guess/2", "caab aadb bbbd", "aaab aaac aaad"),
        ("telling-guess/3", "aabb ccdd", "abdc"),
        ("telling-guess/4", "aabb aabc", "aaaa aaab abcd"),
        ("suppose/2", "abcb", "dbcd adcd abad"),
    ] {
        let solves = |code| {
            let mut driver = Driver::at(&device(), &format!("#learn/{place}"));
            driver.enter(code).view().is_exercise_done()
        };
        assert!(right.split(' ').all(solves), "{place}");
        assert!(!wrong.split(' ').any(solves), "{place}");
    }
}

#[test]
fn the_last_lesson_leads_to_the_medium_level() {
    let device = device();
    let other = options("second=human width=5");
    device.submit(Activity::Connect4, &other).unwrap();
    let mut driver = Driver::at(&device, "#learn/holding-a-draw/4");
    while !driver.view().is_exercise_done() {
        let column = driver.grid().last.unwrap().column;
        driver.act(Action::Drop(column));
    }
    let view = driver.press(Button::Another).view();
    assert_eq!(view.players[1].name, "Computer (Medium)");
}

#[test]
fn a_review_leads_to_the_lesson_for_its_reason() {
    let mut driver = Driver::open(&device(), review_of("4455667", ""));
    assert!(!driver.act(Action::Select(0)).offers(Button::Lesson));
    for (moves, title) in [
        ("4141415", "Win and block"),
        ("1", "The centre"),
        ("4455", "The open three"),
        ("53443443343556", "Never under a threat"),
        ("53443443343551", "Double threats"),
        ("44445655567661", "Stacked threats"),
        ("6552355566331", "The quiet move"),
    ] {
        let mut driver = Driver::open(&device(), review_of(moves, ""));
        driver.act(Action::Select(moves.len() - 1));
        assert_eq!(driver.press(Button::Lesson).view().title, title);
    }

    let mut driver = Driver::open(&device(), review_guesses("secret=abcd", "eeee eeaa abcd"));
    let view = driver.act(Action::Select(1)).press(Button::Lesson).view();
    assert_eq!(view.title, "Finding the places");
}
