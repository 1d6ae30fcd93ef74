//! The policy on saved games, a rule at a time.

use pions_session::Activity::{Connect4, Mastermind};
use pions_session::Button::*;
use pions_session::*;

use crate::driver::*;

const PEOPLE: &str = "second=human";
const WIN: &str = "1 1 2 2 3 3 4";

fn resume(device: &Device) -> Driver {
    Driver::open(device, Request::Resume(Source::Last))
}

fn lengths(device: &Device) -> Vec<usize> {
    device
        .games(english())
        .games
        .iter()
        .map(|game| game.moves)
        .collect()
}

/// A whole game against the beginner, with `first` done after one move.
fn play_out(first: &[Action]) -> Driver {
    let mut game = Driver::new(Connect4, "width=4 height=4 connect=3 second=beginner");
    game.enter("2");
    for action in first {
        game.act(action.clone());
    }
    while !game.view().over {
        let open = game
            .grid()
            .columns
            .iter()
            .position(|column| column.playable);
        game.act(Action::Drop(open.unwrap()));
    }
    game
}

#[test]
fn a_game_is_first_saved_when_a_person_has_moved() {
    let device = device();
    for _ in 0..3 {
        let game = Driver::start(&device, Connect4, "first=easy second=human");
        Driver::at(&device, &game.link(0)).press(Hint);
        Driver::start(&device, Mastermind, "maker=human breaker=computer");
    }
    assert!(lengths(&device).is_empty());
    Driver::start(&device, Connect4, "first=easy second=human").enter("4");
    assert_eq!(lengths(&device), [3]);
}

#[test]
fn a_game_that_nobody_plays_in_is_saved_at_its_end() {
    let device = device();
    let request = Request::New(Connect4, options("first=easy second=easy"));
    let mut table = Table::open(&device, request).unwrap();
    while let Some(job) = table.job() {
        assert!(lengths(&device).is_empty());
        table.accept(answer(job));
    }
    assert!(device.games(english()).games[0].over);
}

#[test]
fn a_game_that_is_watched_through_a_reload_is_saved_too() {
    let request = Request::New(Connect4, options("first=easy second=easy"));
    let table = Table::open(&device(), request).unwrap();
    assert!(Driver::open(&device(), table.bookmark()).games()[0].over);
}

#[test]
fn neither_a_file_nor_a_games_own_link_earns_a_result() {
    let set = r#"{"format":"pions-game","version":1,"saved_at":0,"game":"connect4",
        "rules":{"width":7,"height":6,"connect":4},"seats":["human","expert"],"start":[],"moves":[1,1,2,2,3,3]}"#;
    let games = Driver::at(&device(), set).enter("4").games();
    assert_eq!(games[0].practice, [Aid::SetPosition]);

    let mut game = Driver::new(Mastermind, "turns=2");
    assert_eq!(game.enter("aabb").view().links.len(), 1);
    assert!(game.enter("aabb").link(1).starts_with("?challenge="));
}

#[test]
fn a_review_before_the_end_says_that_it_makes_practice() {
    let mut game = Driver::new(Mastermind, "");
    let request = Request::Review {
        source: Source::Last,
        game: None,
    };
    let review = Driver::open(&game.enter("aabb").device, request);
    assert!(review.notices()[0].contains("now practice"));
}

#[test]
fn stepping_back_through_a_finished_game_is_looking() {
    let storage = Memory::default();
    let mut game = Driver::start(&device_on(storage.clone()), Connect4, PEOPLE);
    game.play(WIN);
    let finished = storage.texts().clone();
    game.press(Undo)
        .press(Undo)
        .press(Undo)
        .press(Hint)
        .press(Values);
    assert!(
        game.view()
            .notes
            .last()
            .unwrap()
            .starts_with("This game is finished")
    );
    assert_eq!(
        game.reloaded_on(&device_on(storage.clone())).board(),
        "1122334"
    );
    assert_eq!(*storage.texts(), finished);

    game.enter("7");
    assert!(
        finished
            .iter()
            .all(|(key, text)| storage.texts()[key] == *text)
    );
    assert_eq!(lengths(&game.device), [5, 7]);
    assert!(game.games()[0].practice.contains(&Aid::Retry));
}

#[test]
fn other_counts_in_a_finished_game_start_another() {
    let mut game = Driver::new(Mastermind, "maker=human breaker=computer");
    assert!(game.enter("4 0").press(Undo).press(Redo).view().over);
    game.press(Undo).enter("1 0");
    assert!(game.games().iter().map(|game| game.over).eq([false, true]));
}

