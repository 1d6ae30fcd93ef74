//! `pions GAME learn`.

use serde_json::Value;

use crate::home::{Home, pions};

fn is_done(home: &Home, arguments: &str) -> Value {
    home.run(&format!("{arguments} --json"), "").json()["done"].clone()
}

#[test]
fn a_connect4_lesson_is_taken_to_its_end_and_remembered() {
    let home = Home::new();
    assert_eq!(is_done(&home, "connect4 learn win-and-block"), false);
    let run = home.run("connect4 learn", ";1;4;hint;1;5;2");
    run.quiet().shows(&[
        "Forcing runs",
        "Exercise 1 of 4",
        "A threat is an empty cell",
        "you can complete a line right now",
        "Exercise 2 of 4",
        "Where would X play",
        "Next lesson: The centre.",
        "Lesson done.",
    ]);
    assert_eq!(is_done(&home, "connect4 learn win-and-block"), true);
    assert_eq!(is_done(&home, "connect4 learn centre"), false);
    (home.run("connect4 learn", ";").quiet()).shows(&["The grid is empty."]);
}

#[test]
fn a_mastermind_lesson_is_taken_from_the_menu_in_french() {
    let run = pions("--lang fr", "suivre;2;;1 0;2 0;1 2;1 1;1 2");
    (run.quiet()).shows(&[
        "ils ont 2 pions identiques",
        "Exercice 4 sur 4",
        "Leçon terminée",
    ]);
}

#[test]
fn an_unknown_lesson_and_other_rules_are_refused() {
    pions("connect4 learn places", "").fails(2, "Choose win-and-block, centre");
    pions("connect4 learn --size 5x4", "").fails(2, "usual rules");
    pions("mastermind learn --pegs 5", "").fails(2, "usual rules");
}
