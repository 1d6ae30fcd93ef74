//! Connect Four: games, reviews and puzzles.

use std::process::Command;

use crate::pty::{self, Pty};
use crate::{home, program, start};

/// X to play. Column 6 wins, 5 and 7 draw, the others lose in 2.
const LATE: &str = "44445333352342122267";

#[test]
fn arrows_digits_letters_and_the_mouse_play_a_whole_game() {
    let home = home();
    let mut pty = start(&home, "connect4 --p2 human");
    pty.shows("(x)")
        .play("\r")
        .shows("[X]")
        .shows("column 4.")
        .shows("(o)");
    pty.play("→→→ ").shows("column 7.");
    pty.play("3g").shows("Player 1 (X) to play");
    let (_, labels) = pty.find("1      2      3");
    pty.mouse(35, (12, labels - 5)).shows("▼2▼");
    pty.mouse(0, (12, labels - 5)).shows("column 2.");
    pty.play("7A").shows("Player 1 (X) wins!");
    assert_eq!(pty.text().matches("★X★").count(), 4);
    pty.hides("drop").play("5").shows("The game is over.");
}

#[test]
fn a_game_against_the_computer_ends_and_the_rematch_swaps_colours() {
    let home = home();
    let mut pty = start(
        &home,
        "connect4 --size 4x4 --connect 3 --p1 expert --p2 human",
    );
    pty.play("n").shows("not over");
    pty.play("←").hides("not over").play("r").shows("not over");
    for column in "1234".repeat(4).chars() {
        if !pty.text().contains("rematch") {
            pty.play(&column.to_string());
        }
    }
    pty.shows("The computer (X) wins.").shows("O  You");
    pty.click("rematch").shows("X  You").shows("Your turn (X).");
}

#[test]
fn a_refused_move_says_why_and_costs_nothing() {
    let home = home();
    let mut pty = start(&home, "connect4 --p2 human --size 4x2");
    for keys in ["111", "9", "0", "é"] {
        pty.play(keys).shows("! ").shows("Player 1 (X) to play");
    }
    pty.play("2").hides("! ").shows("Player 2 (O) to play");
}

#[test]
fn values_hints_undo_and_redo_follow_the_position() {
    let home = home();
    let mut pty = start(&home, &format!("connect4 --p2 human --from {LATE}"));
    pty.play("v")
        .shows("6★ wins in 11")
        .shows("5  draws")
        .shows("1  loses in 2");
    pty.play("1").shows("6★ wins in 2").hides("wins in 11");
    pty.play("u")
        .shows("6★ wins in 11")
        .play("y")
        .shows("Player 2 (O) to play");
    pty.play("uv").hides("wins in").hides("★");
    pty.play("h")
        .hides("Play column")
        .play("h")
        .shows("Play column 6")
        .shows("★");
}

#[test]
fn a_letter_that_names_a_column_plays_it() {
    let home = home();
    let mut pty = start(&home, "connect4 --p2 human --size 26");
    pty.play("q")
        .shows("column q.")
        .play("u")
        .shows("column u.");
    pty.shows("F3 undo").answer("\x1bOR").shows("column q.");
    assert!(pty.shows("F10 quit").press("\x1b[21~").finish().success());
}

#[test]
fn a_review_of_the_largest_grid_shows_the_whole_line_and_leaves_its_letters_alone() {
    let home = home();
    // The review of its first moves would not end, so nothing here waits for the engine.
    let mut pty = start(&home, "connect4 --p2 human --size 26");
    pty.play("mnmnmnm").press("\x1b[18~").see("Review");
    pty.shows("F7 try again").shows("F10 quit");
    pty.press("rq").press("\x1b[F").press("?").see("Esc close");
    pty.press("⎋").see("Move 7");
    assert_eq!(pty.text().matches('★').count(), 4, "{}", pty.text());
}

#[test]
fn a_wide_grid_lists_only_the_best_value_and_the_one_under_the_cursor() {
    let home = home();
    // Both players are about to win, so each column is settled at once.
    let mut pty = start(&home, "connect4 --p2 human --size 26 --from bvcwdx");
    pty.idle()
        .answer("\x1b[15~")
        .shows("a★ wins in 1")
        .shows("m  loses in 1");
    pty.hides("n  loses")
        .shows("W X X X W L L")
        .play("→")
        .shows("n  loses in 1");
}

