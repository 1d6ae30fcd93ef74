//! Saved games are never lost.

use std::fs;
use std::io::{self, BufRead, BufReader, Write};

use serde_json::{Value, json};

use crate::home::{Home, PIONS, finish, one_by_one, typed};
use crate::live::Live;

/// Whoever keeps to the edges loses to `hard` before these moves run out.
const LOST: &str = "171717171717262626262626";
const FRIENDS: &str = "connect4 --p2 human";

#[test]
fn a_game_goes_on_where_it_was_left_and_the_last_unfinished_is_the_default() {
    let home = Home::new();
    home.run("resume", "").fails(2, "no unfinished game");
    home.run("mastermind --secret eded --turns 3", "abcd");
    home.run(FRIENDS, &one_by_one("1212"));
    home.run(FRIENDS, &one_by_one("3434343"));
    home.run("resume", "1;2;1")
        .shows(&["game g2", "Player 1 (X) wins!"]);
    assert!(!home.record("g1").to_string().contains("eded"));
    let resumed = home.run("resume --lang fr", "eded");
    resumed.shows(&["1. abcd", "Essai 2 sur 3", "trouvé eded en 2 essais"]);
    let ids = Value::from_iter(home.games().iter().map(|game| game["id"].clone()));
    assert_eq!(ids, json!(["g3", "g2", "g1"]));
}

#[test]
fn a_record_from_elsewhere_or_a_list_of_moves_becomes_a_new_game() {
    let home = Home::new();
    home.run("resume 4453", "1").quiet();
    let file = home.0.path().join("sent.json");
    fs::rename(home.path("g1"), &file).unwrap();
    let sent = fs::read(&file).unwrap();
    home.run("resume sent.json", "2").quiet();
    assert_eq!(home.record("g1")["moves"], json!([4, 4, 5, 3, 1, 2]));
    assert_eq!(fs::read(&file).unwrap(), sent);
}

#[test]
fn the_list_has_results_and_a_tally_that_leaves_practice_out() {
    let home = Home::new();
    home.run("connect4 --from 112233 --p2 expert", "4");
    home.run("connect4 --p2 hard", &one_by_one(LOST));
    home.run(
        "connect4 --p2 hard",
        &format!("1;undo;{}", one_by_one(LOST)),
    );
    home.run("mastermind --pegs 1 --colors 2", "a;b");
    home.run(FRIENDS, "4");
    home.run(FRIENDS, "");
    home.run("connect4 --p1 hard --p2 human", "");
    let run = home.run("games", "").quiet().shows(&[
        " UTC  ",
        "You won, 1 move (practice)\ng2",
        "Computer (O) won, ",
        " moves\ng3",
        " moves (practice)\ng4",
        "Found in ",
        "Unfinished, 1 move\n\n",
        "Connect Four, Hard: 0 won, 0 drawn, 1 lost\n",
        "Mastermind, Computer: 1 won, 0 lost",
    ]);
    assert!(run.stdout.starts_with("g1  2") && !run.stdout.contains("Expert: "));
    home.run("games --lang fr", "")
        .shows(&["(entraînement)", "Difficile : 0 gagnée, 0 nulle, 1 perdue"]);
    assert_eq!(home.games()[0]["practice"], json!(["set-position"]));
}

#[cfg(unix)]
#[test]
fn a_record_named_with_an_escape_sequence_does_not_command_the_terminal() {
    let home = Home::new();
    home.run(FRIENDS, "4");
    fs::rename(home.path("g1"), home.path("\x1b[2Jgood")).unwrap();
    fs::write(home.path("\x1b]0;bad\x07"), "{").unwrap();
    for (arguments, lines) in [
        ("games", ""),
        ("games --json", ""),
        ("resume", "4"),
        ("", "3;;4"),
    ] {
        let run = home.run(arguments, lines).shows(&["\\u001b[2Jgood"]);
        assert!(run.stderr.contains("bad"), "{run:?}");
        assert!(!(run.stdout + &run.stderr).contains(['\x1b', '\x07']));
    }
}

#[test]
fn a_piped_run_writes_nothing_unless_pions_home_is_set() {
    let home = Home::new();
    let mut command = home.command(PIONS, FRIENDS);
    command.env_remove("PIONS_HOME").env("HOME", home.0.path());
    let run = finish(&mut command, &typed("4;4")).quiet();
    assert!(!run.stdout.contains("saved"));
    assert_eq!(fs::read_dir(&home.0).unwrap().count(), 0);
}

