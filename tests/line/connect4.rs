//! Whole games of Connect Four.

use serde_json::json;

use crate::home::{Home, PIONS, UNHURRIED, finish, one_by_one, pions};
use crate::live::Live;

const FRIENDS: &str = "connect4 --p2 human";

#[test]
fn each_side_can_win_and_a_full_grid_is_a_draw_in_both_languages() {
    for (moves, english, french) in [
        ("1212121", "Player 1 (X) wins!", "Le joueur 1 (X) a gagné !"),
        (
            "12123242",
            "Player 2 (O) wins!",
            "Le joueur 2 (O) a gagné !",
        ),
        ("1212212134344343", "Draw", "Partie nulle"),
    ] {
        for (lang, result) in [("en", english), ("fr", french)] {
            let run = pions(
                &format!("{FRIENDS} --size 4 --lang {lang}"),
                &one_by_one(moves),
            );
            let output = run.quiet().stdout;
            assert!(
                output.lines().last().unwrap().starts_with(result),
                "{output}"
            );
            assert_eq!(output.matches("+---+---+---+---+").count(), moves.len() + 1);
        }
    }
}

#[test]
fn the_classroom_game_ends_with_its_line_marked() {
    let grid = "\
|   |   |   |   |   |   |   |   |
|   |   |   |   |   |   |   |[X]|
|   |   |   |   |   |   |[X]| O |
|   |   |   |   |   |[X]| X | O |
| X |   |   |   |[X]| O | O | O |
+---+---+---+---+---+---+---+---+
  1   2   3   4   5   6   7   8
";
    for (lang, result) in [
        ("en", "Player 1 (X) wins!"),
        ("fr", "Le joueur 1 (X) a gagné"),
    ] {
        let arguments = format!("puissance4 --size 8 --p2 human --lang {lang}");
        let run = pions(&arguments, &one_by_one("56677818788"));
        run.quiet().shows(&["8×8", grid, result]);
    }
}

#[test]
fn the_computer_wins_from_either_seat_and_can_be_beaten() {
    let expert = format!("connect4 --size 5x4 {UNHURRIED}");
    pions(
        &format!("{expert} --from 112233 --p1 expert --p2 human"),
        "",
    )
    .shows(&[
        "The computer (X) played column 4.",
        "The computer (X) wins.",
    ]);
    pions(
        &format!("{expert} --from 121252 --p2 expert --lang fr"),
        "5",
    )
    .shows(&["(O) a joué en colonne 2.", "ordinateur (O) a gagné."]);
    let home = Home::new();
    let mut game = Live::piped(&home, "connect4 --size 5x4 --from 3322");
    let blocked = game.enter("4").see("(O) played column ").until(".");
    game.enter(if blocked == "1" { "5" } else { "1" })
        .see("You (X) win!")
        .end();
}

#[test]
fn two_computers_need_no_input_and_a_seed_repeats_their_game() {
    let watch = |seed| {
        let arguments = format!("connect4 --size 5x4 --p1 easy --p2 beginner --seed {seed}");
        let home = Home::new();
        let output = home.run(&arguments, "").quiet().stdout;
        assert_eq!(home.games()[0]["over"], true);
        output
    };
    assert_eq!(watch(1), watch(1));
    assert!((2..6).any(|seed| watch(seed) != watch(1)));
}

#[test]
fn bad_input_is_explained_and_never_costs_a_turn() {
    let home = Home::new();
    let mut input = b"1\n1\n1\n9\n0\n\nplease\n99999999999999999999999\n\xff\xfe\n".to_vec();
    input.extend("4".repeat((1 << 20) + 1).bytes().chain(*b"\n"));
    input.extend("x".repeat(1 << 19).bytes().chain(*b"\n  B # at last\r\n"));
    let mut command = home.command(PIONS, &format!("{FRIENDS} --size 4x2"));
    let run = finish(&mut command, &input).shows(&[]).complains(&[
        "is full",
        "no column 9",
        "count from 1",
        "No column was given",
        "not a column",
        "no column 9",
        "not text",
        "longer than 1 MiB",
        "not a column",
    ]);
    assert!(run.stdout.len() + run.stderr.len() < 5000);
    assert_eq!(home.record("g1")["moves"], json!([1, 1, 2]));
}