#[test]
fn a_tall_board_follows_the_discs_and_scrolls() {
    let home = home();
    let mut pty = start(&home, "connect4 --p2 human --size 3x26");
    pty.play("3").shows("▲").play(&"1".repeat(25));
    let bottom_row = |pty: &Pty| pty.text().lines().any(|row| row.contains("▐O▌ · ▐X▌"));
    assert!(!bottom_row(pty.shows("[O]")));
    assert!(bottom_row(pty.play("↓↓↓").hides("[O]")));
}

#[test]
fn discs_fall_while_the_next_keys_are_already_played() {
    let home = tempfile::tempdir().unwrap();
    let command = pty::command(program(), home.path(), "connect4 --p2 human");
    let mut pty = Pty::spawn(command, (80, 24));
    let (_, bottom) = pty.see("(x)").find("(x)");
    pty.press("4").see("column 4.");
    pty.until("the disc at rest", |pty| pty.text().contains("(o)"));
    assert_eq!(pty.find("[X]").1, bottom);
    pty.press("737271").see("Player 1 (X) wins!").see("★X★");
}

#[test]
fn a_review_opens_on_the_turning_point_and_lets_the_player_try_again() {
    let home = home();
    let mut pty = start(&home, &format!("connect4 --p2 human --from {LATE}"));
    pty.play("1657").shows("Player 2 (O) wins!");
    pty.play("r")
        .shows("Move 21: X plays 1")
        .shows("(mistake, loses");
    let (x, y) = pty.find("!");
    let background = |pty: &Pty, x: usize| pty.screen().cell(y as u16, x as u16).unwrap().bgcolor();
    assert_ne!(
        background(&pty, x + 2),
        background(&pty, x + 3),
        "the cell is lit"
    );
    pty.play("→")
        .shows("Move 22: O plays 6")
        .shows("best")
        .shows("◆");
    pty.play("→→→").shows("Move 24").shows("★O★");
    pty.click("◆").shows("Move 21").play("→t").shows("Move 21");
    pty.play("r")
        .shows("Your turn (X).")
        .shows("Computer (Expert)");
    pty.play("6")
        .shows("The computer (O) played")
        .play("⎋")
        .shows("Move 21");
}

#[test]
fn a_puzzle_answers_a_wrong_try_and_is_solved() {
    let home = home();
    let args = "connect4 puzzle --moves 2";
    let mut batch = Command::new(program());
    let json = batch
        .args(args.split(' '))
        .args(["--seed", "1", "--time", "600", "--json"])
        .output()
        .unwrap();
    let puzzle: serde_json::Value = serde_json::from_slice(&json.stdout).unwrap();
    let right = puzzle["column"].to_string();
    let position = puzzle["position"].as_str().unwrap();
    let columns = (1..=7).map(|column| column.to_string());
    let mut open = columns.filter(|column| position.matches(column).count() < 6);
    let wrong = open.clone().find(|column| *column != right).unwrap();

    let mut pty = start(&home, args);
    pty.idle().shows("win in 2").hides("undo");
    pty.play(&wrong)
        .shows("win in 2")
        .shows("undo")
        .hides("Right!");
    pty.play(&right).shows("Right!").shows("win in 1");
    assert!(open.any(|column| pty.play(&column).text().contains("Solved")));
    pty.play("n")
        .shows("win in 2")
        .play("s")
        .shows("Here is the solution");
}

#[test]
fn a_review_is_a_board_to_explore() {
    let home = home();
    let mut pty = start(&home, &format!("connect4 --p2 human --from {LATE}"));
    pty.play("1657r").shows("←→ step").hides("←→ aim");
    pty.play("x").shows("Find a better").hides("★");
    pty.play("2")
        .shows("Not column 2")
        .play("6")
        .shows("Found!");
    pty.play("⎋").shows("Move 21: X plays 1");
    pty.play("m")
        .shows("▼")
        .play("⎋⎋")
        .shows("Player 2 (O) wins!");
}