#[test]
fn a_kill_at_any_moment_loses_at_most_the_move_in_flight() {
    let home = Home::new();
    let moves: Vec<usize> = (0..200).map(|index| index % 26 + 1).collect();
    let lines: String = moves.iter().map(|column| format!("{column}\n")).collect();
    for round in 1..=12 {
        let mut command = home.command(PIONS, &format!("{FRIENDS} --size 26 --connect 26"));
        let mut child = command.spawn().unwrap();
        child
            .stdin
            .as_mut()
            .unwrap()
            .write_all(lines.as_bytes())
            .unwrap();
        // The program runs on, from write to write, while the kill is on its way.
        let mut output = BufReader::new(child.stdout.take().unwrap()).lines();
        let played = |line: &io::Result<String>| line.as_ref().unwrap().contains("played");
        output.by_ref().filter(played).nth(round);
        child.kill().unwrap();
        child.wait().unwrap();
        let shown = round + 1 + output.filter(played).count();

        let saved = &home.record(&format!("g{round}"))["moves"];
        assert!(
            [json!(moves[..shown]), json!(moves[..shown + 1])].contains(saved),
            "{saved}"
        );
    }
    assert_eq!(home.games().len(), 12);
    // Besides the records: the lock, and one draft at most.
    assert!(fs::read_dir(home.0.path().join("games")).unwrap().count() <= 14);
    home.run("resume", "z").quiet().shows(&["game g12"]);
}

#[test]
fn copies_that_start_together_never_share_an_id() {
    let home = Home::new();
    let mut copies: Vec<Live> = (0..7).map(|_| Live::piped(&home, FRIENDS)).collect();
    copies.iter_mut().for_each(|copy| _ = copy.see("to play"));
    for (copy, column) in copies.iter_mut().zip(1..) {
        copy.enter(&format!("{column};{column};{column};quit"));
    }
    for (copy, column) in copies.iter_mut().zip(1..) {
        let id = copy.see("pions resume ").until("\n");
        assert_eq!(home.record(&id)["moves"], json!([column, column, column]));
    }
    assert_eq!(home.games().len(), 7);
}

#[test]
fn copies_that_resume_one_game_each_keep_their_moves() {
    let home = Home::new();
    home.run(FRIENDS, "4");
    let mut copies: Vec<Live> = (0..5).map(|_| Live::piped(&home, "resume g1")).collect();
    copies.iter_mut().for_each(|copy| _ = copy.see("to play"));
    for (copy, column) in copies.iter_mut().zip(1..) {
        copy.enter(&format!("{column};{column};quit"));
    }
    for (copy, column) in copies.iter_mut().zip(1..) {
        let id = copy.see("pions resume ").until("\n");
        let notices = copy.end().matches("went on elsewhere").count();
        assert_eq!(notices, usize::from(id != "g1"));
        assert_eq!(home.record(&id)["moves"], json!([4, column, column]));
    }
    assert_eq!(home.games().len(), 5);
}

/// A limit on the size of files fills the disk for root too, whom permissions do not stop.
#[cfg(unix)]
#[test]
fn a_full_disk_gives_one_warning_and_spoils_no_record() {
    let home = Home::new();
    home.run(FRIENDS, "1;2");
    let before = fs::read(home.path("g1")).unwrap();
    let mut command = home.command("/bin/sh", "-c");
    command.args(["trap '' XFSZ; ulimit -f 0; exec \"$0\" resume", PIONS]);
    let run = finish(&mut command, &typed("1;2;1;2;1"));
    run.shows(&["Player 1 (X) wins!"])
        .complains(&["Cannot save"]);
    let run = finish(&mut command, &typed("1")).complains(&["Cannot save"]);
    assert!(!run.stdout.contains("is saved"));
    assert_eq!(fs::read(home.path("g1")).unwrap(), before);
    let mut files = fs::read_dir(home.0.path().join("games")).unwrap().flatten();
    assert!(files.all(|file| !file.file_name().to_string_lossy().starts_with(".tmp")));
}

