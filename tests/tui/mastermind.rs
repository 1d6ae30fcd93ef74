//! Mastermind: games from both seats, the review, puzzles and the assistant.

use std::process::Command;

use crate::{home, program, records, start};

#[test]
fn typing_arrows_the_mouse_and_copying_win_a_game_that_is_then_reviewed() {
    let home = home();
    let mut pty = start(&home, "mastermind --secret cabe");
    pty.play("v").shows("625 codes left");
    pty.play("aAb2\r")
        .shows("● ● · ·  2  0")
        .shows("68 codes left");
    pty.play("↑↑→↓→↑→↓↓\r").shows("○ ○ ○ ·  0  3");
    pty.play("u")
        .shows("Guess 2 of 10")
        .play("=c\r")
        .shows("● ● ● ·  3  0");
    pty.play("cabd\x7f");
    let (x, y) = pty.find("▗▇d");
    pty.mouse(0, (x + 7, y))
        .click("confirm")
        .shows("You found cabe in 3");
    pty.play("r")
        .answer("\x1b[H")
        .shows("Guess 1: aabb")
        .shows("· ● ● ·")
        .shows("68");
    pty.play("↓").shows("Guess 2: cabb");
    pty.play("⎋n").shows("Guess 1 of 10");
}

#[test]
fn a_refused_guess_says_why_and_costs_no_turn() {
    let home = home();
    let mut pty = start(&home, "mastermind --no-repeats --secret abcd --turns 1");
    pty.play("z").shows("! ").shows("“z”");
    pty.play("r").shows("not over");
    pty.play("ab\r").shows("! ");
    pty.play("ca\r")
        .shows("appears twice")
        .shows("Guess 1 of 1");
    pty.play("d").shows("The row is full");
    pty.play("\x7fe\r").shows("No turns left").shows("secret");
}

#[test]
fn a_secret_leaves_no_trace_on_the_terminal() {
    let output = |secret: &str| {
        let home = home();
        let mut pty = start(&home, "mastermind --maker human");
        pty.play(secret)
            .shows("?")
            .play("\r")
            .shows("Guess 1 of 10");
        pty.output.clone()
    };
    // Every byte is the same, colours included, whatever is typed.
    assert!(output("cabze") == output("ddaxa"));

    let home = home();
    let mut pty = start(&home, "mastermind --maker human");
    pty.play("cabe\rcabe\r").shows("You found cabe in 1");
}

#[test]
fn the_computer_breaks_a_code_and_a_wrong_count_is_corrected() {
    let home = home();
    let mut pty = start(
        &home,
        "mastermind --maker human --breaker computer --pegs 1 --colors 2",
    );
    pty.play("\r").shows("Give the two counts");
    pty.play("00\r")
        .shows("Guess 2")
        .play("00\r")
        .shows("No code fits");
    pty.play("1").shows("The computer found");
}

#[test]
fn the_assistant_takes_edits_and_corrects_clues() {
    let home = home();
    let mut pty = start(&home, "mastermind assist");
    pty.play("\r").shows("1296 codes left").shows("Best guess");
    pty.play("aabb=0,0\r").shows("256 codes left");
    pty.play("\r00\r")
        .hides("256 codes")
        .play("u")
        .shows("256 codes left");
    pty.play("aaaa10\r")
        .shows("Conflict")
        .shows("!  1")
        .shows("!  2");
    pty.play("1").hides("Conflict").play("u").shows("Conflict");
    pty.play("\t")
        .shows("Change clue 2")
        .play("⎋")
        .shows("Conflict");
    pty.play("\t").answer("\x1b[3~").shows("256 codes left");
    pty.play("\t→→→→4\r").shows("Solved in 1");
}

#[test]
fn no_slip_loses_the_clues_of_the_assistant() {
    let home = home();
    let mut pty = start(&home, "mastermind assist");
    pty.play("\raabb00\r").shows("256 codes left");
    pty.play("ccdd1N").shows("256 codes left");
    pty.play("⎋").shows("256 codes left").hides("erase");
    pty.play("⎋").shows("Past games");
    pty.play("5\r").shows("256 codes left");
    pty.play("n").shows("1296 codes left");
    pty.play("u").shows("256 codes left");
}

#[test]
fn the_smallest_window_shows_every_key_that_works() {
    let home = home();
    let mut pty = start(&home, "mastermind --secret cabe --lang fr");
    pty.play("aabb\ra").resize(60, 20).see("Pions  4 pions");
    for key in ["= copier", "i indice", "v codes", "u annuler", "q quitter"] {
        pty.shows(key);
    }
}

#[test]
fn a_puzzle_marks_the_clues_that_a_try_breaks_and_is_solved() {
    let home = home();
    let mut batch = Command::new(program());
    let json = batch
        .args("mastermind puzzle --seed 1 --time 600 --json".split(' '))
        .output()
        .unwrap();
    let puzzle: serde_json::Value = serde_json::from_slice(&json.stdout).unwrap();
    let [wrong, right] = [&puzzle["clues"][0]["guess"], &puzzle["secret"]]
        .map(|code| format!("{}\r", code.as_str().unwrap()));
    let mut pty = start(&home, "mastermind puzzle");
    pty.play(&wrong).shows("Not quite").shows("!  1");
    pty.play(&right).shows("Solved").hides("!  1");
}

#[test]
fn a_code_wider_than_the_window_follows_the_cursor() {
    let home = home();
    let mut pty = start(&home, "mastermind --pegs 64");
    pty.resize(60, 20)
        .see("▶ ")
        .press(&"a".repeat(61))
        .press("bcd")
        .see("aaabcd")
        .shows("◀");
}

#[test]
fn a_review_goes_to_the_costliest_guess_and_tries_again_from_there() {
    let home = home();
    let mut pty = start(&home, "mastermind review --secret bbce aabb abcd bcbe bbce");
    pty.idle()
        .shows("all codes")
        .shows("Guess 3: bcbe")
        .play("↑")
        .click("◆")
        .shows("Guess 3: bcbe");
    pty.play("↑↑t").shows("Guess 3: bcbe");
    pty.play("r").shows("Guess 3 of 10").shows("You have seen");
    assert!(records(&home).is_empty());
    pty.play("aaaa\r").shows("Guess 4 of 10");
    assert_eq!(records(&home).len(), 1);
    pty.play("⎋").shows("Guess 3: bcbe");
}

#[test]
fn the_smallest_window_keeps_the_rows_of_a_wide_review_in_sight() {
    let home = home();
    let code = "ab".repeat(20);
    let mut pty = start(
        &home,
        &format!("mastermind review --pegs 40 --secret {code} {code}"),
    );
    pty.resize(60, 20).until("the row and its counts", |pty| {
        let is_row = |row: &str| row.contains("▶  1") && row.ends_with("b 40  0");
        pty.text().lines().any(is_row)
    });
}

#[test]
fn the_step_in_focus_has_its_pegs_lit() {
    let home = home();
    let mut pty = start(&home, "mastermind --secret cabe");
    pty.play("dddd\r").hides("!d!");
    pty.play("h").shows("▶1 ").shows("!d!");
    let mut pty = start(&home, "mastermind puzzle");
    pty.play("hh").shows("▶2 ").hides("▶1 ");
    pty.play("<").shows("▶1 ").hides("▶2 ");
}
