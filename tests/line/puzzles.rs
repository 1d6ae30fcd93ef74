//! The puzzles of both games, solved from what their JSON says.

use pions_connect4::Position;
use pions_mastermind::{Rules, parse_code};

use crate::home::{Home, UNHURRIED, pions};
use crate::live::Live;

fn connect4(flags: &str) -> String {
    format!("connect4 puzzle --seed 5 --moves 2 {UNHURRIED} {flags}")
}

fn mastermind(flags: &str) -> String {
    format!("mastermind puzzle --seed 5 {UNHURRIED} {flags}")
}

#[test]
fn a_connect4_puzzle_refutes_a_wrong_try_and_is_won_by_its_column() {
    let puzzle = pions(&connect4("--json"), "").json();
    assert_eq!(puzzle["moves"], 2);
    let position = Position::parse(Default::default(), puzzle["position"].as_str().unwrap());
    let (position, key) = (position.unwrap(), &puzzle["column"]);
    let wrong = position.playable().find(|column| *key != column.number());

    let home = Home::new();
    let mut game = Live::piped(&home, &connect4(""));
    game.see(&position.grid()).see("win in 2");
    let answer = game
        .enter(&wrong.unwrap().number().to_string())
        .see("\n> ")
        .until("to play and win in 2");
    assert!(
        answer.lines().count() > 2 && !answer.contains("Right"),
        "{answer}"
    );
    game.enter(&key.to_string()).see("Right!").see("win in 1");
    let last = game.enter("hint;hint").see("Play column ").until(".");
    game.enter(&last).see("[").see("Solved").end();
}

#[test]
fn a_mastermind_puzzle_has_one_solution_and_says_which_clue_a_try_breaks() {
    let puzzle = pions(&mastermind("--json"), "").json();
    let rules = Rules::default();
    let code =
        |text: &serde_json::Value| parse_code(rules, None, text.as_str().unwrap()).unwrap().0;
    let clues = puzzle["clues"].as_array().unwrap();
    let fitting = rules.codes().filter(|secret| {
        clues.iter().all(|clue| {
            let counts = rules.score(secret, &code(&clue["guess"]));
            clue["exact"] == counts.exact() && clue["misplaced"] == counts.misplaced()
        })
    });
    assert_eq!(Vec::from_iter(fitting), [code(&puzzle["secret"])]);

    let (wrong, secret) = (code(&clues[0]["guess"]), code(&puzzle["secret"]));
    let lines = format!("{wrong};abc;hint;{secret}");
    let solved = pions(&mastermind(""), &lines).complains(&["3 pegs"]);
    solved.shows(&[
        "clue 1 would read 4 exact",
        "> hint\nStep by step",
        "  1. ",
        "]",
        "> ",
        "  2. ",
        "The hardest technique",
        "Solved",
    ]);
    pions(&mastermind("--lang fr"), "solution").shows(&[&format!("Le code est {secret}.")]);
}

#[test]
fn the_daily_puzzle_depends_on_the_date_alone() {
    for game in ["connect4", "mastermind"] {
        let daily = |flags: &str| {
            let arguments = format!("{game} puzzle --json --difficulty easy {UNHURRIED} {flags}");
            pions(&arguments, "").json()
        };
        let first = daily("--daily 2027-01-31 --threads 1");
        assert_eq!(first, daily("--daily 2027-01-31 --threads 2 --lang fr"));
        assert_ne!(first, daily("--daily 2027-02-01"));
    }
}

#[test]
fn rules_that_allow_no_puzzle_get_a_message() {
    pions(&mastermind("--pegs 1 --colors 2"), "").fails(1, "no puzzle");
    pions("connect4 puzzle --size 3 --connect 3 --moves 9 --json", "").fails(1, "1 to 5 moves");
}

#[test]
fn a_theme_is_chosen_by_its_flag() {
    let defence = format!("connect4 puzzle --seed 5 --theme defence --difficulty easy {UNHURRIED}");
    let puzzle = pions(&format!("{defence} --json"), "").json();
    let run = pions(&defence, &puzzle["column"].to_string()).quiet();
    run.shows(&[
        "find the only defence",
        "holds",
        "Theme: The only defence",
        "Solved",
    ]);
    assert_eq!(
        pions(&mastermind("--theme count --json"), "").json()["theme"],
        "count"
    );
    pions(&mastermind("--theme defence"), "").fails(2, "only-place, count");
}