/// A file where the folder should be cannot be written into, even by root.
#[test]
fn a_folder_that_cannot_be_written_gives_one_warning_and_saving_goes_on_once_it_can() {
    let home = Home::new();
    let obstacle = home.0.path().join("games");
    fs::write(&obstacle, "").unwrap();
    let mut game = Live::piped(&home, &format!("{FRIENDS} --lang fr"));
    game.enter("1;2;3").see("colonne 3").see("de jouer");
    fs::remove_file(obstacle).unwrap();
    let output = game.enter("4;quitter").end();
    assert_eq!(output.matches("enregistrer dans").count(), 1, "{output}");
    assert_eq!(home.record("g1")["moves"], json!([1, 2, 3, 4]));
}

#[test]
fn damaged_and_newer_records_are_named_left_alone_and_hide_nothing() {
    let home = Home::new();
    home.run(FRIENDS, "4");
    let good = home.record("g1").to_string();
    let bad = [
        ("g2", good.replace("[4]", "[9]").into_bytes(), "Move 1"),
        (
            "g3",
            good.replace(r#""version":1"#, r#""version":2"#)
                .into_bytes(),
            "newer",
        ),
        ("g4", good[..good.len() - 3].into(), "damaged"),
        ("g5", Vec::new(), "not a game"),
        ("g6", vec![0xff; 64], "not text"),
        ("g7", vec![b' '; 2 << 20], "1 MiB"),
    ];
    for (id, bytes, cause) in &bad {
        fs::write(home.path(id), bytes).unwrap();
        home.run(&format!("resume {id}"), "4").fails(2, cause);
    }
    let names = ["g2: ", "g3: ", "g4: ", "g5: ", "g6: ", "g7: "];
    home.run("games", "").shows(&["g1"]).complains(&names);
    let resumed = home.run("resume", "5").shows(&["resume g1"]);
    assert!(names.iter().all(|name| resumed.stderr.contains(name)));
    home.run(FRIENDS, "3").quiet().shows(&["resume g8"]);
    for (id, bytes, _) in &bad {
        assert!(
            fs::read(home.path(id)).unwrap() == *bytes,
            "{id} was changed"
        );
    }
}

#[test]
fn a_record_that_an_editor_saved_again_goes_on_under_its_id() {
    let home = Home::new();
    home.run(FRIENDS, "4");
    let text = format!("\u{feff}{:#}\n", home.record("g1")).replace('\n', "\r\n");
    let wide = Vec::from_iter(text.encode_utf16().flat_map(u16::to_le_bytes));
    for bytes in [text.as_bytes(), &wide, &wide[2..]] {
        fs::write(home.path("g1"), bytes).unwrap();
        home.run("resume", "5").quiet().shows(&["resume g1"]);
        assert_eq!(home.record("g1")["moves"], json!([4, 5]));
    }
}

#[test]
fn a_record_damaged_during_play_is_left_alone_too() {
    let home = Home::new();
    let mut game = Live::piped(&home, FRIENDS);
    game.enter("4").see("played column 4");
    fs::write(home.path("g1"), "{").unwrap();
    game.enter("5;quit").see("pions resume g2").end();
    assert_eq!(fs::read(home.path("g1")).unwrap(), b"{");
    assert_eq!(home.record("g2")["moves"], json!([4, 5]));
}

#[test]
fn ten_thousand_records_are_all_listed_and_counted() {
    let home = Home::new();
    home.run("connect4 --p2 hard", &one_by_one(LOST));
    for number in 2..=10_000 {
        // A link is much quicker to make than a file, where it can be made.
        let (first, path) = (home.path("g1"), home.path(&format!("g{number}")));
        fs::hard_link(&first, &path)
            .or_else(|_| fs::copy(&first, &path).map(drop))
            .unwrap();
    }
    let run = home.run("games", "").quiet();
    assert_eq!(run.stdout.matches("(O) won").count(), 10_000);
    run.shows(&["g10000", "0 won, 0 drawn, 10"]);
    home.run(FRIENDS, "4").shows(&["resume g10001"]);
}

#[test]
fn a_number_that_is_both_an_id_and_a_move_is_not_guessed() {
    let home = Home::new();
    home.run(FRIENDS, "4;4").quiet();
    home.run("resume 1", "").fails(2, "Write g1 for the game");
    assert_eq!(home.games().len(), 1);
    home.run("resume [1]", "").shows(&["played column 1"]);
}