#[test]
fn the_commands_work_in_either_language() {
    for words in [
        "help;hint;hint;undo;redo;undo;quit",
        "AIDE;indice;indice;annuler;refaire;annuler;Quitter",
    ] {
        let home = Home::new();
        let arguments = format!("{FRIENDS} --size 5x4 --from 1122 {UNHURRIED}");
        let run = home.run(&arguments, &format!("3;3;{words};4")).quiet();
        run.shows(&[
            "line up 4 discs",
            "quit: leave",
            "Play column 4",
            "pions resume g1",
        ]);
        assert_eq!(home.record("g1")["moves"], json!([3]));
    }
}

#[test]
fn undo_also_takes_back_the_reply_of_the_computer() {
    let home = Home::new();
    home.run("connect4 --p2 beginner", "undo;4;undo")
        .complains(&["nothing to undo"]);
    assert_eq!(home.record("g1")["moves"], json!([]));
}

#[test]
fn every_letter_is_a_column_on_the_widest_board() {
    let home = Home::new();
    home.run(&format!("{FRIENDS} --size 26"), "h;q;u;26")
        .quiet();
    assert_eq!(home.record("g1")["moves"], json!([8, 17, 21, 26]));
}

#[test]
fn the_board_and_the_values_can_be_had_in_words() {
    let arguments = format!("{FRIENDS} --size 4x2 --connect 3 --from 1122 {UNHURRIED}");
    pions(&arguments, "board;values").quiet().shows(&[
        "Column 1, full, from the bottom: X, O.",
        "Column 3: empty.",
        "Column 3: wins in 1 (best)",
    ]);
}

#[test]
fn a_closed_pipe_ends_the_game_quietly() {
    let (reader, writer) = std::io::pipe().unwrap();
    drop(reader);
    let home = Home::new();
    finish(home.command(PIONS, FRIENDS).stdout(writer), b"4\n4\n").quiet();
}

#[test]
fn a_game_has_no_json() {
    pions("connect4 --json", "").fails(2, "no JSON form");
}

#[test]
fn a_column_beyond_the_board_points_to_help_and_not_to_a_flag() {
    let run = pions(FRIENDS, "q;8").complains(&["or quit to leave", "or quit to leave"]);
    assert!(!run.stderr.contains("--size"), "{run:?}");
}

#[test]
fn the_computer_as_a_seat_is_the_medium_level() {
    pions("connect4 --p2 computer", "").shows(&["O: Computer (Medium)"]);
}

#[test]
fn links_follow_the_address_of_the_site_and_open_again() {
    let home = Home::new();
    let mut command = home.command(PIONS, FRIENDS);
    command.env("PIONS_SITE", "https://example.org/pions/#games");
    let run = finish(&mut command, b"4\n5\nlien\n").quiet();
    let run = run.shows(&["Link to this position: https://example.org/pions/?pos=45\n"]);
    let link = run
        .stdout
        .split_whitespace()
        .find(|it| it.contains("?game="));
    pions(&format!("open {}", link.unwrap()), "").shows(&["Player 2 (O) played column 5."]);
}

#[test]
fn a_plan_is_drawn_and_said() {
    pions("open 25555253", "values;plan;board").quiet().shows(&[
        "| * | * | * |   | X!| * | * |\n|   |   |   | *!| O |   |   |\n",
        "|   | O |x1!|   | X |   |   |\n|   | X!| O | a | O | a |   |\n",
        "* a claim",
        "a threat at column 4, row 3",
        "> board",
        "The plan claims: column 1, row 4; column 2, row 4",
        "Its pairs: column 4, row 1 with column 6, row 1.",
    ]);
}

#[test]
fn a_board_without_marks_is_the_grid_that_the_library_writes_and_reads() {
    for width in [7, 19, 20, 26] {
        let rules = pions_connect4::Rules::new(width, 4, 4).unwrap();
        let won = pions_connect4::Position::parse(rules, "[1,2,1,2,1,2,1]").unwrap();
        pions(
            &format!("{FRIENDS} --size {width}x4"),
            &one_by_one("1212121"),
        )
        .shows(&[&won.grid()]);
    }
}
