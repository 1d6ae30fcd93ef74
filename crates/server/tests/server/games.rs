//! Seats, moves, consent and secrets.

use pions_session::{Button, Side};
use serde_json::{Value, json};

use crate::peer::*;
use crate::running::Running;

#[test]
fn a_game_is_played_taken_back_resigned_and_replayed_with_a_score() {
    let server = Running::new("");
    let [mut ana, mut ben] = Peer::pair(&server, "connect4", json!({"width": "5"}));
    assert_eq!(ana.at(0).title, "Connect Four with Ben");
    assert_eq!(ben.at(0).view.grid().unwrap().columns.len(), 5);
    ana.play(0, "3");
    ana.press(1, "undo");
    ben.press(1, "decline");
    ana.until(|sight| sight.view.notes == ["Ben said no."]);
    ana.press(1, "undo");
    ben.until(|sight| sight.view.offers(Button::Agree).is_some());
    assert!(ana.try_at(1, json!({"press": "agree"})).is_some());
    ben.press(1, "agree");
    assert_eq!(position(ana.at(2)), "-");

    // A request that is sent again after it was granted asks for nothing more.
    ana.press(1, "undo");
    assert!(ana.at(2).view.notes.is_empty());
    ana.play(2, "1");
    // Ben has not seen that move, and may give up all the same.
    ben.press(2, "resign");
    assert_eq!(ana.at(4).view.status, "Ben resigned.");
    assert!(ana.at(4).record.as_ref().unwrap().is_over());
    ana.press(4, "rematch");
    ben.press(4, "rematch");
    let sight = ana.at(5);
    assert_eq!((sight.seat, &sight.record), (Some(Side::Second), &None));
    assert_eq!(sight.view.score.as_deref(), Some("Score: Ben 0, You 1"));
    assert!(ana.try_at(3, json!({"press": "resign"})).is_some());
    ben.play(5, "2");
}

#[test]
fn only_a_token_holds_a_seat_and_nobody_gets_help() {
    let server = Running::new("");
    let [mut ana, mut ben] = Peer::pair(&server, "connect4", json!({"second": "expert"}));
    let mut cleo = Peer::join(&server, "Cleo");
    assert_eq!(cleo.at(0).seat, None);
    let drop = || json!({"drop": 0});
    assert_eq!(ben.try_at(0, drop()).unwrap(), "It is not your turn.");
    assert!(cleo.try_at(0, drop()).unwrap().contains("watching"));
    for help in ["hint", "values", "review", "find"] {
        assert!(ana.try_at(0, json!({"press": help})).is_some(), "{help}");
    }
    ana.until(|sight| sight.view.notes == ["One person is watching."]);

    // Ana's second tab has her seat, and the same move from both counts once.
    let mut again = Peer::join(&server, "Ana");
    assert_eq!(again.try_at(0, drop()), None);
    assert_eq!(ana.try_at(0, drop()), None);
    ben.play(1, "2");
    assert_eq!(ana.try_at(0, drop()), None);
    assert_eq!(position(cleo.at(2)), "12");
    assert_eq!(position(ana.at(2)), "12");

    std::mem::drop((ana, again));
    let sight = ben.until(|sight| sight.view.players[0].connected == Some(false));
    assert!(sight.view.notes[0].starts_with("Ana is not connected."));
    let heard = ben.heard.concat() + &cleo.heard.concat() + &server.log();
    assert!(!heard.contains(&token("Ana")));
}

/// All that the breaker and a watcher are sent before the end, through refusals, a take-back and
/// a new connection.
fn heard_of(secret: &str) -> Vec<Vec<String>> {
    let server = Running::new("");
    let options = json!({"colors": "6", "secret": "aaaa"});
    let [mut ana, mut ben] = Peer::pair(&server, "mastermind", options);
    let mut cleo = Peer::join(&server, "Cleo");
    ana.until(|sight| !sight.view.notes.is_empty());
    // Each waits for each change, so that the same ones are sent in every run.
    let step = |peers: [&mut Peer; 2], step, notes: usize| {
        for peer in peers {
            peer.until(|sight| sight.step == step && sight.view.notes.len() == notes);
        }
    };
    ben.play(0, secret);
    assert_eq!(secret_in(ben.at(1)), secret);
    step([&mut ana, &mut cleo], 1, 1);
    ana.play(1, "aabb");
    step([&mut ana, &mut cleo], 2, 1);
    let buttons = [
        "hint", "count", "reveal", "review", "why", "rematch", "agree",
    ];
    let odd = [
        json!({"type": "cd"}),
        json!({"counts": [4, 0]}),
        json!({"select": 0}),
    ];
    for action in buttons
        .map(|it| json!({"press": it}))
        .into_iter()
        .chain(odd)
    {
        assert!(ana.try_at(2, action.clone()).is_some(), "{action}");
        assert!(cleo.try_at(2, action).is_some());
    }
    ana.press(2, "undo");
    step([&mut ana, &mut cleo], 2, 2);
    ben.press(2, "agree");
    step([&mut ana, &mut cleo], 3, 1);
    ana.play(3, "bbaa");
    step([&mut ana, &mut cleo], 4, 1);
    let before_the_end = vec![
        ana.heard.clone(),
        cleo.heard.clone(),
        Peer::join(&server, "Ana").heard,
    ];

    ana.press(4, "resign");
    assert_eq!(secret_in(cleo.at(5)), secret);
    before_the_end
}

#[test]
fn the_breaker_and_a_watcher_learn_nothing_of_the_secret_but_the_counts() {
    // The first two give the same counts to both guesses. The third shows that a change is seen.
    let heard = ["acde", "fafc", "ccda"].map(heard_of);
    assert_eq!(heard[0], heard[1]);
    assert_ne!(heard[0], heard[2]);
    assert!(heard[0].iter().all(|messages| !messages.is_empty()));
}

#[test]
fn a_name_is_only_text_and_bad_rules_open_no_room() {
    let server = Running::new("");
    let mut peer = Peer::knock(&server, ROOM, "\u{1b}[2JAna", connect4());
    assert!(matches!(peer.refused(), (reason, true) if reason.contains("name")));
    let wide = json!({"game": "connect4", "options": {"width": "99"}});
    assert!(
        Peer::knock(&server, ROOM, "Ana", wide)
            .refused()
            .0
            .contains("26")
    );
    let (reason, lasting) = Peer::knock(&server, ROOM, "Ben", Value::Null).refused();
    assert!(reason.starts_with("There is no such game") && lasting);

    let name = "<b>{ $x }'); --";
    let mut ana = Peer::knock(&server, ROOM, name, connect4());
    ana.at(0);
    assert_eq!(Peer::join(&server, "Ben").at(0).view.players[0].name, name);
    assert!(!server.log().contains('\u{1b}') && !server.log().contains(name));
}
