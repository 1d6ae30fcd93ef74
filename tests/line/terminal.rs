//! What only happens on a terminal: the hidden secret, colour, and what is offered at the end.

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::json;

use crate::home::{Home, PIONS, UNHURRIED, assert_in_order, one_by_one};
use crate::live::Live;

/// The program on a terminal of 80 columns, with its environment as `prepare` leaves it.
fn spawn(home: &Home, arguments: &str, prepare: impl Fn(&mut CommandBuilder)) -> Live {
    let mut command = CommandBuilder::new(PIONS);
    command.args(arguments.split_whitespace().chain(["--plain"]));
    command.env_clear();
    command.env("TERM", "xterm");
    command.env("LANG", "en_GB.UTF-8");
    command.env("NO_COLOR", "1");
    command.env("PIONS_HOME", home.0.path());
    prepare(&mut command);
    let pair = native_pty_system().openpty(PtySize::default()).unwrap();
    let child = pair.slave.spawn_command(command).unwrap();
    let screen = pair.master.try_clone_reader().unwrap();
    Live::new(child, pair.master.take_writer().unwrap(), screen)
}

fn terminal(home: &Home, arguments: &str) -> Live {
    spawn(home, arguments, |_| {})
}

#[test]
fn the_secret_never_shows_and_the_guesses_after_it_do() {
    for (lang, refused, counts) in [
        ("en", "not a code", "aaaa  0 exact, 0 misplaced"),
        ("fr", "pas un code", "aaaa  0 bien placé, 0 mal placé"),
    ] {
        let home = Home::new();
        let mut game = terminal(&home, &format!("mastermind --maker human --lang {lang}"));
        game.see("> ").press(b"edez\r").see(refused);
        game.see("> ")
            .press("bb\x15edé\x7fec\r".as_bytes())
            .see("10.\r\n> ");
        let output = game
            .enter("aaaa")
            .see("aaaa\r\n")
            .see(counts)
            .enter("quit")
            .end();
        assert!(!output.contains("ede"), "{output}");
        assert!(!home.record("g1").to_string().contains("edec"));
        home.run("resume", "edec").shows(&["You found edec in 2"]);
    }
}

#[test]
fn lines_pasted_after_the_secret_are_kept() {
    let home = Home::new();
    let mut game = terminal(&home, "mastermind --maker human");
    game.see("> ")
        .press(b"edec\raaaa\redec\r")
        .see("You found edec in 2");
}

#[test]
fn control_keys_leave_the_hidden_prompt_and_any_other() {
    for (maker, key) in [
        ("human", b"\x03"),
        ("human", b"\x04"),
        ("computer", b"\x04"),
    ] {
        let home = Home::new();
        let mut game = terminal(&home, &format!("mastermind --maker {maker}"));
        // A terminal only adds the carriage return once it is back in its usual mode.
        assert!(game.see("> ").press(key).end().ends_with("> \r\n"));
    }
}

#[test]
fn colour_adds_nothing_to_the_text_and_obeys_no_color() {
    for (arguments, line) in [
        ("connect4 --p2 human --from 12121", "2"),
        ("mastermind --secret abcd", "abce"),
    ] {
        let play = |no_color: &str| {
            let home = Home::new();
            let mut game = spawn(&home, arguments, |command| {
                command.env("NO_COLOR", no_color)
            });
            game.see("> ").enter(line).see("> ").enter("quit").end()
        };
        let screen = |output: &str| {
            let mut parser = vt100::Parser::new(50, 80, 0);
            parser.process(output.as_bytes());
            parser.screen().contents()
        };
        let (colored, plain) = (play(""), play("1"));
        assert!(colored.contains("\x1b[38;") && !plain.contains('\x1b'));
        assert_eq!(screen(&colored), screen(&plain));
    }
}

#[test]
fn a_game_is_followed_by_undo_a_review_a_second_try_and_a_rematch() {
    let home = Home::new();
    let mut game = terminal(
        &home,
        &format!("connect4 --size 5x4 --p2 human {UNHURRIED}"),
    );
    game.enter(&one_by_one("3322415"))
        .see("Type review or rematch");
    game.enter("4").see("The game is over.");
    game.enter("undo").see("Player 1 (X) to play.");
    game.enter("5;review")
        .see("Turning point: move 4")
        .see("play move 4 again");
    game.enter("8").see("from 1 to 7");
    game.enter("3").see("|   |(X)| X | ! |   |");
    game.enter("retry 6")
        .see("X: Computer (Expert)")
        .see("Your turn (O).");
    game.enter("1").see("The computer (X) wins.");
    game.enter(";;rematch").see("X: Player 1");
    game.enter("2;quit").see("pions resume g3").end();
    assert_eq!(home.record("g2")["start"], json!([3, 3, 2, 2, 4]));
    assert_eq!(home.record("g3")["moves"], json!([2]));
}

#[test]
fn mastermind_and_its_puzzles_offer_more_too() {
    let home = Home::new();
    let mut game = terminal(&home, "mastermind --pegs 2 --secret ab --lang fr");
    let output = game.enter("ab;revoir;revanche;aide;quitter").end();
    assert_in_order(&output, &["trouvé ab", "Analyse", "Essai 1 sur 10"]);
    assert!(
        output.lines().all(|line| line.chars().count() <= 80),
        "{output}"
    );

    let mut puzzles = terminal(&home, &format!("mastermind puzzle --seed 1 {UNHURRIED}"));
    puzzles.enter("solution;next;solution;;");
    let mut clues = || puzzles.see("  1. ").until("Only one");
    assert_ne!(clues(), clues());
    puzzles.end();
}

#[test]
fn a_long_search_gives_a_sign_of_life() {
    let home = Home::new();
    let mut review = terminal(
        &home,
        &format!("connect4 review --size 12 f --threads 1 {UNHURRIED}"),
    );
    review.see("Moves reviewed so far: 0 of 1");
}

#[test]
fn games_go_to_the_data_folder_of_the_platform() {
    let home = Home::new();
    let mut game = spawn(&home, "connect4 --p2 human", |command| {
        command.env_remove("PIONS_HOME");
        command.env("HOME", home.0.path());
    });
    game.enter("4;quit").end();
    let data = match cfg!(target_os = "macos") {
        true => "Library/Application Support",
        false => ".local/share",
    };
    assert!(
        home.0
            .path()
            .join(data)
            .join("pions/games/g1.json")
            .exists()
    );
}

#[test]
fn the_hidden_prompt_breaks_between_words() {
    let home = Home::new();
    let mut game = terminal(&home, "mastermind --maker human --lang fr");
    let shown = game.until("> ");
    assert!(
        shown.lines().all(|line| line.chars().count() <= 80),
        "{shown}"
    );
}