#[test]
fn results_count_only_games_played_unaided_from_the_start() {
    let counted = |game: &Driver| game.device.games(english()).tally.len();
    let unaided = play_out(&[]);
    assert_eq!((counted(&unaided), unaided.view().practice), (1, None));
    for (buttons, aid) in [
        (&[Hint][..], Aid::Hints),
        (&[Values, Values], Aid::Values),
        (&[Undo, Redo], Aid::TakeBacks),
    ] {
        let game = play_out(&Vec::from_iter(buttons.iter().copied().map(Action::Press)));
        assert_eq!(
            (counted(&game), &game.games()[0].practice[..]),
            (0, &[aid][..])
        );
    }
    let mut set = Driver::new(Connect4, "second=expert start=112233");
    assert_eq!(counted(set.enter("4")), 0);
    assert_eq!(
        counted(Driver::new(Mastermind, "secret=abcd").enter("abcd")),
        0
    );

    let mut friend = Driver::at(&device(), &unaided.link(0));
    assert_eq!(friend.press(Undo).press(Redo).games(), []);
    let last = friend.board().split_off(friend.board().len() - 1);
    friend.press(Undo).enter(&last);
    assert!(counted(&friend) == 0 && friend.games()[0].practice.contains(&Aid::Link));
}

#[test]
fn help_is_not_forgotten_by_a_reload_a_second_tab_or_a_review() {
    let mut game = Driver::new(Connect4, PEOPLE);
    let mut game = game.press(Hint).reloaded_on(&device());
    assert_eq!(game.enter("4").games()[0].practice, [Aid::Hints]);

    let looks: [fn(&Device); 2] = [
        |device| drop(resume(device).press(Hint).view()),
        |device| {
            drop(Table::open(
                device,
                Request::Review {
                    source: Source::Last,
                    game: None,
                },
            ))
        },
    ];
    for look in looks {
        let mut game = Driver::new(Connect4, PEOPLE);
        look(&game.enter("4").device);
        assert!(matches!(&game.enter("4").games()[..], [only] if only.practice == [Aid::Hints]));
    }
}

#[test]
fn a_game_that_goes_on_in_two_tabs_becomes_two() {
    let storage = Memory::default();
    let mut first = Driver::start(&device_on(storage.clone()), Connect4, PEOPLE);
    let mut second = resume(&device_on({
        first.enter("4");
        storage
    }));
    first.play("5 5");
    assert_eq!(lengths(&second.press(Hint).device), [3]);
    second.enter("1");
    assert!(second.notices()[0].starts_with("This game went on elsewhere"));
    first.enter("6");
    assert_eq!(
        (lengths(&first.device), first.notices()),
        (vec![4, 2], Vec::new())
    );
}

#[test]
fn a_link_that_comes_back_with_more_moves_is_the_same_game() {
    let mut here = Driver::new(Connect4, PEOPLE);
    let sent = here.enter("4").link(0);
    assert_eq!(Driver::at(&here.device, &sent).view().practice, None);
    let back = Driver::at(&device(), &sent).enter("5").link(0);
    Driver::at(&here.device, &back).enter("6");
    assert_eq!(lengths(&here.device), [3]);
}

#[test]
fn what_storage_refuses_stays_in_sight_and_is_written_later() {
    let storage = Fickle::default();
    let mut game = Driver::start(&device_on(storage.clone()), Connect4, PEOPLE);
    game.play("4 4");
    storage.fill(true);
    assert_eq!(game.play("5 5").press(Undo).notices().len(), 1);
    assert_eq!(game.view().saved, None);

    let reloaded = game.reloaded_on(&device_on(storage.clone()));
    let mut game = resume(&reloaded.device);
    assert_eq!(
        (game.board(), lengths(&game.device)),
        ("445".into(), vec![3])
    );
    storage.fill(false);
    game.enter("1");
    assert_eq!(lengths(&device_on(storage)), [4]);
}

#[test]
fn blocked_storage_makes_no_duplicate() {
    let storage = Fickle::default();
    storage.fill(true);
    let mut game = Driver::start(&device_on(storage), Connect4, PEOPLE);
    let earlier = game.enter("4").table.bookmark();
    game.enter("5");
    assert_eq!(
        Driver::open(&game.device, earlier).enter("6").board(),
        "456"
    );
    assert_eq!(lengths(&game.device), [3]);
}

#[test]
fn a_deletion_takes_what_is_stored_now_and_can_be_undone() {
    let mut game = Driver::new(Connect4, PEOPLE);
    let name = game.play("1 1").view().saved.unwrap();
    let device = game.play("2 2 3 3 4").device.clone();
    let deleted = device.delete(&name).unwrap();
    assert!(lengths(&device).is_empty() && device.delete(&name).is_err());
    for _ in 0..2 {
        device.restore(&through_json(&deleted)).unwrap();
        assert_eq!(lengths(&device), [7]);
    }
}

#[test]
fn a_record_that_cannot_be_opened_is_named_and_left_alone() {
    let storage = Memory::default();
    storage.texts().insert(
        "games/odd".into(),
        r#"{"format":"pions-game","version":9}"#.into(),
    );
    let mut game = Driver::start(&device_on(storage), Connect4, PEOPLE);
    let listing = game.enter("4").device.games(english());
    assert_eq!(
        (listing.games.len(), &*listing.unreadable[0].id),
        (1, "odd")
    );
    assert!(resume(&game.device).notices()[0].starts_with("odd: This game was saved by a newer"));
    assert!(game.device.export_all().contains(r#""version":9"#));
}
