//! The menu, its forms, and what they remember.

use crate::{home, records, start};

#[test]
fn a_default_game_takes_two_keys() {
    let home = home();
    start(&home, "")
        .play("\r\r")
        .shows("7×6 grid")
        .shows("Your turn (X).")
        .shows("Medium");
    start(&home, "")
        .play("2\r")
        .shows("4 pegs, 5 colours")
        .shows("Guess 1 of 10");
}

#[test]
fn choices_and_the_language_are_remembered() {
    let home = home();
    let mut pty = start(&home, "");
    pty.play("1↓↓←←←↓↓↓12↓↓")
        .click("‹")
        .play("\r")
        .shows("12×6 grid, 3 in a line")
        .shows("Player 2");
    pty.play("⎋").click("Language").shows("Parties jouées");
    assert!(pty.press("q").finish().success());
    start(&home, "")
        .play("\r\r")
        .shows("Puissance 4")
        .shows("12×6");
    start(&home, "--lang en").shows("Past games");
}

#[test]
fn settings_that_do_not_go_together_are_explained_and_start_nothing() {
    let home = home();
    let mut pty = start(&home, "");
    pty.play("1↑↑8").shows("! ").play("\r").shows("New game");
    pty.play("←").hides("! ").play("\r").shows("7 in a line");
}

#[test]
fn turns_follow_the_rules_unless_they_are_changed() {
    let home = home();
    start(&home, "")
        .play("2↑→←↑↑↑↑↑64\r")
        .shows("64 pegs")
        .hides("of 10.");
    start(&home, "")
        .play("2↑3↑↑↑↑↑4\r")
        .shows("4 pegs")
        .shows("Guess 1 of 3");
}

#[test]
fn past_games_are_continued_and_reviewed() {
    let home = home();
    start(&home, "mastermind --secret abcd")
        .play("abcd\r")
        .press("q")
        .finish();
    start(&home, "connect4 --p2 human")
        .play("445")
        .press("q")
        .finish();
    std::fs::write(home.path().join("games/g9.json"), "{").unwrap();
    let mut pty = start(&home, "");
    pty.play("c").shows("column 5.");
    pty.play("⎋4")
        .shows("2 games")
        .shows("Found in 1 *")
        .hides("1 won")
        .shows("One file cannot be read");
    pty.play("\r").shows("column 5.");
    pty.play("⎋").click("Found in 1").shows("Guess 1: abcd");
    start(&home, "mastermind --pegs 1 --colors 2")
        .play("a\rb\r⎋4")
        .shows("1 won");
}

#[test]
fn the_date_of_a_past_game_shows_even_where_its_column_does_not_fit() {
    let home = home();
    let mut pty = start(&home, "mastermind --secret abcd --lang fr");
    pty.play("abcd\r⎋4").resize(60, 20);
    pty.until("a date under the list", |pty| {
        let text = pty.text();
        let mut under = text.lines().skip_while(|row| !row.contains('▶')).skip(1);
        under.any(|row| row.trim_start().starts_with("20"))
    });
}

#[test]
fn help_covers_the_screen_until_the_next_key() {
    let home = home();
    let mut pty = start(&home, "connect4 --p2 human");
    pty.play("?")
        .shows("take back your last move")
        .shows("▼ more");
    pty.play("↓↓↓↓")
        .shows("▲ back up")
        .play("4")
        .shows("Player 1 (X) to play");
}

#[test]
fn the_rules_scroll_in_a_small_window() {
    let home = home();
    let mut pty = start(&home, "");
    pty.play("6→")
        .resize(60, 20)
        .see("▼ more")
        .hides("adversary");
    pty.press("↓↓↓↓↓").see("▲ back up").shows("adversary");
}

#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_play_goes_on() {
    let home = home();
    std::fs::write(home.path().join("games"), "not a folder").unwrap();
    let mut pty = start(&home, "connect4 --p2 human");
    pty.play("4")
        .shows("! ")
        .play("5")
        .hides("! ")
        .shows("column 5.");
}

#[test]
fn deleted_games_all_come_back() {
    let home = home();
    let mut pty = start(&home, "connect4 --p2 human --size 5x4");
    pty.play("1212121n3h⎋4")
        .shows("2 games")
        .shows("after one move");
    pty.shows("Unfinished *").shows("* Practice (hints)");
    let texts = || {
        Vec::from_iter(
            records(&home)
                .into_iter()
                .map(|it| std::fs::read(it).unwrap()),
        )
    };
    let before = texts();
    pty.answer("\x1b[3~").shows("Deleted: ").shows("one game");
    pty.answer("\x1b[3~").shows("0 games");
    assert!(texts().is_empty());
    pty.play("uu").shows("2 games").hides("undelete");
    assert!(texts().len() == 2 && texts().iter().all(|text| before.contains(text)));
}

#[test]
fn a_form_takes_names_presets_and_only_whole_numbers() {
    let home = home();
    let mut pty = start(&home, "");
    pty.play("1↓↓←←←↓Quentin ?\x7f\x7f↓").paste("Zoé");
    pty.play("↓3.5\r").shows("whole number").shows("New game");
    pty.play("5\r").shows("Quentin (X)").shows("O  Zoé");
    pty.play("o").shows("New game").shows("Zoé");
    pty.play("⎋⎋2↓↓↓→→\r").shows("5 pegs, 8 colours");
    pty.play("⎋5↓↓↓↓red,green,blue\r").shows("B blue");
}

#[test]
fn the_analysis_board_and_a_challenge_are_behind_the_first_menu() {
    let home = home();
    let mut pty = start(&home, "");
    pty.play("81↓4↓4↓↓22\r")
        .shows("Analysis board")
        .shows("draws");
    pty.play("⎋2\rabcd\r")
        .shows("The code is hidden")
        .click("link");
    let screen = pty.text();
    let link = screen.lines().find(|row| row.starts_with('?')).unwrap();
    pty.paste(link).play("abcd\r").shows("You found abcd");
}

#[test]
fn a_lesson_is_taken_from_the_menu() {
    let home = home();
    let mut pty = start(&home, "");
    pty.play("l\r")
        .shows("Exercise 1 of 4")
        .shows("A threat is");
    pty.play("1").shows("Look again");
    pty.play("4").shows("Well done!");
    pty.play("\r1n5n2").shows("Lesson done.");
    pty.play("n").shows("The centre");
    pty.play("⎋")
        .shows("✓ Win and block")
        .shows("▶   The centre");
    pty.play("→\r").shows("Reading the counts");
}
