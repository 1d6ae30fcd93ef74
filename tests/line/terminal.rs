//! What only happens on a terminal: the hidden secret, colour, and what is offered at the end.

use portable_pty::{CommandBuilder, PtySize, native_pty_system};
use serde_json::json;

use crate::home::{Home, PIONS, UNHURRIED, assert_in_order, one_by_one};
use crate::live::Live;

/// The program on a terminal of 80 columns, with its environment as `prepare` leaves it.
pub fn spawn(home: &Home, arguments: &str, prepare: impl Fn(&mut CommandBuilder)) -> Live {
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

pub fn terminal(home: &Home, arguments: &str) -> Live {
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
        assert!(colored.contains("\x1b[31m") && !plain.contains('\x1b'));
        assert!(!colored.contains("\x1b[38;"), "only sixteen colours");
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
        .see("Type review, rematch");
    game.enter("4").see("The game is over.");
    game.enter("undo")
        .see("stays as it was")
        .see("Player 1 (X) to play.");
    game.enter("redo;review")
        .see("Turning point: move 4")
        .see("Type a move’s number");
    game.enter("8").see("from 1 to 7");
    game.enter("3").see("|   |(X)| X |o1!|   |");
    game.enter("retry 6")
        .see("X: Computer (Expert)")
        .see("Your turn (O).");
    game.enter("1").see("The computer (X) wins.");
    game.enter(";;rematch").see("X: Player 2");
    game.enter("2;quit").see("pions resume g3").end();
    assert_eq!(home.record("g1")["moves"], json!([3, 3, 2, 2, 4, 1, 5]));
    assert_eq!(home.record("g2")["start"], json!([3, 3, 2, 2, 4]));
    assert_eq!(home.record("g3")["moves"], json!([2]));
}

#[test]
fn a_review_is_a_board_to_explore_in_both_languages() {
    let home = Home::new();
    let review = |lang| format!("connect4 review --size 5x4 3322415 --lang {lang} {UNHURRIED}");
    let mut game = terminal(&home, &review("en"));
    game.see("Type a move’s number");
    game.enter("mistake").see("Move 3: X plays 2");
    game.enter("key").see("Move 4: O plays 2");
    game.enter("play 4")
        .see("Move 5: X plays 4 (best, wins in 2)");
    game.enter("1").see("Move 6: O plays 1");
    game.enter("back;better").see("Move 4: O plays 4");
    game.enter(";").see("Move 5: X plays");
    game.enter("move 3;find")
        .see("At move 3, X played column 2");
    game.enter("2").see("Not column 2");
    game.enter("3").see("Found!");
    game.enter("back;;").end();
    assert_eq!(home.games().len(), 0);

    let mut game = terminal(&home, &review("fr"));
    game.enter("erreur").see("> ").see("Coup 3 :");
    game.enter("cle;jouer 4;retour;mieux;suite;coup 1;trouver 4;4");
    game.see("Trouvé").enter("quitter").end();
}

#[test]
fn a_plan_can_be_stepped_through_and_carried_out() {
    let home = Home::new();
    let mut game = terminal(&home, "connect4 review 25555253");
    game.see("Type a move’s number");
    game.enter("forward").see("You claim: ").see("apply");
    game.enter("apply").see("O: Computer (Expert)");
    game.see("* a claim").see("Your turn (X).");
    game.enter("plan").see("The plan is hidden.");
    game.enter("quit").end();
}

#[test]
fn after_a_defeat_the_better_move_is_asked_for_before_it_is_told() {
    let home = Home::new();
    let arguments = format!("connect4 --size 5x4 --from 332 --p1 expert --p2 human {UNHURRIED}");
    let mut game = terminal(&home, &arguments);
    game.enter("2;2").see("The computer (X) wins.");
    let asked = game.enter("find").until("Find a better move");
    assert!(!asked.contains("Better was"), "{asked}");
    game.enter("4").see("Found!").enter("quit").end();
}

#[test]
fn a_rematch_swaps_two_people_and_keeps_their_score() {
    let home = Home::new();
    let mut game = terminal(&home, "connect4 --p2 human --names Ada,Zoé");
    game.enter(&one_by_one("1212121")).see("Ada (X) wins!");
    game.enter("rematch").see("X: Zoé").see("Zoé 0, Ada 1");
    game.enter("quit").end();
}

#[test]
fn a_mastermind_review_says_why_at_its_prompt() {
    let home = Home::new();
    let arguments = format!("mastermind review {UNHURRIED} --secret bbce aadd abcd bbce");
    let mut game = terminal(&home, &arguments);
    game.enter("why 2").see("Step by step").see("  1. Clue 1");
    game.enter("step 1").see("Clue 1: [a][a][d][d]  0 exact");
    game.enter("retry").see("Guess 2 of 10").enter("quit").end();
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
